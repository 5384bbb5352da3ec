//! Explosions: a billowing ball of vapour, and flying splinters of ice.

use glam::{Vec2, Vec3};

use super::{Flow, Shard, Spray};
use crate::bake::paint::canvas::Canvas;
use crate::bake::paint::curve::{ease_out, envelope, mix, polar, smooth};
use crate::bake::paint::palette::{ICE, Ramp};

impl Canvas {
    /// A ball that swells to `reach`, hollows into lobes and thins away, over the whole animation.
    pub fn blast(&mut self, ramp: &Ramp, reach: Vec2, density: f32) {
        let time = self.clock.time();
        let reach = reach * mix(0.22, 1.0, ease_out(time / 0.65));
        let density = density * mix(1.0, 0.2, time) * smooth(1.25, 0.6, time);
        self.vapour(Flow::billow(reach.y), ramp, |fuel| {
            fuel.glow(Vec2::ZERO, reach * 1.15, Vec3::splat(1.5 * density * smooth(0.8, 0.0, time)));
            for (turn, mut dice) in fuel.dice("lobes").swarm(11) {
                let centre = polar(turn, dice.between(0.42, 0.72)) * reach - Vec2::Y * (reach.y * 0.2 * time * time);
                fuel.dot(centre, reach.y * dice.between(0.2, 0.32), Vec3::splat(density * 1.15));
                fuel.tongue(centre * 0.5, centre * 0.95, reach.y * 0.09, turn, density * 0.6 * (1.0 - time));
            }
        });
    }

    /// Shards up to `length` long, flying point first.
    pub fn splinters(&mut self, spray: Spray, length: f32) {
        for (age, path) in spray.flights(self, "splinters") {
            let roll = path(1.0).x * 0.37 + age * 1.5;
            let length = length * mix(0.55, 1.0, (path(1.0).length() / spray.reach.x).min(1.0)) * (1.0 - 0.45 * age);
            let axis = (path(age + 0.02) - path(age * 0.4)).normalize_or_zero() * length;
            let strength = envelope(age, 0.2, 0.5);
            self.shard(Shard { centre: path(age), axis, width: length * 0.36, roll, tint: ICE, strength });
        }
    }
}
