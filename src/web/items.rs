//! A world's exports for asking about items. None of them changes it.

use wasm_bindgen::prelude::*;

use super::to_js;
use super::world::{CoreWorld, list};
use crate::sim::ActorId;
use crate::sim::build_commands::pieces_in_reach;
use crate::sim::building::PieceId;
use crate::sync::views::items::{ChestInfo, DropInfo, InventoryInfo, ItemInfo, RecipeInfo};

#[wasm_bindgen]
impl CoreWorld {
    #[wasm_bindgen(unchecked_return_type = "ItemInfo[]")]
    pub fn items(&self) -> JsValue {
        to_js(&ItemInfo::all(self.world().content()))
    }

    #[wasm_bindgen(unchecked_return_type = "RecipeInfo[]")]
    pub fn recipes(&self, crafter: u32) -> JsValue {
        to_js(&RecipeInfo::all(self.world(), self.world().state().actor(ActorId(crafter))))
    }

    #[wasm_bindgen(unchecked_return_type = "InventoryInfo | null")]
    pub fn inventory(&self, id: u32) -> JsValue {
        to_js(&self.world().state().anyone(ActorId(id)).map(|actor| InventoryInfo::new(self.world().content(), actor)))
    }

    #[wasm_bindgen(unchecked_return_type = "ChestInfo | null")]
    pub fn chest(&self, piece: u32) -> JsValue {
        to_js(&ChestInfo::of(self.world(), PieceId(piece)))
    }

    #[wasm_bindgen(unchecked_return_type = "DropInfo[]")]
    pub fn drops(&self) -> JsValue {
        list(self.world().state().goods.drops.iter().map(|drop| DropInfo::new(self.world().content(), drop)))
    }

    #[wasm_bindgen(js_name = piecesInReach)]
    pub fn pieces_in_reach(&self, id: u32) -> Vec<u32> {
        let actor = self.world().state().actor(ActorId(id));
        actor
            .into_iter()
            .flat_map(|actor| pieces_in_reach(self.world().space(), self.world().state(), actor))
            .map(|piece| piece.id.0)
            .collect()
    }
}
