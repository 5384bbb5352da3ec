//! Who may do what in a shared world, as the API shows it.

use serde::Serialize;
use tsify::Tsify;

use crate::sim::seats::{FOUNDER, Seat};
use crate::sim::{ActorId, State};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PermissionsInfo {
    /// The hero of seat 0.
    founder: Option<ActorId>,
    /// Whether the room turns away players who have no seat yet.
    locked: bool,
    seats: Vec<SeatPermissions>,
}

#[derive(Serialize, Tsify)]
pub struct SeatPermissions {
    seat: u8,
    actor: ActorId,
    present: bool,
    banned: bool,
    /// The heroes that may dismantle, move and replace what this one has built.
    trusts: Vec<ActorId>,
}

impl PermissionsInfo {
    pub fn of(state: &State) -> Self {
        let hero = |&number: &u8| state.seat(number).map(|seat| seat.hero);
        let describe = |seat: &Seat| SeatPermissions {
            seat: seat.number,
            actor: seat.hero,
            present: seat.is_present(),
            banned: seat.is_banned,
            trusts: seat.trusts.iter().filter_map(hero).collect(),
        };
        Self { founder: hero(&FOUNDER), locked: state.is_locked, seats: state.seats.iter().map(describe).collect() }
    }
}
