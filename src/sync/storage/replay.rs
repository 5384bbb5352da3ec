//! Replays: a save, then everything that was done to the world and the hash after each tick.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::names::Names;
use super::save;
use crate::content::Content;
use crate::math::Tick;
use crate::sim::limits::at_most;
use crate::sim::mode::{Denial, Join};
use crate::sim::{ActorId, Cap, Command, Event, EventKind, LimitReached, Spawn, World};
use crate::stored::StoredError;
use crate::stored::{Format, MAX_BODY_BYTES};

const FORMAT: Format = Format { magic: *b"RMRP", version: 2 };
/// Goes up whenever the same commands could give another state.
pub(in crate::sync) const RULES: u32 = 2;
/// Ticks, spawns and commands: over five hours with a command on every tick.
const MAX_ENTRIES: usize = 1 << 20;
/// Of its first save and its entries. The rest of what can be opened is for its names and its schema.
const MAX_BYTES: usize = MAX_BODY_BYTES - (4 << 20);

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Entry {
    Spawn(Spawn),
    Send(Command),
    /// A tick, and the hash after it.
    Step([u8; 8]),
    Join(Join),
}

#[derive(Serialize, Deserialize)]
struct Replay<'a> {
    rules: u32,
    content: u64,
    names: Names,
    start: ByteBuf,
    #[serde(deserialize_with = "at_most::<MAX_ENTRIES, _, _, _>")]
    entries: Cow<'a, [Entry]>,
}

#[derive(Clone)]
struct Recording {
    /// The save that it began from.
    start: Vec<u8>,
    entries: Vec<Entry>,
    bytes: usize,
    /// Set at the first entry that does not fit. Later ones are left out too, however small.
    is_full: bool,
    is_reported: bool,
}

impl Recording {
    fn add(&mut self, entry: Entry) {
        self.bytes += postcard::to_allocvec(&entry).expect("an entry is plain data").len();
        self.is_full = self.entries.len() >= MAX_ENTRIES || self.bytes > MAX_BYTES;
        if !self.is_full {
            self.entries.push(entry);
        }
    }
}

/// A world that can record what is done to it.
#[derive(Clone)]
pub struct Session {
    world: World,
    recording: Option<Recording>,
}

impl Session {
    pub fn new(world: World) -> Self {
        Self { world, recording: None }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Records from now on, dropping any earlier recording.
    pub fn record(&mut self) {
        let start = save::save(&self.world);
        let (entries, is_full, is_reported) = Default::default();
        self.recording = Some(Recording { bytes: start.len(), start, entries, is_full, is_reported });
    }

    /// The recording so far, which goes on.
    pub fn replay(&self) -> Option<Vec<u8>> {
        let (Recording { start, entries, .. }, content) = (self.recording.as_ref()?, self.world.content());
        let (names, start, entries) = (Names::of(entries, content), start.clone().into(), entries.into());
        Some(FORMAT.seal(&Replay { rules: RULES, content: content.fingerprint(), names, start, entries }))
    }

    pub fn spawn(&mut self, spawn: &Spawn) -> Result<ActorId, LimitReached> {
        let id = self.world.spawn(spawn)?;
        self.note(|_| Entry::Spawn(spawn.clone()));
        Ok(id)
    }

    pub fn join(&mut self, join: Join) -> Result<ActorId, Denial> {
        let hero = self.world.join(join)?;
        self.note(|_| Entry::Join(join));
        Ok(hero)
    }

    pub fn send(&mut self, command: Command) -> Result<(), LimitReached> {
        let copy = self.recording.is_some().then(|| command.clone());
        self.world.send(command)?;
        if let Some(command) = copy {
            self.note(|_| Entry::Send(command));
        }
        Ok(())
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        let tick = self.world.state().tick;
        self.world.step(events);
        self.note(|world| Entry::Step(world.hash().to_le_bytes()));
        if let Some(recording) = self.recording.as_mut().filter(|it| it.is_full && !it.is_reported) {
            recording.is_reported = true;
            events.push(Event { tick, what: EventKind::CapReached { cap: Cap::Recording } });
        }
    }

    fn note(&mut self, entry: impl FnOnce(&World) -> Entry) {
        if let Some(recording) = self.recording.as_mut().filter(|recording| !recording.is_full) {
            recording.add(entry(&self.world));
        }
    }
}

/// How a replay went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Matches,
    /// The first tick after which the hash was not the recorded one.
    Differs {
        tick: Tick,
        recorded: u64,
        found: u64,
    },
    /// It was made under other rules, so its hashes say nothing.
    OtherRules,
    OtherContent,
}

pub struct Playback {
    pub verdict: Verdict,
    pub ticks: u32,
    pub world: World,
}

pub fn is_replay(bytes: &[u8]) -> bool {
    bytes.starts_with(&FORMAT.magic)
}

/// Plays a replay to its end, or to the first tick that differs.
pub fn play(bytes: &[u8], content: Rc<Content>) -> Result<Playback, StoredError> {
    let (replay, _): (Replay, _) = FORMAT.open(bytes)?;
    replay.names.check(&replay.entries, &content)?;
    let mut verdict = if replay.rules != RULES {
        Verdict::OtherRules
    } else if replay.content != content.fingerprint() {
        Verdict::OtherContent
    } else {
        Verdict::Matches
    };
    let (mut world, mut ticks) = (save::load(&replay.start, content)?, 0);

    for entry in replay.entries.into_owned() {
        // Under other rules a limit may be met that was not met then, and the replay still plays.
        match entry {
            Entry::Spawn(spawn) => drop(world.spawn(&spawn)),
            Entry::Join(join) => drop(world.join(join)),
            Entry::Send(command) if command.malformation().is_some() => return Err(StoredError::Altered),
            Entry::Send(command) => drop(world.send(command)),
            Entry::Step(hash) => {
                let (tick, recorded) = (world.state().tick, u64::from_le_bytes(hash));
                world.step(&mut Vec::new());
                ticks += 1;
                if verdict == Verdict::Matches && world.hash() != recorded {
                    verdict = Verdict::Differs { tick, recorded, found: world.hash() };
                    break;
                }
            }
        }
    }
    Ok(Playback { verdict, ticks, world })
}
