//! What a mode asks of a monster, over its own brain: to stand guard, or to make for the runestone.

use crate::sim::view::View;
use super::tree::Thought;
use crate::content::label::INVULNERABLE;
use super::Brains;
use crate::sim::{ActorId, Role};

/// Ticks between a guard's looks.
const WATCH_EVERY: u32 = 8;

impl Brains<'_> {
    /// Whether it is a guard that still has no cause to stir. One that has is a guard no more.
    pub(super) fn stays_on_guard(&mut self, index: usize) -> bool {
        let actor = &self.0.state.actors[index];
        let Role::Guard { notice } = actor.role else { return false };
        let looks = notice > 0 && actor.clock.wrapping_add(actor.id.0).is_multiple_of(WATCH_EVERY);
        if actor.hurt_at.is_none() && !(looks && self.0.view().foe_in_sight(index, notice.into()).is_some()) {
            return true;
        }
        self.0.state.actors[index].role = Role::None;
        false
    }

}

impl Thought<'_, '_> {
    /// A hero who is near and in sight, or else the goal. One that it hunts must get clearly further off to be let go.
    pub(super) fn raiders_target(&mut self, goal: ActorId, notice: i32) -> Option<usize> {
        let goal = self.world.state.living(goal);
        let is_hunting = self.target.is_some() && self.target != goal;
        self.world.view().foe_in_sight(self.index, if is_hunting { notice + notice / 2 } else { notice }).or(goal)
    }
}

impl View<'_> {
    /// The nearest enemy in sight and within reach, the runestone aside.
    fn foe_in_sight(&self, index: usize, reach: i32) -> Option<usize> {
        let actor = &self.state.actors[index];
        self.nearest_actor(actor.position.truncate(), reach, |other| {
            let foe = &self.state.actors[other.index];
            other.team != actor.team
                && foe.role != Role::Runestone
                && (other.position.z - actor.position.z).abs() <= reach
                && !self.content.actors[foe.kind].tags.contains(&INVULNERABLE)
                && self.sees_from(actor.position, other.position)
        })
    }
}
