//! What one frame shows, as plain lists that the renderer draws. Positions are in units.

use std::rc::Rc;

use glam::{Affine3A, Vec3};

use super::mesh::{Bounds, Mesh};

/// A change to a whole mesh's paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    /// Red, green and blue from 0 to 1.
    pub tint: Vec3,
    /// From 0 to 1: how much of the tint replaces the mesh's colours. A tint shows even in the dark.
    pub strength: f32,
    /// Below 1 it is drawn after everything solid, and hides nothing.
    pub opacity: f32,
}

impl Finish {
    pub const PLAIN: Self = Self { tint: Vec3::ZERO, strength: 0.0, opacity: 1.0 };

    pub fn tinted(color: [u8; 3], strength: f32) -> Self {
        Self { tint: rgb(color), strength, opacity: 1.0 }
    }

    #[must_use]
    pub fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

/// A colour's channels, from 0 to 1.
pub fn rgb(color: [u8; 3]) -> Vec3 {
    Vec3::from(color.map(f32::from)) / 255.0
}

/// Scenery: one draw call, and it hides the sprites behind it.
#[derive(Clone, Debug)]
pub struct MeshDraw {
    pub mesh: Rc<Mesh>,
    /// It must not mirror.
    pub transform: Affine3A,
    pub finish: Finish,
}

impl MeshDraw {
    /// A mesh whose vertices are already where they belong.
    pub fn fixed(mesh: &Rc<Mesh>) -> Self {
        Self { mesh: mesh.clone(), transform: Affine3A::IDENTITY, finish: Finish::PLAIN }
    }
}

/// Copies of one mesh, which share a draw call: actors of one shape, or debris.
#[derive(Clone, Debug)]
pub struct Crowd {
    pub mesh: Rc<Mesh>,
    pub is_translucent: bool,
    /// For each copy, two rows for its finish and then three for each matrix.
    pub rows: Vec<[f32; 4]>,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub ends: [Vec3; 2],
    pub color: [u8; 3],
}

/// The lists for one frame.
#[derive(Debug, Default)]
pub struct Draws {
    /// The renderer skips those that are out of view.
    pub meshes: Vec<MeshDraw>,
    pub crowds: Vec<Crowd>,
    /// Drawn last, over everything.
    pub lines: Vec<Line>,
}

impl Draws {
    /// Adds a copy of a mesh, with a matrix for each [`Vertex::joint`](super::mesh::Vertex::joint) that it uses.
    /// Every copy of one mesh must have as many, and none may mirror.
    pub fn figure(&mut self, mesh: &Rc<Mesh>, matrices: &[Affine3A], finish: Finish) {
        let is_translucent = finish.opacity < 1.0;
        let is_its = |crowd: &Crowd| Rc::ptr_eq(&crowd.mesh, mesh) && crowd.is_translucent == is_translucent;
        let index = self.crowds.iter().position(is_its).unwrap_or_else(|| {
            self.crowds.push(Crowd { mesh: mesh.clone(), is_translucent, rows: Vec::new(), count: 0 });
            self.crowds.len() - 1
        });
        let crowd = &mut self.crowds[index];
        crowd.count += 1;
        crowd.rows.extend([finish.tint.extend(finish.strength).into(), [finish.opacity, 0.0, 0.0, 0.0]]);
        for matrix in matrices {
            let [x, y, z, shift] = matrix.to_cols_array_2d();
            crowd.rows.extend([0, 1, 2].map(|row| [x[row], y[row], z[row], shift[row]]));
        }
    }

    /// Outlines a box.
    pub fn outline(&mut self, bounds: Bounds, color: [u8; 3]) {
        let corner = |bits: usize| Vec3::select([1, 2, 4].map(|bit| bits & bit != 0).into(), bounds.max, bounds.min);
        for bits in 0..8 {
            for bit in [1, 2, 4].into_iter().filter(|bit| bits & bit == 0) {
                self.lines.push(Line { ends: [corner(bits), corner(bits | bit)], color });
            }
        }
    }
}
