//! The ground's mesh. Its vertices carry the fields from which `ground.frag` paints roads, shores and corners.

use glam::{IVec2, Vec2, Vec3};

use super::relief::{BANK, Relief, SIDE, touching};
use crate::scene::mesh::{Bounds, Mesh, Vertex};
use crate::scene::textures::ramp;
use crate::sim::terrain::Kind;

/// A cell's middle, and then the points round it.
const FAN: [[i32; 2]; 9] = [[1, 1], [0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1]];
/// Enough to hold the last two rows of cells.
const RECENT: usize = 128;

/// The ground darkens round the `props`, which are the boxes of those that stand near.
pub fn mesh(relief: &Relief, cells: &mut dyn Iterator<Item = IVec2>, props: &[Bounds]) -> Mesh {
    let mut mesh = Mesh::default();
    let mut made: Vec<(IVec2, f32)> = Vec::new();
    for cell in cells {
        let top = relief.top(cell);
        let fan = FAN.map(|step| {
            let key = (2 * cell + IVec2::from(step), top);
            let known = (made.len().saturating_sub(RECENT)..made.len()).rev().find(|&index| made[index] == key);
            known.unwrap_or_else(|| {
                made.push(key);
                mesh.vertices.push(vertex(relief, key.0, top, props));
                made.len() - 1
            }) as u32
        });
        mesh.indices.extend((1..9).flat_map(|side| [fan[0], fan[side], fan[side % 8 + 1]]));
    }
    mesh.finished()
}

/// Parts the triangles that are dry and not paved from the others.
pub fn split(mesh: &Mesh, is_paved: &dyn Fn(Vec2) -> bool) -> [Mesh; 2] {
    let mut parts = [(); 2].map(|()| Mesh { vertices: mesh.vertices.clone(), ..Mesh::default() });
    for triangle in mesh.indices.as_chunks::<3>().0 {
        let is_mixed = |vertex: &Vertex| vertex.reach[0] > 0 || is_paved(Vec3::from(vertex.position).truncate());
        let part = triangle.iter().any(|&index| is_mixed(&mesh.vertices[index as usize]));
        parts[usize::from(part)].indices.extend(triangle);
    }
    parts.map(|part| if part.indices.is_empty() { Mesh::default() } else { part.finished() })
}

fn vertex(relief: &Relief, point: IVec2, top: f32, props: &[Bounds]) -> Vertex {
    let (place, kind) = (relief.place(point).0, |cell| relief.tile(cell).kind);
    let on_level = |cell, holds: bool| (relief.top(cell) == top).then_some(holds);
    let wet = relief.blur(point, 1.25, &|cell| on_level(cell, relief.is_wet(cell)));
    let deep = if wet > 0.0 { relief.blur(point, 2.4, &|cell| Some(relief.is_wet(cell))) } else { 0.0 };
    let is_sunk = !relief.is_built && touching(point).iter().all(|&cell| relief.is_wet(cell));

    let is_trodden = |cell| kind(cell) == Kind::Road || relief.tile(cell).is_steps();
    let road = if relief.is_built { 0.0 } else { 2.4 * relief.blur(point, 1.45, &|cell| Some(is_trodden(cell))) };
    let is_rock =
        |cell| matches!(kind(cell), Kind::Crag | Kind::Wall) || relief.top(cell) < top - BANK && !is_trodden(cell);
    let rocky = 1.25 * relief.blur(point, 1.1, &|cell| (relief.top(cell) <= top).then(|| is_rock(cell)));
    let is_on_wall = touching(point).iter().any(|&cell| kind(cell) == Kind::Wall && relief.top(cell) == top);
    let walled = || relief.blur(point, 2.6, &|cell| Some(kind(cell) == Kind::Wall));
    let dark = if is_on_wall { ramp(walled(), if relief.is_built { -0.6 } else { 0.3 }, 0.97) } else { 0.0 };

    let mut hemmed = 1.7 * relief.blur(point, 1.2, &|cell| Some(relief.top(cell) > top));
    if !relief.terrain.level().is_indoors() {
        // The far side of a terrace shows no cliff from above, so the ground past it must tell of the drop.
        hemmed = hemmed.max(1.3 * relief.blur(point, 2.4, &|cell| Some(relief.top(cell) > top)));
    }
    for prop in props.iter().filter(|prop| prop.min.z + SIDE / 2.0 > top && prop.size().z > BANK) {
        let from_foot = place.distance(prop.center().truncate());
        hemmed = hemmed.max(0.75 * (1.0 - ramp(from_foot, 0.0, prop.size().x / 2.0 + 350.0)));
    }
    let byte = |share: f32| (share * 255.0) as u8;
    Vertex {
        position: Vec3::from((place, if is_sunk { top - BANK } else { top })).into(),
        normal: [0, 0, 127],
        joint: 0,
        color: [deep, rocky, dark].map(byte),
        material: 0,
        reach: [wet, road, hemmed, 0.0].map(byte),
    }
}
