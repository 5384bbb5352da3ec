//! Everything in a world that building changes: the pieces, and each builder's history.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::history::{History, StoredHistory, Way};
use crate::content::Content;

use crate::sim::building::{Building, MAX_PIECES, ReadError};
use crate::sim::{ActorId, Terrain};

/// An actor, or the host.
pub type Builder = Option<ActorId>;

/// Copying and hashing it cost the same however much is built.
#[derive(Clone, Debug, Default)]
pub struct Site {
    pub(super) building: Building,
    /// Whether building costs and refunds nothing.
    pub(super) is_free: bool,
    /// Of those who have built, in order.
    histories: Vec<(Builder, Rc<History>)>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredSite {
    #[serde(with = "serde_bytes")]
    building: Vec<u8>,
    is_free: bool,
    accounts: Vec<Account>,
}

#[derive(Serialize, Deserialize)]
struct Account {
    builder: Builder,
    history: StoredHistory,
}

impl Site {
    pub fn building(&self) -> &Building {
        &self.building
    }

    pub fn is_free(&self) -> bool {
        self.is_free
    }

    /// How many steps a builder can undo, and how many redo.
    pub fn steps(&self, builder: Builder) -> [usize; 2] {
        [Way::Undo, Way::Redo].map(|way| self.history(builder).map_or(0, |history| history.depth(way)))
    }

    pub fn digest(&self) -> u64 {
        self.histories.iter().fold(self.building.digest() ^ u64::from(self.is_free), |digest, (builder, history)| {
            xxh64(
                postcard::to_slice(&(builder, history.digest()), &mut [0; 16]).expect("it takes at most 16 bytes"),
                digest,
            )
        })
    }

    pub fn stored(&self, content: &Content) -> StoredSite {
        let accounts = self.histories().map(|(builder, history)| Account { builder, history: history.stored(content) });
        StoredSite { building: self.building.to_bytes(content), is_free: self.is_free, accounts: accounts.collect() }
    }

    pub fn from_stored(stored: StoredSite, content: &Content, terrain: &Terrain) -> Result<Self, ReadError> {
        if !stored.accounts.is_sorted_by(|a, b| a.builder < b.builder) {
            return Err(ReadError::Altered);
        }
        let (mut histories, mut room) = (Vec::new(), MAX_PIECES);
        for Account { builder, history } in stored.accounts {
            let history = History::from_stored(&history, content, room)?;
            room -= history.size();
            histories.push((builder, Rc::new(history)));
        }
        Ok(Self {
            building: Building::from_bytes(&stored.building, content, terrain)?,
            is_free: stored.is_free,
            histories,
        })
    }

    pub(in crate::sim) fn set_free(&mut self, is_free: bool) {
        self.is_free = is_free;
    }

    /// Puts other pieces in the place of all, with no cost, refund or way back.
    pub(in crate::sim) fn replace_building(&mut self, building: Building) {
        self.building.replace_with(building);
        self.histories.clear();
    }

    /// All the histories together hold no more pieces than a world does, so that a save can always be opened.
    /// Whoever holds the most gives way.
    pub(super) fn trim_histories(&mut self) {
        while self.histories().map(|(_, history)| history.size()).sum::<usize>() > MAX_PIECES {
            if let Some((_, fullest)) = self.histories.iter_mut().max_by_key(|(_, history)| history.size()) {
                Rc::make_mut(fullest).forget_furthest();
            }
        }
    }

    pub(super) fn histories(&self) -> impl Iterator<Item = (Builder, &History)> {
        self.histories.iter().map(|(builder, history)| (*builder, &**history))
    }

    pub(super) fn history(&self, builder: Builder) -> Option<&History> {
        self.histories.binary_search_by_key(&builder, |entry| entry.0).ok().map(|index| &*self.histories[index].1)
    }

    pub(super) fn history_mut(&mut self, builder: Builder) -> &mut History {
        let index = self.histories.binary_search_by_key(&builder, |entry| entry.0).unwrap_or_else(|index| {
            self.histories.insert(index, (builder, Rc::default()));
            index
        });
        Rc::make_mut(&mut self.histories[index].1)
    }

    pub(super) fn forget_builders(&mut self, is_gone: &dyn Fn(ActorId) -> bool) {
        self.histories.retain(|(builder, _)| !builder.is_some_and(is_gone));
    }
}
