//! A game's exports for building by pointing. None of them changes the world: a plan holds the command that would.

use glam::Vec2;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::CoreGame;
use crate::content::Id;
use crate::content::piece::{PieceDef, Tier};
use crate::math::IVec3;
use crate::scene::portrait::portrait;
use crate::sim::building::Placement;
use crate::web::aiming::{hold, new_plan};
use crate::web::failure::Failure;
use crate::web::world::CoreWorld;

const PICTURE_SIZES: std::ops::RangeInclusive<u32> = 1..=1024;

/// A kind of piece to portray.
#[derive(Deserialize, Tsify)]
pub struct Portrait {
    #[tsify(type = "string")]
    kind: Id<PieceDef>,
    #[tsify(type = "Tier", optional)]
    tier: Option<Tier>,
    /// Pixels along each side, up to 1,024.
    size: u16,
}

#[wasm_bindgen]
impl CoreGame {
    pub fn hold(&mut self, world: &CoreWorld, json: Option<String>) -> Result<(), Failure> {
        hold(&mut self.scene.hand, world, json)
    }

    /// Gives the plan only if it has changed. An empty `pixel` points at nothing.
    #[wasm_bindgen(unchecked_return_type = "PlanInfo | null")]
    pub fn point(&mut self, world: &CoreWorld, pixel: &[f32], gesture: &str) -> Result<JsValue, Failure> {
        let gesture = world.argument("aim", gesture)?;
        self.aim(world);
        let pixel = pixel.first_chunk().map(|&pixel| Vec2::from(pixel) * self.scene.camera.pixel_ratio);
        let is_new = self.scene.point(world.world(), pixel, gesture);
        Ok(new_plan(&self.scene.hand, world, is_new))
    }

    #[wasm_bindgen(js_name = turnHeld)]
    pub fn turn_held(&mut self, world: &CoreWorld, steps: i32) {
        self.scene.hand.turn(world.world(), steps);
    }

    #[wasm_bindgen(js_name = mirrorHeld)]
    pub fn mirror_held(&mut self) {
        self.scene.hand.mirror();
    }

    #[wasm_bindgen(js_name = showStability)]
    pub fn show_stability(&mut self, is_shown: bool) {
        self.scene.shows_stability = is_shown;
    }

    pub fn picture(&mut self, world: &CoreWorld, json: &str) -> Result<Vec<u8>, Failure> {
        let Portrait { kind, tier, size } = world.argument("picture", json)?;
        if !PICTURE_SIZES.contains(&size.into()) {
            return Err(Failure::argument("picture", "\"size\" should be from 1 to 1024"));
        }
        // A structure rises away from the viewer, and furniture turns its front.
        let content = world.world().content();
        self.aim(world);
        let yaw = if content.pieces[kind].is_furniture() { 2 } else { 0 };
        let mesh = self.scene.building.loose_mesh(
            content,
            &Placement { tier: tier.unwrap_or(Tier::NONE), yaw, ..Placement::new(kind, IVec3::ZERO) },
        );
        let draws = portrait(&mesh.expect("every kind can be turned by quarters"), size.into());
        // A fault of the context is reported by the next frame.
        let drawn = self.screen.as_mut().and_then(|screen| screen.picture(&draws, &self.images).ok()).flatten();
        Ok(drawn.unwrap_or_else(|| vec![0; 4 * usize::from(size).pow(2)]))
    }
}
