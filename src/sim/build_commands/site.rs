//! Everything in a world that building changes: the pieces, and each builder's materials and history.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::history::{History, StoredHistory, Way};
use crate::content::Content;
use crate::content::piece::Materials;
use crate::sim::building::{Building, MAX_PIECES, ReadError};
use crate::sim::{ActorId, Terrain};

/// What an actor has before it builds or is given anything: enough for a small house.
pub const STARTING_MATERIALS: Materials = Materials { wood: 500, stone: 150, iron: 40 };

/// An actor, or the host.
pub type Builder = Option<ActorId>;

#[derive(Clone, Debug)]
pub(super) struct Account {
    pub materials: Materials,
    pub history: History,
}

/// Copying and hashing it cost the same however much is built.
#[derive(Clone, Debug, Default)]
pub struct Site {
    pub(super) building: Building,
    /// Whether building costs and refunds nothing.
    pub(super) is_free: bool,
    /// Those who have built or been given materials, in order.
    accounts: Vec<(Builder, Rc<Account>)>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredSite {
    #[serde(with = "serde_bytes")]
    building: Vec<u8>,
    is_free: bool,
    accounts: Vec<(Builder, Materials, StoredHistory)>,
}

impl Site {
    pub fn building(&self) -> &Building {
        &self.building
    }

    /// A builder's materials, unless none are counted: for the host, or while building is free.
    pub fn counted_materials(&self, builder: Builder) -> Option<Materials> {
        builder.filter(|_| !self.is_free).map(|actor| self.materials(actor))
    }

    pub fn materials(&self, actor: ActorId) -> Materials {
        self.account(Some(actor)).map_or(STARTING_MATERIALS, |account| account.materials)
    }

    /// What each actor has who has built or been given any.
    pub fn balances(&self) -> Vec<(ActorId, Materials)> {
        self.accounts.iter().filter_map(|(builder, account)| Some(((*builder)?, account.materials))).collect()
    }

    /// How many steps a builder can undo, and how many redo.
    pub fn steps(&self, builder: Builder) -> [usize; 2] {
        [Way::Undo, Way::Redo].map(|way| self.account(builder).map_or(0, |account| account.history.depth(way)))
    }

    pub fn digest(&self) -> u64 {
        self.accounts.iter().fold(self.building.digest() ^ u64::from(self.is_free), |digest, (builder, account)| {
            let (summary, mut buffer) = ((builder, account.materials, account.history.digest()), [0; 40]);
            xxh64(postcard::to_slice(&summary, &mut buffer).expect("an account takes at most 31 bytes"), digest)
        })
    }

    pub fn stored(&self, content: &Content) -> StoredSite {
        let accounts = self
            .accounts
            .iter()
            .map(|(builder, account)| (*builder, account.materials, account.history.stored(content)));
        StoredSite { building: self.building.to_bytes(content), is_free: self.is_free, accounts: accounts.collect() }
    }

    pub fn from_stored(stored: StoredSite, content: &Content, terrain: &Terrain) -> Result<Self, ReadError> {
        if !stored.accounts.is_sorted_by(|a, b| a.0 < b.0) {
            return Err(ReadError::Altered);
        }
        let (mut accounts, mut room) = (Vec::new(), MAX_PIECES);
        for (builder, materials, history) in stored.accounts {
            let history = History::from_stored(&history, content, room)?;
            room -= history.size();
            accounts.push((builder, Rc::new(Account { materials, history })));
        }
        Ok(Self {
            building: Building::from_bytes(&stored.building, content, terrain)?,
            is_free: stored.is_free,
            accounts,
        })
    }

    pub(in crate::sim) fn set_free(&mut self, is_free: bool) {
        self.is_free = is_free;
    }

    pub(in crate::sim) fn set_materials(&mut self, actor: ActorId, materials: Materials) {
        self.account_mut(Some(actor)).materials = materials;
    }

    pub(in crate::sim) fn give(&mut self, actor: ActorId, materials: Materials) {
        self.set_materials(actor, self.materials(actor).plus(materials));
    }

    /// Puts other pieces in the place of all, with no cost, refund or way back.
    pub(in crate::sim) fn replace_building(&mut self, building: Building) {
        self.building.replace_with(building);
        self.forget_histories();
    }

    /// All the histories together hold no more pieces than a world does, so that a save can always be opened.
    /// Whoever holds the most gives way.
    pub(super) fn trim_histories(&mut self) {
        while self.accounts.iter().map(|(_, account)| account.history.size()).sum::<usize>() > MAX_PIECES {
            if let Some((_, fullest)) = self.accounts.iter_mut().max_by_key(|(_, account)| account.history.size()) {
                Rc::make_mut(fullest).history.forget_furthest();
            }
        }
    }

    fn forget_histories(&mut self) {
        for (_, account) in &mut self.accounts {
            Rc::make_mut(account).history = History::default();
        }
    }

    pub(super) fn account(&self, builder: Builder) -> Option<&Account> {
        self.accounts.binary_search_by_key(&builder, |entry| entry.0).ok().map(|index| &*self.accounts[index].1)
    }

    pub(super) fn account_mut(&mut self, builder: Builder) -> &mut Account {
        let index = self.accounts.binary_search_by_key(&builder, |entry| entry.0).unwrap_or_else(|index| {
            self.accounts.insert(
                index,
                (builder, Rc::new(Account { materials: STARTING_MATERIALS, history: History::default() })),
            );
            index
        });
        Rc::make_mut(&mut self.accounts[index].1)
    }

    pub(super) fn close_accounts(&mut self, is_gone: &dyn Fn(ActorId) -> bool) {
        self.accounts.retain(|(builder, _)| !builder.is_some_and(is_gone));
    }
}
