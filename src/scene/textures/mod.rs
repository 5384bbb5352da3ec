//! The repeating pictures that give surfaces their detail, painted once when they are first needed.
//!
//! They hold brightness, not colour: a half leaves a surface's colour as it is.

mod covers;
mod ground;
mod noise;
mod surfaces;

use std::sync::{LazyLock, OnceLock};

use glam::{UVec2, Vec2};

pub use noise::{chance, ramp, rough};

use crate::content::level::Cover;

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

/// A cover and the soil from close by.
pub fn turf(cover: Cover) -> &'static Tiles {
    static TILES: [OnceLock<Tiles>; 5] = [const { OnceLock::new() }; 5];
    TILES[cover as usize].get_or_init(|| ground::paint_turf(cover))
}

/// The pixels of art after which a cover's [`turf`] repeats across the screen.
pub fn turf_width(cover: Cover) -> f32 {
    if cover == Cover::Paving { 160.0 * covers::PAVED_CELLS as f32 } else { 740.0 }
}

/// Where the ground is bare, and where it is pale.
pub fn patches() -> &'static Tiles {
    static TILES: LazyLock<Tiles> = LazyLock::new(ground::paint_patches);
    &TILES
}

/// The two shares that [`patches`] has at a place, as `ground.vert` lays it.
pub fn patches_at(place: Vec2) -> [f32; 2] {
    let Tiles { size, bytes, .. } = patches();
    let texel = ((place / 30011.0 + 0.37).fract_gl() * size.as_vec2()).as_uvec2().min(size - 1);
    [0, 1].map(|channel| f32::from(bytes[2 * (texel.y * size.x + texel.x) as usize + channel]) / 255.0)
}

/// The middle of each texel in turn, from 0 to 1 both ways.
fn texels(size: UVec2) -> impl Iterator<Item = Vec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| (UVec2::new(x, y).as_vec2() + 0.5) / size.as_vec2()))
}

/// The byte for a factor on a surface's colour.
fn byte(factor: f32) -> u8 {
    (factor * 127.5 + 0.5) as u8
}
