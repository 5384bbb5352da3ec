//! Triangle meshes: the vertex formats, and a builder of faces, boxes and shapes.

mod builder;
mod forms;
mod textured;

use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Quat, Vec3};

pub use builder::MeshBuilder;
pub use textured::{ImageId, Instance, Material, Surface, TexturedVertex};

pub use crate::content::shape::Pattern;

/// Units in one step of [`Vertex::reach`].
pub const REACH_STEP: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// In units.
    pub position: [f32; 3],
    /// Of length 127.
    pub normal: [i8; 3],
    /// Which of a figure's matrices moves it: 0 for the figure's own, then one for each joint. On scenery, each
    /// step below 0 widens its cracks. A roof's is 1, and each step above that does.
    pub joint: i8,
    pub color: [u8; 3],
    /// The [`Pattern`] in the low four bits, and the glow in the high four.
    pub material: u8,
    /// How far the solid that this belongs to runs on toward +x, +y, -x and -y. It decides which sprites it hides in
    /// the isometric view. Land hides none, and has other uses for these.
    pub reach: [u8; 4],
}

impl Vertex {
    pub fn outward(&self) -> Vec3 {
        Vec3::from(self.normal.map(f32::from)) / 127.0
    }

    #[must_use]
    pub fn moved(self, position: Vec3, normal: Vec3) -> Self {
        let normal = (normal.normalize_or(Vec3::Z) * 127.0).round().to_array().map(|part| part as i8);
        Self { position: position.into(), normal, ..self }
    }

    /// By a transform that stretches all ways alike.
    #[must_use]
    pub fn transformed(self, transform: &Affine3A) -> Self {
        self.moved(transform.transform_point3(self.position.into()), transform.transform_vector3(self.outward()))
    }
}

/// What a surface looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Paint {
    pub color: [u8; 3],
    /// Laid out in the mesh's own coordinates, so it runs on from one piece to the next.
    pub pattern: Pattern,
    /// From 0 to 1: how far it shows its own colour whatever the light.
    pub glow: f32,
}

impl Paint {
    pub const fn new(color: [u8; 3], pattern: Pattern) -> Self {
        Self { color, pattern, glow: 0.0 }
    }

    /// The same paint, lighter or darker.
    #[must_use]
    pub fn shaded(self, factor: f32) -> Self {
        Self { color: self.color.map(|channel| (f32::from(channel) * factor) as u8), ..self }
    }
}

/// An axis-aligned box in units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    /// Holds nothing, and changes nothing that it is joined to.
    pub const EMPTY: Self = Self { min: Vec3::MAX, max: Vec3::MIN };

    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(Self { min: point, max: point }))
    }

    pub fn around(center: Vec3, half: Vec3) -> Self {
        Self { min: center - half, max: center + half }
    }

    pub fn is_empty(self) -> bool {
        self.min.cmpgt(self.max).any()
    }

    pub fn center(self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// A box round this one after the transform.
    #[must_use]
    pub fn transformed(self, transform: &Affine3A) -> Self {
        if self.is_empty() {
            return self;
        }
        Self::around(transform.transform_point3(self.center()), transform.matrix3.abs() * (self.size() / 2.0))
    }
}

impl Default for Bounds {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<crate::math::Aabb> for Bounds {
    fn from(aabb: crate::math::Aabb) -> Self {
        Self { min: aabb.min.as_vec3(), max: aabb.max.as_vec3() }
    }
}

/// Triangles that never change. The renderer keeps a copy of an `Rc<Mesh>` for as long as the `Rc` lives:
/// so keep the `Rc` to draw it again for free, and make a new one to change it.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    /// Three to a triangle, in the order that makes (b - a) x (c - a) point out of the surface.
    pub indices: Vec<u32>,
    pub bounds: Bounds,
    /// How many of the last indices are of faces that look down, and so can be skipped from above.
    pub undersides: usize,
    /// Its parts that pictures colour, one for each material.
    pub surfaces: Vec<Surface>,
    /// Other meshes whose surfaces are part of it. Such a mesh is only drawn where it is.
    pub instances: Vec<(Rc<Mesh>, Vec<Instance>)>,
}

impl Mesh {
    /// For one that was filled by hand: finds its bounds, and gives back the room that it does not use.
    #[must_use]
    pub fn finished(mut self) -> Self {
        self.vertices.shrink_to_fit();
        self.indices.shrink_to_fit();
        let own = Bounds::of(self.all_vertices().map(|vertex| vertex.position.into()));
        let others =
            self.instances.iter().flat_map(|(mesh, all)| all.iter().map(|it| mesh.bounds.transformed(&it.transform)));
        Self { bounds: others.fold(own, Bounds::union), ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.indices.is_empty() && self.surfaces.is_empty() && self.instances.is_empty()
    }

    pub fn all_vertices(&self) -> impl Iterator<Item = &Vertex> {
        self.vertices.iter().chain(self.surfaces.iter().flat_map(|surface| &surface.vertices).map(|it| &it.plain))
    }

    pub fn has_blended(&self) -> bool {
        self.surfaces.iter().any(|it| it.material.is_blended)
            || self.instances.iter().any(|(mesh, _)| mesh.has_blended())
    }

    /// Adds a copy of another's plain part, with each vertex changed in a way that does not mirror.
    pub fn append(&mut self, other: &Self, change: impl Fn(Vertex) -> Vertex) {
        let first = self.vertices.len() as u32;
        self.indices.extend(other.indices.iter().map(|index| first + index));
        self.vertices.extend(other.vertices.iter().copied().map(change));
    }

    /// Adds another's surfaces, if it has any.
    pub fn add_instance(&mut self, other: &Rc<Self>, instance: Instance) {
        match self.instances.iter_mut().find(|(known, _)| Rc::ptr_eq(known, other)) {
            Some((_, instances)) => instances.push(instance),
            None => self.instances.extend((!other.surfaces.is_empty()).then(|| (other.clone(), vec![instance]))),
        }
    }
}

/// The rotation of these degrees about x, then y, then z.
pub fn rotation(degrees: Vec3) -> Quat {
    let radians = degrees * (std::f32::consts::PI / 180.0);
    Quat::from_rotation_z(radians.z) * Quat::from_rotation_y(radians.y) * Quat::from_rotation_x(radians.x)
}
