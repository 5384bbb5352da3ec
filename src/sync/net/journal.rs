//! A room as it is stored: a snapshot, and then entries of the commands since, each with the pieces that it changed.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::seating::Seating;
use super::wire::{self, Commands};
use crate::content::Content;
use crate::sim::World;
use crate::sim::building::{Building, Change};
use crate::sync::envelope::Format;
use crate::sync::{StoredError, save};

const SNAPSHOT: Format = Format { magic: *b"RMRS", version: 1 };
const ENTRY: Format = Format { magic: *b"RMRE", version: 1 };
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
    save: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// The rules and content that ran the ticks.
    greeting: String,
    newcomers: Vec<String>,
    /// As bytes, so that the rest can be read by a version whose commands differ.
    ticks: Vec<u8>,
    hash: [u8; 8],
    patch: Vec<u8>,
}

/// What has been stored, and the ticks since.
#[derive(Default)]
pub(super) struct Journal {
    /// Nothing until the first snapshot.
    terrain: Option<u64>,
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
        if self.terrain != Some(world.terrain().digest()) || self.ticks_since_snapshot >= SNAPSHOT_TICKS {
            return Some(self.snapshot(world, seating));
        }
        let (content, building) = (world.content(), world.site().building());
        let is_built_on = building.changes_since(&self.building).iter().any(|change| !is_only_a_blow(change));
        let players = &seating.players;
        if !(is_built_on || players.len() > self.players || self.ticks.len() >= ENTRY_TICKS) {
            return None;
        }
        let entry = Entry {
            greeting: wire::greeting(content),
            newcomers: players[self.players..].to_vec(),
            ticks: wire::encode(&std::mem::take(&mut self.ticks)),
            hash: world.hash().to_le_bytes(),
            patch: building.patch_since(&self.building, content),
        };
        (self.building, self.players) = (building.clone(), players.len());
        Some(Record { is_snapshot: false, bytes: ENTRY.seal(&entry) })
    }

    pub fn snapshot(&mut self, world: &World, seating: &Seating) -> Record {
        let (terrain, building) = (Some(world.terrain().digest()), world.site().building().clone());
        *self = Self { terrain, building, players: seating.players.len(), ..Self::default() };
        let (players, has_rivals) = (seating.players.clone(), seating.has_rivals);
        Record { is_snapshot: true, bytes: SNAPSHOT.seal(&Snapshot { players, has_rivals, save: save::save(world) }) }
    }
}

/// A siege deals these on most ticks, and nobody would miss one.
fn is_only_a_blow(change: &Change) -> bool {
    let (Some(before), Some(after)) = (change.before, change.after) else { return false };
    !change.alters_solids() && after.damage > before.damage
}

/// A stored room's world and players.
///
/// An entry that no longer gives its hash was made under other rules. From there on only the pieces are taken.
pub(super) fn open(
    snapshot: &[u8],
    entries: &[Vec<u8>],
    content: Rc<Content>,
) -> Result<(World, Seating), StoredError> {
    let Snapshot { mut players, has_rivals, save } = SNAPSHOT.open(snapshot)?;
    let (mut world, mut patches) = (save::load(&save, content)?, Vec::new());
    for bytes in entries {
        let mut entry: Entry = ENTRY.open(bytes)?;
        players.append(&mut entry.newcomers);
        match patches.is_empty().then(|| run_again(&world, &entry)).flatten() {
            Some(later) => world = later,
            None => patches.push(entry.patch),
        }
    }
    if !patches.is_empty() {
        world.patch_building(&patches).map_err(|error| StoredError::MissingContent(error.to_string()))?;
    }
    Ok((world, Seating::new(players, has_rivals)))
}

fn run_again(start: &World, entry: &Entry) -> Option<World> {
    wire::check_greeting(&entry.greeting, start.content()).ok()?;
    let mut world = start.clone();
    for commands in wire::decode::<Vec<Commands>>(&entry.ticks).ok()? {
        commands.check_form(world.content()).ok()?;
        commands.run(&mut world, &mut Vec::new());
    }
    (world.hash().to_le_bytes() == entry.hash).then_some(world)
}
