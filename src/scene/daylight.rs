//! The sun, the moon and the sky at an hour.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::draws::rgb;
use super::textures::ramp;
use crate::content::level::{LevelLook, Liquid};
use crate::math::CELL;

/// What a look with no `night` keeps of its ambient light.
const USUAL_NIGHT: Vec3 = Vec3::new(0.45, 0.5, 0.7);
/// The moon's light, as a share of the night's.
const MOON: f32 = 0.55;
/// What a low sun's light is multiplied by.
const LOW_SUN: Vec3 = Vec3::new(1.75, 0.8, 0.26);
/// What the glow of dusk and dawn adds to the ambient light.
const TWILIGHT: Vec3 = Vec3::new(0.11, 0.04, 0.015);
/// Below this share of the day's light the sun has set, and the moon casts the shadows.
const SUNSET: f32 = 0.18;
/// In degrees. At noon the isometric view sees one side of a house in the sun and one in the shade.
const NOON: Place = Place { bearing: 102.0, height: 45.0 };
const MIDNIGHT: Place = Place { bearing: -14.0, height: 42.0 };
/// The hours at which a day's light begins and ends.
const DAY: [f32; 2] = [5.0, 21.0];
/// Under this ambient light the sky has the colours below. Another tints them.
const CLEAR_AMBIENT: [u8; 3] = [128, 138, 156];
/// Overhead, on the horizon, and round the sun.
const CLEAR_SKY: [[u8; 3]; 3] = [[66, 122, 208], [186, 208, 226], [90, 78, 56]];
const DUSK_SKY: [[u8; 3]; 3] = [[52, 62, 122], [176, 128, 132], [255, 122, 30]];
const SMOKY_SKY: [[u8; 3]; 3] = [[46, 18, 22], [150, 66, 38], [150, 70, 16]];
/// In cells: how far one sees by day, by night and indoors.
const VISIBILITY: [f32; 3] = [170.0, 95.0, 26.0];

/// The light that is everywhere, and the sky that it comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    /// Both are linear. By night the sun is the moon.
    pub ambient: Vec3,
    pub sun: Vec3,
    pub to_sun: Vec3,
    /// Overhead, on the horizon, and what is added round the sun, as they are displayed.
    pub sky: [Vec3; 3],
    /// From 0 to 1.
    pub stars: f32,
    /// The units over which fog hides two thirds of a thing.
    pub visibility: f32,
    pub is_indoors: bool,
}

impl Default for Daylight {
    /// Shows figures in their own colours, for a canvas with no level behind them.
    fn default() -> Self {
        Self {
            ambient: Vec3::splat(0.3),
            sun: Vec3::splat(0.95),
            to_sun: Vec3::new(0.2, 0.6, 0.775),
            sky: [Vec3::ZERO; 3],
            stars: 0.0,
            visibility: f32::MAX,
            is_indoors: true,
        }
    }
}

/// A place in the sky, in degrees.
#[derive(Clone, Copy)]
struct Place {
    bearing: f32,
    height: f32,
}

impl Place {
    /// On the arc whose top this is, from -1 at its rising to 1 at its setting.
    fn along_arc(self, share: f32, lowest: f32) -> Self {
        let height = lowest + (self.height - lowest) * (share.clamp(-1.0, 1.0) * PI / 2.0).cos();
        Self { bearing: self.bearing + 56.0 * share, height }
    }

    /// In steps of `step` degrees, between which shadows need not be drawn again.
    fn direction(self, step: f32) -> Vec3 {
        let [bearing, height] =
            [self.bearing, self.height].map(|it| Vec2::from_angle(((it / step).round() * step).to_radians()));
        (bearing * height.x).extend(height.y)
    }
}

impl Daylight {
    /// `day` runs from 0 at night to 1. Without an `hour`, the sun sinks as that falls. It moves by `step` degrees.
    pub fn new(look: &LevelLook, is_indoors: bool, day: f32, hour: Option<f32>, step: f32) -> Self {
        let (noon_ambient, noon_sun) = (rgb(look.ambient), rgb(look.sun));
        let night = look.night.map_or(noon_ambient * USUAL_NIGHT, rgb);
        let (ambient, risen) = (night.lerp(noon_ambient, day), ramp(day, SUNSET, 1.0));
        // A look gives what level ground displays, which is about the root of the light on it.
        let direct = |ambient: Vec3, added: Vec3, top: Place| added * (2.0 * ambient + added) / top.direction(1.0).z;
        let (sunlight, moonlight) = (direct(noon_ambient, noon_sun, NOON), direct(night, night * MOON, MIDNIGHT));
        let cells = |cells: f32| cells * CELL as f32;
        if is_indoors {
            return Self {
                ambient: ambient * ambient,
                sun: moonlight.lerp(sunlight, day),
                to_sun: NOON.direction(step),
                sky: [rgb(look.sky), rgb(look.sky), Vec3::ZERO],
                stars: 0.0,
                visibility: cells(VISIBILITY[2]),
                is_indoors,
            };
        }

        let ([dawn, dusk], ambient) = (DAY, ambient + TWILIGHT * 4.0 * day * (1.0 - day));
        let (place, sun) = if day < SUNSET {
            let share =
                hour.map_or(0.0, |hour| (hour - dusk + 2.0).rem_euclid(24.0) / (28.0 - dusk + dawn) * 2.0 - 1.0);
            (MIDNIGHT.along_arc(share.min(1.0), 18.0), moonlight * (1.0 - day / SUNSET))
        } else {
            let share = hour.map_or((1.0 - risen).powf(0.45), |hour| (hour - dawn) / (dusk - dawn) * 2.0 - 1.0);
            let place = NOON.along_arc(share, 4.0);
            (place, sunlight * LOW_SUN.lerp(Vec3::ONE, ramp(place.height, 8.0, 38.0)) * ramp(risen, 0.0, 0.25))
        };

        let tint = noon_ambient / rgb(CLEAR_AMBIENT);
        let tint = (tint / tint.max_element().max(0.01)).powf(0.75);
        let is_smoky = look.liquid == Liquid::Lava;
        let sky = [0, 1, 2].map(|part| {
            let by_day = if is_smoky { rgb(SMOKY_SKY[part]) } else { rgb(CLEAR_SKY[part]) * tint };
            let at_dusk = if is_smoky { by_day * 0.7 } else { rgb(DUSK_SKY[part]) };
            let by_night = night * [0.2, 0.56, 0.22][part];
            let color = by_night.lerp(at_dusk, ramp(day, 0.05, 0.45)).lerp(by_day, ramp(day, 0.55, 1.0));
            // The glow goes out as the sun gives way to the moon, so that it does not leap across the sky.
            if part == 2 { color * ramp((day - SUNSET).abs(), 0.0, 0.12) } else { color }
        });
        Self {
            ambient: ambient * ambient,
            sun,
            to_sun: place.direction(step),
            sky,
            stars: if is_smoky { 0.0 } else { 1.0 - ramp(day, 0.0, 0.35) },
            visibility: cells(VISIBILITY[1] + (VISIBILITY[0] - VISIBILITY[1]) * if is_smoky { 0.0 } else { day }),
            is_indoors,
        }
    }
}
