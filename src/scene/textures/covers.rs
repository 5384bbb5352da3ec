//! Paints the covers other than grass, as the camera sees them: the picture is twice as wide as it is high.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::noise::{chance, plot, ramp, rough, smooth};

/// Paving repeats after this many cells' diamonds, across and down.
pub const PAVED_CELLS: i32 = 5;

pub fn sand(at: Vec2) -> f32 {
    let crest =
        (at.y * 26.0 + at.x * 9.0 + 1.1 * smooth(at, [8, 6], 40) + 0.25 * smooth(at, [30, 16], 41)).rem_euclid(1.0);
    let ripple = ramp(crest, 0.0, 0.7) - ramp(crest, 0.7, 1.0) - 0.5;
    0.98 + 0.17 * ripple * ramp(smooth(at, [5, 5], 42), -0.9, 0.4) + 0.06 * smooth(at, [500, 380], 43)
}

pub fn snow(at: Vec2) -> f32 {
    let drift = |at: Vec2| rough(at, [7, 11], 3, 50);
    let glint = ramp(smooth(at, [512, 256], 54), 0.9, 0.96);
    let swept = (TAU * (at.y * 17.0 + at.x * 4.0) + 7.0 * smooth(at, [6, 7], 55)).sin();
    0.98 + 0.3 * (drift(at) - drift(at - 0.008)) + 0.012 * swept + 0.025 * smooth(at, [400, 300], 56) + 0.2 * glint
}

pub fn crust(at: Vec2) -> f32 {
    let warped = at + Vec2::new(smooth(at, [50, 50], 60), smooth(at, [50, 50], 61)) * 0.005;
    let plate = plot(warped, [15, 15], 0.95, 62);
    let crack = (1.0 - ramp(plate.inset, 0.008, 0.04)) * ramp(smooth(at, [7, 7], 65), -0.9, 0.2);
    (0.95 + 0.12 * plate.chance - 0.1 * plate.from_middle.y + 0.07 * smooth(at, [400, 300], 66)) * (1.0 - 0.42 * crack)
}

/// Slabs that line up with the cells: one to a cell, or four.
pub fn paving(at: Vec2) -> f32 {
    let chipped = at + Vec2::new(smooth(at, [90, 60], 70), smooth(at, [60, 90], 71)) * 0.0012;
    let cells = Vec2::new(chipped.y + chipped.x, chipped.y - chipped.x) * PAVED_CELLS as f32;
    let roll = |per_cell: i32, seed| {
        let slab = (cells * per_cell as f32).floor().as_ivec2();
        chance(IVec2::new(slab.x + slab.y, slab.x - slab.y).rem_euclid(IVec2::splat(2 * PAVED_CELLS * per_cell)), seed)
    };
    let per_cell = [2, 2, 2, 3, 2, 1][(roll(1, 72) * 6.0) as usize];
    let within = (cells * per_cell as f32).rem_euclid(Vec2::ONE);
    let [far, near] = [within, 1.0 - within].map(|inset| inset.min_element() / per_cell as f32);
    let bevel = 1.0 + 0.14 * (1.0 - ramp(far, 0.02, 0.04)) - 0.14 * (1.0 - ramp(near, 0.015, 0.05));
    let face = 0.88 + 0.22 * roll(per_cell, 73) + 0.13 * rough(at, [24, 24], 4, 74) + 0.04 * smooth(at, [400, 300], 79);
    face * bevel * (0.55 + 0.45 * ramp(far.min(near), 0.005, 0.018))
}
