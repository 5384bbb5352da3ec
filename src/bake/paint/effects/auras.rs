//! Looping signs of a body's state.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

pub fn thunder_storm(canvas: &mut Canvas, time: f32) {
    const CLOUD: Vec2 = vec2(0.0, -106.0);
    canvas.vapour(Flow { speed: 2.5, grain: 11.0, stretch: 1.3, warp: 2.2, ..Flow::MIST }, &MIST, |fuel| {
        for (place, mut dice) in fuel.dice("billows").swarm(6) {
            let centre = CLOUD + vec2((place - 0.5) * 50.0, -hump(place) * dice.between(0.0, 6.0));
            fuel.dot(centre, 4.5 + 4.0 * hump(place), Vec3::splat(0.42));
        }
    });
    for (birth, mut dice) in canvas.dice("arcs").swarm(4) {
        let Some(age) = age((time - birth).rem_euclid(1.0), 0.0, 0.2) else { continue };
        let from = CLOUD + vec2(dice.spread(18.0), 0.0);
        let to = from + vec2(dice.spread(16.0), dice.between(10.0, 20.0));
        canvas.dot(from, 6.0, VOLT * (0.9 * (1.0 - age)));
        canvas.bolt(Bolt::THIN.times(1.0 - 0.6 * age), dice.numbered(canvas.clock.frame), from, to);
    }
}

pub fn chilled(canvas: &mut Canvas, time: f32) {
    for (phase, mut dice) in canvas.dice("flakes").swarm(7) {
        let age = (phase + time).fract();
        let at = vec2(dice.spread(17.0) + 2.0 * sin(age + phase), dice.between(-72.0, -30.0) + 26.0 * age);
        canvas.flake(at, dice.between(2.0, 3.2), phase + age * 0.2, SNOW * hump(age));
    }
    canvas.motes(10, 19.0, (62.0, 6.0), ICE);
}

/// The crystals stand still; only the light on them moves.
pub fn frozen(canvas: &mut Canvas, time: f32) {
    // Each has its foot's x and y, its lean, its height and its width.
    const CRYSTALS: [[f32; 5]; 7] = [
        [0.0, 6.0, 1.0, 96.0, 34.0],
        [-10.0, 3.0, -13.0, 72.0, 20.0],
        [10.0, 3.0, 14.0, 66.0, 20.0],
        [-15.0, 4.0, -16.0, 36.0, 13.0],
        [15.0, 5.0, 17.0, 31.0, 13.0],
        [-5.0, 11.0, -6.0, 30.0, 13.0],
        [7.0, 10.0, 7.0, 22.0, 11.0],
    ];
    for [x, y, lean, height, width] in CRYSTALS {
        let axis = vec2(lean, -height);
        let (roll, strength) = (x * 0.05 + 0.15 + 0.03 * sin(time), mix(0.5, 0.24, height / 96.0));
        canvas.shard(Shard { centre: vec2(x, y) + axis / 2.0, axis, width, roll, tint: ICE, strength });
        canvas.glint(vec2(x, y) + axis * 0.93, 5.0, SNOW * smooth(0.3, 1.0, cos(time + height * 0.37)));
    }
}

pub fn stunned(canvas: &mut Canvas, time: f32) {
    for index in 0..3 {
        let turn = 1.0 + (index as f32 + time) / 3.0;
        let path = |turn: f32| orbit(turn, 15.0, 82.0 + 2.0 * cos(turn));
        let light = PALE_GOLD * (1.3 + 0.5 * sin(turn));
        canvas.spark(path, turn, 0.2, 0.9, light * GOLD);
        canvas.glint(path(turn), 5.0, light);
    }
}

pub fn charge_glow(canvas: &mut Canvas, time: f32) {
    const CHEST: Vec2 = vec2(0.0, -44.0);
    for (phase, mut dice) in canvas.dice("gathering").swarm(16) {
        let age = (phase + time).fract();
        let (turn, reach) = (dice.unit(), dice.between(28.0, 42.0));
        let path = |age: f32| CHEST + polar(turn + 0.08 * age, reach * (1.0 - 0.9 * age * age));
        canvas.spark(path, age, 0.28, 0.75, PALE_GOLD * (1.5 * hump(age)));
    }
    canvas.dot(CHEST, 7.0, GOLD * (0.7 + 0.2 * sin(time)));
    canvas.glint(CHEST, 9.0 + 2.0 * sin(time), PALE_GOLD);
}

pub fn battle_fury(canvas: &mut Canvas, time: f32) {
    canvas.vapour(Flow { grain: 10.0, stretch: 3.0, warp: 2.4, ..Flow::FLAME }, &FIRE, |fuel| {
        for side in [-1.0, 1.0] {
            fuel.trace(|share| {
                let at = vec2(side * (9.0 + 9.0 * hump(share * 0.85 + 0.15)), -78.0 * share);
                nib(at, 3.4, Vec3::splat(0.46 * envelope(share / 1.3, 0.1, 0.4)))
            });
        }
    });
    for start in [0.0, 0.5] {
        canvas.wisp(1.1, BLOOD, |share| (start + time / 2.0 - share * 0.45, 22.0, 0.0));
    }
    canvas.motes(8, 21.0, (6.0, 80.0), GOLD * 1.3);
}
