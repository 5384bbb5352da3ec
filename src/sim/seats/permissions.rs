//! Whom each player trusts with their pieces, and whom the founder lets in.

use super::{SeatEvent, Seats};
use crate::sim::{ActorId, Denial, State};

/// The seat of a room's first player.
pub const FOUNDER: u8 = 0;

impl State {
    /// Whether one seat may take down what another has built.
    pub fn is_trusted(&self, seat: u8, builder: u8) -> bool {
        seat == builder || seat == FOUNDER || self.seat(builder).is_none_or(|builder| builder.trusts.contains(&seat))
    }
}

impl Seats<'_> {
    pub(super) fn trust(&mut self, actor: ActorId, target: ActorId, trusted: bool) -> Result<(), Denial> {
        let (own, other) = (self.seat_index(actor)?, self.other_seat(actor, target)?);
        let other = self.state.seats[other].number;
        let trusts = &mut self.state.seats[own].trusts;
        trusts.retain(|&seat| seat != other);
        trusts.extend(trusted.then_some(other));
        self.emit(SeatEvent::Trusted { actor, target, trusted });
        Ok(())
    }

    pub(super) fn ban(&mut self, actor: ActorId, target: ActorId, banned: bool) -> Result<(), Denial> {
        self.check_founder(actor)?;
        let other = self.other_seat(actor, target)?;
        self.state.seats[other].is_banned = banned;
        self.emit(SeatEvent::Banned { actor, target, banned });
        let seat = &self.state.seats[other];
        if banned && seat.is_present() { self.leave(seat.number) } else { Ok(()) }
    }

    pub(super) fn lock(&mut self, actor: ActorId, locked: bool) -> Result<(), Denial> {
        self.check_founder(actor)?;
        self.state.is_locked = locked;
        self.emit(SeatEvent::Locked { actor, locked });
        Ok(())
    }

    fn check_founder(&self, hero: ActorId) -> Result<(), Denial> {
        if self.state.seats[self.seat_index(hero)?].number == FOUNDER { Ok(()) } else { Err(Denial::NotFounder) }
    }

    /// The place among the seats of another player, present or away.
    fn other_seat(&self, hero: ActorId, target: ActorId) -> Result<usize, Denial> {
        self.state.seats.iter().position(|seat| seat.hero == target && target != hero).ok_or(Denial::NoPlayer)
    }
}
