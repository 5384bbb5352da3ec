//! A world's ground and blocks, which never change.

use std::collections::BTreeMap;

use crate::content::level::{Block, LevelDef, columns_under};
use crate::math::{Aabb, CELL, IVec2, IVec3, VOXEL, cell_of};

/// A level, with its blocks indexed by column.
#[derive(Debug)]
pub struct Terrain {
    level: LevelDef,
    columns: BTreeMap<[i32; 2], Vec<u16>>,
    digest: u64,
}

impl Terrain {
    /// Takes a level that has passed its check.
    pub fn new(level: LevelDef) -> Self {
        let mut columns: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, block) in (0..).zip(&level.blocks) {
            for column in columns_under(block.bounds()) {
                columns.entry(column).or_default().push(index);
            }
        }
        let bytes = postcard::to_allocvec(&level).expect("a level is plain data");
        Self { level, columns, digest: xxhash_rust::xxh64::xxh64(&bytes, 0) }
    }

    pub fn level(&self) -> &LevelDef {
        &self.level
    }

    pub fn digest(&self) -> u64 {
        self.digest
    }

    /// How far the ground runs from the origin on both axes, in units.
    pub fn extent(&self) -> i32 {
        i32::from(self.level.extent) * CELL
    }

    pub fn contains(&self, point: IVec2) -> bool {
        point.abs().max_element() <= self.extent()
    }

    /// The height of the ground at a point, in units, under any blocks.
    pub fn ground_at(&self, _point: IVec2) -> i32 {
        i32::from(self.level.ground) * VOXEL
    }

    /// Visits each block that overlaps `area`, once.
    pub fn blocks_in(&self, area: Aabb, mut visit: impl FnMut(&Block)) {
        let (low, high) = (cell_of(area.min), cell_of(area.max - 1));
        if self.columns.is_empty() || low.y > high.y {
            return;
        }
        for x in low.x..=high.x {
            for (&column, indices) in self.columns.range([x, low.y]..=[x, high.y]) {
                for block in indices.iter().map(|&index| &self.level.blocks[usize::from(index)]) {
                    let first_shared: IVec3 = cell_of(block.bounds().min).max(low);
                    if first_shared.truncate().to_array() == column && block.bounds().overlaps(area) {
                        visit(block);
                    }
                }
            }
        }
    }
}
