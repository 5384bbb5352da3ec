//! Fires that burn in a loop, on the ground or on a body.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

const SMALL_FLAME: Flow = Flow { speed: 4.0, grain: 11.0, warp: 2.4, bite: 0.22, ..Flow::FLAME };

pub fn ground_fire(canvas: &mut Canvas, _: f32) {
    hearth(canvas, Flow { speed: 7.0, grain: 16.0, warp: 4.0, ..Flow::FLAME }, vec2(60.0, 70.0), 8);
    canvas.motes(7, 20.0, (15.0, 74.0), SPARK);
}

pub fn small_fire(canvas: &mut Canvas, _: f32) {
    hearth(canvas, SMALL_FLAME, vec2(32.0, 34.0), 5);
    canvas.motes(3, 10.0, (8.0, 38.0), SPARK);
}

pub fn meteor_mark(canvas: &mut Canvas, time: f32) {
    canvas.vapour(SMALL_FLAME, &FIRE, |fuel| {
        fuel.ring(CELL, 1.8, Vec3::splat(0.6));
        for (turn, mut dice) in fuel.dice("flames").swarm(34) {
            let phase = dice.unit() + time;
            fuel.tongue(orbit(turn, CELL, 0.0), Vec2::NEG_Y * (13.0 + 5.0 * sin(phase)), 2.6, phase, 0.85);
        }
    });
}

pub fn blaze(canvas: &mut Canvas, time: f32) {
    canvas.vapour(SMALL_FLAME, &FIRE, |fuel| {
        for (turn, mut dice) in fuel.dice("flames").swarm(9) {
            let phase = dice.unit() + time;
            let reach = Vec2::NEG_Y * (19.0 + 6.0 * sin(phase));
            fuel.tongue(orbit(turn, 15.0, 0.0), reach, 3.2, phase, 0.95 * depth(turn, 15.0));
        }
    });
    canvas.motes(4, 17.0, (4.0, 34.0), SPARK);
}

pub fn enchant(canvas: &mut Canvas, time: f32) {
    const HANDS: [Vec2; 2] = [vec2(-13.0, -36.0), vec2(13.0, -36.0)];
    canvas.vapour(Flow { speed: 3.0, grain: 8.0, warp: 1.6, ..SMALL_FLAME }, &FIRE, |fuel| {
        for hand in HANDS {
            fuel.dot(hand, 3.6, Vec3::splat(0.6));
            fuel.tongue(hand, vec2(hand.x * 0.12, -20.0), 3.6, time + hand.x * 0.02, 1.15);
        }
    });
    canvas.motes(4, 17.0, (38.0, 66.0), SPARK * 0.8);
}

/// A patch of fire, tallest in the middle.
fn hearth(canvas: &mut Canvas, flow: Flow, size: Vec2, tongues: u32) {
    let time = canvas.clock.time();
    canvas.vapour(flow, &FIRE, |fuel| {
        fuel.glow(vec2(0.0, -2.0), size.x * vec2(0.62, 0.26), Vec3::splat(0.55));
        for (place, mut dice) in fuel.dice("tongues").swarm(tongues) {
            let root = size.x * vec2((place - 0.5) * 0.8, dice.spread(0.1) * hump(place));
            let phase = dice.unit() + time;
            let height = size.y * mix(0.4, 0.9, hump(place)) * (0.9 + 0.18 * sin(phase));
            fuel.tongue(root, vec2(-root.x * 0.15, -height), size.x * 0.085, phase, 0.68);
        }
    });
}
