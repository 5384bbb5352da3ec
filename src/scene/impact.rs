//! What a blow does to a figure's picture: it recoils and sheds shards and, if it is killed, is thrown and raises dust.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3};

use super::draws::Draws;
use super::mesh::{Bounds, Mesh};
use super::moment::Moment;
use super::particles::{Burst, SHARD_TICKS, dust};
use crate::content::actor::ActorDef;
use crate::sim::Actor;

const RECOIL_TICKS: f32 = 8.0;
/// The share of its height that a struck figure loses, unless that is more than so many units.
const SQUASH: (f32, f32) = (0.2, 190.0);
/// One that is killed is in the air for this long, and goes this far up and back.
const THROWN_TICKS: f32 = 8.0;
const THROW: Vec2 = Vec2::new(260.0, 240.0);
/// A figure of this height is of usual weight.
const USUAL_HEIGHT: f32 = 1000.0;

/// The latest blow that an actor took.
pub struct Impact {
    age: f32,
    is_fatal: bool,
    /// Trees and towers are not thrown.
    is_rooted: bool,
    height: f32,
    seed: u32,
}

impl Impact {
    /// Nothing once it no longer shows.
    pub fn of(moment: Moment, actor: &Actor, def: &ActorDef) -> Option<Self> {
        let tick = actor.hurt_at?;
        let (age, is_fatal) = (moment.since(tick), actor.died_at == Some(tick));
        (is_fatal || age < SHARD_TICKS).then(|| Self {
            age,
            is_fatal,
            is_rooted: def.locomotion.run == 0,
            height: def.body.height.max(1) as f32,
            seed: actor.id.0.wrapping_mul(7919).wrapping_add(tick),
        })
    }

    /// Applies to a figure that faces +x.
    pub fn deformation(&self) -> Affine3A {
        let left = (1.0 - self.age / RECOIL_TICKS).max(0.0);
        // It springs back a little past its rest.
        let squash = SQUASH.0.min(SQUASH.1 / self.height) * left * (1.5 * PI * (1.0 - left)).cos();
        let mut shift = Vec2::ZERO;
        if !self.is_rooted {
            shift.x = 450.0 * squash.max(0.0);
            if self.is_fatal {
                let flown = (self.age / THROWN_TICKS).min(1.0);
                shift += THROW * Vec2::new(flown, 4.0 * flown * (1.0 - flown)) * (USUAL_HEIGHT / self.height).min(1.0);
            }
        }
        let (wide, lean) = (1.0 + squash * 0.7, if self.is_rooted { 0.4 } else { 1.2 });
        Affine3A::from_scale_rotation_translation(
            Vec3::new(wide, wide, 1.0 - squash),
            Quat::from_rotation_y(-lean * squash),
            Vec3::new(-shift.x, 0.0, shift.y),
        )
    }

    pub fn draw(&self, mesh: &Mesh, feet: Vec3, floor: f32, facing: f32, draws: &mut Draws) {
        if self.age > THROWN_TICKS + SHARD_TICKS {
            return;
        }
        let (back, bulk) = (-Vec2::from_angle(facing), (self.height / USUAL_HEIGHT).clamp(0.8, 1.7));
        let (force, count) = if self.is_fatal { (bulk, (14.0 * bulk) as u8) } else { (0.7, 3) };
        let from = feet + Vec3::Z * self.height.min(1400.0) * 0.6;
        Burst { of: mesh, from, floor, drift: back * 14.0, force, count, seed: self.seed }.draw(self.age, draws);
        if self.is_fatal {
            let (thrown, flight) = if self.is_rooted { (0.0, 0.0) } else { (THROW.x, THROWN_TICKS) };
            let middle = (feet.truncate() + back * thrown).extend(floor);
            dust(Bounds::around(middle, Vec2::splat(230.0 * bulk).extend(0.0)), 9, self.seed, self.age - flight, draws);
        }
    }
}
