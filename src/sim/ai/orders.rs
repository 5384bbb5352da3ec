//! Follows the host's orders: to stand guard, to make for a target, to break a piece, or to go to a place.

use super::Brains;
use super::nav::landing;
use super::tree::Thought;
use crate::content::actor::Body;
use crate::content::brain::{BrainDef, Chase};
use crate::content::label::{INVULNERABLE, OBJECTIVE};
use crate::math::{Aabb, CELL, IVec3, Stick, VOXEL, length};
use crate::sim::building::Piece;
use crate::sim::space::chest;
use crate::sim::view::View;
use crate::sim::{Actor, ActorId, EventKind, Order, Space};

/// Ticks between a guard's looks.
const WATCH_EVERY: u32 = 8;

/// The solid of a piece that a body would strike from there, if that is in reach. A blow may pass over a low one.
fn solid_in_reach(space: Space, feet: IVec3, body: Body, piece: &Piece) -> Option<Aabb> {
    let (eye, origin) = (chest(feet), piece.at.origin(space.content));
    let nearest = |solid: Aabb| eye.clamp(solid.min, solid.max - 1);
    let gap = |solid: Aabb| (nearest(solid) - eye).abs().max_element();
    let solids = piece.at.form(space.content)?.solids.iter().map(|(solid, _)| solid.shifted(origin));
    solids.min_by_key(|&solid| (solid.max.z < eye.z - VOXEL, gap(solid))).filter(|&solid| {
        gap(solid) <= body.radius + 2 * VOXEL
            && space.ray(eye, nearest(solid)).is_none_or(|hit| hit.piece == Some(piece.id))
    })
}

impl Actor {
    /// The nearest side of a piece from which it could strike that. With none, it makes for the piece itself.
    pub(in crate::sim) fn stand_beside(&self, space: Space, piece: &Piece) -> IVec3 {
        let (body, bounds) = (space.content.actors[self.kind].body, piece.at.bounds(space.content));
        let Aabb { min, max } = bounds.grown(IVec3::splat(body.radius + VOXEL));
        let middle = ((min + max) / 2).with_z(bounds.min.z + VOXEL);
        let sides = [middle.with_x(min.x), middle.with_x(max.x), middle.with_y(min.y), middle.with_y(max.y)];
        let stands = sides.into_iter().filter(|&spot| space.fits(spot, body)).map(|spot| landing(space, body, spot));
        stands
            .filter(|&feet| solid_in_reach(space, feet, body, piece).is_some())
            .min_by_key(|&feet| length((feet - self.position).truncate()))
            .unwrap_or_else(|| space.floor_under(middle))
    }

    /// The same order again changes nothing, so rules may give it on every tick.
    pub(in crate::sim) fn take_order(&mut self, order: Option<Order>) {
        if std::mem::replace(&mut self.order, order) != order {
            self.mind.forget_target();
            self.input.stick = Stick::STILL;
            // What hurt it before is no cause for a guard to stir.
            self.hurt_at.take_if(|_| matches!(order, Some(Order::Guard { .. })));
        }
    }
}

impl Brains<'_> {
    /// Whether it is a guard that still has no cause to stir. One that has is a guard no more.
    pub(super) fn stays_on_guard(&mut self, index: usize) -> bool {
        let actor = &self.0.state.actors[index];
        let Some(Order::Guard { notice }) = actor.order else { return false };
        let looks = actor.clock.wrapping_add(actor.id.0).is_multiple_of(WATCH_EVERY);
        if actor.hurt_at.is_none() && !(looks && self.0.view().foe_in_sight(index, notice.into()).is_some()) {
            return true;
        }
        self.0.state.actors[index].order = None;
        false
    }
}

impl Thought<'_, '_> {
    /// Says whether the order took the whole thought.
    pub(super) fn follow_order(&mut self, brain: Option<&BrainDef>) -> bool {
        let order = self.actor().order;
        match order {
            Some(Order::Attack { target, .. }) if self.world.state.living(target).is_none() => {
                self.world.state.actors[self.index].order = None;
                false
            }
            Some(Order::Move { to, within, .. }) if brain.is_none() || !self.acquire(0, false) => {
                let (offset, actor) = (to - self.actor().position, self.actor().id);
                // It cannot stop nearer than its last stride.
                if length(offset.truncate()) <= i32::from(within).max(self.def().locomotion.run)
                    && offset.z.abs() < CELL / 2
                {
                    self.mind().home = Some(to);
                    self.world.state.actors[self.index].order = None;
                    self.world.events.emit(EventKind::Arrived { actor });
                } else {
                    self.pursue(Chase { within: 0, breach: brain.and_then(|brain| brain.tree.breach()) }, to, 0);
                }
                true
            }
            Some(Order::Break { piece, from, .. }) => {
                let breach = brain.and_then(|brain| brain.tree.breach());
                let Some((piece, breach)) = self.world.space.building.piece(piece).zip(breach) else {
                    self.world.state.actors[self.index].take_order(None);
                    return false;
                };
                if self.acquire(0, false) {
                    return false;
                }
                let solid = solid_in_reach(self.world.space, self.actor().position, self.def().body, &piece);
                if let Some(solid) = solid.filter(|_| !self.is_stuck()) {
                    self.strike_at(breach.skill, solid);
                } else {
                    self.pursue(Chase { within: 0, breach: Some(breach) }, from, 0);
                }
                true
            }
            _ => false,
        }
    }

    /// An enemy who is near and in sight, or else the goal. One that it hunts must get clearly further off to be let go.
    pub(super) fn ordered_target(&mut self, goal: Option<ActorId>, notice: i32) -> Option<usize> {
        let goal = goal.and_then(|goal| self.world.state.living(goal));
        let is_hunting = self.target.is_some() && self.target != goal;
        self.world.view().foe_in_sight(self.index, if is_hunting { notice + notice / 2 } else { notice }).or(goal)
    }
}

impl View<'_> {
    /// The nearest enemy in sight and within reach, objectives aside.
    fn foe_in_sight(&self, index: usize, reach: i32) -> Option<usize> {
        let actor = Some(&self.state.actors[index]).filter(|_| reach > 0)?;
        self.nearest_actor(actor.position.truncate(), reach, |other| {
            let foe = &self.state.actors[other.index];
            other.team != actor.team
                && (other.position.z - actor.position.z).abs() <= reach
                && !foe.is_neutral(self.content)
                && ![OBJECTIVE, INVULNERABLE].into_iter().any(|tag| foe.has_lasting_tag(self.content, tag))
                && self.sees_from(actor.position, other.position)
        })
    }
}
