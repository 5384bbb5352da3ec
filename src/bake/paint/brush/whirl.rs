//! Strokes that wind round a body. Their paths give a turn, a radius and a height, from head to tail.

use glam::Vec3;

use super::nib;
use crate::bake::paint::canvas::Canvas;
use crate::bake::paint::curve::{depth, envelope, mix, orbit};
use crate::bake::paint::dice::Dice;

impl Canvas {
    /// One stroke, thickest near its head, and dimmer where it passes behind.
    pub fn wisp(&mut self, thickness: f32, light: Vec3, path: impl Fn(f32) -> (f32, f32, f32)) {
        self.trace(|share| {
            let (turn, radius, height) = path(share);
            let weight = envelope(share, 0.14, 0.3);
            nib(orbit(turn, radius, height), thickness * mix(0.45, 1.0, weight), light * (weight * depth(turn, radius)))
        });
    }

    /// Fine threads of unequal length, up to `spread` from the path: streaks of wind.
    pub fn ribbon(
        &mut self,
        dice: Dice,
        threads: u32,
        spread: f32,
        light: Vec3,
        path: impl Fn(f32) -> (f32, f32, f32),
    ) {
        for (place, mut dice) in dice.swarm(threads) {
            let (head, tail) = (dice.between(0.0, 0.3), dice.between(0.6, 1.0));
            let (outward, upward) = (dice.spread(spread), mix(-spread, spread, place));
            self.wisp(dice.between(0.45, 0.8), light * dice.between(0.5, 1.0), |share| {
                let (turn, radius, height) = path(mix(head, tail, share));
                (turn, radius + outward, height + upward)
            });
        }
    }
}
