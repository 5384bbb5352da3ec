//! A world's ground and all that is fixed on it.
//!
//! Under everything lies one level plane. Terraces, steps, crags, blocks and stamped pieces are boxes that stand on it.

mod land;
pub mod stamps;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

pub use land::{ENDLESS, HIGHEST_LAND, Kind, Land, STEPS_IN_CELL, Tile, WALL_HEIGHT, WAYS};

use super::building::{Building, ReadError};
use super::generator::generate;
use crate::content::level::{Block, GeneratorDef, LAND_EXTENT, LevelDef, LevelLook, Sites, columns_under};
use crate::content::{Content, Id, MAX_NAME};
use crate::math::{Aabb, CELL, IVec2, IVec3, Spot, VOXEL, WORLD_LIMIT, cell_of};

/// All that a save keeps of terrain. It refers to no other level or theme.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    id: String,
    level: LevelDef,
    land: Land,
    /// A grid's, as JSON. Empty if there are none.
    #[serde(default)]
    markers: String,
    /// Where heroes begin, in units, if a marker says.
    #[serde(default)]
    start: Option<[i32; 2]>,
}

/// A level made ready, with its boxes indexed by column.
#[derive(Debug)]
pub struct Terrain {
    plan: Plan,
    /// The stamped pieces, for drawing. Their solids are among the blocks.
    fixtures: Building,
    blocks: Vec<Block>,
    columns: BTreeMap<[i32; 2], Vec<u32>>,
    digest: u64,
}

impl Plan {
    fn of(content: &Content, id: Id<LevelDef>) -> Self {
        let mut level = content.levels[id].clone();
        level.look = level.theme.take().map(|theme| content.themes[theme].clone()).or(level.look);
        let (mut land, mut markers, mut start) = Default::default();
        if let Some(base) = level.over.take() {
            let base = Self::of(content, base);
            (level.extent, level.ground, level.layout) = (base.level.extent, base.level.ground, base.level.layout);
            (level.look, level.sites) = (level.look.or(base.level.look), level.sites.or(base.level.sites));
            level.blocks.extend(base.level.blocks);
            level.stamps.extend(base.level.stamps);
            (level.generator, land, markers, start) = (base.level.generator, base.land, base.markers, base.start);
        } else if level.grid.is_some() || level.map.is_some() {
            level.extent = level.land_extent();
            level.look = level.look.or(level.map.take().map(|_| LevelLook::plain()));
            if let Some(grid) = level.grid.take() {
                let sites = grid.sites(content, level.generator(content));
                (land, start, level.sites) =
                    (Land::of_grid(&grid), grid.start().map(Into::into), level.sites.or(sites));
                level.stamps.extend(stamps::of_grid(content, &grid, &level));
                markers = serde_json::to_string(&grid.markers).expect("markers are plain data");
            }
        } else if let Some(layout) = level.layout {
            let seed = level.seed.or(level.number).unwrap_or(0);
            let sites;
            let bare = GeneratorDef::default();
            (land, sites) = generate(
                layout,
                seed,
                level.growth,
                level.generator(content).unwrap_or(&bare),
                &stamps::plots(content, &level.stamps),
            );
            (level.extent, level.ground, level.sites) = (LAND_EXTENT, 7, level.sites.or(Some(sites)));
        }
        if let Some(look) = &mut level.look {
            (look.ambient, look.sun) = (level.ambient.unwrap_or(look.ambient), level.sun.unwrap_or(look.sun));
        }
        Self { id: content.levels.name(id).into(), level, land, markers, start }
    }

    /// Of all but its name and its look.
    fn digest(&self) -> u64 {
        let LevelDef { number, act, extent, ground, layout, blocks, stamps, sites, .. } = &self.level;
        let level = (number, act, extent, ground, layout, blocks, stamps, sites);
        let rules = (&self.id, level, &self.land, &self.markers, self.start);
        xxh64(&postcard::to_allocvec(&rules).expect("a plan is plain data"), 0)
    }
}

impl Terrain {
    /// The same place in every world. A stamp that [`stamps::layered`] would report is left out.
    pub fn of(content: &Content, level: Id<LevelDef>) -> Self {
        let mut terrain = Self::unstamped(Plan::of(content, level));
        _ = terrain.stamp(content);
        terrain
    }

    /// Level ground with blocks, from a level that has passed its check.
    pub fn new(level: LevelDef) -> Self {
        Self::unstamped(Plan { id: String::new(), level, land: Land::default(), markers: String::new(), start: None })
    }

    /// Takes a plan that was read from outside.
    pub fn restore(content: &Content, plan: Plan) -> Result<Self, ReadError> {
        let is_start_sound = plan.start.is_none_or(|at| at.iter().all(|at| (-WORLD_LIMIT..=WORLD_LIMIT).contains(at)));
        if plan.id.len() > MAX_NAME
            || !is_start_sound
            || !plan.level.is_sound()
            || !plan.land.is_sound(plan.level.extent)
        {
            return Err(ReadError::Altered);
        }
        let mut terrain = Self::unstamped(plan);
        terrain.stamp(content)?;
        Ok(terrain)
    }

    fn unstamped(plan: Plan) -> Self {
        let digest = plan.digest();
        let blocks = plan.level.blocks.clone();
        let mut terrain =
            Self { plan, fixtures: Building::default(), blocks: Vec::new(), columns: BTreeMap::new(), digest };
        blocks.into_iter().for_each(|block| terrain.add(block));
        terrain
    }

    fn stamp(&mut self, content: &Content) -> Result<(), ReadError> {
        let (fixtures, fault) = stamps::fix(content, &self.plan.level.stamps, self);
        let everywhere = Aabb::new(IVec3::splat(-ENDLESS), IVec3::splat(ENDLESS));
        fixtures.solids_in(content, everywhere, |solid| {
            self.add(Block { min: solid.bounds.min.into(), max: solid.bounds.max.into(), surface: solid.surface });
        });
        self.fixtures = fixtures;
        fault.map_or(Ok(()), |(_, fault)| Err(fault.into()))
    }

    fn add(&mut self, block: Block) {
        for column in columns_under(block.bounds()) {
            self.columns.entry(column).or_default().push(self.blocks.len() as u32);
        }
        self.blocks.push(block);
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The name that content knows its level by.
    pub fn id(&self) -> &str {
        &self.plan.id
    }

    /// With its extent, look and sites filled in.
    pub fn level(&self) -> &LevelDef {
        &self.plan.level
    }

    pub fn land(&self) -> &Land {
        &self.plan.land
    }

    pub fn fixtures(&self) -> &Building {
        &self.fixtures
    }

    pub fn sites(&self) -> Option<&Sites> {
        self.level().sites.as_ref()
    }

    /// As JSON, or empty.
    pub fn markers(&self) -> &str {
        &self.plan.markers
    }

    /// Where a marker has heroes begin.
    pub fn start(&self) -> Option<Spot> {
        self.plan.start.map(|[x, y]| Spot::on_ground(x, y))
    }

    /// Without sites, it is the cell at the origin.
    pub fn heart(&self) -> IVec3 {
        self.place_of(self.sites().map_or([0; 2], |sites| sites.heart))
    }

    /// The middle of a cell, on the land.
    pub fn place_of(&self, cell: [i16; 2]) -> IVec3 {
        let middle = IVec2::from(cell.map(i32::from)) * CELL + CELL / 2;
        middle.extend(self.floor_at(middle))
    }

    pub fn digest(&self) -> u64 {
        self.digest
    }

    /// How far the ground runs from the origin on both axes, in units.
    pub fn extent(&self) -> i32 {
        i32::from(self.level().extent) * CELL
    }

    pub fn contains(&self, point: IVec2) -> bool {
        point.abs().max_element() <= self.extent()
    }

    /// The height of the plane that everything stands on, in units.
    pub fn ground_at(&self, _point: IVec2) -> i32 {
        i32::from(self.level().ground) * VOXEL
    }

    /// The height of the land at a point, with its terraces and crags, under any blocks and stamps.
    pub fn floor_at(&self, point: IVec2) -> i32 {
        self.ground_at(point) + self.land().rise_at(point)
    }

    /// The height of the terrace that lies under all of an area, or else of the plane.
    pub fn floor_throughout(&self, area: Aabb) -> i32 {
        self.ground_at(area.min.truncate()) + self.land().rise_throughout(area)
    }

    /// No floor is higher than this.
    pub fn ceiling(&self) -> i32 {
        let land = self.ground_at(IVec2::ZERO) + self.land().highest();
        self.blocks.iter().map(|block| block.max[2]).fold(land, i32::max)
    }

    /// Visits each box in `area` that stops bodies and building, once. Water, crags and props are [`ENDLESS`].
    pub fn blocks_in(&self, area: Aabb, mut visit: impl FnMut(&Block)) {
        self.boxes_in(area, true, &mut visit);
    }

    /// Visits each box in `area` that stops missiles and sight, once.
    pub fn solids_in(&self, area: Aabb, mut visit: impl FnMut(&Block)) {
        self.boxes_in(area, false, &mut visit);
    }

    fn boxes_in(&self, area: Aabb, bars: bool, visit: &mut dyn FnMut(&Block)) {
        self.land().boxes_in(area, self.ground_at(IVec2::ZERO), bars, visit);
        self.fixed_in(area, visit);
    }

    /// Visits each of the level's blocks and stamped solids in `area`, once.
    pub fn fixed_in(&self, area: Aabb, visit: &mut dyn FnMut(&Block)) {
        let (low, high) = (cell_of(area.min), cell_of(area.max - 1));
        if self.columns.is_empty() || low.y > high.y {
            return;
        }
        for x in low.x..=high.x {
            for (&column, indices) in self.columns.range([x, low.y]..=[x, high.y]) {
                for block in indices.iter().map(|&index| &self.blocks[index as usize]) {
                    let first_shared: IVec3 = cell_of(block.bounds().min).max(low);
                    if first_shared.truncate().to_array() == column && block.bounds().overlaps(area) {
                        visit(block);
                    }
                }
            }
        }
    }
}
