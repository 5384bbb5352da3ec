//! The light buffer: a small map of the ground in view, in which point lights add up.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{UVec2, Vec2, Vec3, Vec4};

use super::gl::{Filter, Format, GlError, Gpu, Target, Texture};
use super::programs::LIGHT_UNITS;
use crate::scene::camera::{Camera, Rect};
use crate::scene::draws::{Draws, Light};
use crate::scene::mesh::Bounds;

const SIDE: u32 = 256;
/// Units to a texel, at the finest. Light varies slowly, and a finer map would only cost more to fill.
const FINEST_TEXEL: f32 = 96.0;

/// The part of the ground that the buffer maps in one frame, in the axes of `lightPlace` in `common.glsl`.
#[derive(Clone, Copy, Debug)]
pub struct LightArea {
    corner: Vec2,
    texel: f32,
    /// The texels in use, from the corner.
    used: Vec2,
}

impl LightArea {
    /// The least that holds every lit surface in view, if there are lights.
    pub fn of(draws: &Draws) -> Option<Self> {
        let camera = &draws.camera;
        let (mut lit, mut heights) = (Rect::EMPTY, Bounds::EMPTY);
        for light in &draws.lights {
            lit = lit.union(Rect::around(squared_to_screen(camera, light.at), Vec2::splat(light.radius)));
            heights = heights.union(Bounds::around(light.at, Vec3::splat(light.radius)));
        }
        if heights.is_empty() {
            return None;
        }
        let near = squared_to_screen(camera, camera.point_at(camera.canvas().max, heights.max.z));
        let far = squared_to_screen(camera, camera.point_at(Vec2::ZERO, heights.min.z));
        // Figures read the buffer a little way inside themselves, which may be off the canvas.
        let area = lit.intersection(Rect { min: far - 400.0, max: near + 400.0 });
        let size = (area.max - area.min).max(Vec2::ZERO);
        // A rim of one dark texel is what everything outside the area reads.
        let texel = (size.max_element() / (SIDE - 4) as f32).max(FINEST_TEXEL);
        Some(Self { corner: area.min - 2.0 * texel, texel, used: size / texel + 3.0 })
    }

    pub fn uniform(self) -> Vec4 {
        self.corner.extend(1.0 / (self.texel * SIDE as f32)).extend(1.0)
    }

    pub fn texels(self) -> Rect {
        Rect { min: Vec2::ONE, max: self.used }
    }
}

/// The pixels of the ground that lights may reach.
pub fn lit_part(draws: &Draws, ground: Bounds) -> Rect {
    let reach = |light: &Light| {
        // A disc spans as much of the screen as the square inside it.
        let half = Vec2::splat(light.radius * FRAC_1_SQRT_2 + 2.0 * FINEST_TEXEL);
        let (min, max) = (light.at.truncate() - half, light.at.truncate() + half);
        draws.camera.rect_of(Bounds { min: min.extend(ground.min.z), max: max.extend(ground.max.z) })
    };
    draws.lights.iter().map(reach).fold(Rect::EMPTY, Rect::union)
}

fn squared_to_screen(camera: &Camera, point: Vec3) -> Vec2 {
    let view = camera.view_of(point);
    Vec2::new(view.x - view.y, view.x + view.y) * FRAC_1_SQRT_2
}

pub fn light_buffer(gpu: &Gpu) -> Result<Target, GlError> {
    let size = UVec2::splat(SIDE);
    let plane = |unit: &u32| Texture::blank(gpu, *unit, Format::FourHalves, size, Filter::Linear);
    Target::of_textures(gpu, size, LIGHT_UNITS.iter().map(plane).collect::<Result<_, _>>()?)
}
