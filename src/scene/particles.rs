//! Dust and shards. Where each is follows from a seed and an age in ticks, so nothing is kept between frames.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3};
use xxhash_rust::xxh64::xxh64;

use super::draws::{Draws, Finish};
use super::mesh::{Bounds, Mesh};
use super::primitives::{Primitive, SIZE};

/// The most in one frame. By then more would not be noticed.
const MAX_PARTICLES: usize = 600;
pub const DUST_TICKS: f32 = 16.0;
pub const SHARD_TICKS: f32 = 20.0;
/// In units a tick, each tick.
const GRAVITY: f32 = 22.0;

/// Eight numbers from 0 to 1.
fn chances(seed: u32, index: u8) -> [f32; 8] {
    xxh64(&seed.to_le_bytes(), index.into()).to_le_bytes().map(|byte| f32::from(byte) / 255.0)
}

fn has_room(count: u8, draws: &mut Draws) -> bool {
    draws.particles += usize::from(count);
    draws.particles <= MAX_PARTICLES
}

/// A cloud that rolls out from the rim of an area's bottom.
pub fn dust(area: Bounds, count: u8, seed: u32, age: f32, draws: &mut Draws) {
    let (middle, half) = (area.center().with_z(area.min.z), area.size().truncate() / 2.0);
    if !(0.0..DUST_TICKS).contains(&age) || !draws.camera.shows(middle, 2000.0) || !has_room(count, draws) {
        return;
    }
    let left = 1.0 - age / DUST_TICKS;
    let (rolled, bulk) = (1.0 - left.powi(3), (0.5 + half.max_element() / 900.0).min(1.4));
    for index in 0..count {
        let [turn, reach, size, rise, ..] = chances(seed, index);
        let way = Vec2::from_angle((f32::from(index) + turn) / f32::from(count) * TAU);
        let rim = way / way.abs().max_element() * half;
        let out = rim + way * (90.0 + 240.0 * reach) * bulk * rolled;
        let at = middle + out.extend(40.0 + 170.0 * rise * (1.0 - left));
        let size = (0.9 + 1.1 * size) * bulk * (0.6 + 0.8 * rolled) * (0.5 + 0.5 * left.sqrt());
        let place = Affine3A::from_scale_rotation_translation(Vec3::new(size, size, size * 0.8), Quat::IDENTITY, at);
        draws.primitive(Primitive::Puff, place, Finish::PLAIN.with_opacity(0.75 * left.sqrt()));
    }
}

/// Pieces of a mesh, in its colours, that fly from a point and come to rest on a floor.
#[derive(Clone, Copy)]
pub struct Burst<'a> {
    pub of: &'a Mesh,
    pub from: Vec3,
    pub floor: f32,
    /// Units a tick that all of them have.
    pub drift: Vec2,
    /// A factor on their size and speed.
    pub force: f32,
    pub count: u8,
    pub seed: u32,
}

impl Burst<'_> {
    pub fn draw(&self, age: f32, draws: &mut Draws) {
        if !(0.0..SHARD_TICKS).contains(&age) || !has_room(self.count, draws) {
            return;
        }
        let (height, vertices) = ((self.from.z - self.floor).max(0.0), &self.of.vertices);
        for index in 0..self.count {
            let [turn, speed, rise, size, which, spin @ ..] = chances(self.seed, index);
            let rise = (60.0 + 100.0 * rise) * self.force.sqrt();
            let flown = age.min((rise + (rise * rise + 2.0 * GRAVITY * height).sqrt()) / GRAVITY);
            let velocity = self.drift + Vec2::from_angle(turn * TAU) * (24.0 + 56.0 * speed) * self.force;
            let size = (0.5 + 0.6 * size) * self.force * ((SHARD_TICKS - age) / 6.0).min(1.0);
            let at = self.from + (velocity * flown).extend((rise - GRAVITY * flown / 2.0) * flown + size * SIZE / 2.0);
            let spin = Quat::from_scaled_axis((Vec3::from(spin) - 0.5) * (flown + 4.0));
            // A model's colours are in its textures.
            let vertex = vertices.get((which * 0.999 * vertices.len() as f32) as usize);
            draws.primitive(
                Primitive::Shard,
                Affine3A::from_scale_rotation_translation(Vec3::splat(size), spin, at),
                vertex.map_or(Finish::PLAIN, |vertex| Finish::tinted(vertex.color, 0.8)),
            );
        }
    }
}
