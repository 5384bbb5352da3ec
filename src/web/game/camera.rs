//! A game's exports for its camera: setting it, and going between the world and the canvas.

use std::ops::RangeInclusive;

use glam::{DVec3, IVec2, Vec2, Vec3};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{CoreGame, cells};
use crate::math::{CELL, Spot, VOXEL, WORLD_LIMIT};
use crate::scene::camera::{FURTHEST_PIXEL, Orbit};
use crate::sim::terrain::HIGHEST_LAND;
use crate::web::failure::Failure;
use crate::web::to_js;
use crate::web::world::CoreWorld;

/// In perspective, the ground is looked for this many units along a ray.
const LAND_RANGE: i32 = 160 * CELL;

/// The numbers as they were given, since the camera's own are rounded.
#[derive(Clone, Copy)]
pub struct Settings {
    zoom: f64,
    yaw: f64,
    pitch: f64,
    /// In cells.
    distance: f64,
    fov: f64,
}

impl Default for Settings {
    fn default() -> Self {
        let Orbit { yaw, pitch, distance, fov } = Orbit::default();
        let [yaw, pitch, distance, fov] = [yaw, pitch, distance / CELL as f32, fov].map(f64::from);
        Self { zoom: 1.0, yaw, pitch, distance, fov }
    }
}

/// Where a game's camera is. Each view keeps its own numbers while the other is shown.
#[derive(Serialize, Tsify)]
pub struct CameraInfo {
    #[tsify(type = r#""isometric" | "perspective""#)]
    view: &'static str,
    /// In cells.
    center: [f64; 3],
    zoom: f64,
    /// Quarter turns of the isometric picture, clockwise, from 0 to 3.
    turn: u8,
    /// In degrees, from 0 to below 360.
    yaw: f64,
    pitch: f64,
    /// In cells. It is less than was asked for while a wall is in the way.
    distance: f64,
    fov: f64,
}

#[wasm_bindgen]
impl CoreGame {
    /// Changes what is given, or nothing if any of it is wrong. An empty `center` follows the player. `numbers` has
    /// the zoom, turn, yaw, pitch, distance and field of view, with NaN for each that stays.
    #[wasm_bindgen(js_name = setCamera)]
    pub fn set_camera(
        &mut self,
        world: &CoreWorld,
        is_in_perspective: Option<bool>,
        center: Option<Vec<f64>>,
        numbers: &[f64],
    ) -> Result<(), Failure> {
        let given = |index: usize| numbers.get(index).copied().filter(|number| number.is_finite());
        let within = |index, name: &str, range: RangeInclusive<f64>, before| match given(index) {
            Some(number) if !range.contains(&number) => {
                Err(Failure::argument(name, format_args!("should be from {} to {}", range.start(), range.end())))
            }
            number => Ok(number.unwrap_or(before)),
        };
        let settings @ Settings { zoom, yaw, pitch, distance, fov } = Settings {
            zoom: within(0, "zoom", 0.05..=8.0, self.settings.zoom)?,
            yaw: given(2).map_or(self.settings.yaw, |yaw| yaw.rem_euclid(360.0) % 360.0),
            pitch: within(3, "pitch", -90.0..=90.0, self.settings.pitch)?,
            distance: within(4, "distance", 0.0..=200.0, self.settings.distance)?,
            fov: within(5, "fov", 5.0..=140.0, self.settings.fov)?,
        };
        let scene = &mut self.scene;
        if let Some(center) = center {
            if !center.is_empty() {
                scene.camera.center = point(world, &center, "center")?;
            }
            scene.follows_hero = center.is_empty();
        }
        let [yaw, pitch, distance, fov] = [yaw, pitch, distance * f64::from(CELL), fov].map(|number| number as f32);
        (self.settings, scene.camera.zoom, scene.orbit) = (settings, zoom as f32, Orbit { yaw, pitch, distance, fov });
        scene.camera.turn = given(1).map_or(scene.camera.turn, |turn| turn.rem_euclid(4.0) as u8);
        scene.is_in_perspective = is_in_perspective.unwrap_or(scene.is_in_perspective);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "CameraInfo")]
    pub fn camera(&mut self, world: &CoreWorld) -> JsValue {
        self.aim(world);
        let (camera, Settings { zoom, yaw, pitch, distance, fov }) = (&self.scene.camera, self.settings);
        let shortened = camera.perspective.map(|it| it.distance).filter(|&units| units < self.scene.orbit.distance);
        let distance = shortened.map_or(distance, |units| f64::from(units) / f64::from(CELL));
        let view = if camera.perspective.is_some() { "perspective" } else { "isometric" };
        to_js(&CameraInfo { view, center: cells(camera.center), zoom, turn: camera.turn, yaw, pitch, distance, fov })
    }

    #[wasm_bindgen(js_name = followsPlayer)]
    pub fn follows_player(&self) -> bool {
        self.scene.follows_hero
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
        let (pixel, plane) = (
            (Vec2::new(x, y) * camera.pixel_ratio).clamp(-FURTHEST_PIXEL, FURTHEST_PIXEL),
            terrain.ground_at(IVec2::ZERO),
        );
        let at = |z: f32| camera.point_at(pixel, z);
        let on_land = || {
            let heights = (0..=HIGHEST_LAND / VOXEL).map(|voxels| (plane + voxels * VOXEL) as f32);
            let points = heights.filter(|&z| camera.reaches(pixel, z, LAND_RANGE as f32)).map(at);
            let is_in_land = |point: &Vec3| terrain.floor_at(point.truncate().as_ivec2()) as f32 >= point.z;
            points
                .filter(is_in_land)
                .max_by_key(|&point| camera.nearness(pixel, point) as i32)
                .unwrap_or(at(plane as f32))
        };
        cells(z.map_or_else(on_land, |z| at(z * CELL as f32))).into()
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
