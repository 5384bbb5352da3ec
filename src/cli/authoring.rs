//! What `runemason/bake` adds for editors: models, masks, sockets and edited manifests. JSON crosses as text.

use std::f32::consts::{FRAC_PI_4, TAU};

use glam::Vec2;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::host::HostFiles;
use crate::bake::atlas::{MANIFEST_FILE, text};
use crate::bake::fits::{self, KindOrientation};
use crate::bake::log::{Log, fault};
use crate::bake::voxel::{self, VoxelError};
use crate::bake::{brush, model};
use crate::content::piece::{Mask, TWISTS};
use crate::content::shape::{Form, Part, ShapeDef};
use crate::content::{Content, Layer, LayerKind};
use crate::math::IVec3;
use crate::scene::atlas::direction_of;
use crate::scene::building::triangles;

#[derive(Serialize, Tsify)]
pub struct JsonReport {
    log: Log,
    /// Absent if there are faults.
    json: Option<String>,
}

/// The type that [`Workshop::orientations`] gives as JSON.
#[derive(Serialize, Tsify)]
pub struct KindOrientations(Vec<KindOrientation>);

/// Voxels to paint in furniture's masks.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    /// Each as x, y and z from the point that the piece turns about. The layer under it is z = -1.
    voxels: Vec<[i8; 3]>,
    /// `"."` clears them. Green takes only under the piece, and red and white only above.
    #[tsify(type = "\"r\" | \"w\" | \"g\" | \".\"")]
    color: char,
    /// The mask that they are in, from 0 to 3.
    #[serde(default)]
    twist: u8,
    /// Leaves the other three masks as they are.
    #[serde(default)]
    alone: bool,
}

fn report<T: Serialize>(work: impl FnOnce(&mut Log) -> Option<T>) -> Result<Ts<JsonReport>, JsError> {
    let mut log = Log::default();
    let json = work(&mut log).map(|value| serde_json::to_string(&value)).transpose()?;
    Ok(Ts::from_rust(&JsonReport { log, json })?)
}

fn parse<T: serde::de::DeserializeOwned>(source: &str, json: &str, log: &mut Log) -> Option<T> {
    log.keep(crate::bake::json::parse(json).map_err(|error| fault(source, error.to_string())))
}

fn lay(under: &Content, layers: &[Layer], log: &mut Log) -> Option<Content> {
    under.with(layers).map_err(|faults| log.faults.extend(faults)).ok()
}

#[wasm_bindgen(js_name = importModel)]
pub fn import_model(files: &HostFiles, path: &str, scale: Option<f64>) -> Result<Ts<JsonReport>, JsError> {
    report(|log| model::import(files, path, scale, log))
}

/// The masks of a pack's only shape.
#[wasm_bindgen]
pub fn voxelise(source: &str, json: &str) -> Result<Ts<JsonReport>, JsError> {
    report(|log| {
        let content = lay(&Content::default(), &[Layer { kind: LayerKind::Pack, source, json }], log)?;
        let (_, shape) = content.shapes.iter().next()?;
        log.keep(masks_of(&shape.def).map_err(|error| fault(source, error.to_string())))
    })
}

fn masks_of(shape: &ShapeDef) -> Result<Vec<Mask>, VoxelError> {
    let is_mesh = |part: &Part| matches!(part.form, Form::Triangles { .. });
    if !shape.parts.iter().any(is_mesh) {
        return voxel::masks(&triangles(shape));
    }
    // Each face of a mesh comes twice, and its back would thicken the surface by a grain.
    let fronts = |part: &Part| {
        let all = triangles(&ShapeDef { parts: vec![part.clone()], ..ShapeDef::default() });
        all.into_iter().step_by(1 + usize::from(is_mesh(part)))
    };
    let outside: Vec<_> = shape.parts.iter().flat_map(fronts).collect();
    // A sheet that lies on the floor and faces up has nothing behind it but the floor.
    voxel::masks_of_sheets(&outside).or_else(|_| voxel::masks_of_sheets(&triangles(shape)))
}

#[wasm_bindgen(js_name = paintMasks)]
pub fn paint_masks(masks: &str, stroke: &str) -> Result<Ts<JsonReport>, JsError> {
    report(|log| {
        let mut masks: [Mask; TWISTS as usize] = parse("masks", masks, log)?;
        let Stroke { voxels, color, twist, alone } = parse("stroke", stroke, log)?;
        let colour = brush::COLOURS.into_iter().find(|&one| char::from(one as u8) == color);
        if !masks.iter().all(brush::is_in_reach) {
            log.fail(fault("masks", format!("reach further than {} voxels", Mask::REACH)));
        }
        if twist >= TWISTS || colour.is_none() && color != '.' {
            log.fail(fault("stroke", "should have a twist from 0 to 3, and a color of r, w, g or ."));
        }
        let voxels: Vec<_> = voxels.iter().map(|voxel| IVec3::from(voxel.map(i32::from))).collect();
        (!log.has_failed()).then(|| {
            brush::paint(&mut masks, twist.into(), &voxels, colour, !alone);
            masks
        })
    })
}

/// The texts of `overlays.json` and `overlays.d.ts`, as a bake writes them.
#[wasm_bindgen(js_name = writeManifest)]
pub fn write_manifest(json: &str) -> Result<Ts<JsonReport>, JsError> {
    report(|log| {
        let manifest = parse(MANIFEST_FILE, json, log)?;
        Some([text::manifest_json(&manifest), text::types(&manifest)])
    })
}

/// For each of an overlay's directions, clockwise from straight down the screen, its place in the file.
#[wasm_bindgen(js_name = directionOrder)]
pub fn direction_order(count: u32) -> Vec<u32> {
    let heading = |step| Vec2::from_angle(FRAC_PI_4 + TAU * step as f32 / count as f32);
    (0..count).map(|step| direction_of(count, heading(step))).collect()
}

/// Loaded content, over which a draft is laid for each question.
#[wasm_bindgen]
pub struct Workshop(Content);

#[wasm_bindgen]
impl Workshop {
    #[wasm_bindgen(constructor)]
    pub fn empty() -> Self {
        Self(crate::games::content::empty())
    }

    /// Adds files for good, of which the first `manifests` are baked overlays and the rest packs.
    pub fn add(
        &mut self,
        sources: Vec<String>,
        texts: Vec<String>,
        manifests: usize,
    ) -> Result<Ts<JsonReport>, JsError> {
        let kind = |place| if place < manifests { LayerKind::Overlays } else { LayerKind::Pack };
        let files = sources.iter().zip(&texts).enumerate();
        let layers: Vec<_> = files.map(|(place, (source, json))| Layer { kind: kind(place), source, json }).collect();
        report(|log| {
            self.0 = lay(&self.0, &layers, log)?;
            Some(())
        })
    }

    pub fn orientations(&self, kind: &str, pack: &str) -> Result<Ts<JsonReport>, JsError> {
        report(|log| {
            let content = lay(&self.0, &[Layer { kind: LayerKind::Pack, source: "pack", json: pack }], log)?;
            let kind = log.keep(content.pieces.resolve(kind).map_err(|message| fault("kind", message)))?;
            Some(KindOrientations(fits::orientations(&content, kind)))
        })
    }
}
