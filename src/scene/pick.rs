//! What lies under a pixel.

use glam::Vec2;

use super::Scene;
use crate::math::{CELL, IVec3, VOXEL, WORLD_LIMIT};
use crate::sim::building::PieceId;
use crate::sim::{ActorId, World};

/// The ray starts this far above the camera's centre, which is past the top of the widest view's tallest keep.
const HEADROOM: i32 = 64 * CELL;
/// Bodies are easier to point at than they are to hit.
const POINTING_MARGIN: IVec3 = IVec3::new(80, 80, 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picked {
    /// The floor there. For the side of a wall, the floor at its foot.
    pub at: IVec3,
    /// Never the hero.
    pub actor: Option<ActorId>,
    pub piece: Option<PieceId>,
}

impl Scene {
    /// Looks through whatever the latest frame hid or cut down.
    pub fn pick(&self, world: &World, pixel: Vec2) -> Picked {
        let (space, limit) = (world.space(), IVec3::splat(2 * WORLD_LIMIT));
        let on_ray = |z: i32| self.camera.point_at(pixel, z as f32).round().as_ivec3().clamp(-limit, limit);
        let ground = on_ray(world.terrain().ground_at(self.camera.center.truncate().as_ivec2()));
        let top = on_ray(self.camera.center.z as i32 + HEADROOM);
        let is_hidden = |id| space.building.piece(id).is_some_and(|piece| self.building.hides(&piece));

        let mut hit = space.ray(top, ground);
        while let Some(through) = hit.filter(|hit| hit.piece.is_some_and(is_hidden)) {
            let below = through.point.z - VOXEL / 4;
            hit = (below > ground.z).then(|| space.ray(on_ray(below), ground)).flatten();
        }
        let end = hit.map_or(ground, |hit| hit.point);

        let others = world.state().actors.iter().filter(|actor| !actor.is_dead() && Some(actor.id) != self.hero);
        let crossed = others.filter_map(|actor| {
            let body = actor.bounds(world.content().actors[actor.kind].body).grown(POINTING_MARGIN);
            Some((body.entry(top, end)?, actor.id))
        });
        let just_short = hit.map_or(end, |hit| on_ray(hit.point.z + VOXEL / 8));
        Picked {
            at: space.floor_under(just_short),
            actor: crossed.min().map(|(_, id)| id),
            piece: hit.and_then(|hit| hit.piece),
        }
    }
}
