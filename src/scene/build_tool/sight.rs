//! The pointer's ray, and where it ends among what is shown.

use glam::Vec2;

use crate::math::{Aabb, CELL, IVec3, VOXEL, WORLD_LIMIT};
use crate::scene::building::BuildingScene;
use crate::scene::camera::Camera;
use crate::sim::Space;
use crate::sim::building::PieceId;

/// The ray starts this far above the camera's centre, which is past the top of the widest view's tallest keep.
const HEADROOM: i32 = 64 * CELL;
/// The most pieces before one point that are looked through.
const MAX_LAYERS: usize = 6;
/// Past the world's edge at any zoom, and short of where the arithmetic overflows.
const FURTHEST_PIXEL: Vec2 = Vec2::splat(1e8);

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
}

impl Sight<'_> {
    /// The point of a pixel's ray at a height.
    pub fn on_ray(&self, pixel: Vec2, z: i32) -> IVec3 {
        let limit = IVec3::splat(2 * WORLD_LIMIT);
        self.camera
            .point_at(pixel.clamp(-FURTHEST_PIXEL, FURTHEST_PIXEL), z as f32)
            .round()
            .as_ivec3()
            .clamp(-limit, limit)
    }

    /// Where a pixel's ray starts.
    pub fn eye(&self, pixel: Vec2) -> IVec3 {
        self.on_ray(pixel, self.camera.center.z as i32 + HEADROOM)
    }

    pub fn surface(&self, pixel: Vec2) -> Surface {
        self.surface_past(pixel, &[])
    }

    /// The pieces that stand between a point and the viewer.
    pub fn pieces_before(&self, point: IVec3) -> Vec<PieceId> {
        let (pixel, mut pieces) = (self.camera.pixel_of(point.as_vec3()), Vec::new());
        while pieces.len() < MAX_LAYERS
            && let Surface { point: met, piece: Some(piece) } = self.surface_past(pixel, &pieces)
            && met.z > point.z + VOXEL / 2
        {
            pieces.push(piece);
        }
        pieces
    }

    /// Looks through these pieces too.
    pub fn surface_past(&self, pixel: Vec2, passed: &[PieceId]) -> Surface {
        let Self { space, camera, shown, .. } = self;
        let ground = self.on_ray(pixel, space.terrain.ground_at(camera.center.truncate().as_ivec2()));
        let is_hidden = |id, z| {
            passed.contains(&id) || space.building.piece(id).is_some_and(|it| shown.hides_at(space.content, &it, z))
        };
        let mut hit = space.ray(self.eye(pixel), ground);
        while let Some(through) = hit.filter(|hit| {
            hit.piece.map_or_else(|| self.is_in_hidden_fixture(hit.point), |id| is_hidden(id, hit.point.z))
        }) {
            let below = through.point.z - VOXEL / 4;
            hit = (below > ground.z).then(|| space.ray(self.on_ray(pixel, below), ground)).flatten();
        }
        hit.map_or(Surface { point: ground, piece: None }, |hit| Surface {
            point: self.on_ray(pixel, hit.point.z + VOXEL / 8),
            piece: hit.piece,
        })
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
        self.surface(self.camera.pixel_of(point.as_vec3())).point.z <= point.z + VOXEL
    }

    /// The floor that a pixel shows. For the side of a wall, the floor at its foot.
    pub fn floor(&self, pixel: Vec2) -> IVec3 {
        let floor = self.space.floor_under(self.surface(pixel).point);
        let on_floor = self.on_ray(pixel, floor.z);
        if (on_floor - floor).abs().max_element() < VOXEL / 4 { on_floor } else { floor }
    }

    /// The piece that a pixel shows. An open door blocks no ray, so it is looked for in its doorway.
    pub fn piece(&self, pixel: Vec2) -> Option<PieceId> {
        let Surface { point, mut piece } = self.surface(pixel);
        let before = self.on_ray(pixel, point.z + 2 * CELL);
        self.space.building.pieces_near(self.space.content, Aabb::spanning(point, before), &mut |door, bounds| {
            if door.open && !self.shown.hides(&door) && bounds.entry(before, point).is_some() {
                piece = Some(door.id);
            }
        });
        piece
    }
}
