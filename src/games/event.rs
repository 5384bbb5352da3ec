//! What a mode tells the outside, and why it refuses a command.

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use super::PlayPhase;
use super::content::GoalKind;
use crate::math::Spot;
use crate::sim::{ActorId, EventKind, Rejection};

/// `actor` is the hero, or the boss.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ModeEvent {
    PhaseChanged {
        phase: PlayPhase,
        night: u16,
    },
    /// The light begins to fail, and this night is near.
    Dusk {
        night: u16,
    },
    /// It follows each `harvested` from one of the level's deposits.
    Gathered {
        actor: ActorId,
        deposit: ActorId,
        material: String,
        amount: u32,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
    },
    /// The first of `count` monsters has come in at a gate.
    PackArrived {
        #[tsify(type = "[number, number, number]")]
        at: Spot,
        count: u16,
    },
    BossAppeared {
        actor: ActorId,
    },
    /// Its last guard is dead.
    CampCleared {
        camp: String,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
    },
    ChestOpened {
        actor: ActorId,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
    },
    ShrineUsed {
        actor: ActorId,
        status: String,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
    },
    /// The traveller has been freed, or the goal's monster has first been hurt.
    GoalBegun {
        kind: GoalKind,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
    },
    /// Monsters have come on account of the goal. In a hunt, the quarry flees.
    Ambush {
        #[tsify(type = "[number, number, number]")]
        at: Spot,
        count: u16,
    },
    GoalDone {
        kind: GoalKind,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
    },
}

impl From<ModeEvent> for EventKind {
    fn from(event: ModeEvent) -> Self {
        Self::Game(serde_json::to_value(event).expect("events are plain data"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "camelCase")]
pub enum ModeDenial {
    #[error("The night can only be called by day.")]
    NotDay,
    #[error("Others have a share in this level, so only the founder can leave it early.")]
    UnderWay,
    #[error("That cannot be summoned here.")]
    NotSummonable,
    #[error("That is off the land.")]
    OutOfRange,
    #[error("There is no such monster.")]
    NoTarget,
    #[error("There are too many monsters already.")]
    TooMany,
    #[strum(serialize = "notDay")]
    #[error("There is no going home by night.")]
    NotHomeByNight,
    #[error("That door is locked, and nobody has its key.")]
    NoKey,
}

impl From<ModeDenial> for Rejection {
    fn from(denial: ModeDenial) -> Self {
        Self::new(denial)
    }
}
