//! The pointer's ray, and where it ends among what is shown.

use glam::{Vec2, Vec3};

use crate::math::{Aabb, CELL, IVec3, VOXEL, WORLD_LIMIT};
use crate::scene::building::BuildingScene;
use crate::scene::camera::{Camera, FURTHEST_PIXEL};
use crate::sim::building::PieceId;
use crate::sim::{RayHit, Space};

/// The isometric ray starts this far above the camera's centre, which is past the top of the widest view's tallest keep.
const HEADROOM: i32 = 64 * CELL;
/// In perspective, a ray goes on this far past the camera's centre. One that meets nothing points just this far.
const RANGE: i32 = 160 * CELL;
const OPEN_AIR: i32 = 5 * CELL;
/// The most pieces before one point that are looked through.
const MAX_LAYERS: usize = 6;

/// Looks through whatever the latest frame hid or cut down.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub space: Space<'a>,
    pub camera: &'a Camera,
    pub shown: &'a BuildingScene,
    /// The same for the level's stamped pieces.
    pub fixtures: &'a BuildingScene,
}

/// Where a pixel's ray ends.
#[derive(Clone, Copy)]
pub struct Surface {
    /// Just short of what it met.
    pub point: IVec3,
    pub piece: Option<PieceId>,
    /// It met nothing, and went on into the sky.
    pub is_open: bool,
}

impl Sight<'_> {
    /// The point of a pixel's ray at a height.
    pub fn on_ray(&self, pixel: Vec2, z: i32) -> IVec3 {
        in_units(self.camera.point_at(bounded(pixel), z as f32))
    }

    /// The point of a pixel's ray that has a [`Camera::nearness`].
    pub fn along(&self, pixel: Vec2, nearness: i32) -> IVec3 {
        in_units(self.camera.along_ray(bounded(pixel), nearness as f32))
    }

    pub fn nearness(&self, pixel: Vec2, point: IVec3) -> i32 {
        self.camera.nearness(bounded(pixel), point.as_vec3()).round() as i32
    }

    /// In perspective, the nearness of what lies this many units past the camera's centre.
    pub fn past_center(&self, units: i32) -> Option<i32> {
        self.camera.perspective.map(|it| (it.distance as i32 + units) / -2)
    }

    /// Where a pixel's ray starts.
    pub fn eye(&self, pixel: Vec2) -> IVec3 {
        self.along(pixel, if self.camera.perspective.is_some() { 0 } else { self.camera.center.z as i32 + HEADROOM })
    }

    /// Where it ends if nothing is in its way, and whether that is in the air.
    pub fn end(&self, pixel: Vec2) -> (IVec3, bool) {
        let ground = self.space.terrain.ground_at(self.camera.center.truncate().as_ivec2());
        match self.past_center(RANGE).filter(|_| !self.camera.reaches(bounded(pixel), ground as f32, RANGE as f32)) {
            Some(furthest) => (self.along(pixel, furthest), true),
            None => (self.on_ray(pixel, ground), false),
        }
    }

    pub fn surface(&self, pixel: Vec2) -> Surface {
        self.surface_past(pixel, &[])
    }

    /// The pieces that stand between a point and the viewer.
    pub fn pieces_before(&self, point: IVec3) -> Vec<PieceId> {
        let (pixel, mut pieces) = (self.camera.pixel_of(point.as_vec3()), Vec::new());
        while pieces.len() < MAX_LAYERS
            && let Surface { point: met, piece: Some(piece), .. } = self.surface_past(pixel, &pieces)
            && self.nearness(pixel, met) > self.nearness(pixel, point) + VOXEL / 2
        {
            pieces.push(piece);
        }
        pieces
    }

    /// Looks through these pieces too.
    pub fn surface_past(&self, pixel: Vec2, passed: &[PieceId]) -> Surface {
        let (Self { space, shown, .. }, (end, is_open)) = (self, self.end(pixel));
        let is_hidden = |id, z| {
            passed.contains(&id) || space.building.piece(id).is_some_and(|it| shown.hides_at(space.content, &it, z))
        };
        let mut hit = space.ray(self.eye(pixel), end);
        while let Some(through) = hit.filter(|hit| {
            hit.piece.map_or_else(|| self.is_in_hidden_fixture(hit.point), |id| is_hidden(id, hit.point.z))
        }) {
            let past = self.nearness(pixel, through.point) - VOXEL / 4;
            hit = (past > self.nearness(pixel, end)).then(|| space.ray(self.along(pixel, past), end)).flatten();
        }
        let Some(RayHit { point, piece }) = hit else {
            let in_the_air = self.past_center(OPEN_AIR).filter(|_| is_open);
            return Surface { point: in_the_air.map_or(end, |it| self.along(pixel, it)), piece: None, is_open };
        };
        Surface { point: self.along(pixel, self.nearness(pixel, point) + VOXEL / 8), piece, is_open: false }
    }

    fn is_in_hidden_fixture(&self, point: IVec3) -> bool {
        let (content, stamped) = (self.space.content, self.space.terrain.fixtures());
        let (mut touches, mut shows) = (false, false);
        stamped.solids_in(content, Aabb::spanning(point - 2, point + 2), |solid| {
            touches = true;
            shows |= stamped.piece(solid.piece).is_some_and(|piece| !self.fixtures.hides_at(content, &piece, point.z));
        });
        touches && !shows
    }

    /// Whether nothing stands between a point and the viewer.
    pub fn shows(&self, point: IVec3) -> bool {
        let pixel = self.camera.pixel_of(point.as_vec3());
        let (surface, own) = (self.surface(pixel), self.nearness(pixel, point));
        let is_ahead = self.camera.perspective.is_none() || own < 0;
        is_ahead && (surface.is_open || self.nearness(pixel, surface.point) <= own + VOXEL)
    }

    /// The floor that a pixel shows. For the side of a wall, the floor at its foot.
    pub fn floor(&self, pixel: Vec2) -> IVec3 {
        let floor = self.space.floor_under(self.surface(pixel).point);
        let on_floor = self.on_ray(pixel, floor.z);
        if (on_floor - floor).abs().max_element() < VOXEL / 4 { on_floor } else { floor }
    }

    /// The piece that a pixel shows. An open door blocks no ray, so it is looked for in its doorway.
    pub fn piece(&self, pixel: Vec2) -> Option<PieceId> {
        let Surface { point, mut piece, .. } = self.surface(pixel);
        // In perspective, what shows through a doorway may be far beyond it.
        let furthest = self.nearness(pixel, point).max(self.past_center(OPEN_AIR).unwrap_or(i32::MIN));
        let depth = if self.camera.perspective.is_some() { OPEN_AIR } else { 2 * CELL };
        let [point, before] = [furthest, furthest + depth].map(|nearness| self.along(pixel, nearness));
        self.space.building.pieces_near(self.space.content, Aabb::spanning(point, before), &mut |door, bounds| {
            if door.open && !self.shown.hides(&door) && bounds.entry(before, point).is_some() {
                piece = Some(door.id);
            }
        });
        piece
    }
}

fn bounded(pixel: Vec2) -> Vec2 {
    pixel.clamp(-FURTHEST_PIXEL, FURTHEST_PIXEL)
}

fn in_units(point: Vec3) -> IVec3 {
    let limit = IVec3::splat(2 * WORLD_LIMIT);
    point.round().as_ivec3().clamp(-limit, limit)
}
