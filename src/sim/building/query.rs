//! The one range query, behind movement, missiles, sight, navigation and selectors.

use super::grid::{CHUNK, Chunk, Grid, SPACE, chunk_corner, chunk_of};
use super::record::Record;
use super::{Building, Piece, PieceId};
use crate::content::Content;
use crate::content::level::Surface;
use crate::content::piece::{Catalogue, Form};
use crate::math::{Aabb, IVec3, Sorting, cell_of};

/// Past this many chunks, going through those that exist is quicker than asking for each.
const MANY_CHUNKS: i32 = 512;

/// One of a piece's boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solid {
    pub piece: PieceId,
    pub bounds: Aabb,
    pub surface: Surface,
    /// It is a shut door, and goes when that is opened.
    pub door: bool,
}

impl Building {
    /// Visits each solid that overlaps `area`, once. The order depends only on what stands.
    pub fn solids_in(&self, content: &Content, area: Aabb, mut visit: impl FnMut(Solid)) {
        if !self.is_empty() {
            self.visit_solids(&content.catalogue, area, &mut visit);
        }
    }

    fn visit_solids(&self, catalogue: &Catalogue, area: Aabb, visit: &mut dyn FnMut(Solid)) {
        self.grid.overlapping(catalogue, area, |record, form| {
            for &(solid, surface) in form.solids.iter().filter(|_| !record.open) {
                let bounds = solid.shifted(record.origin());
                if bounds.overlaps(area) {
                    visit(Solid { piece: record.id, bounds, surface, door: form.door });
                }
            }
        });
    }

    /// Visits each piece whose bounds overlap `area`, once, with those bounds. Open doors count.
    pub fn pieces_near(&self, content: &Content, area: Aabb, visit: &mut dyn FnMut(Piece, Aabb)) {
        self.grid.overlapping(&content.catalogue, area, |record, form| {
            visit(record.piece(), form.bounds.shifted(record.origin()));
        });
    }

    /// The pieces anchored in a box of cells, in id order.
    pub fn pieces_anchored_in(&self, cells: Aabb) -> Vec<Piece> {
        let mut found = Vec::new();
        self.grid.listed_in(cells, |record, cell| {
            if record.anchor() == cell {
                found.push(record.piece());
            }
        });
        found.order_by(|piece| piece.id);
        found
    }
}

impl Grid {
    /// Visits each piece whose bounds overlap `area`, once.
    #[inline]
    pub(super) fn overlapping(&self, catalogue: &Catalogue, area: Aabb, mut visit: impl FnMut(&Record, &Form)) {
        let cells = cells_listing(area);
        self.rows_in(cells, |chunk, first, count| {
            let corner = chunk_corner(first);
            let in_chunk = Aabb::new(area.min.saturating_sub(corner), area.max.saturating_sub(corner));
            for cell in (0..count as i32).map(|step| first + IVec3::X * step) {
                for record in chunk.run(cell, 1) {
                    if !record.may_overlap(&in_chunk) {
                        continue;
                    }
                    let form = &catalogue[record.form];
                    let is_first_listing = record.cells(catalogue).min.max(cells.min) == cell;
                    if is_first_listing && form.bounds.shifted(record.origin()).overlaps(area) {
                        visit(record, form);
                    }
                }
            }
        });
    }

    /// Visits every record in a box of cells, with the cell that lists it.
    #[inline]
    fn listed_in(&self, cells: Aabb, mut visit: impl FnMut(&Record, IVec3)) {
        self.rows_in(cells, |chunk, first, count| {
            for cell in (0..count as i32).map(|step| first + IVec3::X * step) {
                chunk.run(cell, 1).iter().for_each(|record| visit(record, cell));
            }
        });
    }

    /// Visits each chunk's rows along x that lie in a box of cells: the first cell, and how many there are.
    #[inline]
    pub(super) fn rows_in(&self, cells: Aabb, mut visit: impl FnMut(&Chunk, IVec3, usize)) {
        let (low, high) = (cells.min.max(SPACE.min), cells.max.min(SPACE.max));
        if low.cmpge(high).any() {
            return;
        }
        let size = IVec3::new(CHUNK, CHUNK, 1);
        let mut in_chunk = |place: IVec3, chunk: &Chunk| {
            let (low, high) = (low.max(place * size), high.min((place + 1) * size));
            for y in low.y..high.y {
                visit(chunk, low.with_y(y), (high.x - low.x) as usize);
            }
        };
        let places = Aabb::spanning(chunk_of(low), chunk_of(high - 1));
        if (places.max - places.min).element_product() > MANY_CHUNKS {
            let existing = self.chunks.values().filter(|(place, _)| places.contains(*place));
            return existing.for_each(|(place, chunk)| in_chunk(*place, chunk));
        }
        for place in places.points() {
            if let Some(chunk) = self.chunk_at(place * size) {
                in_chunk(place, chunk);
            }
        }
    }
}

/// The cells that list every piece which reaches into a box of units.
#[inline]
pub(super) fn cells_listing(area: Aabb) -> Aabb {
    Aabb::new(cell_of(area.min - Form::OVERHANG), cell_of(area.max + (Form::OVERHANG - 1)) + 1)
}
