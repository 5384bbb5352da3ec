//! The orthographic 2:1 camera: from units to pixels and back.

use glam::{UVec2, Vec2, Vec3};

use super::mesh::Bounds;

pub const ZOOMS: std::ops::RangeInclusive<f32> = 0.05..=8.0;
/// Pixels to a unit at zoom 1: across for x - y, down for x + y, and up for z.
pub const PIXELS_PER_UNIT: Vec3 = Vec3::new(1.0 / 16.0, 1.0 / 32.0, 98.0 / 1280.0);

/// *View* coordinates are units from the centre, turned with the camera. *Pixels* are the canvas's own, y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point in the middle of the canvas.
    pub center: Vec3,
    pub zoom: f32,
    /// Quarter turns of the picture, clockwise, from 0 to 3.
    pub turn: u8,
    /// The canvas in pixels.
    pub size: UVec2,
    /// Pixels to a CSS pixel.
    pub pixel_ratio: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { center: Vec3::ZERO, zoom: 1.0, turn: 0, size: UVec2::ONE, pixel_ratio: 1.0 }
    }
}

/// A rectangle in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const EMPTY: Self = Self { min: Vec2::MAX, max: Vec2::MIN };

    pub fn around(center: Vec2, half: Vec2) -> Self {
        Self { min: center - half, max: center + half }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }
}

impl Camera {
    /// Pixels of the canvas to a pixel of art.
    pub fn scale(&self) -> f32 {
        self.zoom * self.pixel_ratio
    }

    /// Whether a pixel of art covers whole pixels of the canvas.
    pub fn keeps_pixels_whole(&self) -> bool {
        self.zoom == 1.0 && self.pixel_ratio == self.pixel_ratio.floor()
    }

    /// The cosine and sine of the turn.
    pub fn rotor(&self) -> Vec2 {
        static ROTORS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        ROTORS[usize::from(self.turn % 4)]
    }

    /// Where the centre lies: on a whole pixel, so that what the camera follows is never resampled.
    pub fn middle(&self) -> Vec2 {
        (self.size / 2).as_vec2()
    }

    pub fn canvas(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.size.as_vec2() }
    }

    pub fn turned(&self, vector: Vec3) -> Vec3 {
        self.rotor().rotate(vector.truncate()).extend(vector.z)
    }

    pub fn view_of(&self, point: Vec3) -> Vec3 {
        self.turned(point - self.center)
    }

    pub fn pixel_of_view(&self, view: Vec3) -> Vec2 {
        flattened(view) * self.scale() + self.middle()
    }

    pub fn pixel_of(&self, point: Vec3) -> Vec2 {
        self.pixel_of_view(self.view_of(point))
    }

    /// The pixels of art that a step in the world spans.
    pub fn span_of(&self, step: Vec3) -> Vec2 {
        flattened(self.turned(step))
    }

    /// The point at height `z` that a pixel shows.
    pub fn point_at(&self, pixel: Vec2, z: f32) -> Vec3 {
        let flat = (pixel - self.middle()) / self.scale();
        let difference = flat.x / PIXELS_PER_UNIT.x;
        let sum = (flat.y + (z - self.center.z) * PIXELS_PER_UNIT.z) / PIXELS_PER_UNIT.y;
        let view = Vec2::new(sum + difference, sum - difference) / 2.0;
        let back = self.rotor() * Vec2::new(1.0, -1.0);
        (self.center.truncate() + back.rotate(view)).extend(z)
    }

    /// The pixels that a box covers.
    pub fn rect_of(&self, bounds: Bounds) -> Rect {
        if bounds.is_empty() {
            return Rect::EMPTY;
        }
        let half = bounds.size() / 2.0;
        let reach = Vec3::new(half.x + half.y, half.x + half.y, half.z) * PIXELS_PER_UNIT * self.scale();
        Rect::around(self.pixel_of(bounds.center()), Vec2::new(reach.x, reach.y + reach.z))
    }

    pub fn sees(&self, bounds: Bounds) -> bool {
        self.rect_of(bounds).overlaps(self.canvas())
    }
}

/// Pixels of art for a vector in view coordinates.
pub fn flattened(view: Vec3) -> Vec2 {
    let parts = Vec3::new(view.x - view.y, view.x + view.y, view.z) * PIXELS_PER_UNIT;
    Vec2::new(parts.x, parts.y - parts.z)
}
