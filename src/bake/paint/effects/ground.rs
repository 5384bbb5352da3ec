//! What happens once at a point on the ground.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

pub fn thunder_strike(canvas: &mut Canvas, time: f32) {
    const SKY: Vec2 = vec2(8.0, -260.0);
    let life = envelope(time / 1.1, 0.08, 0.3);
    // A strike keeps its channel while it lasts; only the side arcs flicker.
    let trunk = Bolt { width: 0.7 + 1.1 * life, taper: 0.5, roughness: 0.34, forks: 0, halo: 5.0 * life, ..Bolt::MAIN };
    canvas.bolt(trunk.times(life * 1.2), canvas.dice("trunk"), Vec2::ZERO, SKY);
    let leader = Bolt { width: 0.55, taper: 1.0, forks: 6, fork_length: 32.0, halo: 0.0, ..Bolt::MAIN };
    canvas.bolt(leader.times(0.9 * smooth(0.7, 0.1, time)), canvas.flicker("leader"), SKY * 0.92, Vec2::ZERO);
    for (turn, dice) in canvas.flicker("ground").swarm(6) {
        canvas.bolt(
            Bolt::THIN.times(life),
            dice,
            orbit(turn, 22.0 * time, 0.0),
            orbit(turn, mix(24.0, 46.0, time), 0.0),
        );
    }
    canvas.pool(30.0, PALE_VOLT * (2.0 * life * life));
    canvas.sparks(Spray::off_ground(14, 44.0, 40.0), PALE_VOLT);
}

pub fn meteor_impact(canvas: &mut Canvas, time: f32) {
    let radius = CELL * 0.92 * ease_out(time / 0.7);
    let life = envelope(time / 1.08, 0.05, 0.25);
    canvas.vapour(Flow { grain: 22.0, stretch: 1.6, warp: 5.5, ..Flow::FLAME }, &FIRE, |fuel| {
        fuel.crown(radius, 34.0 * life, 1.15 * life);
        let (rise, size) = (78.0 * ease_out(time), mix(14.0, 26.0, ease_out(time * 2.0)));
        for (turn, mut dice) in fuel.dice("plume").swarm(6) {
            let centre = orbit(turn, size, rise * dice.between(0.35, 1.0) + 6.0);
            fuel.dot(centre, size * 0.62, Vec3::splat(0.6 * life));
        }
        fuel.tongue(Vec2::ZERO, Vec2::NEG_Y * rise, 13.0, time, 0.8 * life * smooth(0.0, 0.4, time));
        for (fan, _) in fuel.dice("jets").swarm(7) {
            let reach = polar(mix(0.56, 0.94, fan), 95.0 * ease_out(time * 3.5));
            fuel.tongue(reach * time * 0.6, reach * 0.8, 7.0, fan * 3.0, 1.1 * smooth(0.65, 0.1, time));
        }
    });
    canvas.pool(46.0, SPARK * (1.5 * smooth(0.35, 0.0, time)));
    canvas.sparks(Spray::off_ground(40, CELL, 105.0), SPARK);
}

pub fn blizzard_impact(canvas: &mut Canvas, time: f32) {
    let radius = 25.0 * ease_out(time);
    canvas.vapour(Flow::billow(10.0), &MIST, |fuel| fuel.ring(radius * 0.7, 4.0, Vec3::splat(0.85 * (1.0 - time))));
    canvas.splinters(Spray::off_ground(7, 26.0, 30.0), 12.0);
    canvas.glint(Vec2::ZERO, 14.0, SNOW * (2.0 * smooth(0.4, 0.0, time)));
}

pub fn telekinesis(canvas: &mut Canvas, time: f32) {
    let life = envelope(time, 0.2, 0.45);
    let radius = mix(36.0, 17.0, hump(time * 0.75));
    for (level, dice) in canvas.dice("bands").swarm(5) {
        let start = level * 2.3 + time * 1.6;
        let band = |share: f32| (start - share * 0.6, radius, 6.0 + level * 62.0 + 12.0 * (time - share));
        canvas.wisp(2.4, PALE_VOLT * (0.25 * life), band);
        canvas.ribbon(dice, 2, 2.0, PALE_VOLT * (1.2 * life), band);
        canvas.glint(
            orbit(start, radius, 6.0 + level * 62.0 + 12.0 * time),
            5.0,
            WHITE * (life * depth(start, radius)),
        );
    }
}

pub fn dust_puff(canvas: &mut Canvas, time: f32) {
    canvas.vapour(Flow { bite: 0.14, rim: 0.0, ..Flow::billow(12.0) }, &DUST, |fuel| {
        for (turn, mut dice) in fuel.dice("puffs").swarm(7) {
            let centre = orbit(turn, mix(5.0, 20.0, ease_out(time)), 2.0 + time * dice.between(3.0, 13.0));
            fuel.dot(centre, mix(3.5, 7.5, time), Vec3::splat(mix(1.1, 0.1, ease_out(time))));
        }
    });
}

/// A circle of runes opens, and rays rise from its rim.
pub fn summon_flash(canvas: &mut Canvas, time: f32) {
    let life = envelope(time, 0.15, 0.35);
    let radius = 42.0 * ease_out(time / 0.4);
    canvas.ring(radius, 0.8, SPARK * life);
    canvas.ring(radius * 0.62, 0.55, GOLD * life);
    for (turn, mut dice) in canvas.dice("rays").swarm(12) {
        let foot = orbit(turn, radius * 0.62, 50.0 * smooth(0.4, 1.1, time));
        let height = dice.between(30.0, 62.0) * ease_out(time / 0.45);
        canvas.ray(foot, foot - Vec2::Y * height * (1.2 - 0.6 * time), 1.2, SPARK * (0.9 * life * depth(turn, radius)));
    }
    for (turn, _) in canvas.dice("runes").swarm(8) {
        canvas.rune(turn, orbit(turn + time * 0.15, radius * 0.81, 0.0), vec2(6.0, 5.0), EMBER, 0.45 * life);
    }
    canvas.pool(32.0, SPARK * (1.6 * smooth(0.6, 0.1, time)));
    canvas.sparks(Spray { fall: 0.0, ..Spray::off_ground(14, 34.0, 80.0) }, SPARK);
}

pub fn death_wisp(canvas: &mut Canvas, time: f32) {
    let life = envelope(time, 0.2, 0.45);
    let path = |when: f32| vec2(7.0 * sin(when * 1.4), -22.0 - 62.0 * when);
    canvas.vapour(Flow { speed: 2.0, grain: 10.0, warp: 2.0, bite: 0.12, ..Flow::FLAME }, &MIST, |fuel| {
        fuel.trace(|share| {
            nib(path(time - share * 0.4), mix(6.0, 1.5, share), Vec3::splat(1.2 * life * (1.0 - 0.7 * share)))
        });
    });
    canvas.dot(path(time), 3.0, SNOW * (1.3 * life));
    canvas.sparks(Spray { fall: 0.0, ..Spray::off_ground(7, 16.0, 70.0) }, SNOW * 0.35);
}
