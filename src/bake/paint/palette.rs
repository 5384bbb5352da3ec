//! The colours of light. They are unbounded: 1 shows as 63% of full, and overlapping light runs toward white.

use glam::{Vec3, vec3};

pub const WHITE: Vec3 = Vec3::ONE;
pub const EMBER: Vec3 = vec3(1.0, 0.24, 0.02);
pub const SPARK: Vec3 = vec3(1.6, 0.85, 0.2);
pub const GOLD: Vec3 = vec3(1.0, 0.62, 0.13);
pub const PALE_GOLD: Vec3 = vec3(1.2, 1.0, 0.5);
pub const DEEP_ICE: Vec3 = vec3(0.1, 0.22, 1.0);
pub const ICE: Vec3 = vec3(0.26, 0.55, 1.2);
pub const SNOW: Vec3 = vec3(0.7, 0.92, 1.25);
pub const VOLT: Vec3 = vec3(0.2, 0.32, 1.1);
pub const PALE_VOLT: Vec3 = vec3(0.75, 0.85, 1.3);
pub const VIOLET: Vec3 = vec3(0.6, 0.16, 1.1);
pub const BLOOD: Vec3 = vec3(1.2, 0.07, 0.04);
pub const BILE: Vec3 = vec3(0.6, 1.3, 0.14);
pub const STEEL: Vec3 = vec3(0.75, 0.87, 1.05);

/// Colours by heat, which runs from 0 to 1 in even steps from black.
pub struct Ramp([Vec3; 5]);

pub const FIRE: Ramp = Ramp([
    vec3(0.62, 0.07, 0.0),
    vec3(1.35, 0.3, 0.01),
    vec3(2.1, 0.72, 0.05),
    vec3(2.9, 1.35, 0.22),
    vec3(3.8, 2.6, 1.15),
]);
pub const MIST: Ramp = Ramp([
    vec3(0.07, 0.1, 0.19),
    vec3(0.2, 0.27, 0.42),
    vec3(0.42, 0.53, 0.72),
    vec3(0.72, 0.88, 1.1),
    vec3(1.1, 1.3, 1.6),
]);
pub const FROST: Ramp = Ramp([
    vec3(0.02, 0.05, 0.36),
    vec3(0.07, 0.17, 0.8),
    vec3(0.2, 0.45, 1.4),
    vec3(0.55, 0.95, 2.1),
    vec3(1.3, 1.8, 2.9),
]);
pub const AURA: Ramp = Ramp([
    vec3(0.24, 0.12, 0.01),
    vec3(0.56, 0.33, 0.04),
    vec3(1.1, 0.7, 0.13),
    vec3(1.8, 1.3, 0.4),
    vec3(2.8, 2.3, 1.1),
]);
pub const SHADOW: Ramp = Ramp([
    vec3(0.17, 0.01, 0.36),
    vec3(0.4, 0.05, 0.85),
    vec3(0.8, 0.16, 1.5),
    vec3(1.4, 0.5, 2.3),
    vec3(2.2, 1.4, 3.0),
]);
pub const DUST: Ramp = Ramp([
    vec3(0.1, 0.08, 0.05),
    vec3(0.2, 0.16, 0.11),
    vec3(0.32, 0.26, 0.18),
    vec3(0.46, 0.38, 0.27),
    vec3(0.65, 0.55, 0.4),
]);
pub const SAND: Ramp = Ramp([
    vec3(0.2, 0.12, 0.03),
    vec3(0.42, 0.27, 0.08),
    vec3(0.72, 0.5, 0.18),
    vec3(1.1, 0.8, 0.34),
    vec3(1.6, 1.25, 0.62),
]);
pub const VENOM: Ramp = Ramp([
    vec3(0.04, 0.24, 0.01),
    vec3(0.14, 0.58, 0.02),
    vec3(0.38, 1.1, 0.05),
    vec3(0.85, 1.8, 0.16),
    vec3(1.7, 2.6, 0.6),
]);

impl Ramp {
    pub fn at(&self, heat: f32) -> Vec3 {
        let place = heat.clamp(0.0, 0.999) * self.0.len() as f32;
        let above = place as usize;
        let below = above.checked_sub(1).map_or(Vec3::ZERO, |index| self.0[index]);
        below.lerp(self.0[above], place.fract())
    }
}
