//! An alphabet of angular runes.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::canvas::Canvas;
use crate::bake::paint::palette::WHITE;

/// Each rune is some polylines on a grid from -2 to 2, with y down.
const RUNES: [&[&[(i8, i8)]]; 8] = [
    &[&[(-1, 2), (-1, -2)], &[(-1, -1), (2, -2)], &[(-1, 0), (2, -1)]],
    &[&[(0, -1), (2, 0), (0, 1), (-2, 0), (0, -1)], &[(0, -2), (0, 2)]],
    &[&[(-2, 2), (-2, -2), (2, 0)], &[(2, 2), (2, -2), (-2, 0)]],
    &[&[(-1, 2), (-1, -2), (2, -1), (-1, 0), (2, 2)]],
    &[&[(-2, -2), (-2, 2), (2, -2), (2, 2), (-2, -2)]],
    &[&[(2, -2), (0, -1), (-2, -2), (-2, 2), (0, 1), (2, 2)]],
    &[&[(-2, -2), (2, -2), (0, 0), (-2, -2)], &[(0, 0), (0, 2)], &[(-2, 1), (2, 1)]],
    &[&[(-1, -2), (-1, 2)], &[(-1, -1), (2, 0), (-1, 1)]],
];

impl Canvas {
    /// Draws the rune at `place`, from 0 to 1 through the alphabet. `size` is its width and height.
    pub fn rune(&mut self, place: f32, centre: Vec2, size: Vec2, tint: Vec3, strength: f32) {
        let point = |(x, y): (i8, i8)| centre + vec2(f32::from(x), f32::from(y)) * size / 4.0;
        for polyline in RUNES[(place * RUNES.len() as f32) as usize % RUNES.len()] {
            for pair in polyline.windows(2) {
                self.line(point(pair[0]), point(pair[1]), 0.62, WHITE * (1.7 * strength));
                self.line(point(pair[0]), point(pair[1]), 2.0, tint * (0.65 * strength));
            }
        }
    }
}
