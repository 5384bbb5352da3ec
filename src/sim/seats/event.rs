//! What seats tell the outside.

use serde::Serialize;
use tsify::Tsify;

use crate::sim::ActorId;
use crate::sim::building::PieceId;

/// `actor` is the hero.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SeatEvent {
    Joined { seat: u8, actor: ActorId },
    Left { seat: u8, actor: ActorId },
    Respawned { actor: ActorId },
    Readied { actor: ActorId, ready: bool },
    LevelledUp { actor: ActorId, level: u8 },
    Learned { actor: ActorId, skill: String, rank: u8 },
    Unlearned { actor: ActorId, skill: String, rank: u8 },
    BedClaimed { actor: ActorId, piece: PieceId },
    Trusted { actor: ActorId, target: ActorId, trusted: bool },
    Banned { actor: ActorId, target: ActorId, banned: bool },
    Locked { actor: ActorId, locked: bool },
}
