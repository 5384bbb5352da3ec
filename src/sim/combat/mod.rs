//! What skills do: selecting, hurting, statuses, passives, missiles and areas.

mod aftermath;
mod area;
mod commands;
mod effects;
mod impact;
mod missile;
mod passive;
mod rubble;
mod select;
mod status;
mod zone;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use area::Area;
pub use impact::resisted;
pub use missile::Missile;
pub use rubble::{MAX_RUBBLE, Rubble};
pub use status::Status;
pub use zone::region_outline;

use super::action::{Aim, Subject};
use super::actor_index::ActorIndex;
use super::budget::Budget;
use super::building::PieceId;
use super::event::Events;
use super::items::Items;
use super::overlay::Overlays;
use super::seats::Earner;
use super::view::View;
use super::{Actor, ActorId, Space, State};
use crate::content::skill::SkillDef;
use crate::content::{Content, Id};
use crate::math::{IVec3, Points};

/// Whose doing something is. It outlives the actor.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Source {
    pub actor: ActorId,
    pub team: u16,
    pub skill: Option<Id<SkillDef>>,
    /// Whether a passive set it going.
    pub reaction: bool,
    /// Whose summon or turret the actor is.
    #[serde(default)]
    pub owner: Option<ActorId>,
}

impl Source {
    /// The host, when it names nobody.
    pub const HOST: Self =
        Self { actor: ActorId(0), team: super::NEUTRAL_TEAM, skill: None, reaction: false, owner: None };
}

/// The circumstances in which effects run. Positions are at foot level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Context {
    pub source: Source,
    pub subject: Option<Subject>,
    pub here: IVec3,
    /// Where the blow came from.
    pub from: IVec3,
    pub aim: Aim,
    /// How many periods of its missile, area or status have gone before.
    pub pulse: u32,
    /// The damage that a passive answers.
    pub event_damage: Points,
    /// The passive's place in this tick's chains.
    pub link: Option<usize>,
    /// How many `cast` effects deep it is.
    pub casts: u8,
}

impl Context {
    pub fn at(source: Source, here: IVec3, aim: Aim) -> Self {
        Self {
            source,
            subject: None,
            here,
            from: here,
            aim,
            pulse: 0,
            event_damage: Points::ZERO,
            link: None,
            casts: 0,
        }
    }

    pub fn of_caster(actor: &Actor, skill: Option<Id<SkillDef>>, aim: Aim) -> Self {
        let source = Source { actor: actor.id, team: actor.team, skill, reaction: false, owner: actor.owner };
        Self { subject: Some(Subject::Actor(actor.id)), ..Self::at(source, actor.position, aim) }
    }

    /// The same, acting on a subject that stands at `here` and is reached from `from`.
    pub fn on(self, subject: Subject, here: IVec3, from: IVec3) -> Self {
        let unit = if let Subject::Actor(id) = subject { Some(id) } else { None };
        Self { subject: Some(subject), here, from, aim: Aim { point: here, unit, ..self.aim }, ..self }
    }
}

/// What a tick has set going and has yet to settle. Actors are given by index.
#[derive(Default)]
pub(super) struct Pending {
    pub instant_skills: Vec<(usize, Id<SkillDef>, Aim)>,
    pub freezes: Vec<(usize, u8)>,
    pub results: TickResults,
    impacts: VecDeque<impact::Impact>,
    notices: VecDeque<passive::Notice>,
    links: Vec<passive::Link>,
    /// For each root of a chain, how many passives have followed from it.
    chain_sizes: Vec<u16>,
    staggers: Vec<usize>,
    /// Victims with their killers.
    kills: Vec<(usize, Source)>,
}

/// A blow to a building piece, which the world deals once the tick no longer reads the building.
pub(super) struct PieceBlow {
    pub piece: PieceId,
    pub damage: Points,
    pub attacker: ActorId,
    pub team: u16,
}

/// What a tick leaves for the world to settle.
#[derive(Default)]
pub(super) struct TickResults {
    pub piece_blows: Vec<PieceBlow>,
    /// Those whose actors died or left, each with who did it.
    pub unmanned: Vec<(PieceId, Option<ActorId>)>,
    pub experience: Vec<(Earner, u32)>,
}

/// Runs effects and settles what they do.
pub(super) struct Combat<'a> {
    pub content: &'a Content,
    pub space: Space<'a>,
    pub state: &'a mut State,
    pub actor_index: &'a ActorIndex,
    pub budget: &'a Budget,
    pub events: &'a mut Events,
    pub pending: &'a mut Pending,
}

impl Combat<'_> {
    pub fn view(&self) -> View<'_> {
        View::new(self.space, self.state, self.actor_index, self.budget)
    }

    pub fn items(&mut self) -> Items<'_> {
        Items { content: self.content, space: self.space, state: self.state, events: self.events }
    }

    pub fn overlays(&mut self) -> Overlays<'_> {
        Overlays { content: self.content, state: self.state, events: self.events }
    }
}

impl State {
    pub(super) fn subject_index(&self, context: Context) -> Option<usize> {
        if let Some(Subject::Actor(id)) = context.subject { self.living(id) } else { None }
    }
}
