//! Turns a glTF model into a shape that stands on the origin.

mod colour;
mod document;
mod file;
mod nodes;
mod parts;
mod pose;
mod size;
mod texture;

use glam::Vec3;
use serde::Serialize;
use serde_json::Value;

use super::files::{Files, Node};
use super::log::{Log, fault};
use crate::content::shape::MAX_TRIANGLES;
pub use crate::content::shape::UNITS_PER_METRE;

/// A shape counts both sides of a face.
pub const MAX_FACES: usize = MAX_TRIANGLES / 2;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    /// As a pack has it.
    pub shape: Value,
    /// The factor that was put on the file's lengths.
    pub scale: f64,
    /// The largest factor at which it can be furniture.
    pub max_scale: f64,
}

/// A triangle, with (b - a) x (c - a) pointing out of the surface.
struct Face {
    corners: [Vec3; 3],
    look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Look {
    glow_tenths: u8,
    color: [u8; 3],
}

/// Reads a `.glb` or a `.gltf`. Gives nothing exactly when it has logged a fault.
pub fn import(files: &dyn Files, path: &str, scale: Option<f64>, log: &mut Log) -> Option<Imported> {
    let node = log.keep(Node::open(files, path))?;
    let bytes = log.keep(node.read(files))?;
    let mut warnings = Vec::new();
    let imported = file::Model::read(files, &node.path, &bytes, &mut warnings).and_then(|model| {
        let mut faces = nodes::faces(&model, &mut warnings)?;
        let scales = size::stand(&mut faces, scale, &mut warnings)?;
        Ok(Imported { shape: parts::shape(&faces), scale: scales.used, max_scale: scales.max })
    });
    log.warnings.extend(warnings.into_iter().map(|message| fault(path, message)));
    log.keep(imported.map_err(|message| fault(path, message)))
}
