//! Why a command that is neither a build nor a skill was refused, and how any refusal is told.

use std::fmt::Display;

use strum::IntoStaticStr;

use super::building::Refusal;
use super::{ActorId, EventKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "camelCase")]
pub enum Denial {
    #[error("That is no part of this game.")]
    NoMode,
    #[error("There is no such actor.")]
    NoActor,
    #[error("The dead cannot act.")]
    Dead,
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
    #[error("That level is not open yet.")]
    Locked,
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
    #[error("There is no such item there, or not so many.")]
    NoItem,
    #[error("That cannot be used.")]
    NotUsable,
    #[error("That cannot be worn.")]
    NotWearable,
    #[error("There is no room for that.")]
    BagFull,
    #[error("That must be made near its station.")]
    NoStation,
    #[strum(serialize = "busy")]
    #[error("Too many things are being made already.")]
    TooManyJobs,
    #[strum(serialize = "blocked")]
    #[error("That cannot be done just now.")]
    Stunned,
    #[error("That piece holds nothing.")]
    NotStorage,
    #[error("No such item lies on the ground.")]
    NoDrop,
    #[strum(serialize = "tooMany")]
    #[error("The actor has as many of those as it can.")]
    TooManyTraits,
    #[error("That must be made at a station of a higher tier.")]
    StationTier,
    #[error("That station works only under a roof.")]
    NoRoof,
    #[error("Nothing can be salvaged from that.")]
    NoSalvage,
    #[error("No point has been spent on that skill.")]
    NoRank,
    #[strum(serialize = "prerequisite")]
    #[error("Another skill that has been learned needs that one.")]
    NeededSkill,
    #[error("That is not a bed.")]
    NotBed,
    #[strum(serialize = "bounds")]
    #[error("That cannot be stamped there: it is off the land, on another stamp, or past the limit on stamps.")]
    BadStamp,
}

/// The fields of a `rejected` event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// Without it, whoever the command is from or for.
    pub actor: Option<ActorId>,
    pub reason: &'static str,
    pub message: String,
    pub skill: Option<String>,
}

impl Rejection {
    pub fn new(why: impl Into<&'static str> + Display) -> Self {
        Self { actor: None, message: why.to_string(), reason: why.into(), skill: None }
    }

    pub fn event(self, subject: Option<ActorId>) -> EventKind {
        let Self { actor, reason, message, skill } = self;
        EventKind::Rejected { actor: actor.or(subject), reason, message, skill }
    }
}

impl From<Denial> for Rejection {
    fn from(denial: Denial) -> Self {
        Self::new(denial)
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal)
    }
}
