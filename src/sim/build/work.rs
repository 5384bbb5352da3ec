//! Carries out builds. Each is checked and paid for whole, or refused with nothing changed.
//!
//! Every change costs what it adds to the pieces' worth and refunds what it takes, so no round of them makes materials.

use super::history::{Deed, Pose, Run, Step, Way};
use super::permit::{DOOR_REACH, Permit, REACH};
use super::{BuildEvent, Site};
use crate::content::piece::{Materials, Tier};
use crate::sim::building::{Building, Piece, PieceId, Placement, Refusal};

pub(super) struct Work<'a> {
    pub permit: Permit<'a>,
    pub site: &'a mut Site,
    pub events: Vec<BuildEvent>,
}

impl Work<'_> {
    pub fn place(&mut self, at: &Placement) -> Result<(), Refusal> {
        let Permit { content, terrain, .. } = self.permit;
        self.permit.check_placement(self.site, at)?;
        let id = self.site.building.place_for(content, terrain, at, self.permit.team(), &|_| false)?;
        self.pay(at.tier_def(content).cost, Materials::NONE)?;
        self.tell_placed(id, at);
        self.record(Step::new(Deed::Take(Run { first: id, count: 1 }), Vec::new()));
        Ok(())
    }

    /// Places all or none, as one step.
    pub fn place_all(&mut self, places: &[Placement]) -> Result<(), Refusal> {
        let pieces: Vec<_> = places.iter().map(|&at| Piece::new(at, self.permit.team())).collect();
        let ids = self.put(&pieces)?;
        if let Some(&first) = ids.first() {
            self.record(Step::new(Deed::Take(Run { first, count: ids.len() as u32 }), Vec::new()));
        }
        Ok(())
    }

    pub fn replace(&mut self, id: PieceId, at: &Placement) -> Result<(), Refusal> {
        let back = self.swap(id, Piece::new(*at, self.permit.team()))?;
        self.record(back);
        Ok(())
    }

    /// Does something new, which can then be undone.
    pub fn begin(&mut self, deed: Deed) -> Result<(), Refusal> {
        let back = self.perform(deed, &[])?;
        self.record(back);
        Ok(())
    }

    /// A step that is refused stays for another try, unless its pieces are gone for good.
    pub fn travel(&mut self, way: Way) -> Result<(), Refusal> {
        let builder = self.permit.builder();
        let nothing = if way == Way::Undo { Refusal::NothingToUndo } else { Refusal::NothingToRedo };
        let step = self.site.account(builder).and_then(|account| account.history.next(way)).ok_or(nothing)?;
        let back = match self.perform(step.deed, &step.pieces) {
            Err(Refusal::NoPiece) => None,
            outcome => Some(outcome?),
        };
        let outcome = back.as_ref().map(drop).ok_or(Refusal::NoPiece);
        self.site.account_mut(builder).history.pass(way, back);
        self.site.trim_histories();
        outcome
    }

    pub fn upgrade(&mut self, id: PieceId, wanted: Option<Tier>) -> Result<(), Refusal> {
        let piece = self.own_piece(id, REACH)?;
        let tiers = &self.permit.content.pieces[piece.at.kind].tiers;
        let is_offered =
            |&tier: &Tier| tier > piece.at.tier && tiers.get(tier).is_some() && wanted.is_none_or(|it| it == tier);
        self.begin(Deed::Retier(id, Tier::ALL.into_iter().find(is_offered).ok_or(Refusal::NoUpgrade)?))
    }

    pub fn repair(&mut self, id: PieceId) -> Result<(), Refusal> {
        let piece = self.own_piece(id, REACH)?;
        if piece.damage.0 == 0 {
            return Err(Refusal::Undamaged);
        }
        self.pay(piece.repair_cost(self.permit.content), Materials::NONE)?;
        self.site.building.repair(self.permit.content, id)?;
        self.events.push(BuildEvent::Repaired { piece: id, actor: self.permit.builder() });
        Ok(())
    }

    /// Opens or shuts a door; with no wish, whichever it is not.
    pub fn swing(&mut self, id: PieceId, open: Option<bool>) -> Result<(), Refusal> {
        let piece = self.own_piece(id, DOOR_REACH)?;
        let open = open.unwrap_or(!piece.open);
        self.site.building.set_open(self.permit.content, id, open, &self.permit.actors_near(&[piece.at]))?;
        if open != piece.open {
            self.events.push(BuildEvent::DoorMoved { piece: id, open, actor: self.permit.builder() });
        }
        Ok(())
    }

    /// Does a deed, and gives the step that takes it back.
    fn perform(&mut self, deed: Deed, pieces: &[Piece]) -> Result<Step, Refusal> {
        match deed {
            Deed::Take(run) => self.take(run).map(|gone| Step::new(Deed::Restore(run), gone)),
            Deed::Restore(run) => self.put(pieces).map(|_| Step::new(Deed::Take(run), Vec::new())),
            Deed::Swap(id) => self.swap(id, *pieces.first().ok_or(Refusal::NoPiece)?),
            Deed::Move(id, pose) => self.shift(id, pose).map(|was| Step::new(Deed::Move(id, was), Vec::new())),
            Deed::Retier(id, tier) => self.retier(id, tier).map(|was| Step::new(Deed::Retier(id, was), Vec::new())),
        }
    }

    fn put(&mut self, pieces: &[Piece]) -> Result<Vec<PieceId>, Refusal> {
        let places: Vec<_> = pieces.iter().map(|piece| piece.at).collect();
        self.permit.check_land(&self.site.building, &places)?;
        let mut trial = self.site.building.clone();
        let ids =
            trial.place_all(self.permit.content, self.permit.terrain, pieces, &self.permit.actors_near(&places))?;
        self.commit(trial, self.worth(pieces), Materials::NONE)?;
        ids.iter().zip(&places).for_each(|(&id, at)| self.tell_placed(id, at));
        Ok(ids)
    }

    /// Gives the pieces that went. Those that fall are refunded too, so a slip can always be undone.
    fn take(&mut self, run: Run) -> Result<Vec<Piece>, Refusal> {
        let building = &self.site.building;
        let mut gone: Vec<_> = run.ids().filter_map(|id| building.piece(id)).collect();
        if gone.is_empty() {
            return Err(Refusal::NoPiece);
        }
        gone.iter().try_for_each(|piece| self.permit.check_owner(building, piece))?;
        self.permit.check_reach(&gone.iter().map(|piece| piece.at).collect::<Vec<_>>(), REACH)?;
        let ids: Vec<_> = gone.iter().map(|piece| piece.id).collect();
        let fell = self.site.building.remove_all(self.permit.content, self.permit.terrain, &ids);
        let actor = self.permit.builder();
        self.events.extend(ids.iter().map(|&piece| BuildEvent::Removed { piece, actor, broken: false }));
        self.events.extend(BuildEvent::collapse(&fell));
        gone.extend(fell);
        self.pay(Materials::NONE, self.worth(&gone))?;
        Ok(gone)
    }

    /// What the old piece held up goes back in with the new one, ids and all.
    fn swap(&mut self, id: PieceId, new: Piece) -> Result<Step, Refusal> {
        let Permit { content, terrain, .. } = self.permit;
        let old = self.own_piece(id, REACH)?;
        self.permit.check_land(&self.site.building, &[new.at])?;
        let mut trial = self.site.building.clone();
        let mut pieces = trial.remove(content, terrain, id)?;
        pieces.insert(0, new);
        let ids = match trial.place_all(content, terrain, &pieces, &self.permit.actors_near(&[new.at])) {
            Err(Refusal::NoSocket | Refusal::Unstable | Refusal::Unbacked) if pieces.len() > 1 => Err(Refusal::Bearing),
            outcome => outcome,
        }?;
        self.commit(trial, self.worth(&[new]), self.worth(&[old]))?;
        self.events.push(BuildEvent::Removed { piece: id, actor: self.permit.builder(), broken: false });
        self.tell_placed(ids[0], &new.at);
        Ok(Step::new(Deed::Swap(ids[0]), vec![old]))
    }

    fn shift(&mut self, id: PieceId, pose: Pose) -> Result<Pose, Refusal> {
        let Permit { content, terrain, .. } = self.permit;
        let piece = self.own_piece(id, REACH)?;
        let Pose { cell, yaw, mirror, offset, twist } = pose;
        let at = Placement { cell, yaw, mirror, offset, twist, ..piece.at };
        self.permit.check_land(&self.site.building, &[at])?;
        let mut trial = self.site.building.clone();
        if !trial.remove(content, terrain, id)?.is_empty() {
            return Err(Refusal::Bearing);
        }
        trial.place_all(content, terrain, &[Piece { at, ..piece }], &self.permit.actors_near(&[at]))?;
        self.site.building = trial;
        self.events.push(BuildEvent::Moved { piece: id, actor: self.permit.builder() });
        let Placement { cell, yaw, mirror, offset, twist, .. } = piece.at;
        Ok(Pose { cell, yaw, mirror, offset, twist })
    }

    fn retier(&mut self, id: PieceId, tier: Tier) -> Result<Tier, Refusal> {
        let piece = self.own_piece(id, REACH)?;
        let mut trial = self.site.building.clone();
        trial.set_tier(self.permit.content, id, tier)?;
        let spent = self.worth(trial.piece(id).as_slice());
        self.commit(trial, spent, self.worth(&[piece]))?;
        self.events.push(BuildEvent::Upgraded { piece: id, tier, actor: self.permit.builder() });
        Ok(piece.at.tier)
    }

    fn own_piece(&self, id: PieceId, reach: i32) -> Result<Piece, Refusal> {
        let piece = self.site.building.piece(id).ok_or(Refusal::NoPiece)?;
        self.permit.check_owner(&self.site.building, &piece)?;
        self.permit.check_reach(&[piece.at], reach)?;
        Ok(piece)
    }

    fn worth(&self, pieces: &[Piece]) -> Materials {
        pieces.iter().fold(Materials::NONE, |sum, piece| sum.plus(piece.worth(self.permit.content)))
    }

    fn commit(&mut self, trial: Building, spent: Materials, refunded: Materials) -> Result<(), Refusal> {
        self.pay(spent, refunded)?;
        self.site.building = trial;
        Ok(())
    }

    fn pay(&mut self, spent: Materials, refunded: Materials) -> Result<(), Refusal> {
        if let Some(left) = self.permit.balance(self.site, spent, refunded)? {
            self.site.account_mut(self.permit.builder()).materials = left;
        }
        Ok(())
    }

    fn record(&mut self, back: Step) {
        let holds_pieces = !back.pieces.is_empty();
        self.site.account_mut(self.permit.builder()).history.record(back);
        if holds_pieces {
            self.site.trim_histories();
        }
    }

    fn tell_placed(&mut self, piece: PieceId, at: &Placement) {
        let kind = self.permit.content.pieces.name(at.kind).into();
        self.events.push(BuildEvent::Placed { piece, kind, actor: self.permit.builder() });
    }
}
