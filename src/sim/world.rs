//! The world: content, terrain, building and state, with the queue of commands for its next tick.

use std::rc::Rc;

use xxhash_rust::xxh64::xxh64;

use super::actor_index::ActorIndex;
use super::ai::{Job, Navigation};
use super::budget::Budget;
use super::build_commands::Site;
use super::combat::{Combat, Pending};
use super::event::Events;
use super::items::Items;
use super::limits::{MAX_ACTORS, MAX_QUEUED_COMMANDS};
use super::seats::Seats;
use super::step::Step;
use super::travel::Forts;
use super::vars::VarsError;
use super::{
    Actor, Command, Denial, Event, EventKind, OverlayTiming, Reason, Rejection, Sky, Space, State, Terrain, action,
};
use crate::content::game::GameDef;
use crate::content::level::LevelDef;
use crate::content::skill::SkillDef;
use crate::content::{Content, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LimitReached {
    #[error("a tick takes at most {MAX_QUEUED_COMMANDS} commands")]
    Commands,
    #[error("a world holds at most {MAX_ACTORS} actors")]
    Actors,
}

/// Cloning shares the content, the terrain and the building's chunks.
#[derive(Clone)]
pub struct World {
    pub(super) content: Rc<Content>,
    pub(super) terrain: Rc<Terrain>,
    pub(super) site: Site,
    pub(super) forts: Forts,
    pub(super) state: State,
    pub(super) queue: Vec<Command>,
    actor_index: ActorIndex,
    pub(super) navigation: Navigation,
    /// Leaves out the events of overlays that start and end. It changes no state.
    pub omits_overlay_events: bool,
}

impl World {
    pub fn new(content: Rc<Content>, level: Id<LevelDef>, seed: u64, overlay_timing: OverlayTiming) -> Self {
        let (terrain, state) = (Terrain::of(&content, level), State::new(seed, overlay_timing));
        let mut world = Self::from_parts(content, terrain, Site::default(), Forts::default(), state, Vec::new());
        world.spawn_marked(level);
        world
    }

    /// Has a new world play a game.
    #[must_use]
    pub fn playing(mut self, game: Id<GameDef>) -> Self {
        let def = &self.content.games[game];
        (self.state.game, self.state.sky) = (Some(game), Sky::at_start(def));
        self.site.set_free(def.free_building);
        self
    }

    /// Takes a sound state whose ids are all in the content.
    pub fn from_parts(
        content: Rc<Content>,
        terrain: Terrain,
        site: Site,
        forts: Forts,
        state: State,
        queue: Vec<Command>,
    ) -> Self {
        let (actor_index, navigation) = (ActorIndex::default(), Navigation::default());
        Self {
            content,
            terrain: Rc::new(terrain),
            site,
            forts,
            state,
            queue,
            actor_index,
            navigation,
            omits_overlay_events: false,
        }
    }

    pub fn content(&self) -> &Rc<Content> {
        &self.content
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub(super) fn change_terrain(&mut self, terrain: Rc<Terrain>) {
        (self.terrain, self.navigation) = (terrain, Navigation::default());
    }

    /// The search for monsters' routes that the next tick goes on with.
    pub fn route_search(&self) -> Option<&Job> {
        self.navigation.job.as_deref()
    }

    pub fn resume_route_search(&mut self, job: Option<Job>) {
        self.navigation.job = job.map(Rc::new);
    }

    pub fn forts(&self) -> &Forts {
        &self.forts
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn game(&self) -> Option<&GameDef> {
        self.state.game(&self.content)
    }

    /// How much of the level's light there is, from 0 at night to 1,000 by day.
    pub fn daylight(&self) -> u16 {
        self.state.daylight(&self.content)
    }

    pub fn queue(&self) -> &[Command] {
        &self.queue
    }

    pub fn space(&self) -> Space<'_> {
        Space::new(&self.content, &self.terrain, self.site.building())
    }

    /// A whole number from 0 to `count - 1`.
    pub fn random(&mut self, count: u32) -> u32 {
        self.state.dice.below(count)
    }

    /// As if `random` had been called so many times.
    pub fn skip_random(&mut self, draws: u32) {
        self.state.dice.skip(draws);
    }

    pub fn patch_vars(&mut self, patch: &str) -> Result<(), VarsError> {
        self.state.vars.patch(patch)
    }

    pub fn set_rules_version(&mut self, version: u32) {
        self.state.rules_version = version;
    }

    pub fn send(&mut self, command: Command) -> Result<(), LimitReached> {
        if self.queue.len() >= MAX_QUEUED_COMMANDS {
            return Err(LimitReached::Commands);
        }
        self.queue.push(command);
        Ok(())
    }

    /// Runs one tick, and adds its events.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        self.take_queue().into_iter().for_each(|command| self.run(command, events));
        self.finish_tick(events);
    }

    /// Begins a tick. The caller runs these and any more commands, and then calls [`World::finish_tick`].
    pub fn take_queue(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.queue)
    }

    /// [`World::try_run`], with a refusal as an event.
    pub fn run(&mut self, command: Command, events: &mut Vec<Event>) {
        let subject = command.subject();
        if let Err(rejection) = self.try_run(command, events) {
            events.push(Event { tick: self.state.tick, what: rejection.event(subject) });
        }
    }

    /// Carries a well-formed command out now, unless it belongs among a tick's actions or blows. Then it waits for those.
    pub fn try_run(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Rejection> {
        let mut emitted = Events::new(self.state.tick, std::mem::take(events));
        let outcome = self.dispatch(command, &mut emitted);
        *events = emitted.list;
        outcome
    }

    fn dispatch(&mut self, command: Command, events: &mut Events) -> Result<(), Rejection> {
        if command.is_deferred() {
            if command.subject().is_some_and(|actor| self.state.actor(actor).is_none()) {
                return Err(Denial::NoActor.into());
            }
            self.queue.push(command);
            return Ok(());
        }
        match command {
            Command::Build(command) => self.build(&command, events)?,
            Command::Seat(command) => self.run_seat_command(command, events)?,
            Command::Item(command) => self.items(events).run(&command)?,
            Command::Host(command) => self.run_host_command(command, events)?,
            Command::Signal(signal) => events.emit(EventKind::Signal(signal)),
            Command::Batch { commands } => self.run_batch(commands, events)?,
            _ => unreachable!("the rest are deferred"),
        }
        Ok(())
    }

    fn run_batch(&mut self, commands: Vec<Command>, events: &mut Events) -> Result<(), Rejection> {
        let (before, count) = (self.clone(), events.list.len());
        for command in commands {
            let subject = command.subject();
            if let Err(rejection) = self.dispatch(command, events) {
                *self = before;
                events.list.truncate(count);
                return Err(Rejection { actor: subject, ..rejection });
            }
        }
        Ok(())
    }

    /// Runs the rest of a tick, which only reads the building and the terrain until its end.
    pub fn finish_tick(&mut self, events: &mut Vec<Event>) {
        let (commands, mut emitted) = (self.take_queue(), Events::new(self.state.tick, std::mem::take(events)));
        emitted.has_overlays = !self.omits_overlay_events;
        let space = Space::new(&self.content, &self.terrain, self.site.building());
        let results =
            Step::new(space, &mut self.state, &mut self.actor_index, &mut emitted).run(&commands, &mut self.navigation);
        self.settle_pieces(&results, &mut emitted);
        self.work_on_plans(&mut emitted);
        let mut seats = self.seats(&mut emitted);
        results.experience.iter().for_each(|&(earner, amount)| seats.award(earner, amount));
        seats.respawn_heroes();
        if !self.state.is_deserted(&self.content) {
            self.state.pass_time(&self.content, &mut emitted);
        }
        *events = emitted.list;
        self.state.tick = self.state.tick.saturating_add(1);
    }

    pub(super) fn seats<'a>(&'a mut self, events: &'a mut Events) -> Seats<'a> {
        let space = Space::new(&self.content, &self.terrain, self.site.building());
        Seats { content: &self.content, space, state: &mut self.state, events }
    }

    pub(super) fn items<'a>(&'a mut self, events: &'a mut Events) -> Items<'a> {
        let space = Space::new(&self.content, &self.terrain, self.site.building());
        Items { content: &self.content, space, state: &mut self.state, events }
    }

    /// For what combat does outside a tick's blows. Nothing that it leaves pending is settled.
    pub(super) fn with_combat(&mut self, events: &mut Events, work: impl FnOnce(&mut Combat)) {
        let (content, space) = (&*self.content, Space::new(&self.content, &self.terrain, self.site.building()));
        let (state, actor_index, pending) = (&mut self.state, &self.actor_index, &mut Pending::default());
        work(&mut Combat { content, space, state, actor_index, budget: &Budget::new(), events, pending });
    }

    /// Why the actor could not start this skill on the next tick, leaving its aim aside.
    pub fn gate(&self, actor: &Actor, skill: Id<SkillDef>) -> Result<(), Reason> {
        action::gate(&self.content, &self.state, actor, skill, |reach| {
            let near = |other: &Actor| {
                let gap = crate::math::length((other.position - actor.position).truncate());
                gap - self.content.actors[other.kind].body.radius <= reach && !other.is_neutral(&self.content)
            };
            self.state.actors.iter().any(|other| other.team != actor.team && !other.is_dead() && near(other))
        })
    }

    /// A digest of the whole state. Commands that wait for the next tick are not yet part of it.
    pub fn hash(&self) -> u64 {
        let whole = (
            &self.state,
            self.terrain.digest(),
            self.site.digest(),
            self.forts.digest(),
            self.route_search().map(Job::digest),
        );
        xxh64(&postcard::to_allocvec(&whole).expect("state is plain data"), 0)
    }
}
