//! A world's exports for reading its building.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::world::{CoreWorld, list};
use crate::content::piece::Tier;
use crate::sim::building::PieceId;

#[derive(Serialize, Tsify)]
pub struct PieceInfo<'a> {
    id: PieceId,
    kind: &'a str,
    cell: [i32; 3],
    yaw: u8,
    mirror: bool,
    #[tsify(type = "string")]
    tier: Tier,
    hp: f64,
    stability: u8,
}

#[wasm_bindgen]
impl CoreWorld {
    #[wasm_bindgen(unchecked_return_type = "PieceInfo[]")]
    pub fn pieces(&self) -> JsValue {
        let content = self.world().content();
        list(self.world().site().building().pieces().map(|piece| PieceInfo {
            id: piece.id,
            kind: content.pieces.name(piece.at.kind),
            cell: piece.at.cell.to_array(),
            yaw: piece.at.yaw,
            mirror: piece.at.mirror,
            tier: piece.at.tier,
            hp: piece.hp(content).to_number(),
            stability: piece.stability,
        }))
    }
}
