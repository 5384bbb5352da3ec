//! What a monster knows of its enemies: which is nearest, how far it is, and whether it is in sight.

use super::tree::Thought;
use crate::content::label::INVULNERABLE;
use crate::math::{CELL, IVec2, WORLD_LIMIT, length, length_squared};
use crate::sim::Order;
use crate::sim::actor_index::{ActorIndex, Member};
use crate::sim::limits::MAX_ACTORS;
use crate::sim::space::{CHEST, chest, seen_at};

/// Ticks between looks for a nearer target.
const LOOK_EVERY: u32 = 20;
/// This near, enemies are found among the neighbours, without the camps.
const NEARBY: i32 = 2 * CELL;
/// The side of the square in which a team's members make one camp.
const CAMP_SIDE: i32 = 8 * CELL;
/// The work of tracing a line for one cell.
pub(super) const TRACE_WORK: u32 = 4;

/// The living, grouped by team and place, so that a far look passes over whole hordes of friends.
pub(super) struct Camps {
    members: Vec<Member>,
    camps: Vec<Camp>,
}

struct Camp {
    team: u16,
    /// The corners of a box round its members' bodies.
    low: IVec2,
    high: IVec2,
    members: std::ops::Range<usize>,
}

const _: () = assert!(MAX_ACTORS <= 1 << 16 && WORLD_LIMIT / CAMP_SIDE < 1 << 14);

impl Camps {
    fn of(actor_index: &ActorIndex) -> Self {
        // Each key has a team, a square and a place in the index, in 16 bits each. Plain numbers sort fastest.
        let key = |(place, it): (usize, &Member)| {
            let square = |units: i32| (units.div_euclid(CAMP_SIDE) + (1 << 15)) as u64;
            u64::from(it.team) << 48 | square(it.position.x) << 32 | square(it.position.y) << 16 | place as u64
        };
        let mut keys: Vec<_> = actor_index.members().iter().enumerate().map(key).collect();
        keys.sort_unstable();
        let members: Vec<_> = keys.iter().map(|&key| actor_index.members()[usize::from(key as u16)]).collect();
        let (mut camps, mut start) = (Vec::new(), 0);
        for keys in keys.chunk_by(|a, b| a >> 16 == b >> 16) {
            let group = &members[start..start + keys.len()];
            let low = group.iter().map(|it| it.position.truncate() - it.body.radius).fold(IVec2::MAX, IVec2::min);
            let high = group.iter().map(|it| it.position.truncate() + it.body.radius).fold(IVec2::MIN, IVec2::max);
            camps.push(Camp { team: group[0].team, low, high, members: start..start + group.len() });
            start += group.len();
        }
        Self { members, camps }
    }

    /// The nearest wanted member of another team, and how many camps and members were looked at.
    fn nearest(&self, team: u16, from: IVec2, range: i32, wanted: impl Fn(&Member) -> bool) -> (Option<usize>, u32) {
        let distance = |camp: &Camp| length_squared(from.clamp(camp.low, camp.high) - from);
        let hostile = || self.camps.iter().filter(|camp| camp.team != team);
        let (mut best, mut least, mut looks) = (None, range + 1, self.camps.len());
        // The nearest camp goes first, since what it holds rules most others out.
        for camp in hostile().min_by_key(|camp| distance(camp)).into_iter().chain(hostile()) {
            if distance(camp) < i64::from(least).pow(2) {
                looks += camp.members.len();
                for member in &self.members[camp.members.clone()] {
                    let gap = member.gap(from);
                    if gap < least && wanted(member) {
                        (best, least) = (Some(member.index), gap);
                    }
                }
            }
        }
        (best, looks as u32)
    }
}

impl Thought<'_, '_> {
    /// From the monster's centre to the other's side, or up or down to it if that is further.
    pub(super) fn gap_to(&self, other: usize) -> i32 {
        let other = &self.world.state.actors[other];
        let (offset, body) = (other.position - self.actor().position, self.world.content.actors[other.kind].body);
        // Two who touch on the stairs are still a good part of a body apart in height. So is one on a ledge, whom a tall
        // target keeps from stepping off it.
        let apart = if offset.z > 0 { offset.z - self.def().body.height / 3 } else { -offset.z - body.height / 3 };
        let is_beside = (CHEST..body.height).contains(&-offset.z) && body.height > self.def().body.height;
        (length(offset.truncate()) - body.radius).max(if is_beside { 0 } else { apart })
    }

    pub(super) fn target_within(&self, reach: u32) -> bool {
        self.target.is_some_and(|target| self.gap_to(target) <= reach as i32)
    }

    pub(super) fn sees(&mut self, other: usize) -> bool {
        let (from, other) = (self.actor().position, &self.world.state.actors[other]);
        let to = seen_at(from, other.position, self.world.content.actors[other.kind].body.height);
        self.context.work += TRACE_WORK * ((to - from).abs().max_element() / CELL + 1) as u32;
        self.world.space.in_sight(chest(from), chest(to))
    }

    /// Whether the target is near and in sight.
    pub(super) fn reaches(&mut self, reach: u32) -> bool {
        self.target_within(reach) && self.target.is_some_and(|target| !self.must_close_in(target) && self.sees(target))
    }

    pub(super) fn acquire(&mut self, range: i32, sight: bool) -> bool {
        let now = self.actor().clock;
        let ordered = match self.actor().order {
            Some(Order::Attack { target, notice }) => Some((Some(target), notice)),
            Some(Order::Move { notice, .. } | Order::Break { notice, .. }) => Some((None, notice)),
            _ => None,
        };
        let kept = self.target.filter(|&target| ordered.is_some() || self.gap_to(target) <= range + range / 2);
        let lost = self.target.is_none() && self.actor().mind.target.is_some();
        if !(lost || self.looking || now >= self.actor().mind.looks_at) {
            return kept.is_some();
        }
        // Every `acquire` of this thought looks, since each may have its own range.
        self.looking = true;
        self.mind().looks_at = now.saturating_add(LOOK_EVERY - now.wrapping_add(self.actor().id.0) % LOOK_EVERY);

        self.target = if let Some((goal, notice)) = ordered {
            self.ordered_target(goal, notice.into())
        } else {
            // A rival must be clearly nearer, or a monster between two enemies would turn back and forth.
            let range = kept.map_or(range, |target| range.min(self.gap_to(target) * 3 / 4 - CELL / 4));
            let rival = if range < 0 { None } else { self.nearest_enemy(range) };
            rival.filter(|&rival| !sight || self.sees(rival)).or(kept)
        };
        self.mind().target = self.target.map(|target| self.world.state.actors[target].id);
        self.target.is_some()
    }

    fn nearest_enemy(&mut self, range: i32) -> Option<usize> {
        let (view, actor) = (self.world.view(), &self.world.state.actors[self.index]);
        let (team, from) = (actor.team, actor.position.truncate());
        let is_prey = |other: &Member| {
            let prey = &view.state.actors[other.index];
            other.team != team && !prey.is_neutral(view.content) && !prey.has_lasting_tag(view.content, INVULNERABLE)
        };
        let close = view.nearest_actor(from, range.min(NEARBY), is_prey);
        self.context.work += TRACE_WORK;
        if close.is_some() || range <= NEARBY {
            return close;
        }
        let camps = self.context.camps.get_or_insert_with(|| Camps::of(view.actor_index));
        let (found, looks) = camps.nearest(team, from, range, is_prey);
        self.context.work += looks / 8;
        found
    }
}
