//! What a mode tells the outside, and why it refuses a command.

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use super::PlayPhase;
use crate::content::piece::Tier;
use crate::math::Spot;
use crate::sim::ActorId;

/// `actor` is the hero, or the boss.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PlayEvent {
    Joined {
        seat: u8,
        actor: ActorId,
    },
    Left {
        seat: u8,
        actor: ActorId,
    },
    Respawned {
        actor: ActorId,
    },
    PhaseChanged {
        phase: PlayPhase,
        night: u16,
    },
    /// The light begins to fail, and this night is near.
    Dusk {
        night: u16,
    },
    Readied {
        actor: ActorId,
        ready: bool,
    },
    Gathered {
        actor: ActorId,
        deposit: ActorId,
        material: Tier,
        amount: u16,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
    },
    LevelledUp {
        actor: ActorId,
        level: u8,
    },
    Learned {
        actor: ActorId,
        skill: String,
        rank: u8,
    },
    /// The terrain and the building are that level's, and all actors but the heroes are new.
    Travelled {
        level: String,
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
    Trusted {
        actor: ActorId,
        target: ActorId,
        trusted: bool,
    },
    Banned {
        actor: ActorId,
        target: ActorId,
        banned: bool,
    },
    Locked {
        actor: ActorId,
        locked: bool,
    },
}

/// Why a mode's or a seat's command was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "camelCase")]
pub enum Denial {
    #[error("That is no part of this game.")]
    NoMode,
    #[error("Only a hero who is present can do that.")]
    NotHero,
    #[error("Someone is in that seat already.")]
    SeatTaken,
    #[error("Nobody is in that seat.")]
    NoSeat,
    #[error("There is no room for another player.")]
    Full,
    #[strum(serialize = "full")]
    #[error("The world holds as many actors as it can.")]
    TooManyActors,
    #[error("That is not one of this game's heroes.")]
    NotPlayable,
    #[error("That is not a skill that this hero can learn.")]
    UnknownSkill,
    #[error("That skill has no higher rank.")]
    MaxRank,
    #[error("Another skill must be learned first.")]
    Prerequisite,
    #[error("That needs a higher level.")]
    HeroLevel,
    #[error("There are no skill points to spend.")]
    NoPoints,
    #[error("The night can only be called by day.")]
    NotDay,
    #[error("That level is not open yet.")]
    Locked,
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
    #[error("Only the room's founder can do that.")]
    NotFounder,
    #[strum(serialize = "noTarget")]
    #[error("That is not another player.")]
    NoPlayer,
    #[error("The founder has removed that player.")]
    Banned,
    #[strum(serialize = "tooMany")]
    #[error("This fort and those of the other levels are more than a game can keep.")]
    TooManyForts,
    #[strum(serialize = "damaged")]
    #[error("That level's fort has been altered or damaged.")]
    DamagedFort,
}
