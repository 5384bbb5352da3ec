//! The teleport: golden space falls in on the caster, snaps shut, and leaves sparks behind.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

/// The shell starts off centre, filling the box, and closes on the chest.
const SHELL_CENTRE: Vec2 = vec2(7.0, -31.0);
const SHELL_REACH: Vec2 = vec2(64.0, 73.0);
const CHEST: Vec2 = vec2(0.0, -42.0);
/// When it snaps shut.
const SNAP: f32 = 0.53;

pub fn collapse(canvas: &mut Canvas, time: f32) {
    canvas.pool(62.0, GOLD * (0.3 * envelope(time / 0.9, 0.2, 0.55)));
    shell(canvas, time / SNAP);
    infall(canvas, time);
    canvas.spare_body(0.45);
    snap(canvas, time);
    trailing_sparks(canvas, time);
    canvas.bloom(4, Vec3::new(0.32, 0.22, 0.06));
}

/// A point of the shell when `size` of it is left. It narrows faster than it shortens.
fn on_shell(turn: f32, size: f32) -> Vec2 {
    CHEST.lerp(SHELL_CENTRE, size) + polar(turn, size) * SHELL_REACH * vec2(mix(0.55, 1.0, size), 1.0)
}

fn shell(canvas: &mut Canvas, closed: f32) {
    let size = (1.0 - closed * closed * closed.sqrt()).max(0.0);
    let strength = ease_out(closed / 0.35) * smooth(1.1, 0.9, closed);
    let arm =
        |start: f32, share: f32| on_shell(start + closed * 0.45 + share * 0.36, size * (1.0 - 0.62 * share * share));
    canvas.vapour(Flow { warp: 1.5, bite: 0.08, rim: 0.0, ..Flow::billow(12.0 + 14.0 * size) }, &AURA, |fuel| {
        for (start, _) in fuel.dice("arms").swarm(7) {
            fuel.trace(|share| {
                nib(arm(start, share), 2.0 + 4.5 * hump(share), Vec3::splat(0.3 * strength * hump(share)))
            });
        }
    });
    for (start, dice) in canvas.dice("arms").swarm(7) {
        for (place, mut dice) in dice.swarm(5) {
            let (from, to) = (dice.between(0.0, 0.35), dice.between(0.65, 1.0));
            let light = GOLD.lerp(PALE_GOLD * 1.6, hump(place) * dice.unit()) * (strength * mix(0.45, 1.0, size));
            let thread = |share: f32| arm(start + (place - 0.5) * 0.07, mix(from, to, share));
            canvas.trace(|share| nib(thread(share), 0.35 + 0.45 * hump(share), light * hump(share)));
        }
    }
    let hoop = mix(8.0, 58.0, size);
    for (start, dice) in canvas.dice("hoop").swarm(3) {
        canvas.ribbon(dice, 3, 2.0, PALE_GOLD * (0.8 * strength), |share| {
            (start + closed * 0.7 - share * 0.5, hoop, 0.0)
        });
    }
}

fn infall(canvas: &mut Canvas, time: f32) {
    for (place, mut dice) in canvas.dice("infall").swarm(54) {
        let Some(age) = age(time, place * 0.3 - 0.08, 0.32) else { continue };
        let (turn, size) = (dice.unit(), dice.between(0.75, 1.02));
        let path = |age: f32| on_shell(turn + 0.16 * age * age, size * (1.0 - 0.9 * age * age));
        canvas.spark(path, age, 0.2, dice.between(0.5, 0.9), PALE_GOLD * (1.5 * envelope(age, 0.25, 0.7)));
    }
}

/// A tall slit of light, and the ripple that it sends out.
fn snap(canvas: &mut Canvas, time: f32) {
    if let Some(age) = age(time, SNAP - 0.15, 0.4) {
        let strength = smooth(0.0, 0.35, age) * smooth(1.0, 0.35, age);
        canvas.glow(CHEST, vec2(22.0, 62.0), GOLD * (0.9 * strength));
        for (reach, width) in
            [(vec2(0.0, 66.0), 2.4), (vec2(52.0, 0.0), 1.3), (vec2(17.0, 17.0), 0.8), (vec2(17.0, -17.0), 0.8)]
        {
            for side in [-1.0, 1.0] {
                let tip = CHEST + reach * (side * mix(0.5, 1.0, strength));
                canvas.ray(CHEST, tip, width * mix(0.4, 1.0, strength), PALE_GOLD * (2.2 * strength));
            }
        }
    }
    if let Some(age) = age(time, SNAP, 0.36) {
        let radius = 58.0 * ease_out(age);
        for (start, dice) in canvas.dice("ripple").swarm(3) {
            let path = |share: f32| (start + age * 0.3 - share * 0.5, radius, -CHEST.y);
            canvas.ribbon(dice, 3, 2.5, PALE_GOLD * (1.2 * (1.0 - age)), path);
        }
    }
}

fn trailing_sparks(canvas: &mut Canvas, time: f32) {
    for (turn, mut dice) in canvas.dice("trail").swarm(48) {
        let Some(age) = age(time, SNAP - dice.between(0.0, 0.05), dice.between(0.38, 0.58)) else { continue };
        let from = CHEST + vec2(dice.spread(8.0), dice.spread(36.0));
        let flight = polar(turn, dice.between(0.35, 1.0)) * vec2(58.0, 42.0);
        let path = |age: f32| from + flight * ease_out(age) + vec2(8.0, 22.0) * (age * age);
        let light = PALE_GOLD.lerp(GOLD, age) * (2.2 * smooth(0.0, 0.3, age) * smooth(1.05, 0.45, age));
        canvas.spark(path, age, 0.22, dice.between(0.5, 0.9), light);
        canvas.glint(path(age), 5.0, light * (0.6 * smooth(0.8, 1.0, cos(dice.unit() + age * 2.0))));
    }
}
