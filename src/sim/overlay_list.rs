//! The list of live overlays, laid out so that a tick touches only those that it changes.

use std::ops::{Deref, Range};

use serde::{Serialize, Serializer};

use super::{Overlay, OverlayId};
use crate::math::Tick;

/// In the order of their ids. It is saved as a plain list, and the rest is derived.
#[derive(Clone, Debug, Default)]
pub struct OverlayList {
    all: Vec<Overlay>,
    /// For each of `all`, the first tick that may change it.
    due: Vec<Tick>,
    /// Those before this place have ended. The oldest mostly end first, and then none has to move.
    first: usize,
    settled: Settled,
}

/// The fixed overlays at the head of the list, which ticks and frames pass over. It may always be reset.
#[derive(Clone, Copy, Debug, Default)]
struct Settled {
    count: usize,
    digest: u64,
}

impl OverlayList {
    /// Tells one list from another, if all of its overlays are fixed.
    pub fn fixed_digest(&self) -> Option<u64> {
        (self.settled.count == self.len()).then_some(self.settled.digest)
    }

    #[inline(always)]
    pub(super) fn push(&mut self, overlay: Overlay) {
        self.due.push(if overlay.caster.is_some() { 0 } else { overlay.ends.unwrap_or(Tick::MAX) });
        self.all.push(overlay);
    }

    /// Sets the tick at whose end an overlay goes, if it is playing.
    pub(super) fn end(&mut self, id: OverlayId, tick: Tick) -> bool {
        let Ok(index) = self.binary_search_by_key(&id, |overlay| overlay.id) else { return false };
        if index < self.settled.count {
            self.settled = Settled::default();
        }
        (self.all[self.first + index].ends, self.due[self.first + index]) = (Some(tick), 0);
        true
    }

    /// Visits, in order, those that follow an actor or may end `now`, and removes each that does not stay.
    #[inline(always)]
    pub(super) fn retain_due(&mut self, now: Tick, mut stays: impl FnMut(&mut Overlay) -> bool) {
        let (start, mut ended) = (self.first + self.settled.count, Vec::<Range<usize>>::new());
        for (index, &due) in (start..).zip(&self.due[start..]) {
            if due <= now && !stays(&mut self.all[index]) {
                match ended.last_mut() {
                    Some(run) if run.end == index => run.end += 1,
                    _ => ended.push(index..index + 1),
                }
            }
        }
        self.remove(&ended);
        while let Some(overlay) = self.get(self.settled.count).filter(|overlay| overlay.is_fixed()) {
            self.settled = Settled { count: self.settled.count + 1, digest: overlay.digested(self.settled.digest) };
        }
    }

    /// Closes the gaps from the side on which fewer have to move.
    fn remove(&mut self, gaps: &[Range<usize>]) {
        let (Some(low), Some(high)) = (gaps.first(), gaps.last()) else { return };
        let between = gaps.windows(2).map(|pair| pair[0].end..pair[1].start);
        let (head, tail) = (self.first..low.start, high.end..self.all.len());
        if head.len() < tail.len() {
            self.first = high.end;
            for run in between.rev().chain([head]) {
                self.first -= run.len();
                self.shift(run, self.first);
            }
        } else {
            let mut end = low.start;
            for run in between.chain([tail]) {
                self.shift(run.clone(), end);
                end += run.len();
            }
            self.all.truncate(end);
            self.due.truncate(end);
        }
        if self.first > self.len() {
            self.all.drain(..self.first);
            self.due.drain(..self.first);
            self.first = 0;
        }
    }

    fn shift(&mut self, run: Range<usize>, to: usize) {
        self.all.copy_within(run.clone(), to);
        self.due.copy_within(run, to);
    }
}

impl Deref for OverlayList {
    type Target = [Overlay];

    #[inline(always)]
    fn deref(&self) -> &[Overlay] {
        &self.all[self.first..]
    }
}

impl From<Vec<Overlay>> for OverlayList {
    fn from(overlays: Vec<Overlay>) -> Self {
        let mut list = Self::default();
        overlays.into_iter().for_each(|overlay| list.push(overlay));
        list
    }
}

impl Serialize for OverlayList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(serializer)
    }
}
