//! The bed beside which a hero wakes.

use super::{Seat, SeatEvent, Seats};
use crate::math::{Aabb, IVec3, VOXEL};
use crate::sim::build_commands::{USE_REACH, check_use, is_foreign};
use crate::sim::building::{Piece, PieceId, Refusal};
use crate::sim::{ActorId, Denial, Rejection, Space, State};

impl State {
    /// The one that the seat has claimed on this level, or else the latest that it built.
    pub fn bed_of(&self, space: Space, seat: &Seat) -> Option<Piece> {
        let beds = Some(&self.game(space.content)?.beds).filter(|beds| !beds.is_empty())?;
        let is_bed = |piece: &Piece| beds.contains(&piece.at.kind) && !is_foreign(space.building, piece, seat.team);
        let claimed = seat.bed.and_then(|id| space.building.piece(id)).filter(is_bed);
        claimed
            .or_else(|| space.building.pieces().filter(|piece| piece.seat == Some(seat.number)).filter(is_bed).last())
    }
}

impl Seats<'_> {
    pub(super) fn claim_bed(&mut self, actor: ActorId, id: PieceId) -> Result<(), Rejection> {
        let (game, index) = self.check_hero(actor)?;
        let hero = self.state.actor(actor).filter(|hero| !hero.is_dead()).ok_or(Denial::Dead)?;
        let piece = self.space.building.piece(id).ok_or(Refusal::NoPiece)?;
        game.beds.contains(&piece.at.kind).then_some(()).ok_or(Denial::NotBed)?;
        check_use(self.space, hero, &piece, USE_REACH)?;
        self.state.seats[index].bed = Some(id);
        self.emit(SeatEvent::BedClaimed { actor, piece: id });
        Ok(())
    }

    /// On the floor at one of its sides, and never through a wall. Failing that, on it.
    pub(super) fn beside_bed(&self, seat: &Seat) -> Option<IVec3> {
        let bed = self.state.bed_of(self.space, seat)?;
        let (Aabb { min, max }, body) = (bed.at.bounds(self.content), self.content.actors[seat.kind].body);
        let (top, floor) = (((min + max) / 2).with_z(max.z + 1), bed.at.origin(self.content).z);
        let spots = [IVec3::X, IVec3::Y, IVec3::NEG_X, IVec3::NEG_Y]
            .map(|way| (top + way * ((max - min) / 2 + body.radius + VOXEL / 2)).with_z(floor));
        let is_fit = |&spot: &IVec3| {
            self.space.fits(spot, body)
                && self.space.floor_under(spot).z >= floor - body.step
                && self.space.in_sight(top, spot.with_z(top.z))
        };
        spots.into_iter().find(is_fit).or(Some(top))
    }
}
