//! Paints the ground: blades of grass and pebbles as the camera sees them, and the broad patches that they grow in.

use glam::{IVec2, UVec2, Vec2};

use super::noise::{chance, ramp, rough, smooth};
use super::{Tiles, byte, covers, texels};
use crate::content::level::Cover;

const TURF_SIZE: UVec2 = UVec2::new(1024, 512);
const GRASS: usize = 0;
const SOIL: usize = 1;
const TUFTS: i32 = 6500;
const PEBBLES: i32 = 1500;

pub fn paint_patches() -> Tiles {
    let size = UVec2::splat(256);
    let texel = |at: Vec2| {
        let winding = at + Vec2::new(smooth(at, [11, 11], 1), smooth(at, [11, 11], 2)) * 0.03;
        [byte(1.0 + 0.7 * rough(winding, [7, 7], 5, 3)), byte(1.0 + 0.8 * rough(at, [9, 9], 4, 9))]
    };
    Tiles { size, layers: 1, channels: 2, bytes: texels(size).flat_map(texel).collect() }
}

pub fn paint_turf(cover: Cover) -> Tiles {
    let texel = |at: Vec2| {
        let (mottle, grit) = (rough(at, [20, 20], 2, 20), smooth(at, [400, 300], 24));
        [
            byte(match cover {
                Cover::Grass => 0.9 + 0.13 * mottle + 0.08 * grit,
                Cover::Sand => covers::sand(at),
                Cover::Snow => covers::snow(at),
                Cover::Crust => covers::crust(at),
                Cover::Paving => covers::paving(at),
            }),
            byte(1.0 - 0.1 * mottle + 0.1 * grit + 0.06 * smooth(at, [90, 90], 25)),
        ]
    };
    let mut turf =
        Tiles { size: TURF_SIZE, layers: 1, channels: 2, bytes: texels(TURF_SIZE).flat_map(texel).collect() };
    for index in 0..if cover == Cover::Grass { TUFTS } else { 0 } {
        tuft(&mut turf, |what| chance(IVec2::new(index, what), 30));
    }
    for index in 0..PEBBLES {
        pebble(&mut turf, |what| chance(IVec2::new(index, what), 31));
    }
    turf
}

/// A fan of blades, dark at the root and pale at the tips.
fn tuft(turf: &mut Tiles, roll: impl Fn(i32) -> f32) {
    let root = Vec2::new(roll(0), roll(1)) * TURF_SIZE.as_vec2();
    let (height, paleness) = (5.0 + 11.0 * roll(2).powi(3), 0.3 + 0.55 * roll(3));
    oval(turf, GRASS, root, Vec2::new(0.7, 0.3) * height, |_| (0.68, 0.45));
    for blade in 0..5 {
        let lean = (blade as f32 - 2.0) * 0.3 + roll(4 + blade) * 0.5 - 0.15;
        let length = height * (0.6 + 0.5 * roll(10 + blade));
        for step in 0..length as i32 {
            let share = step as f32 / length;
            let at = root + Vec2::new(lean * (2.5 + step as f32 * (0.3 + 0.6 * share)), -step as f32);
            let (brightness, rightward) = (0.78 + paleness * share, at.x - at.x.floor());
            dab(turf, GRASS, at, brightness, 1.0 - rightward);
            dab(turf, GRASS, at + Vec2::X, brightness, rightward);
        }
    }
}

/// A pebble lit from the upper left, on its own shadow.
fn pebble(turf: &mut Tiles, roll: impl Fn(i32) -> f32) {
    let middle = Vec2::new(roll(0), roll(1)) * TURF_SIZE.as_vec2();
    let half = Vec2::new(1.0 + 0.4 * roll(2), 0.72) * (1.3 + 3.6 * roll(3).powi(7));
    let brightness = 1.02 + 0.26 * roll(4);
    oval(turf, SOIL, middle + half * Vec2::new(0.3, 0.5), half * 1.2, |_| (0.62, 0.8));
    oval(turf, SOIL, middle, half, |within| (brightness - 0.1 * within.x - 0.2 * within.y, 1.0));
}

/// `paint` gives a brightness and an opacity for each place, measured from -1 to 1 across the oval.
fn oval(turf: &mut Tiles, channel: usize, middle: Vec2, half: Vec2, paint: impl Fn(Vec2) -> (f32, f32)) {
    let reach = half.ceil().as_ivec2() + 1;
    for step in (-reach.y..=reach.y).flat_map(|y| (-reach.x..=reach.x).map(move |x| IVec2::new(x, y))) {
        let at = middle.floor() + step.as_vec2() + 0.5;
        let within = (at - middle) / half;
        let (brightness, opacity) = paint(within);
        dab(turf, channel, at, brightness, opacity * (1.0 - ramp(within.length(), 0.7, 1.15)));
    }
}

fn dab(turf: &mut Tiles, channel: usize, at: Vec2, brightness: f32, opacity: f32) {
    let texel = at.floor().as_ivec2().rem_euclid(TURF_SIZE.as_ivec2()).as_uvec2();
    let value = &mut turf.bytes[(texel.y * TURF_SIZE.x + texel.x) as usize * turf.channels + channel];
    let before = f32::from(*value) / 127.5;
    *value = byte(before + (brightness - before) * opacity);
}
