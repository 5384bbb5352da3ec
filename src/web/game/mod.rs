//! A game's exports: the clock, the camera and the drawing of a world that JavaScript holds beside it.

mod assets;
mod building;
mod camera;
mod pointing;
mod restart;
mod screen;

use glam::{UVec2, Vec3};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::{ImageBitmap, WebGl2RenderingContext};

use self::screen::Screen;
use super::failure::Failure;
use super::to_js;
use super::world::{CoreWorld, list};
use crate::content::MAX_LIST;
use crate::math::CELL;
use crate::render::Bitmaps;
use crate::scene::Scene;

use crate::scene::clock::Clock;
use crate::scene::quality::{Governor, Quality};
use crate::sim::ActorId;

/// An atlas page to load, and the least size that holds its sprites.
#[derive(Serialize, Tsify)]
pub struct PageInfo {
    /// The manifest that names it.
    source: String,
    file: String,
    size: [u32; 2],
}

/// What the latest frame took.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FrameStats {
    draw_calls: u32,
    /// Overlays and missiles on the canvas.
    sprites: usize,
    lights: usize,
    /// Actors and debris in view.
    figures: usize,
    /// Buffers, textures, programs and the like that this game holds.
    gl_objects: u32,
    /// What it was drawn at, and the share of that quality's pixels each way. With `"auto"`, both change.
    quality: Quality,
    resolution: f32,
}

#[wasm_bindgen]
pub struct CoreGame {
    scene: Scene,
    clock: Clock,
    screen: Option<Screen>,
    images: Bitmaps,
    settings: camera::Settings,
    /// Without one, the governor chooses.
    quality: Option<Quality>,
    governor: Governor,
    draw_calls: u32,
}

#[wasm_bindgen]
impl CoreGame {
    #[wasm_bindgen(constructor)]
    pub fn new(world: &CoreWorld, player: Option<u32>) -> Self {
        let mut scene = Scene::new(world.world());
        scene.hero = player.map(ActorId);
        Self {
            scene,
            clock: Clock::default(),
            screen: None,
            images: Bitmaps::default(),
            settings: camera::Settings::default(),
            quality: None,
            governor: Governor::new(false),
            draw_calls: 0,
        }
    }

    #[wasm_bindgen(unchecked_return_type = "PageInfo[]")]
    pub fn pages(&self) -> JsValue {
        let pages = self.scene.pages().iter();
        list(pages.map(|page| PageInfo { source: page.source.to_string(), file: page.file.clone(), size: page.size }))
    }

    /// Takes a bitmap for each of [`CoreGame::pages`].
    pub fn attach(&mut self, context: WebGl2RenderingContext, pages: Vec<ImageBitmap>, is_software: bool) {
        (self.screen, self.governor) = (Some(Screen::new(context, pages)), Governor::new(is_software));
    }

    /// Replaces one of the attached pages, as a full page does its preview.
    #[wasm_bindgen(js_name = setPage)]
    pub fn set_page(&mut self, index: usize, page: ImageBitmap) {
        if let Some(screen) = &mut self.screen {
            screen.set_page(index, page);
        }
    }

    /// Whether the latest frame had a sprite from this page.
    #[wasm_bindgen(js_name = hasDrawnPage)]
    pub fn has_drawn_page(&self, index: u16) -> bool {
        self.screen.as_ref().is_some_and(|screen| screen.has_drawn_page(index))
    }

    #[wasm_bindgen(js_name = forgetContext)]
    pub fn forget_context(&mut self) {
        self.screen.iter_mut().for_each(Screen::forget);
    }

    pub fn resize(&mut self, width: u32, height: u32, pixel_ratio: f32) {
        self.scene.camera.size = UVec2::new(width, height).max(UVec2::ONE);
        self.scene.camera.pixel_ratio = pixel_ratio;
    }

    /// How many ticks are due at a frame's time, in milliseconds. The caller runs them.
    pub fn due(&mut self, now: f64) -> u32 {
        self.clock.advance(now)
    }

    /// Shows the last tick from now until time runs again.
    #[wasm_bindgen(js_name = stopClock)]
    pub fn stop_clock(&mut self) {
        self.clock = Clock::default();
        self.governor.pause();
    }

    /// Takes the time of each frame of play, in milliseconds.
    #[wasm_bindgen(js_name = noteFrame)]
    pub fn note_frame(&mut self, now: f64) {
        if self.quality.is_none() {
            self.governor.note_frame(now);
        }
    }

    /// Without a quality, it follows the time that frames take.
    #[wasm_bindgen(js_name = setQuality)]
    pub fn set_quality(&mut self, world: &CoreWorld, json: Option<String>) -> Result<(), Failure> {
        self.quality = json.map(|json| world.argument("quality", &json)).transpose()?;
        self.governor.pause();
        Ok(())
    }

    /// Draws the last tick, or else the moment that the clock has reached.
    pub fn draw(&mut self, world: &CoreWorld, last_tick: bool) -> Result<(), String> {
        let (quality, resolution) = self.quality.map_or(self.governor.detail(), |quality| (quality, 1.0));
        // A picture that is asked for is worth all its pixels.
        (self.scene.draws.quality, self.scene.draws.resolution) = (quality, Some(resolution).filter(|_| !last_tick));
        self.scene.build(world.world(), if last_tick { 1.0 } else { self.clock.between() });
        let drawn = self.screen.as_mut().map_or(Ok(0), |screen| screen.draw(&self.scene.draws, &self.images));
        self.draw_calls = drawn.map_err(|error| error.to_string())?;
        Ok(())
    }

    /// From 0 at night to 1 by day. Without it, the world's own.
    #[wasm_bindgen(js_name = setDaylight)]
    pub fn set_daylight(&mut self, share: Option<f32>) {
        self.scene.daylight = share;
    }

    #[wasm_bindgen(js_name = showRoutes)]
    pub fn show_routes(&mut self, world: &CoreWorld, json: &str) -> Result<(), Failure> {
        let queries: Vec<_> = world.argument("showRoutes", json)?;
        if queries.len() > MAX_LIST {
            return Err(Failure::argument("showRoutes", format!("takes at most {MAX_LIST} routes")));
        }
        self.scene.routes.set(queries);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "WaypointInfo[][]")]
    pub fn routes(&self) -> JsValue {
        list(self.scene.routes.found().iter().map(|way| super::routes::describe(way)))
    }

    #[wasm_bindgen(unchecked_return_type = "FrameStats")]
    pub fn stats(&self) -> JsValue {
        let draws = &self.scene.draws;
        to_js(&FrameStats {
            draw_calls: self.draw_calls,
            sprites: draws.sprites.count,
            lights: draws.lights.len(),
            figures: draws.figure_batches.iter().map(|batch| batch.count).sum(),
            gl_objects: self.screen.as_ref().map_or(0, Screen::objects),
            quality: draws.quality,
            resolution: draws.resolution.unwrap_or(1.0),
        })
    }

    fn aim(&mut self, world: &CoreWorld) {
        self.scene.aim(world.world(), self.clock.between());
    }
}

pub(super) fn cells(units: Vec3) -> [f64; 3] {
    (units.as_dvec3() / f64::from(CELL)).into()
}
