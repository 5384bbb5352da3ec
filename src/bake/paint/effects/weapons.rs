//! The trails of weapons, seen from above with the wielder at the origin, and the sparks where they land.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::prelude::*;

const RADIUS: f32 = 70.0;

/// A crescent with a sharp outer edge, smeared inward in streaks.
#[derive(Clone, Copy)]
struct Sweep {
    /// The turns between which the blade travels.
    from: f32,
    to: f32,
    radius: f32,
    width: f32,
    tint: Vec3,
}

const SLASH: Sweep = Sweep { from: -0.21, to: 0.21, radius: RADIUS, width: 20.0, tint: STEEL };

impl Sweep {
    fn paint(self, canvas: &mut Canvas, time: f32) {
        let (head, tail) = (ease_out(0.12 + time * 1.45), 0.8 * smooth(0.15, 1.05, time));
        let life = smooth(1.12, 0.45, time);
        let turn = |share: f32| mix(self.from, self.to, mix(tail, head, share));
        // Thin at the tail, widest just behind the head.
        let girth = |share: f32| share * smooth(1.02, 0.68, share) * 1.4;
        for (inward, mut dice) in canvas.dice("streaks").swarm(self.width as u32) {
            let light = self.tint * (life * dice.between(0.35, 1.0) * (1.0 - inward) * (1.0 - inward));
            let at = |share: f32| polar(turn(share), self.radius - inward * self.width * girth(share));
            canvas.trace(|share| nib(at(share), 1.0, light * (1.7 * girth(share) * share.sqrt())));
        }
        let edge = (self.tint + 0.35) * (1.7 * life);
        canvas.trace(|share| nib(polar(turn(share), self.radius), 0.4 + 0.7 * girth(share), edge * share));
    }
}

pub fn slash_arc(canvas: &mut Canvas, time: f32) {
    SLASH.paint(canvas, time);
}

pub fn slash_arc_back(canvas: &mut Canvas, time: f32) {
    Sweep { from: SLASH.to, to: SLASH.from, ..SLASH }.paint(canvas, time);
}

pub fn heavy_arc(canvas: &mut Canvas, time: f32) {
    Sweep { from: -0.29, to: 0.29, radius: RADIUS + 8.0, width: 34.0, tint: GOLD * 1.5 }.paint(canvas, time);
}

pub fn whirl_arc(canvas: &mut Canvas, time: f32) {
    for from in [-0.25, 0.25] {
        Sweep { from, to: from + 0.8, width: 16.0, ..SLASH }.paint(canvas, time);
    }
}

pub fn claw_arc(canvas: &mut Canvas, time: f32) {
    for (radius, reach) in [(RADIUS, 0.13), (RADIUS - 11.0, 0.15), (RADIUS - 22.0, 0.14)] {
        Sweep { from: -reach, to: reach, radius, width: 6.0, tint: BLOOD * 1.8 }.paint(canvas, time);
    }
}

pub fn hit_spark(canvas: &mut Canvas, time: f32) {
    star(canvas, 7, 27.0, PALE_GOLD);
    canvas.dot(Vec2::ZERO, 4.5, PALE_GOLD * (3.0 * smooth(0.6, 0.0, time)));
    canvas.sparks(Spray::in_air(8, 28.0), SPARK);
}

pub fn parry_flash(canvas: &mut Canvas, time: f32) {
    let life = smooth(1.05, 0.1, time);
    canvas.glint(Vec2::ZERO, mix(44.0, 24.0, time), (STEEL + 0.2) * (3.0 * life * life));
    canvas.trace(|turn| nib(polar(turn, 32.0 * ease_out(time)), 0.4 + life, PALE_GOLD * (1.4 * life)));
    star(canvas, 8, 30.0, PALE_GOLD);
}

pub fn block_spark(canvas: &mut Canvas, time: f32) {
    canvas.glint(Vec2::ZERO, 14.0, STEEL * (2.5 * smooth(0.7, 0.0, time)));
    canvas.sparks(Spray { count: 12, reach: vec2(26.0, 16.0), toss: 10.0, fall: 20.0 }, SPARK * 1.4);
    star(canvas, 5, 19.0, STEEL);
}

/// Needles of light that leave the centre.
fn star(canvas: &mut Canvas, count: u32, reach: f32, light: Vec3) {
    let time = canvas.clock.time();
    for (turn, mut dice) in canvas.dice("needles").swarm(count) {
        let tip = polar(turn, reach * dice.between(0.55, 1.0) * mix(0.6, 1.0, ease_out(time)));
        canvas.ray(tip * (0.8 * time), tip, 1.5 * (1.0 - 0.6 * time), light * (2.4 * smooth(1.0, 0.1, time)));
    }
}
