//! The parts of the world that the shadow maps hold. They move in steps, so that a map is seldom drawn again and the
//! edges of shadows do not crawl.

use glam::{Vec3, Vec4};

use crate::math::CELL;
use crate::scene::draws::Draws;
use crate::scene::mesh::Bounds;
use crate::scene::quality::Quality;

const SIDE: f32 = CELL as f32;
/// The sun's maps' sides, by quality.
const SIZES: [u32; 3] = [1024, 2048, 2048];
/// The map from straight above is coarse, since the sky's shadows are very soft.
const SKY_SIZE: u32 = 512;
const SKY_RADIUS: f32 = 32.0 * SIDE;
/// In perspective: the least radius of the near map on low, where there is no other, and else; and of the far map.
const NEAR_RADII: [f32; 2] = [14.0 * SIDE, 8.0 * SIDE];
const FAR_RADIUS: f32 = 50.0 * SIDE;
/// A map moves by this share of its radius, and so needs half of that to spare.
const STEP: f32 = 0.25;
/// Above and below its centre, the isometric view is taken to show this much, and more as it is zoomed out.
const HEADROOM: f32 = 2.0 * SIDE;

/// A box with a side toward the light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cascade {
    /// Across the map, up it, and toward the light.
    axes: [Vec3; 3],
    /// Along each axis.
    middle: Vec3,
    radius: f32,
    pub size: u32,
    /// In units.
    pub texel: f32,
}

pub struct Cascades {
    pub near: Cascade,
    pub far: Option<Cascade>,
    /// From straight above. Low has none.
    pub sky: Option<Cascade>,
}

impl Cascades {
    pub fn of(draws: &Draws) -> Option<Self> {
        let (camera, _) = (&draws.camera, draws.ground.as_ref()?);
        let (is_low, size) = (draws.quality == Quality::Low, SIZES[draws.quality as usize]);
        let sun = |center, radius: f32| {
            let steps = (radius * (1.0 + STEP / 2.0) / SIDE).log(1.25).ceil();
            Cascade::new(draws.daylight.to_sun, center, SIDE * 1.25_f32.powf(steps), size)
        };
        let (center, radius, far) = match camera.perspective {
            None => {
                let ground = camera.ground_in_view();
                // What stands higher shows further up the screen.
                let headroom = HEADROOM + ground.y / 8.0;
                (camera.center, Vec3::new(ground.x, ground.y + 1.73 * headroom, headroom).length(), None)
            }
            Some(perspective) => {
                let radius =
                    NEAR_RADII[usize::from(!is_low)].max(perspective.distance * if is_low { 1.5 } else { 0.9 });
                let ahead = perspective.axes.ahead() * (0.6 * radius - perspective.distance).max(0.0);
                let far = (!is_low).then(|| sun(camera.center, FAR_RADIUS.max(2.5 * radius)));
                (camera.center + ahead, radius, far)
            }
        };
        let sky_radius =
            SKY_RADIUS * ((radius * (1.0 + STEP / 2.0) / SKY_RADIUS).ceil() as u32).next_power_of_two() as f32;
        let sky = (!is_low).then(|| Cascade::new(Vec3::Z, camera.center, sky_radius, SKY_SIZE));
        Some(Self { near: sun(center, radius), far, sky })
    }
}

impl Cascade {
    fn new(to_light: Vec3, center: Vec3, radius: f32, size: u32) -> Self {
        let across = Vec3::Z.cross(to_light).normalize_or(Vec3::X);
        let (axes, step) = ([across, to_light.cross(across), to_light], radius * STEP);
        let middle = (Vec3::from(axes.map(|axis| axis.dot(center))) / step).round() * step;
        Self { axes, middle, radius, size, texel: 2.0 * radius / size as f32 }
    }

    /// The rows of the matrix that takes an offset from `origin` into the map, from 0 to 1 on each axis.
    pub fn rows(&self, origin: Vec3) -> [Vec4; 3] {
        // It is deeper than it is wide, so that the shadow of something far off still knows how far that is.
        [(0, 0.5), (1, 0.5), (2, -0.25)].map(|(axis, scale): (usize, f32)| {
            let (along, scale) = (self.axes[axis], scale / self.radius);
            (along * scale).extend((along.dot(origin) - self.middle[axis]) * scale + 0.5)
        })
    }

    /// Whether a box may cast a shadow in it.
    pub fn holds(&self, bounds: Bounds) -> bool {
        let (center, half) = (bounds.center(), bounds.size() / 2.0);
        let is_within = |axis: usize| {
            (self.axes[axis].dot(center) - self.middle[axis]).abs() <= self.radius + self.axes[axis].abs().dot(half)
        };
        !bounds.is_empty() && is_within(0) && is_within(1)
    }
}
