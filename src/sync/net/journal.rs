//! A room as it is stored: a snapshot, and then entries of the commands since, each with what they led to.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::seating::Seating;
use super::wire::{self, Commands};
use crate::content::Content;
use crate::games::{Play, World};
use crate::sim::building::{Building, Change, Patch};
use crate::sim::limits::at_most;
use crate::sim::{Command, State};
use crate::stored::{Format, StoredError};
use crate::sync::storage::names::Names;
use crate::sync::storage::save;

const SNAPSHOT: Format = Format { magic: *b"RMRS", version: 2 };
const ENTRY: Format = Format { magic: *b"RMRE", version: 2 };
/// The most play that a crash can lose. Builds are never lost.
const ENTRY_TICKS: usize = 125;
/// The most ticks that opening a room runs again.
const SNAPSHOT_TICKS: usize = 750;

/// Something to store. A snapshot replaces all that came before it.
#[derive(Clone, Debug)]
pub struct Record {
    pub is_snapshot: bool,
    pub bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    /// Who has each seat.
    players: Vec<String>,
    has_rivals: bool,
    save: ByteBuf,
}

#[derive(Serialize, Deserialize)]
struct Entry<'a> {
    /// The rules and content that ran the ticks.
    greeting: String,
    newcomers: Vec<String>,
    #[serde(deserialize_with = "at_most::<ENTRY_TICKS, _, _, _>")]
    ticks: Vec<Commands>,
    hash: [u8; 8],
    patch: Patch,
    #[serde(default)]
    outcome: Option<Outcome<'a>>,
}

/// The rest of the world after an entry's ticks, which keeps pieces and what paid for them in step.
#[derive(Serialize, Deserialize)]
struct Outcome<'a> {
    names: Names,
    state: Cow<'a, State>,
    play: Option<Cow<'a, Play>>,
    /// What rules have sent for the next tick.
    queue: Cow<'a, [Command]>,
}

/// What has been stored, and the ticks since.
#[derive(Default)]
pub(super) struct Journal {
    /// A digest of what only a snapshot holds. Nothing until the first.
    fixed: Option<[u64; 2]>,
    building: Building,
    players: usize,
    ticks: Vec<Commands>,
    ticks_since_snapshot: usize,
}

impl Journal {
    /// Notes a tick that has run, and gives what must be stored before anyone hears of it.
    pub fn note(&mut self, commands: &Commands, world: &World, seating: &Seating) -> Option<Record> {
        self.ticks.push(commands.clone());
        self.ticks_since_snapshot += 1;
        if self.fixed != Some(fixed_parts(world)) || self.ticks_since_snapshot >= SNAPSHOT_TICKS {
            return Some(self.snapshot(world, seating));
        }
        let (content, building) = (world.content(), world.site().building());
        let is_built_on = building.changes_since(&self.building).iter().any(|change| !is_only_a_blow(change));
        let is_lasting =
            commands.iter().any(|command| matches!(command, Command::Seat(command) if command.is_lasting()));
        let players = &seating.players;
        if !(is_built_on || is_lasting || players.len() > self.players || self.ticks.len() >= ENTRY_TICKS) {
            return None;
        }
        let entry = Entry {
            greeting: wire::greeting(content),
            newcomers: players[self.players..].to_vec(),
            ticks: std::mem::take(&mut self.ticks),
            hash: world.hash().to_le_bytes(),
            patch: building.patch_from(&self.building, content),
            outcome: Some(Outcome {
                names: Names::of(&(world.state(), world.play(), world.queue()), content),
                state: Cow::Borrowed(world.state()),
                play: world.play().map(Cow::Borrowed),
                queue: Cow::Borrowed(world.queue()),
            }),
        };
        (self.building, self.players) = (building.clone(), players.len());
        Some(Record { is_snapshot: false, bytes: ENTRY.seal(&entry) })
    }

    pub fn snapshot(&mut self, world: &World, seating: &Seating) -> Record {
        let (fixed, building) = (Some(fixed_parts(world)), world.site().building().clone());
        *self = Self { fixed, building, players: seating.players.len(), ..Self::default() };
        let (players, has_rivals, save) = (seating.players.clone(), seating.has_rivals, save::save(world).into());
        Record { is_snapshot: true, bytes: SNAPSHOT.seal(&Snapshot { players, has_rivals, save }) }
    }
}

fn fixed_parts(world: &World) -> [u64; 2] {
    [world.terrain().digest(), world.forts().digest()]
}

/// A siege deals these on most ticks, and nobody would miss one.
fn is_only_a_blow(change: &Change) -> bool {
    let (Some(before), Some(after)) = (change.before, change.after) else { return false };
    !change.alters_solids() && after.damage > before.damage
}

/// Who has each seat of a stored room. It needs no content.
pub fn players_of(snapshot: &[u8], entries: &[Vec<u8>]) -> Result<Vec<String>, StoredError> {
    let (Snapshot { mut players, .. }, _) = SNAPSHOT.open(snapshot)?;
    for bytes in entries {
        players.append(&mut ENTRY.open::<Entry>(bytes)?.0.newcomers);
    }
    Ok(players)
}

/// A stored room's world and players.
///
/// Running the commands again gives all of it back. Once an entry no longer gives its hash, it was made under other
/// rules or content, and the room is put together from what was stored beside the commands, less the steps to undo.
pub(super) fn open(
    snapshot: &[u8],
    entries: &[Vec<u8>],
    content: Rc<Content>,
) -> Result<(World, Seating), StoredError> {
    let (Snapshot { mut players, has_rivals, save }, _) = SNAPSHOT.open(snapshot)?;
    let mut world = save::load(&save, Rc::clone(&content))?;
    let (mut building, mut outcome, mut is_exact) = (world.site().building().clone(), None, true);
    for bytes in entries {
        let (mut entry, _): (Entry, _) = ENTRY.open(bytes)?;
        players.append(&mut entry.newcomers);
        building.apply(&entry.patch, &content, world.terrain())?;
        is_exact &= wire::check_greeting(&entry.greeting, &content).is_ok();
        // Version 1 stored no outcome, so today's rules are the best guess at it.
        if is_exact || entry.outcome.is_none() {
            for commands in &mut entry.ticks {
                commands.drop_malformed(&content);
                if entry.outcome.is_none() {
                    world.set_trust_among_all(true);
                }
                commands.run(&mut world, &mut Vec::new());
            }
        }
        is_exact &= world.hash().to_le_bytes() == entry.hash;
        outcome = entry.outcome;
    }
    match outcome {
        _ if is_exact => {}
        Some(Outcome { names, state, play, queue }) => {
            names.check(&(&state, &play, &queue), &content)?;
            if !(state.is_sound()
                && play.as_deref().is_none_or(Play::is_sound)
                && queue.iter().all(|it| it.malformation().is_none()))
            {
                return Err(StoredError::Altered);
            }
            world = World::from_parts(world.into_engine(), play.map(Cow::into_owned));
            world.skip_to(state.into_owned(), building, queue.into_owned());
        }
        None => {
            world.set_trust_among_all(false);
            world.reconcile(building);
        }
    }
    Ok((world, Seating::new(players, has_rivals)))
}
