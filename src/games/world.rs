//! A world of the engine, with the mode that is played in it, if any.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use xxhash_rust::xxh64::xxh64;

use super::content::{ModeDef, ModeKind};
use super::runner::ModeRunner;
use super::{Play, placed_monsters};
use crate::content::game::GameDef;
use crate::content::level::LevelDef;
use crate::content::{Content, Id};
use crate::sim::items::Inventory;
use crate::sim::seats::{Join, MAX_PRESENT, Seat};
use crate::sim::{self, ActorId, Command, Denial, Event, OverlayTiming};

#[derive(Clone)]
pub struct World {
    engine: sim::World,
    play: Option<Play>,
}

impl Deref for World {
    type Target = sim::World;

    fn deref(&self) -> &sim::World {
        &self.engine
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut sim::World {
        &mut self.engine
    }
}

impl World {
    /// One with no game.
    pub fn new(content: Rc<Content>, level: Id<LevelDef>, seed: u64, overlay_timing: OverlayTiming) -> Self {
        Self { engine: sim::World::new(content, level, seed, overlay_timing), play: None }
    }

    /// One that plays a pack's game or a mode.
    pub fn with_game(
        content: Rc<Content>,
        game: Id<GameDef>,
        level: Id<LevelDef>,
        seed: u64,
        overlay_timing: OverlayTiming,
    ) -> Self {
        let mode = content.section::<ModeDef>().and_then(|modes| modes.find(content.games.name(game)));
        let play = mode.map(|mode| Play::new(&content, mode, level));
        let mut world = Self { engine: sim::World::new(content, level, seed, overlay_timing).playing(game), play };
        world.runner(&mut Vec::new(), |runner| {
            runner.set_up();
            runner.checkpoint();
        });
        world
    }

    /// Takes a sound play whose ids are all in the content.
    pub fn from_parts(engine: sim::World, play: Option<Play>) -> Self {
        Self { engine, play }
    }

    pub fn into_engine(self) -> sim::World {
        self.engine
    }

    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    pub fn mode(&self) -> Option<&ModeDef> {
        self.play().map(|play| play.mode(self.content()))
    }

    fn runner<T>(&mut self, events: &mut Vec<Event>, work: impl FnOnce(&mut ModeRunner) -> T) -> Option<T> {
        let (play, content) = (self.play.as_mut()?, &*Rc::clone(self.engine.content()));
        Some(work(&mut ModeRunner { content, mode: play.mode(content), world: &mut self.engine, play, events }))
    }

    /// Seats a player at once, unless the seat is taken, and gives the hero.
    pub fn join(&mut self, join: Join) -> Result<ActorId, Denial> {
        let hero = self.engine.join(join)?;
        self.runner(&mut Vec::new(), |runner| runner.welcome());
        Ok(hero)
    }

    /// Runs one tick, and adds its events.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        self.step_with(events, |_| ());
    }

    /// The same, with more commands after those that were sent. Each build has run by the time that `more` picks the
    /// next, so a server can stop when a player has had their share of the tick.
    pub fn step_with(&mut self, events: &mut Vec<Event>, more: impl FnOnce(&mut dyn FnMut(Command))) {
        let (first, tick) = (events.len(), self.state().tick);
        self.engine.take_queue().into_iter().for_each(|command| self.run(command, events));
        more(&mut |command| self.run(command, events));
        self.engine.finish_tick(events);
        let last = events.len();
        self.runner(events, |runner| {
            runner.loot_the_slain(first);
            runner.note_defences(first);
            runner.pass_time();
            runner.events[last..].iter_mut().for_each(|event| event.tick = tick);
            runner.note_gathering(first);
        });
    }

    fn run(&mut self, command: Command, events: &mut Vec<Event>) {
        if self.play.is_none() {
            return self.engine.run(command, events);
        }
        self.runner(events, |runner| runner.handle(command));
    }

    /// A digest of the whole state. Commands that wait for the next tick are not yet part of it.
    pub fn hash(&self) -> u64 {
        let with = |play| xxh64(&postcard::to_allocvec(play).expect("a play is plain data"), self.engine.hash());
        self.play.as_ref().map_or_else(|| self.engine.hash(), with)
    }

    /// Whether anyone has built or earned anything, here or on another level. Whatever rules keep may be earned.
    pub fn has_progress(&self) -> bool {
        let (content, state, play) = (&**self.content(), self.state(), self.play());
        let supplies = play.and_then(|play| play.supplies(content)).or_else(|| self.game()?.items.clone());
        let has_gained = |seat: &Seat| {
            let start = Inventory::starting(content, seat.kind, supplies.as_ref()).counts();
            state.anyone(seat.hero).is_some_and(|hero| !hero.inventory(content).counts().less(&start).is_empty())
                || seat.career.has_grown_past(play.map_or(0, |play| play.earned))
        };
        self.site().building().is_used()
            || self.forts().left().next().is_some()
            || state.goods.stacks().next().is_some()
            || !state.vars.is_empty()
            || state.seats.iter().any(has_gained)
            || play.is_some_and(|play| {
                play.night > 1 || !play.won.is_empty() || play.left.iter().any(|level| level.has_progress)
            })
            || (self.mode().is_some_and(|mode| mode.kind == ModeKind::Sandbox)
                && placed_monsters(self).next().is_some())
    }

    /// Fills in what a mode did not keep before version 2 of the save.
    pub fn infer_mode_records(&mut self) {
        self.runner(&mut Vec::new(), |runner| {
            let seats = &runner.world.state().seats;
            runner.play.supplied = seats.iter().map(|seat| seat.number).collect();
            runner.play.wave_players = seats.len().min(MAX_PRESENT) as u8;
            runner.checkpoint();
        });
    }
}
