//! The pieces that reach into a ball.

use super::grid::chunk_corner;
use super::query::cells_listing;
use super::record::Record;
use super::{Building, PieceId};
use crate::content::Content;
use crate::content::piece::Form;
use crate::math::{Aabb, CELL, IVec3, WORLD_LIMIT};

/// Room for this many spares small queries any growing.
const USUAL_FINDS: usize = 128;

impl Building {
    /// The pieces with a box within `radius` of a point, in id order. Open doors count.
    pub fn pieces_in_range(&self, content: &Content, centre: IVec3, radius: i32) -> Vec<PieceId> {
        let radius = radius.clamp(0, 4 * WORLD_LIMIT);
        let limit = i64::from(radius).pow(2);
        let is_near = |solid: Aabb, point: IVec3| {
            (point.max(solid.min).min(solid.max) - point).as_i64vec3().length_squared() <= limit
        };
        let has_solid_near = |record: &Record| {
            content.catalogue[record.form].solids.iter().any(|&(solid, _)| is_near(solid, centre - record.origin()))
        };
        let (mut found, mut kept) = (vec![PieceId::UNSET; USUAL_FINDS], 0);
        self.grid.rows_in(cells_listing(Aabb::new(centre - radius - 1, centre + radius + 1)), |chunk, first, count| {
            let row = Aabb::new(first * CELL, (first + IVec3::new(count as i32, 1, 1)) * CELL);
            if !is_near(row.grown(IVec3::splat(Form::OVERHANG)), centre) {
                return;
            }
            let (records, point) = (chunk.run(first, count), centre - chunk_corner(first));
            if found.len() < kept + records.len() {
                found.resize(2 * (kept + records.len()), PieceId::UNSET);
            }
            // Each id is written, and kept only if it is near: a branch would be mispredicted half the time.
            let (slots, mut filled) = (&mut found[kept..], 0);
            for record in records {
                slots[filled] = record.id;
                let is_in_bounds = is_near(record.bounds_in_chunk(), point);
                filled +=
                    usize::from(if record.is_one_box { is_in_bounds } else { is_in_bounds && has_solid_near(record) });
            }
            kept += filled;
        });
        found.truncate(kept);
        put_in_order(&mut found);
        found
    }
}

/// Sorts ids and drops repeats. Neighbours were mostly built together, and close ids sort fastest as bits.
fn put_in_order(ids: &mut Vec<PieceId>) {
    let (least, most) = ids.iter().fold((u32::MAX, 0), |(least, most), id| (least.min(id.0), most.max(id.0)));
    let words = (most.saturating_sub(least) / u64::BITS) as usize + 1;
    if words > 3 * ids.len() {
        ids.sort_unstable();
        return ids.dedup();
    }
    let mut present = vec![0u64; words];
    for step in ids.drain(..).map(|id| id.0 - least) {
        present[(step / u64::BITS) as usize] |= 1 << (step % u64::BITS);
    }
    for (word, mut bits) in (0..).zip(present) {
        while bits != 0 {
            ids.push(PieceId(least + word * u64::BITS + bits.trailing_zeros()));
            bits &= bits - 1;
        }
    }
}
