//! What the host asks of an actor, over its own brain.

use serde::{Deserialize, Serialize};

use super::ActorId;
use super::building::PieceId;
use super::state::in_world;
use crate::math::IVec3;

/// Under each, it turns to an enemy that is in sight and within `notice` units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// It stands still, with no thought, until it is hurt or notices an enemy. That ends the order.
    Guard { notice: u16 },
    /// It ends when the target is dead or gone.
    Attack { target: ActorId, notice: u16 },
    /// It ends once the actor is `within` units of the place.
    Move { to: IVec3, within: u16, notice: u16 },
    /// It makes for the place `from`, and strikes the piece with its brain's `breach`. It ends when the piece is gone.
    Break { piece: PieceId, from: IVec3, notice: u16 },
}

impl Order {
    pub(super) fn is_sound(self) -> bool {
        !matches!(self, Self::Move { to, .. } | Self::Break { from: to, .. } if !in_world(to))
    }
}
