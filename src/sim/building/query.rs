//! The one range query, behind movement, missiles, sight, navigation and selectors.

use super::grid::{CHUNK, Grid, Record, SPACE, chunk_of};
use super::{Building, Piece, PieceId};
use crate::content::Content;
use crate::content::level::Surface;
use crate::content::piece::{Catalogue, Form};
use crate::math::{Aabb, IVec3, WORLD_LIMIT, cell_of};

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

    /// The pieces with a box within `radius` of a point, in id order. Open doors count.
    pub fn pieces_in_range(&self, content: &Content, centre: IVec3, radius: i32) -> Vec<PieceId> {
        let radius = radius.clamp(0, 4 * WORLD_LIMIT);
        let mut found = Vec::new();
        self.grid.overlapping(
            &content.catalogue,
            Aabb::new(centre - radius - 1, centre + radius + 1),
            |record, form| {
                let point = centre - record.origin();
                let is_near = |solid: Aabb| {
                    (solid.min - point).max(point - solid.max).max(IVec3::ZERO).as_i64vec3().length_squared()
                        <= i64::from(radius).pow(2)
                };
                if form.solids.iter().any(|&(solid, _)| is_near(solid)) {
                    found.push(record.id);
                }
            },
        );
        found.sort_unstable();
        found
    }

    /// The pieces anchored in a box of cells, in id order.
    pub fn pieces_anchored_in(&self, cells: Aabb) -> Vec<Piece> {
        let mut found = Vec::new();
        self.grid.listed_in(cells, |record, cell| {
            if record.anchor() == cell {
                found.push(record.piece());
            }
        });
        found.sort_unstable_by_key(|piece| piece.id);
        found
    }
}

impl Grid {
    /// Visits each piece whose bounds overlap `area`, once.
    #[inline]
    pub(super) fn overlapping(&self, catalogue: &Catalogue, area: Aabb, mut visit: impl FnMut(&Record, &Form)) {
        let cells = Aabb::new(cell_of(area.min - Form::OVERHANG), cell_of(area.max + (Form::OVERHANG - 1)) + 1);
        self.listed_in(cells, |record, cell| {
            let form = &catalogue[record.form];
            if form.bounds.shifted(record.origin()).overlaps(area) && record.cells(catalogue).min.max(cells.min) == cell
            {
                visit(record, form);
            }
        });
    }

    /// Visits every record in a box of cells, with the cell that lists it.
    #[inline]
    fn listed_in(&self, cells: Aabb, mut visit: impl FnMut(&Record, IVec3)) {
        let (low, high) = (cells.min.max(SPACE.min), cells.max.min(SPACE.max));
        if low.cmpge(high).any() {
            return;
        }
        let size = IVec3::new(CHUNK, CHUNK, 1);
        let places = Aabb::spanning(chunk_of(low), chunk_of(high - 1));
        let mut in_chunk = |place: IVec3| {
            let Some(chunk) = self.chunk_at(place * size) else { return };
            let (low, high) = (low.max(place * size), high.min((place + 1) * size));
            for y in low.y..high.y {
                for x in low.x..high.x {
                    let cell = IVec3::new(x, y, place.z);
                    chunk.run(cell, 1).iter().for_each(|record| visit(record, cell));
                }
            }
        };
        if (places.max - places.min).element_product() <= MANY_CHUNKS {
            places.points().for_each(&mut in_chunk);
        } else {
            self.chunks
                .values()
                .map(|(place, _)| *place)
                .filter(|&place| places.contains(place))
                .for_each(&mut in_chunk);
        }
    }
}
