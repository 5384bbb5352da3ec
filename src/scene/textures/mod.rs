//! The repeating pictures that give surfaces their detail, painted once when they are first needed.
//!
//! They hold brightness, not colour: a half leaves a surface's colour as it is.

mod ground;
mod noise;
mod surfaces;

use std::sync::LazyLock;

use glam::{UVec2, Vec2};

pub use noise::chance;

/// A stack of equal pictures that repeat both ways.
pub struct Tiles {
    pub size: UVec2,
    pub layers: u32,
    pub channels: usize,
    /// Layer by layer, row by row.
    pub bytes: Vec<u8>,
}

/// A layer for each [`Pattern`](super::mesh::Pattern), one cell wide.
pub fn patterns() -> &'static Tiles {
    static TILES: LazyLock<Tiles> = LazyLock::new(surfaces::paint);
    &TILES
}

/// Grass and soil from close by.
pub fn turf() -> &'static Tiles {
    static TILES: LazyLock<Tiles> = LazyLock::new(ground::paint_turf);
    &TILES
}

/// Where the ground is bare, and where it is pale.
pub fn patches() -> &'static Tiles {
    static TILES: LazyLock<Tiles> = LazyLock::new(ground::paint_patches);
    &TILES
}

/// The middle of each texel in turn, from 0 to 1 both ways.
fn texels(size: UVec2) -> impl Iterator<Item = Vec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| (UVec2::new(x, y).as_vec2() + 0.5) / size.as_vec2()))
}

/// The byte for a factor on a surface's colour.
fn byte(factor: f32) -> u8 {
    (factor * 127.5 + 0.5) as u8
}
