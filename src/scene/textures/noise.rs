//! Noise that repeats over the unit square, which the usual noise libraries do not.

use glam::{IVec2, Vec2};

/// A fixed number from 0 to 1 for each pair of whole numbers and seed.
pub fn chance(cell: IVec2, seed: u32) -> f32 {
    let mut bits = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_add(seed.wrapping_mul(0x27d4_eb2f)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from -1 to 1, with this many bumps across and down.
pub fn smooth(at: Vec2, bumps: [i32; 2], seed: u32) -> f32 {
    let bumps = IVec2::from(bumps);
    let scaled = at * bumps.as_vec2();
    let (cell, within) = (scaled.floor().as_ivec2(), scaled - scaled.floor());
    let (low, high) = (cell.rem_euclid(bumps), (cell + 1).rem_euclid(bumps));
    let ease = within * within * (3.0 - 2.0 * within);
    let row = |y| {
        let left = chance(IVec2::new(low.x, y), seed);
        left + (chance(IVec2::new(high.x, y), seed) - left) * ease.x
    };
    let top = row(low.y);
    (top + (row(high.y) - top) * ease.y) * 2.0 - 1.0
}

/// Ever finer and fainter layers of [`smooth`].
pub fn rough(at: Vec2, [across, down]: [i32; 2], layers: u32, seed: u32) -> f32 {
    let layer = |level: u32| smooth(at, [across << level, down << level], seed + level) * 0.6_f32.powi(level as i32);
    (0..layers).map(layer).sum::<f32>() * 0.6
}

/// The plot that holds a point, when the square is cut into uneven plots.
pub struct Plot {
    /// From 0 to 1, and the same all over the plot.
    pub chance: f32,
    /// How far the point is from the plot's border, in plots.
    pub inset: f32,
    pub from_middle: Vec2,
}

pub fn plot(at: Vec2, plots: [i32; 2], unevenness: f32, seed: u32) -> Plot {
    let plots = IVec2::from(plots);
    let scaled = at * plots.as_vec2();
    let (mut nearest, mut second) = ((f32::MAX, IVec2::ZERO, Vec2::ZERO), f32::MAX);
    for index in 0..9 {
        let cell = scaled.floor().as_ivec2() + IVec2::new(index % 3 - 1, index / 3 - 1);
        let name = cell.rem_euclid(plots);
        let stray = Vec2::new(chance(name, seed), chance(name, seed + 1)) - 0.5;
        let from_middle = scaled - (cell.as_vec2() + 0.5 + stray * unevenness);
        let distance = from_middle.length();
        second = second.min(distance.max(nearest.0));
        if distance < nearest.0 {
            nearest = (distance, name, from_middle);
        }
    }
    Plot { chance: chance(nearest.1, seed + 2), inset: (second - nearest.0) / 2.0, from_middle: nearest.2 }
}

/// 0 up to `from`, 1 from `to` on, and straight between.
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
