//! Branching arcs: a thin white core in a coloured sheath.

use glam::{Vec2, Vec3};

use super::nib;
use crate::bake::paint::canvas::Canvas;
use crate::bake::paint::curve::{hump, mix, polar};
use crate::bake::paint::dice::Dice;
use crate::bake::paint::palette::{VOLT, WHITE};

/// An arc is broken until its pieces are about this many pixels long.
const PIECE: f32 = 4.5;
/// The distance between the largest kinks, in pixels.
const STRIDE: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct Bolt {
    /// The core's radius at the start, and the share of it left at the end.
    pub width: f32,
    pub taper: f32,
    pub strength: f32,
    /// How far a kink strays, as a share of the piece that it breaks.
    pub roughness: f32,
    pub forks: u32,
    pub fork_length: f32,
    /// The radius of the faint outer glow, or 0.
    pub halo: f32,
    pub core: Vec3,
    pub tint: Vec3,
}

impl Bolt {
    pub const MAIN: Self = Self {
        width: 0.8,
        taper: 0.6,
        strength: 1.0,
        roughness: 0.3,
        forks: 3,
        fork_length: 22.0,
        halo: 4.0,
        core: WHITE,
        tint: VOLT,
    };
    pub const THIN: Self = Self { width: 0.55, taper: 0.5, forks: 1, fork_length: 10.0, halo: 0.0, ..Self::MAIN };

    pub const fn times(self, strength: f32) -> Self {
        Self { strength: self.strength * strength, ..self }
    }
}

/// A jagged path that follows `guide` and shares its ends.
fn jagged(guide: impl Fn(f32) -> Vec2, roughness: f32, dice: &mut Dice) -> Vec<Vec2> {
    let length: f32 = (0..8).map(|piece| guide(piece as f32 / 8.0).distance(guide((piece + 1) as f32 / 8.0))).sum();
    let strides = (length / STRIDE).ceil().max(1.0);
    let mut points = vec![guide(0.0)];
    for stride in 1..=strides as u32 {
        let share = stride as f32 / strides;
        let stray = dice.in_disc(STRIDE * roughness * hump(share).sqrt());
        break_up(&mut points, guide(share) + stray, roughness, dice);
    }
    points
}

fn break_up(points: &mut Vec<Vec2>, to: Vec2, roughness: f32, dice: &mut Dice) {
    let from = points[points.len() - 1];
    if from.distance(to) < PIECE * 1.4 {
        return points.push(to);
    }
    let kink = from.lerp(to, dice.between(0.35, 0.65)) + (to - from).perp() * dice.spread(roughness);
    break_up(points, kink, roughness, dice);
    break_up(points, to, roughness, dice);
}

impl Canvas {
    /// An arc along `guide`, which is asked for points from 0 to 1.
    pub fn arc(&mut self, bolt: Bolt, mut dice: Dice, guide: impl Fn(f32) -> Vec2) {
        let points = jagged(guide, bolt.roughness, &mut dice);
        let last = points.len() - 1;
        let weight = |index: usize| mix(1.0, bolt.taper, index as f32 / last as f32);
        // The core dies sooner than its sheath, so a fading arc turns to its tint and not to grey.
        let core = bolt.core * (2.3 * bolt.strength.min(1.0));
        let layers = [(bolt.width * 0.85, core), (bolt.width * 2.3, bolt.tint), (bolt.halo, bolt.tint * 0.25)];
        for (radius, light) in layers.into_iter().filter(|(radius, _)| *radius > 0.0) {
            let at = |(index, point): (usize, &Vec2)| {
                nib(*point, radius * weight(index), light * (bolt.strength * weight(index)))
            };
            self.stroke(&points.iter().enumerate().map(at).collect::<Vec<_>>());
        }
        for (place, mut dice) in dice.swarm(bolt.forks) {
            let index = (place * 0.85 * last as f32) as usize;
            let onward = (points[(index + 3).min(last)] - points[index]).normalize_or_zero();
            let turn = dice.between(0.06, 0.16).copysign(dice.spread(1.0));
            let reach = onward.rotate(polar(turn, bolt.fork_length * dice.between(0.5, 1.0)));
            let fork = Bolt {
                width: bolt.width.min(0.85) * 0.75,
                taper: 0.35,
                forks: u32::from(bolt.fork_length > 15.0),
                fork_length: bolt.fork_length * 0.5,
                halo: 0.0,
                ..bolt.times(0.85 * weight(index))
            };
            self.bolt(fork, dice, points[index], points[index] + reach);
        }
    }

    pub fn bolt(&mut self, bolt: Bolt, dice: Dice, from: Vec2, to: Vec2) {
        self.arc(bolt, dice, |share| from.lerp(to, share));
    }
}
