//! Events: what a tick tells the outside. They name content, and are not part of the state.

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use super::build_commands::BuildEvent;
use super::host::GameOutcome;
use super::items::ItemEvent;
use super::seats::SeatEvent;
use super::{ActorId, OverlayId, Signal};
use crate::math::{Points, Spot, Tick};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    pub tick: Tick,
    #[serde(flatten)]
    pub what: EventKind,
}

/// An event, less its tick.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[tsify(missing_as_null)]
pub enum EventKind {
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
        /// The attacker. For the host's own `damage` it is 0, which is no actor's id.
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
        kind: String,
        team: u16,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
        killer: Option<ActorId>,
        /// Whose summon or turret the killer is.
        killer_owner: Option<ActorId>,
    },
    /// It has got to the place that it was ordered to.
    Arrived {
        actor: ActorId,
    },
    Signal(Signal),
    Ended {
        outcome: GameOutcome,
        team: Option<u16>,
    },
    /// A whole hour has begun, in a game that has days.
    HourChanged {
        hour: u8,
        day: u32,
    },
    /// The terrain and the building are that level's, and all actors but the heroes are new.
    Travelled {
        level: String,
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
    Seat(SeatEvent),
    #[serde(untagged)]
    Item(ItemEvent),
    /// One of the game's that is played on the engine, with its own `type`.
    #[serde(untagged)]
    Game(#[tsify(type = "ModeEvent")] serde_json::Value),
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
    /// The recording has ended, with the tick before this one.
    Recording,
}

/// Why an actor's command was refused. The gate's and the aim's reasons are in the order that they are checked.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    serde::Deserialize,
    Tsify,
    IntoStaticStr,
    thiserror::Error,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Reason {
    #[error("There is no such actor.")]
    NoActor,
    #[error("No such overlay is playing.")]
    NoOverlay,
    #[error("That is not a skill that this actor can cast.")]
    UnknownSkill,
    #[error("Too many presses are waiting.")]
    BufferFull,
    #[error("That skill has not been learned.")]
    Unlearned,
    #[error("The dead cannot act.")]
    Dead,
    #[error("That cannot be done just now.")]
    Blocked,
    #[error("Another action is still under way.")]
    Busy,
    #[error("That is not ready yet.")]
    Cooldown,
    #[error("There is not enough mana, stamina or life.")]
    Resource,
    #[error("That needs an item which is not in the bag.")]
    NoItem,
    #[error("The skill's condition is not met.")]
    Condition,
    #[error("There is no target.")]
    NoTarget,
    #[error("That is out of range.")]
    OutOfRange,
    #[error("Something is in the way.")]
    NoSight,
}

impl EventKind {
    /// Its `type`.
    pub fn name(&self) -> &str {
        match self {
            Self::Build(event) => <&str>::from(event),
            Self::Seat(event) => <&str>::from(event),
            Self::Item(event) => <&str>::from(event),
            Self::Game(event) => event["type"].as_str().unwrap_or_default(),
            own => <&str>::from(own),
        }
    }

    pub(super) fn rejected(actor: Option<ActorId>, reason: Reason, skill: Option<&str>) -> Self {
        Self::Rejected { actor, reason: reason.into(), message: reason.to_string(), skill: skill.map(Into::into) }
    }
}

/// Collects one tick's events.
pub(super) struct Events {
    pub list: Vec<Event>,
    /// Whether overlays' starts and ends are wanted. A tick may have thousands, and no rule of the engine reads them.
    pub has_overlays: bool,
    tick: Tick,
    caps: Vec<Cap>,
}

impl Events {
    pub fn new(tick: Tick, list: Vec<Event>) -> Self {
        Self { list, has_overlays: true, tick, caps: Vec::new() }
    }

    pub fn emit(&mut self, what: EventKind) {
        self.list.push(Event { tick: self.tick, what });
    }

    pub fn cap(&mut self, cap: Cap) {
        if !self.caps.contains(&cap) {
            self.caps.push(cap);
            self.emit(EventKind::CapReached { cap });
        }
    }
}
