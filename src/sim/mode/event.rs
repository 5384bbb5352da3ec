//! What a mode tells the outside, and why it refuses a command.

use serde::Serialize;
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
    /// The terrain is another, and the building and all actors but the heroes are gone.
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
}

/// Why a mode's or a seat's command was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    NoMode,
    NotHero,
    SeatTaken,
    NoSeat,
    Full,
    NotPlayable,
    UnknownSkill,
    MaxRank,
    Prerequisite,
    HeroLevel,
    NoPoints,
    NotDay,
    Locked,
    UnderWay,
    NotSummonable,
    OutOfRange,
    NoTarget,
    TooMany,
}

impl Denial {
    /// Its name in events, and a sentence for people.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NoMode => ("noMode", "That is no part of this game."),
            Self::NotHero => ("notHero", "Only a hero who is present can do that."),
            Self::SeatTaken => ("seatTaken", "Someone is in that seat already."),
            Self::NoSeat => ("noSeat", "Nobody is in that seat."),
            Self::Full => ("full", "There is no room for another player."),
            Self::NotPlayable => ("notPlayable", "That is not one of this game's heroes."),
            Self::UnknownSkill => ("unknownSkill", "That is not a skill that this hero can learn."),
            Self::MaxRank => ("maxRank", "That skill has no higher rank."),
            Self::Prerequisite => ("prerequisite", "Another skill must be learned first."),
            Self::HeroLevel => ("heroLevel", "That needs a higher level."),
            Self::NoPoints => ("noPoints", "There are no skill points to spend."),
            Self::NotDay => ("notDay", "The night can only be called by day."),
            Self::Locked => ("locked", "That level is not open yet."),
            Self::UnderWay => ("underWay", "Others have a share in this fort, and the level is not over."),
            Self::NotSummonable => ("notSummonable", "That cannot be summoned here."),
            Self::OutOfRange => ("outOfRange", "That is off the land."),
            Self::NoTarget => ("noTarget", "There is no such monster."),
            Self::TooMany => ("tooMany", "There are too many monsters already."),
        }
    }
}
