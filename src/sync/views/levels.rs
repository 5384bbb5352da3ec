//! Levels as the API shows them: names, sites in cells, and a map.

use serde::Serialize;
use tsify::Tsify;

use crate::content::level::{LevelDef, LevelLook, Site};
use crate::content::{Content, Pairs};
use crate::math::{Aabb, CELL, IVec2, IVec3, Sorting, VOXEL, in_cells};

use crate::sim::Terrain;
use crate::sim::terrain::{Kind, Tile};

const TIMBER: [u8; 3] = [168, 124, 80];
const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];

/// What a list of levels shows of each.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LevelSummary<'a> {
    /// The name that content and the `level` option know it by.
    id: &'a str,
    /// What players see it called.
    name: &'a str,
    number: Option<u16>,
    act: Option<u8>,
    indoors: bool,
}

/// A world's level. Positions are the middles of cells, on the land.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LevelInfo<'a> {
    /// The name that content and the `level` option know it by.
    id: &'a str,
    /// What players see it called.
    name: &'a str,
    number: Option<u16>,
    act: Option<u8>,
    indoors: bool,
    /// The land runs this many cells from the origin, each way on both axes.
    extent: u16,
    heart: Option<[f64; 3]>,
    gates: Vec<[f64; 3]>,
    deposits: Vec<SiteInfo<'a>>,
    /// Every group of sites, by name.
    #[tsify(type = "Record<string, SiteInfo[]>")]
    sites: Pairs<&'a str, Vec<SiteInfo<'a>>>,
    /// The objects of its map.
    #[tsify(type = "Marker[]")]
    markers: serde_json::Value,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SiteInfo<'a> {
    /// What can be gathered there.
    material: Option<&'a str>,
    at: [f64; 3],
}

/// A level from above, row by row from its lowest corner.
pub struct LevelMap {
    /// Red, green, blue and alpha for each cell.
    pub pixels: Vec<u8>,
    /// 1 for each cell whose middle can be stood on, and else 0.
    pub open: Vec<u8>,
}

impl<'a> LevelSummary<'a> {
    fn new(id: &'a str, level: &'a LevelDef, indoors: bool) -> Self {
        Self { id, name: level.name.as_deref().unwrap_or(id), number: level.number, act: level.act, indoors }
    }

    /// The levels that have numbers, in order.
    pub fn all(content: &'a Content) -> impl Iterator<Item = Self> {
        let mut numbers: Vec<_> =
            content.levels.iter().filter_map(|(_, level)| level.def.number.map(u32::from)).collect();
        numbers.order();
        numbers.into_iter().filter_map(|number| content.level_numbered(number as u16)).map(|id| {
            let level = &content.levels[id];
            let land = level.over.map_or(level, |base| &content.levels[base]);
            Self::new(content.levels.name(id), level, land.is_indoors())
        })
    }
}

impl<'a> LevelInfo<'a> {
    pub fn new(content: &'a Content, terrain: &'a Terrain) -> Self {
        let (level, sites) = (terrain.level(), terrain.sites());
        let LevelSummary { id, name, number, act, indoors } =
            LevelSummary::new(terrain.id(), level, level.is_indoors());
        let place = |cell| terrain.place_of(cell).to_array().map(in_cells);
        let group = |name| sites.map_or(&[][..], |sites| sites.groups.list(name)).iter();
        let describe = |site: &Site| SiteInfo {
            material: site.material.map(|item| content.items.name(item)),
            at: place(site.cell),
        };
        Self {
            id,
            name,
            number,
            act,
            indoors,
            extent: level.extent,
            markers: serde_json::from_str(terrain.markers())
                .ok()
                .filter(serde_json::Value::is_array)
                .unwrap_or(serde_json::Value::Array(Vec::new())),
            heart: sites.map(|sites| place(sites.heart)),
            gates: group("gates").map(|gate| place(gate.cell)).collect(),
            deposits: group("deposits").map(describe).collect(),
            sites: Pairs(
                sites
                    .into_iter()
                    .flat_map(|sites| sites.groups.names())
                    .map(|name| (name, group(name).map(describe).collect()))
                    .collect(),
            ),
        }
    }
}

impl LevelMap {
    pub fn new(terrain: &Terrain) -> Self {
        let mut map = Self { pixels: Vec::new(), open: Vec::new() };
        let corner = IVec2::splat(terrain.level().extent.into());
        for cell in Aabb::new((-corner).extend(0), corner.extend(1)).points().map(|cell| cell.truncate()) {
            let (tile, feet) = (terrain.land().tile(cell), terrain.place_of(cell.as_i16vec2().into()));
            let is_built = |half: i32| {
                let mut found = false;
                terrain.fixed_in(Aabb::standing(feet + IVec3::Z * 2 * VOXEL, half, 3 * VOXEL), &mut |_| found = true);
                found
            };
            map.open.push(u8::from(tile.is_walkable() && !is_built(1)));
            let Some(look) = terrain.level().look.as_ref().filter(|_| tile.kind != Kind::Void) else {
                map.pixels.extend([0; 4]);
                continue;
            };
            let color = if is_built(CELL / 2 - 1) { mixed(look.rock, WHITE, 35) } else { color_of(tile, look) };
            // The foot of a cliff lies in its shade.
            let is_shaded = terrain.land().tile(cell - 1).storey > tile.storey && !tile.is_steps();
            map.pixels.extend(mixed(color, BLACK, if is_shaded { 30 } else { 0 }));
            map.pixels.push(255);
        }
        map
    }
}

fn color_of(tile: Tile, look: &LevelLook) -> [u8; 3] {
    let [cover, soil] = look.ground;
    let ground = mixed(cover, WHITE, 7 * i32::from(tile.storey));
    match tile.kind {
        Kind::Open => ground,
        Kind::Road => mixed(soil, WHITE, 20),
        Kind::Bridge => TIMBER,
        Kind::LowSteps | Kind::HighSteps => mixed(look.rock, WHITE, 30),
        Kind::Prop | Kind::Lamp => mixed(ground, BLACK, 30),
        Kind::Water => mixed(look.waters()[0], look.waters()[1], 50),
        Kind::Crag | Kind::Solid => mixed(look.rock, BLACK, 55),
        Kind::Wall | Kind::Void => mixed(look.rock, BLACK, 80),
    }
}

fn mixed(from: [u8; 3], to: [u8; 3], percent: i32) -> [u8; 3] {
    std::array::from_fn(|at| ((i32::from(from[at]) * (100 - percent) + i32::from(to[at]) * percent) / 100) as u8)
}
