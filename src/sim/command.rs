//! Commands: the one way in for devices, brains, replays and the network.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::action::{Request, Target};
use super::build_commands::BuildCommand;
use super::mode::PlayCommand;
use super::overlay::Start;
use super::action::Inputs;
use super::overlay::Overlays;
use super::{ActorId, EventKind, OverlayId, Reason};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::content::label::Key;
use crate::content::overlay::OverlayDef;
use crate::content::skill::SkillDef;
use crate::math::{Spot, Stick};

/// What `spawn` takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Spawn {
    #[tsify(type = "string")]
    pub actor: Id<ActorDef>,
    /// By default, the origin.
    #[tsify(type = "Position", optional)]
    pub at: Option<Spot>,
    /// Different teams are enemies.
    #[serde(default)]
    pub team: u16,
}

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
    /// JSON gives the inner command by itself.
    Build(BuildCommand),
    /// The same.
    Play(PlayCommand),
}

impl Command {
    /// What is wrong with the command's form that its types cannot rule out.
    pub fn malformation(&self) -> Option<&'static str> {
        match self {
            Self::PlayOverlay { actor, at, .. } if actor.is_some() == at.is_some() => {
                Some("needs either \"actor\" or \"at\"")
            }
            Self::Build(command) => command.malformation(),
            _ => None,
        }
    }

    /// The actor whose player may give it. Nothing means that only the host may.
    pub fn sender(&self) -> Option<ActorId> {
        match self {
            Self::Pause { .. } | Self::Despawn { .. } | Self::PlayOverlay { .. } | Self::StopOverlay { .. } => None,
            Self::Build(command) => command.actor(),
            Self::Play(command) => command.actor(),
            _ => self.actor(),
        }
    }

    fn actor(&self) -> Option<ActorId> {
        match *self {
            Self::Press { actor, .. }
            | Self::Release { actor, .. }
            | Self::ReleaseAll { actor }
            | Self::Move { actor, .. }
            | Self::Aim { actor, .. }
            | Self::Cast { actor, .. }
            | Self::Pause { actor, .. }
            | Self::Despawn { actor } => Some(actor),
            Self::PlayOverlay { actor, .. } => actor,
            Self::StopOverlay { .. } | Self::Build(_) | Self::Play(_) => None,
        }
    }
}

impl Inputs<'_> {
    /// Takes any command but a build's or a mode's, which the world has dealt with.
    pub(super) fn take(&mut self, command: &Command) {
        match (command, command.actor().map(|id| (id, self.state.index_of(id)))) {
            (_, Some((id, None))) => self.events.emit(EventKind::rejected(Some(id), Reason::NoActor, None)),
            (_, Some((_, Some(index)))) => self.take_for(index, command),
            (&Command::PlayOverlay { overlay, at: Some(at), loops, .. }, _) => {
                let start = Start { loops, ..Start::at(overlay, self.space.locate(at)) };
                self.overlays().start(start);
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
            Command::Despawn { .. } => {
                actor.action = None;
                actor.died_at.get_or_insert(self.state.tick);
                actor.leaves_at = Some(self.state.tick);
            }
            Command::PlayOverlay { overlay, loops, .. } => {
                let start = Start { loops, ..Start::on(overlay, actor) };
                self.overlays().start(start);
            }
            Command::StopOverlay { .. } | Command::Build(_) | Command::Play(_) => {}
        }
    }
}
