//! What one frame shows, as plain lists that the renderer draws. Positions are in units.

use std::rc::Rc;

use glam::{Affine3A, Vec3};

use super::camera::Camera;
use super::daylight::Daylight;
use super::mesh::{Bounds, Mesh};
use super::occupancy::Occupancy;
use super::primitives::{Primitive, Primitives};
use super::quality::Quality;
use super::sprites::Sprites;
use crate::content::level::{Cover, Liquid};

/// Past this many lights in view, the rest give none. By then there is little left to brighten.
pub const MAX_LIGHTS: usize = 512;

/// A change to a whole mesh's paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    /// Red, green and blue from 0 to 1.
    pub tint: Vec3,
    /// From 0 to 1: how much of the tint replaces the mesh's colours. A tint shows even in the dark.
    pub strength: f32,
    /// Below 1 it is drawn after everything solid, and hides nothing.
    pub opacity: f32,
    pub outline: Outline,
    /// A figure that is not drawn, and still casts its shadow.
    pub is_unseen: bool,
}

/// What a figure shows through, in outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// Only the land.
    Neutral,
    /// These show through buildings too.
    Hero,
    Enemy,
}

impl Finish {
    pub const PLAIN: Self =
        Self { tint: Vec3::ZERO, strength: 0.0, opacity: 1.0, outline: Outline::Neutral, is_unseen: false };

    pub fn tinted(color: [u8; 3], strength: f32) -> Self {
        Self { tint: rgb(color), strength, ..Self::PLAIN }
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
pub struct FigureBatch {
    pub mesh: Rc<Mesh>,
    pub is_translucent: bool,
    /// Whether they show through buildings.
    pub is_marked: bool,
    pub is_unseen: bool,
    /// For each copy, two rows for its finish and then three for each matrix.
    pub rows: Vec<[f32; 4]>,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub ends: [Vec3; 2],
    pub color: [u8; 3],
}

/// A point light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub at: Vec3,
    pub radius: f32,
    pub color: Vec3,
}

impl Light {
    /// However small it is, it reaches this far up and down, or it would not light the floor under it.
    const LEAST_RISE: f32 = 1500.0;

    /// How far a light of some radius reaches on each axis.
    pub fn reach(radius: f32) -> Vec3 {
        Vec3::new(radius, radius, radius.max(Self::LEAST_RISE))
    }
}

/// A soft dark disc that lies on a floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    pub at: Vec3,
    pub radius: f32,
    pub darkness: f32,
}

/// The land under everything, and the sky past its edge.
#[derive(Clone, Debug)]
pub struct Ground {
    /// Those with no liquid or paving on them, which are quicker to shade, and then the others.
    pub meshes: [Vec<Rc<Mesh>>; 2],
    /// Whether it is generated land, whose vertices carry the fields that `ground.frag` names.
    pub is_land: bool,
    pub cover: Cover,
    /// Cover and soil, which mix in patches.
    pub colors: [Vec3; 2],
    pub rock: Vec3,
    /// What the isometric view shows past its edge.
    pub sky: Vec3,
    pub liquid: Liquid,
    /// Where it is deep, and at the shore.
    pub waters: [Vec3; 2],
    /// How far ripples, wind and clouds have run, from 0 to 1.
    pub ripple: f32,
    /// The colour of the runes in the paving at the heart, if there is any.
    pub plaza: Option<[u8; 3]>,
}

/// The lists for one frame.
#[derive(Debug, Default)]
pub struct Draws {
    pub camera: Camera,
    /// For players whom flashes harm. It is kept from frame to frame.
    pub is_calm: bool,
    /// For players whom motion upsets. It is kept too.
    pub is_steady: bool,
    /// Whether recoil, dust and the like show. They do in frames of play, and never in a still picture of a tick.
    pub has_motion: bool,
    /// It is kept too.
    pub quality: Quality,
    /// The share of the quality's pixels each way that a level is drawn with, if not all.
    pub resolution: Option<f32>,
    /// Whether the camera is on a hero, whom no tree may hide.
    pub follows_hero: bool,
    pub daylight: Daylight,
    /// Without it the canvas is transparent.
    pub ground: Option<Ground>,
    /// The cliffs and props in view. They hide no sprite, and figures behind them show in outline.
    pub land: Vec<MeshDraw>,
    /// The renderer skips those that are out of view.
    pub meshes: Vec<MeshDraw>,
    /// All that stands still and casts a shadow, whether or not it is drawn.
    pub casters: Vec<Rc<Mesh>>,
    pub shadows: Vec<Shadow>,
    pub figure_batches: Vec<FigureBatch>,
    /// Holds all the crowds.
    pub crowd_bounds: Bounds,
    pub sprites: Sprites,
    pub lights: Vec<Light>,
    /// What stops them. It is kept from frame to frame.
    pub occupancy: Occupancy,
    /// Drawn last, over everything.
    pub lines: Vec<Line>,
    /// How many particles have been asked for.
    pub particles: usize,
    pub primitives: Primitives,
}

impl Draws {
    /// Empties the lists, and keeps their memory for the next frame.
    pub fn begin(&mut self, camera: Camera) {
        self.camera = camera;
        self.daylight = Daylight::default();
        self.ground = None;
        self.land.clear();
        self.meshes.clear();
        self.casters.clear();
        self.shadows.clear();
        self.figure_batches.retain(|batch| batch.count > 0);
        for batch in &mut self.figure_batches {
            batch.rows.clear();
            batch.count = 0;
        }
        self.crowd_bounds = Bounds::EMPTY;
        self.sprites.clear();
        self.lights.clear();
        self.lines.clear();
        self.particles = 0;
    }

    /// The share of their brightness that added sprites and their lights keep.
    pub fn glare(&self) -> f32 {
        if self.is_calm { 0.45 } else { 1.0 }
    }

    /// Whether there is anything but sprites and lines, and so anything for a light to fall on.
    pub fn has_solids(&self) -> bool {
        self.ground.is_some() || !self.meshes.is_empty() || !self.crowd_bounds.is_empty()
    }

    /// Adds a light if it reaches something in view. Add the meshes and figures first.
    #[inline]
    pub fn light(&mut self, light: Light) {
        if !self.has_solids() || self.lights.len() == MAX_LIGHTS || light.radius <= 0.0 || light.color == Vec3::ZERO {
            return;
        }
        let mut reach = Bounds::around(light.at, Light::reach(light.radius));
        if self.ground.is_none() && self.meshes.is_empty() {
            reach = reach.intersection(self.crowd_bounds);
        }
        if self.camera.sees(reach) {
            self.lights.push(light);
        }
    }

    /// Adds a copy of a mesh, with a matrix for each [`Vertex::joint`](super::mesh::Vertex::joint) that it uses.
    /// Every copy of one mesh must have as many, and none may mirror.
    pub fn figure(&mut self, mesh: &Rc<Mesh>, matrices: &[Affine3A], finish: Finish) {
        let (is_translucent, is_marked) = (finish.opacity < 1.0, finish.outline != Outline::Neutral);
        let is_unseen = finish.is_unseen;
        let is_its = |it: &FigureBatch| {
            Rc::ptr_eq(&it.mesh, mesh)
                && (it.is_translucent, it.is_marked, it.is_unseen) == (is_translucent, is_marked, is_unseen)
        };
        let index = self.figure_batches.iter().position(is_its).unwrap_or_else(|| {
            self.figure_batches.push(FigureBatch {
                mesh: mesh.clone(),
                is_translucent,
                is_marked,
                is_unseen,
                rows: Vec::new(),
                count: 0,
            });
            self.figure_batches.len() - 1
        });
        if let Some(matrix) = matrices.first() {
            // A pose may reach past the shape at rest.
            let bounds = mesh.bounds.transformed(matrix);
            let posed = Bounds::around(bounds.center(), Vec3::splat(bounds.size().max_element() * 1.5));
            self.crowd_bounds = self.crowd_bounds.union(posed);
        }
        let batch = &mut self.figure_batches[index];
        batch.count += 1;
        // In wasm, copying a few rows at a time costs more than making room for all and filling it.
        let start = batch.rows.len();
        batch.rows.resize(start + 2 + 3 * matrices.len(), [0.0; 4]);
        let (head, rest) = batch.rows[start..].split_at_mut(2);
        head.copy_from_slice(&finish_rows(finish));
        for (rows, matrix) in rest.as_chunks_mut().0.iter_mut().zip(matrices) {
            *rows = matrix_rows(matrix);
        }
    }

    pub fn primitive(&mut self, primitive: Primitive, place: Affine3A, finish: Finish) {
        let mesh = self.primitives.mesh(primitive);
        self.figure(&mesh, &[place], finish);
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

/// A finish as the shaders read it.
pub fn finish_rows(finish: Finish) -> [[f32; 4]; 2] {
    [finish.tint.extend(finish.strength).into(), [finish.opacity, (finish.outline == Outline::Enemy).into(), 0.0, 0.0]]
}

/// A matrix as the shaders read it.
#[inline]
pub fn matrix_rows(matrix: &Affine3A) -> [[f32; 4]; 3] {
    let [x, y, z, shift] = matrix.to_cols_array_2d();
    [[x[0], y[0], z[0], shift[0]], [x[1], y[1], z[1], shift[1]], [x[2], y[2], z[2], shift[2]]]
}
