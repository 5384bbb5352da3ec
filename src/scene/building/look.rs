//! A piece's shape as it is shown: shut or open, whole or cut down.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3};

use crate::content::Content;
use crate::content::piece::{Group, TWISTS};
use crate::content::shape::{Form, ModelDef, Part, ShapeDef};
use crate::math::CELL;
use crate::scene::assets::Assets;
use crate::scene::mesh::{Bounds, Mesh, MeshBuilder, Surface, rotation};
use crate::sim::building::{Piece, Placement};

/// How much is left of a wall that is cut down, in units.
pub const STUMP: f32 = 240.0;
/// The animation whose last key is the pose of an open door.
const OPEN: &str = "open";

/// The parts of a piece, each with where it goes from the piece's origin.
pub fn parts(content: &Content, piece: &Piece, is_cut: bool) -> Vec<(Part, Affine3A)> {
    let def = &content.pieces[piece.at.kind];
    if is_cut && def.group == Group::Roofs {
        return Vec::new();
    }
    let Some(shape) = piece.at.tier_def(content).shape.map(|shape| &content.shapes[shape]) else {
        let blocks =
            blocks(content, piece).into_iter().filter_map(|part| if is_cut { stump(&part, 0) } else { Some(part) });
        return blocks.map(|part| (part, Affine3A::IDENTITY)).collect();
    };
    if piece.open && !shape.animations.contains_key(OPEN) {
        return Vec::new();
    }
    let mut parts = Vec::new();
    for (index, part) in shape.parts.iter().enumerate() {
        let Some(shown) = (if is_cut { stump(part, index) } else { Some(part.clone()) }) else { continue };
        let placed = |joint: Option<&str>| {
            turn_of(&piece.at) * if piece.open { swing(shape, joint) } else { Affine3A::IDENTITY }
        };
        let single = Part { joint: None, mirror: false, ..shown };
        if part.mirror {
            let reflected = placed(part.mirrored_joint().as_deref()) * Affine3A::from_scale(Vec3::new(1.0, -1.0, 1.0));
            parts.push((single.clone(), reflected));
        }
        parts.push((single, placed(part.joint.as_deref())));
    }
    parts
}

/// The model of a piece's shape, from the piece's origin.
pub fn model(content: &Content, assets: &Assets, piece: &Piece, is_cut: bool) -> Option<Vec<Surface>> {
    let shape = piece.at.tier_def(content).shape?;
    let (def, asset) = (content.shapes[shape].model.as_ref()?, assets.shape(content, shape)?);
    let (model, mut pose) = (&asset.model, asset.model.rest());
    if piece.open {
        model.animation(OPEN)?.blend_into(&model.nodes, &mut pose, 1.0, 1.0);
    }
    let kind = &content.pieces[piece.at.kind];
    let unturned = Placement::new(piece.at.kind, piece.at.cell).form(content).filter(|_| !kind.is_furniture());
    let middle = unturned.map(|form| Bounds::from(form.bounds).center().with_z(0.0).into());
    let def = ModelDef { at: def.at.or(middle), turn: def.turn.or(Some([0.0, 0.0, -90.0])), ..def.clone() };
    let mut placement = turn_of(&piece.at) * model.placement(&def);
    if is_cut && kind.group == Group::Roofs {
        return None;
    } else if is_cut {
        placement =
            Affine3A::from_scale(Vec3::ONE.with_z(STUMP / model.bounds(placement).max.z.max(STUMP))) * placement;
    }
    let mut surfaces = model.posed(placement, &pose);
    for surface in surfaces.iter_mut().filter(|_| piece.at.mirror) {
        surface.indices.reverse();
    }
    Some(surfaces)
}

/// The shape of a piece's actor, and where it stands from the piece's origin.
pub fn actor<'a>(content: &'a Content, at: &Placement) -> Option<(&'a ShapeDef, Affine3A)> {
    let shape = &content.shapes[content.actors[content.pieces[at.kind].actor?].shape?];
    let feet = (at.top(content) - at.origin(content)).as_vec3();
    let turn = Quat::from_rotation_z(at.front().times(CELL).as_vec2().to_angle());
    Some((shape, Affine3A::from_scale_rotation_translation(Vec3::splat(shape.scale.unwrap_or(1.0)), turn, feet)))
}

/// A whole piece about its origin, from no file. One whose shape is in a file shows its solids.
pub fn plain_mesh(content: &Content, piece: &Piece) -> Mesh {
    let mut builder = MeshBuilder::new();
    if piece.at.tier_def(content).shape.is_some_and(|shape| content.shapes[shape].has_file()) {
        blocks(content, piece).into_iter().for_each(|part| add_part(&mut builder, part));
    } else {
        for (part, transform) in parts(content, piece, false) {
            builder.transform = transform;
            add_part(&mut builder, part);
        }
    }
    builder.finish()
}

pub fn add_part(builder: &mut MeshBuilder, part: Part) {
    builder.shape(&ShapeDef { parts: vec![part], ..ShapeDef::default() });
}

pub fn turn_of(at: &Placement) -> Affine3A {
    let share = f32::from(at.yaw * TWISTS + at.twist) / f32::from(4 * TWISTS);
    let mut turn = Affine3A::from_rotation_z(share * TAU)
        * Affine3A::from_scale(Vec3::ONE.with_x(if at.mirror { -1.0 } else { 1.0 }));
    // Quarter turns must be exact, or neighbours' faces would not meet.
    if at.twist == 0 {
        turn.matrix3 = glam::Mat3A::from_cols_array(&turn.matrix3.to_cols_array().map(f32::round));
    }
    turn
}

/// Where the open pose takes a joint's parts.
fn swing(shape: &ShapeDef, joint: Option<&str>) -> Affine3A {
    let Some(joint) = joint.and_then(|name| shape.joint_index(name)).map(|index| &shape.joints[index]) else {
        return Affine3A::IDENTITY;
    };
    let pose = shape.animations.get(OPEN).and_then(|open| open.keys.last()?.pose.get(&joint.name));
    let (turn, shift) = pose.map_or((Vec3::ZERO, Vec3::ZERO), |pose| (pose.turn.into(), pose.shift.into()));
    let pivot = Vec3::from(joint.at);
    let own = Affine3A::from_rotation_translation(rotation(turn), pivot + shift) * Affine3A::from_translation(-pivot);
    swing(shape, joint.parent.as_deref()) * own
}

/// What is left of a part when its wall is cut down. Only upright boxes can be shortened.
fn stump(part: &Part, index: usize) -> Option<Part> {
    let mut builder = MeshBuilder::new();
    add_part(&mut builder, Part { joint: None, ..part.clone() });
    let Bounds { min, max } = builder.finish().bounds;
    // Each ends at its own height, so that no two tops flicker.
    let height = STUMP + 2.0 * (index % 16) as f32;
    if max.z <= height {
        return Some(part.clone());
    }
    let Form::Box { size: [width, depth, _], .. } = part.form else { return None };
    let is_upright = part.turn[..2] == [0.0; 2] && part.scale.is_none();
    (is_upright && min.z < STUMP).then(|| Part {
        form: Form::Box { size: [width, depth, height - min.z], top: None },
        at: [part.at[0], part.at[1], (height + min.z) / 2.0],
        ..part.clone()
    })
}

/// The look of a kind that has none: its solids, already turned.
fn blocks(content: &Content, piece: &Piece) -> Vec<Part> {
    let look = &content.tiers[content.pieces[piece.at.kind].tiers.nearest(piece.at.tier).0];
    let (color, pattern) = (look.paint(), look.pattern);
    let solids = piece.at.form(content).filter(|_| !piece.open).into_iter().flat_map(|form| &form.solids);
    let block = |bounds: Bounds| Part {
        form: Form::Box { size: bounds.size().into(), top: None },
        at: bounds.center().into(),
        turn: [0.0; 3],
        scale: None,
        color,
        glow: 0.0,
        pattern,
        smooth: false,
        joint: None,
        mirror: false,
    };
    solids.map(|&(solid, _)| block(solid.into())).collect()
}

/// A shape's triangles at rest, as the voxeliser takes them.
pub fn triangles(shape: &ShapeDef) -> Vec<[Vec3; 3]> {
    let mut builder = MeshBuilder::new();
    builder.shape(shape);
    let mesh = builder.finish();
    let corner = |index: u32| Vec3::from(mesh.vertices[index as usize].position);
    mesh.indices.as_chunks().0.iter().map(|triangle| triangle.map(corner)).collect()
}
