//! All that a host can do to a world between ticks. Replays and rooms hold these, and so need no rules.

use serde::{Deserialize, Serialize};

use crate::games::World;
use crate::sim::seats::Join;
use crate::sim::{Command, Spawn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Spawn(Spawn),
    Send(Command),
    /// In a replay: a tick, and the hash after it.
    Step([u8; 8]),
    Join(Join),
    /// A patch.
    Vars(String),
    /// So many calls of `random`.
    Draws(u32),
    RulesVersion(u32),
}

impl Entry {
    pub fn is_well_formed(&self) -> bool {
        match self {
            Self::Spawn(spawn) => spawn.malformation().is_none(),
            Self::Send(command) => command.malformation().is_none(),
            _ => true,
        }
    }

    /// Does it again. Under other rules a limit may be met that was not met then, and the rest still plays.
    pub fn apply(&self, world: &mut World) {
        match self {
            Self::Spawn(spawn) => drop(world.spawn(spawn)),
            Self::Send(command) => drop(world.send(command.clone())),
            Self::Step(_) => {}
            Self::Join(join) => drop(world.join(*join)),
            Self::Vars(patch) => drop(world.patch_vars(patch)),
            Self::Draws(draws) => world.skip_random(*draws),
            Self::RulesVersion(version) => world.set_rules_version(*version),
        }
    }
}

/// Adds an entry to a list, in which draws that follow one another are one.
pub(super) fn push(entries: &mut Vec<Entry>, entry: Entry) {
    match (entries.last_mut(), entry) {
        (Some(Entry::Draws(sum)), Entry::Draws(more)) if sum.checked_add(more).is_some() => *sum += more,
        (_, entry) => entries.push(entry),
    }
}
