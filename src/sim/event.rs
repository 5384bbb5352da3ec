//! Events: what a tick tells the outside. They name content, and are not part of the state.

use serde::Serialize;
use tsify::Tsify;

use super::build::BuildEvent;
use super::mode::PlayEvent;
use super::{ActorId, OverlayId};
use crate::math::{Points, Spot, Tick};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    pub tick: Tick,
    #[serde(flatten)]
    pub what: Happening,
}

/// An event, less its tick.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[tsify(missing_as_null)]
pub enum Happening {
    CastStarted {
        actor: ActorId,
        skill: String,
        number: Option<u32>,
    },
    /// The action ended before its clip did: by a cancel, a stagger, death or a lost target.
    CastInterrupted {
        actor: ActorId,
        skill: String,
    },
    Hit {
        /// The attacker.
        actor: ActorId,
        target: ActorId,
        skill: String,
        #[tsify(type = "number")]
        damage: Points,
        element: Option<String>,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
    },
    Healed {
        actor: ActorId,
        target: ActorId,
        #[tsify(type = "number")]
        life: Points,
    },
    Staggered {
        actor: ActorId,
    },
    Died {
        actor: ActorId,
        killer: Option<ActorId>,
    },
    Summoned {
        actor: ActorId,
        summoner: ActorId,
    },
    /// The actor is gone: its body was cleared, its time ran out, or it was despawned.
    Despawned {
        actor: ActorId,
    },
    Teleported {
        actor: ActorId,
        #[tsify(type = "[number, number, number]")]
        from: Spot,
        #[tsify(type = "[number, number, number]")]
        to: Spot,
    },
    Landed {
        actor: ActorId,
    },
    StatusStarted {
        actor: ActorId,
        status: String,
    },
    StatusEnded {
        actor: ActorId,
        status: String,
    },
    OverlayStarted {
        id: OverlayId,
        overlay_name: String,
        caster_id: Option<ActorId>,
    },
    OverlayExpired {
        id: OverlayId,
        overlay_name: String,
        caster_id: Option<ActorId>,
    },
    Cue {
        name: String,
        actor: ActorId,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
    },
    /// Something was left undone because of a limit. It comes at most once a tick for each limit.
    CapReached {
        cap: Cap,
    },
    Rejected {
        actor: Option<ActorId>,
        #[tsify(type = "Reason | (string & {})")]
        reason: &'static str,
        message: String,
        skill: Option<String>,
    },
    #[serde(untagged)]
    Build(BuildEvent),
    #[serde(untagged)]
    Play(PlayEvent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Cap {
    Actors,
    Areas,
    Missiles,
    Overlays,
    Statuses,
    ChainDepth,
    ChainSize,
    Work,
}

/// Why an actor's command was refused. The gate's and the aim's reasons are in the order that they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    NoActor,
    NoOverlay,
    UnknownSkill,
    BufferFull,
    Unlearned,
    Dead,
    Blocked,
    Busy,
    Cooldown,
    Resource,
    Condition,
    NoTarget,
    OutOfRange,
    NoSight,
}

impl Reason {
    /// Its name in events, and a sentence for people.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NoActor => ("noActor", "There is no such actor."),
            Self::NoOverlay => ("noOverlay", "No such overlay is playing."),
            Self::UnknownSkill => ("unknownSkill", "That is not a skill that this actor can cast."),
            Self::BufferFull => ("bufferFull", "Too many presses are waiting."),
            Self::Unlearned => ("unlearned", "That skill has not been learned."),
            Self::Dead => ("dead", "The dead cannot act."),
            Self::Blocked => ("blocked", "That cannot be done just now."),
            Self::Busy => ("busy", "Another action is still under way."),
            Self::Cooldown => ("cooldown", "That is not ready yet."),
            Self::Resource => ("resource", "There is not enough mana, stamina or life."),
            Self::Condition => ("condition", "The skill's condition is not met."),
            Self::NoTarget => ("noTarget", "There is no target."),
            Self::OutOfRange => ("outOfRange", "That is out of range."),
            Self::NoSight => ("noSight", "Something is in the way."),
        }
    }
}

impl Happening {
    pub(super) fn rejected(actor: Option<ActorId>, reason: Reason, skill: Option<&str>) -> Self {
        let (reason, message) = reason.words();
        Self::Rejected { actor, reason, message: message.into(), skill: skill.map(Into::into) }
    }
}
