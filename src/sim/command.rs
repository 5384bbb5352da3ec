//! Commands: the one way in for devices, brains, replays and the network.

use std::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize};
use tsify::Tsify;

use super::action::Inputs;
use super::action::{Request, Target};
use super::build_commands::BuildCommand;
use super::host::HostCommand;
use super::items::ItemCommand;
use super::limits::{MAX_OVERLAYS, at_most};
use super::overlay::Overlays;
use super::overlay::Start;
use super::seats::SeatCommand;
use super::{ActorId, EventKind, OverlayId, Reason, Signal};
use crate::content::Id;

use crate::content::label::Key;
use crate::content::overlay::OverlayDef;
use crate::content::skill::SkillDef;
use crate::math::{Spot, Stick};

/// The most commands in one `batch`.
pub const MAX_BATCH: usize = 256;

/// A command's fields, by its type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Press {
        actor: ActorId,
        #[tsify(type = "string")]
        key: Key,
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
        #[tsify(optional)]
        target: Option<ActorId>,
    },
    Release {
        actor: ActorId,
        #[tsify(type = "string")]
        key: Key,
    },
    /// Lets go of everything, as when a window loses focus. A charge is cancelled, not fired.
    ReleaseAll {
        actor: ActorId,
    },
    Move {
        actor: ActorId,
        #[tsify(type = "[number, number]")]
        direction: Stick,
    },
    /// Sets where the actor points, for presses without a target of their own and for skills that steer.
    Aim {
        actor: ActorId,
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
    },
    Cast {
        actor: ActorId,
        #[tsify(type = "string | number")]
        skill: Id<SkillDef>,
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
        #[tsify(optional)]
        target: Option<ActorId>,
        /// Holds this key down until its `release`, for skills that are channelled or charged.
        #[tsify(type = "string", optional)]
        key: Option<Key>,
    },
    /// Stops or restarts one actor's time.
    Pause {
        actor: ActorId,
        paused: bool,
    },
    Despawn {
        actor: ActorId,
    },
    PlayOverlay {
        #[tsify(type = "string")]
        overlay: Id<OverlayDef>,
        #[tsify(optional)]
        actor: Option<ActorId>,
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
        #[serde(default, rename = "loop")]
        loops: bool,
    },
    StopOverlay {
        id: OverlayId,
    },
    Signal(Signal),
    /// The host's only: all of the commands or, if one is refused, none.
    Batch {
        #[serde(deserialize_with = "batched")]
        #[tsify(type = "AnyCommand[]")]
        commands: Vec<Command>,
    },
    /// JSON gives the inner command by itself, for this and for the next three.
    Build(BuildCommand),
    Seat(SeatCommand),
    Item(ItemCommand),
    Host(HostCommand),
    /// Starts an overlay at each place.
    PlayOverlays {
        #[tsify(type = "string")]
        overlay: Id<OverlayDef>,
        #[serde(deserialize_with = "at_most::<MAX_OVERLAYS, _, _, _>")]
        #[tsify(type = "readonly Position[]")]
        at: Vec<Spot>,
        #[serde(default, rename = "loop")]
        loops: bool,
    },
}

/// Refuses a batch in a batch before reading it, or forged bytes could nest them until the stack ran out.
fn batched<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Command>, D::Error> {
    thread_local!(static IS_INSIDE: Cell<bool> = const { Cell::new(false) });
    if IS_INSIDE.replace(true) {
        return Err(serde::de::Error::custom("a batch holds no batch"));
    }
    let commands = at_most::<MAX_BATCH, _, _, _>(deserializer);
    IS_INSIDE.set(false);
    commands
}

impl Command {
    /// What is wrong with the command's form that its types cannot rule out.
    pub fn malformation(&self) -> Option<&'static str> {
        match self {
            Self::PlayOverlay { actor, at, .. } if actor.is_some() == at.is_some() => {
                Some("needs either \"actor\" or \"at\"")
            }
            Self::Build(command) => command.malformation(),
            Self::Item(command) => command.malformation(),
            Self::Host(command) => command.malformation(),
            Self::Signal(signal) => signal.malformation(),
            Self::Batch { commands } => commands.iter().find_map(|command| match command {
                Self::Batch { .. } | Self::Seat(_) | Self::Host(HostCommand::ChangeLevel { .. }) => {
                    Some("cannot hold another batch, a seat's command or a change of level")
                }
                _ => command.malformation(),
            }),
            _ => None,
        }
    }

    /// The actor whose player may give it. Nothing means that only the host may.
    pub fn sender(&self) -> Option<ActorId> {
        let is_hosts =
            matches!(self, Self::Pause { .. } | Self::Despawn { .. } | Self::PlayOverlay { .. } | Self::Host(_));
        self.subject().filter(|_| !is_hosts)
    }

    /// Whether it belongs among a tick's actions or blows. The rest take effect before those, each in its turn.
    pub(super) fn is_deferred(&self) -> bool {
        match self {
            Self::Item(command) => matches!(command, ItemCommand::Use { .. }),
            Self::Host(command) => command.is_deferred(),
            Self::Build(_) | Self::Seat(_) | Self::Signal(_) | Self::Batch { .. } => false,
            _ => true,
        }
    }

    /// The actor that it is from or for.
    pub fn subject(&self) -> Option<ActorId> {
        match *self {
            Self::Press { actor, .. }
            | Self::Release { actor, .. }
            | Self::ReleaseAll { actor }
            | Self::Move { actor, .. }
            | Self::Aim { actor, .. }
            | Self::Cast { actor, .. }
            | Self::Pause { actor, .. }
            | Self::Despawn { actor } => Some(actor),
            Self::PlayOverlay { actor, .. } | Self::Signal(Signal { actor, .. }) => actor,
            Self::Build(ref command) => command.actor(),
            Self::Seat(ref command) => command.actor(),
            Self::Item(ref command) => Some(command.actor()),
            Self::Host(ref command) => command.subject(),
            Self::PlayOverlays { .. } | Self::StopOverlay { .. } | Self::Batch { .. } => None,
        }
    }
}

impl Inputs<'_> {
    /// Takes a deferred command, unless it is one that combat takes.
    pub(super) fn take(&mut self, command: &Command) {
        match (command, command.subject().map(|id| (id, self.state.index_of(id)))) {
            (_, Some((id, None))) => self.events.emit(EventKind::rejected(Some(id), Reason::NoActor, None)),
            (_, Some((_, Some(index)))) => self.take_for(index, command),
            (&Command::PlayOverlay { overlay, at: Some(at), loops, .. }, _) => {
                let start = Start { loops, ..Start::at(overlay, self.space.locate(at)) };
                self.overlays().start(start);
            }
            (&Command::PlayOverlays { overlay, ref at, loops }, _) => {
                let space = self.space;
                self.overlays().start_all(overlay, loops, at.iter().map(|&at| space.locate(at)));
            }
            (&Command::StopOverlay { id }, _) if !self.overlays().stop(id) => {
                self.events.emit(EventKind::rejected(None, Reason::NoOverlay, None));
            }
            _ => {}
        }
    }

    fn overlays(&mut self) -> Overlays<'_> {
        Overlays { content: self.content, state: self.state, events: self.events }
    }

    fn take_for(&mut self, index: usize, command: &Command) {
        let space = self.space;
        let aimed = |at: Option<Spot>, unit| Target { point: at.map(|at| space.locate(at)), unit };
        let actor = &mut self.state.actors[index];
        match *command {
            Command::Press { key, at, target, .. } => self.press(index, key, aimed(at, target)),
            Command::Release { key, .. } => self.release(index, key),
            Command::ReleaseAll { .. } => self.release_all(index),
            Command::Move { actor: id, direction } if actor.is_dead() && direction != Stick::STILL => {
                self.events.emit(EventKind::rejected(Some(id), Reason::Dead, None));
            }
            Command::Aim { .. } if actor.is_dead() => {}
            Command::Move { direction, .. } => actor.input.stick = direction,
            Command::Aim { at, .. } => actor.input.pointing = aimed(at, None).point,
            Command::Cast { skill, at, target, key, .. } => {
                self.ask_for(index, Request::Skill { skill, key }, aimed(at, target));
            }
            Command::Pause { paused, .. } => actor.paused = paused,
            Command::Despawn { .. } => actor.dismiss(self.state.tick),
            Command::PlayOverlay { overlay, loops, .. } => {
                let start = Start { loops, ..Start::on(overlay, actor) };
                self.overlays().start(start);
            }
            Command::Item(ItemCommand::Use { item, place, at, target, .. }) => {
                self.use_item(index, item, place, aimed(at, target))
            }
            _ => {}
        }
    }
}
