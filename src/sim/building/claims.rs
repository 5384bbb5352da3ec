//! Which teams have built in which columns of cells, so that asking whose land a cell is visits no piece.

use super::Building;
use super::grid::{CHUNK, SPACE, chunk_key, chunk_of};
use super::record::Record;
use super::sparse::Sparse;
use crate::math::{Aabb, IVec3};

/// A team's pieces claim the land this many cells round them, at every height.
pub const CLAIM_CELLS: i32 = 4;

#[derive(Clone, Copy, Debug)]
struct Claim {
    column: [i16; 2],
    team: u16,
    pieces: i32,
}

/// Each chunk's claims, in order of column and team.
#[derive(Clone, Debug, Default)]
pub struct Claims(Sparse<Vec<Claim>>);

impl Claims {
    /// Counts a piece in or out.
    pub fn count(&mut self, record: &Record, change: i32) {
        let Some(team) = record.owner else { return };
        let (key, column) = (chunk_key(record.anchor().with_z(0)), [record.anchor[0], record.anchor[1]]);
        let claims = self.0.edit(key);
        match claims.binary_search_by_key(&(column, team), |claim| (claim.column, claim.team)) {
            Ok(index) if claims[index].pieces + change == 0 => _ = claims.remove(index),
            Ok(index) => claims[index].pieces += change,
            Err(index) => claims.insert(index, Claim { column, team, pieces: change }),
        }
        if claims.is_empty() {
            self.0.remove(key);
        }
    }
}

impl Building {
    /// Whether any team but this one has claimed the land at a cell that is in bounds.
    pub fn is_claimed_against(&self, team: u16, cell: IVec3) -> bool {
        let around = Aabb::spanning(cell, cell).grown(IVec3::splat(CLAIM_CELLS));
        let [low, high] = [around.min, around.max - 1].map(|corner| corner.with_z(0).clamp(SPACE.min, SPACE.max - 1));
        let chunks = Aabb::spanning(chunk_of(low), chunk_of(high)).points();
        let mut claims = chunks.filter_map(|chunk| self.grid.claims.0.get(chunk_key(chunk * CHUNK))).flatten();
        claims.any(|claim| {
            claim.team != team && around.contains(IVec3::new(claim.column[0].into(), claim.column[1].into(), cell.z))
        })
    }
}
