//! The frame that shows one mesh alone, for a menu's picture.

use std::rc::Rc;

use glam::{UVec2, Vec2};

use super::camera::{Camera, Rect, flattened};
use super::draws::{Draws, MeshDraw};
use super::mesh::Mesh;

/// The share of the picture that the mesh fills.
const FILL: f32 = 0.94;

pub fn portrait(mesh: &Rc<Mesh>, size: u32) -> Draws {
    let pixels = mesh.all_vertices().map(|vertex| Rect::around(flattened(vertex.position.into()), Vec2::ZERO));
    let Rect { min, max } = pixels.reduce(Rect::union).unwrap_or(Rect::around(Vec2::ZERO, Vec2::ONE));
    let (center, zoom) =
        (Camera::default().point_at(min.midpoint(max), 0.0), FILL / (max - min).max_element().max(1.0));
    let mut draws = Draws::default();
    draws.begin(Camera { center, zoom: zoom * size as f32, size: UVec2::splat(size), ..Camera::default() });
    draws.meshes.push(MeshDraw::fixed(mesh));
    draws
}
