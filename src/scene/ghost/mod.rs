//! Shows a hand's plan: ghosts of what would be built, a glow on what is pointed at, and the borders of claimed land.

mod claims;
mod pending;
mod range;

use glam::Affine3A;

use self::claims::Borders;
pub use self::pending::{PendingBuilds, draw_plans};

use super::build_tool::Hand;
use super::building::{BuildingScene, stability_color};
use super::draws::{Draws, Finish};
use super::mesh::Bounds;
use crate::math::{Aabb, CELL};
use crate::sim::build_commands::BuildCommand;
use crate::sim::building::{Placement, Refusal};
use crate::sim::{ActorId, World};

/// Its blue sets it apart from a weak piece, for those who cannot tell red from green.
const REFUSED: [u8; 3] = [255, 40, 190];
const POINTED: [u8; 3] = [255, 226, 150];
const FALLING: [u8; 3] = [255, 150, 30];
/// A plan shows no more pieces than this, since each is a whole mesh.
const MAX_SHOWN: usize = 4096;
/// A ghost is brought this far toward the eye, to lie over what it replaces. In perspective that makes it seem to move,
/// so there it is less.
const IN_FRONT: [f32; 2] = [140.0, 14.0];

#[derive(Default)]
pub struct Ghosts {
    borders: Borders,
}

impl Ghosts {
    pub fn draw(
        &mut self,
        world: &World,
        hero: Option<ActorId>,
        hand: &Hand,
        building: &mut BuildingScene,
        draws: &mut Draws,
    ) {
        if hand.is_empty() {
            return;
        }
        let (plan, content, camera) = (hand.plan(), world.content(), draws.camera);
        if let Some(hero) = hero.and_then(|id| world.state().actor(id)) {
            self.borders.draw(world, hero, draws);
        }
        let (eye, in_front) = (camera.eye(), IN_FRONT[usize::from(camera.perspective.is_some())]);
        let is_dismantling = matches!(plan.command, Some(BuildCommand::Remove { .. })) && plan.refusal.is_none();
        let glow = |color| Finish::tinted(color, 0.9).with_opacity(0.5);
        // From close by, a whole room of ghosts would hide the ground that it is dragged over.
        let opacity = if camera.perspective.is_some() && plan.ghosts.len() > 1 { 0.45 } else { 0.78 };
        // A blueprint that only lacks materials can still be laid as a plan.
        let is_unpaid =
            matches!((&plan.command, &plan.refusal), (Some(BuildCommand::Paste(_)), Some(Refusal::Cost(_))));
        let ghosts = plan.ghosts.iter().map(|ghost| {
            let color = ghost.stability.map_or(if is_unpaid { pending::COLOR } else { REFUSED }, stability_color);
            (&ghost.at, Finish::tinted(color, 0.62).with_opacity(opacity))
        });
        let marked = plan.marked.iter().map(|at| (at, glow(if is_dismantling { REFUSED } else { POINTED })));
        let falling = plan.falling.iter().map(|at| (at, glow(FALLING)));
        for (at, finish) in marked.chain(falling).chain(ghosts).take(MAX_SHOWN) {
            if let Some(mesh) = building.loose_mesh(content, at) {
                let origin = at.origin(content).as_vec3();
                let toward_viewer = (eye - origin - mesh.bounds.center()).normalize_or_zero() * in_front;
                draws.figure(&mesh, &[Affine3A::from_translation(origin + toward_viewer)], finish);
            }
        }

        if let [ghost] = plan.ghosts[..] {
            range::draw_range(world, &ghost.at, draws);
        } else if let [marked] = plan.marked[..] {
            range::draw_range(world, &marked, draws);
        }

        // Lines show through walls, so a lone ghost, a gap in a drag and a selection are never lost behind one.
        let mut outline = |area: Aabb, color| {
            let ground = world.terrain().floor_at((area.min + area.max).truncate() / 2).min(area.max.z);
            draws.outline(Bounds::from(Aabb::new(area.min.with_z(area.min.z.max(ground)), area.max)), color);
        };
        let is_structure = |at: &Placement| !content.pieces[at.kind].is_furniture();
        if let [ghost] = plan.ghosts[..]
            && is_structure(&ghost.at)
        {
            outline(ghost.at.bounds(content), ghost.stability.map_or(REFUSED, stability_color));
        }
        for gap in plan.ghosts.iter().filter(|ghost| plan.refusal.is_none() && ghost.stability.is_none()) {
            outline(gap.at.bounds(content), REFUSED);
        }
        if let Some(cells) = plan.cells {
            outline(Aabb::new(cells.min * CELL, cells.max * CELL), POINTED);
        }
    }
}
