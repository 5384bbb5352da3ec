//! The two lightning casts.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

const HALO: Vec3 = Vec3::new(0.22, 0.23, 0.26);

/// Arcs burst along the ground from the feet, then leap in arches over the body.
pub fn leaping_arcs(canvas: &mut Canvas, time: f32) {
    const CENTRE: Vec2 = vec2(3.0, 0.0);
    let burst = envelope(time / 0.85, 0.1, 0.35);
    canvas.pool(84.0, PALE_VOLT.lerp(VOLT, 0.6) * (0.33 * envelope(time, 0.1, 0.3)));
    canvas.pool(24.0, PALE_VOLT * (0.7 * burst));
    for (turn, dice) in canvas.dice("runners").swarm(8) {
        let reach = mix(0.25, 1.0, ease_out(time / 0.36)) * mix(84.0, 68.0, sin(turn).abs());
        let from = orbit(turn, 9.0 + 46.0 * smooth(0.35, 0.95, time), 0.0);
        let bolt = Bolt { taper: 0.45, forks: 2, fork_length: 17.0, ..Bolt::MAIN }.times(burst);
        canvas.bolt(bolt, dice.numbered(canvas.clock.frame), from, CENTRE + orbit(turn, reach, 0.0));
    }
    // Each arch has the turn where it lands, how far out, its height and its birth. It springs from the other side.
    let arches = [
        (0.03, 62.0, 58.0, 0.03),
        (0.45, 72.0, 86.0, 0.12),
        (0.98, 77.0, 92.0, 0.28),
        (0.57, 60.0, 74.0, 0.42),
        (0.12, 58.0, 98.0, 0.56),
    ];
    for (index, (turn, radius, height, birth)) in (0..).zip(arches) {
        let Some(age) = age(time, birth, 0.42) else { continue };
        let (from, to) = (orbit(turn + 0.5, 8.0 + 30.0 * birth, 0.0), orbit(turn, radius, 0.0));
        let height = height * mix(0.8, 1.0, ease_out(age * 1.5));
        let bow = (from - to).normalize() * 24.0;
        let arch = |share: f32| {
            let swing = bow * (hump(share) * (1.0 - 1.5 * share));
            CENTRE + from.lerp(to, smooth(0.0, 1.1, share)) + swing - Vec2::Y * (height * hump(share))
        };
        let (head, tail) = ((0.45 + age * 2.2).min(1.0), 0.6 * smooth(0.55, 1.0, age));
        let strength = envelope(age, 0.05, 0.5);
        let bolt = Bolt { width: 0.95, taper: 0.75, forks: 5, ..Bolt::MAIN }.times(strength);
        canvas.arc(bolt, canvas.flicker("arches").numbered(index), |share| arch(mix(tail, head, share)));
        canvas.glint(arch(head), 9.0, PALE_VOLT * (1.4 * strength));
    }
    for (turn, mut dice) in canvas.flicker("crawlers").swarm(3) {
        let height = mix(8.0, 70.0, time) + dice.spread(12.0);
        let bolt = Bolt::THIN.times(0.8 * envelope(time, 0.2, 0.7));
        canvas.arc(bolt, dice, |share| orbit(turn + share * 0.4, 17.0, height + share * 14.0));
    }
    canvas.spare_body(0.3);
    canvas.sparks(Spray::off_ground(28, 82.0, 70.0), PALE_VOLT);
    canvas.bloom(4, HALO);
}

/// A pillar of lightning stands on a circle of power, ringed by runes that flash in turn.
pub fn rune_pillar(canvas: &mut Canvas, time: f32) {
    const HEIGHT: f32 = 152.0;
    let life = envelope(time, 0.12, 0.62);
    let spread = mix(42.0, 68.0, ease_out(time / 0.4));
    canvas.pool(80.0, PALE_VOLT.lerp(VOLT, 0.6) * (0.3 * life));
    canvas.ring(spread, 0.65, PALE_VOLT * (1.1 * life));
    canvas.ring(spread, 2.0, VOLT * (0.3 * life));
    canvas.ring(spread * 0.84, 0.5, VOLT * (1.1 * life));
    for notch in 0..24 {
        let turn = notch as f32 / 24.0 - time * 0.1;
        canvas.line(orbit(turn, spread * 0.84, 0.0), orbit(turn + 0.02, spread, 0.0), 0.5, VOLT * life);
    }

    let power = envelope((time - 0.02) / 0.92, 0.2, 0.58);
    let (foot, top) = (110.0 * smooth(0.6, 1.1, time), HEIGHT * ease_out(time / 0.3));
    canvas.trace(|share| {
        nib(Vec2::NEG_Y * mix(foot, top, share), 15.0, VOLT * (0.5 * power * envelope(share, 0.1, 0.6)))
    });
    canvas.pool(26.0, PALE_VOLT * (0.8 * power));
    let trunk = Bolt { width: 1.8, taper: 0.55, forks: 7, fork_length: 32.0, halo: 5.5, ..Bolt::MAIN };
    canvas.bolt(trunk.times(power), canvas.flicker("trunk"), Vec2::NEG_Y * foot, Vec2::NEG_Y * top);
    for (start, dice) in canvas.dice("braid").swarm(3) {
        let strand =
            |share: f32| orbit(start + share * 0.9 + time, mix(24.0, 9.0, share), mix(foot, top * 0.95, share));
        let bolt = Bolt { width: 0.65, forks: 2, halo: 0.0, ..Bolt::MAIN }.times(0.75 * power);
        canvas.arc(bolt, dice.numbered(canvas.clock.frame), strand);
    }
    canvas.spare_body(0.62);

    for index in 0..8 {
        let place = index as f32 / 8.0;
        let (turn, radius) = (place + 0.05 + time * 0.2, spread * 0.86);
        let flash = smooth(0.3, 1.0, cos(place * 3.0 - time * 2.2));
        let centre = orbit(turn, radius, mix(24.0, 72.0, ease_out(time)));
        let size = vec2(11.0 * mix(0.75, 1.0, sin(turn).abs()), 18.0) * (1.0 + 0.12 * sin(turn));
        let strength = life * depth(turn, radius);
        canvas.dot(centre, 8.0, VOLT * (0.5 * flash * strength));
        canvas.rune(place, centre, size, VOLT, strength * (0.6 + 0.8 * flash));
    }
    canvas.sparks(Spray::off_ground(26, 66.0, 120.0), PALE_VOLT * 0.8);
    canvas.bloom(4, HALO);
}
