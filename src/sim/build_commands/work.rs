//! Carries out builds. Each is checked and paid for whole, or refused with nothing changed.
//!
//! Every change costs what it adds to the pieces' worth, and refunds what it takes to whoever paid for that. So no round
//! of them makes materials, or moves any from one player to another.

use super::history::{Edit, Pose, Run, Step, Way};
use super::permit::{DOOR_REACH, Permit, REACH};
use super::{BuildEvent, Site};
use crate::content::item::Counts;
use crate::content::piece::Tier;
use crate::sim::ActorId;
use crate::sim::building::{Building, Piece, PieceId, Placement, Refusal};

pub(super) struct Work<'a> {
    pub permit: Permit<'a>,
    pub site: &'a mut Site,
    pub events: Vec<BuildEvent>,
    pub payment: Payment,
}

/// What a build does to bags, which the world sees to once it is done.
#[derive(Default)]
pub(super) struct Payment {
    /// By the builder, who has it.
    pub spent: Counts,
    pub refunds: Vec<(ActorId, Counts)>,
}

impl Payment {
    pub fn refund(&mut self, to: ActorId, counts: Counts) {
        match self.refunds.iter_mut().find(|(payee, _)| *payee == to) {
            Some((_, sum)) => *sum = counts.plus(sum),
            None => self.refunds.push((to, counts)),
        }
    }
}

impl Work<'_> {
    pub fn place(&mut self, at: &Placement) -> Result<(), Refusal> {
        let Permit { content, terrain, .. } = self.permit;
        self.permit.check_placement(self.site, at)?;
        let id = self.site.building.place_new(content, terrain, &self.permit.new_piece(*at), &|_| false)?;
        self.pay(at.tier_def(content).cost.clone(), &[])?;
        self.tell_placed(id, at);
        self.record(Step::new(Edit::Take(Run { first: id, count: 1 }), Vec::new()));
        Ok(())
    }

    /// Places all or none, as one step.
    pub fn place_all(&mut self, places: &[Placement]) -> Result<(), Refusal> {
        let pieces: Vec<_> = places.iter().map(|&at| self.permit.new_piece(at)).collect();
        let ids = self.put(&pieces)?;
        if let Some(&first) = ids.first() {
            self.record(Step::new(Edit::Take(Run { first, count: ids.len() as u32 }), Vec::new()));
        }
        Ok(())
    }

    pub fn replace(&mut self, id: PieceId, at: &Placement) -> Result<(), Refusal> {
        let back = self.swap(id, self.permit.new_piece(*at))?;
        self.record(back);
        Ok(())
    }

    /// Does something new, which can then be undone.
    pub fn begin(&mut self, edit: Edit) -> Result<(), Refusal> {
        let back = self.perform(edit, &[])?;
        self.record(back);
        Ok(())
    }

    /// A step that is refused stays for another try, unless its pieces are gone, or another has since paid for its upgrade.
    pub fn travel(&mut self, way: Way) -> Result<(), Refusal> {
        let builder = self.permit.builder();
        let nothing = if way == Way::Undo { Refusal::NothingToUndo } else { Refusal::NothingToRedo };
        let step = self.site.history(builder).and_then(|history| history.next(way)).ok_or(nothing)?;
        let back = match self.perform(step.edit, &step.pieces) {
            Err(Refusal::NoPiece) => Err(Refusal::NoPiece),
            Err(Refusal::Untrusted) if matches!(step.edit, Edit::Retier(..)) => Err(Refusal::Untrusted),
            outcome => Ok(outcome?),
        };
        let outcome = back.as_ref().map(drop).map_err(Refusal::clone);
        self.site.history_mut(builder).pass(way, back.ok());
        self.site.trim_histories();
        outcome
    }

    pub fn upgrade(&mut self, id: PieceId, wanted: Option<Tier>) -> Result<(), Refusal> {
        let piece = self.team_piece(id, REACH)?;
        let tiers = &self.permit.content.pieces[piece.at.kind].tiers;
        let tier = tiers.above(piece.at.tier).find(|&tier| wanted.is_none_or(|it| it == tier));
        self.begin(Edit::Retier(id, tier.ok_or(Refusal::NoUpgrade)?))
    }

    pub fn repair(&mut self, id: PieceId) -> Result<(), Refusal> {
        let piece = self.team_piece(id, REACH)?;
        if piece.damage.0 == 0 {
            return Err(Refusal::Undamaged);
        }
        self.pay(piece.repair_cost(self.permit.content), &[])?;
        self.site.building.repair(self.permit.content, id)?;
        self.events.push(BuildEvent::Repaired { piece: id, actor: self.permit.builder() });
        Ok(())
    }

    /// Opens or shuts a door; if neither is asked for, toggles it.
    pub fn swing(&mut self, id: PieceId, open: Option<bool>) -> Result<(), Refusal> {
        let piece = self.team_piece(id, DOOR_REACH)?;
        let open = open.unwrap_or(!piece.open);
        self.site.building.set_open(self.permit.content, id, open, &self.permit.actors_near(&[piece.at]))?;
        if open != piece.open {
            self.events.push(BuildEvent::DoorMoved { piece: id, open, actor: self.permit.builder() });
        }
        Ok(())
    }

    /// Makes an edit, and gives the step that takes it back.
    fn perform(&mut self, edit: Edit, pieces: &[Piece]) -> Result<Step, Refusal> {
        match edit {
            Edit::Take(run) => self.take(run).map(|gone| Step::new(Edit::Restore(run), gone)),
            Edit::Restore(run) => self.put(pieces).map(|_| Step::new(Edit::Take(run), Vec::new())),
            Edit::Swap(id) => self.swap(id, *pieces.first().ok_or(Refusal::NoPiece)?),
            Edit::Move(id, pose) => self.shift(id, pose).map(|was| Step::new(Edit::Move(id, was), Vec::new())),
            Edit::Retier(id, tier) => self.retier(id, tier).map(|was| Step::new(Edit::Retier(id, was), Vec::new())),
        }
    }

    fn put(&mut self, pieces: &[Piece]) -> Result<Vec<PieceId>, Refusal> {
        let pieces = &pieces.iter().map(|piece| self.paid_for(piece)).collect::<Vec<_>>();
        let places: Vec<_> = pieces.iter().map(|piece| piece.at).collect();
        self.permit.check_land(&self.site.building, &places)?;
        let mut trial = self.site.building.clone();
        let ids =
            trial.place_all(self.permit.content, self.permit.terrain, pieces, &self.permit.actors_near(&places))?;
        self.commit(trial, self.worth(pieces), &[])?;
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
        if !gone.iter().all(|piece| self.permit.is_trusted_with(piece)) {
            return Err(Refusal::Untrusted);
        }
        let (mut trial, ids) = (building.clone(), gone.iter().map(|piece| piece.id).collect::<Vec<_>>());
        let fell = trial.remove_all(self.permit.content, self.permit.terrain, &ids);
        if !fell.iter().all(|piece| self.permit.is_trusted_with(piece)) {
            return Err(Refusal::UntrustedFall);
        }
        let actor = self.permit.builder();
        self.events.extend(ids.iter().map(|&piece| BuildEvent::Removed { piece, actor, broken: false }));
        self.events.extend(BuildEvent::collapse(&fell));
        gone.extend(fell);
        self.commit(trial, Counts::NONE, &gone)?;
        Ok(gone)
    }

    /// What the old piece held up goes back in with the new one, ids and all.
    fn swap(&mut self, id: PieceId, new: Piece) -> Result<Step, Refusal> {
        let Permit { content, terrain, .. } = self.permit;
        let (old, new) = (self.own_piece(id)?, self.paid_for(&new));
        self.permit.check_land(&self.site.building, &[new.at])?;
        let mut trial = self.site.building.clone();
        let mut pieces = trial.remove(content, terrain, id)?;
        pieces.insert(0, new);
        let ids = match trial.place_all(content, terrain, &pieces, &self.permit.actors_near(&[new.at])) {
            Err(Refusal::NoSocket | Refusal::Unstable | Refusal::Unbacked) if pieces.len() > 1 => Err(Refusal::Bearing),
            outcome => outcome,
        }?;
        self.commit(trial, self.worth(&[new]), &[old])?;
        self.events.push(BuildEvent::Removed { piece: id, actor: self.permit.builder(), broken: false });
        self.tell_placed(ids[0], &new.at);
        Ok(Step::new(Edit::Swap(ids[0]), vec![old]))
    }

    /// A frame takes its door along. Anything else that rests on the piece keeps it where it is.
    fn shift(&mut self, id: PieceId, pose: Pose) -> Result<Pose, Refusal> {
        let Permit { content, terrain, .. } = self.permit;
        let piece = self.own_piece(id)?;
        let Pose { cell, yaw, mirror, offset, twist } = pose;
        let at = Placement { cell, yaw, mirror, offset, twist, ..piece.at };
        self.permit.check_land(&self.site.building, &[at])?;
        let mut trial = self.site.building.clone();
        let mut moved = vec![Piece { at, ..piece }];
        for door in trial.remove(content, terrain, id)? {
            let carried = door.at.carried(content, &piece.at, &at).filter(|_| content.pieces[door.at.kind].door);
            moved.push(Piece { at: carried.ok_or(Refusal::Bearing)?, ..door });
        }
        if !moved.iter().all(|piece| self.permit.is_trusted_with(piece)) {
            return Err(Refusal::Untrusted);
        }
        let places: Vec<_> = moved.iter().map(|piece| piece.at).collect();
        trial.place_all(content, terrain, &moved, &self.permit.actors_near(&places))?;
        self.site.building = trial;
        self.events.extend(moved.iter().map(|it| BuildEvent::Moved { piece: it.id, actor: self.permit.builder() }));
        let Placement { cell, yaw, mirror, offset, twist, .. } = piece.at;
        Ok(Pose { cell, yaw, mirror, offset, twist })
    }

    /// Anyone on the team may raise a tier, and take back an upgrade for as long as it is the latest.
    fn retier(&mut self, id: PieceId, tier: Tier) -> Result<Tier, Refusal> {
        let piece = self.team_piece(id, REACH)?;
        let is_lower =
            self.permit.content.pieces[piece.at.kind].tiers.above(piece.at.tier).all(|higher| higher != tier);
        if is_lower && piece.payer != self.permit.seat && !self.permit.is_trusted_with(&piece) {
            return Err(Refusal::Untrusted);
        }
        let mut trial = self.site.building.clone();
        trial.set_tier(self.permit.content, id, tier)?;
        trial.set_seats(self.permit.content, id, piece.seat, self.paid_for(&piece).payer);
        let spent = self.worth(trial.piece(id).as_slice());
        self.commit(trial, spent, &[piece])?;
        self.events.push(BuildEvent::Upgraded {
            piece: id,
            tier: self.permit.content.tiers.name(tier).into(),
            actor: self.permit.builder(),
        });
        Ok(piece.at.tier)
    }

    /// A piece that the builder may dismantle, move or replace.
    fn own_piece(&self, id: PieceId) -> Result<Piece, Refusal> {
        Some(self.team_piece(id, REACH)?).filter(|piece| self.permit.is_trusted_with(piece)).ok_or(Refusal::Untrusted)
    }

    fn team_piece(&self, id: PieceId, reach: i32) -> Result<Piece, Refusal> {
        let piece = self.site.building.piece(id).ok_or(Refusal::NoPiece)?;
        self.permit.check_owner(&self.site.building, &piece)?;
        self.permit.check_reach(&[piece.at], reach)?;
        Ok(piece)
    }

    /// The piece once this builder has paid for it. One that no player built becomes the payer's own.
    fn paid_for(&self, piece: &Piece) -> Piece {
        Piece { seat: piece.seat.or(self.permit.seat), payer: self.permit.seat, ..*piece }
    }

    fn worth<'p>(&self, pieces: impl IntoIterator<Item = &'p Piece>) -> Counts {
        let content = self.permit.content;
        pieces.into_iter().fold(Counts::NONE, |sum, piece| match piece.damage.0 {
            0 => sum.plus(&piece.at.tier_def(content).cost),
            _ => sum.plus(&piece.worth(content)),
        })
    }

    fn commit(&mut self, trial: Building, spent: Counts, gone: &[Piece]) -> Result<(), Refusal> {
        self.pay(spent, gone)?;
        self.site.building = trial;
        Ok(())
    }

    /// Charges the builder, and refunds the pieces that are gone.
    fn pay(&mut self, spent: Counts, gone: &[Piece]) -> Result<(), Refusal> {
        let (permit, builder) = (self.permit, self.permit.builder());
        let is_own = |piece: &&Piece| permit.payee(piece) == builder;
        let refund = self.worth(gone.iter().filter(is_own));
        permit.check_cost(self.site, &spent.less(&refund))?;
        if let Some(payer) = permit.payer(self.site) {
            self.payment.spent = spent.less(&refund);
            self.payment.refund(payer.id, refund.less(&spent));
        }
        for piece in gone.iter().filter(|piece| !is_own(piece)) {
            if let Some(payee) = permit.payee(piece).filter(|_| !self.site.is_free) {
                self.payment.refund(payee, piece.worth(permit.content));
            }
        }
        Ok(())
    }

    fn record(&mut self, back: Step) {
        let holds_pieces = !back.pieces.is_empty();
        self.site.history_mut(self.permit.builder()).record(back);
        if holds_pieces {
            self.site.trim_histories();
        }
    }

    fn tell_placed(&mut self, piece: PieceId, at: &Placement) {
        let kind = self.permit.content.pieces.name(at.kind).into();
        self.events.push(BuildEvent::Placed { piece, kind, actor: self.permit.builder() });
    }
}
