//! The three ice casts.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

const HALO: Vec3 = Vec3::new(0.08, 0.16, 0.42);

/// Chips of ice and wisps of white mist circle the shoulders.
pub fn swirl(canvas: &mut Canvas, time: f32) {
    const HEIGHT: f32 = 62.0;
    let life = envelope(time, 0.2, 0.58);
    let spread = mix(20.0, 41.0, ease_out(time / 0.55));
    let spin = time * 1.05;
    let arm = |start: f32, share: f32| {
        (start + spin - 0.5 * share, spread * (1.0 - 0.42 * share), HEIGHT + 3.0 - 7.0 * share)
    };
    canvas.vapour(Flow { grain: 11.0, warp: 2.2, ..Flow::MIST }, &MIST, |fuel| {
        for (start, _) in fuel.dice("arms").swarm(3) {
            fuel.wisp(5.2, WHITE * (1.15 * life), |share| arm(start, share));
        }
    });
    for (start, dice) in canvas.dice("arms").swarm(3) {
        canvas.ribbon(dice, 4, 3.5, STEEL * (0.65 * life), |share| arm(start, share));
    }
    canvas.spare_body(0.45);
    for (start, mut dice) in canvas.dice("chips").swarm(13) {
        let (turn, radius) = (start + spin * 0.85, spread * dice.between(0.72, 1.06));
        let centre = orbit(turn, radius, HEIGHT + dice.spread(5.0));
        let roll = dice.unit() + time * 2.0;
        let length = dice.between(7.0, 12.0) * mix(0.5, 1.0, life);
        let strength = life.sqrt() * depth(turn, radius);
        let axis = polar(dice.unit() + time * dice.spread(1.2), length);
        canvas.shard(Shard { centre, axis, width: length * 0.5, roll, tint: ICE, strength });
        canvas.glint(centre, 5.0, SNOW * (strength * smooth(0.85, 1.0, cos(roll))));
    }
    snow(canvas, time, 30, spread * 1.12, (HEIGHT - 7.0, HEIGHT + 3.0), 4.0);
    canvas.bloom(3, HALO * 0.6);
}

/// Three strands of deep blue shards wind up from a patch of frost.
pub fn spiral(canvas: &mut Canvas, time: f32) {
    const HEIGHT: f32 = 80.0;
    let life = envelope(time, 0.15, 0.62);
    let head = mix(0.12, 1.0, ease_out(time / 0.75));
    let tail = 0.7 * smooth(0.4, 1.1, time);
    let helix = |strand: f32, share: f32| {
        let rise = mix(head, tail, share);
        let radius = (34.0 + 15.0 * hump(rise * 1.1) - 7.0 * rise) * mix(0.65, 1.0, ease_out(time / 0.2));
        (strand + rise * 0.8 + time * 0.8, radius, 3.0 + rise * HEIGHT)
    };
    let strands = [0.0, 1.0 / 3.0, 2.0 / 3.0];
    rime(canvas, mix(20.0, 42.0, ease_out(time / 0.35)), envelope(time / 0.9, 0.1, 0.35));
    canvas.vapour(Flow { grain: 12.0, warp: 3.0, bite: 0.2, ..Flow::MIST }, &FROST, |fuel| {
        for strand in strands {
            fuel.wisp(7.5, WHITE * (0.9 * life), |share| helix(strand, share));
        }
    });
    for (index, strand) in (0..).zip(strands) {
        canvas.ribbon(canvas.dice("wind").numbered(index), 6, 6.0, SNOW.lerp(ICE, 0.6) * (0.7 * life), |share| {
            helix(strand, share)
        });
    }
    canvas.spare_body(0.5);
    for (index, strand) in (0..).zip(strands) {
        for (place, mut dice) in canvas.dice("shards").numbered(index).swarm(7) {
            // The shards at the head come first and go last, so that a short strand is not crowded.
            let grown = smooth(0.0, 0.15, head - tail - place * 0.75);
            let (turn, radius, height) = helix(strand, (place * 0.8 / (head - tail)).min(1.0));
            let centre = orbit(turn, radius + dice.spread(6.0), height + dice.spread(6.0));
            let onward = vec2(-sin(turn), 0.5 * cos(turn) - dice.between(0.7, 1.5)).normalize();
            let length = dice.between(17.0, 26.0) * (1.0 - 0.45 * place) * mix(0.5, 1.0, life);
            let (roll, strength) = (dice.unit() + time * 1.6, grown * life.sqrt() * depth(turn, radius));
            let tint = DEEP_ICE * 1.3;
            canvas.shard(Shard { centre, axis: onward * length, width: length * 0.38, roll, tint, strength });
            canvas.glint(centre + onward * length / 2.0, 6.0, SNOW * (strength * smooth(0.88, 1.0, cos(roll))));
        }
    }
    snow(canvas, time, 52, 55.0, (0.0, 52.0), 38.0);
    canvas.bloom(4, HALO * 0.8);
}

/// A funnel of driven snow, with great icicles hanging in orbit.
pub fn blizzard(canvas: &mut Canvas, time: f32) {
    let life = envelope(time, 0.16, 0.62);
    let spread = mix(24.0, 54.0, ease_out(time / 0.35));
    let top = 88.0 * mix(0.3, 1.0, ease_out(time / 0.5));
    let gust = |level: f32, share: f32| {
        let radius = spread * mix(0.62, 1.0, hump(0.15 + level * 0.6));
        (level * 2.9 + time * (1.8 - 0.5 * level) - 0.62 * share, radius, level * top - 10.0 * share + 5.0)
    };
    rime(canvas, spread * 1.1, 0.8 * envelope(time, 0.1, 0.45));
    for (ramp, thickness, density) in [(&FROST, 8.0, 0.5), (&MIST, 3.6, 0.7)] {
        canvas.vapour(Flow { speed: 6.0, grain: 11.0, stretch: 3.0, warp: 2.2, ..Flow::MIST }, ramp, |fuel| {
            for (level, _) in fuel.dice("gusts").swarm(7) {
                fuel.wisp(thickness, WHITE * (density * life), |share| gust(level, share));
            }
        });
    }
    for (level, dice) in canvas.dice("gusts").swarm(7) {
        canvas.ribbon(dice, 4, 5.0, SNOW * (0.6 * life), |share| gust(level, share));
    }
    canvas.spare_body(0.55);
    for (start, mut dice) in canvas.dice("icicles").swarm(9) {
        let turn = start + time * 0.7;
        let height = mix(14.0, dice.between(36.0, 66.0), ease_out(time / 0.45)) + 4.0 * sin(turn * 2.0);
        let centre = orbit(turn, spread, height - 20.0 * smooth(0.7, 1.1, time));
        let length = dice.between(28.0, 42.0) * mix(0.35, 1.0, life);
        let (roll, strength) = (dice.unit() + time, life.sqrt() * depth(turn, spread));
        let axis = vec2(0.14 * sin(turn), 1.0) * length;
        canvas.shard(Shard { centre, axis, width: length * 0.25, roll, tint: ICE * 1.15, strength });
        canvas.glint(centre - axis * 0.2, 8.0, SNOW * (strength * smooth(0.85, 1.0, cos(roll))));
    }
    snow(canvas, time, 120, 62.0, (-6.0, 72.0), 20.0);
    for (start, mut dice) in canvas.dice("flakes").swarm(9) {
        let turn = start + time * 0.9;
        let at = orbit(turn, spread * dice.between(0.6, 1.0), top * dice.between(0.5, 1.0));
        canvas.flake(at, dice.between(2.5, 4.0), time + start, SNOW * (1.2 * life * depth(turn, spread)));
    }
    canvas.bloom(4, HALO * 0.8);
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
    canvas.pool(radius * 1.35, DEEP_ICE * (0.4 * strength));
    for (turn, mut dice) in canvas.dice("rime").swarm(26) {
        let (reach, bend) = (radius * dice.between(0.6, 1.12), dice.between(0.02, 0.09));
        let point = |aside: f32, share: f32| orbit(turn + aside + bend * share, reach * share, 0.0);
        let light = ICE * (strength * dice.between(0.6, 1.3));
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
