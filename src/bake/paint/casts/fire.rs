//! The two fire casts.

use glam::{Vec3, vec2};

use crate::bake::paint::prelude::*;

const HALO: Vec3 = Vec3::new(0.3, 0.17, 0.05);
/// Firelight on the ground.
const GLOW: Vec3 = Vec3::new(0.42, 0.14, 0.015);

/// A ring catches at the feet, a twisting column shoots up from it, lifts off and burns out over the head.
pub fn column(canvas: &mut Canvas, time: f32) {
    const HEIGHT: f32 = 122.0;
    let life = envelope(time, 0.14, 0.6);
    let top = HEIGHT * ease_out(time / 0.5);
    let foot = 92.0 * smooth(0.48, 1.1, time);
    canvas.glow(vec2(3.0, 0.0), vec2(68.0, 44.0), GLOW * envelope(time, 0.12, 0.3));
    canvas.vapour(Flow { speed: 8.0, ..Flow::FLAME }, &FIRE, |fuel| {
        let spread = mix(14.0, 52.0, ease_out(time / 0.6));
        fuel.crown(spread, 25.0, 0.9 * envelope(time / 0.85, 0.08, 0.5));
        for (turn, mut dice) in fuel.dice("wall").swarm(9) {
            let turn = turn + time * 0.5;
            let root = orbit(turn, 21.0 - foot * 0.1, foot * dice.between(0.7, 1.1));
            let reach = vec2(-root.x * 0.35, -(top - foot).max(16.0) * dice.between(0.55, 1.0));
            fuel.tongue(root, reach, 6.0, time * 2.5 + turn * 3.0, 0.6 * life * depth(turn, 21.0));
        }
        for strand in [0.0, 0.5] {
            fuel.trace(|share| {
                let height = mix(foot, top - 8.0, share);
                let turn = strand + height / 85.0 - time * 1.7;
                let radius = 27.0 - 17.0 * smooth(45.0, HEIGHT, height);
                let density = 0.75 * (0.3 + 0.7 * life) * hump(share).sqrt() * depth(turn, radius);
                nib(orbit(turn, radius, height), 4.5, Vec3::splat(density))
            });
        }
        let crest = vec2(0.0, -(top - 48.0).max(foot * 0.9));
        fuel.tongue(crest, vec2(2.0, -42.0), 10.0, time * 2.0, 0.9 * life.sqrt() * smooth(0.1, 0.35, time));
    });
    canvas.spare_body(0.66);
    embers(canvas, time, 46, 63.0, 105.0, 0.22);
    canvas.sparks(Spray { count: 18, reach: vec2(60.0, 38.0), toss: 4.0, fall: 0.0 }, SPARK * 0.7);
    canvas.bloom(4, HALO);
}

/// Two comets of fire chase each other round the body, climbing out of a wide burning ring.
pub fn whirl(canvas: &mut Canvas, time: f32) {
    const STARTS: [f32; 2] = [0.15, 0.65];
    const TURNS: f32 = 1.75;
    /// How far back in time a comet's tail reaches.
    const TAIL: f32 = 0.36;
    let life = envelope(time, 0.14, 0.66);
    let comet = |start: f32, when: f32| {
        let radius = mix(26.0, 58.0, ease_out(when / 0.25)) - 36.0 * smooth(0.35, 1.05, when);
        (start - when * TURNS, radius, 68.0 * ease_out((when - 0.05) / 1.1))
    };
    canvas.glow(vec2(-1.0, 0.0), vec2(84.0, 52.0), GLOW * envelope(time, 0.15, 0.4));
    let flow = Flow { toward: vec2(-0.28, -0.96), grain: 14.0, stretch: 2.0, warp: 3.2, ..Flow::FLAME };
    canvas.vapour(flow, &FIRE, |fuel| {
        fuel.crown(mix(20.0, 65.0, ease_out(time / 0.5)), 24.0, 0.85 * envelope(time / 0.85, 0.08, 0.5));
        for start in STARTS {
            let behind = |share: f32| comet(start, time - share * TAIL);
            fuel.trace(|share| {
                let (turn, radius, height) = behind(share);
                let density = 2.4 * (0.1 + 0.9 * life) * (1.0 - 0.85 * share) * depth(turn, radius);
                nib(orbit(turn, radius, height), mix(7.0, 2.5, share), Vec3::splat(density))
            });
            for (share, mut dice) in fuel.dice("mane").swarm(14) {
                let (turn, radius, height) = behind(share);
                let room = smooth(96.0, 50.0, -orbit(turn, radius, height).y);
                let reach = vec2(-sin(turn) * 16.0, -dice.between(20.0, 36.0) * room);
                let density = 0.85 * life * (1.0 - 0.5 * share) * depth(turn, radius);
                fuel.tongue(orbit(turn, radius, height), reach, 4.2, time * 3.0 + dice.unit(), density);
            }
        }
    });
    // A white-hot thread in each comet keeps the whirl legible through the turbulence.
    for start in STARTS {
        let path = |share: f32| comet(start, time - share * TAIL * 0.8);
        canvas.ribbon(canvas.dice("threads"), 3, 4.0, SPARK * (1.1 * life), path);
    }
    canvas.spare_body(0.55);
    embers(canvas, time, 56, 72.0, 62.0, -0.42);
    canvas.sparks(Spray { count: 22, reach: vec2(74.0, 45.0), toss: 4.0, fall: 0.0 }, SPARK * 0.7);
    canvas.bloom(4, HALO);
}

/// Sparks that the updraught carries round by `swirl` turns as they rise.
fn embers(canvas: &mut Canvas, time: f32, count: u32, reach: f32, rise: f32, swirl: f32) {
    for (place, mut dice) in canvas.dice("embers").swarm(count) {
        let Some(age) = age(time, place * 0.58, dice.between(0.36, 0.5)) else { continue };
        let (turn, radius) = (dice.unit(), reach * dice.between(0.4, 1.0));
        let (base, rise) = (place * 34.0, rise * dice.between(0.45, 0.95));
        let path = |age: f32| orbit(turn + swirl * age, radius * mix(0.55, 1.0, ease_out(age)), base + rise * age);
        let light = SPARK.lerp(EMBER * 1.5, age) * (2.2 * envelope(age, 0.1, 0.5));
        canvas.spark(path, age, 0.13, dice.between(0.5, 0.9), light);
    }
}
