//! The world: content, terrain, building and state, with the queue of commands for its next tick.

use std::rc::Rc;

use xxhash_rust::xxh64::xxh64;

use super::event::Events;
use super::actor_index::ActorIndex;
use super::ai::{Job, Navigation};
use super::build_commands::Site;
use super::limits::{MAX_ACTORS, MAX_QUEUED_COMMANDS};
use super::mode::Forts;
use super::step::Step;
use super::{Actor, ActorId, Command, Event, OverlayTiming, Reason, Space, Spawn, State, Terrain, action};
use crate::content::actor::ActorDef;
use crate::content::level::LevelDef;
use crate::content::skill::SkillDef;
use crate::content::{Content, Id};
use crate::math::{IVec3, Spot};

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
    queue: Vec<Command>,
    actor_index: ActorIndex,
    navigation: Navigation,
}

impl World {
    pub fn new(content: Rc<Content>, level: Id<LevelDef>, seed: u64, overlay_timing: OverlayTiming) -> Self {
        let terrain = Terrain::of(&content, level);
        let state = State::new(seed, overlay_timing);
        Self::from_parts(content, terrain, Site::default(), Forts::default(), state, Vec::new())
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
        Self { content, terrain: Rc::new(terrain), site, forts, state, queue, actor_index, navigation }
    }

    pub fn content(&self) -> &Rc<Content> {
        &self.content
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Swaps the terrain. The caller answers for the building and the actors, which are left as they were.
    pub fn change_level(&mut self, level: Id<LevelDef>) {
        self.change_terrain(Rc::new(Terrain::of(&self.content, level)));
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

    pub fn queue(&self) -> &[Command] {
        &self.queue
    }

    pub fn space(&self) -> Space<'_> {
        Space::new(&self.content, &self.terrain, self.site.building())
    }

    /// Makes an actor at once, at the nearest free spot.
    pub fn spawn(&mut self, spawn: &Spawn) -> Result<ActorId, LimitReached> {
        let space = Space::new(&self.content, &self.terrain, self.site.building());
        let at = space.locate(spawn.at.unwrap_or(Spot::on_ground(0, 0)));
        self.state.add_actor(space, spawn.actor, spawn.team, at).map(|actor| actor.id).ok_or(LimitReached::Actors)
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
        self.step_with(events, |_| ());
    }

    /// The same, with more commands after those that were sent. Each build has run by the time that `more` picks the
    /// next, so a server can stop when a player has had their share of the tick.
    pub fn step_with(&mut self, events: &mut Vec<Event>, more: impl FnOnce(&mut dyn FnMut(Command))) {
        let mut commands = std::mem::take(&mut self.queue);
        commands.iter().for_each(|command| self.run_early(command, events));
        more(&mut |command| {
            self.run_early(&command, events);
            commands.push(command);
        });
        self.finish_tick(&commands, events);
    }

    /// These come first, since the rest of the tick only reads the building and the terrain.
    fn run_early(&mut self, command: &Command, events: &mut Vec<Event>) {
        match command {
            Command::Build(command) => self.build(command, events),
            Command::Play(command) => self.run_mode_command(command, events),
            _ => {}
        }
    }

    fn finish_tick(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        let space = Space::new(&self.content, &self.terrain, self.site.building());
        let mut told = Events::new(self.state.tick, std::mem::take(events));
let results = Step::new(space, &mut self.state, &mut self.actor_index, &mut told).run(commands, &mut self.navigation);
*events = told.list;
        for blow in &results.piece_blows {
            self.strike_piece(blow, events);
            if let Some(attacker) = self.state.index_of(blow.attacker) {
                self.state.actors[attacker].note_piece_hit();
            }
        }
        self.finish_mode_tick(&results, events);
        self.state.tick = self.state.tick.saturating_add(1);
    }

    /// Why the actor could not start this skill on the next tick, leaving its aim aside.
    pub fn gate(&self, actor: &Actor, skill: Id<SkillDef>) -> Result<(), Reason> {
        action::gate(&self.content, &self.state, actor, skill, |reach| {
            let near = |other: &Actor| {
                let gap = crate::math::length((other.position - actor.position).truncate());
                gap - self.content.actors[other.kind].body.radius <= reach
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

impl State {
    pub(super) fn add_actor(&mut self, space: Space, kind: Id<ActorDef>, team: u16, at: IVec3) -> Option<&mut Actor> {
        if self.actors.len() >= MAX_ACTORS || self.last_actor == u32::MAX {
            return None;
        }
        let def = &space.content.actors[kind];
        self.last_actor += 1;
        let (id, at) = (ActorId(self.last_actor), space.free_spot(at, def.body));
        self.actors.push(Actor::new(id, kind, def, team, at, self.tick));
        self.actors.last_mut()
    }
}
