//! The land's tiles as they are drawn: with natural edges worn round.
//!
//! A *point* counts half cells, so that points lie on the corners, edges and middles of cells.

use glam::{IVec2, Vec2, Vec3};

use crate::content::level::{Cover, LevelLook};
use crate::math::{Aabb, CELL};
use crate::scene::textures::chance;
use crate::sim::Terrain;
use crate::sim::terrain::{Kind, Tile};

/// Land is drawn this many cells from the origin, past where anyone can go.
pub const REACH: i32 = 48;
pub const SIDE: f32 = CELL as f32;
/// How far liquids lie below their banks.
pub const BANK: f32 = 220.0;
/// Cells further than this from the origin are left out. The isometric view has faded them by then.
pub const RIM: f32 = 47.0;
/// How far corners are worn in or filled, on each axis. Much more, and bodies would seem to stand on air.
const WEAR: f32 = 220.0;

pub struct Relief<'a> {
    pub terrain: &'a Terrain,
    pub look: &'a LevelLook,
    pub plane: f32,
    /// Whether its edges are masonry, and so straight.
    pub is_built: bool,

    seed: u32,
}

/// From `low` to just short of `high`.
pub fn cells_between(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    Aabb::new(low.extend(0), high.extend(1)).points().map(|cell| cell.truncate())
}

/// The four cells round a point. Off the corners, some are the same.
pub fn touching(point: IVec2) -> [IVec2; 4] {
    let [low, high]: [IVec2; 2] = [(point - 1) >> 1, point >> 1];
    [low, IVec2::new(high.x, low.y), IVec2::new(low.x, high.y), high]
}

impl<'a> Relief<'a> {
    pub fn new(terrain: &'a Terrain, look: &'a LevelLook) -> Self {
        let plane = terrain.ground_at(IVec2::ZERO) as f32;
        let seed = u32::from(terrain.level().seed.or(terrain.level().number).unwrap_or(0)) << 10;
        Self { terrain, look, plane, is_built: look.cover == Cover::Paving, seed }
    }

    pub fn tile(&self, cell: IVec2) -> Tile {
        self.terrain.land().tile(cell)
    }

    pub fn is_wet(&self, cell: IVec2) -> bool {
        matches!(self.tile(cell).kind, Kind::Water | Kind::Bridge)
    }

    /// Whether there is anything of a cell to see.
    pub fn is_shown(&self, cell: IVec2) -> bool {
        cell.as_vec2().length() < RIM
            && cells_between(cell - 2, cell + 3).any(|near| self.tile(near).kind != Kind::Wall)
    }

    /// The height of a cell's ground, under any steps or bridge.
    pub fn top(&self, cell: IVec2) -> f32 {
        let sunk = if self.is_built { -BANK } else { 0.0 };
        self.plane + if self.is_wet(cell) { sunk } else { self.tile(cell).rise() as f32 }
    }

    pub fn middle(&self, cell: IVec2) -> Vec3 {
        ((cell.as_vec2() + 0.5) * SIDE).extend(self.top(cell))
    }

    /// From 0 to 1, and fixed for the level.
    pub fn chance(&self, at: IVec2, salt: u32) -> f32 {
        chance(at, self.seed + salt)
    }

    /// From -1 to 1 on both axes.
    pub fn stray(&self, at: IVec2, salt: u32) -> Vec2 {
        Vec2::new(self.chance(at, salt), self.chance(at, salt + 1)) * 2.0 - 1.0
    }

    /// Where a point is drawn, and which way the ground falls there, unless it is level or must stay straight.
    pub fn place(&self, point: IVec2) -> (Vec2, Vec2) {
        let (cells, exact) = (touching(point), point.as_vec2() * SIDE / 2.0);
        let tops = cells.map(|cell| self.top(cell));
        let is_made = |&cell: &IVec2| self.tile(cell).is_steps() || self.tile(cell).kind == Kind::Bridge;
        if self.is_built || tops == [tops[0]; 4] || cells.iter().any(is_made) {
            return (exact, Vec2::ZERO);
        }
        let (mut worn, mut fall) = (exact + self.stray(point, 1) * 85.0, Vec2::ZERO);
        for (cell, top) in cells.into_iter().zip(tops) {
            let toward = (2 * cell + 1 - point).as_vec2();
            fall -= toward * top;
            if tops.iter().filter(|&&other| other == top).count() == 1 {
                worn += toward * WEAR;
            }
        }
        (worn, fall.normalize_or_zero())
    }

    /// The weighted mean of a value over the cells within `radius` of a point. Cells that give none do not count.
    pub fn blur(&self, point: IVec2, radius: f32, value: &dyn Fn(IVec2) -> Option<bool>) -> f32 {
        let (reach, mut sum) = ((2.0 * radius) as i32, Vec2::ZERO);
        for cell in cells_between((point - reach) >> 1, (point + reach + 1) >> 1) {
            let near = 1.0 - (2 * cell + 1 - point).length_squared() as f32 / (4.0 * radius * radius);
            if let Some(value) = (near > 0.0).then(|| value(cell)).flatten() {
                sum += Vec2::new(f32::from(value), 1.0) * near * near;
            }
        }
        sum.x / sum.y.max(1e-6)
    }
}
