//! The exports with which a maker's renderer draws a building: its changes, and its pieces' meshes.

use js_sys::{Array, Float32Array, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::to_js;
use super::world::CoreWorld;
use crate::math::CELL;
use crate::scene::building::plain_mesh;
use crate::sim::build_commands::Place;
use crate::sim::building::{Building, Piece, PieceId};
use crate::sync::views::pieces::PieceInfo;

/// What has happened to a building since it was last asked about. Each list is in order of id.
#[derive(Default, Serialize, Tsify)]
pub struct PieceChanges<'a> {
    /// Whether to forget every piece first. All that stand are then in `added`.
    reset: bool,
    #[tsify(type = "Omit<PieceInfo, \"contents\" | \"actor\">[]")]
    added: Vec<PieceInfo<'a>>,
    /// In place, tier, life, stability or whether they are open.
    #[tsify(type = "Omit<PieceInfo, \"contents\" | \"actor\">[]")]
    changed: Vec<PieceInfo<'a>>,
    removed: Vec<PieceId>,
}

/// It lies beside its world, since a room replaces that on every tick.
#[wasm_bindgen]
#[derive(Default)]
pub struct CoreTracker {
    seen: Building,
    /// The digest of the terrain that it stood on.
    level: Option<u64>,
}

#[wasm_bindgen]
impl CoreTracker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(unchecked_return_type = "PieceChanges")]
    pub fn changes(&mut self, world: &CoreWorld) -> JsValue {
        let (world, level) = (world.world(), world.world().terrain().digest());
        // Each level has ids of its own.
        let mut changes = PieceChanges { reset: self.level.replace(level) != Some(level), ..PieceChanges::default() };
        let seen = std::mem::replace(&mut self.seen, world.site().building().clone());
        for change in self.seen.changes_since(&if changes.reset { Building::default() } else { seen }) {
            match (change.before, change.after) {
                (None, Some(piece)) => changes.added.push(PieceInfo::alone(world.content(), &piece)),
                (_, Some(piece)) => changes.changed.push(PieceInfo::alone(world.content(), &piece)),
                (gone, None) => changes.removed.extend(gone.map(|piece| piece.id)),
            }
        }
        to_js(&changes)
    }
}

#[wasm_bindgen]
impl CoreWorld {
    /// Ten numbers for each vertex: its position in cells, its normal, its colour and its glow. Then the indices.
    #[wasm_bindgen(js_name = pieceMesh, unchecked_return_type = "[Float32Array, Uint32Array<ArrayBuffer>]")]
    pub fn piece_mesh(&self, json: &str, is_open: bool) -> Result<Array, Failure> {
        let content = self.world().content();
        let at = self.argument::<Place>("pieceMesh", json)?.placement(content);
        if at.form(content).is_none() {
            let message = "\"yaw\" should be from 0 to 3, and so should \"twist\", which only furniture has";
            return Err(Failure::argument("pieceMesh", message));
        }
        let mesh =
            plain_mesh(content, &Piece { open: is_open && content.pieces[at.kind].door, ..Piece::new(at, None) });
        let mut numbers = Vec::new();
        for vertex in &mesh.vertices {
            let ([x, y, z], normal) = (vertex.position.map(|units| units / CELL as f32), vertex.outward().normalize());
            let ([red, green, blue], glow) = (vertex.color.map(f32::from), f32::from(vertex.material >> 4) / 15.0);
            numbers.extend_from_slice(&[x, y, z, normal.x, normal.y, normal.z, red, green, blue, glow]);
        }
        Ok(Array::of2(&Float32Array::from(&numbers[..]), &Uint32Array::from(&mesh.indices[..])))
    }
}
