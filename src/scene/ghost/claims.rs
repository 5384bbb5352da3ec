//! Lines on the ground round the land that teams have claimed.

use std::rc::Rc;

use glam::Vec3;

use crate::math::{Aabb, CELL, IVec3, cell_of};
use crate::scene::draws::{Draws, MeshDraw};
use crate::scene::mesh::{Bounds, Mesh, MeshBuilder, Paint, Pattern};
use crate::sim::{Actor, World};

const OWN: [u8; 3] = [120, 160, 215];
const FOREIGN: [u8; 3] = [235, 80, 50];
/// Borders are found this many cells round the hero, which is past its reach.
const RANGE: i32 = 20;
/// They are found again when the hero has gone this many cells.
const STRIDE: i32 = 4;

#[derive(Default)]
pub struct Borders {
    mesh: Option<Rc<Mesh>>,
    /// The building's digest, the team and the place.
    made_for: Option<(u64, u16, IVec3)>,
}

impl Borders {
    pub fn draw(&mut self, world: &World, hero: &Actor, draws: &mut Draws) {
        let center = (cell_of(hero.position) / STRIDE * STRIDE).with_z(0);
        let key = (world.site().building().digest(), hero.team, center);
        if self.made_for.replace(key) != Some(key) {
            self.mesh = borders(world, hero.team, center);
        }
        draws.meshes.extend(self.mesh.iter().map(MeshDraw::fixed));
    }
}

fn borders(world: &World, team: u16, center: IVec3) -> Option<Rc<Mesh>> {
    let building = world.site().building();
    let color_at = |cell: IVec3| match [team, !team].map(|team| building.is_claimed_against(team, cell)) {
        [true, _] => Some(FOREIGN),
        [false, true] => Some(OWN),
        [false, false] => None,
    };
    let (range, mut builder) = (IVec3::new(RANGE, RANGE, 0), MeshBuilder::new());
    for cell in Aabb::spanning(center - range, center + range).points() {
        let Some(color) = color_at(cell) else { continue };
        let middle =
            (cell * CELL + CELL / 2).with_z(world.terrain().floor_at(cell.truncate() * CELL + CELL / 2)).as_vec3();
        for side in [IVec3::X, IVec3::Y, IVec3::NEG_X, IVec3::NEG_Y] {
            if color_at(cell + side) != Some(color) {
                // Another team's border is unbroken and one's own is dashed, so that colour is not all that differs.
                let half_length = if color == OWN { 300.0 } else { 640.0 };
                let half = side.cross(IVec3::Z).abs().as_vec3() * half_length + Vec3::new(16.0, 16.0, 10.0);
                let paint = Paint { color, pattern: Pattern::default(), glow: 0.7 };
                builder.cuboid(Bounds::around(middle + side.as_vec3() * 620.0, half), paint);
            }
        }
    }
    (!builder.is_empty()).then(|| Rc::new(builder.finish()))
}
