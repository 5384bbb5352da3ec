//! A model as glTF has it: a tree of nodes in metres, with +y up and +z to the front, and the surfaces that they move.

use glam::{Affine3A, Mat3A, Vec3, Vec3A};

use super::track::ModelAnimation;
use crate::content::shape::{ModelDef, UNITS_PER_METRE};
use crate::scene::figure::JointState;
use crate::scene::mesh::{Bounds, Mesh, Surface, TexturedVertex, rotation};

#[derive(Debug, Default)]
pub struct Model {
    /// Each comes after its parent.
    pub nodes: Vec<Node>,
    pub joints: Vec<Joint>,
    /// Their vertices count the joints from 1, since a figure's first matrix is its own. They are wound for our axes.
    pub surfaces: Vec<Surface>,
    pub animations: Vec<ModelAnimation>,
}

#[derive(Debug)]
pub struct Node {
    pub parent: Option<usize>,
    pub rest: JointState,
}

/// What vertices and attachments follow.
#[derive(Debug)]
pub struct Joint {
    pub node: usize,
    /// From its vertices into the node's space.
    pub bind: Affine3A,
    /// Empty unless something is attached to it.
    pub name: String,
}

impl Model {
    /// From its axes into a shape's. The two differ in handedness, so that nothing looks mirrored.
    pub const AXES: Mat3A = Mat3A::from_cols(Vec3A::NEG_Y, Vec3A::Z, Vec3A::X);

    pub fn rest(&self) -> Vec<JointState> {
        self.nodes.iter().map(|node| node.rest).collect()
    }

    /// Fills `matrices` with `own`, and then one for each joint of a model that `placement` puts in the world.
    pub fn place(&self, own: Affine3A, placement: Affine3A, pose: &[JointState], matrices: &mut Vec<Affine3A>) {
        // The nodes' matrices are kept at the end of the list while the joints' are worked out.
        let first = 1 + self.joints.len();
        matrices.clear();
        matrices.resize(first, own);
        for (node, state) in self.nodes.iter().zip(pose) {
            matrices.push(node.parent.map_or(placement, |parent| matrices[first + parent]) * state.matrix());
        }
        for (index, joint) in self.joints.iter().enumerate() {
            matrices[1 + index] = matrices[first + joint.node] * joint.bind;
        }
        matrices.truncate(first);
    }

    /// Its surfaces fixed in a pose.
    pub fn posed(&self, placement: Affine3A, pose: &[JointState]) -> Vec<Surface> {
        let mut matrices = Vec::new();
        self.place(Affine3A::IDENTITY, placement, pose, &mut matrices);
        let normals: Vec<_> = matrices.iter().map(|matrix| matrix.matrix3.inverse().transpose()).collect();
        let fixed = |vertex: &TexturedVertex| {
            let (mut position, mut normal) = (Vec3::ZERO, Vec3::ZERO);
            for (joint, weight) in vertex.joints.into_iter().zip(vertex.weights).filter(|&(_, weight)| weight > 0) {
                let (joint, share) = (usize::from(joint), f32::from(weight) / 255.0);
                position += matrices[joint].transform_point3(vertex.plain.position.into()) * share;
                normal += normals[joint] * vertex.plain.outward() * share;
            }
            TexturedVertex {
                plain: vertex.plain.moved(position, normal),
                joints: [0; 4],
                weights: [255, 0, 0, 0],
                ..*vertex
            }
        };
        let surface = |it: &Surface| Surface {
            material: it.material,
            vertices: it.vertices.iter().map(fixed).collect(),
            indices: it.indices.clone(),
        };
        self.surfaces.iter().map(surface).collect()
    }

    pub fn bounds(&self, placement: Affine3A) -> Bounds {
        Mesh { surfaces: self.posed(placement, &self.rest()), ..Mesh::default() }.finished().bounds
    }

    /// The units for each of its metres.
    pub fn scale(&self, def: &ModelDef) -> f32 {
        let fitted = def.height.map(|height| height / self.bounds(Affine3A::IDENTITY).size().y);
        def.scale.or(fitted).filter(|scale| scale.is_normal() && *scale > 0.0).unwrap_or(UNITS_PER_METRE)
    }

    /// From the model into its shape.
    pub fn placement(&self, def: &ModelDef) -> Affine3A {
        let (turn, at) = (rotation(def.turn.unwrap_or_default().into()), def.at.unwrap_or_default());
        Affine3A { matrix3: Mat3A::from_quat(turn) * Self::AXES * self.scale(def), translation: at.into() }
    }

    pub fn animation(&self, name: &str) -> Option<&ModelAnimation> {
        self.animations.iter().find(|animation| animation.name == name)
    }
}
