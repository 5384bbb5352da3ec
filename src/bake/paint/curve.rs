//! The easings and figures that painters move things along. Angles are in turns.
//!
//! Every function that a platform could round differently comes from `libm`, so the art is the same everywhere.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

/// The screen radius, across, of a ground circle whose radius is one cell.
pub const CELL: f32 = 113.0;

pub fn sin(turns: f32) -> f32 {
    libm::sinf(turns * TAU)
}

pub fn cos(turns: f32) -> f32 {
    libm::cosf(turns * TAU)
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Goes smoothly from 0 at `from` to 1 at `to`. Either may be the larger.
pub fn smooth(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Swells to 1 by `full`, holds until `fading`, and is gone at 1.
pub fn envelope(time: f32, full: f32, fading: f32) -> f32 {
    ease_out(time / full) * (1.0 - (time - fading) / (1.0 - fading)).clamp(0.0, 1.0)
}

/// Starts fast and comes to rest at 1.
pub fn ease_out(time: f32) -> f32 {
    let left = 1.0 - time.clamp(0.0, 1.0);
    1.0 - left * left
}

/// 0 at both ends and 1 in the middle.
pub fn hump(share: f32) -> f32 {
    (4.0 * share * (1.0 - share)).max(0.0)
}

/// How far through its life a thing born at `birth` is, if it is alive.
pub fn age(time: f32, birth: f32, life: f32) -> Option<f32> {
    Some((time - birth) / life).filter(|age| (0.0..1.0).contains(age))
}

/// A point on a circle in the screen's plane.
pub fn polar(turn: f32, radius: f32) -> Vec2 {
    vec2(cos(turn), sin(turn)) * radius
}

/// A point on a level circle, `height` above the ground. The first half turn is the near side.
pub fn orbit(turn: f32, radius: f32, height: f32) -> Vec2 {
    vec2(cos(turn) * radius, sin(turn) * radius / 2.0 - height)
}

/// How much of an orbiting thing shows: the far side is dimmer, and nearly hidden where it passes behind the body.
pub fn depth(turn: f32, radius: f32) -> f32 {
    let far = smooth(0.3, -0.5, sin(turn));
    let covered = smooth(17.0, 7.0, (cos(turn) * radius).abs());
    1.0 - far * (0.35 + 0.45 * covered)
}
