//! Seeded random numbers. A painter draws each frame from nothing, so a particle rolls the same dice in every frame.

use glam::Vec2;
use xxhash_rust::xxh64::xxh64;

use super::curve::{mix, polar};

#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    pub fn new(name: &str) -> Self {
        Self(xxh64(name.as_bytes(), 0))
    }

    /// An independent stream, so that changing one layer of a picture leaves the others as they were.
    pub fn named(self, name: &str) -> Self {
        Self(xxh64(name.as_bytes(), self.0))
    }

    pub fn numbered(self, number: u32) -> Self {
        Self(xxh64(&number.to_le_bytes(), self.0))
    }

    /// A stream for each of `count` particles, with its place among them: evenly spread from 0 to 1, then jostled.
    pub fn swarm(self, count: u32) -> impl Iterator<Item = (f32, Dice)> {
        (0..count).map(move |index| {
            let mut dice = self.numbered(index);
            ((index as f32 + dice.between(0.2, 0.8)) / count as f32, dice)
        })
    }

    /// From 0 up to 1.
    pub fn unit(&mut self) -> f32 {
        *self = self.numbered(u32::MAX);
        (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        mix(low, high, self.unit())
    }

    /// Up to `reach` either side of zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn in_disc(&mut self, radius: f32) -> Vec2 {
        polar(self.unit(), radius * self.unit().sqrt())
    }
}
