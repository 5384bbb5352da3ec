//! Collects faces into a mesh.

use glam::{Affine3A, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};

use super::{Bounds, Mesh, Paint, REACH_STEP, Vertex};
use crate::math::CELL;

/// A solid at least this long, and twice as long as it is thick, is taken for part of a longer wall.
const WALL_LENGTH: f32 = 480.0;
/// Enough to hold two rings of the roundest lathe.
const RECENT_VERTICES: usize = 66;

/// Builds a [`Mesh`]. Set the public fields, then add what they should apply to.
#[derive(Clone, Debug, Default)]
pub struct MeshBuilder {
    /// Moves whatever is added. It may mirror.
    pub transform: Affine3A,
    /// The box, after `transform`, by which the faces are judged to be in front of a sprite. Give a wall's, so that its
    /// trim hides the same sprites as the wall does. Without it, each face is judged by its own extent.
    pub solid: Option<Bounds>,
    pub(super) joint: i8,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl MeshBuilder {
    pub fn new() -> Self {
        Self::default()
    }

    /// A flat convex face. (b - a) x (c - a) of its corners points to the side from which it is seen.
    pub fn face(&mut self, corners: &[Vec3], paint: Paint) {
        self.polygon(corners, None, paint);
    }

    /// A flat convex face, seen from the side that `outward` points to, whichever way round its corners go.
    pub fn face_toward<const N: usize>(&mut self, mut corners: [Vec3; N], outward: Vec3, paint: Paint) {
        if area_vector(corners.iter().copied()).dot(outward) < 0.0 {
            corners.reverse();
        }
        self.face(&corners, paint);
    }

    /// The sides of a box for whose outward direction `wanted` is true.
    pub fn cuboid_sides(&mut self, bounds: Bounds, paint: Paint, wanted: impl Fn(Vec3) -> bool) {
        let (center, half) = (bounds.center(), bounds.size() / 2.0);
        for axis in 0..3 {
            let (across, up) = (Vec3::AXES[(axis + 1) % 3] * half, Vec3::AXES[(axis + 2) % 3] * half);
            for outward in [Vec3::AXES[axis], -Vec3::AXES[axis]].into_iter().filter(|&outward| wanted(outward)) {
                let middle = center + outward * half;
                let corners = [-across - up, across - up, across + up, up - across].map(|offset| middle + offset);
                self.face_toward(corners, outward, paint);
            }
        }
    }

    pub fn cuboid(&mut self, bounds: Bounds, paint: Paint) {
        self.cuboid_sides(bounds, paint, |_| true);
    }

    /// The [`Vertex::reach`] of a point of the solid.
    pub fn reach_from(&self, position: Vec3) -> [u8; 4] {
        reach(self.solid.map(footprint), position)
    }

    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    pub fn finish(self) -> Mesh {
        Mesh { vertices: self.vertices, indices: self.indices, ..Mesh::default() }.finished()
    }

    /// A face, with a normal for each corner if it is to look curved.
    pub(super) fn polygon(&mut self, corners: &[Vec3], normals: Option<&[Vec3]>, paint: Paint) {
        let transform = self.transform;
        let placed = corners.iter().map(|&corner| transform.transform_point3(corner));
        let is_mirrored = transform.matrix3.determinant() < 0.0;
        let Some(facing) = area_vector(placed.clone()).try_normalize() else { return };
        let facing = if is_mirrored { -facing } else { facing };
        let is_square_on = normals.is_none() && facing.abs().max_element() > 0.999;
        let footprint = self.solid.or_else(|| is_square_on.then(|| Bounds::of(placed.clone()))).map(footprint);

        // The first corner and the latest, which with each new one make a triangle.
        let mut fan = [0; 2];
        for (index, position) in placed.enumerate() {
            let curved = |normals: &[Vec3]| (transform.matrix3.inverse().transpose() * normals[index]).try_normalize();
            let normal = normals.and_then(curved).unwrap_or(facing);

            let vertex = Vertex {
                position: position.into(),
                normal: (normal * 127.0).round().to_array().map(|part| part as i8),
                joint: self.joint,
                color: paint.color,
                material: paint.pattern as u8 | ((paint.glow.clamp(0.0, 1.0) * 15.0).round() as u8) << 4,
                reach: reach(footprint, position),
            };
            let shared = normals.and_then(|_| self.recent(&vertex));
            let own = shared.unwrap_or_else(|| {
                self.vertices.push(vertex);
                self.vertices.len() - 1
            }) as u32;
            if index >= 2 {
                self.indices.extend(if is_mirrored { [fan[0], own, fan[1]] } else { [fan[0], fan[1], own] });
            }
            fan[index.min(1)] = own;
        }
    }

    /// Faces of one curved surface share their corners, which is most of a figure's cost without a GPU.
    fn recent(&self, vertex: &Vertex) -> Option<usize> {
        let start = self.vertices.len().saturating_sub(RECENT_VERTICES);
        self.vertices[start..].iter().position(|known| known == vertex).map(|index| start + index)
    }
}

/// Points out of a flat face, and is as long as twice its area.
fn area_vector(mut corners: impl Iterator<Item = Vec3>) -> Vec3 {
    let origin = corners.next().unwrap_or_default();
    let add = |(sum, last): (Vec3, Vec3), corner: Vec3| (sum + last.cross(corner - origin), corner - origin);
    corners.fold((Vec3::ZERO, Vec3::ZERO), add).0
}

/// A solid's corners on the ground. A wall runs on at both ends, so that no sprite shows through at a joint.
fn footprint(solid: Bounds) -> (Vec2, Vec2) {
    let size = solid.size().xy();
    let is_long = size.cmpge((size.yx() * 2.0).max(Vec2::splat(WALL_LENGTH)));
    let further = Vec2::select(is_long, Vec2::splat(CELL as f32), Vec2::ZERO);
    (solid.min.xy() - further, solid.max.xy() + further)
}

fn reach(footprint: Option<(Vec2, Vec2)>, at: Vec3) -> [u8; 4] {
    let lengths = footprint.map_or([0.0; 4], |(min, max)| [max.x - at.x, max.y - at.y, at.x - min.x, at.y - min.y]);
    lengths.map(|length| (length / REACH_STEP) as u8)
}
