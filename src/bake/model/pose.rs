//! Where a mesh's points are in the scene: after its shape keys, and then its armature or its node.

use glam::{Mat4, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::{Node, Primitive, Semantic, Skin};

use super::file::{Model, SHARES, point_count};

/// What moves the meshes of one node.
pub struct Pose<'a> {
    /// Of each shape key.
    weights: &'a [f32],
    transform: Mat4,
    /// For each of its skin's joints, from the mesh to the scene. They take the place of `transform`.
    joints: Vec<Mat4>,
}

impl<'a> Pose<'a> {
    /// `transforms` has each node's, to the scene.
    pub fn of(model: &Model, node: &Node<'a>, transforms: &[Mat4]) -> Result<Self, String> {
        Ok(Self {
            weights: node.weights().or_else(|| node.mesh()?.weights()).unwrap_or_default(),
            transform: transforms[node.index()],
            joints: node.skin().map(|skin| joints(model, &skin, transforms)).transpose()?.unwrap_or_default(),
        })
    }

    pub fn is_mirrored(&self) -> bool {
        self.joints.first().unwrap_or(&self.transform).determinant() < 0.0
    }

    /// A measure of the work that [`Pose::points`] does.
    pub fn points_read(&self, primitive: &Primitive) -> usize {
        let keys = self.weights.iter().filter(|weight| **weight != 0.0).count();
        point_count(primitive).saturating_mul(1 + keys).saturating_add(self.joints.len())
    }

    pub fn points(&self, model: &Model, primitive: &Primitive) -> Result<Vec<Vec3>, String> {
        let reader = primitive.reader(|buffer| model.buffer(&buffer));
        let mut points: Vec<_> = reader.read_positions().into_iter().flatten().map(Vec3::from).collect();
        for (key, &weight) in primitive.morph_targets().zip(self.weights).filter(|(_, weight)| **weight != 0.0) {
            let Some(accessor) = key.positions() else { continue };
            model.check(&accessor, &[DataType::F32], &[Dimensions::Vec3])?;
            for (point, shift) in points.iter_mut().zip(model.items::<[f32; 3]>(accessor)) {
                *point += weight * Vec3::from(shift);
            }
        }
        if self.joints.is_empty() {
            return Ok(points.into_iter().map(|point| self.transform.transform_point3(point)).collect());
        }
        // The sum of each point's weighted places, and of the weights. A set has four joints for each point.
        let mut sums = vec![(Vec3::ZERO, 0.0); points.len()];
        let mut set = 0;
        while model.has(primitive, &Semantic::Joints(set), &[DataType::U8, DataType::U16], &[Dimensions::Vec4])?
            && model.has(primitive, &Semantic::Weights(set), &SHARES, &[Dimensions::Vec4])?
        {
            let joints = reader.read_joints(set).into_iter().flat_map(|joints| joints.into_u16());
            let weights = reader.read_weights(set).into_iter().flat_map(|weights| weights.into_f32());
            for ((point, (sum, total)), (joints, weights)) in points.iter().zip(&mut sums).zip(joints.zip(weights)) {
                for (joint, weight) in joints.into_iter().zip(weights).filter(|(_, weight)| *weight > 0.0) {
                    let joint = self.joints.get(usize::from(joint));
                    let joint = joint.ok_or("is damaged: a point names a joint that its skin does not have")?;
                    (*sum, *total) = (*sum + weight * joint.transform_point3(*point), *total + weight);
                }
            }
            set += 1;
        }
        let placed = |(point, (sum, total)): (Vec3, (Vec3, f32))| if total > 0.0 { sum / total } else { point };
        Ok(points.into_iter().zip(sums).map(placed).collect())
    }
}

fn joints(model: &Model, skin: &Skin, transforms: &[Mat4]) -> Result<Vec<Mat4>, String> {
    let mut joints: Vec<_> = skin.joints().map(|joint| transforms[joint.index()]).collect();
    if let Some(accessor) = skin.inverse_bind_matrices() {
        model.check(&accessor, &[DataType::F32], &[Dimensions::Mat4])?;
        for (joint, unbind) in joints.iter_mut().zip(model.items::<[[f32; 4]; 4]>(accessor)) {
            *joint *= Mat4::from_cols_array_2d(&unbind);
        }
    }
    Ok(joints)
}
