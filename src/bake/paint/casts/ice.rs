//! The three ice casts.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

const HALO: Vec3 = Vec3::new(0.08, 0.16, 0.42);

/// Chips of ice and wisps of white mist circle the shoulders.
pub fn swirl(canvas: &mut Canvas, time: f32) {
    const HEIGHT: f32 = 62.0;
    let life = envelope(time, 0.2, 0.55);
    let spread = mix(16.0, 41.0, ease_out(time / 0.55));
    let spin = time * 1.05;
    canvas.vapour(Flow::MIST, &MIST, |fuel| {
        for (start, mut dice) in fuel.dice("wisps").swarm(4) {
            let height = HEIGHT + dice.spread(5.0);
            wisp(fuel, 4.8, 0.85 * life, |share| (start + spin - 0.4 * share, spread * (1.0 - 0.3 * share), height));
        }
    });
    for (start, mut dice) in canvas.dice("threads").swarm(3) {
        let height = HEIGHT + dice.spread(4.0);
        wisp(canvas, 0.55, 0.5 * life, |share| {
            (start + spin * 1.2 - 0.3 * share, spread * (1.0 - 0.15 * share), height)
        });
    }
    canvas.spare_body(0.4);
    for (start, mut dice) in canvas.dice("chips").swarm(17) {
        let (turn, radius) = (start + spin * dice.between(0.75, 1.1), spread * dice.between(0.7, 1.08));
        let centre = orbit(turn, radius, HEIGHT + dice.spread(7.0));
        let roll = dice.unit() + time * 2.0;
        let length = dice.between(5.5, 10.0) * mix(0.6, 1.0, life);
        let strength = life * depth(turn, radius);
        let axis = polar(dice.unit() + time * dice.spread(1.2), length);
        canvas.shard(Shard { centre, axis, width: length * 0.5, roll, tint: ICE, strength });
        canvas.glint(centre, 5.0, SNOW * (strength * smooth(0.85, 1.0, cos(roll))));
    }
    snow(canvas, time, 34, spread * 1.12, (HEIGHT - 9.0, HEIGHT + 6.0), 4.0);
    canvas.bloom(3, HALO * 0.7);
}

/// Two strands of deep blue shards wind up from a patch of frost.
pub fn spiral(canvas: &mut Canvas, time: f32) {
    let life = envelope(time, 0.15, 0.6);
    let head = 1.05 * ease_out(time / 0.75);
    let tail = 0.85 * smooth(0.35, 1.1, time);
    let helix = |strand: f32, rise: f32| {
        let radius = (40.0 + 9.0 * hump(rise * 1.3) - 17.0 * rise * rise) * mix(0.6, 1.0, ease_out(time / 0.2));
        (strand + rise * 0.95 + time * 0.75, radius, 2.0 + rise * 82.0)
    };
    rime(canvas, mix(20.0, 42.0, ease_out(time / 0.35)), envelope(time / 0.9, 0.1, 0.35));
    canvas.vapour(Flow { grain: 13.0, ..Flow::MIST }, &FROST, |fuel| {
        for strand in [0.0, 0.5] {
            wisp(fuel, 7.0, 1.05 * life, |share| helix(strand, mix(head, tail, share)));
        }
    });
    for strand in [0.0, 0.5] {
        wisp(canvas, 0.6, 0.6 * life, |share| helix(strand + 0.03, mix(head, tail, share)));
    }
    canvas.spare_body(0.5);
    for strand in [0, 1] {
        for (place, mut dice) in canvas.dice("shards").numbered(strand).swarm(11) {
            let rise = mix(tail, head, place);
            let (turn, radius, height) = helix(strand as f32 / 2.0, rise);
            let centre = orbit(turn, radius + dice.spread(5.0), height + dice.spread(6.0));
            let onward = vec2(-sin(turn), 0.5 * cos(turn) - dice.between(0.7, 1.5)).normalize();
            let length = dice.between(11.0, 22.0) * mix(0.5, 1.0, life);
            let (roll, strength) = (dice.unit() + time * 1.6, life.sqrt() * depth(turn, radius));
            let tint = DEEP_ICE * 1.3;
            canvas.shard(Shard { centre, axis: onward * length, width: length * 0.38, roll, tint, strength });
            canvas.glint(centre + onward * length / 2.0, 6.0, SNOW * (strength * smooth(0.88, 1.0, cos(roll))));
        }
    }
    snow(canvas, time, 52, 55.0, (0.0, 52.0), 38.0);
    canvas.bloom(4, HALO);
}

/// A funnel of driven snow, with great icicles hanging in orbit.
pub fn blizzard(canvas: &mut Canvas, time: f32) {
    let life = envelope(time, 0.16, 0.62);
    let spread = mix(24.0, 54.0, ease_out(time / 0.35));
    let top = 92.0 * ease_out(time / 0.55);
    rime(canvas, spread * 1.1, envelope(time, 0.1, 0.45));
    for (ramp, layer, thickness) in [(&FROST, "deep", 7.5), (&MIST, "white", 4.0)] {
        canvas.vapour(Flow { speed: 6.0, grain: 12.0, stretch: 2.6, ..Flow::MIST }, ramp, |fuel| {
            for (level, mut dice) in fuel.dice(layer).swarm(7) {
                let start = level * 2.7 + dice.unit() * 0.3 + time * dice.between(1.3, 1.8);
                let radius = spread * mix(0.72, 0.95, (2.0 * level - 0.8).abs());
                wisp(fuel, thickness, 0.8 * life, |share| {
                    (start - 0.55 * share, radius, level * top - 9.0 * share + 4.0)
                });
            }
        });
    }
    canvas.spare_body(0.55);
    for (start, mut dice) in canvas.dice("icicles").swarm(9) {
        let turn = start + time * 0.7;
        let height = mix(14.0, dice.between(36.0, 66.0), ease_out(time / 0.45)) + 4.0 * sin(turn * 2.0);
        let centre = orbit(turn, spread, height - 20.0 * smooth(0.7, 1.1, time));
        let length = dice.between(28.0, 42.0) * mix(0.35, 1.0, life);
        let (roll, strength) = (dice.unit() + time, life.sqrt() * depth(turn, spread));
        let axis = vec2(0.14 * sin(turn), 1.0) * length;
        canvas.shard(Shard { centre, axis, width: length * 0.25, roll, tint: ICE * 0.9, strength });
        canvas.glint(centre - axis * 0.2, 8.0, SNOW * (strength * smooth(0.85, 1.0, cos(roll))));
    }
    snow(canvas, time, 120, 62.0, (-6.0, 72.0), 20.0);
    for (start, mut dice) in canvas.dice("flakes").swarm(9) {
        let turn = start + time * 0.9;
        let at = orbit(turn, spread * dice.between(0.6, 1.0), top * dice.between(0.5, 1.05));
        canvas.flake(at, dice.between(2.5, 4.0), time + start, SNOW * (1.2 * life * depth(turn, spread)));
    }
    canvas.bloom(4, HALO * 0.8);
}

/// A pale ribbon round the body, thickest near its head. `path` gives a turn, a radius and a height.
fn wisp(canvas: &mut Canvas, thickness: f32, strength: f32, path: impl Fn(f32) -> (f32, f32, f32)) {
    canvas.trace(|share| {
        let (turn, radius, height) = path(share);
        let weight = envelope(share, 0.14, 0.3);
        let light = Vec3::new(1.0, 1.25, 1.7) * (strength * weight * depth(turn, radius));
        nib(orbit(turn, radius, height), thickness * mix(0.45, 1.0, weight), light)
    });
}

/// Specks of snow that start between two heights and whirl upward by `rise`.
fn snow(canvas: &mut Canvas, time: f32, count: u32, reach: f32, (low, high): (f32, f32), rise: f32) {
    for (place, mut dice) in canvas.dice("snow").swarm(count) {
        let Some(age) = age(time, place * 0.62 - 0.04, 0.46) else { continue };
        let (start, radius) = (dice.unit(), reach * dice.between(0.55, 1.0));
        let height = mix(low, high, (place + dice.spread(0.45)).clamp(0.0, 1.0));
        let path = |age: f32| orbit(start + age * 0.5, radius, height + rise * age);
        let light = SNOW * (1.5 * hump(age) * depth(start + age * 0.5, radius));
        canvas.spark(path, age, dice.between(0.02, 0.1), dice.between(0.45, 0.85), light);
    }
}

/// Feathers of frost that grow outward along the ground.
fn rime(canvas: &mut Canvas, radius: f32, strength: f32) {
    canvas.pool(radius * 1.35, DEEP_ICE * (0.5 * strength));
    for (turn, mut dice) in canvas.dice("rime").swarm(26) {
        let reach = radius * dice.between(0.8, 1.08);
        let point = |aside: f32, share: f32| orbit(turn + aside, reach * share, 0.0);
        let light = ICE * (1.1 * strength);
        canvas.stroke(&[
            nib(point(0.0, 0.4), 0.5, Vec3::ZERO),
            nib(point(0.0, 0.8), 0.7, light),
            nib(point(0.0, 1.0), 0.3, light),
        ]);
        for (aside, share) in [(0.02, 0.62), (-0.02, 0.62), (0.013, 0.78), (-0.013, 0.78)] {
            canvas.ray(point(0.0, share), point(aside, share + 0.14), 0.5, light * 0.7);
        }
    }
    canvas.glow(Vec2::ZERO, vec2(radius, radius / 2.0) * 0.6, SNOW * (0.2 * strength));
}
