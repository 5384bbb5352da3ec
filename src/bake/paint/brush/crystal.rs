//! Crisp shards of ice, with facets that catch the light as they roll.

use glam::{Vec2, Vec3, vec2};

use crate::bake::paint::canvas::Canvas;
use crate::bake::paint::curve::{cos, sin};
use crate::bake::paint::palette::SNOW;

/// A facet's coverage of a pixel is sampled on a grid of this side.
const GRID: u32 = 3;
/// How far from the butt to the tip a shard is widest.
const SHOULDER: f32 = 0.28;

#[derive(Clone, Copy)]
pub struct Shard {
    pub centre: Vec2,
    /// From the butt to the tip.
    pub axis: Vec2,
    pub width: f32,
    /// Turns about its own axis.
    pub roll: f32,
    pub tint: Vec3,
    pub strength: f32,
}

impl Canvas {
    pub fn shard(&mut self, shard: Shard) {
        let Shard { centre, axis, width, roll, tint, strength } = shard;
        let (butt, tip) = (centre - axis / 2.0, centre + axis / 2.0);
        let side = axis.normalize_or_zero().perp() * (width / 2.0);
        let shoulder = butt + axis * SHOULDER;
        let ridge = shoulder + side * (0.5 * sin(roll)) + axis * 0.06;
        let (left, right) = (shoulder - side, shoulder + side - axis * 0.05);
        for (end, flank, phase) in [(tip, left, 0.0), (tip, right, 0.5), (butt, left, 0.3), (butt, right, 0.75)] {
            let facing = 0.5 + 0.5 * cos(roll + phase);
            let light = tint * (0.55 + 0.9 * facing) + SNOW * (0.9 * facing * facing * facing);
            self.facet([ridge, end, flank], light * strength);
        }
        let edge = SNOW * (strength * (width / 5.0).min(1.0));
        self.line(ridge, tip, 0.45, edge * 1.3);
        self.line(left, tip, 0.35, edge * 0.7);
        self.line(left, butt, 0.35, edge * 0.7);
        self.line(ridge, right, 0.3, edge * 0.5);
    }

    /// A triangle that dims toward its last corner.
    pub fn facet(&mut self, [first, second, last]: [Vec2; 3], light: Vec3) {
        let area = (second - first).perp_dot(last - first);
        if area.abs() < 0.01 {
            return;
        }
        let (low, high) = (first.min(second).min(last) - 0.5, first.max(second).max(last) + 0.5);
        self.each_within(low, high, |at, pixel| {
            let mut covered = 0.0;
            for sample in 0..GRID * GRID {
                let offset = (vec2((sample % GRID) as f32, (sample / GRID) as f32) + 0.5) / GRID as f32 - 0.5;
                let point = at + offset - first;
                let to_second = point.perp_dot(last - first) / area;
                let to_last = (second - first).perp_dot(point) / area;
                if to_second >= 0.0 && to_last >= 0.0 && to_second + to_last <= 1.0 {
                    covered += 1.0 - 0.5 * to_last;
                }
            }
            *pixel += light * (covered / (GRID * GRID) as f32);
        });
    }

    /// A six-armed flake of snow.
    pub fn flake(&mut self, at: Vec2, size: f32, turn: f32, light: Vec3) {
        for arm in 0..3 {
            let turn = turn + arm as f32 / 6.0;
            let reach = vec2(cos(turn), sin(turn)) * size;
            self.line(at - reach, at + reach, 0.42, light);
        }
    }
}
