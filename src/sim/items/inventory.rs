//! All that one actor carries.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::crafting::MAX_JOBS;
use super::{Bag, Stack};
use crate::content::actor::ActorDef;
use crate::content::item::{Counts, MAX_SLOTS, MAX_WORN, RecipeDef};
use crate::content::{Content, Id};
use crate::sim::Actor;
use crate::sim::limits::at_most;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory {
    pub bag: Bag,
    /// One item each.
    #[serde(deserialize_with = "at_most::<MAX_WORN, _, _, _>")]
    pub worn: Vec<Stack>,
    /// They are paid for. Only the first is being worked on.
    #[serde(deserialize_with = "at_most::<MAX_JOBS, _, _, _>")]
    pub jobs: Vec<Job>,
}

/// A recipe that takes time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub recipe: Id<RecipeDef>,
    pub ticks_left: u32,
}

impl Inventory {
    /// What an actor of a kind starts with. `supplies` stand in for the items' own `start`.
    pub fn starting(content: &Content, kind: Id<ActorDef>, supplies: Option<&Counts>) -> Self {
        let def = &content.actors[kind];
        let supplies = supplies.or(def.bag.is_none().then_some(&content.supplies.start));
        let mut bag = Bag::default();
        for (item, count) in content.in_order(&supplies.cloned().unwrap_or_default().plus(&def.items)) {
            bag.add(content, MAX_SLOTS, Stack::plain(item, count));
        }
        Self { bag, worn: def.equipped.iter().map(|&item| Stack::plain(item, 1)).collect(), jobs: Vec::new() }
    }

    /// With what is worn.
    pub fn counts(&self) -> Counts {
        self.bag.stacks().chain(&self.worn).map(|stack| (stack.item, stack.count)).collect()
    }

    /// With what its unfinished jobs took.
    pub(super) fn into_stacks(self, content: &Content) -> Vec<Stack> {
        let paid = self.jobs.iter().flat_map(|job| content.recipes[job.recipe].takes.iter());
        self.bag.stacks().cloned().chain(self.worn).chain(paid.map(|(item, count)| Stack::plain(item, count))).collect()
    }
}

impl Actor {
    pub fn inventory(&self, content: &Content) -> Cow<'_, Inventory> {
        self.inventory
            .as_deref()
            .map_or_else(|| Cow::Owned(Inventory::starting(content, self.kind, None)), Cow::Borrowed)
    }

    pub(in crate::sim) fn inventory_mut(&mut self, content: &Content) -> &mut Inventory {
        Rc::make_mut(self.inventory.get_or_insert_with(|| Inventory::starting(content, self.kind, None).into()))
    }

    pub fn worn(&self) -> &[Stack] {
        self.inventory.as_ref().map_or(&[], |inventory| &inventory.worn)
    }

    /// Whether its bag holds all of these.
    pub fn can_spend(&self, content: &Content, counts: &Counts) -> bool {
        counts.is_empty() || self.inventory(content).bag.has(counts)
    }

    pub(in crate::sim) fn spend(&mut self, content: &Content, counts: &Counts) {
        if !counts.is_empty() {
            self.inventory_mut(content).bag.spend(counts);
        }
    }
}
