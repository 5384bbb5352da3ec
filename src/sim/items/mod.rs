//! Items in a world: in bags, in chests and on the ground.
//!
//! They are made only by loot, harvests, recipes and the host, and spent only by recipes, use, building, time on the ground and
//! the host. Everything else moves whole stacks, and what fits nowhere falls to the ground.

mod bag;
mod chests;
mod command;
mod crafting;
mod drops;
mod event;
mod inventory;
mod loot;
mod stations;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use bag::{Affix, Bag, Stack};
pub use chests::Chest;
pub use command::ItemCommand;
pub use drops::Drop;
pub use event::ItemEvent;
pub use inventory::{Inventory, Job};

use super::build_commands::BuildPlan;
use super::building::{MAX_PIECES, PieceId};
use super::event::Events;
use super::limits::{MAX_DROPS, at_most};
use super::seats::MAX_SEATS;
use super::state::in_world;
use super::{Actor, ActorId, Denial, EventKind, Space, State};
use crate::content::Content;
use crate::content::item::{Counts, Item, MAX_SLOTS};

/// A level's items that no actor carries, and the plans that wait for some.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Goods {
    /// Oldest first.
    #[serde(deserialize_with = "at_most::<{ 16 * MAX_DROPS }, _, _, _>")]
    pub drops: Vec<Drop>,
    /// Those that hold something, in order of id.
    #[serde(deserialize_with = "at_most::<MAX_PIECES, _, _, _>")]
    chests: Vec<Rc<Chest>>,
    /// One for each builder at most.
    #[serde(default, deserialize_with = "at_most::<MAX_SEATS, _, _, _>")]
    pub plans: Vec<Rc<BuildPlan>>,
}

impl Goods {
    pub fn chest(&self, piece: PieceId) -> Option<&Chest> {
        self.chests.binary_search_by_key(&piece, |chest| chest.piece).ok().map(|index| &*self.chests[index])
    }

    pub fn stacks(&self) -> impl Iterator<Item = &Stack> {
        self.drops.iter().map(|drop| &drop.stack).chain(self.chests.iter().flat_map(|chest| chest.bag.stacks()))
    }

    pub(super) fn is_sound(&self) -> bool {
        self.drops.iter().all(|drop| in_world(drop.position))
            && self.chests.iter().all(|chest| in_world(chest.position))
            && self.plans.iter().all(|plan| plan.is_sound())
            && self.chests.is_sorted_by(|a, b| a.piece < b.piece)
    }
}

/// Moves, makes and spends items.
pub(super) struct Items<'a> {
    pub content: &'a Content,
    pub space: Space<'a>,
    pub state: &'a mut State,
    pub events: &'a mut Events,
}

impl Items<'_> {
    pub fn emit(&mut self, event: ItemEvent) {
        self.events.emit(EventKind::Item(event));
    }

    pub fn name(&self, item: Item) -> String {
        self.content.items.name(item).into()
    }

    /// Puts a stack in the bag of an actor, or of a hero who is away. What does not fit falls at its feet.
    pub fn give(&mut self, to: ActorId, stack: Stack) {
        let Some(actor) = self.state.anyone_mut(to) else { return };
        let (slots, at) = (self.content.actors[actor.kind].slots(), actor.position);
        if let Some(rest) = actor.inventory_mut(self.content).bag.add(self.content, slots, stack) {
            self.lay(rest, at, None);
        }
    }

    /// They roll no affixes, or building and dismantling would be a way to roll again.
    pub fn refund(&mut self, to: ActorId, counts: &Counts) {
        self.content.in_order(counts).into_iter().for_each(|(item, count)| self.give(to, Stack::plain(item, count)));
    }

    /// Takes from the bag, and then from what is worn.
    pub fn take(&mut self, from: ActorId, item: Item, count: u32) -> Result<(), Denial> {
        let actor = self.state.anyone_mut(from).ok_or(Denial::NoActor)?;
        let carried = actor.inventory(self.content);
        let in_bag = carried.bag.count(item).min(count);
        if carried.counts().get(item) < count {
            return Err(Denial::NoItem);
        }
        let inventory = actor.inventory_mut(self.content);
        inventory.bag.remove(item, in_bag);
        inventory.worn.extract_if(.., |stack| stack.item == item).take((count - in_bag) as usize).for_each(drop);
        Ok(())
    }

    /// The end of a tick.
    pub fn age(&mut self) {
        let now = self.state.tick;
        self.spill_bags(&|actor| actor.is_dead() || actor.leaves_at.is_some_and(|tick| tick <= now));
        self.advance_jobs();
        self.age_drops();
    }

    /// Those who have no seat leave behind whatever they have gained. What they started with goes with them.
    pub fn spill_bags(&mut self, is_going: &dyn Fn(&Actor) -> bool) {
        for index in 0..self.state.actors.len() {
            let actor = &self.state.actors[index];
            if actor.inventory.is_none() || !is_going(actor) || self.state.seat_of(actor.id).is_some() {
                continue;
            }
            let (mut own, at) = (Inventory::starting(self.content, actor.kind, None).counts(), actor.position);
            let inventory = self.state.actors[index].inventory.take().map(Rc::unwrap_or_clone).unwrap_or_default();
            // Without a bag of its own it would have all that its kind starts with again.
            let mut bag = Bag::default();
            for mut stack in inventory.into_stacks(self.content) {
                let kept = stack.split(if stack.affixes.is_empty() { own.get(stack.item) } else { 0 });
                own = own.less(&Counts::from_iter([(kept.item, kept.count)]));
                bag.add(self.content, MAX_SLOTS, kept);
                self.lay(stack, at, None);
            }
            self.state.actors[index].inventory = Some(Inventory { bag, ..Inventory::default() }.into());
        }
    }
}
