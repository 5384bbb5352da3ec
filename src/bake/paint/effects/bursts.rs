//! What a missile leaves where it strikes, centred on the point of impact.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

const BLAST_RADIUS: f32 = 0.8 * CELL;

pub fn fire_hit(canvas: &mut Canvas, time: f32) {
    canvas.blast(&FIRE, Vec2::splat(25.0), 1.0);
    canvas.sparks(Spray::in_air(12, 34.0), SPARK);
    canvas.dot(Vec2::ZERO, 6.0, SPARK * (3.0 * smooth(0.35, 0.0, time)));
}

pub fn shadow_hit(canvas: &mut Canvas, time: f32) {
    canvas.blast(&SHADOW, Vec2::splat(25.0), 0.9);
    canvas.sparks(Spray::in_air(11, 34.0), VIOLET + 0.15);
    canvas.glint(Vec2::ZERO, 22.0, (VIOLET + 0.4) * (2.0 * smooth(0.45, 0.0, time)));
}

pub fn fire_explosion(canvas: &mut Canvas, time: f32) {
    canvas.blast(&FIRE, vec2(0.84, 0.6) * BLAST_RADIUS, 1.0);
    canvas.sparks(Spray { count: 34, reach: vec2(1.0, 0.62) * BLAST_RADIUS, toss: 10.0, fall: 14.0 }, SPARK);
    shock_ring(canvas, time, SPARK);
    canvas.dot(Vec2::ZERO, 14.0, SPARK * (2.0 * smooth(0.25, 0.0, time)));
}

pub fn ice_hit(canvas: &mut Canvas, time: f32) {
    canvas.blast(&FROST, Vec2::splat(20.0), 0.6);
    canvas.splinters(Spray::in_air(9, 31.0), 11.0);
    canvas.sparks(Spray::in_air(10, 33.0), SNOW * 0.7);
    canvas.glint(Vec2::ZERO, 20.0, SNOW * (2.0 * smooth(0.4, 0.0, time)));
}

pub fn ice_explosion(canvas: &mut Canvas, time: f32) {
    let reach = vec2(0.95, 0.58) * BLAST_RADIUS;
    canvas.blast(&FROST, reach * 0.7, 0.55);
    canvas.splinters(Spray { count: 22, reach, toss: 8.0, fall: 14.0 }, 23.0);
    canvas.sparks(Spray { count: 30, reach, toss: 10.0, fall: 10.0 }, SNOW * 0.7);
    shock_ring(canvas, time, ICE);
    canvas.glint(Vec2::ZERO, 44.0, SNOW * (2.5 * smooth(0.3, 0.0, time)));
}

pub fn lightning_hit(canvas: &mut Canvas, time: f32) {
    let life = envelope(time, 0.1, 0.3);
    for (turn, mut dice) in canvas.flicker("arcs").swarm(6) {
        let reach = mix(16.0, 31.0, ease_out(time * 1.6)) * dice.between(0.7, 1.0);
        canvas.bolt(Bolt::THIN.times(1.2 * life), dice, polar(turn, 14.0 * time * time), polar(turn, reach));
    }
    canvas.dot(Vec2::ZERO, 8.0, VOLT * (1.2 * life * life));
    canvas.glint(Vec2::ZERO, 16.0, WHITE * (2.0 * smooth(0.5, 0.0, time)));
    canvas.sparks(Spray::in_air(8, 32.0), PALE_VOLT * 0.7);
}

/// A quick, broken ring that shows how far the blast reaches.
fn shock_ring(canvas: &mut Canvas, time: f32, light: Vec3) {
    let radius = BLAST_RADIUS * ease_out(time / 0.55);
    for (start, dice) in canvas.dice("ring").swarm(5) {
        canvas.ribbon(dice, 2, 2.0, light * smooth(0.6, 0.15, time), |share| (start + share * 0.3, radius, 0.0));
    }
}
