//! The world as one frame shows it: somewhere between its last two ticks.

use glam::{Vec2, Vec3};

use crate::math::{Heading, IVec3, TICKS_PER_SECOND, VOXEL};
use crate::sim::World;

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub world: &'a World,
    /// From 0, the tick before last, to 1, the last.
    pub between: f32,
}

impl Moment<'_> {
    /// How many ticks the picture is behind the world.
    pub fn lag(&self) -> f32 {
        1.0 - self.between
    }

    /// In ticks run.
    pub fn time(&self) -> f64 {
        f64::from(self.world.state().tick) - f64::from(self.lag())
    }

    pub fn seconds(&self) -> f64 {
        self.time() / f64::from(TICKS_PER_SECOND)
    }

    /// Ticks since the end of an earlier one.
    pub fn since(&self, tick: u32) -> f32 {
        (self.time() - f64::from(tick) - 1.0).max(0.0) as f32
    }

    #[inline]
    pub fn place(&self, previous: IVec3, now: IVec3) -> Vec3 {
        now.as_vec3() + (previous - now).as_vec3() * self.lag()
    }

    /// The height of the floor under a point.
    #[inline]
    pub fn floor_under(&self, point: IVec3) -> f32 {
        (if self.is_on_ground(point) { point.z } else { self.raised_floor(point) }) as f32
    }

    #[inline(always)]
    pub fn is_on_ground(&self, point: IVec3) -> bool {
        point.z <= self.world.terrain().ground_at(point.truncate())
    }

    /// The same, for a point that is not on the ground.
    pub fn raised_floor(&self, point: IVec3) -> i32 {
        let (space, land) = (self.world.space(), self.world.terrain().floor_at(point.truncate()));
        let floor = if point.z == land { land } else { space.floor_under(point).z };
        // The logic forgives a voxel, which would put a spell that bursts on a ceiling upstairs, with its light.
        if floor > point.z && floor > land { space.floor_under(point - IVec3::Z * VOXEL).z } else { floor }
    }
}

/// A heading as a vector of length 1.
#[inline]
pub fn direction(heading: Heading) -> Vec2 {
    const LENGTH: i32 = 1 << 14;
    heading.times(LENGTH).as_vec2() / LENGTH as f32
}
