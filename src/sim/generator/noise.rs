//! Whole-number noise, which is the same on every machine.

use xxhash_rust::xxh64::xxh64;

use crate::math::{Heading, IVec2};

/// Each `salt` gives a stream of its own.
#[derive(Clone, Copy)]
pub struct Noise(u32);

impl Noise {
    pub fn new(seed: u32) -> Self {
        Self(xxh64(&seed.to_le_bytes(), 0) as u32)
    }

    /// From 0 to `count - 1`, for one cell.
    pub fn roll(self, cell: IVec2, salt: u32, count: i32) -> i32 {
        let mut bits = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca77) ^ self.0;
        bits = (bits ^ (bits >> 15)).wrapping_add(salt.wrapping_mul(0x27d4_eb2f)).wrapping_mul(0x2c1b_3c6d);
        bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
        ((bits >> 16) as i32 * count) >> 16
    }

    /// From `least` to `most`, for the whole level.
    pub fn between(self, least: i32, most: i32, salt: u32) -> i32 {
        least + self.roll(IVec2::MAX, salt, most - least + 1)
    }

    pub fn heading(self, salt: u32) -> Heading {
        Heading::X.turned(self.between(0, 359, salt))
    }

    /// From -256 to 256, in bumps that are `size` cells across.
    pub fn smooth(self, cell: IVec2, size: i32, salt: u32) -> i32 {
        // Askew, so that no bumps line up with the cells.
        let (askew, size) = (IVec2::new(4 * cell.x + 3 * cell.y, 4 * cell.y - 3 * cell.x) + 97 * salt as i32, 5 * size);
        let corner = askew.div_euclid(IVec2::splat(size));
        let ease = ((askew - corner * size) * 256 / size).map(|share| (share * share * (768 - 2 * share)) >> 16);
        let mix = |from: i32, to: i32, share: i32| from + (((to - from) * share) >> 8);
        let at = |x, y| self.roll(corner + IVec2::new(x, y), salt, 513) - 256;
        mix(mix(at(0, 0), at(1, 0), ease.x), mix(at(0, 1), at(1, 1), ease.x), ease.y)
    }

    /// The same, with a ragged edge.
    pub fn rough(self, cell: IVec2, size: i32, salt: u32) -> i32 {
        (3 * self.smooth(cell, size, salt) + self.smooth(cell, size / 2, salt + 100)) / 4
    }
}
