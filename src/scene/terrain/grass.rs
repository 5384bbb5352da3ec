//! Blades of grass, for the land near a perspective camera. From above, the ground's own picture shows them.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, Vec3};

use super::props::Props;
use super::relief::{Relief, SIDE};
use crate::content::level::Cover;
use crate::scene::draws::rgb;
use crate::scene::mesh::{Mesh, Vertex};
use crate::scene::textures::patches_at;
use crate::sim::terrain::{Kind, WAYS};

const TUFTS: u32 = 30;
const BLADES: u32 = 4;
/// Any taller, and it would show through a foundation.
const TALLEST: f32 = 155.0;
/// Where the broad patches are barer than this, `ground.frag` shows soil.
const BARE: f32 = 0.58;

pub fn mesh(relief: &Relief, props: &Props, cells: &mut dyn Iterator<Item = IVec2>) -> Mesh {
    let mut mesh = Mesh::default();
    let is_grassy = |cell| matches!(relief.tile(cell).kind, Kind::Open | Kind::Prop | Kind::Lamp);
    for cell in cells.filter(|&cell| relief.look.cover == Cover::Grass && is_grassy(cell)) {
        let middle = relief.middle(cell);
        let is_edge = |way: &IVec2| !is_grassy(cell + way) || relief.top(cell + way) != middle.z;
        for salt in (0..TUFTS).map(|tuft| 300 + 20 * tuft) {
            let stray = relief.stray(cell, salt);
            let root = middle + (stray * SIDE / 2.0).extend(0.0);
            let [bare, pale] = patches_at(root.truncate());
            let is_at_edge = WAYS.iter().filter(|way| is_edge(way)).any(|way| stray.dot(way.as_vec2()) > 0.0);
            if bare < BARE && !is_at_edge && !props.is_paved(root.truncate()) {
                let color =
                    rgb(relief.look.ground[0]) * (Vec3::new(0.6, 0.72, 0.85) + Vec3::new(0.8, 0.55, 0.3) * pale);
                add_tuft(&mut mesh, root, color, &|what| relief.chance(cell, salt + 2 + what));
            }
        }
    }
    mesh.finished()
}

/// Its blades are lit as the ground is, and seen from both sides.
fn add_tuft(mesh: &mut Mesh, root: Vec3, color: Vec3, chance: &dyn Fn(u32) -> f32) {
    for blade in 0..BLADES {
        let way = Vec2::from_angle((blade as f32 + chance(blade)) * TAU / BLADES as f32).extend(0.0);
        let (foot, height) = (root + way * 26.0, TALLEST * (0.45 + 0.55 * chance(4 + blade)));
        let (half, tip) = (way.cross(Vec3::Z) * 19.0, foot + way * 70.0 * chance(8 + blade) + Vec3::Z * height);
        let first = mesh.vertices.len() as u32;
        for (at, tone) in [(foot - half, 0.78), (foot + half, 0.78), (tip, 1.2 + 0.25 * chance(12))] {
            let rise = at.z - root.z;
            mesh.vertices.push(Vertex {
                position: at.into(),
                normal: [0, 0, 127],
                joint: 0,
                color: (color * tone * 255.0).to_array().map(|channel| channel as u8),
                material: 0,
                reach: [(rise / 6.0) as u8, rise as u8, 0, 0],
            });
        }
        mesh.indices.extend([0, 1, 2, 1, 0, 2].map(|corner| first + corner));
    }
}
