//! Levels: terrain and its light, and nothing that lives.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Content, Definition, Report};
use crate::math::{Aabb, CELL, IVec3, cell_of};

const MAX_EXTENT: i64 = 256;
const MAX_BLOCKS: usize = 4096;
/// Blocks are indexed by the cells that they cover, and this bounds the index.
const MAX_COVERED_CELLS: i64 = 1 << 20;
/// Every move looks through the blocks of its cells.
const MAX_BLOCKS_IN_COLUMN: usize = 64;

/// Level ground with blocks on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LevelDef {
    /// The ground runs this many cells from the origin, each way on both axes.
    pub extent: u16,
    /// The ground's height in voxels, from 0 to 7. At 7 a foundation is a low step.
    #[serde(default)]
    pub ground: u8,
    #[serde(default)]
    pub blocks: Vec<Block>,
    /// Without it, only actors and effects are drawn, on a transparent canvas.
    pub look: Option<LevelLook>,
}

/// A fixed box of terrain, in units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Block {
    pub min: [i32; 3],
    pub max: [i32; 3],
    #[serde(default)]
    pub surface: Surface,
}

/// What an actor can do with the side of something solid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Surface {
    #[default]
    Plain,
    /// Climbed freely.
    Ladder,
    /// Climbed for stamina.
    Climbable,
}

/// A level's colours, as red, green and blue from 0 to 255.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LevelLook {
    /// The light that reaches every surface.
    pub ambient: [u8; 3],
    /// The light of the sun or moon, on surfaces that face it.
    pub sun: [u8; 3],
    /// Two ground colours, which mix in patches.
    pub ground: [[u8; 3]; 2],
    /// The colour of blocks.
    pub rock: [u8; 3],
    /// What lies past the ground's edge.
    pub sky: [u8; 3],
}

impl Block {
    pub fn bounds(&self) -> Aabb {
        Aabb::new(IVec3::from(self.min), IVec3::from(self.max))
    }
}

impl Definition for LevelDef {
    const REFERENCE: &'static str = "@level";

    fn check(&self, _: &Content, report: Report) {
        report.within("extent", self.extent, 1..=MAX_EXTENT);
        report.within("ground", self.ground, 0..=7);
        report.at_most("blocks", self.blocks.len(), MAX_BLOCKS);
        let reach = MAX_EXTENT as i32 * CELL;
        let (mut covered, mut sound) = (0, Vec::new());
        for (index, block) in self.blocks.iter().enumerate() {
            let Aabb { min, max } = block.bounds();
            if min.cmplt(max).all() && min.min_element() >= -reach && max.max_element() <= reach {
                covered += ((max - min).truncate() / CELL + 2).as_i64vec2().element_product();
                sound.push(block.bounds());
            } else {
                report.at("blocks").item(index).fault(format!("min should be below max, and both within {reach} of 0"));
            }
        }
        if covered > MAX_COVERED_CELLS {
            report.at("blocks").fault(format!("cover {covered} cells, and the limit is {MAX_COVERED_CELLS}"));
        } else if let Some([x, y]) = crowded_column(&sound) {
            report.at("blocks").fault(format!("more than {MAX_BLOCKS_IN_COLUMN} stand on the cell [{x}, {y}]"));
        }
    }
}

fn crowded_column(blocks: &[Aabb]) -> Option<[i32; 2]> {
    let mut counts = BTreeMap::new();
    let mut columns = blocks.iter().flat_map(|&bounds| columns_under(bounds));
    columns.find(|&column| *counts.entry(column).and_modify(|count| *count += 1).or_insert(1) > MAX_BLOCKS_IN_COLUMN)
}

/// The cells of the ground that a box stands on.
pub fn columns_under(bounds: Aabb) -> impl Iterator<Item = [i32; 2]> {
    let (low, high) = (cell_of(bounds.min), cell_of(bounds.max - 1));
    (low.x..=high.x).flat_map(move |x| (low.y..=high.y).map(move |y| [x, y]))
}
