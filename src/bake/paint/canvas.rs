//! One frame's unbounded light, and its development into pixels.

use glam::{Vec2, Vec3, vec2};

use super::curve::smooth;
use super::dice::Dice;
use crate::bake::frame::Frame;
use crate::content::overlay::PixelBox;

/// Light fades over this many pixels toward the box's edge, so that nothing looks cut off.
const EDGE_FADE: f32 = 5.0;
/// Taken off every channel: haze too dim to see would only make sprites larger.
const BLACK_LEVEL: f32 = 0.025;

/// Where a frame stands in its animation.
#[derive(Clone, Copy)]
pub struct Clock {
    pub frame: u32,
    pub frames: u32,
    pub loops: bool,
}

impl Clock {
    /// From 0 to 1. What plays once is sampled mid-frame, so that neither end is blank.
    pub fn time(self) -> f32 {
        (self.frame as f32 + if self.loops { 0.0 } else { 0.5 }) / self.frames as f32
    }
}

/// Positions are in pixels from the owner's feet, with y down.
pub struct Canvas {
    pub clock: Clock,
    bounds: PixelBox,
    seed: Dice,
    light: Vec<Vec3>,
}

impl Canvas {
    pub fn new(bounds: PixelBox, seed: Dice, clock: Clock) -> Self {
        Self { clock, bounds, seed, light: vec![Vec3::ZERO; (bounds.width * bounds.height) as usize] }
    }

    pub fn blank_copy(&self) -> Self {
        Self::new(self.bounds, self.seed, self.clock)
    }

    /// Dice that roll the same in every frame.
    pub fn dice(&self, layer: &str) -> Dice {
        self.seed.named(layer)
    }

    /// Dice that roll anew in each frame.
    pub fn flicker(&self, layer: &str) -> Dice {
        self.dice(layer).numbered(self.clock.frame)
    }

    fn corner(&self) -> Vec2 {
        vec2(self.bounds.left as f32, self.bounds.top as f32)
    }

    fn size(&self) -> Vec2 {
        vec2(self.bounds.width as f32, self.bounds.height as f32)
    }

    /// Lets `change` alter each pixel from `low` to `high`, given its centre.
    pub fn each_within(&mut self, low: Vec2, high: Vec2, mut change: impl FnMut(Vec2, &mut Vec3)) {
        let corner = self.corner();
        let first = (low - corner).round().max(Vec2::ZERO);
        let end = (high - corner).round().min(self.size());
        for row in first.y as usize..end.y as usize {
            for column in first.x as usize..end.x as usize {
                let centre = vec2(corner.x + column as f32 + 0.5, corner.y + row as f32 + 0.5);
                change(centre, &mut self.light[row * self.bounds.width as usize + column]);
            }
        }
    }

    pub fn each(&mut self, change: impl FnMut(Vec2, &mut Vec3)) {
        self.each_within(self.corner(), self.corner() + self.size(), change);
    }

    /// The red channel at a point, interpolated; nothing outside the box.
    pub fn density(&self, at: Vec2) -> f32 {
        let x = at.x - self.bounds.left as f32 - 0.5;
        let y = at.y - self.bounds.top as f32 - 0.5;
        if x < 0.0 || y < 0.0 || x >= (self.bounds.width - 1) as f32 || y >= (self.bounds.height - 1) as f32 {
            return 0.0;
        }
        let width = self.bounds.width as usize;
        let along = |index: usize| self.light[index].x + (self.light[index + 1].x - self.light[index].x) * x.fract();
        let index = y as usize * width + x as usize;
        along(index) + (along(index + width) - along(index)) * y.fract()
    }

    /// Surrounds what is painted so far with a soft halo of its own light, times `tint`.
    pub fn bloom(&mut self, radius: usize, tint: Vec3) {
        let (width, height) = (self.bounds.width as usize, self.bounds.height as usize);
        let mut halo: Vec<Vec3> = self.light.iter().map(|light| light.min(Vec3::splat(2.0))).collect();
        for _ in 0..2 {
            halo = blur_and_transpose(&blur_and_transpose(&halo, width, radius), height, radius);
        }
        for (light, halo) in self.light.iter_mut().zip(halo) {
            *light += halo * tint;
        }
    }

    /// Thins the light over a standing body, so that she stays readable through it.
    pub fn spare_body(&mut self, share: f32) {
        let (centre, reach) = (vec2(0.0, -39.0), vec2(21.0, 54.0));
        self.each_within(centre - reach, centre + reach, |at, light| {
            *light *= 1.0 - share * smooth(1.0, 0.4, ((at - centre) / reach).length());
        });
    }

    /// Tone-maps the light to channels that are multiples of `step`.
    pub fn develop(mut self, step: u8) -> Frame {
        let (low, high) = (self.corner(), self.corner() + self.size());
        let step = f32::from(step);
        let mut rgba = Vec::with_capacity(self.light.len() * 4);
        self.each(|at, light| {
            if light.x.max(light.y).max(light.z) <= BLACK_LEVEL {
                return rgba.extend_from_slice(&[0; 4]);
            }
            let inset = (at - low).min(high - at);
            let fade = smooth(0.0, EDGE_FADE, inset.x) * smooth(0.0, EDGE_FADE, inset.y);
            let [red, green, blue] = light.to_array().map(|channel| {
                let shown = (1.0 - libm::expf(-channel)) * fade;
                let level = (shown - BLACK_LEVEL) / (1.0 - BLACK_LEVEL) * 255.0;
                ((level / step).round() * step) as u8
            });
            rgba.extend_from_slice(&[red, green, blue, if red | green | blue == 0 { 0 } else { 255 }]);
        });
        let PixelBox { left, top, width, height } = self.bounds;
        Frame { left, top, width, height, rgba }
    }
}

/// Averages along each row, and writes rows as columns so that a second call blurs the other way.
fn blur_and_transpose(source: &[Vec3], width: usize, radius: usize) -> Vec<Vec3> {
    let height = source.len() / width;
    let mut blurred = vec![Vec3::ZERO; source.len()];
    for (y, row) in source.chunks(width).enumerate() {
        let mut sum: Vec3 = row.iter().take(radius).sum();
        for x in 0..width {
            if x + radius < width {
                sum += row[x + radius];
            }
            blurred[x * height + y] = sum / (2 * radius + 1) as f32;
            if x >= radius {
                sum -= row[x - radius];
            }
        }
    }
    blurred
}
