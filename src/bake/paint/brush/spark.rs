//! Sparks with motion streaks, glints, and sprays of sparks.

use glam::{Vec2, Vec3, vec2};

use super::nib;
use crate::bake::paint::canvas::Canvas;
use crate::bake::paint::curve::{age, ease_out, envelope, hump, mix, orbit, polar};

/// A spray starts this far out, so that its particles do not pile up into one white spot.
const SPRAY_START: f32 = 0.16;

/// Things thrown out from a point, slowing as they go.
#[derive(Clone, Copy)]
pub struct Spray {
    pub count: u32,
    /// How far the fastest go, across and down.
    pub reach: Vec2,
    /// How high they are tossed, and how far they have sunk by the end.
    pub toss: f32,
    pub fall: f32,
}

impl Spray {
    pub const fn in_air(count: u32, reach: f32) -> Self {
        Self { count, reach: vec2(reach, reach * 0.85), toss: 0.0, fall: reach * 0.15 }
    }

    pub const fn off_ground(count: u32, reach: f32, toss: f32) -> Self {
        Self { count, reach: vec2(reach, reach / 2.0), toss, fall: toss }
    }

    /// Each live particle's age, and its path by age.
    pub fn flights(self, canvas: &Canvas, layer: &str) -> Vec<(f32, impl Fn(f32) -> Vec2 + use<>)> {
        let time = canvas.clock.time();
        let flights = canvas.dice(layer).swarm(self.count).filter_map(|(turn, mut dice)| {
            let end = polar(turn, dice.between(0.45, 1.0)) * self.reach;
            let toss = self.toss * dice.between(0.3, 1.0);
            let fall = self.fall * dice.between(0.3, 0.8);
            let path = move |age: f32| {
                end * mix(SPRAY_START, 1.0, ease_out(age)) - Vec2::Y * (toss * ease_out(age))
                    + Vec2::Y * (fall * age * age)
            };
            Some((age(time, 0.0, dice.between(0.7, 1.15))?, path))
        });
        flights.collect()
    }
}

impl Canvas {
    /// A bright head at `age` along a path, with a streak that thins back over the last `streak` of it.
    pub fn spark(&mut self, path: impl Fn(f32) -> Vec2, age: f32, streak: f32, radius: f32, light: Vec3) {
        let nibs = [1.0, 0.8, 0.6, 0.4, 0.2, 0.0].map(|near: f32| {
            nib(path((age - streak * (1.0 - near)).max(0.0)), radius * (0.45 + 0.45 * near), light * (near * 0.8))
        });
        self.stroke(&nibs);
        self.dot(path(age), radius * 1.1, light);
    }

    pub fn sparks(&mut self, spray: Spray, light: Vec3) {
        for (age, path) in spray.flights(self, "sparks") {
            self.spark(path, age, 0.17, 0.8, light * (2.0 * envelope(age, 0.3, 0.2)));
        }
    }

    /// Specks within `radius` of the upright axis that drift from one height toward another, once a loop.
    pub fn motes(&mut self, count: u32, radius: f32, (from, to): (f32, f32), light: Vec3) {
        for (phase, mut dice) in self.dice("motes").swarm(count) {
            let age = (phase + self.clock.time()).fract();
            let (turn, start) = (dice.unit(), dice.between(0.0, 0.45));
            let path = |age: f32| orbit(turn + 0.08 * age, radius, mix(from, to, start + 0.55 * age));
            self.spark(path, age, 0.12, dice.between(0.55, 0.85), light * (1.7 * hump(age)));
        }
    }

    /// A needle of light that tapers from `from` to nothing at `to`.
    pub fn ray(&mut self, from: Vec2, to: Vec2, radius: f32, light: Vec3) {
        self.stroke(&[nib(from, radius, light), nib(to, radius * 0.25, light * 0.15)]);
    }

    /// A four-pointed star.
    pub fn glint(&mut self, at: Vec2, size: f32, light: Vec3) {
        for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            self.ray(at, at + arm * size, 0.55 + size * 0.03, light);
        }
        self.dot(at, size * 0.33, light * 0.35);
    }
}
