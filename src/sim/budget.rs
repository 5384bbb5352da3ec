//! The work that a tick may do. Whatever content can multiply is paid for here, so that no content hangs a tick.

use std::cell::Cell;

use super::Actor;
use super::limits::MAX_WORK;

/// What things cost, roughly in proportion to their time.
pub(super) mod cost {
    /// Looking at one actor, obstacle or cell.
    pub const LOOK: u32 = 1;
    /// Running one effect or script.
    pub const EFFECT: u32 = 4;
    /// A line of sight, for each cell of its length.
    pub const SIGHT: u32 = 8;
    /// Anything that is queued, made or told of: a blow, a missile, a cue.
    pub const OUTCOME: u32 = 64;
}

pub(super) struct Budget {
    left: Cell<u32>,
    overrun: Cell<bool>,
}

impl Budget {
    pub fn new() -> Self {
        Self { left: MAX_WORK.into(), overrun: false.into() }
    }

    pub fn refill(&self) {
        self.left.set(MAX_WORK);
    }

    /// Takes from the budget, and says whether there was enough.
    pub fn spend(&self, work: u32) -> bool {
        let left = self.left.get().checked_sub(work);
        self.left.set(left.unwrap_or(0));
        if left.is_none() {
            self.overrun.set(true);
        }
        left.is_some()
    }

    pub fn was_overrun(&self) -> bool {
        self.overrun.get()
    }
}

impl Actor {
    /// How many times as much it costs to ask for its tags and stats as for a bare actor's.
    pub(super) fn weight(&self) -> u32 {
        (1 + self.statuses.len() + self.worn().len() + self.taught.len() / 8 + self.modifiers.len() / 8) as u32
    }
}
