//! The country past the rim of generated land, for the perspective view: woods, then hills, or else the sea.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, Vec3};

use super::props::Props;
use super::relief::{BANK, RIM, Relief, SIDE};
use crate::scene::mesh::{Mesh, Vertex};
use crate::scene::textures::{ramp, rough};

/// It is cut into this many wedges, so that those out of view cost nothing.
pub const WEDGES: i32 = 12;
const SPOKES: i32 = 20;
const RINGS: i32 = 32;
/// In cells from the origin. It starts under the land's last cells.
const RADII: [f32; 2] = [RIM - 1.5, 420.0];
/// The highest hills, in cells.
const PEAKS: f32 = 52.0;
const TREES: i32 = 34;
const WOODS: f32 = 34.0;

/// One wedge's ground, and the props on it.
pub fn wedge(relief: &Relief, props: &Props, wedge: i32) -> [Mesh; 2] {
    let (mut ground, mut scenery) = (Mesh::default(), Mesh::default());
    let way = |spoke: f32| Vec2::from_angle(((wedge * SPOKES) as f32 + spoke) * TAU / (WEDGES * SPOKES) as f32);
    for ring in 0..=RINGS {
        let radius = RADII[0] * (RADII[1] / RADII[0]).powf(ring as f32 / RINGS as f32);
        for spoke in 0..=SPOKES {
            ground.vertices.push(vertex(relief, way(spoke as f32) * radius));
            if ring > 0 && spoke > 0 {
                let outer = ground.vertices.len() as u32 - 1;
                let inner = outer - SPOKES as u32 - 1;
                ground.indices.extend([inner - 1, outer - 1, outer, inner - 1, outer, inner]);
            }
        }
    }
    for salt in (0..TREES).map(|tree| IVec2::new(wedge, tree)) {
        let far = relief.chance(salt, 190).powi(2);
        let cells = way(relief.chance(salt, 191) * SPOKES as f32) * (RIM + far * WOODS);
        let (height, wet) = height_at(relief, cells);
        let prop = props.wild(relief, salt, (cells * SIDE).extend(height - BANK), 1.15 + far).filter(|_| wet < 0.1);
        prop.iter().for_each(|prop| props.add(&mut scenery, prop));
    }
    [ground.finished(), scenery.finished()]
}

/// The height at a place in cells, and how wet it is there. Both go on from the rim, more evenly the further off.
fn height_at(relief: &Relief, cells: Vec2) -> (f32, f32) {
    let (radius, way) = (cells.length(), cells.normalize());
    let spread = 0.004 + 0.06 * ramp(radius, RADII[0], 80.0);
    let mut rim = Vec2::ZERO;
    for step in -3..=3 {
        let cell = (Vec2::from_angle(step as f32 * spread).rotate(way) * (RIM - 1.0)).floor().as_ivec2();
        rim += Vec2::new(relief.top(cell), relief.is_wet(cell).into()) / 7.0;
    }
    let at = cells / (2.0 * RADII[1]) + relief.stray(IVec2::ZERO, 192);
    let ridges =
        (1.15 - 1.5 * rough(at, [6, 6], 4, 193).hypot(0.14)).max(0.0) * (0.6 + 0.6 * rough(at, [4, 4], 1, 199));
    let rolling = (1.0 + rough(at, [36, 36], 2, 198)) * 2.2 * ramp(radius, RIM + 2.0, 85.0);
    let hills = (PEAKS * ridges * ramp(radius, 75.0, 300.0) + rolling) * ramp(rim.y, 0.55, 0.0);
    (rim.x - BANK * (0.2 + rim.y) + hills * SIDE, rim.y)
}

fn vertex(relief: &Relief, cells: Vec2) -> Vertex {
    let ((height, wet), step) = (height_at(relief, cells), cells.length() / 24.0);
    let [x, y] = Vec2::AXES.map(|axis| height_at(relief, cells + axis * step).0 - height);
    let normal = Vec3::new(-x, -y, step * SIDE).normalize();
    let rocky = ramp(normal.z, 0.95, 0.75).max(ramp(height / SIDE, 16.0, 40.0));
    let byte = |share: f32| (share * 255.0) as u8;
    Vertex {
        position: (cells * SIDE).extend(height).into(),
        normal: (normal * 127.0).to_array().map(|part| part as i8),
        joint: 0,
        color: [wet, rocky, 0.0].map(byte),
        material: 0,
        reach: [wet, 0.0, 0.0, 0.0].map(byte),
    }
}
