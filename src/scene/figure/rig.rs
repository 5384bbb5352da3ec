//! A shape made ready to draw: its mesh, its skeleton and its animations.

use std::cell::OnceCell;
use std::rc::Rc;

use glam::{Affine3A, Vec3A};

use super::sampled::{JointState, SampledAnimation};
use crate::content::shape::{ShapeDef, UNITS_PER_METRE};
use crate::scene::assets::{Asset, Model};
use crate::scene::mesh::{Bounds, Mesh, MeshBuilder};

#[derive(Debug)]
pub struct Rig {
    pub mesh: Rc<Mesh>,
    /// The radius of its shadow.
    pub shadow: f32,
    /// How far from its feet a pose is taken to reach.
    pub reach: f32,
    shape: ShapeDef,
    /// Each joint's pivot, and which matrix its parent has.
    joints: Vec<(Vec3A, usize)>,
    /// With its place in the shape. It stands in for the joints and the animations.
    model: Option<(Rc<Asset>, Affine3A)>,
    pub(super) rest: Vec<JointState>,
    /// In the order of the shape's animations, or the model's.
    animations: Vec<(String, OnceCell<SampledAnimation>)>,
    /// Where `idle`, `walk` and `run` are in `animations`, since nearly every pose needs them.
    pub(super) gaits: [Option<usize>; 3],
}

impl Rig {
    pub fn new(shape: &ShapeDef) -> Self {
        Self::with_asset(shape, None)
    }

    /// Until its asset has come, a shape shows only its parts.
    pub fn with_asset(shape: &ShapeDef, asset: Option<Rc<Asset>>) -> Self {
        let mut builder = MeshBuilder::new();
        builder.shape(shape);
        let (mut mesh, mut rest) = (builder.finish(), vec![JointState::REST; shape.joints.len()]);
        let mut names: Vec<_> = shape.animations.keys().cloned().collect();
        let model = asset.zip(shape.model.as_ref()).map(|(asset, def)| {
            let (model, placement) = (&asset.model, asset.model.placement(def));
            (mesh.surfaces, mesh.bounds) = (model.surfaces.clone(), mesh.bounds.union(model.bounds(placement)));
            (rest, names) = (model.rest(), model.animations.iter().map(|it| it.name.clone()).collect());
            (asset, placement)
        });
        let matrix_of =
            |name: &Option<String>| name.as_ref().and_then(|name| shape.joint_index(name)).map_or(0, |at| at + 1);
        let Bounds { min, max } = if mesh.is_empty() { Bounds::of([Default::default()]) } else { mesh.bounds };
        // A model at rest holds its arms out.
        let width =
            if model.is_some() { (max - min).truncate().min_element() } else { (max - min).truncate().max_element() };
        Self {
            shadow: shape.shadow.unwrap_or(width * 0.7),
            reach: min.abs().max(max).max_element() * 1.5,
            mesh: Rc::new(mesh),
            shape: ShapeDef { parts: Vec::new(), ..shape.clone() },
            joints: shape.joints.iter().map(|joint| (joint.at.into(), matrix_of(&joint.parent))).collect(),
            model,
            rest,
            gaits: ["idle", "walk", "run"].map(|gait| names.iter().position(|name| name == gait)),
            animations: names.into_iter().map(|name| (name, OnceCell::new())).collect(),
        }
    }

    pub(super) fn model(&self) -> Option<&Model> {
        self.model.as_ref().map(|(asset, _)| &asset.model)
    }

    pub fn find(&self, animation: &str) -> Option<usize> {
        self.animations.iter().position(|(name, _)| name == animation)
    }

    /// One of a shape that has no model.
    pub(super) fn sampled(&self, index: usize) -> &SampledAnimation {
        let (name, animation) = &self.animations[index];
        animation.get_or_init(|| SampledAnimation::new(&self.shape, &self.shape.animations[name]))
    }

    /// An animation's length, left to itself, in ticks.
    pub(super) fn frames(&self, index: usize) -> f32 {
        self.model().map_or_else(|| self.sampled(index).frames, |model| model.animations[index].frames())
    }

    /// Moves a pose by a share of the way to an animation's, this far through.
    pub(super) fn blend(&self, index: usize, pose: &mut [JointState], progress: f32, share: f32) {
        match self.model() {
            Some(model) => model.animations[index].blend_into(&model.nodes, pose, progress, share),
            None => self.sampled(index).blend_into(pose, progress, share),
        }
    }

    /// Fills `matrices` for a figure that `stand` puts in the world.
    pub fn place(&self, stand: Affine3A, pose: &[JointState], matrices: &mut Vec<Affine3A>) {
        if let Some((asset, placement)) = &self.model {
            return asset.model.place(stand, stand * *placement, pose, matrices);
        }
        matrices.clear();
        matrices.push(stand);
        for (&(pivot, parent), state) in self.joints.iter().zip(pose) {
            let Affine3A { matrix3, translation } = state.matrix();
            matrices.push(matrices[parent] * Affine3A { matrix3, translation: pivot + translation - matrix3 * pivot });
        }
    }

    /// Which matrix a joint has, and what takes a shape at the origin to where that matrix expects it.
    pub fn mount(&self, joint: &str) -> Option<(usize, Affine3A)> {
        let Some(model) = self.model() else {
            let index = self.shape.joint_index(joint)?;
            return Some((1 + index, Affine3A::from_translation(self.joints[index].0.into())));
        };
        let (index, mut matrices) = (1 + model.joints.iter().position(|it| it.name == joint)?, Vec::new());
        self.place(Affine3A::IDENTITY, &self.rest, &mut matrices);
        let size = matrices[index].matrix3.x_axis.length().max(1e-6);
        Some((index, Affine3A { matrix3: Model::AXES.transpose() * size.recip(), translation: Vec3A::ZERO }))
    }

    /// The factor on a model that it holds, if that has no size of its own: the two are likely from one kit.
    pub fn kit_scale(&self) -> f32 {
        let scale = self.model.as_ref().map(|(_, placement)| placement.matrix3.x_axis.length() / UNITS_PER_METRE);
        scale.filter(|scale| (0.25..=4.0).contains(scale)).unwrap_or(1.0)
    }
}
