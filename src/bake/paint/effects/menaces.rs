//! What monsters do: the marks that warn of a blow, and their venom, sand and ice.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

/// A mark shows a little more than its blow reaches, so that whoever stands just outside it is safe.
const MARK_RADIUS: f32 = 0.66 * CELL;

pub fn danger_mark(canvas: &mut Canvas, time: f32) {
    warning(canvas, time, MARK_RADIUS, 9);
}

pub fn danger_ring(canvas: &mut Canvas, time: f32) {
    warning(canvas, time, 1.2 * CELL, 16);
}

pub fn danger_field(canvas: &mut Canvas, time: f32) {
    warning(canvas, time, 2.0 * CELL, 26);
}

/// A steady rim that marks the reach, and teeth that pulse toward the middle.
fn warning(canvas: &mut Canvas, time: f32, radius: f32, teeth: u32) {
    let pulse = 0.5 + 0.5 * cos(time - 0.17);
    // The pale core stands out from grass for those who cannot tell red from green.
    canvas.ring(radius - 2.0, 2.2, BLOOD * (2.6 + 1.5 * pulse));
    canvas.ring(radius - 2.0, 0.8, PALE_GOLD * (0.5 + 0.5 * pulse));
    let width = 0.128 / teeth as f32;
    for tooth in 0..teeth {
        let turn = tooth as f32 / teeth as f32;
        let [left, right] = [-width, width].map(|aside| orbit(turn + aside, radius - 9.0, 0.0));
        canvas.facet([left, right, orbit(turn, radius - 24.0 - 5.0 * sin(time), 0.0)], BLOOD * (1.8 + 1.2 * pulse));
    }
}

pub fn venom_hit(canvas: &mut Canvas, time: f32) {
    canvas.blast(&VENOM, vec2(30.0, 24.0), 0.8);
    canvas.sparks(Spray { count: 16, reach: vec2(40.0, 24.0), toss: 14.0, fall: 20.0 }, BILE);
    canvas.dot(Vec2::ZERO, 6.0, BILE * (2.0 * smooth(0.35, 0.0, time)));
}

/// A slick with a bright shore, on which bubbles swell and burst.
pub fn venom_pool(canvas: &mut Canvas, time: f32) {
    const RADIUS: f32 = 0.55 * CELL;
    let shore = |turn: f32| orbit(turn, RADIUS + 3.0 * sin(turn * 5.0) + 2.0 * sin(turn * 3.0 + time), 0.0);
    canvas.vapour(Flow { speed: 0.6, warp: 1.5, bite: 0.1, ..Flow::billow(15.0) }, &VENOM, |fuel| {
        fuel.pool(RADIUS * 1.15, Vec3::splat(0.45));
        fuel.trace(|turn| nib(shore(turn) * 0.7, 8.0, Vec3::splat(0.3)));
        fuel.trace(|turn| nib(shore(turn), 3.2, Vec3::splat(0.55)));
    });
    for (phase, mut dice) in canvas.dice("bubbles").swarm(9) {
        let (age, at) = ((phase + time).fract(), dice.in_disc(RADIUS * 0.8) * vec2(1.0, 0.5));
        bubble(canvas, at - Vec2::Y * (12.0 * age * age), 1.5 + 3.5 * age, hump(age));
    }
}

pub fn poisoned(canvas: &mut Canvas, time: f32) {
    for (phase, mut dice) in canvas.dice("bubbles").swarm(7) {
        let age = (phase + time).fract();
        let at = vec2(dice.spread(15.0) + 3.0 * sin(age + phase), -34.0 - 46.0 * age);
        bubble(canvas, at, dice.between(2.0, 3.6), hump(age));
    }
}

fn bubble(canvas: &mut Canvas, at: Vec2, radius: f32, strength: f32) {
    canvas.trace(|turn| nib(at + polar(turn, radius), 0.6, BILE * strength));
    canvas.dot(at - radius * 0.35, 0.8, WHITE * strength);
}

/// A ring of sand thrown up round a column of it.
pub fn sand_burst(canvas: &mut Canvas, time: f32) {
    let life = envelope(time / 1.02, 0.06, 0.25);
    canvas.vapour(Flow { bite: 0.16, rim: 0.0, ..Flow::billow(18.0) }, &SAND, |fuel| {
        fuel.crown(0.9 * CELL * ease_out(time / 0.8), 42.0 * life, 1.3 * life);
        for (fan, mut dice) in fuel.dice("jets").swarm(9) {
            let reach = polar(mix(0.6, 0.9, fan), dice.between(80.0, 125.0) * ease_out(time * 2.2));
            fuel.tongue(reach * time * 0.5, reach * 0.7, 14.0, fan * 3.0, 1.1 * life);
        }
    });
    canvas.sparks(Spray::off_ground(44, 0.95 * CELL, 110.0), PALE_GOLD * 0.6);
}

/// A funnel that stands on the ground, below the height at which missiles fly.
pub fn sand_whirl(canvas: &mut Canvas, time: f32) {
    const FOOT: f32 = -44.0;
    let radius = |level: f32| 7.0 + 27.0 * level * level.sqrt();
    canvas.vapour(Flow { bite: 0.14, rim: 0.0, ..Flow::billow(11.0) }, &SAND, |fuel| {
        fuel.trace(|level| {
            nib(vec2(4.0 * sin(level + time), -FOOT - 92.0 * level), radius(level) * 0.65, Vec3::splat(0.8))
        });
    });
    for (level, dice) in canvas.dice("bands").swarm(9) {
        let band = |share: f32| (level * 3.7 + time - share * 0.55, radius(level), FOOT + 100.0 * level - 6.0 * share);
        canvas.wisp(2.4, GOLD * 0.9, band);
        canvas.ribbon(dice, 2, 2.0, PALE_GOLD * 1.3, band);
    }
}

/// Spears of ice that stab up from the ground and melt.
pub fn ice_spikes(canvas: &mut Canvas, time: f32) {
    let (grown, life) = (ease_out(time / 0.25), smooth(1.0, 0.4, time));
    canvas.vapour(Flow::billow(11.0), &MIST, |fuel| {
        fuel.ring(MARK_RADIUS * 0.7 * ease_out(time), 5.0, Vec3::splat(0.8 * (1.0 - time)));
    });
    for (turn, mut dice) in canvas.dice("spears").swarm(10) {
        let out = dice.between(0.15, 1.0);
        let foot = orbit(turn, MARK_RADIUS * 0.6 * out, 0.0);
        let axis = vec2(foot.x * 0.35, -mix(112.0, 48.0, out)) * grown;
        let width = mix(12.0, 7.0, out);
        canvas.shard(Shard { centre: foot + axis / 2.0, axis, width, roll: turn, tint: ICE, strength: 0.8 * life });
    }
    canvas.splinters(Spray::off_ground(9, 52.0, 70.0), 12.0);
}
