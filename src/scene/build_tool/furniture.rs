//! Aims furniture: at the voxel under the pointer, or at the nearest one where it fits.

use glam::Vec2;

use super::sight::Sight;
use super::slot::{Fit, Search};
use crate::math::{Aabb, CELL, IVec3, Sorting, VOXEL};
use crate::sim::building::Placement;

/// It slides up to this many voxels, so that it comes to rest against a wall instead of going red.
const SLIDE: IVec3 = IVec3::new(5, 5, 0);

/// In perspective, furniture that has not been turned shows its front to whoever places it.
pub fn facing_the_eye<'a>(mut search: Search<'a>, sight: Sight) -> Search<'a> {
    if let Some(perspective) = sight.camera.perspective.filter(|_| search.def().is_furniture()) {
        let front = |yaw: &u8| search.turns[usize::from(*yaw)].orientation().apply(IVec3::NEG_Y).as_vec3();
        search.yaw = search.yaw.or((0..4).min_by_key(|yaw| (front(yaw).dot(perspective.axes.ahead()) * 1000.0) as i32));
    }
    search
}

pub fn aim(search: &Search, sight: Sight, pixel: Vec2) -> Fit {
    let point = sight.floor(pixel);
    let slides = Aabb::spanning(-SLIDE, SLIDE).points();
    let mut nearby: Vec<_> = slides.map(|slide| (voxel_of(point) + slide) * VOXEL).collect();
    nearby.order_by(|near| (near - point).length_squared());
    let is_on_this_side = |near: IVec3| sight.space.in_sight(point + IVec3::Z * VOXEL, near + IVec3::Z * VOXEL);
    let fitting =
        nearby.into_iter().find(|&near| search.check(&standing_at(search, near)).is_ok() && is_on_this_side(near));
    Fit { at: standing_at(search, fitting.unwrap_or(point)), point, replaces: None }
}

pub fn standing_at(search: &Search, floor: IVec3) -> Placement {
    let (voxel, per_cell) = (voxel_of(floor), IVec3::splat(CELL / VOXEL));
    let offset = voxel.rem_euclid(per_cell).to_array().map(|voxels| voxels as u8);
    Placement { cell: voxel.div_euclid(per_cell), offset, ..search.turns[usize::from(search.yaw.unwrap_or(0))] }
}

/// The nearest corner of a voxel that is not below the floor.
fn voxel_of(floor: IVec3) -> IVec3 {
    (floor + IVec3::new(VOXEL / 2, VOXEL / 2, VOXEL - 1)).div_euclid(IVec3::splat(VOXEL))
}
