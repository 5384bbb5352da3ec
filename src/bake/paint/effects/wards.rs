//! Protective spells worn round the body. Parts repeat evenly, so a loop is only the step from one to the next.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

/// The turns of `count` evenly spaced things that each reach the next one's place in a loop.
fn carousel(count: u32, time: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| (index as f32 + time) / count as f32)
}

/// Plates of ice circle the waist.
pub fn frozen_armor(canvas: &mut Canvas, time: f32) {
    const RADIUS: f32 = 22.0;
    for turn in carousel(4, time) {
        let strength = 0.75 * depth(turn, RADIUS);
        let (centre, width) = (orbit(turn, RADIUS, 38.0), mix(4.5, 9.0, sin(turn).abs()));
        canvas.shard(Shard { centre, axis: Vec2::Y * 19.0, width, roll: turn, tint: ICE, strength });
        canvas.wisp(0.8, ICE * 0.6, |share| (turn - 0.04 - share * 0.18, RADIUS, 40.0));
    }
}

/// Snowflakes wind up the body on pale threads.
pub fn shiver_armor(canvas: &mut Canvas, time: f32) {
    const RADIUS: f32 = 21.0;
    for strand in [0.0, 0.5] {
        for rise in carousel(3, time) {
            let helix = |rise: f32| (strand + rise * 0.9, RADIUS, 4.0 + 72.0 * rise);
            let (turn, radius, height) = helix(rise);
            let light = SNOW * hump(rise).sqrt();
            canvas.flake(orbit(turn, radius, height), 5.5, rise, light * (2.2 * depth(turn, radius)));
            let trail = |share: f32| helix(rise - 0.03 - share * 0.26);
            canvas.wisp(3.0, ICE * (0.7 * hump(rise)), trail);
            canvas.wisp(1.1, light * 1.3, trail);
        }
    }
}

/// Deep blue spikes point outward from two rings that turn against each other.
pub fn chilling_armor(canvas: &mut Canvas, time: f32) {
    const RADIUS: f32 = 24.0;
    for (height, spin, lift) in [(52.0, time, 0.45), (22.0, -time, -0.25)] {
        canvas.trace(|turn| nib(orbit(turn, RADIUS - 6.0, height), 0.6, DEEP_ICE * depth(turn, RADIUS)));
        for turn in carousel(5, spin) {
            let (centre, axis) = (orbit(turn, RADIUS, height + lift * 6.0), orbit(turn, 14.0, 14.0 * lift));
            let strength = 0.85 * depth(turn, RADIUS);
            canvas.shard(Shard { centre, axis, width: 4.5, roll: turn, tint: DEEP_ICE * 1.3, strength });
        }
    }
}

pub fn energy_shield(canvas: &mut Canvas, time: f32) {
    const SHELL: Vec2 = vec2(27.0, 44.0);
    const CENTRE: Vec2 = vec2(0.0, -37.0);
    let orb = vec2(0.0, -93.0 + 1.2 * sin(time));
    canvas.dot(orb, 6.5, GOLD * 0.9);
    canvas.dot(orb, 3.2, PALE_GOLD * 2.6);
    for turn in carousel(2, time) {
        canvas.spark(|turn| orb + orbit(turn + 0.5, 10.0, 3.0 * cos(turn)), turn + 1.0, 0.3, 0.7, PALE_GOLD * 1.4);
    }
    canvas.trace(|turn| nib(CENTRE + polar(turn, 1.0) * SHELL, 1.2, GOLD * (0.2 + 0.13 * cos(turn * 2.0 - time))));
    let band = CENTRE + Vec2::Y * (SHELL.y * (2.0 * time - 1.0) * 0.9);
    let radius = SHELL.x * hump(mix(0.05, 0.95, time)).sqrt();
    let sheen = GOLD.lerp(Vec3::ONE, 0.1) * (0.25 * hump(time));
    canvas.trace(|share| nib(band + orbit(share / 2.0, radius, 0.0) * vec2(1.0, 0.6), 0.7, sheen * hump(share)));
}
