//! Turns a glTF model into a shape that stands on the origin.

mod colour;
mod document;
mod file;
mod nodes;
mod parts;

use glam::Vec3;
use serde_json::Value;

use super::files::{Files, Node};
use super::log::{Log, fault};
use crate::content::piece::Mask;
use crate::content::shape::MAX_TRIANGLES;
use crate::math::VOXEL;

/// A hero of 980 units is 1.75 metres tall.
pub const UNITS_PER_METRE: f32 = 560.0;
/// A shape counts both sides of a face.
pub const MAX_FACES: usize = MAX_TRIANGLES / 2;
/// The longest side of a model whose own size would not do, in units.
const FITTED_SIZE: f32 = (8 * VOXEL) as f32;

/// A triangle, with (b - a) x (c - a) pointing out of the surface.
struct Face {
    corners: [Vec3; 3],
    color: [u8; 3],
    glows: bool,
}

/// Reads a `.glb` or a `.gltf` as a shape's JSON. Gives nothing exactly when it has logged a fault.
pub fn import(files: &dyn Files, path: &str, log: &mut Log) -> Option<Value> {
    let bytes = log.keep(Node::open(files, path).and_then(|node| node.read(files)))?;
    let mut warnings = Vec::new();
    let faces = file::Model::read(files, path, &bytes).and_then(|model| {
        let mut faces = nodes::faces(&model, &mut warnings)?;
        stand(&mut faces, &mut warnings)?;
        Ok(faces)
    });
    log.warnings.extend(warnings.into_iter().map(|message| fault(path, message)));
    Some(parts::shape(&log.keep(faces.map_err(|message| fault(path, message)))?))
}

/// Puts the middle of the base on the origin, and turns metres into units.
fn stand(faces: &mut [Face], warnings: &mut Vec<String>) -> Result<(), String> {
    let corners = || faces.iter().flat_map(|face| face.corners);
    let (low, high) = corners().fold((Vec3::MAX, Vec3::MIN), |(low, high), at| (low.min(at), high.max(at)));
    let (size, base) = (high - low, low.midpoint(high).with_z(low.z));
    if !(corners().all(|corner| corner.is_finite()) && size.is_finite()) {
        return Err("is damaged: a position is not a finite number".into());
    }
    if size.max_element() < 1e-9 {
        return Err("has no size: all its points lie in one place".into());
    }
    // It must stay in reach at every angle.
    let reach = corners().map(|corner| (corner - base).truncate().length()).fold(size.z, f32::max) * UNITS_PER_METRE;
    let longest = size.max_element();
    let fits = reach < (Mask::REACH * VOXEL - 1) as f32 && longest * UNITS_PER_METRE >= (VOXEL / 2) as f32;
    if !fits {
        warnings.push(format!("is {longest:.3} m across, which furniture cannot be, so it was scaled to one cell"));
    }
    let scale = if fits { UNITS_PER_METRE } else { FITTED_SIZE / longest };
    for face in faces {
        face.corners = face.corners.map(|corner| (corner - base) * scale);
    }
    Ok(())
}
