//! Paints the patterns of built and natural surfaces. On an upright surface, y runs up.

use glam::{IVec2, UVec2, Vec2};

use super::noise::{chance, plot, ramp, rough, smooth};
use super::{Tiles, byte, texels};
use crate::content::shape::Pattern;

const SIDE: u32 = 256;
const PATTERNS: [Pattern; 10] = [
    Pattern::Plain,
    Pattern::Planks,
    Pattern::Masonry,
    Pattern::Plates,
    Pattern::Shingles,
    Pattern::Thatch,
    Pattern::Rock,
    Pattern::Ground,
    Pattern::Grain,
    Pattern::Flagstones,
];

pub fn paint() -> Tiles {
    let size = UVec2::splat(SIDE);
    let layer = |pattern| texels(size).map(move |at| byte(brightness(pattern, at)));
    let bytes = PATTERNS.into_iter().flat_map(layer).chain(texels(size).map(|at| byte(soundness(at)))).collect();
    Tiles { size, layers: PATTERNS.len() as u32 + 1, channels: 1, bytes }
}

/// The layer after the patterns: 0 in the cracks that a first blow opens, and 2 where none ever reaches.
fn soundness(at: Vec2) -> f32 {
    let jagged = at + 0.035 * Vec2::new(rough(at, [7, 7], 3, 90), rough(at, [7, 7], 3, 95));
    let from_crack = plot(jagged.rem_euclid(Vec2::ONE), [3, 3], 0.9, 100).inset;
    (from_crack * 24.0 + 1.1 * (smooth(at, [3, 3], 105) + 0.35).max(0.0)).min(2.0)
}

fn brightness(pattern: Pattern, at: Vec2) -> f32 {
    match pattern {
        Pattern::Plain => 1.0,
        Pattern::Planks => planks(at),
        Pattern::Masonry => masonry(at),
        Pattern::Plates => plates(at),
        Pattern::Shingles => shingles(at),
        Pattern::Thatch => thatch(at),
        Pattern::Rock => rock(at),
        Pattern::Ground => 1.0 + 0.2 * rough(at, [6, 6], 3, 70) + 0.14 * smooth(at, [90, 90], 75),
        Pattern::Grain => 1.0 + 0.24 * rough(at, [40, 2], 2, 80),
        Pattern::Flagstones => flagstones(at),
    }
}

/// One of the blocks that rows of blocks are laid in. Lengths are in texels.
struct Block {
    chance: f32,
    /// From the block's lower left corner.
    from_start: Vec2,
    size: Vec2,
}

impl Block {
    /// Each row is shifted by `stagger` of a block, and by up to `stray` more.
    fn at(at: Vec2, blocks: [i32; 2], stagger: f32, stray: f32, seed: u32) -> Self {
        let blocks = IVec2::from(blocks);
        let mut scaled = at * blocks.as_vec2();
        let row = scaled.y.floor();
        scaled.x += row * stagger + stray * chance(IVec2::new(0, (row as i32).rem_euclid(blocks.y)), seed);
        let size = SIDE as f32 / blocks.as_vec2();
        let name = scaled.floor().as_ivec2().rem_euclid(blocks);
        Self { chance: chance(name, seed + 1), from_start: (scaled - scaled.floor()) * size, size }
    }

    fn insets(&self) -> Vec2 {
        self.from_start.min(self.size - self.from_start)
    }

    /// A dark joint of this half-width, with light on the block's upper edge and shade on its lower.
    fn relief(&self, joint: f32, darkness: f32) -> f32 {
        let upper = 1.0 - ramp(self.size.y - self.from_start.y, joint + 1.5, joint + 4.5);
        let lower = 1.0 - ramp(self.from_start.y, joint, joint + 6.0);
        let face = 1.0 + 0.17 * upper - 0.13 * lower;
        darkness + (face - darkness) * ramp(self.insets().min_element(), joint - 0.8, joint + 1.0)
    }
}

fn planks(at: Vec2) -> f32 {
    let board = Block::at(at, [1, 8], 0.375, 0.2, 10);
    let grain = rough(at + Vec2::new(board.chance, 0.0), [3, 48], 2, 12);
    let nail = ramp(board.insets().distance(Vec2::new(8.0, 16.0)), 1.2, 3.0);
    (0.9 + 0.24 * board.chance + 0.17 * grain) * board.relief(1.2, 0.45) * (0.55 + 0.45 * nail)
}

fn masonry(at: Vec2) -> f32 {
    let chipped = at + Vec2::new(smooth(at, [20, 20], 20), smooth(at, [14, 20], 21)) * 0.005;
    let block = Block::at(chipped, [3, 6], 0.5, 0.3, 22);
    (0.88 + 0.3 * block.chance + 0.15 * rough(at, [12, 12], 4, 24)) * block.relief(1.8, 0.52)
}

fn plates(at: Vec2) -> f32 {
    let plate = Block::at(at, [2, 2], 0.5, 0.0, 30);
    let from_rivet = (plate.from_start - 12.0 + 13.0).rem_euclid(Vec2::splat(26.0)) - 13.0;
    let on_rim = f32::from(plate.insets().min_element() < 20.0);
    let rivet = on_rim * (1.0 - ramp(from_rivet.length(), 3.0, 5.0)) * (0.25 + from_rivet.y * 0.16);
    let sheen = 0.16 * plate.from_start.y / plate.size.y;
    (0.86 + 0.14 * plate.chance + sheen + 0.1 * rough(at, [16, 3], 3, 32) + rivet) * plate.relief(1.5, 0.45)
}

fn shingles(at: Vec2) -> f32 {
    let tile = Block::at(at, [8, 6], 0.5, 0.1, 40);
    let across = tile.from_start.x / tile.size.x * 2.0 - 1.0;
    let lip = ramp(tile.from_start.y - 9.0 * across.powi(4), 0.5, 3.0) * ramp(tile.insets().x, 0.0, 1.6);
    let under_next = ramp(tile.from_start.y / tile.size.y, 0.35, 1.0);
    (1.02 + 0.26 * tile.chance - 0.36 * under_next + 0.07 * smooth(at, [80, 6], 42)) * (0.52 + 0.48 * lip)
}

fn thatch(at: Vec2) -> f32 {
    let up_the_course = (at.y * 4.0 + 0.16 * smooth(at, [64, 1], 50)).rem_euclid(1.0);
    1.12 - 0.4 * ramp(up_the_course, 0.45, 1.0) + 0.3 * rough(at, [48, 4], 2, 51)
}

fn rock(at: Vec2) -> f32 {
    let warped = at + Vec2::new(smooth(at, [9, 9], 60), smooth(at, [9, 9], 61)) * 0.022;
    let slab = plot(warped, [2, 4], 0.95, 62);
    let crack = (1.0 - ramp(slab.inset, 0.0, 0.035)) * ramp(smooth(at, [4, 4], 65), -0.7, 0.3);
    (0.92 + 0.18 * slab.chance + 0.2 * slab.from_middle.y + 0.17 * rough(at, [8, 12], 4, 66)) * (1.0 - 0.45 * crack)
}

fn flagstones(at: Vec2) -> f32 {
    let block = plot(at, [3, 3], 0.62, 90);
    let face = 0.92 + 0.24 * block.chance + 0.13 * rough(at, [10, 10], 3, 94);
    face * (0.52 + 0.38 * ramp(block.inset, 0.012, 0.035) + 0.1 * ramp(block.inset, 0.03, 0.12))
}
