//! The exports for the ways that actors would take.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::to_js;
use super::world::CoreWorld;
use crate::math::Spot;
use crate::sim::{Forecast, Waypoint};

/// A place on a route. They are half a cell apart.
#[derive(Serialize, Tsify)]
pub struct WaypointInfo {
    #[tsify(type = "[number, number, number]")]
    at: Spot,
    /// Whether a piece is broken to get here from the one before.
    breach: bool,
}

pub(super) fn describe(way: &[Waypoint]) -> Vec<WaypointInfo> {
    way.iter().map(|it| WaypointInfo { at: it.at.into(), breach: it.is_breach }).collect()
}

#[wasm_bindgen]
impl CoreWorld {
    #[wasm_bindgen(unchecked_return_type = "WaypointInfo[]")]
    pub fn route(&self, json: &str) -> Result<JsValue, Failure> {
        let mut forecast = Forecast::new(self.world(), &self.argument("route", json)?);
        Ok(to_js(&describe(&forecast.advance(self.world(), i32::MAX).unwrap_or_default())))
    }
}
