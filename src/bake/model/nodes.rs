//! Walks a model's scene, and gives its triangles in our axes, still in metres.

use glam::{Mat4, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::mesh::Mode;
use gltf::{Node, Primitive, Semantic};

use super::colour::Painter;
use super::document::VISIBILITY;
use super::file::Model;
use super::pose::Pose;
use super::{Face, MAX_FACES};

/// A mesh that is drawn many times is read as often, so this bounds the work.
const MAX_POINTS: usize = 16 * MAX_FACES;

pub fn faces(model: &Model, warnings: &mut Vec<String>) -> Result<Vec<Face>, String> {
    let (shown, transforms) = scene(model)?;
    let mut walk = Walk { model, painter: Painter::new(model), faces: Vec::new(), read: [0; 2], has_lines: false };
    for node in shown {
        let Some(mesh) = node.mesh() else { continue };
        let pose = Pose::of(model, &node, &transforms)?;
        for primitive in mesh.primitives() {
            walk.add(&primitive, &pose)?;
        }
    }
    warnings.extend(walk.painter.warnings());
    if walk.has_lines {
        warnings.push("has loose edges or points, which were left out: they have no surface".into());
    }
    if walk.faces.is_empty() { Err("has no triangles that can be seen".into()) } else { Ok(walk.faces) }
}

/// The scene's visible nodes, and for every node its transform to the scene.
fn scene<'a>(model: &'a Model) -> Result<(Vec<Node<'a>>, Vec<Mat4>), String> {
    let document = &model.document;
    let scene = document.default_scene().or_else(|| document.scenes().next()).ok_or("has no scene")?;
    let mut waiting: Vec<_> = scene.nodes().map(|node| (node, Mat4::IDENTITY, true)).collect();
    let (mut shown, mut transforms) = (Vec::new(), vec![None; document.nodes().len()]);
    while let Some((node, outer, is_outer_visible)) = waiting.pop() {
        let transform = outer * Mat4::from_cols_array_2d(&node.transform().matrix());
        if transforms[node.index()].replace(transform).is_some() {
            return Err(format!("is damaged: node {} is in the scene twice, or inside itself", node.index()));
        }
        let is_visible = is_outer_visible && node.extension_value(VISIBILITY).is_none_or(|own| own["visible"] != false);
        waiting.extend(node.children().map(|child| (child, transform, is_visible)));
        shown.extend(is_visible.then_some(node));
    }
    let mut used = shown.iter().filter_map(Node::skin).map(|skin| skin.index()).collect::<Vec<_>>();
    used.sort_unstable();
    used.dedup();
    let skins = &document.as_json().skins;
    if used.iter().flat_map(|&skin| &skins[skin].joints).any(|joint| transforms[joint.value()].is_none()) {
        return Err("is damaged: a mesh's armature is not in its scene".into());
    }
    Ok((shown, transforms.into_iter().map(Option::unwrap_or_default).collect()))
}

struct Walk<'a> {
    model: &'a Model<'a>,
    painter: Painter<'a>,
    faces: Vec<Face>,
    /// Triangles and points.
    read: [usize; 2],
    has_lines: bool,
}

impl Walk<'_> {
    fn add(&mut self, primitive: &Primitive, pose: &Pose) -> Result<(), String> {
        let (model, mode) = (self.model, primitive.mode());
        let positions = primitive.get(&Semantic::Positions).ok_or("is damaged: a mesh has no positions")?;
        model.check(&positions, &[DataType::F32], &[Dimensions::Vec3])?;
        if let Some(indices) = primitive.indices() {
            model.check(&indices, &[DataType::U8, DataType::U16, DataType::U32], &[Dimensions::Scalar])?;
        }
        let corners = primitive.indices().map_or(positions.count(), |indices| indices.count());
        let count = match mode {
            Mode::Triangles => corners / 3,
            Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
            Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => {
                self.has_lines = true;
                0
            }
        };
        self.read = [self.read[0].saturating_add(count), self.read[1].saturating_add(pose.points_read(primitive))];
        if self.read[0] > MAX_FACES || self.read[1] > MAX_POINTS {
            return Err(format!("is past the limit of {MAX_FACES} triangles or {MAX_POINTS} points: decimate it"));
        }
        if count == 0 {
            return Ok(());
        }

        let points = pose.points(model, primitive)?;
        let order: Vec<_> = match primitive.reader(|buffer| model.buffer(&buffer)).read_indices() {
            Some(indices) => indices.into_u32().map(|index| index as usize).collect(),
            None => (0..points.len()).collect(),
        };
        if order.iter().any(|&index| index >= points.len()) {
            return Err("is damaged: a triangle names a point that its mesh does not have".into());
        }
        let is_mirrored = pose.is_mirrored();
        let indices = |face: usize| {
            let [a, b, c] = match mode {
                Mode::TriangleStrip => [face, face + 1 + face % 2, face + 2 - face % 2],
                Mode::TriangleFan => [0, face + 1, face + 2],
                _ => [3 * face, 3 * face + 1, 3 * face + 2],
            };
            // Our axes are left-handed, which turns every face over, unless the node is mirrored too.
            if is_mirrored { [a, b, c] } else { [a, c, b] }.map(|corner| order[corner])
        };
        let faces: Vec<_> = (0..count).map(indices).collect();
        for (face, look) in faces.iter().zip(self.painter.looks(primitive, &faces)?) {
            self.faces.extend(look.map(|look| Face { corners: face.map(|index| in_our_axes(points[index])), look }));
        }
        Ok(())
    }
}

/// A model has +y up and its front toward +z. A piece has +z up and its front toward -y.
fn in_our_axes(point: Vec3) -> Vec3 {
    Vec3::new(-point.x, -point.z, point.y)
}
