//! What lies under a pixel.

use glam::Vec2;

use super::Scene;
use super::actors::outline;
use super::build_tool::Sight;
use super::draws::Outline;
use crate::math::{CELL, IVec3, VOXEL};
use crate::sim::building::PieceId;
use crate::sim::{Actor, ActorId, World};

/// Bodies are easier to point at than they are to hit.
const POINTING_MARGIN: IVec3 = IVec3::new(80, 80, 0);
/// A wall that hides someone takes no aim for this far round them.
const NEARBY: i32 = CELL / 2;
/// Bounds the rays of a pick in a crowd.
const MAX_MARKED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picked {
    /// The floor there. For the side of a wall, the floor at its foot.
    pub at: IVec3,
    /// Never the hero. An enemy comes before anyone who stands in front of it.
    pub actor: Option<ActorId>,
    pub piece: Option<PieceId>,
}

impl Scene {
    /// Looks through whatever the latest frame hid or cut down, and whatever a hero or an enemy shows through.
    pub fn pick(&self, world: &World, pixel: Vec2) -> Picked {
        let sight = Sight {
            space: world.space(),
            camera: &self.camera,
            shown: &self.building,
            fixtures: &self.terrain.fixtures,
        };
        let (state, hero, top, (bottom, _)) = (world.state(), self.hero_in(world), sight.eye(pixel), sight.end(pixel));
        let has_outlines = self.camera.perspective.is_none();
        let body = |actor: &Actor| actor.bounds(world.content().actors[actor.kind].body);
        let is_near = |actor: &&Actor| body(actor).grown(IVec3::splat(NEARBY)).entry(top, bottom).is_some();
        let near: Vec<_> = state.actors.iter().filter(|actor| !actor.is_dead()).filter(is_near).collect();

        let marked = near
            .iter()
            .filter(|actor| has_outlines && outline(world, hero, actor) != Outline::Neutral)
            .take(MAX_MARKED);
        let passed: Vec<_> = marked.flat_map(|actor| sight.pieces_before(actor.position + IVec3::Z * VOXEL)).collect();
        let surface = sight.surface_past(pixel, &passed);
        let crossed = near.iter().filter(|actor| Some(actor.id) != self.hero).filter_map(|actor| {
            let is_enemy = outline(world, hero, actor) == Outline::Enemy && !self.is_on_hidden_storey(actor);
            let end = if is_enemy && has_outlines || surface.is_open { bottom } else { surface.point };
            Some((!is_enemy, body(actor).grown(POINTING_MARGIN).entry(top, end)?, actor.id))
        });
        Picked {
            at: sight.space.floor_under(surface.point),
            actor: crossed.min().map(|(.., id)| id),
            piece: surface.piece,
        }
    }

    fn is_on_hidden_storey(&self, actor: &Actor) -> bool {
        actor.position.z as f32 >= self.hidden_from()
    }
}
