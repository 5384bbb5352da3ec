//! Finds the pieces that share a site with a piece: its rivals, its providers and those that hang on it.

use std::ops::Range;

use super::effort::count_visit;
use super::grid::Grid;
use super::record::Record;
use super::{Building, FULL_STABILITY, Piece, PieceId};
use crate::content::Content;
use crate::content::piece::{Catalogue, SiteRole};

/// The stabilities of the pieces that can hold something up.
pub const STABLE: Range<u8> = 1..FULL_STABILITY + 1;
pub const ANY: Range<u8> = 0..STABLE.end;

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
        count_visit();
        let (anchor, answer) = (record.anchor(), role.counterpart() as usize);
        for probe in catalogue[record.form].probes(role) {
            let cell = anchor + probe.cell;
            let Some(chunk) = self.chunk_at(cell) else { continue };
            for other in chunk.run(cell, 1) {
                if other.stability < stabilities.start || other.stability >= stabilities.end || other.id == record.id {
                    continue;
                }
                let form = &catalogue[other.form];
                let Some(table) = form.table(cell - other.anchor()) else { continue };
                for (index, mark) in &probe.sites {
                    if table[answer][usize::from(*index)] & mark.bits != 0 {
                        let loss = match role {
                            SiteRole::Provides => form.loss_at(mark.site + 2 * (anchor - other.anchor()), mark.bits),
                            _ => mark.loss,
                        };
                        visit(other, loss);
                    }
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
