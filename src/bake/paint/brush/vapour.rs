//! Flame, mist and dust: a soft shape of fuel, torn into tongues and wisps by flowing, domain-warped noise.

use std::f32::consts::TAU;

use fastnoise_lite::FastNoiseLite;
use glam::{Vec2, Vec3, vec2};

use super::nib;
use crate::bake::paint::canvas::{Canvas, Clock};
use crate::bake::paint::curve::{depth, hump, orbit, polar, sin, smooth};
use crate::bake::paint::palette::Ramp;

/// Fuel thinner than this cannot survive the noise.
const TRACE_OF_FUEL: f32 = 0.015;
/// The noise is sampled at these points of each pixel.
const SAMPLES: [Vec2; 2] = [vec2(-0.25, -0.2), vec2(0.25, 0.2)];

/// How a vapour moves and breaks up.
#[derive(Clone, Copy)]
pub struct Flow {
    /// A unit vector.
    pub toward: Vec2,
    /// Pixels a frame.
    pub speed: f32,
    /// The size of an eddy across the flow, in pixels, and how many times longer it is along it.
    pub grain: f32,
    pub stretch: f32,
    /// How far eddies push the fuel, in pixels.
    pub warp: f32,
    /// How deeply gaps bite into thin fuel: more gives crisper, more separate tongues.
    pub bite: f32,
    /// The heat at the very edge. A flame has a sharp outline, and mist has none.
    pub rim: f32,
}

impl Flow {
    pub const FLAME: Self =
        Self { toward: Vec2::NEG_Y, speed: 6.0, grain: 16.0, stretch: 2.4, warp: 4.0, bite: 0.36, rim: 0.09 };
    pub const MIST: Self =
        Self { toward: Vec2::X, speed: 3.0, grain: 15.0, stretch: 2.0, warp: 3.5, bite: 0.12, rim: 0.0 };
    /// What a missile sheds.
    pub const WAKE: Self =
        Self { toward: Vec2::NEG_X, speed: 6.0, grain: 12.0, stretch: 2.2, warp: 2.6, bite: 0.34, rim: 0.06 };

    /// Round billows, which grow with a cloud of this radius.
    pub const fn billow(radius: f32) -> Self {
        Self {
            toward: Vec2::NEG_Y,
            speed: 1.0,
            grain: 7.0 + radius * 0.4,
            stretch: 1.0,
            warp: 1.5 + radius * 0.09,
            bite: 0.28,
            rim: 0.04,
        }
    }
}

struct Eddies {
    noise: FastNoiseLite,
    flow: Flow,
    clock: Clock,
}

impl Eddies {
    /// One octave, `fineness` times the grain. `haste` multiplies the speed, and is whole so that loops close.
    fn at(&self, point: Vec2, fineness: f32, haste: f32) -> f32 {
        let Flow { toward, speed, grain, stretch, .. } = self.flow;
        let across = toward.perp_dot(point) * fineness / grain + fineness * 31.0;
        let scale = fineness / (grain * stretch);
        let along = (toward.dot(point) - speed * haste * self.clock.frame as f32) * scale;
        if !self.clock.loops {
            return self.noise.get_noise_3d(across, along, self.clock.frame as f32 * 0.07 * fineness);
        }
        // Wrapped round a cylinder that turns once a loop, the noise has no seam.
        let girth = speed * self.clock.frames as f32 * scale;
        let wrapped = polar(along / girth, girth / TAU);
        self.noise.get_noise_3d(across, wrapped.x, wrapped.y)
    }

    fn heat(&self, fuel: &Canvas, point: Vec2) -> f32 {
        let Flow { toward, warp, stretch, bite, rim, .. } = self.flow;
        let sway = self.at(point, 0.8, 1.0) + 0.4 * self.at(point, 1.9, 2.0);
        let swayed = point + toward.perp() * (sway * warp);
        let lick = self.at(swayed, 1.25, 1.0);
        let density = fuel.density(swayed - toward * (lick * warp * stretch * 0.8));
        if density < TRACE_OF_FUEL {
            return 0.0;
        }
        // Folding the noise at zero turns its blobs into the bright veins of a sheet seen edge on.
        let veins = 1.0 - 2.0 * self.at(swayed, 1.05, 1.0).abs();
        let texture = 0.5 + 0.27 * lick + 0.29 * veins + 0.2 * self.at(swayed, 3.1, 1.0);
        let body = density / (1.0 + 0.62 * density);
        let heat = body * (0.36 + 0.98 * texture) - bite * (1.0 - texture).max(0.1);
        heat + rim * smooth(0.0, 0.05, heat)
    }
}

impl Canvas {
    /// Lets `lay_fuel` paint a density in white on a blank canvas, then adds it as a vapour. A density of 1 is hot.
    pub fn vapour(&mut self, flow: Flow, ramp: &Ramp, lay_fuel: impl FnOnce(&mut Canvas)) {
        let mut fuel = self.blank_copy();
        lay_fuel(&mut fuel);
        let mut noise = FastNoiseLite::with_seed(self.dice("eddies").between(0.0, 1e6) as i32);
        noise.set_frequency(Some(1.0));
        let eddies = Eddies { noise, flow, clock: self.clock };
        let (along, across) = (flow.toward * (flow.warp * flow.stretch * 0.6), flow.toward.perp() * flow.warp);
        let probes = [Vec2::ZERO, along, -along, across, -across];
        self.each(|at, light| {
            if probes.iter().any(|probe| fuel.density(at + *probe) > 0.0) {
                for sample in SAMPLES {
                    *light += ramp.at(eddies.heat(&fuel, at + sample)) / SAMPLES.len() as f32;
                }
            }
        });
    }

    /// Fuel for one tongue of flame, from its round root to a point, waving with `phase`.
    pub fn tongue(&mut self, root: Vec2, reach: Vec2, width: f32, phase: f32, density: f32) {
        self.trace(|share| {
            let wave = reach.perp() * (0.08 * share * sin(share * 0.9 - phase));
            let radius = width * (0.8 * (1.0 - share) + 0.35 * hump(share) + 0.15);
            nib(root + reach * share + wave, radius, Vec3::splat(density * (1.0 - 0.72 * share)))
        });
    }

    /// Fuel for a ring of flames on the ground.
    pub fn crown(&mut self, radius: f32, height: f32, density: f32) {
        self.ring(radius, 4.0, Vec3::splat(density * 0.3));
        let crowding = (radius / 45.0).min(1.0);
        for (turn, mut dice) in self.dice("crown").swarm(24) {
            let phase = dice.unit() + self.clock.time() * 2.5;
            let reach = Vec2::NEG_Y * (height * (0.75 + 0.35 * sin(phase)));
            let width = 2.6 + radius * 0.028;
            self.tongue(orbit(turn, radius, 0.0), reach, width, phase, density * crowding * depth(turn, radius));
        }
    }
}
