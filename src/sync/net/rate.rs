//! How much a player may send, and how much of the server's time their commands may take. It goes with the seat, so
//! joining again changes nothing.

use super::MAX_MESSAGE_BYTES;

/// What a plain message costs. Each piece that is checked, placed or taken down costs 1.
const MESSAGE: i32 = 64;
const BYTES_FOR_ONE: usize = 4;
const ALLOWANCE_A_TICK: i32 = 4 * MESSAGE;
const MAX_ALLOWANCE: i32 = 256 * MESSAGE;
pub(super) const MAX_DEBT: i32 = 128 * MESSAGE;
/// The least that a command which can move many pieces costs.
pub(super) const BULK: i32 = 8 * MESSAGE;
/// Once refused messages have cost this much, less what time forgives, the connection is a flood.
const MAX_EXCESS: i32 = 1024 * MESSAGE;

/// A player's share of a tick, in visits to pieces: about a millisecond.
const WORK_A_TICK: u32 = 8192;
const ORDERS_A_TICK: u32 = 32;

#[derive(Clone, Debug)]
pub(super) struct Rate {
    /// A dear command may leave it below zero.
    allowance: i32,
    excess: i32,
    /// A command cannot be stopped halfway, so what it takes past the share comes out of later ticks.
    work: u32,
    orders: u32,
}

impl Default for Rate {
    fn default() -> Self {
        Self { allowance: MAX_ALLOWANCE, excess: 0, work: 0, orders: 0 }
    }
}

impl Rate {
    /// Charges for a message, and says whether it came within the rate.
    pub fn admit(&mut self, length: usize, has_room: bool) -> bool {
        let cost = MESSAGE.max((length.min(MAX_MESSAGE_BYTES) / BYTES_FOR_ONE) as i32);
        let is_in_time = self.allowance > 0 && has_room;
        if is_in_time {
            self.charge(cost);
        } else {
            self.excess = self.excess.saturating_add(cost);
        }
        is_in_time
    }

    pub fn is_flood(&self) -> bool {
        self.excess > MAX_EXCESS
    }

    pub fn charge(&mut self, cost: i32) {
        self.allowance = (self.allowance - cost).max(-MAX_DEBT);
    }

    /// Whether another order may run in this tick. Only builds wait for the work of earlier ticks.
    pub fn may_run(&self, is_build: bool) -> bool {
        self.orders < ORDERS_A_TICK && !(is_build && self.work >= WORK_A_TICK)
    }

    pub fn note_order(&mut self, visits: u32) {
        (self.orders, self.work) = (self.orders + 1, self.work.saturating_add(visits));
    }

    /// Counts a tick.
    pub fn age(&mut self) {
        self.allowance = (self.allowance + ALLOWANCE_A_TICK).min(MAX_ALLOWANCE);
        self.excess = (self.excess - ALLOWANCE_A_TICK).max(0);
        (self.orders, self.work) = (0, self.work.saturating_sub(WORK_A_TICK));
    }
}
