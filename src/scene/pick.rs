//! What lies under a pixel.

use glam::Vec2;

use super::Scene;
use super::aim::Sight;
use crate::math::IVec3;
use crate::sim::building::PieceId;
use crate::sim::{ActorId, World};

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
        let sight = Sight {
            space: world.space(),
            camera: &self.camera,
            shown: &self.building,
            fixtures: &self.terrain.fixtures,
        };
        let (top, surface) = (sight.eye(pixel), sight.surface(pixel));
        let others = world.state().actors.iter().filter(|actor| !actor.is_dead() && Some(actor.id) != self.hero);
        let crossed = others.filter_map(|actor| {
            let body = actor.bounds(world.content().actors[actor.kind].body).grown(POINTING_MARGIN);
            Some((body.entry(top, surface.point)?, actor.id))
        });
        Picked {
            at: sight.space.floor_under(surface.point),
            actor: crossed.min().map(|(_, id)| id),
            piece: surface.piece,
        }
    }
}
