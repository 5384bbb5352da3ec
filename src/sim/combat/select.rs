//! Finds whom a selector picks.

use std::collections::BTreeSet;

use super::Combat;
use super::zone::Zone;
use super::{Context, Source};
use crate::content::Content;
use crate::content::label::INVULNERABLE;
use crate::content::selector::{Order, Place, Region, Selector};
use crate::content::status::Stat;
use crate::math::{Aabb, CELL, IVec2, IVec3, Sorting, scale};
use crate::sim::State;
use crate::sim::action::Subject;
use crate::sim::budget::cost;
use crate::sim::building::PieceId;
use crate::sim::space::between;
use crate::sim::space::{CHEST, chest, seen_at};

/// The most that a stat enlarges a shape to.
const MAX_AREA_PERCENT: i32 = 800;

/// One run of a selector.
#[derive(Clone, Copy)]
struct Query<'a> {
    selector: &'a Selector,
    context: Context,
    /// Sorted.
    spared: &'a [Subject],
    limit: usize,
}

impl Query<'_> {
    fn spares(&self, subject: Subject) -> bool {
        self.spared.binary_search(&subject).is_ok()
    }
}

impl Source {
    /// A shape's size, after the caster's stat.
    pub(super) fn enlarged(self, content: &Content, state: &State, size: i32) -> i32 {
        let percent = state.actor(self.actor).map_or(100, |it| it.whole_stat(content, Stat::Area, 100, self.skill));
        scale(size, percent.min(MAX_AREA_PERCENT), 100)
    }
}

impl Combat<'_> {
    /// A context for each subject found. `size` scales the shape, in thousandths.
    /// The sorted list `spared` holds those that it found before, who count toward its limit.
    pub(in crate::sim) fn select(
        &mut self,
        selector: &Selector,
        context: Context,
        size: i32,
        spared: &[Subject],
    ) -> Vec<Context> {
        let center = if selector.at == Place::Aim { context.aim.point } else { context.here };
        let size = context.source.enlarged(self.content, self.state, size);
        let zone = Zone { region: selector.shape, center, heading: context.aim.heading, size };
        let limit = selector.limit.map_or(usize::MAX, usize::from).saturating_sub(spared.len());
        let query = Query { selector, context, spared, limit };
        let index = match selector.shape {
            Region::Caster => {
                let id = context.source.actor;
                self.state.living(id).filter(|_| !query.spares(Subject::Actor(id)))
            }
            Region::Aimed => {
                let aimed = context.aim.unit.and_then(|id| self.state.living(id));
                aimed.filter(|&index| self.qualifies(query, index) && self.sees(selector, context.here, index))
            }
            Region::Chain { leap, .. } => return self.select_chain(query, zone, leap),
            _ => return self.select_in(query, zone),
        };
        index.into_iter().take(limit).map(|index| self.on_actor(context, index, context.here)).collect()
    }

    fn select_in(&mut self, query: Query, zone: Zone) -> Vec<Context> {
        let candidates = self.candidates(query, zone).into_iter();
        let seen = candidates.filter(|&index| self.sees(query.selector, zone.center, index));
        let actors = seen.map(|index| self.on_actor(query.context, index, zone.center));
        let mut found: Vec<_> = actors.take(query.limit).collect();
        if query.selector.pieces && found.len() < query.limit {
            found.extend(self.pieces_in(query, zone).into_iter().take(query.limit - found.len()));
        }
        found
    }

    /// A chain starts from its caster, even when it looks for its first link round the aim.
    fn select_chain(&mut self, query: Query, mut zone: Zone, leap: u16) -> Vec<Context> {
        let (mut from, mut visited, mut found) = (query.context.here, Vec::new(), Vec::new());
        while found.len() < query.limit {
            let mut fresh = self.candidates(query, zone).into_iter().filter(|index| !visited.contains(index));
            let Some(index) = fresh.find(|&index| self.sees(query.selector, from, index)) else { break };
            found.push(self.on_actor(query.context, index, from));
            visited.push(index);
            from = self.state.actors[index].position;
            zone = Zone { region: Region::Circle { radius: leap }, center: from, ..zone };
        }
        found
    }

    fn on_actor(&self, context: Context, index: usize, from: IVec3) -> Context {
        let actor = &self.state.actors[index];
        context.on(Subject::Actor(actor.id), actor.position, from)
    }

    fn qualifies(&self, query: Query, index: usize) -> bool {
        let (actor, selector, team) = (&self.state.actors[index], query.selector, query.context.source.team);
        let has = |&tag| actor.has_tag(self.content, tag);
        let questions = 1 + selector.requires.len() + selector.forbids.len();
        self.budget.spend(cost::EFFECT * questions as u32 * actor.weight())
            && selector.team.includes(team, actor.team)
            && !query.spares(Subject::Actor(actor.id))
            // A spell that picks a few targets for itself is not wasted on trees.
            && (selector.limit.is_none() || query.context.aim.unit == Some(actor.id) || !actor.is_neutral(self.content))
            && (actor.team == team || !has(&INVULNERABLE))
            && selector.requires.iter().all(has)
            && !selector.forbids.iter().any(has)
    }

    fn sees(&self, selector: &Selector, from: IVec3, index: usize) -> bool {
        let actor = &self.state.actors[index];
        !selector.sight
            || self.view().sees_from(from, seen_at(from, actor.position, self.content.actors[actor.kind].body.height))
    }

    /// The actors in the zone that qualify, in the selector's order.
    fn candidates(&mut self, query: Query, zone: Zone) -> Vec<usize> {
        let (selector, center, mut ranked) = (query.selector, zone.center.truncate(), Vec::new());
        let [low, high] = selector.z.map(|z| zone.center.z + i32::from(z));
        self.view().search(center, zone.reach(), |member| {
            if selector.team.includes(query.context.source.team, member.team)
                && (member.position.z <= high && member.position.z + member.body.height >= low)
                && zone.touches(member.position.truncate(), member.body.radius)
                && self.qualifies(query, member.index)
            {
                ranked.push((member.gap(center), member.index));
            }
            true
        });
        // Sorted first, so that the dice do not depend on the order of the search.
        ranked.order();
        for (rank, index) in &mut ranked {
            *rank = match selector.order {
                Order::Nearest => *rank,
                Order::Farthest => -*rank,
                Order::Weakest => self.state.actors[*index].pools.life.0,
                Order::Random => self.state.dice.between(0, i32::MAX),
            };
        }
        ranked.order();
        ranked.into_iter().map(|(_, index)| index).collect()
    }

    /// The pieces in the zone that can be struck, nearest first.
    fn pieces_in(&self, query: Query, zone: Zone) -> Vec<Context> {
        let (eye, mut found, mut taken) = (chest(zone.center), Vec::new(), BTreeSet::new());
        for (piece, point) in self.points_on_pieces(query, zone) {
            let is_open = || {
                let short = between(eye, point, 99, 100);
                self.budget.spend(cost::OUTCOME)
                    && self.space.ray(eye, short).is_none_or(|hit| hit.piece == Some(piece))
            };
            if !taken.contains(&piece) && (!query.selector.sight || is_open()) {
                taken.insert(piece);
                found.push(query.context.on(Subject::Piece(piece), point - IVec3::Z * CHEST, zone.center));
            }
        }
        found
    }

    /// The nearest point of each solid box in the zone that is not the team's own, nearest first.
    fn points_on_pieces(&self, query: Query, zone: Zone) -> Vec<(PieceId, IVec3)> {
        let (reach, [low, high]) = (IVec2::splat(zone.reach()), query.selector.z.map(i32::from));
        let area = Aabb::spanning(zone.center - reach.extend(-low), zone.center + reach.extend(high));
        let cells = ((area.max - area.min) / CELL + 1).element_product();
        if !self.budget.spend(cost::LOOK * cells as u32) {
            return Vec::new();
        }
        let team = Some(query.context.source.team);
        // A blow does not dig up the floor that it is struck from, but one that lands on a table breaks that.
        let is_open = |piece, top| {
            self.space.building.piece(piece).is_some_and(|piece| {
                piece.owner != team && (top > zone.center.z + 1 || self.content.pieces[piece.at.kind].is_furniture())
            })
        };
        let (eye, mut near) = (chest(zone.center), Vec::new());
        self.space.obstacles_in(area, |obstacle| {
            let point = eye.clamp(obstacle.bounds.min, obstacle.bounds.max - 1);
            if let Some(piece) = obstacle.piece
                && self.budget.spend(cost::EFFECT)
                && zone.touches(point.truncate(), 1)
                && !query.spares(Subject::Piece(piece))
                && is_open(piece, obstacle.bounds.max.z)
            {
                near.push((piece, point));
            }
        });
        near.order_by(|&(piece, point)| ((point - eye).as_i64vec3().length_squared(), piece, point.to_array()));
        near
    }
}
