//! Land while it is being made, and where on it a body can go.

use std::ops::{Index, IndexMut};

use crate::content::level::LAND_EXTENT;
use crate::math::{Aabb, IVec2};
use crate::sim::terrain::{Kind, Tile, WAYS};

pub const EXTENT: i32 = LAND_EXTENT as i32;
const SIDE: i32 = 2 * EXTENT;

/// A value for each cell. Cells past the edge share the edge's.
pub struct Map<T>(Vec<T>);

pub struct Draft {
    pub tiles: Map<Tile>,
    /// Cells that must stay clear.
    pub kept: Map<bool>,
    /// Cells that a stamp may fill, and so no way counts on.
    pub stamped: Map<bool>,
    pub is_indoors: bool,
}

/// The cells of a square, from `-radius` to `radius` on both axes.
pub fn square(radius: i32) -> impl Iterator<Item = IVec2> {
    Aabb::spanning([-radius, -radius, 0].into(), [radius, radius, 0].into()).points().map(|cell| cell.truncate())
}

/// Every cell, row by row.
pub fn cells() -> impl Iterator<Item = IVec2> {
    (0..SIDE * SIDE).map(cell_at)
}

pub fn cell_at(index: i32) -> IVec2 {
    IVec2::new(index % SIDE, index / SIDE) - EXTENT
}

pub fn index_of(cell: IVec2) -> usize {
    let IVec2 { x, y } = (cell + EXTENT).clamp(IVec2::ZERO, IVec2::splat(SIDE - 1));
    (y * SIDE + x) as usize
}

impl<T: Clone> Map<T> {
    pub fn filled(value: T) -> Self {
        Self(vec![value; (SIDE * SIDE) as usize])
    }

    pub fn into_vec(self) -> Vec<T> {
        self.0
    }
}

impl<T> Index<IVec2> for Map<T> {
    type Output = T;

    fn index(&self, cell: IVec2) -> &T {
        &self.0[index_of(cell)]
    }
}

impl<T> IndexMut<IVec2> for Map<T> {
    fn index_mut(&mut self, cell: IVec2) -> &mut T {
        &mut self.0[index_of(cell)]
    }
}

impl Draft {
    pub fn new(is_indoors: bool, tile: &dyn Fn(IVec2) -> Tile) -> Self {
        let tiles = Map(cells().map(tile).collect());
        Self { tiles, kept: Map::filled(false), stamped: Map::filled(false), is_indoors }
    }

    /// Whether a body can walk both ways between a cell and its neighbour.
    fn joins(&self, cell: IVec2, way: IVec2) -> bool {
        let (near, far) = (self.tiles[cell], self.tiles[cell + way]);
        // In half storeys. The sides of steps have none.
        let edge = |tile: Tile, way: IVec2| {
            let (along, base) = (way.dot(WAYS[usize::from(tile.way)]), 2 * i32::from(tile.storey));
            let middle = base + i32::from(tile.kind == Kind::HighSteps);
            if tile.is_steps() { (along != 0).then_some(middle + along.max(0)) } else { Some(base) }
        };
        let edges = (edge(near, way), edge(far, -way));
        near.is_walkable() && far.is_walkable() && edges.0 == edges.1 && (edges.0.is_some() || near == far)
    }

    /// Where a body can get from the heart if it needs this many cells free on every side of its own.
    pub fn reach(&self, margin: i32) -> Map<bool> {
        let fits = |cell: IVec2| {
            square(margin).all(|step| {
                let joined = |axis: usize| step[axis] == margin || self.joins(cell + step, WAYS[axis]);
                margin == 0 || (!self.stamped[cell + step] && joined(0) && joined(1))
            })
        };
        let (mut reached, mut open) = (Map::filled(false), vec![IVec2::ZERO]);
        reached[IVec2::ZERO] = true;
        while let Some(cell) = open.pop() {
            for way in WAYS {
                if !reached[cell + way] && self.joins(cell, way) && fits(cell + way) {
                    reached[cell + way] = true;
                    open.push(cell + way);
                }
            }
        }
        reached
    }

    /// Shuts off ground that cannot be walked to, so that nobody can stand where monsters never come.
    pub fn close_pockets(&mut self, kind: Kind) {
        let reached = self.reach(0);
        for cell in cells() {
            if self.tiles[cell].is_walkable() && !reached[cell] && !self.stamped[cell] {
                self.tiles[cell] = Tile::new(kind, self.tiles[cell].storey);
            }
        }
    }
}
