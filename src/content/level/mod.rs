//! Levels: terrain and its light, and nothing that lives.

mod generator;
mod grid;
mod look;
mod sites;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use generator::{DEFAULT_GENERATOR, GeneratorDef};
pub(super) use grid::any_object;
pub use grid::{FixedPiece, Grid, Marker, TileRule};
pub use look::{Cover, LevelLook, Liquid, PROP_USES};
pub use sites::{Site, Sites, Stamp};

use super::{Content, Definition, Id, MAX_NAME, Report};
use crate::math::{Aabb, CELL, IVec3, cell_of};

const MAX_EXTENT: i64 = 256;
const MAX_BLOCKS: usize = 4096;
/// Blocks are indexed by the cells that they cover, and this bounds the index.
const MAX_COVERED_CELLS: i64 = 1 << 20;
/// Every move looks through the blocks of its cells.
const MAX_BLOCKS_IN_COLUMN: usize = 64;
const MAX_STAMPS: usize = 64;
/// The extent of every generated level.
pub const LAND_EXTENT: u16 = 38;

/// Ground, with blocks and stamps on it. It has one of `extent`, `layout`, `over`, `map` and `grid`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LevelDef {
    /// What players see it called.
    pub name: Option<String>,
    /// Its place in the list of levels, by which it can also be chosen.
    pub number: Option<u16>,
    pub act: Option<u8>,
    /// Level ground that runs this many cells from the origin, each way on both axes.
    #[serde(default)]
    pub extent: u16,
    /// Level ground's height in voxels, from 0 to 7. At 7 a foundation is a low step.
    #[serde(default)]
    pub ground: u8,
    /// Generated land, which comes with its own sites.
    pub layout: Option<Layout>,
    /// Picks one of the layout's lands. By default it is the `number`.
    pub seed: Option<u16>,
    /// How thickly obstacles stand on generated land, from 0 to 100.
    #[serde(default)]
    pub growth: u8,
    /// Another level, whose land, look, sites, blocks and stamps this one starts from.
    pub over: Option<Id<LevelDef>>,
    #[serde(default)]
    pub blocks: Vec<Block>,
    #[serde(default)]
    pub stamps: Vec<Stamp>,
    #[schemars(with = "Option<sites::SitesSchema>")]
    pub sites: Option<Sites>,
    /// Without it or a `theme`, only actors and effects are drawn, on a transparent canvas.
    pub look: Option<LevelLook>,
    /// A look from `themes`.
    pub theme: Option<Id<LevelLook>>,
    /// In place of its look's.
    pub ambient: Option<[u8; 3]>,
    /// In place of its look's.
    pub sun: Option<[u8; 3]>,
    /// Gives generated land its sites. By default, the one called `default`.
    #[serde(default)]
    pub generator: Option<Id<GeneratorDef>>,
    /// A Tiled map, as TMX or JSON, relative to the pack.
    #[serde(default, skip_serializing, deserialize_with = "written")]
    #[schemars(!skip_serializing, with = "Option<String>")]
    pub map: Option<String>,
    /// What the map's tiles are, where the map does not say.
    #[serde(default, skip_serializing, deserialize_with = "written")]
    #[schemars(!skip_serializing, with = "Option<Vec<TileRule>>")]
    pub tiles: Vec<TileRule>,
    /// Land, cell by cell. A `map` is read into this.
    #[serde(default, skip_serializing, deserialize_with = "written")]
    #[schemars(!skip_serializing, with = "Option<Grid>")]
    pub grid: Option<Grid>,
}

/// For what only a pack has. A save holds the land that was made from it.
fn written<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    if deserializer.is_human_readable() { T::deserialize(deserializer) } else { Err(serde::de::Error::custom("")) }
}

/// The kinds of land that can be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Layout {
    /// Open ground with knolls and ponds.
    Downs,
    /// A river between terraces.
    Valley,
    Islands,
    /// Pools and channels.
    Marsh,
    Coast,
    /// The heart is on a height.
    Mesa,
    /// Clefts in high rock.
    Canyon,
    /// The heart is in a bowl.
    Crater,
    /// The heart is on a long spine.
    Ridge,
    /// A hillside in three steps.
    Terraces,
    /// Indoors: large rooms and corridors.
    Halls,
    /// Indoors: many small rooms.
    Crypt,
    /// Indoors: halls with channels of water.
    Cistern,
    /// Indoors: winding hollows and pools.
    Caves,
}

impl Layout {
    pub fn is_indoors(self) -> bool {
        matches!(self, Self::Halls | Self::Crypt | Self::Cistern | Self::Caves)
    }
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

impl Block {
    pub fn bounds(&self) -> Aabb {
        Aabb::new(IVec3::from(self.min), IVec3::from(self.max))
    }
}

impl Definition for LevelDef {
    const REFERENCE: &'static str = "@level";
    const OWN_FIELDS: &'static [&'static str] = &["number"];

    fn check(&self, content: &Content, report: Report) {
        let base = self.over.and_then(|base| content.levels.get(base));
        let has_grid = self.map.is_some() || self.grid.is_some();
        let sources = [self.layout.is_some(), self.over.is_some(), has_grid].into_iter().filter(|&it| it).count();
        if sources == 0 {
            report.within("extent", self.extent, 1..=MAX_EXTENT);
        } else if sources > 1 || self.extent > 0 || (self.ground > 0 && !has_grid) {
            report.fault(
                "should have only one of \"extent\" with \"ground\", \"layout\", \"over\" and \"map\" or \"grid\"",
            );
        }
        self.grid.iter().for_each(|grid| grid.check(content, &report.at("grid")));
        grid::check_rules(&self.tiles, &report);
        if self.map.is_none() && !self.tiles.is_empty() {
            report.at("tiles").fault("needs a \"map\"");
        }
        if let Some(base) = base {
            if base.over.is_some() {
                report.at("over").fault("names a level that is itself over another");
            }
            report.at_most("stamps", base.stamps.len() + self.stamps.len(), MAX_STAMPS);
            if !self.blocks.is_empty() && !base.blocks.is_empty() {
                check_blocks(&[&self.blocks[..], &base.blocks].concat(), &report);
            }
        }
        if self.look.is_some() && self.theme.is_some() {
            report.at("theme").fault("cannot be given with \"look\"");
        }
        let has_it = |other: &Self| other.number == self.number && !std::ptr::eq(other, self);
        if let Some((_, other)) = self.number.and_then(|_| content.levels.iter().find(|(_, it)| has_it(&it.def))) {
            report.at("number").fault(format!("\"{}\" has it too", other.name));
        }
        self.check_contents(base.unwrap_or(self).land_extent(), MAX_STAMPS, &report);
        self.look.iter().for_each(|look| look.check(content, report.at("look")));
    }
}

impl LevelDef {
    pub fn is_indoors(&self) -> bool {
        self.layout.is_some_and(Layout::is_indoors)
    }

    /// Whether a level that was read from a save is one that content could have led to.
    pub fn is_sound(&self) -> bool {
        let faults = std::cell::RefCell::new(Vec::new());
        // A grid's pieces make one more stamp.
        self.check_contents(self.extent, MAX_STAMPS + 1, &Report::new(&faults, ""));
        faults.take().is_empty() && (1..=MAX_EXTENT).contains(&self.extent.into())
    }

    pub fn generator<'a>(&self, content: &'a Content) -> Option<&'a GeneratorDef> {
        content.generators.get(self.generator.unwrap_or(DEFAULT_GENERATOR))
    }

    /// A map that is yet to be read may be of any size.
    pub fn land_extent(&self) -> u16 {
        match &self.grid {
            Some(grid) => grid.extent(),
            None if self.map.is_some() => MAX_EXTENT as u16,
            None if self.layout.is_some() => LAND_EXTENT,
            None => self.extent,
        }
    }

    fn check_contents(&self, extent: u16, most_stamps: usize, report: &Report) {
        report.within("ground", self.ground, 0..=7);
        report.within("growth", self.growth, 0..=100);
        report.short("name", self.name.as_deref(), MAX_NAME);
        report.at_most("stamps", self.stamps.len(), most_stamps);
        for (index, stamp) in self.stamps.iter().enumerate() {
            report.at("stamps").item(index).within("yaw", stamp.yaw, 0..=3);
            report.at("stamps").item(index).short("name", stamp.name.as_deref(), super::MAX_NAME);
        }
        self.sites.iter().for_each(|sites| sites.check(extent, &report.at("sites")));
        self.look.iter().for_each(|look| look.check_sizes(&report.at("look")));
        check_blocks(&self.blocks, report);
    }
}

impl Content {
    /// The level that has the land of this one.
    pub fn land_of(&self, level: Id<LevelDef>) -> Id<LevelDef> {
        self.levels.get(level).and_then(|it| it.over).unwrap_or(level)
    }

    pub fn level_numbered(&self, number: u16) -> Option<Id<LevelDef>> {
        self.levels.iter().find(|(_, level)| level.def.number == Some(number)).map(|(id, _)| id)
    }

    /// Finds a level by its name or its number, or says why there is none.
    pub fn resolve_level(&self, name: &str) -> Result<Id<LevelDef>, String> {
        let is_number = !name.is_empty() && name.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        if !is_number || self.levels.find(name).is_some() {
            return self.levels.resolve(name);
        }
        name.parse().ok().and_then(|number| self.level_numbered(number)).ok_or_else(|| {
            let last = self.levels.iter().filter_map(|(_, level)| level.def.number).max().unwrap_or(0);
            format!("no level has the number {name}: they run from 1 to {last}")
        })
    }
}

fn check_blocks(blocks: &[Block], report: &Report) {
    report.at_most("blocks", blocks.len(), MAX_BLOCKS);
    let reach = MAX_EXTENT as i32 * CELL;
    let (mut covered, mut sound) = (0, Vec::new());
    for (index, block) in blocks.iter().enumerate() {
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
