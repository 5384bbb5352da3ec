//! The rules of a whole game: seats and heroes, days and nights, waves, and the way from level to level.

mod command;
mod deposits;
mod event;
mod forts;
mod growth;
mod permissions;
mod phases;
mod seats;
mod sites;
mod supplies;
mod travel;
mod waves;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use command::{Join, PlayCommand};
pub use deposits::Deposit;
pub use event::{Denial, PlayEvent};
pub use forts::{Fort, Forts, StoredForts};
pub use growth::Career;
pub use permissions::FOUNDER;
pub use seats::{MAX_PRESENT, MAX_SEATS, Seat};
pub use sites::Sites;

use super::limits::at_most;
use super::combat::TickResults;
use super::{Actor, ActorId, Event, EventKind, Space, State, World};
use crate::content::level::LevelDef;
use crate::content::mode::{FULL_DAYLIGHT, MAX_LEVELS, MAX_WAVE, ModeDef, ModeKind, SiegeDef};
use crate::content::{Content, Id, MAX_LIST};
use crate::math::Tick;
use waves::Arrival;

/// The team of a mode's seats, and of the runestone.
pub const HEROES: u16 = 0;
/// The team of monsters, and of deposits, so that only heroes strike those.
pub const MONSTERS: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PlayPhase {
    Day,
    Night,
    Won,
    Lost,
}

/// How a mode's game stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    pub mode: Id<ModeDef>,
    pub level: Id<LevelDef>,
    /// How many of the mode's levels come before it.
    pub stage: u16,
    /// The experience for holding all of those.
    earned: u32,
    /// The levels that a hero gains by it, which is what monsters keep pace with.
    pace: u8,
    /// The level in which the world began. Those before it are open.
    pub began_in: Id<LevelDef>,
    #[serde(deserialize_with = "at_most::<MAX_LEVELS, _, _, _>")]
    pub won: Vec<Id<LevelDef>>,
    pub phase: PlayPhase,
    /// From 1. By day, the one that is coming.
    pub night: u16,
    /// Ticks of this phase so far. They do not run while nobody is present.
    pub clock: Tick,
    /// The clock when the wave last came in, struck or was struck.
    stirred_at: Tick,
    pub daylight: u16,
    pub runestone: Option<ActorId>,
    pub boss: Option<ActorId>,
    /// Which of the level's gates the night's wave uses.
    #[serde(deserialize_with = "at_most::<MAX_LIST, _, _, _>")]
    pub gates: Vec<u8>,
    #[serde(deserialize_with = "at_most::<MAX_LIST, _, _, _>")]
    pub deposits: Vec<Deposit>,
    /// The monsters of the wave that are still to come, the next one last.
    #[serde(deserialize_with = "at_most::<MAX_WAVE, _, _, _>")]
    arrivals: Vec<Arrival>,
    /// How many players the night's wave is for.
    #[serde(default)]
    wave_players: u8,
    /// The seats that have had this level's starting materials.
    #[serde(default, deserialize_with = "at_most::<MAX_SEATS, _, _, _>")]
    supplied: Vec<u8>,
}

/// What an actor is to the mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    None,
    Runestone,
    Deposit,
    /// It stands still, with no thought, until it is hurt or sees an enemy this near.
    Guard {
        notice: u16,
    },
    /// It makes for its goal, and turns aside only for an enemy this near and in sight.
    Raider {
        goal: ActorId,
        notice: u16,
    },
}

impl State {
    /// The living monsters, which leaves out deposits.
    pub fn monsters(&self) -> impl Iterator<Item = &Actor> {
        self.actors.iter().filter(|actor| actor.is_monster())
    }

    /// Those that a dungeon is made of: not a wave's, and not those that another monster called.
    pub fn placed_monsters(&self) -> impl Iterator<Item = &Actor> {
        self.monsters().filter(|monster| monster.summoner.is_none() && !monster.is_raider())
    }

    /// Those that are alive, and those of the wave that have yet to come.
    pub fn monsters_left(&self) -> usize {
        self.monsters().count() + self.play.as_ref().map_or(0, |play| play.arrivals.len())
    }

    /// Heroes and deposits come back under their own ids, so no two may share one.
    pub(super) fn is_play_sound(&self) -> bool {
        let deposits = self.play.iter().flat_map(|play| &play.deposits).map(|deposit| deposit.actor);
        let mut kept: Vec<_> = deposits.chain(self.seats.iter().map(|seat| seat.hero)).collect();
        kept.sort_unstable();
        kept.is_sorted_by(|a, b| a < b)
            && kept.iter().all(|id| (1..=self.last_actor).contains(&id.0))
            && self.seats.is_sorted_by(|a, b| a.number < b.number)
            && self.seats.iter().all(|seat| seat.is_sound(self))
            && self.players() <= MAX_PRESENT
            && self.play.as_ref().is_none_or(|play| {
                play.night > 0 && usize::from(play.stage) < MAX_LEVELS && play.daylight <= FULL_DAYLIGHT
            })
    }
}

impl Actor {
    pub fn is_monster(&self) -> bool {
        self.team == MONSTERS && self.role != Role::Deposit && !self.is_dead()
    }
}

/// The mode's part of a tick.
struct ModeTick<'a> {
    content: &'a Content,
    space: Space<'a>,
    state: &'a mut State,
    events: &'a mut Vec<Event>,
}

impl<'a> ModeTick<'a> {
    fn rules(&self) -> Option<&'a ModeDef> {
        self.state.play.as_ref().map(|play| &self.content.modes[play.mode])
    }

    fn siege(&self) -> Option<&'a SiegeDef> {
        self.rules()?.siege(self.content)
    }

    fn emit(&mut self, event: PlayEvent) {
        self.tell(EventKind::Play(event));
    }

    fn tell(&mut self, what: EventKind) {
        self.events.push(Event { tick: self.state.tick, what });
    }

    /// Takes actors out of the world at once.
    fn remove(&mut self, is_going: &dyn Fn(&Actor) -> bool) {
        let tick = self.state.tick;
        let gone = self.state.actors.iter().filter(|actor| is_going(actor));
        self.events.extend(gone.map(|actor| Event { tick, what: EventKind::Despawned { actor: actor.id } }));
        self.state.actors.retain(|actor| !is_going(actor));
    }
}

impl World {
    /// How much of the level's light there is, from 0 at night to 1,000 by day.
    pub fn daylight(&self) -> u16 {
        self.state.play.as_ref().map_or(FULL_DAYLIGHT, |play| play.daylight)
    }

    pub fn rules(&self) -> Option<&ModeDef> {
        self.state.play.as_ref().map(|play| &self.content.modes[play.mode])
    }

    /// Whether anyone has built or earned anything, here or on another level.
    pub fn has_progress(&self) -> bool {
        let (state, play) = (&self.state, self.state.play.as_ref());
        let is_sandbox = self.rules().is_some_and(|rules| rules.kind == ModeKind::Sandbox);
        self.site.building().is_used()
            || self.forts.left().next().is_some()
            || self.has_gathered(&self.holdings().materials)
            || state.seats.iter().any(|seat| seat.career.has_grown_past(play.map_or(0, |play| play.earned)))
            || play.is_some_and(|play| play.night > 1 || !play.won.is_empty())
            || (is_sandbox && state.placed_monsters().next().is_some())
    }

    /// Fills in what a mode's game did not keep before version 2 of the save.
    pub fn infer_mode_records(&mut self) {
        if let Some(play) = &mut self.state.play {
            play.supplied = self.state.seats.iter().map(|seat| seat.number).collect();
            play.wave_players = self.state.seats.len().min(MAX_PRESENT) as u8;
        }
        self.checkpoint();
    }

    fn mode_tick<'a>(&'a mut self, events: &'a mut Vec<Event>) -> ModeTick<'a> {
        let space = Space::new(&self.content, &self.terrain, self.site.building());
        ModeTick { content: &self.content, space, state: &mut self.state, events }
    }

    /// Judges what the rest of the tick did.
    pub(super) fn finish_mode_tick(&mut self, results: &TickResults, events: &mut Vec<Event>) {
        for gathering in &results.gatherings {
            if let Some(materials) = self.mode_tick(events).gather(gathering) {
                self.site.give(gathering.gatherer, materials);
            }
        }
        let phase = |world: &Self| world.state.play.as_ref().map(|play| play.phase);
        let was_night = phase(self) == Some(PlayPhase::Night);
        let mut mode_tick = self.mode_tick(events);
        mode_tick.award(results.bounty);
        mode_tick.respawn_heroes();
        mode_tick.pass_time();
        if was_night && phase(self) == Some(PlayPhase::Day) {
            self.checkpoint();
        }
    }
}
