//! Soft dots, and the strokes and rings made by stamping them along a path.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::canvas::Canvas;
use crate::bake::paint::curve::{mix, orbit};

/// A thinner dot would shimmer between pixels, so it is drawn at this radius and dimmer.
const THINNEST: f32 = 0.62;
/// A dot's light ends at this many radii.
const REACH: f32 = 2.0;
/// The sum of a dot's light along a line through it, in radii.
const LINE_INTEGRAL: f32 = REACH * 32.0 / 35.0;
/// The distance between stamps, in radii.
const SPACING: f32 = 0.7;
/// The straight pieces that stand for a curve.
const CURVE_PIECES: u32 = 40;

/// The brush at one point of a stroke.
#[derive(Clone, Copy)]
pub struct Nib {
    pub at: Vec2,
    pub radius: f32,
    pub light: Vec3,
}

pub fn nib(at: Vec2, radius: f32, light: Vec3) -> Nib {
    Nib { at, radius, light }
}

impl Canvas {
    pub fn dot(&mut self, at: Vec2, radius: f32, light: Vec3) {
        let drawn = radius.max(THINNEST);
        self.glow(at, Vec2::splat(drawn * REACH), light * (radius / drawn));
    }

    /// An upright ellipse of light, brightest in the middle and gone at `reach`.
    pub fn glow(&mut self, centre: Vec2, reach: Vec2, light: Vec3) {
        self.each_within(centre - reach, centre + reach, |at, pixel| {
            let (x, y) = ((at.x - centre.x) / reach.x, (at.y - centre.y) / reach.y);
            let inside = 1.0 - x * x - y * y;
            if inside > 0.0 {
                *pixel += light * (inside * inside * inside);
            }
        });
    }

    /// A pool of light on the ground.
    pub fn pool(&mut self, radius: f32, light: Vec3) {
        self.glow(Vec2::ZERO, vec2(radius, radius / 2.0), light);
    }

    /// Joins the nibs with an even line: no beads show at the joints.
    pub fn stroke(&mut self, nibs: &[Nib]) {
        let mut ahead = 0.0;
        for (from, to) in nibs.iter().zip(nibs.iter().skip(1)) {
            let length = from.at.distance(to.at);
            while ahead < length {
                let share = ahead / length;
                let radius = mix(from.radius, to.radius, share);
                self.dot(
                    from.at.lerp(to.at, share),
                    radius,
                    from.light.lerp(to.light, share) * (SPACING / LINE_INTEGRAL),
                );
                ahead += radius.max(THINNEST) * SPACING;
            }
            ahead -= length;
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, radius: f32, light: Vec3) {
        self.stroke(&[nib(from, radius, light), nib(to, radius, light)]);
    }

    /// Strokes a curve, which is asked for its nib from 0 to 1.
    pub fn trace(&mut self, curve: impl Fn(f32) -> Nib) {
        let nibs: Vec<Nib> = (0..=CURVE_PIECES).map(|piece| curve(piece as f32 / CURVE_PIECES as f32)).collect();
        self.stroke(&nibs);
    }

    /// A circle on the ground.
    pub fn ring(&mut self, radius: f32, thickness: f32, light: Vec3) {
        self.trace(|turn| nib(orbit(turn, radius, 0.0), thickness, light));
    }
}
