//! A shape made ready to draw: its mesh, its skeleton and its sampled animations.

use std::cell::OnceCell;
use std::rc::Rc;

use glam::{Affine3A, Mat3A, Vec3A};

use super::sampled::{JointState, SampledAnimation};
use crate::content::shape::ShapeDef;
use crate::scene::mesh::{Mesh, MeshBuilder};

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
    /// In the order of the shape's animations.
    animations: Vec<(String, OnceCell<SampledAnimation>)>,
    /// Where `idle`, `walk` and `run` are in `animations`, since nearly every pose needs them.
    pub(super) gaits: [Option<usize>; 3],
}

impl Rig {
    pub fn new(shape: &ShapeDef) -> Self {
        let mut builder = MeshBuilder::new();
        builder.shape(shape);
        let mesh = builder.finish();
        let matrix_of =
            |name: &Option<String>| name.as_ref().and_then(|name| shape.joint_index(name)).map_or(0, |at| at + 1);
        Self {
            shadow: shape.shadow.unwrap_or(mesh.bounds.size().truncate().max_element().max(0.0) * 0.7),
            reach: if mesh.indices.is_empty() {
                0.0
            } else {
                mesh.bounds.min.abs().max(mesh.bounds.max).max_element() * 1.5
            },
            mesh: Rc::new(mesh),
            shape: ShapeDef { parts: Vec::new(), ..shape.clone() },
            joints: shape.joints.iter().map(|joint| (joint.at.into(), matrix_of(&joint.parent))).collect(),
            animations: shape.animations.keys().map(|name| (name.clone(), OnceCell::new())).collect(),
            gaits: ["idle", "walk", "run"].map(|gait| shape.animations.keys().position(|name| name == gait)),
        }
    }

    pub fn joint_count(&self) -> usize {
        self.joints.len()
    }

    pub(super) fn find(&self, animation: &str) -> Option<usize> {
        self.animations.iter().position(|(name, _)| name == animation)
    }

    pub(super) fn animation(&self, index: usize) -> &SampledAnimation {
        let (name, animation) = &self.animations[index];
        animation.get_or_init(|| SampledAnimation::new(&self.shape, &self.shape.animations[name]))
    }

    /// Fills `matrices` for a figure that `stand` puts in the world.
    pub fn place(&self, stand: Affine3A, pose: &[JointState], matrices: &mut Vec<Affine3A>) {
        matrices.clear();
        matrices.push(stand);
        for (&(pivot, parent), state) in self.joints.iter().zip(pose) {
            let matrix3 = Mat3A::from_quat(state.rotation()) * state.scale();
            let own = Affine3A { matrix3, translation: pivot + Vec3A::from(state.shift()) - matrix3 * pivot };
            matrices.push(matrices[parent] * own);
        }
    }
}
