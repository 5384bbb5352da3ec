//! Counts the work that edits take, trials and refused ones too, so that a server can share its time out fairly.
//!
//! It is no part of any world's state, and no outcome may depend on it.

use std::cell::Cell;

thread_local! {
    static VISITS: Cell<u32> = const { Cell::new(0) };
}

#[inline]
pub(super) fn count_visit() {
    VISITS.set(VISITS.get().wrapping_add(1));
}

/// How many times `work` wrote a piece or looked for a piece's neighbours.
pub fn visits_in(work: impl FnOnce()) -> u32 {
    let before = VISITS.get();
    work();
    VISITS.get().wrapping_sub(before)
}
