//! Finds the pieces that share a site with a piece: its rivals, its providers and those that hang on it.

use std::ops::Range;

use super::effort::count_visit;
use super::grid::Grid;
use super::record::Record;
use super::{Building, FULL_STABILITY, Piece, PieceId};
use crate::content::Content;
use crate::content::piece::{Catalogue, Form, Probe, SiteRole, SiteTable};
use crate::math::IVec3;

/// The stabilities of the pieces that can hold something up.
pub const STABLE: Range<u8> = 1..FULL_STABILITY + 1;
pub const ANY: Range<u8> = 0..STABLE.end;

/// A piece in the cell that another's probe looks at.
#[derive(Clone, Copy)]
struct Neighbour<'a> {
    record: &'a Record,
    form: &'a Form,
    table: &'a SiteTable,
    probe: &'a Probe,
    /// The other's anchor.
    seen_from: IVec3,
}

impl Neighbour<'_> {
    /// Visits the loss at each site where it answers what the other does in `role`.
    #[inline(always)]
    fn links(self, role: SiteRole, mut visit: impl FnMut(u8)) {
        let answers = &self.table[role.counterpart() as usize];
        for (index, mark) in &self.probe.sites[role as usize] {
            if answers[usize::from(*index)] & mark.bits != 0 {
                visit(match role {
                    SiteRole::Provides => {
                        self.form.loss_at(mark.site + 2 * (self.seen_from - self.record.anchor()), mark.bits)
                    }
                    _ => mark.loss,
                });
            }
        }
    }
}

impl Grid {
    /// Visits the other pieces of these `stabilities` that answer what `record` does in `role`, with the loss of the link.
    /// One that it meets at several sites, or in several cells, comes for each.
    pub fn meeting(
        &self,
        catalogue: &Catalogue,
        record: &Record,
        role: SiteRole,
        stabilities: Range<u8>,
        visit: &mut dyn FnMut(&Record, u8),
    ) {
        let is_wanted = |probe: &Probe| !probe.sites[role as usize].is_empty();
        self.neighbours(catalogue, record, is_wanted, stabilities, |other| {
            other.links(role, |loss| visit(other.record, loss))
        });
    }

    /// What its providers offer a piece. In the same search it visits the pieces that get all their stability from it.
    pub fn offer_and_dependants(&self, catalogue: &Catalogue, record: &Record, visit: &mut dyn FnMut(&Record)) -> u8 {
        let mut best = 0;
        self.neighbours(
            catalogue,
            record,
            |_| true,
            STABLE,
            |other| {
                let stability = other.record.stability;
                if stability > best {
                    other.links(SiteRole::Needs, |loss| best = best.max(stability.saturating_sub(loss)));
                }
                if let Some(drop) = record.stability.checked_sub(stability) {
                    other.links(SiteRole::Provides, |loss| {
                        if loss == drop {
                            visit(other.record);
                        }
                    });
                }
            },
        );
        best
    }

    #[inline(always)]
    fn neighbours(
        &self,
        catalogue: &Catalogue,
        record: &Record,
        is_wanted: impl Fn(&Probe) -> bool,
        stabilities: Range<u8>,
        mut visit: impl FnMut(Neighbour),
    ) {
        count_visit();
        let anchor = record.anchor();
        for probe in &catalogue[record.form].probes {
            if !is_wanted(probe) {
                continue;
            }
            let cell = anchor + probe.cell;
            let Some(chunk) = self.chunk_at(cell) else { continue };
            for other in chunk.run(cell, 1) {
                if other.stability < stabilities.start || other.stability >= stabilities.end || other.id == record.id {
                    continue;
                }
                let form = &catalogue[other.form];
                if let Some(table) = form.table(cell - other.anchor()) {
                    visit(Neighbour { record: other, form, table, probe, seen_from: anchor });
                }
            }
        }
    }

    pub fn is_occupied(&self, catalogue: &Catalogue, record: &Record) -> bool {
        let mut occupied = false;
        self.meeting(catalogue, record, SiteRole::Occupies, ANY, &mut |_, _| occupied = true);
        occupied
    }

    /// The best stability that its providers of these `stabilities` offer a piece, or nothing if it has none.
    pub fn best_offer(&self, catalogue: &Catalogue, record: &Record, stabilities: Range<u8>) -> Option<u8> {
        let mut best = None;
        self.meeting(catalogue, record, SiteRole::Needs, stabilities, &mut |provider, loss| {
            best = Some(provider.stability.saturating_sub(loss).max(best.unwrap_or(0)));
        });
        best
    }
}

impl Building {
    /// The piece that gives a structure its stability, unless the ground does. Of two that give as much, the lower.
    pub fn provider(&self, content: &Content, id: PieceId) -> Option<Piece> {
        let (catalogue, record, mut best) = (&*content.catalogue, self.grid.find(id)?, None);
        self.grid.meeting(catalogue, &record, SiteRole::Needs, STABLE, &mut |provider, loss| {
            if provider.stability.saturating_sub(loss) >= record.stability.max(1) {
                best = best.into_iter().chain([(provider.anchor().z, provider.id)]).min();
            }
        });
        self.piece(best?.1)
    }
}
