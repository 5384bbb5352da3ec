//! A game's exports for whoever plays or examines it: the hero, a room, picking, and debugging outlines.

use glam::Vec2;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::CoreGame;
use crate::math::in_cells;
use crate::scene::clock::Clock;
use crate::sim::ActorId;
use crate::sim::building::PieceId;
use crate::web::net::CoreReplica;
use crate::web::to_js;
use crate::web::world::CoreWorld;

/// What lies under a pixel.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PickInfo {
    /// The floor there, in cells. For the side of a wall, the floor at its foot.
    at: [f64; 3],
    /// Never the player.
    actor: Option<ActorId>,
    piece: Option<PieceId>,
}

#[wasm_bindgen]
impl CoreGame {
    #[wasm_bindgen(js_name = setPlayer)]
    pub fn set_player(&mut self, player: Option<u32>) {
        self.scene.hero = player.map(ActorId);
    }

    /// In a room, takes the moment of the replica's latest prediction, and the builds that it awaits.
    pub fn follow(&mut self, replica: &CoreReplica) {
        self.clock = Clock::stopped_at(replica.between);
        self.scene.pending.set(replica.replica.pending_builds(), replica.replica.confirmed().content());
    }

    #[wasm_bindgen(js_name = setDebug)]
    pub fn set_debug(&mut self, hit_boxes: Option<bool>, logic_walls: Option<bool>) {
        let debug = &mut self.scene.debug;
        debug.hit_boxes = hit_boxes.unwrap_or(debug.hit_boxes);
        debug.logic_walls = logic_walls.unwrap_or(debug.logic_walls);
    }

    #[wasm_bindgen(js_name = setFlashes)]
    pub fn set_flashes(&mut self, flashes: bool) {
        self.scene.draws.is_calm = !flashes;
    }

    #[wasm_bindgen(js_name = setMotion)]
    pub fn set_motion(&mut self, motion: bool) {
        self.scene.draws.is_steady = !motion;
    }

    #[wasm_bindgen(unchecked_return_type = "PickInfo")]
    pub fn pick(&mut self, world: &CoreWorld, x: f32, y: f32) -> JsValue {
        self.aim(world);
        let picked = self.scene.pick(world.world(), Vec2::new(x, y) * self.scene.camera.pixel_ratio);
        to_js(&PickInfo { at: picked.at.to_array().map(in_cells), actor: picked.actor, piece: picked.piece })
    }
}
