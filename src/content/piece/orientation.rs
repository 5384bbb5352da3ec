//! The eight ways to turn and mirror on the grid. Previews, placements, meshes and blueprints all use this one.

use serde::{Deserialize, Serialize};

use crate::math::{Aabb, IVec3};

/// Furniture has this many angles to a quarter turn.
pub const TWISTS: u8 = 4;

/// Mirrors x, then turns by `yaw` quarters from x toward y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orientation {
    pub yaw: u8,
    pub mirror: bool,
}

impl Orientation {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|index| Self { yaw: index % 4, mirror: index >= 4 })
    }

    /// Its place in [`Orientation::all`].
    pub fn index(self) -> u8 {
        self.yaw % 4 + 4 * u8::from(self.mirror)
    }

    pub fn apply(self, offset: IVec3) -> IVec3 {
        let IVec3 { x, y, z } = offset;
        let x = if self.mirror { -x } else { x };
        match self.yaw % 4 {
            0 => IVec3::new(x, y, z),
            1 => IVec3::new(-y, x, z),
            2 => IVec3::new(-x, -y, z),
            _ => IVec3::new(y, -x, z),
        }
    }

    pub fn apply_to_box(self, bounds: Aabb) -> Aabb {
        let (a, b) = (self.apply(bounds.min), self.apply(bounds.max));
        Aabb::new(a.min(b), a.max(b))
    }

    /// Where a direction ends up, counted from the front in `per_quarter` steps to a quarter turn.
    pub fn apply_to_angle(self, angle: u8, per_quarter: u8) -> u8 {
        let whole = 4 * per_quarter;
        let mirrored = if self.mirror { whole - angle % whole } else { angle % whole };
        (self.yaw % 4 * per_quarter + mirrored) % whole
    }
}
