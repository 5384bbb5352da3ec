//! Finds whom a selector picks.

use super::{Context, chest};
use crate::content::label::INVULNERABLE;
use crate::content::selector::{Order, Place, Region, Selector};
use crate::math::{Aabb, Heading, IVec2, IVec3, length, scale};
use crate::sim::action::Subject;
use crate::sim::space::between;
use crate::sim::step::Step;

/// How many actors looked at count as one effect run.
const LOOKS_PER_WORK: u32 = 4;
/// What one line of sight costs.
const SIGHT_WORK: u32 = 4;

/// A region set down in the world.
#[derive(Clone, Copy)]
struct Zone {
    region: Region,
    center: IVec3,
    heading: Heading,
    /// Thousandths of its full size.
    size: i32,
}

impl Zone {
    fn sized(self, length: u16) -> i32 {
        scale(length.into(), self.size, 1000)
    }

    fn reach(self) -> i32 {
        match self.region {
            Region::Aimed | Region::Caster => 0,
            Region::Circle { radius } | Region::Cone { radius, .. } | Region::Chain { radius, .. } => {
                self.sized(radius)
            }
            Region::Box { length: ahead, width, behind } => {
                length(IVec2::new(self.sized(ahead.max(behind)), self.sized(width) / 2)) + 1
            }
        }
    }

    /// Whether a disc on the ground touches it.
    fn touches(self, point: IVec2, radius: i32) -> bool {
        let offset = point - self.center.truncate();
        let (along, across) = (self.heading.along(offset), self.heading.along(offset.perp()).abs());
        length(offset) - radius <= self.reach()
            && match self.region {
                Region::Cone { degrees, .. } => {
                    let (half, folded) = (i32::from(degrees) / 2, IVec2::new(along, across));
                    let edge = Heading::X.turned(half);
                    let nearest_on_edge = edge.times(edge.along(folded).clamp(0, self.reach()));
                    Heading::X.covers(folded, half) || length(folded - nearest_on_edge) <= radius
                }
                Region::Box { length: ahead, width, behind } => {
                    let past_end = along - along.clamp(-self.sized(behind), self.sized(ahead));
                    length(IVec2::new(past_end, (across - self.sized(width) / 2).max(0))) <= radius
                }
                _ => true,
            }
    }
}

/// The corners of a region's outline on the ground, for drawing hit boxes.
pub fn region_outline(region: Region, center: IVec2, heading: Heading) -> Vec<IVec2> {
    let arc = |radius: u16, degrees: i32| {
        (0..=24).map(move |step| center + heading.turned(degrees * step / 24 - degrees / 2).times(radius.into()))
    };
    match region {
        Region::Aimed | Region::Caster => Vec::new(),
        Region::Circle { radius } | Region::Chain { radius, .. } => arc(radius, 360).collect(),
        Region::Cone { radius, degrees } => arc(radius, degrees.into()).chain([center]).collect(),
        Region::Box { length, width, behind } => {
            let side = heading.times(i32::from(width) / 2).perp();
            let (front, back) = (center + heading.times(length.into()), center - heading.times(behind.into()));
            vec![front + side, front - side, back - side, back + side]
        }
    }
}

impl Step<'_> {
    pub(in crate::sim) fn subject_index(&self, context: Context) -> Option<usize> {
        if let Some(Subject::Actor(id)) = context.subject { self.state.living(id) } else { None }
    }

    /// A context for each subject found, leaving out the sorted list `spared`. `size` scales the shape, in thousandths.
    pub(in crate::sim) fn select(
        &mut self,
        selector: &Selector,
        context: Context,
        size: i32,
        spared: &[Subject],
    ) -> Vec<Context> {
        let center = if selector.at == Place::Aim { context.aim.point } else { context.here };
        let mut zone = Zone { region: selector.shape, center, heading: context.aim.heading, size };
        let limit = selector.limit.map_or(usize::MAX, usize::from);
        let on_actor = |step: &Self, index: usize, from| {
            context.on(Subject::Actor(step.state.actors[index].id), step.state.actors[index].position, from)
        };
        let is_spared =
            |step: &Self, index: usize| spared.binary_search(&Subject::Actor(step.state.actors[index].id)).is_ok();

        let mut found = Vec::new();
        match selector.shape {
            Region::Caster | Region::Aimed => {
                let own = matches!(selector.shape, Region::Caster);
                let unit = if own { Some(context.source.actor) } else { context.aim.unit };
                let index = unit.and_then(|id| self.state.living(id)).filter(|&index| !is_spared(self, index));
                let index = index.filter(|&index| own || self.qualifies(selector, context, index));
                found.extend(index.map(|index| on_actor(self, index, context.here)));
            }
            Region::Chain { leap, .. } => {
                let (mut from, mut visited) = (context.here, Vec::new());
                while found.len() < limit {
                    let mut candidates = self.candidates(selector, context, zone);
                    candidates.retain(|index| !visited.contains(index) && !is_spared(self, *index));
                    // A chain starts from its caster, even when it looks for its first link round the aim.
                    let Some(&index) = candidates.iter().find(|&&index| self.sees(selector, from, index)) else {
                        break;
                    };
                    found.push(on_actor(self, index, from));
                    visited.push(index);
                    from = self.state.actors[index].position;
                    zone = Zone { region: Region::Circle { radius: leap }, center: from, ..zone };
                }
            }
            _ => {
                for index in self.candidates(selector, context, zone) {
                    if found.len() < limit && !is_spared(self, index) && self.sees(selector, center, index) {
                        found.push(on_actor(self, index, center));
                    }
                }
                if selector.pieces && found.len() < limit {
                    let pieces = self.pieces_in(selector, context, zone, spared);
                    found.extend(pieces.into_iter().take(limit - found.len()));
                }
            }
        }
        found
    }

    fn qualifies(&self, selector: &Selector, context: Context, index: usize) -> bool {
        let actor = &self.state.actors[index];
        let has = |&tag| actor.has_tag(self.content, tag);
        selector.team.includes(context.source.team, actor.team)
            && (actor.team == context.source.team || !has(&INVULNERABLE))
            && selector.requires.iter().all(has)
            && !selector.forbids.iter().any(has)
    }

    fn sees(&mut self, selector: &Selector, from: IVec3, index: usize) -> bool {
        !selector.sight
            || (self.spend(SIGHT_WORK) && self.space.in_sight(chest(from), chest(self.state.actors[index].position)))
    }

    /// The actors in the zone that qualify, in the selector's order.
    fn candidates(&mut self, selector: &Selector, context: Context, zone: Zone) -> Vec<usize> {
        let (mut ranked, mut looks) = (Vec::new(), 0);
        if !self.spend(1) {
            return Vec::new();
        }
        let [low, high] = selector.z.map(|z| zone.center.z + i32::from(z));
        self.crowd.near(zone.center.truncate(), zone.reach(), |member| {
            looks += 1;
            if selector.team.includes(context.source.team, member.team)
                && (member.position.z <= high && member.position.z + member.body.height >= low)
                && zone.touches(member.position.truncate(), member.body.radius)
                && self.qualifies(selector, context, member.index)
            {
                ranked.push((member.gap(zone.center.truncate()), member.index));
            }
            true
        });
        self.spend(looks / LOOKS_PER_WORK);
        ranked.sort_unstable();
        for (rank, index) in &mut ranked {
            *rank = match selector.order {
                Order::Nearest => *rank,
                Order::Farthest => -*rank,
                Order::Weakest => self.state.actors[*index].pools.life.0,
                Order::Random => self.state.dice.between(0, i32::MAX),
            };
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, index)| index).collect()
    }

    /// The pieces in the zone, nearest first.
    fn pieces_in(&mut self, selector: &Selector, context: Context, zone: Zone, spared: &[Subject]) -> Vec<Context> {
        let reach = IVec2::splat(zone.reach());
        // From just above the feet, so that a blow does not dig up the floor that it is struck from.
        let (low, high) = ((-reach).extend(i32::from(selector.z[0]).max(1)), reach.extend(selector.z[1].into()));
        let (eye, mut near, mut looks) = (chest(zone.center), Vec::new(), 0);
        self.space.obstacles_in(Aabb::spanning(zone.center + low, zone.center + high), |obstacle| {
            looks += 1;
            let point = eye.clamp(obstacle.bounds.min, obstacle.bounds.max - 1);
            let piece = obstacle.piece.filter(|&piece| spared.binary_search(&Subject::Piece(piece)).is_err());
            if let Some(piece) = piece.filter(|_| zone.touches(point.truncate(), 1)) {
                near.push(((point - eye).as_i64vec3().length_squared(), piece, point.to_array()));
            }
        });
        self.spend(looks);
        near.sort_unstable();

        let (mut found, mut taken) = (Vec::new(), std::collections::BTreeSet::new());
        for (_, piece, point) in near {
            let point = IVec3::from(point);
            let open = |step: &mut Self| {
                let short = between(eye, point, 99, 100);
                step.spend(SIGHT_WORK) && step.space.ray(eye, short).is_none_or(|hit| hit.piece == Some(piece))
            };
            if !taken.contains(&piece) && (!selector.sight || open(self)) {
                taken.insert(piece);
                found.push(context.on(Subject::Piece(piece), point - chest(IVec3::ZERO), zone.center));
            }
        }
        found
    }
}
