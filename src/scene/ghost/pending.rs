//! Ghosts of the pieces that are yet to come: those that a server has been asked for, and those that are planned.

use glam::Affine3A;

use super::MAX_SHOWN;
use crate::content::Content;
use crate::scene::building::BuildingScene;
use crate::scene::draws::{Draws, Finish};
use crate::sim::build_commands::BuildCommand;
use crate::sim::building::{Building, Placement};
use crate::sim::{Terrain, World};

pub(super) const COLOR: [u8; 3] = [140, 205, 255];

#[derive(Default)]
pub struct PendingBuilds {
    /// Kept so that a blueprint is not read again on every frame.
    commands: Vec<BuildCommand>,
    pieces: Vec<Placement>,
}

impl PendingBuilds {
    pub fn set<'a>(&mut self, commands: impl Iterator<Item = &'a BuildCommand> + Clone, content: &Content) {
        if !commands.clone().eq(&self.commands) {
            self.commands = commands.cloned().collect();
            let pieces = self.commands.iter().flat_map(|command| command.placements(content).unwrap_or_default());
            self.pieces = pieces.take(MAX_SHOWN).collect();
        }
    }

    pub fn draw(&self, content: &Content, terrain: &Terrain, building: &mut BuildingScene, draws: &mut Draws) {
        self.pieces.iter().for_each(|at| draw_ghost(content, terrain, at, 0.6, building, draws));
    }
}

pub fn draw_plans(world: &World, building: &mut BuildingScene, draws: &mut Draws) {
    for place in world.state().goods.plans.iter().flat_map(|plan| &plan.pieces).take(MAX_SHOWN) {
        draw_ghost(world.content(), world.terrain(), &place.placement(world.content()), 0.3, building, draws);
    }
}

fn draw_ghost(
    content: &Content,
    terrain: &Terrain,
    at: &Placement,
    opacity: f32,
    building: &mut BuildingScene,
    draws: &mut Draws,
) {
    // A command may name any cell, even one whose place cannot be reckoned.
    if Building::check_bounds(content, terrain, at).is_ok()
        && let Some(mesh) = building.loose_mesh(content, at)
    {
        let place = Affine3A::from_translation(at.origin(content).as_vec3());
        draws.figure(&mesh, &[place], Finish::tinted(COLOR, 0.7).with_opacity(opacity));
    }
}
