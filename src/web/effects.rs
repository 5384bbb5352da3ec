//! A world's exports for drawing its overlays, missiles and areas.

use glam::Vec2;
use wasm_bindgen::prelude::*;

use super::world::{CoreWorld, list};
use crate::sync::views::effects::{AreaInfo, MissileInfo, OverlayInfo};

/// The turn from the unturned isometric view to that of a camera at a yaw, in degrees.
fn rotor(yaw: f32) -> Vec2 {
    Vec2::from_angle((45.0 - yaw).to_radians())
}

#[wasm_bindgen]
impl CoreWorld {
    #[wasm_bindgen(unchecked_return_type = "OverlayInfo[]")]
    pub fn overlays(&self, yaw: f32) -> JsValue {
        let (world, rotor) = (self.world(), rotor(yaw));
        list(world.state().overlays.iter().map(|overlay| OverlayInfo::new(world, overlay, rotor)))
    }

    #[wasm_bindgen(unchecked_return_type = "MissileInfo[]")]
    pub fn missiles(&self, yaw: f32) -> JsValue {
        let (world, rotor) = (self.world(), rotor(yaw));
        list(world.state().missiles.iter().map(|missile| MissileInfo::new(world, missile, rotor)))
    }

    #[wasm_bindgen(unchecked_return_type = "AreaInfo[]")]
    pub fn areas(&self) -> JsValue {
        list(self.world().state().areas.iter().map(|area| AreaInfo::new(self.world(), area)))
    }

    /// For each overlay: its name, its manifest's source, its frames, and its sprites as the manifest has them.
    #[wasm_bindgen(js_name = overlaySprites)]
    pub fn overlay_sprites(&self) -> JsValue {
        let overlays = self.world().content().overlays.iter();
        list(overlays.map(|(_, it)| (&it.name, &*it.source, it.def.frames, &it.def.sprites)))
    }
}
