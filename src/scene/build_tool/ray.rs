//! Aims a hand along any ray, as the middle of a perspective view whose eye is at the ray's origin.

use glam::{Vec2, Vec3};

use super::{Gesture, Hand, Sight};
use crate::math::{CELL, IVec3, WORLD_LIMIT};
use crate::scene::building::BuildingScene;
use crate::scene::camera::{ART_PIXEL, Axes, Camera, Perspective};
use crate::sim::{ActorId, World};

/// How far off a ray that meets nothing is taken to look.
const OPEN_VIEW: f32 = 8.0 * CELL as f32;

/// A hand that no scene shows.
#[derive(Default)]
pub struct RayHand {
    pub hand: Hand,
    /// That of the latest ray, from which offers are still seen while it points at nothing.
    camera: Camera,
}

impl RayHand {
    /// `ray` is an origin within the world and a direction of length 1. Says whether the plan changed.
    pub fn point(
        &mut self,
        world: &World,
        actor: Option<ActorId>,
        ray: Option<(IVec3, Vec3)>,
        gesture: Gesture,
    ) -> bool {
        if let Some((origin, way)) = ray {
            self.camera = camera_along(world, actor, origin, way);
        }
        let whole = BuildingScene::default();
        let sight = Sight { space: world.space(), camera: &self.camera, shown: &whole, fixtures: &whole };
        self.hand.point(world, actor, sight, ray.map(|_| self.camera.middle()), gesture)
    }
}

fn camera_along(world: &World, actor: Option<ActorId>, origin: IVec3, way: Vec3) -> Camera {
    let depth = |point: IVec3| (point - origin).as_vec3().dot(way);
    let hit = world.space().ray(origin, origin + (way * WORLD_LIMIT as f32).as_ivec3()).map(|hit| depth(hit.point));
    // The search for a slot also tries those round the centre, which in a game is the builder.
    let builder = actor.and_then(|id| world.state().actor(id)).map(|actor| depth(actor.position));
    let distance = hit.into_iter().chain(builder).reduce(f32::min).unwrap_or(OPEN_VIEW).max(0.0);
    let level = (-way).truncate().normalize_or(Vec2::X);
    let axes = Axes::new(level, Vec2::new(way.truncate().length(), -way.z));
    // Where the ray ends, a pixel is as large as in the isometric view, so a ghost is as steady from any distance.
    let slope = 0.5 * ART_PIXEL / hit.unwrap_or(distance).max(CELL as f32);
    let perspective = Some(Perspective { axes, distance, slope, near: 0.0 });
    Camera { center: origin.as_vec3() + way * distance, perspective, ..Camera::default() }
}
