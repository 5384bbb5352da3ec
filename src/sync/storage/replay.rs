//! Replays: a save, then everything that was done to the world and the hash after each tick.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::names::Names;
use super::save;
use crate::content::Content;
use crate::games::World;
use crate::math::Tick;
use crate::sim::limits::at_most;
use crate::stored::StoredError;
use crate::stored::{Format, MAX_BODY_BYTES};
use crate::sync::entry::{self, Entry};

const FORMAT: Format = Format { magic: *b"RMRP", version: 2 };
/// Goes up whenever the same commands could give another state.
pub(in crate::sync) const RULES: u32 = 4;
/// Ticks, spawns and commands: over five hours with a command on every tick.
const MAX_ENTRIES: usize = 1 << 20;
/// Of its first save and its entries. The rest of what can be opened is for its names and its schema.
const MAX_BYTES: usize = MAX_BODY_BYTES - (4 << 20);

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
pub(in crate::sync) struct Recording {
    /// The save that it began from.
    start: Vec<u8>,
    entries: Vec<Entry>,
    bytes: usize,
    /// Set at the first entry that does not fit. Later ones are left out too, however small.
    pub is_full: bool,
    is_reported: bool,
}

impl Recording {
    pub fn new(world: &World) -> Self {
        let start = save::save(world);
        Self { bytes: start.len(), start, entries: Vec::new(), is_full: false, is_reported: false }
    }

    pub fn to_bytes(&self, content: &Content) -> Vec<u8> {
        let (names, start, entries) =
            (Names::of(&self.entries, content), self.start.clone().into(), Cow::from(&self.entries));
        FORMAT.seal(&Replay { rules: RULES, content: content.fingerprint(), names, start, entries })
    }

    /// It says so once.
    pub fn has_just_filled(&mut self) -> bool {
        self.is_full && !std::mem::replace(&mut self.is_reported, true)
    }

    pub fn add(&mut self, entry: Entry) {
        self.bytes += postcard::to_allocvec(&entry).expect("an entry is plain data").len();
        self.is_full = self.entries.len() >= MAX_ENTRIES || self.bytes > MAX_BYTES;
        if !self.is_full {
            entry::push(&mut self.entries, entry);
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
        match entry {
            _ if !entry.is_well_formed() => return Err(StoredError::Altered),
            Entry::Step(hash) => {
                let (tick, recorded) = (world.state().tick, u64::from_le_bytes(hash));
                world.step(&mut Vec::new());
                ticks += 1;
                if verdict == Verdict::Matches && world.hash() != recorded {
                    verdict = Verdict::Differs { tick, recorded, found: world.hash() };
                    break;
                }
            }
            _ => entry.apply(&mut world),
        }
    }
    Ok(Playback { verdict, ticks, world })
}
