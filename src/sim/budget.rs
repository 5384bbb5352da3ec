//! The work that a tick may do. Whatever content can multiply is paid for here, so that no content hangs a tick.

use std::cell::Cell;

use super::Actor;
use super::actor_index::Member;
use super::combat::chest;
use super::limits::MAX_WORK;
use super::step::Step;
use crate::math::{CELL, IVec2, IVec3};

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

    pub fn was_overrun(&self) -> bool {
        self.overrun.get()
    }
}

impl Actor {
    /// How many times as much it costs to ask for its tags and stats as for a bare actor's.
    pub(super) fn weight(&self) -> u32 {
        1 + self.statuses.len() as u32
    }
}

impl Step<'_> {
    /// Takes from the budget, and says whether there was enough.
    pub fn spend(&self, work: u32) -> bool {
        let left = self.budget.left.get().checked_sub(work);
        self.budget.left.set(left.unwrap_or(0));
        if left.is_none() {
            self.budget.overrun.set(true);
        }
        left.is_some()
    }

    /// Visits those who may be within `reach` of `center`, until `visit` says to stop or the budget is spent.
    pub fn search(&self, center: IVec2, reach: i32, mut visit: impl FnMut(&Member) -> bool) {
        if self.spend(cost::EFFECT) {
            self.actor_index.near(center, reach, |member| self.spend(cost::LOOK) && visit(member));
        }
    }

    /// The index of the wanted actor whose side is nearest to `center` and within `reach`. Ties go by id.
    pub fn nearest_actor(&self, center: IVec2, reach: i32, wanted: impl Fn(&Member) -> bool) -> Option<usize> {
        let mut best = None;
        self.search(center, reach, |member| {
            let rank = (member.gap(center), member.index);
            if rank.0 <= reach && best.is_none_or(|best| rank < best) && wanted(member) {
                best = Some(rank);
            }
            true
        });
        best.map(|(_, index)| index)
    }

    /// Whether nothing solid lies between the chests of two who stand at these places.
    pub fn sees_from(&self, from: IVec3, to: IVec3) -> bool {
        let cells = (to - from).abs().max_element() / CELL + 1;
        self.spend(cost::SIGHT * cells as u32) && self.space.in_sight(chest(from), chest(to))
    }
}
