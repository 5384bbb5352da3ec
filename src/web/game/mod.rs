//! A game's exports: the clock, the camera and the drawing of a world that JavaScript holds beside it.

mod building;
mod pointing;
mod restart;
mod screen;

use glam::{DVec3, IVec2, UVec2, Vec2, Vec3};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::{ImageBitmap, WebGl2RenderingContext};

use self::screen::Screen;
use super::failure::Failure;
use super::to_js;
use super::world::{CoreWorld, list};
use crate::math::{CELL, Spot, VOXEL, WORLD_LIMIT};
use crate::scene::Scene;
use crate::scene::camera::ZOOMS;
use crate::scene::clock::Clock;
use crate::sim::ActorId;
use crate::sim::terrain::HIGHEST_LAND;

/// An atlas page to load, and the least size that holds its sprites.
#[derive(Serialize, Tsify)]
pub struct PageInfo {
    /// The manifest that names it.
    source: String,
    file: String,
    size: [u32; 2],
}

/// Where a game's camera is.
#[derive(Serialize, Tsify)]
pub struct CameraInfo {
    /// In cells.
    center: [f64; 3],
    zoom: f64,
    /// Quarter turns of the picture, clockwise, from 0 to 3.
    turn: u8,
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
}

#[wasm_bindgen]
pub struct CoreGame {
    scene: Scene,
    clock: Clock,
    screen: Option<Screen>,
    /// The zoom as it was given, since the camera's own is rounded.
    zoom: f64,
    draw_calls: u32,
}

#[wasm_bindgen]
impl CoreGame {
    #[wasm_bindgen(constructor)]
    pub fn new(world: &CoreWorld, player: Option<u32>) -> Self {
        let mut scene = Scene::new(world.world());
        scene.hero = player.map(ActorId);
        Self { scene, clock: Clock::default(), screen: None, zoom: 1.0, draw_calls: 0 }
    }

    #[wasm_bindgen(unchecked_return_type = "PageInfo[]")]
    pub fn pages(&self) -> JsValue {
        let pages = self.scene.pages().iter();
        list(pages.map(|page| PageInfo { source: page.source.to_string(), file: page.file.clone(), size: page.size }))
    }

    /// Takes a bitmap for each of [`CoreGame::pages`].
    pub fn attach(&mut self, context: WebGl2RenderingContext, pages: Vec<ImageBitmap>) {
        self.screen = Some(Screen::new(context, pages));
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
    }

    /// Draws the last tick, or else the moment that the clock has reached.
    pub fn draw(&mut self, world: &CoreWorld, last_tick: bool) -> Result<(), String> {
        self.scene.build(world.world(), if last_tick { 1.0 } else { self.clock.between() });
        let drawn = self.screen.as_mut().map_or(Ok(0), |screen| screen.draw(&self.scene.draws));
        self.draw_calls = drawn.map_err(|error| error.to_string())?;
        Ok(())
    }

    /// Changes what is given, or nothing if any of it is wrong. An empty `center` follows the player.
    #[wasm_bindgen(js_name = setCamera)]
    pub fn set_camera(
        &mut self,
        world: &CoreWorld,
        center: Option<Vec<f64>>,
        zoom: Option<f64>,
        turn: Option<i32>,
    ) -> Result<(), Failure> {
        if zoom.is_some_and(|zoom| !ZOOMS.contains(&(zoom as f32))) {
            return Err(Failure::argument("zoom", "should be from 0.05 to 8"));
        }
        if let Some(center) = center {
            if !center.is_empty() {
                self.scene.camera.center = point(world, &center, "center")?;
            }
            self.scene.follows_hero = center.is_empty();
        }
        self.zoom = zoom.unwrap_or(self.zoom);
        self.scene.camera.zoom = self.zoom as f32;
        self.scene.camera.turn = turn.map_or(self.scene.camera.turn, |turn| turn.rem_euclid(4) as u8);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "CameraInfo")]
    pub fn camera(&mut self, world: &CoreWorld) -> JsValue {
        self.aim(world);
        to_js(&CameraInfo { center: cells(self.scene.camera.center), zoom: self.zoom, turn: self.scene.camera.turn })
    }

    pub fn project(&mut self, world: &CoreWorld, position: &[f64]) -> Result<Vec<f32>, Failure> {
        self.aim(world);
        let camera = &self.scene.camera;
        Ok((camera.pixel_of(point(world, position, "project")?) / camera.pixel_ratio).to_array().into())
    }

    /// Without a height, the point is on the ground.
    pub fn unproject(&mut self, world: &CoreWorld, x: f32, y: f32, z: Option<f32>) -> Vec<f64> {
        self.aim(world);
        let (camera, terrain) = (&self.scene.camera, world.world().terrain());
        let at = |z: f32| camera.point_at(Vec2::new(x, y) * camera.pixel_ratio, z);
        let on_land = || {
            let plane = terrain.ground_at(IVec2::ZERO);
            let mut heights = (0..=HIGHEST_LAND / VOXEL).rev().map(|voxels| at((plane + voxels * VOXEL) as f32));
            let is_in_land = |point: &Vec3| terrain.floor_at(point.truncate().as_ivec2()) as f32 >= point.z;
            heights.find(is_in_land).unwrap_or(at(plane as f32))
        };
        cells(z.map_or_else(on_land, |z| at(z * CELL as f32))).into()
    }

    /// From 0 at night to 1 by day. Without it, the world's own.
    #[wasm_bindgen(js_name = setDaylight)]
    pub fn set_daylight(&mut self, share: Option<f32>) {
        self.scene.daylight = share;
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
        })
    }

    fn aim(&mut self, world: &CoreWorld) {
        self.scene.aim(world.world(), self.clock.between());
    }
}

/// A position in cells as units. Without a height it is on the ground there, as in a command.
fn point(world: &CoreWorld, cells: &[f64], name: &str) -> Result<Vec3, Failure> {
    let units = |axis: usize| cells.get(axis).map_or(0.0, |cells| cells * f64::from(CELL));
    let point = DVec3::new(units(0), units(1), units(2));
    // Far enough for any pixel of the widest view from the world's edge.
    let limit = 8 * WORLD_LIMIT;
    if point.abs().max_element() > f64::from(limit) {
        return Err(Failure::argument(name, format_args!("should lie within {} cells of the origin", limit / CELL)));
    }
    let ground = || world.world().space().locate(Spot::on_ground(point.x as i32, point.y as i32)).z;
    Ok(if cells.len() > 2 { point } else { point.with_z(ground().into()) }.as_vec3())
}

fn cells(units: Vec3) -> [f64; 3] {
    (units.as_dvec3() / f64::from(CELL)).into()
}
