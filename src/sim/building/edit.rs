//! Changes to a building. Each leaves it whole and settled, and a refused one leaves it untouched.

use super::check::{ActorIn, record_in_bounds};
use super::links::STABLE;
use super::load::Load;
use super::record::Record;
use super::{Building, Piece, PieceId, Placement, Refusal};
use crate::content::Content;
use crate::content::piece::Tier;
use crate::math::{Points, Sorting};
use crate::sim::Terrain;

/// What a blow did to a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damaged {
    Stands,
    /// The piece is gone, and these fell with it.
    Broke {
        fell: Vec<Piece>,
    },
}

impl Building {
    /// Places a piece that no team owns.
    pub fn place(
        &mut self,
        content: &Content,
        terrain: &Terrain,
        at: &Placement,
        actor_in: ActorIn,
    ) -> Result<PieceId, Refusal> {
        self.place_new(content, terrain, &Piece::new(*at, None), actor_in)
    }

    /// Places a piece under a new id.
    pub fn place_new(
        &mut self,
        content: &Content,
        terrain: &Terrain,
        piece: &Piece,
        actor_in: ActorIn,
    ) -> Result<PieceId, Refusal> {
        self.check(content, terrain, &piece.at, actor_in)?;
        let id = PieceId(self.last_id + 1);
        let record = record_in_bounds(content, terrain, &Piece { id, ..*piece })?;
        self.last_id = id.0;
        self.grid.insert(&content.catalogue, record);
        self.load(content, terrain).raise(&[record]);
        Ok(id)
    }

    /// Places all the pieces or none, in any order, and gives their ids. One that has stood before keeps its id.
    pub fn place_all(
        &mut self,
        content: &Content,
        terrain: &Terrain,
        pieces: &[Piece],
        actor_in: ActorIn,
    ) -> Result<Vec<PieceId>, Refusal> {
        let catalogue = &*content.catalogue;
        let mut records =
            pieces.iter().map(|piece| record_in_bounds(content, terrain, piece)).collect::<Result<Vec<_>, _>>()?;
        self.check_capacity(records.len())?;
        let mut trial = self.clone();
        for record in &mut records {
            if record.id == PieceId::UNSET {
                trial.last_id += 1;
                record.id = PieceId(trial.last_id);
            } else if record.id.0 > self.last_id || trial.grid.find(record.id).is_some() {
                return Err(Refusal::Occupied);
            }
            trial.grid.check_room(catalogue, terrain, record, actor_in)?;
            trial.grid.insert(catalogue, *record);
        }
        let mut load = trial.load(content, terrain);
        load.raise(&records);
        records.iter_mut().for_each(|record| record.stability = load.current(record));
        let mut loose = records.iter().filter(|record| record.stability == 0).peekable();
        if loose.peek().is_some() {
            let attached = loose.any(|record| trial.grid.best_offer(catalogue, record, STABLE).is_some());
            return Err(if attached { Refusal::Unstable } else { Refusal::NoSocket });
        }
        let is_new = |record: &Record| record.id.0 > self.last_id;
        for record in &records {
            trial.grid.check_collision(catalogue, terrain, record, &|other| is_new(record) && !is_new(other))?;
            trial.grid.check_backing(catalogue, terrain, record)?;
        }
        *self = trial;
        Ok(records.iter().map(|record| record.id).collect())
    }

    /// Takes a piece out, and gives what fell for want of it, in id order.
    pub fn remove(&mut self, content: &Content, terrain: &Terrain, id: PieceId) -> Result<Vec<Piece>, Refusal> {
        self.grid.find(id).ok_or(Refusal::NoPiece)?;
        Ok(self.remove_all(content, terrain, &[id]))
    }

    /// Takes out those of the pieces that stand, and gives the others that fell, in id order.
    pub fn remove_all(&mut self, content: &Content, terrain: &Terrain, ids: &[PieceId]) -> Vec<Piece> {
        let catalogue = &*content.catalogue;
        let mut gone = Vec::new();
        for &id in ids {
            if let Some(record) = self.grid.find(id) {
                self.grid.remove(catalogue, &record);
                gone.push(record);
            }
        }
        let taken = gone.len();
        let mut loose = self.load(content, terrain).lower(&gone);
        self.grid.remove_loose(catalogue, &loose);
        gone.append(&mut loose);
        self.grid.drop_furniture(catalogue, terrain, &mut gone);
        let mut fell: Vec<_> = gone[taken..].iter().map(Record::piece).collect();
        if !fell.is_sorted_by_key(|piece| piece.id) {
            fell.order_by(|piece| piece.id);
        }
        fell
    }

    /// Takes life from a piece, and breaks it when none is left.
    pub fn damage(
        &mut self,
        content: &Content,
        terrain: &Terrain,
        id: PieceId,
        amount: Points,
    ) -> Result<Damaged, Refusal> {
        let piece = self.piece(id).ok_or(Refusal::NoPiece)?;
        if amount >= piece.hp(content) {
            return self.remove(content, terrain, id).map(|fell| Damaged::Broke { fell });
        }
        self.amend(content, id, &|record| record.damage += amount.max(Points::ZERO)).map(|()| Damaged::Stands)
    }

    pub fn repair(&mut self, content: &Content, id: PieceId) -> Result<(), Refusal> {
        self.amend(content, id, &|record| record.damage = Points::ZERO)
    }

    /// Changes a piece's tier, keeping its id, its links and the share of its life that it has lost.
    pub fn set_tier(&mut self, content: &Content, id: PieceId, tier: Tier) -> Result<(), Refusal> {
        let piece = self.piece(id).ok_or(Refusal::NoPiece)?;
        let life = content.pieces[piece.at.kind].tiers.get(tier).ok_or(Refusal::NoUpgrade)?.life;
        let damage = Points(crate::math::scale(piece.damage.0, life.0, piece.at.tier_def(content).life.0));
        self.amend(content, id, &|record| (record.tier, record.damage) = (tier, damage))
    }

    pub fn set_seats(&mut self, content: &Content, id: PieceId, seat: Option<u8>, payer: Option<u8>) {
        _ = self.amend(content, id, &|record| (record.seat, record.payer) = (seat, payer));
    }

    /// Opens a door, or shuts it if nobody is in the way.
    pub fn set_open(&mut self, content: &Content, id: PieceId, open: bool, actor_in: ActorIn) -> Result<(), Refusal> {
        let record = self.grid.find(id).ok_or(Refusal::NoPiece)?;
        let form = &content.catalogue[record.form];
        if !form.door {
            return Err(Refusal::NotDoor);
        }
        if record.open && !open && form.solids.iter().any(|(solid, _)| actor_in(solid.shifted(record.origin()))) {
            return Err(Refusal::Actor);
        }
        self.amend(content, id, &|record| record.open = open)
    }

    fn amend(&mut self, content: &Content, id: PieceId, change: &dyn Fn(&mut Record)) -> Result<(), Refusal> {
        let old = self.grid.find(id).ok_or(Refusal::NoPiece)?;
        let mut new = old;
        change(&mut new);
        self.grid.replace(&content.catalogue, &old, &new);
        Ok(())
    }

    pub(super) fn load<'a>(&'a mut self, content: &'a Content, terrain: &'a Terrain) -> Load<'a> {
        Load { grid: &mut self.grid, catalogue: &content.catalogue, terrain }
    }
}
