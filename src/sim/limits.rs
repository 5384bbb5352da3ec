//! How much a world holds, and how much one tick does. Together they bound a tick's time, whatever the content.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

pub const MAX_QUEUED_COMMANDS: usize = 1 << 18;
pub const MAX_ACTORS: usize = 16_384;
pub const MAX_OVERLAYS: usize = 1 << 17;
pub const MAX_MISSILES: usize = 8192;
pub const MAX_AREAS: usize = 4096;
/// Past this, drops merge. There is still room for one of each kind of item.
pub const MAX_DROPS: usize = 2048;
/// On one actor.
pub const MAX_STATUSES: usize = 32;
/// Presses waiting on one actor.
pub const MAX_PRESSES: usize = 8;
/// What a tick may spend on choosing actions, and again on carrying them out. One look at an actor costs 1.
pub const MAX_WORK: u32 = 1 << 22;
/// Passives answering passives, and skills casting skills.
pub const MAX_CHAIN_DEPTH: u8 = 8;
/// Passives that follow from one blow.
pub const MAX_CHAIN_SIZE: u16 = 256;

/// Reads a stored list of at most `MOST`. Entries are far larger in memory than in a file, so it stops early.
pub fn at_most<'de, const MOST: usize, D, T, List>(deserializer: D) -> Result<List, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
    List: From<Vec<T>> + Deref<Target = [T]>,
{
    deserializer.deserialize_seq(Bounded { most: MOST, entry: PhantomData }).map(List::from)
}

struct Bounded<T> {
    most: usize,
    entry: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Bounded<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a list of at most {}", self.most)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Vec<T>, A::Error> {
        let mut list = Vec::new();
        while let Some(entry) = entries.next_element()? {
            if list.len() == self.most {
                return Err(Error::invalid_length(list.len() + 1, &self));
            }
            list.push(entry);
        }
        Ok(list)
    }
}
