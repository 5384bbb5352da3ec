//! The camera, isometric or in perspective: from units to pixels and back.

use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};

use glam::{UVec2, Vec2, Vec3, Vec4};

use super::mesh::Bounds;
use crate::math::CELL;

/// Pixels to a unit at zoom 1: across for x - y, down for x + y, and up for z.
pub const PIXELS_PER_UNIT: Vec3 = Vec3::new(1.0 / 16.0, 1.0 / 32.0, 98.0 / 1280.0);
/// Units to a pixel of art, across the screen.
pub const ART_PIXEL: f32 = 1.0 / (PIXELS_PER_UNIT.x * SQRT_2);
/// The isometric view shows this many units before the centre and behind it. The shaders rely on it.
const ISOMETRIC_DEPTH: f32 = 1_048_576.0;
/// Past the world's edge at any zoom, and short of where the arithmetic overflows.
pub const FURTHEST_PIXEL: Vec2 = Vec2::splat(1e8);
/// A ray that never comes to a height is taken to reach it this far off.
const HORIZON: f32 = 512.0 * CELL as f32;

/// Where the eye of a perspective camera is, from its centre. Angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    pub yaw: f32,
    pub pitch: f32,
    /// In units.
    pub distance: f32,
    /// From the top of the picture to the bottom.
    pub fov: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { yaw: 45.0, pitch: 30.0, distance: 8.0 * CELL as f32, fov: 50.0 }
    }
}

/// The screen's axes in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    pub right: Vec3,
    pub up: Vec3,
    /// Out of the screen.
    pub back: Vec3,
}

impl Axes {
    /// Each is the cosine and sine of its angle.
    pub(super) fn new(yaw: Vec2, pitch: Vec2) -> Self {
        let (right, up) = (Vec3::new(yaw.y, -yaw.x, 0.0), (yaw * -pitch.y).extend(pitch.x));
        Self { right, up, back: (yaw * pitch.x).extend(pitch.y) }
    }

    /// Level, and away from the viewer.
    pub fn ahead(&self) -> Vec3 {
        self.right.cross(Vec3::Z)
    }
}

/// An orbit, worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perspective {
    pub axes: Axes,
    pub distance: f32,
    /// The tangent of half the field of view.
    pub slope: f32,
    /// Nothing nearer than this is drawn.
    pub near: f32,
}

impl From<Orbit> for Perspective {
    fn from(Orbit { yaw, pitch, distance, fov }: Orbit) -> Self {
        let [yaw, pitch] = [yaw, pitch].map(|degrees| Vec2::from_angle(degrees.to_radians()));
        // It grows with the distance, so that depth stays exact far off.
        let near = (distance / 100.0).clamp(40.0, 400.0);
        Self { axes: Axes::new(yaw, pitch), distance, slope: (fov / 2.0).to_radians().tan(), near }
    }
}

/// *View* coordinates are units from the centre, turned with the isometric view. *Pixels* are the canvas's own, y down.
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
    /// Without it the view is isometric. With it, `zoom` and `turn` do nothing.
    pub perspective: Option<Perspective>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { center: Vec3::ZERO, zoom: 1.0, turn: 0, size: UVec2::ONE, pixel_ratio: 1.0, perspective: None }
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
        self.perspective.is_none() && self.zoom == 1.0 && self.pixel_ratio == self.pixel_ratio.floor()
    }

    /// The cosine and sine of the turn.
    pub fn rotor(&self) -> Vec2 {
        static ROTORS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        ROTORS[if self.perspective.is_some() { 0 } else { usize::from(self.turn % 4) }]
    }

    pub fn axes(&self) -> Axes {
        let yaw = || (self.rotor() * Vec2::new(1.0, -1.0)).rotate(Vec2::splat(FRAC_1_SQRT_2));
        self.perspective.map_or_else(|| Axes::new(yaw(), Vec2::new(0.75_f32.sqrt(), 0.5)), |it| it.axes)
    }

    /// The isometric view's is very far off.
    pub fn eye(&self) -> Vec3 {
        self.center + self.axes().back * self.perspective.map_or(4.0 * ISOMETRIC_DEPTH, |it| it.distance)
    }

    /// Pixels to a unit across the screen: in perspective, one unit from the eye.
    pub fn focal_length(&self) -> f32 {
        self.perspective.map_or(self.scale() / ART_PIXEL, |it| self.size.y as f32 / 2.0 / it.slope)
    }

    /// Where the centre lies. Isometric art is never resampled, so there it is a whole pixel.
    pub fn middle(&self) -> Vec2 {
        if self.perspective.is_some() { self.size.as_vec2() / 2.0 } else { (self.size / 2).as_vec2() }
    }

    /// The rows of the matrix that takes an offset from the centre to a pixel and a depth, each times w, and to w.
    pub fn view_projection(&self) -> [Vec4; 4] {
        let (Axes { right, up, back }, middle) = (self.axes(), self.middle());
        let Some(perspective) = self.perspective else {
            let [x, y, z] = Vec3::AXES.map(|axis| self.span_of(axis) * self.scale());
            let [across, down] = [0, 1].map(|axis| Vec4::new(x[axis], y[axis], z[axis], middle[axis]));
            return [across, down, (back / -ISOMETRIC_DEPTH).extend(0.0), Vec4::W];
        };
        let (depth, focal) = ((-back).extend(perspective.distance), self.focal_length());
        [
            (right * focal).extend(0.0) + depth * middle.x,
            (up * -focal).extend(0.0) + depth * middle.y,
            depth - Vec4::W * 2.0 * perspective.near,
            depth,
        ]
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

    /// A point behind the eye is far off the canvas, on the side to which one would turn to see it.
    pub fn pixel_of(&self, point: Vec3) -> Vec2 {
        let Some(Perspective { axes, distance, .. }) = self.perspective else {
            return self.pixel_of_view(self.view_of(point));
        };
        let offset = point - self.center;
        let (aside, depth) =
            (Vec2::new(offset.dot(axes.right), -offset.dot(axes.up)), distance - offset.dot(axes.back));
        let slope = if depth > 1.0 { aside / depth } else { (aside - Vec2::Y * depth).normalize_or(Vec2::Y) * 1000.0 };
        self.middle() + slope * self.focal_length()
    }

    /// In perspective, the way from the eye through a pixel.
    fn ray(&self, pixel: Vec2) -> Option<Vec3> {
        let (Axes { right, up, back }, slope) = (self.perspective?.axes, (pixel - self.middle()) / self.focal_length());
        Some((right * slope.x - up * slope.y - back).normalize_or(-back))
    }

    /// How far along a pixel's ray a point lies, toward the viewer. It counts half of each unit, so that in the
    /// isometric view it is the height. In perspective it is 0 at the eye.
    pub fn nearness(&self, pixel: Vec2, point: Vec3) -> f32 {
        self.ray(pixel).map_or(point.z, |way| (self.eye() - point).dot(way) / 2.0)
    }

    /// The point of a pixel's ray that has a [`Camera::nearness`].
    pub fn along_ray(&self, pixel: Vec2, nearness: f32) -> Vec3 {
        self.ray(pixel).map_or_else(|| self.point_at(pixel, nearness), |way| self.eye() - way * 2.0 * nearness.min(0.0))
    }

    /// Whether a pixel's ray comes to a height within this many units of the centre's depth.
    pub fn reaches(&self, pixel: Vec2, z: f32, range: f32) -> bool {
        let length = |way: Vec3| (z - self.eye().z) / way.z;
        self.ray(pixel).is_none_or(|way| (0.0..=self.eye().distance(self.center) + range).contains(&length(way)))
    }

    /// The pixels of art that a step in the world spans in the isometric view.
    pub fn span_of(&self, step: Vec3) -> Vec2 {
        flattened(self.turned(step))
    }

    /// The point at height `z` that a pixel shows or, if it shows none, one on the horizon under it.
    pub fn point_at(&self, pixel: Vec2, z: f32) -> Vec3 {
        if let Some(way) = self.ray(pixel) {
            let length = if self.reaches(pixel, z, HORIZON) { (z - self.eye().z) / way.z } else { HORIZON };
            return (self.eye() + way * length).with_z(z);
        }
        let flat = (pixel - self.middle()) / self.scale();
        let difference = flat.x / PIXELS_PER_UNIT.x;
        let sum = (flat.y + (z - self.center.z) * PIXELS_PER_UNIT.z) / PIXELS_PER_UNIT.y;
        let view = Vec2::new(sum + difference, sum - difference) / 2.0;
        let back = self.rotor() * Vec2::new(1.0, -1.0);
        (self.center.truncate() + back.rotate(view)).extend(z)
    }

    /// The pixels that a box covers in the isometric view.
    pub fn rect_of(&self, bounds: Bounds) -> Rect {
        if bounds.is_empty() {
            return Rect::EMPTY;
        }
        let half = bounds.size() / 2.0;
        let reach = Vec3::new(half.x + half.y, half.x + half.y, half.z) * PIXELS_PER_UNIT * self.scale();
        Rect::around(self.pixel_of(bounds.center()), Vec2::new(reach.x, reach.y + reach.z))
    }

    #[inline]
    pub fn sees(&self, bounds: Bounds) -> bool {
        let Some(Perspective { axes, distance, slope, .. }) = self.perspective else {
            return self.rect_of(bounds).overlaps(self.canvas());
        };
        let (offset, half) = (bounds.center() - self.center, bounds.size() / 2.0);
        let is_within = |side: Vec3, slope: f32| {
            let outward = side + axes.back * slope;
            outward.dot(offset) - outward.abs().dot(half) <= distance * slope
        };
        let wide = slope * self.size.x as f32 / self.size.y as f32;
        !bounds.is_empty()
            && is_within(Vec3::ZERO, 1.0)
            && [1.0, -1.0].iter().all(|&sign| is_within(axes.right * sign, wide) && is_within(axes.up * sign, slope))
    }

    /// Whether something is in view, and large enough on the screen to be worth drawing.
    #[inline]
    pub fn shows(&self, center: Vec3, radius: f32) -> bool {
        let is_a_speck = || radius * self.focal_length() < 2.0 * self.pixel_ratio * self.eye().distance(center);
        self.sees(Bounds::around(center, Vec3::splat(radius))) && !(self.perspective.is_some() && is_a_speck())
    }

    /// Half the width and the depth of the level ground that the isometric view shows.
    pub fn ground_in_view(&self) -> Vec2 {
        self.size.as_vec2() / self.focal_length() * Vec2::new(0.5, 1.0)
    }
}

/// Pixels of art for a vector in view coordinates.
pub fn flattened(view: Vec3) -> Vec2 {
    let parts = Vec3::new(view.x - view.y, view.x + view.y, view.z) * PIXELS_PER_UNIT;
    Vec2::new(parts.x, parts.y - parts.z)
}
