//! Notices a monster that is getting nowhere among buildings, whatever the cause. It then breaks its way straight on.

use serde::{Deserialize, Serialize};

use super::tree::Thought;
use crate::math::{CELL, IVec3, VOXEL, length};
use crate::sim::{Actor, Order};

/// Ticks without progress before it counts as stuck, and then before it tries its own way again.
const PATIENCE: u32 = 100;
/// Less than this may be a shuffle to and fro.
const STRIDE: i32 = 3 * CELL / 2;
/// A friend who is breaking a way this near is at the head of a queue.
const QUEUE: i32 = 2 * CELL;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Progress {
    /// Where it last got to, at the greatest height that it has reached there.
    pub at: IVec3,
    /// Where its target was then.
    target_at: IVec3,
    /// When it last got on, or hit something.
    since: u32,
    is_stuck: bool,
}

impl Actor {
    /// A blow that misses is no progress, or a monster would throw over a low obstacle for ever.
    pub(in crate::sim) fn note_piece_hit(&mut self) {
        if let Some(progress) = &mut self.mind.progress {
            progress.since = self.clock;
        }
    }

    pub(in crate::sim) fn note_actor_hit(&mut self) {
        self.mind.progress = None;
    }
}

impl Thought<'_, '_> {
    pub(super) fn note_progress(&mut self) {
        let can_be_stuck = self.def().locomotion.run > 0 && !self.world.space.building.is_empty();
        let goal = match (self.target, self.actor().order) {
            (Some(target), _) => Some(self.world.state.actors[target].position),
            (None, Some(Order::Break { from, .. })) => Some(from),
            _ => None,
        };
        self.mind().progress = goal.filter(|_| can_be_stuck).map(|goal| self.progress_toward(goal));
    }

    fn progress_toward(&self, target_at: IVec3) -> Progress {
        let (here, since) = (self.actor().position, self.actor().clock);
        match self.actor().mind.progress.filter(|last| length((here - last.at).truncate()) < STRIDE) {
            None => Progress { at: here, target_at, since, is_stuck: false },
            Some(last) if here.z > last.at.z => Progress { at: last.at.with_z(here.z), since, ..last },
            Some(last) if since.saturating_sub(last.since) <= PATIENCE => last,
            Some(last) if last.is_stuck || self.is_in_queue() => Progress { target_at, since, is_stuck: false, ..last },
            Some(last) => Progress { since, is_stuck: true, ..last },
        }
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.actor().mind.progress.is_some_and(|progress| progress.is_stuck)
    }

    /// Whether it keeps missing a target that stands still, as through a gap that sight passes and arrows do not.
    pub(super) fn must_close_in(&self, target: usize) -> bool {
        let target_at = self.world.state.actors[target].position;
        self.actor().mind.progress.is_some_and(|progress| progress.is_stuck && progress.target_at == target_at)
            && self.gap_to(target) > self.def().body.radius + VOXEL
    }

    fn is_in_queue(&self) -> bool {
        let (actor, mut found) = (self.actor(), false);
        self.world.actor_index.near(actor.position.truncate(), QUEUE, |other| {
            let friend = &self.world.state.actors[other.index];
            found = other.team == actor.team
                && (friend.action.is_some() && friend.mind.way.is_some())
                && length((other.position - actor.position).truncate()) < QUEUE
                && (other.position.z - actor.position.z).abs() < CELL / 2;
            !found
        });
        found
    }
}
