//! A small picture of a mesh for menus, drawn without the GPU so that it disturbs no frame and outlives a lost context.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::math::CELL;
use crate::scene::camera::flattened;
use crate::scene::mesh::{Mesh, Vertex};
use crate::scene::textures;

const TO_EYE: Vec3 = Vec3::new(0.6124, 0.6124, 0.5);
const TO_SUN: Vec3 = Vec3::new(0.2, 0.6, 0.775);
/// The share of the picture that the mesh fills.
const FILL: f32 = 0.94;

/// A square of RGBA pixels, row by row, seen as the camera sees it, and clear round the mesh.
pub fn picture(mesh: &Mesh, size: usize) -> Vec<u8> {
    let flat = |vertex: &Vertex| flattened(vertex.position.into());
    let (low, high) = mesh.vertices.iter().map(flat).fold((Vec2::MAX, Vec2::MIN), |(a, b), at| (a.min(at), b.max(at)));
    let side = size as f32;
    let scale = side * FILL / (high - low).max_element().max(1.0);
    let (mut pixels, mut depths) = (vec![[0; 4]; size * size], vec![f32::MIN; size * size]);
    for triangle in mesh.indices.as_chunks::<3>().0 {
        let corners = triangle.map(|index| &mesh.vertices[index as usize]);
        let [a, b, c] = corners.map(|vertex| (flat(vertex) - (low + high) / 2.0) * scale + side / 2.0);
        let area = (b - a).perp_dot(c - a);
        let [from, to] = [a.min(b).min(c), a.max(b).max(c).ceil()].map(|at| at.clamp(Vec2::ZERO, Vec2::splat(side)));
        for y in from.y as usize..to.y as usize {
            for x in from.x as usize..to.x as usize {
                let at = Vec2::new(x as f32, y as f32) + 0.5;
                let shares = [(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).perp_dot(at - from) / area);
                if !shares.iter().all(|share| (0.0..=1.0).contains(share)) {
                    continue;
                }
                let point = corners.iter().zip(shares).map(|(vertex, share)| Vec3::from(vertex.position) * share).sum();
                if TO_EYE.dot(point) > depths[y * size + x] {
                    (depths[y * size + x], pixels[y * size + x]) = (TO_EYE.dot(point), color(corners[0], point));
                }
            }
        }
    }
    pixels.into_flattened()
}

fn color(vertex: &Vertex, point: Vec3) -> [u8; 4] {
    let normal = Vec3::from(vertex.normal.map(f32::from)) / 127.0;
    let daylight = 0.62 + 0.6 * normal.dot(TO_SUN).max(0.0);
    let light = daylight.max(f32::from(vertex.material >> 4) / 15.0) * pattern(vertex.material & 15, normal, point);
    let [red, green, blue] = vertex.color.map(|channel| (f32::from(channel) * light) as u8);
    [red, green, blue, u8::MAX]
}

/// The brightness of a pattern, laid on as `solid.vert` lays it.
fn pattern(layer: u8, normal: Vec3, point: Vec3) -> f32 {
    let upright =
        || Vec2::new(point.xy().dot(normal.xy().perp().normalize()), point.z / normal.xy().abs().max_element());
    let place = if normal.z.abs() > 0.97 { point.xy() } else { upright() } / CELL as f32;
    let tiles = textures::patterns();
    let texel = (place.fract_gl() * tiles.size.as_vec2()).as_uvec2().min(tiles.size - 1);
    let index = ((u32::from(layer) * tiles.size.y + texel.y) * tiles.size.x + texel.x) as usize * tiles.channels;
    tiles.bytes.get(index).map_or(1.0, |&byte| f32::from(byte) / 127.5)
}
