//! Finds the pieces that share a site with a piece: its rivals, its providers and those that hang on it.

use super::effort::count_visit;
use super::grid::Grid;
use super::record::Record;
use super::{Building, Piece, PieceId};
use crate::content::Content;
use crate::content::piece::{Catalogue, SiteRole};

impl Grid {
    /// Visits the other pieces that answer what `record` does in `role`. One of several cells may come more than once.
    #[inline]
    pub fn meeting(&self, catalogue: &Catalogue, record: &Record, role: SiteRole, mut visit: impl FnMut(&Record)) {
        count_visit();
        let answer = role.counterpart() as usize;
        for probe in catalogue[record.form].probes(role) {
            let cell = record.anchor() + probe.cell;
            for other in self.cell(cell).iter().filter(|other| other.id != record.id) {
                if let Some(table) = catalogue[other.form].table(cell - other.anchor())
                    && probe.sites.iter().any(|&(site, bits)| table[answer][usize::from(site)] & bits != 0)
                {
                    visit(other);
                }
            }
        }
    }

    pub fn is_occupied(&self, catalogue: &Catalogue, record: &Record) -> bool {
        let mut occupied = false;
        self.meeting(catalogue, record, SiteRole::Occupies, |_| occupied = true);
        occupied
    }

    /// The best stability that its providers offer a piece, or nothing if it has none.
    pub fn best_offer(&self, catalogue: &Catalogue, record: &Record) -> Option<u8> {
        let mut best = None;
        self.meeting(catalogue, record, SiteRole::Needs, |provider| {
            let so_far = best.get_or_insert(0);
            if provider.stability > *so_far {
                *so_far = offer(catalogue, provider, record).max(*so_far);
            }
        });
        best
    }
}

impl Building {
    /// The piece that gives a structure its stability, unless the ground does. Of two that give as much, the lower.
    pub fn provider(&self, content: &Content, id: PieceId) -> Option<Piece> {
        let (catalogue, record, mut best) = (&*content.catalogue, self.grid.find(id)?, None);
        self.grid.meeting(catalogue, &record, SiteRole::Needs, |provider| {
            if offer(catalogue, provider, &record) >= record.stability.max(1) {
                best = best.into_iter().chain([(provider.anchor().z, provider.id)]).min();
            }
        });
        self.piece(best?.1)
    }
}

/// The stability that one piece offers another.
pub fn offer(catalogue: &Catalogue, provider: &Record, to: &Record) -> u8 {
    let loss = catalogue[to.form].loss_from(&catalogue[provider.form], provider.anchor() - to.anchor());
    loss.map_or(0, |loss| provider.stability.saturating_sub(loss))
}
