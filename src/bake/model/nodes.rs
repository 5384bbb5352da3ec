//! Walks a model's scene, and gives its triangles in our axes, still in metres.

use glam::{Mat4, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::mesh::Mode;
use gltf::{Primitive, Semantic};

use super::colour::Painter;
use super::file::Model;
use super::{Face, MAX_FACES};

/// A mesh that is drawn many times is read as often, so this bounds the work.
const MAX_POINTS: usize = 16 * MAX_FACES;

pub fn faces(model: &Model, warnings: &mut Vec<String>) -> Result<Vec<Face>, String> {
    let document = &model.document;
    let scene = document.default_scene().or_else(|| document.scenes().next()).ok_or("has no scene")?;
    let mut waiting: Vec<_> = scene.nodes().map(|node| (node, Mat4::IDENTITY)).collect();
    let mut is_seen = vec![false; document.nodes().len()];
    let mut walk = Walk { model, painter: Painter::new(model), faces: Vec::new(), points: 0 };
    while let Some((node, outer)) = waiting.pop() {
        if std::mem::replace(&mut is_seen[node.index()], true) {
            return Err(format!("is damaged: node {} is in the scene twice, or inside itself", node.index()));
        }
        let transform = outer * Mat4::from_cols_array_2d(&node.transform().matrix());
        // The points of a mesh on an armature are in the scene's space already.
        let own = if document.as_json().nodes[node.index()].skin.is_some() { Mat4::IDENTITY } else { transform };
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            walk.add(&primitive, own)?;
        }
        waiting.extend(node.children().map(|child| (child, transform)));
    }
    warnings.extend(walk.painter.warnings);
    if document.meshes().filter_map(|mesh| mesh.weights()).flatten().any(|&weight| weight != 0.0) {
        warnings.push("has shape keys, which were left out: apply them before you export".into());
    }
    if walk.faces.is_empty() { Err("has no triangles".into()) } else { Ok(walk.faces) }
}

struct Walk<'a> {
    model: &'a Model<'a>,
    painter: Painter<'a>,
    faces: Vec<Face>,
    points: usize,
}

impl Walk<'_> {
    fn add(&mut self, primitive: &Primitive, transform: Mat4) -> Result<(), String> {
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
            _ => 0,
        };
        self.points += positions.count();
        if self.faces.len() + count > MAX_FACES || self.points > MAX_POINTS {
            return Err(format!("is past the limit of {MAX_FACES} triangles or {MAX_POINTS} points: decimate it"));
        }
        if count == 0 {
            return Ok(());
        }

        let reader = primitive.reader(|buffer| model.buffer(&buffer));
        let placed = |point: [f32; 3]| in_our_axes(transform.transform_point3(point.into()));
        let points: Vec<_> = reader.read_positions().into_iter().flatten().map(placed).collect();
        let order: Vec<_> = match reader.read_indices() {
            Some(indices) => indices.into_u32().map(|index| index as usize).collect(),
            None => (0..points.len()).collect(),
        };
        if order.iter().any(|&index| index >= points.len()) {
            return Err("is damaged: a triangle names a point that its mesh does not have".into());
        }
        let paint = self.painter.paint(primitive, points.len())?;
        // Our axes are left-handed, which turns every face over, unless the node is mirrored too.
        let is_turned_over = transform.determinant() > 0.0;
        self.faces.extend((0..count).map(|face| {
            let [a, b, c] = match mode {
                Mode::TriangleStrip => [face, face + 1 + face % 2, face + 2 - face % 2],
                Mode::TriangleFan => [0, face + 1, face + 2],
                _ => [3 * face, 3 * face + 1, 3 * face + 2],
            };
            let indices = if is_turned_over { [a, c, b] } else { [a, b, c] }.map(|corner| order[corner]);
            Face { corners: indices.map(|index| points[index]), color: paint.color(indices), glows: paint.glows }
        }));
        Ok(())
    }
}

/// A model has +y up and its front toward +z. A piece has +z up and its front toward -y.
fn in_our_axes(point: Vec3) -> Vec3 {
    Vec3::new(-point.x, -point.z, point.y)
}
