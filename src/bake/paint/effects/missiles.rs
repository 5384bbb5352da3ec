//! Things in flight. The head is at the origin and the tail trails toward -x.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

pub fn fire_bolt(canvas: &mut Canvas, _: f32) {
    comet(canvas, &FIRE, 6.0, 54.0, 1.7);
    canvas.glow(vec2(-1.0, 0.0), vec2(10.0, 6.0), SPARK * 2.5);
    shed(canvas, 7, vec2(-56.0, 10.0), SPARK);
}

pub fn fire_ball(canvas: &mut Canvas, _: f32) {
    comet(canvas, &FIRE, 12.0, 70.0, 1.6);
    canvas.dot(Vec2::X, 7.5, SPARK * 2.2);
    shed(canvas, 12, vec2(-72.0, 19.0), SPARK);
}

pub fn shadow_bolt(canvas: &mut Canvas, time: f32) {
    comet(canvas, &SHADOW, 8.0, 54.0, 1.3);
    canvas.dot(Vec2::ZERO, 3.6, (VIOLET + 0.5) * 2.0);
    coil(canvas, time, vec2(-50.0, 8.0), VIOLET * 1.6);
    shed(canvas, 6, vec2(-54.0, 13.0), VIOLET);
}

pub fn venom_bolt(canvas: &mut Canvas, _: f32) {
    comet(canvas, &VENOM, 10.0, 46.0, 1.2);
    canvas.dot(Vec2::ZERO, 5.0, BILE * 1.4);
    shed(canvas, 9, vec2(-52.0, 15.0), BILE);
}

/// A dark rock, seen by the cracks that glow in it and the fire that streams round it.
pub fn meteor(canvas: &mut Canvas, time: f32) {
    const ROCK: f32 = 17.0;
    comet(canvas, &FIRE, 21.0, 165.0, 1.45);
    canvas.each_within(Vec2::splat(-ROCK * 1.3), Vec2::splat(ROCK * 1.3), |at, light| {
        let edge = ROCK + 1.1 * sin(at.y / 19.0 + time) + 0.8 * sin(at.x / 13.0);
        let lit = 0.06 + 0.25 * smooth(0.0, ROCK * 1.3, at.x);
        *light = light.lerp(*light * Vec3::new(1.4, 0.6, 0.2) * lit, smooth(edge + 1.0, edge - 1.5, at.length()));
    });
    let crack = Bolt { tint: EMBER * 1.6, core: SPARK, forks: 1, fork_length: 8.0, ..Bolt::THIN };
    for (turn, mut dice) in canvas.dice("cracks").swarm(6) {
        let from = dice.in_disc(7.0);
        canvas.bolt(crack.times(0.75 + 0.25 * sin(time + turn)), dice, from, polar(turn, ROCK));
    }
    canvas.trace(|share| nib(polar(mix(-0.3, 0.3, share), ROCK + 1.5), 2.0, SPARK * (2.5 * hump(share))));
    shed(canvas, 22, vec2(-165.0, 32.0), SPARK);
}

/// One puff of a jet: it leaves small and hot, and billows out as it cools.
pub fn inferno_flame(canvas: &mut Canvas, time: f32) {
    let radius = mix(5.0, 19.0, ease_out(time));
    let flow = Flow { toward: Vec2::NEG_X, speed: 2.5, stretch: 1.5, ..Flow::billow(radius * 1.2) };
    canvas.vapour(flow, &FIRE, |fuel| {
        fuel.glow(vec2(-3.0, 0.0), vec2(18.0 + radius * 1.2, radius * 1.9), Vec3::splat(mix(2.6, 0.2, ease_out(time))));
    });
}

pub fn ice_bolt(canvas: &mut Canvas, time: f32) {
    comet(canvas, &FROST, 5.0, 50.0, 0.75);
    dart(canvas, time, vec2(-3.0, 0.0), 27.0, 9.0);
    shed(canvas, 8, vec2(-52.0, 9.0), SNOW);
}

pub fn ice_blast(canvas: &mut Canvas, time: f32) {
    comet(canvas, &FROST, 9.5, 60.0, 0.85);
    for (turn, _) in canvas.dice("cluster").swarm(3) {
        dart(canvas, time + turn, vec2(-10.0, 7.0 * sin(turn + time)), 17.0, 6.0);
    }
    dart(canvas, time, Vec2::ZERO, 25.0, 13.0);
    coil(canvas, time, vec2(-56.0, 10.0), ICE);
    shed(canvas, 10, vec2(-60.0, 15.0), SNOW);
}

pub fn glacial_spike(canvas: &mut Canvas, time: f32) {
    comet(canvas, &FROST, 11.0, 84.0, 0.7);
    for side in [-1.0, 1.0] {
        let (centre, axis) = (vec2(-25.0, 10.0 * side), vec2(-27.0, 11.0 * side));
        canvas.shard(Shard { centre, axis, width: 7.0, roll: time + side * 0.2, tint: DEEP_ICE, strength: 1.0 });
    }
    dart(canvas, time, vec2(-6.0, 0.0), 56.0, 17.0);
    canvas.glint(vec2(19.0, 0.0), 6.0 + 2.0 * sin(time), SNOW);
    shed(canvas, 14, vec2(-84.0, 19.0), SNOW);
}

pub fn frost_shard(canvas: &mut Canvas, time: f32) {
    canvas.ray(vec2(-4.0, 0.0), vec2(-24.0, 0.0), 2.0, DEEP_ICE);
    dart(canvas, time, Vec2::ZERO, 17.0, 6.0);
}

pub fn blizzard_shard(canvas: &mut Canvas, time: f32) {
    canvas.ray(vec2(-14.0, 0.0), vec2(-60.0, 0.0), 2.6, DEEP_ICE * 0.7);
    dart(canvas, time, vec2(-8.0, 0.0), 38.0, 9.0);
    shed(canvas, 5, vec2(-58.0, 7.0), SNOW * 0.7);
}

/// A ball of ice studded with spikes. Each latitude's spikes are alike, so a fraction of a turn closes the loop.
pub fn frozen_orb(canvas: &mut Canvas, time: f32) {
    const RADIUS: f32 = 14.0;
    /// Each latitude in turns, with the number and length of its spikes.
    const LATITUDES: [(f32, u32, f32); 5] =
        [(-0.18, 3, 11.0), (-0.09, 4, 17.0), (0.0, 5, 12.0), (0.09, 4, 17.0), (0.18, 3, 11.0)];
    comet(canvas, &FROST, RADIUS, 40.0, 0.6);
    canvas.each_within(Vec2::splat(-RADIUS - 1.0), Vec2::splat(RADIUS + 1.0), |at, light| {
        let limb = smooth(RADIUS * 0.45, RADIUS, at.length());
        *light += (DEEP_ICE * 0.5 + ICE * limb) * smooth(RADIUS + 0.7, RADIUS - 0.7, at.length());
    });
    for (latitude, count, length) in LATITUDES {
        for index in 0..count {
            let turn = (index as f32 + time) / count as f32 + latitude * 1.7;
            let outward = vec2(cos(turn) * cos(latitude), sin(latitude)).rotate(polar(0.07, 1.0));
            let strength = smooth(-0.55, 0.1, sin(turn) * cos(latitude));
            let (centre, axis) = (outward * (RADIUS + 1.0), outward * length);
            canvas.shard(Shard { centre, axis, width: 7.0, roll: turn, tint: DEEP_ICE, strength });
        }
    }
    canvas.glint(vec2(-4.0, -5.0), 7.0, SNOW);
}

pub fn charged_bolt(canvas: &mut Canvas, _: f32) {
    canvas.bolt(
        Bolt { halo: 0.0, forks: 2, fork_length: 9.0, ..Bolt::MAIN },
        canvas.flicker("tail"),
        vec2(6.0, 0.0),
        vec2(-25.0, 0.0),
    );
    for (turn, mut dice) in canvas.flicker("legs").swarm(3) {
        let to = polar(turn, dice.between(8.0, 13.0));
        canvas.bolt(Bolt { forks: 0, ..Bolt::THIN }, dice, Vec2::ZERO, to);
    }
    canvas.dot(Vec2::ZERO, 5.0, VOLT);
    canvas.dot(Vec2::ZERO, 1.8, WHITE * 2.5);
}

pub fn lightning_bolt(canvas: &mut Canvas, _: f32) {
    let main = Bolt { width: 1.25, taper: 0.35, forks: 4, fork_length: 18.0, ..Bolt::MAIN };
    canvas.bolt(main, canvas.flicker("main"), Vec2::ZERO, vec2(-150.0, 0.0));
    canvas.bolt(Bolt::THIN.times(0.7), canvas.flicker("twin"), Vec2::ZERO, vec2(-118.0, 0.0));
    canvas.glint(Vec2::ZERO, 8.0, PALE_VOLT * 1.5);
}

/// The renderer stretches it between two points.
pub fn lightning_arc(canvas: &mut Canvas, time: f32) {
    const END: Vec2 = vec2(128.0, 0.0);
    let life = envelope(time / 1.05, 0.1, 0.35);
    let main = Bolt { width: 0.6 + 0.6 * life, taper: 1.0, fork_length: 15.0, ..Bolt::MAIN };
    canvas.bolt(main.times(life), canvas.flicker("main"), Vec2::ZERO, END);
    canvas.bolt(Bolt { taper: 1.0, ..Bolt::THIN }.times(0.6 * life), canvas.flicker("twin"), Vec2::ZERO, END);
}

pub fn arrow(canvas: &mut Canvas, time: f32) {
    const NOCK: Vec2 = vec2(-30.0, 0.0);
    canvas.ray(NOCK, vec2(-58.0, 0.0), 1.4, STEEL * 0.35);
    canvas.line(vec2(-3.0, 0.0), NOCK, 0.8, Vec3::new(1.7, 1.35, 0.85));
    canvas.facet([vec2(5.0, 0.0), vec2(-5.0, -3.2), vec2(-5.0, 3.2)], STEEL * 2.4);
    for side in [-1.0, 1.0] {
        let vane = side * (3.4 + 0.9 * side * cos(time));
        canvas.facet([NOCK + vec2(10.0, 0.0), NOCK + vec2(-2.0, vane), NOCK], STEEL * 1.3);
    }
}

/// A round head of vapour, and tongues that stream back from it.
fn comet(canvas: &mut Canvas, ramp: &Ramp, radius: f32, length: f32, density: f32) {
    let time = canvas.clock.time();
    let flow = Flow { speed: 5.0 + radius * 0.35, grain: 7.5 + radius * 0.5, warp: 1.0 + radius * 0.17, ..Flow::WAKE };
    canvas.vapour(flow, ramp, |fuel| {
        fuel.dot(Vec2::ZERO, radius, Vec3::splat(density * 0.7));
        fuel.tongue(Vec2::ZERO, Vec2::NEG_X * length, radius * 0.75, time, density * 0.66);
        for side in [-1.0, 1.0] {
            let (root, reach) = (vec2(0.0, side * radius * 0.6), vec2(-length * 0.62, side * radius * 0.25));
            fuel.tongue(root, reach, radius * 0.4, time + side * 0.3, density * 0.35);
        }
    });
}

/// Specks that fall behind, as far as `reach.x` back and `reach.y` aside.
fn shed(canvas: &mut Canvas, count: u32, reach: Vec2, light: Vec3) {
    for (phase, mut dice) in canvas.dice("shed").swarm(count) {
        let age = (phase + canvas.clock.time()).fract();
        let end = reach * vec2(dice.between(0.7, 1.0), dice.spread(1.0));
        canvas.spark(
            |age| end * vec2(age, ease_out(age)),
            age,
            0.1,
            dice.between(0.5, 0.85),
            light * (1.8 * hump(age)),
        );
    }
}

/// Two threads that wind round the tail.
fn coil(canvas: &mut Canvas, time: f32, reach: Vec2, light: Vec3) {
    for strand in [0.0, 0.5] {
        let at = |share: f32| reach * vec2(share, sin(strand + share * 1.3 - time) * (1.0 - 0.4 * share));
        canvas.trace(|share| nib(at(share), 0.6, light * envelope(share, 0.2, 0.3)));
    }
}

/// A crystal that rolls as it flies point first.
fn dart(canvas: &mut Canvas, roll: f32, centre: Vec2, length: f32, width: f32) {
    canvas.shard(Shard { centre, axis: Vec2::X * length, width, roll, tint: ICE, strength: 1.0 });
}
