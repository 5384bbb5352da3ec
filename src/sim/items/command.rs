//! What an actor does with its items. Each command checks all that it must before it changes anything.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Inventory, ItemEvent, Items};
use crate::content::item::{Item, MAX_WORN, RecipeDef};
use crate::content::{Id, MAX_NAME};
use crate::math::Spot;
use crate::sim::building::PieceId;
use crate::sim::{Actor, ActorId, Denial, Rejection};

/// An item command's fields, by its type. `item` is a name, or a place in the bag or the chest, from 0. With `place` beside a
/// name, the item must be there. Without `count`, it is all that there is of the name or in the place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ItemCommand {
    Use {
        actor: ActorId,
        #[tsify(type = "string | number")]
        item: Option<Item>,
        #[tsify(optional)]
        place: Option<u16>,
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
        #[tsify(optional)]
        target: Option<ActorId>,
    },
    /// What was worn in that slot goes to the bag.
    Equip {
        actor: ActorId,
        #[tsify(type = "string | number")]
        item: Option<Item>,
        #[tsify(optional)]
        place: Option<u16>,
    },
    Unequip {
        actor: ActorId,
        slot: String,
    },
    Craft {
        actor: ActorId,
        #[tsify(type = "string")]
        recipe: Id<RecipeDef>,
    },
    Drop {
        actor: ActorId,
        #[tsify(type = "string | number")]
        item: Option<Item>,
        #[tsify(optional)]
        place: Option<u16>,
        #[tsify(optional)]
        count: Option<u32>,
    },
    Store(Transfer),
    Withdraw(Transfer),
    /// Breaks one up into its item's `salvage`.
    Salvage {
        actor: ActorId,
        #[tsify(type = "string | number")]
        item: Option<Item>,
        #[tsify(optional)]
        place: Option<u16>,
    },
}

/// Items that go between a bag and a chest: all of them, or none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Transfer {
    pub actor: ActorId,
    pub piece: PieceId,
    #[tsify(type = "string | number")]
    pub item: Option<Item>,
    #[tsify(optional)]
    pub place: Option<u16>,
    #[tsify(optional)]
    pub count: Option<u32>,
}

impl ItemCommand {
    pub fn actor(&self) -> ActorId {
        match *self {
            Self::Use { actor, .. }
            | Self::Equip { actor, .. }
            | Self::Unequip { actor, .. }
            | Self::Craft { actor, .. }
            | Self::Salvage { actor, .. }
            | Self::Drop { actor, .. }
            | Self::Store(Transfer { actor, .. })
            | Self::Withdraw(Transfer { actor, .. }) => actor,
        }
    }

    pub(in crate::sim) fn malformation(&self) -> Option<&'static str> {
        let (item, place, count) = match *self {
            Self::Use { item, place, .. } | Self::Equip { item, place, .. } | Self::Salvage { item, place, .. } => {
                (item, place, None)
            }
            Self::Drop { item, place, count, .. }
            | Self::Store(Transfer { item, place, count, .. })
            | Self::Withdraw(Transfer { item, place, count, .. }) => (item, place, count),
            Self::Unequip { ref slot, .. } => {
                return (slot.len() > MAX_NAME).then_some("\"slot\" should have at most 128 bytes");
            }
            Self::Craft { .. } => return None,
        };
        if item.is_none() && place.is_none() {
            Some("needs \"item\"")
        } else {
            (count == Some(0)).then_some("\"count\" should be at least 1")
        }
    }
}

impl Items<'_> {
    pub fn run(&mut self, command: &ItemCommand) -> Result<(), Rejection> {
        let index = self.state.index_of(command.actor()).ok_or(Denial::NoActor)?;
        // Rules may have the dead drop what they carry.
        if self.state.actors[index].is_dead() && !matches!(command, ItemCommand::Drop { .. }) {
            return Err(Denial::Dead.into());
        }
        match *command {
            ItemCommand::Equip { item, place, .. } => self.equip(index, item, place)?,
            ItemCommand::Unequip { ref slot, .. } => self.unequip(index, slot)?,
            ItemCommand::Craft { recipe, .. } => self.craft(index, recipe)?,
            ItemCommand::Salvage { item, place, .. } => self.salvage(index, item, place)?,
            ItemCommand::Drop { actor, item, place, count } => {
                let mut inventory = self.inventory_of(index);
                let stacks = inventory.bag.pick(item, place, count).ok_or(Denial::NoItem)?;
                let Actor { position, facing, .. } = *self.put_back(index, inventory);
                stacks.into_iter().for_each(|stack| self.lay_before(stack, position, facing, actor));
            }
            ItemCommand::Store(transfer) => self.transfer(index, transfer, true)?,
            ItemCommand::Withdraw(transfer) => self.transfer(index, transfer, false)?,
            ItemCommand::Use { .. } => unreachable!("it is deferred"),
        }
        Ok(())
    }

    /// A copy to work on, so that a refusal halfway changes nothing.
    pub(super) fn inventory_of(&self, index: usize) -> Inventory {
        self.state.actors[index].inventory(self.content).into_owned()
    }

    pub(super) fn put_back(&mut self, index: usize, inventory: Inventory) -> &Actor {
        let actor = &mut self.state.actors[index];
        actor.inventory = Some(inventory.into());
        actor
    }

    pub(super) fn slots_of(&self, index: usize) -> usize {
        self.content.actors[self.state.actors[index].kind].slots()
    }

    fn equip(&mut self, index: usize, item: Option<Item>, place: Option<u16>) -> Result<(), Denial> {
        let (content, mut inventory) = (self.content, self.inventory_of(index));
        let (place, _) = inventory.bag.find(item, place).ok_or(Denial::NoItem)?;
        let stack = inventory.bag.take_at(place, 1).ok_or(Denial::NoItem)?;
        let (item, slot) = (stack.item, content.items[stack.item].slot.as_ref().ok_or(Denial::NotWearable)?);
        let removed = self.take_off(index, &mut inventory, slot)?;
        if inventory.worn.len() >= MAX_WORN {
            return Err(Denial::BagFull);
        }
        inventory.worn.push(stack);
        let actor = self.put_back(index, inventory).id;
        if let Some(item) = removed {
            self.emit(ItemEvent::Unequipped { actor, item: self.name(item), slot: slot.clone() });
        }
        self.emit(ItemEvent::Equipped { actor, item: self.name(item), slot: slot.clone() });
        Ok(())
    }

    fn salvage(&mut self, index: usize, item: Option<Item>, place: Option<u16>) -> Result<(), Denial> {
        let mut inventory = self.inventory_of(index);
        let stack = inventory.bag.pick(item, place, Some(1)).and_then(|mut it| it.pop()).ok_or(Denial::NoItem)?;
        let gain = Some(stack.salvage(self.content)).filter(|gain| !gain.is_empty()).ok_or(Denial::NoSalvage)?;
        let actor = self.put_back(index, inventory).id;
        self.emit(ItemEvent::Salvaged { actor, item: self.name(stack.item) });
        self.refund(actor, &gain);
        Ok(())
    }

    fn unequip(&mut self, index: usize, slot: &str) -> Result<(), Denial> {
        let mut inventory = self.inventory_of(index);
        let item = self.take_off(index, &mut inventory, slot)?.ok_or(Denial::NoItem)?;
        let actor = self.put_back(index, inventory).id;
        self.emit(ItemEvent::Unequipped { actor, item: self.name(item), slot: slot.into() });
        Ok(())
    }

    /// Moves what is worn in a slot to the bag, and says what that was.
    fn take_off(&self, index: usize, inventory: &mut Inventory, slot: &str) -> Result<Option<Item>, Denial> {
        let Some(place) = inventory.worn.iter().position(|stack| stack.worn_in(self.content) == slot) else {
            return Ok(None);
        };
        let stack = inventory.worn.remove(place);
        let item = stack.item;
        inventory.bag.add(self.content, self.slots_of(index), stack).map_or(Ok(Some(item)), |_| Err(Denial::BagFull))
    }
}
