//! A world as its host has it, which notes what is done to it: for a replay, or for a room's clients.

use super::entry::{self, Entry};
use super::storage::replay::Recording;
use crate::games::World;
use crate::sim::seats::Join;
use crate::sim::vars::VarsError;
use crate::sim::{ActorId, Cap, Command, Denial, Event, EventKind, LimitReached, Spawn};

#[derive(Clone)]
pub struct Session {
    pub(super) world: World,
    recording: Option<Recording>,
    /// In a room, what its clients have yet to be sent.
    outbox: Option<Vec<Entry>>,
}

impl Session {
    pub fn new(world: World) -> Self {
        Self { world, recording: None, outbox: None }
    }

    pub(super) fn shared(world: World) -> Self {
        Self { outbox: Some(Vec::new()), ..Self::new(world) }
    }

    pub(super) fn take_outbox(&mut self) -> Vec<Entry> {
        self.outbox.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Records from now on, dropping any earlier recording.
    pub fn record(&mut self) {
        self.recording = Some(Recording::new(&self.world));
    }

    /// The recording so far, which goes on.
    pub fn replay(&self) -> Option<Vec<u8>> {
        self.recording.as_ref().map(|recording| recording.to_bytes(self.world.content()))
    }

    pub fn spawn(&mut self, spawn: &Spawn) -> Result<ActorId, LimitReached> {
        self.world.spawn(spawn).inspect(|_| self.note(|_| Entry::Spawn(spawn.clone())))
    }

    pub fn join(&mut self, join: Join) -> Result<ActorId, Denial> {
        self.world.join(join).inspect(|_| self.note(|_| Entry::Join(join)))
    }

    pub fn send(&mut self, command: Command) -> Result<(), LimitReached> {
        self.world.send(command)?;
        self.note(|world| Entry::Send(world.queue()[world.queue().len() - 1].clone()));
        Ok(())
    }

    pub fn random(&mut self, count: u32) -> u32 {
        self.note(|_| Entry::Draws(1));
        self.world.random(count)
    }

    pub fn patch_vars(&mut self, patch: &str) -> Result<(), VarsError> {
        self.world.patch_vars(patch).inspect(|()| self.note(|_| Entry::Vars(patch.into())))
    }

    pub fn set_rules_version(&mut self, version: u32) {
        self.apply(&Entry::RulesVersion(version));
    }

    pub(super) fn apply(&mut self, entry: &Entry) {
        entry.apply(&mut self.world);
        self.note(|_| entry.clone());
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        let tick = self.world.state().tick;
        self.world.step(events);
        self.note(|world| Entry::Step(world.hash().to_le_bytes()));
        if self.recording.as_mut().is_some_and(Recording::has_just_filled) {
            events.push(Event { tick, what: EventKind::CapReached { cap: Cap::Recording } });
        }
    }

    /// [`Session::step`], for a caller who wants only some types of event.
    pub fn step_for(&mut self, wanted: &[&str], events: &mut Vec<Event>) {
        self.world.omits_overlay_events = !wanted.iter().any(|name| name.starts_with("overlay"));
        self.step(events);
        self.world.omits_overlay_events = false;
        events.retain(|event| wanted.contains(&event.what.name()));
    }

    fn note(&mut self, entry: impl Fn(&World) -> Entry) {
        if let Some(recording) = self.recording.as_mut().filter(|recording| !recording.is_full) {
            recording.add(entry(&self.world));
        }
        if let Some(outbox) = &mut self.outbox {
            entry::push(outbox, entry(&self.world));
        }
    }
}
