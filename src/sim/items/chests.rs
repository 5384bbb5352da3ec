//! What pieces with storage hold.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::command::Transfer;
use super::{Bag, ItemEvent, Items, Stack};
use crate::content::item::Item;
use crate::math::IVec3;
use crate::sim::build_commands::{USE_REACH, check_use};
use crate::sim::building::{Piece, PieceId, Refusal};
use crate::sim::{Denial, Rejection};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chest {
    pub(super) piece: PieceId,
    /// Where it spills, once the piece is gone.
    pub(super) position: IVec3,
    pub bag: Bag,
}

impl Items<'_> {
    /// The piece, with a copy of what it holds. One that other content has left without storage can still be emptied.
    fn open(&self, id: PieceId) -> Result<(Piece, Bag, usize), Rejection> {
        let piece = self.space.building.piece(id).ok_or(Refusal::NoPiece)?;
        match (self.state.goods.chest(id), self.content.pieces[piece.at.kind].storage) {
            (None, 0) => Err(Denial::NotStorage.into()),
            (chest, slots) => Ok((piece, chest.map(|chest| chest.bag.clone()).unwrap_or_default(), slots.into())),
        }
    }

    fn close(&mut self, piece: &Piece, bag: Bag) {
        let chests = &mut self.state.goods.chests;
        let place = chests.binary_search_by_key(&piece.id, |chest| chest.piece);
        let chest = (!bag.slots().is_empty())
            .then(|| Rc::new(Chest { piece: piece.id, position: piece.at.origin(self.content), bag }));
        chests.splice(place.map_or_else(|index| index..index, |index| index..index + 1), chest);
    }

    pub(super) fn transfer(&mut self, index: usize, transfer: Transfer, is_storing: bool) -> Result<(), Rejection> {
        let Transfer { actor, item, place, count, .. } = transfer;
        let ((piece, mut chest, chest_slots), mut inventory) = (self.open(transfer.piece)?, self.inventory_of(index));
        check_use(self.space, &self.state.actors[index], &piece, USE_REACH)?;
        let (from, to, slots) = if is_storing {
            (&mut inventory.bag, &mut chest, chest_slots)
        } else {
            (&mut chest, &mut inventory.bag, self.slots_of(index))
        };
        let stacks = from.pick(item, place, count).ok_or(Denial::NoItem)?;
        let item = self.name(stacks.first().ok_or(Denial::NoItem)?.item);
        let count = stacks.iter().map(|stack| stack.count).sum();
        if stacks.into_iter().any(|stack| to.add(self.content, slots, stack).is_some()) {
            return Err(Denial::BagFull.into());
        }
        self.put_back(index, inventory);
        self.close(&piece, chest);
        let piece = piece.id;
        self.emit(if is_storing {
            ItemEvent::Stored { actor, piece, item, count }
        } else {
            ItemEvent::Withdrawn { actor, piece, item, count }
        });
        Ok(())
    }

    /// Makes items in a chest. What does not fit falls beside it.
    pub fn stock(&mut self, id: PieceId, make: impl FnOnce(&mut Self) -> Vec<Stack>) -> Result<(), Rejection> {
        let (piece, mut bag, slots) = self.open(id)?;
        for stack in make(self) {
            if let Some(rest) = bag.add(self.content, slots, stack) {
                self.lay(rest, piece.at.origin(self.content), None);
            }
        }
        self.close(&piece, bag);
        Ok(())
    }

    pub fn take_from_chest(&mut self, id: PieceId, item: Item, count: u32) -> Result<(), Rejection> {
        let (piece, mut bag, _) = self.open(id)?;
        bag.pick(Some(item), None, Some(count)).ok_or(Denial::NoItem)?;
        self.close(&piece, bag);
        Ok(())
    }

    /// Has a chest follow its piece, or spill if that is gone.
    pub fn follow_piece(&mut self, id: PieceId) {
        let Ok(index) = self.state.goods.chests.binary_search_by_key(&id, |chest| chest.piece) else { return };
        let Chest { position, bag, .. } = Rc::unwrap_or_clone(self.state.goods.chests.remove(index));
        match self.space.building.piece(id) {
            Some(piece) => self.close(&piece, bag),
            None => bag.stacks().map(Stack::clone).for_each(|stack| self.lay(stack, position, None)),
        }
    }
}
