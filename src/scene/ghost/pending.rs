//! Ghosts of the pieces that a player has asked a server for, until it answers.

use glam::Affine3A;

use super::MAX_SHOWN;
use crate::content::Content;
use crate::scene::building::BuildingScene;
use crate::scene::draws::{Draws, Finish};
use crate::sim::Terrain;
use crate::sim::build_commands::BuildCommand;
use crate::sim::building::{Building, Placement};

const COLOR: [u8; 3] = [170, 215, 255];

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
        // A command may name any cell, even one whose place cannot be reckoned.
        for at in self.pieces.iter().filter(|at| Building::check_bounds(content, terrain, at).is_ok()) {
            if let Some(mesh) = building.loose_mesh(content, at) {
                let place = Affine3A::from_translation(at.origin(content).as_vec3());
                draws.figure(&mesh, &[place], Finish::tinted(COLOR, 0.5).with_opacity(0.6));
            }
        }
    }
}
