//! Wide rings on the ground. They are thin, because their area is most of the atlas's download.

use glam::{Vec2, Vec3};

use crate::bake::paint::prelude::*;

const NOVA_RADIUS: f32 = 2.0 * CELL;

/// A nova's front moves evenly, like the hit that it stands for, and is at full reach in the last frame.
fn nova_front(canvas: &Canvas) -> (f32, f32) {
    let travelled = (canvas.clock.frame + 1) as f32 / canvas.clock.frames as f32;
    (NOVA_RADIUS * travelled, smooth(1.14, 0.72, travelled))
}

pub fn frost_nova(canvas: &mut Canvas, time: f32) {
    let (radius, strength) = nova_front(canvas);
    canvas.vapour(Flow { speed: 0.0, grain: 13.0, stretch: 1.6, warp: 2.0, bite: 0.2, ..Flow::MIST }, &FROST, |fuel| {
        fuel.ring(radius - 7.0, 3.6, Vec3::splat(0.85 * strength));
    });
    for (turn, mut dice) in canvas.dice("shards").swarm(46) {
        // Fewer show while the ring is too small to hold them all.
        if dice.unit() * 110.0 > radius {
            continue;
        }
        let length = dice.between(13.0, 24.0) * mix(0.7, 1.0, time);
        let axis = (orbit(turn, 1.0, 0.0) - Vec2::Y * 0.1) * length;
        let centre = orbit(turn, radius - dice.between(5.0, 11.0), 2.0);
        canvas.shard(Shard { centre, axis, width: length * 0.28, roll: dice.unit() + time, tint: ICE, strength });
    }
}

pub fn nova(canvas: &mut Canvas, _: f32) {
    let (radius, strength) = nova_front(canvas);
    let forks = (radius / 12.0) as u32;
    let front = Bolt { taper: 1.0, roughness: 0.33, forks, fork_length: 15.0, halo: 0.0, ..Bolt::MAIN };
    canvas.arc(front.times(strength), canvas.flicker("front"), |turn| orbit(turn, radius - 3.0, 0.0));
    for (start, dice) in canvas.flicker("wake").swarm(6) {
        let wake = Bolt { forks: 0, ..Bolt::THIN }.times(0.5 * strength);
        canvas.arc(wake, dice, |share| orbit(start + share * 0.08, radius * mix(0.97, 0.88, share), 0.0));
    }
}

pub fn static_field(canvas: &mut Canvas, time: f32) {
    let radius = 1.5 * CELL * ease_out(time / 0.8);
    let life = envelope(time / 1.1, 0.1, 0.5);
    for (turn, dice) in canvas.dice("runners").swarm(9) {
        let runner = Bolt { width: 0.65, forks: 2, halo: 0.0, ..Bolt::MAIN }.times(life);
        let from = orbit(turn, radius * mix(0.1, 0.75, time * time), 0.0);
        canvas.bolt(runner, dice.numbered(canvas.clock.frame), from, orbit(turn, radius, 0.0));
    }
    for (start, dice) in canvas.flicker("rim").swarm(9) {
        let rim = Bolt { forks: 0, roughness: 0.2, ..Bolt::THIN }.times(0.6 * life);
        canvas.arc(rim, dice, |share| orbit(start + share * 0.075, radius, 0.0));
    }
    canvas.pool(30.0, VOLT * (1.5 * smooth(0.5, 0.0, time)));
}

pub fn shockwave(canvas: &mut Canvas, time: f32) {
    let radius = 1.2 * CELL * ease_out(time / 0.9);
    let life = envelope(time / 1.1, 0.05, 0.3);
    canvas.vapour(Flow { grain: 16.0, warp: 3.0, bite: 0.2, rim: 0.0, ..Flow::billow(0.0) }, &DUST, |fuel| {
        fuel.trace(|turn| nib(orbit(turn, radius * 0.92, 3.0), 4.0 + 2.5 * time, Vec3::splat(1.2 * life)));
    });
    canvas.ring(radius, 0.8, PALE_GOLD * (0.8 * life * life));
    canvas.sparks(Spray::off_ground(22, 1.15 * CELL, 26.0), PALE_GOLD * 0.35);
}
