//! Axis-aligned boxes, and segments against them.

use glam::IVec3;
use serde::{Deserialize, Serialize};

/// A box in units that holds `min` and stops short of `max`, so boxes that only touch do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aabb {
    pub min: IVec3,
    pub max: IVec3,
}

impl Aabb {
    /// The whole of a segment, in the shares that [`Aabb::entry`] gives.
    pub const WHOLE: i32 = 1 << 16;

    pub const fn new(min: IVec3, max: IVec3) -> Self {
        Self { min, max }
    }

    /// The smallest box that holds both points.
    pub fn spanning(a: IVec3, b: IVec3) -> Self {
        Self::new(a.min(b), a.max(b) + 1)
    }

    /// The box round something that stands at `feet`.
    pub fn standing(feet: IVec3, radius: i32, height: i32) -> Self {
        Self::new(feet - IVec3::new(radius, radius, 0), feet + IVec3::new(radius, radius, height))
    }

    pub fn grown(self, by: IVec3) -> Self {
        Self::new(self.min - by, self.max + by)
    }

    pub fn shifted(self, by: IVec3) -> Self {
        Self::new(self.min + by, self.max + by)
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn contains(self, point: IVec3) -> bool {
        self.min.cmple(point).all() && point.cmplt(self.max).all()
    }

    /// The share of [`Aabb::WHOLE`] at which the segment first lies in the box, if it ever does.
    pub fn entry(self, from: IVec3, to: IVec3) -> Option<i32> {
        let whole = i64::from(Self::WHOLE);
        let (mut enter, mut leave) = (0, whole);
        for axis in 0..3 {
            let run = i64::from(to[axis] - from[axis]);
            let (low, high) = (i64::from(self.min[axis] - from[axis]), i64::from(self.max[axis] - from[axis]));
            if run == 0 {
                if low > 0 || high <= 0 {
                    return None;
                }
                continue;
            }
            let (near, far) = if run > 0 { (low, high) } else { (-high, -low) };
            if far <= 0 || near > run.abs() {
                return None;
            }
            enter = enter.max(near * whole / run.abs());
            leave = leave.min(far * whole / run.abs());
        }
        (enter <= leave).then_some(enter as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WALL: Aabb = Aabb::new(IVec3::new(100, 0, 0), IVec3::new(101, 50, 50));

    #[test]
    fn boxes_that_touch_do_not_overlap() {
        assert!(!WALL.overlaps(WALL.shifted(IVec3::X)));
        assert!(WALL.overlaps(WALL.shifted(IVec3::Y * 49)));
    }

    #[test]
    fn a_long_segment_cannot_skip_a_thin_box() {
        let (near, far) = (IVec3::new(0, 10, 10), IVec3::new(400_000, 10, 10));
        assert_eq!(WALL.entry(near, far), Some(16));
        assert!(WALL.entry(far, near).is_some());
    }

    #[test]
    fn a_segment_misses_what_it_passes_leaves_or_falls_short_of() {
        assert_eq!(WALL.entry(IVec3::new(0, 50, 10), IVec3::new(200, 50, 10)), None);
        assert_eq!(WALL.entry(IVec3::new(101, 10, 10), IVec3::new(200, 10, 10)), None);
        assert_eq!(WALL.entry(IVec3::new(0, 10, 10), IVec3::new(99, 10, 10)), None);
    }
}
