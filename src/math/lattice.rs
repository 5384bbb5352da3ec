//! The whole points in a box, such as cells or voxels.

use super::{Aabb, IVec3};

impl Aabb {
    /// Every whole point in the box, with x changing fastest and z slowest.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = IVec3> {
        let Self { min, max } = self;
        std::iter::successors(min.cmplt(max).all().then_some(min), move |&IVec3 { x, y, z }| {
            if x + 1 < max.x {
                Some(IVec3::new(x + 1, y, z))
            } else if y + 1 < max.y {
                Some(IVec3::new(min.x, y + 1, z))
            } else {
                (z + 1 < max.z).then_some(IVec3::new(min.x, min.y, z + 1))
            }
        })
    }
}
