//! Land that is generated or given as a grid: a tile for each cell, and the boxes that the tiles stand for.

use serde::{Deserialize, Serialize};

use crate::content::level::{Block, Grid, Surface};
use crate::math::{Aabb, CELL, IVec2, VOXEL, WORLD_LIMIT, cell_of};

/// The top of what cannot be got over, which is past the edge of any world.
pub const ENDLESS: i32 = 2 * WORLD_LIMIT;
/// How high an indoor wall stops missiles: above a chest, and low enough to see a hero behind it.
pub const WALL_HEIGHT: i32 = 5 * VOXEL;
pub const STEPS_IN_CELL: i32 = 4;
/// What [`Tile::way`] counts.
pub const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
const MAX_STOREY: u8 = 8;
/// No land rises further above the plane.
pub const HIGHEST_LAND: i32 = (MAX_STOREY as i32 + 1) * CELL;
/// Half the width of a prop to bodies, at which a hero cannot squeeze between two, and to missiles.
const PROP_RADII: [i32; 2] = [440, 240];
const PROP_HEIGHT: i32 = 6 * VOXEL;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Open,
    Road,
    Bridge,
    /// The two cells of a flight of steps, which rises from its `storey` to the next.
    LowSteps,
    HighSteps,
    /// From here on, no body enters.
    Prop,
    Lamp,
    Water,
    Crag,
    Wall,
    /// Of a grid: it stops missiles too, and its ground is no higher for that.
    Solid,
    /// Where a grid has no land.
    Void,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub kind: Kind,
    /// Whole cells above the plane, so that a foundation is a low step on every terrace.
    pub storey: u8,
    /// Which of [`WAYS`] steps rise toward, or a bridge runs along.
    pub way: u8,
    /// Above its storey, from 0 to 7. Only a grid has any.
    #[serde(default)]
    pub voxels: u8,
}

/// A square of tiles round the origin, row by row. Level ground has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Land {
    extent: u16,
    tiles: Vec<Tile>,
}

impl Tile {
    pub fn new(kind: Kind, storey: u8) -> Self {
        Self { kind, storey, way: 0, voxels: 0 }
    }

    pub fn is_steps(self) -> bool {
        matches!(self.kind, Kind::LowSteps | Kind::HighSteps)
    }

    pub fn is_walkable(self) -> bool {
        self.is_steps() || matches!(self.kind, Kind::Open | Kind::Road | Kind::Bridge)
    }

    fn terrace(self) -> i32 {
        i32::from(self.storey) * CELL + i32::from(self.voxels) * VOXEL
    }

    /// Its height above the plane in units, under any steps.
    pub fn rise(self) -> i32 {
        self.terrace() + if self.kind == Kind::Wall { WALL_HEIGHT } else { 0 }
    }

    /// The box of each of its steps, if it has any, with heights measured from the plane.
    pub fn steps(self, cell: IVec2) -> impl Iterator<Item = Aabb> {
        let (way, tread) = (WAYS[usize::from(self.way)], CELL / STEPS_IN_CELL);
        let below = if self.kind == Kind::HighSteps { STEPS_IN_CELL } else { 0 };
        (0..if self.is_steps() { STEPS_IN_CELL } else { 0 }).map(move |step| {
            let middle = cell * CELL + CELL / 2 + way * (tread * step + (tread - CELL) / 2);
            let half = (way.abs() * tread + way.perp().abs() * CELL) / 2;
            Aabb::new((middle - half).extend(0), (middle + half).extend(self.rise() + (below + step + 1) * VOXEL))
        })
    }
}

impl Land {
    pub(in crate::sim) fn new(extent: u16, tiles: Vec<Tile>) -> Self {
        Self { extent, tiles }
    }

    pub(super) fn of_grid(grid: &Grid) -> Self {
        let (extent, corner) = (grid.extent(), IVec2::splat(grid.extent().into()));
        let tile = |(letter, height): (u8, u8)| {
            let kind = match letter {
                b'.' => Kind::Open,
                b'#' => Kind::Solid,
                b'~' => Kind::Water,
                _ => Kind::Void,
            };
            Tile { voxels: height % 8, ..Tile::new(kind, height / 8) }
        };
        let cells = Aabb::new((-corner).extend(0), corner.extend(1)).points();
        Self { extent, tiles: cells.map(|cell| tile(grid.cell(cell.truncate()))).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    pub(super) fn is_sound(&self, extent: u16) -> bool {
        (self.extent == extent || self.extent == 0)
            && self.tiles.len() == (2 * usize::from(self.extent)).pow(2)
            && self
                .tiles
                .iter()
                .all(|tile| tile.storey <= MAX_STOREY && tile.voxels < 8 && usize::from(tile.way) < WAYS.len())
    }

    /// Makes cells open ground of one storey. Roads that are at that height stay.
    pub(super) fn level(&mut self, cells: Aabb, storey: i32) {
        let (extent, open) = (i32::from(self.extent), Tile::new(Kind::Open, storey.clamp(0, MAX_STOREY.into()) as u8));
        for cell in self.cells_under(Aabb::new(cells.min * CELL, cells.max * CELL)) {
            let tile = &mut self.tiles[((cell.y + extent) * 2 * extent + cell.x + extent) as usize];
            if (tile.kind, tile.terrace()) != (Kind::Road, open.terrace()) {
                *tile = open;
            }
        }
    }

    /// Past the edge, the land goes on as it ends.
    pub fn tile(&self, cell: IVec2) -> Tile {
        let extent = i32::from(self.extent);
        let IVec2 { x, y } = cell.min(IVec2::splat(extent - 1)).max(IVec2::splat(-extent)) + extent;
        self.tiles.get((y * 2 * extent + x) as usize).copied().unwrap_or_default()
    }

    pub(super) fn rise_at(&self, point: IVec2) -> i32 {
        let cell = point.div_euclid(IVec2::splat(CELL));
        let tile = self.tile(cell);
        tile.steps(cell).find(|step| step.contains(point.extend(0))).map_or(tile.rise(), |step| step.max.z)
    }

    pub(super) fn rise_throughout(&self, area: Aabb) -> i32 {
        let mut terraces = self.cells_under(area).map(|cell| self.tile(cell).terrace());
        terraces.next().filter(|&first| terraces.all(|terrace| terrace == first)).unwrap_or(0)
    }

    pub(super) fn highest(&self) -> i32 {
        self.tiles.iter().map(|tile| tile.rise() + CELL).max().unwrap_or(0)
    }

    fn cells_under(&self, area: Aabb) -> impl Iterator<Item = IVec2> + use<> {
        let extent = IVec2::splat(self.extent.into());
        let (low, high) =
            (cell_of(area.min).truncate().max(-extent), (cell_of(area.max - 1).truncate() + 1).min(extent));
        Aabb::new(low.extend(0), high.extend(1)).points().map(|cell| cell.truncate())
    }

    /// With `bars`, the boxes that stop bodies; without, those that stop missiles.
    #[inline]
    pub(super) fn boxes_in(&self, area: Aabb, plane: i32, bars: bool, visit: &mut dyn FnMut(&Block)) {
        if self.is_empty() {
            return;
        }
        let mut offer = |min: IVec2, max: IVec2, top: i32| {
            let block = Block { min: min.extend(0).into(), max: max.extend(top).into(), surface: Surface::Plain };
            if top > plane && block.bounds().overlaps(area) {
                visit(&block);
            }
        };
        for cell in self.cells_under(area) {
            let (tile, corner) = (self.tile(cell), cell * CELL);
            let top = plane + tile.rise();
            match tile.kind {
                Kind::LowSteps | Kind::HighSteps => {
                    tile.steps(cell).for_each(|it| offer(it.min.truncate(), it.max.truncate(), plane + it.max.z));
                }
                Kind::Water | Kind::Crag | Kind::Wall | Kind::Solid | Kind::Void if bars => {
                    offer(corner, corner + CELL, ENDLESS)
                }
                Kind::Solid => offer(corner, corner + CELL, top + CELL),
                Kind::Prop | Kind::Lamp => {
                    let (radius, tip) =
                        if bars { (PROP_RADII[0], ENDLESS) } else { (PROP_RADII[1], top + PROP_HEIGHT) };
                    offer(corner, corner + CELL, top);
                    offer(corner + CELL / 2 - radius, corner + CELL / 2 + radius, tip);
                }
                _ => offer(corner, corner + CELL, top),
            }
        }
    }
}
