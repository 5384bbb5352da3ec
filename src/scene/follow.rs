//! The camera that follows a hero. In perspective it looks over the shoulder, and moves in to keep the hero in sight.

use glam::Vec3;

use super::camera::{Camera, Perspective};
use super::moment::Moment;
use super::textures::ramp;
use crate::math::{Aabb, CELL, IVec3};
use crate::sim::{Actor, Space};

const SIDE: f32 = CELL as f32;
/// What is left, after each tick, of the gap between the camera's height and the hero's.
const CLIMB_LAG: f32 = 0.7;
/// In perspective that gap is at most this, or the eye would pass through a ceiling.
const MAX_LAG: f32 = 160.0;
/// The eyes are at this share of a body's height.
const EYE_HEIGHT: f32 = 0.88;
/// How far the centre lies to the right of the head and above it, so that the hero does not hide the crosshair.
const SHOULDER: f32 = 0.36 * SIDE;
const LIFT: f32 = 0.08;
/// How far the eye keeps from pieces, and from land, whose rock stands out of its cells.
const CLEARANCES: [i32; 2] = [110, 260];
/// Units a tick by which the camera draws back when nothing is in its way any more.
const RETREAT: f32 = 320.0;
/// Further than this, exact depth matters more than a wall that the eye passes.
const FAR_ORBIT: f32 = 12.0 * SIDE;
/// Nearer than this, the view is the hero's own.
const FIRST_PERSON: f32 = 0.42 * SIDE;

#[derive(Default)]
pub struct Follower {
    latest: Option<Followed>,
    /// The building's digest, the head and the wanted eye, with the share of the way between them that is clear.
    /// Each `project` aims the camera again.
    swept: Option<((u64, IVec3, IVec3), f32)>,
}

#[derive(Clone, Copy)]
struct Followed {
    time: f64,
    height: f32,
    distance: f32,
}

impl Follower {
    /// The next hero is gone to at once.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Whether the camera is in the head of the hero whom it follows.
    pub fn is_first_person(&self) -> bool {
        self.latest.is_some_and(|latest| latest.distance < FIRST_PERSON)
    }

    /// `camera` comes with the distance that is wanted.
    pub fn follow(&mut self, moment: Moment, hero: &Actor, camera: &mut Camera) {
        let (feet, time) = (moment.place(hero.previous, hero.position), moment.time());
        let passed = self.latest.map_or(0.0, |latest| (time - latest.time).abs() as f32);
        // The picture would bounce if it rose with each jump and snapped to each stair.
        let is_in_a_jump = hero.motion.mode.is_airborne() && camera.perspective.is_none();
        let height = self.latest.map_or(feet.z, |latest| {
            let wanted = if is_in_a_jump { latest.height.clamp(feet.z - 2.0 * SIDE, feet.z) } else { feet.z };
            wanted + ((latest.height - wanted) * CLIMB_LAG.powf(passed)).trunc()
        });
        let aspect = camera.size.x as f32 / camera.size.y as f32;
        let Some(Perspective { axes, distance, slope, near }) = &mut camera.perspective else {
            (camera.center, self.latest) = (feet.with_z(height), Some(Followed { time, height, distance: f32::MAX }));
            return;
        };

        let (world, height) = (moment.world, height.clamp(feet.z - MAX_LAG, feet.z + MAX_LAG));
        let head = feet.with_z(height + world.content().actors[hero.kind].body.height as f32 * EYE_HEIGHT);
        let shoulder = SHOULDER * ramp(*distance, 0.0, 1.5 * SIDE) * (1.0 - ramp(*distance, 5.0 * SIDE, 10.0 * SIDE));
        let aside = axes.right * shoulder + Vec3::Z * (*distance * LIFT).min(SIDE / 2.0);
        let way =
            (world.site().building().digest(), head.as_ivec3(), (head + aside + axes.back * *distance).as_ivec3());
        let known = self.swept.filter(|(swept, _)| *swept == way);
        let (_, clear) = *self.swept.insert(known.unwrap_or_else(|| (way, clear_share(world.space(), way.1, way.2))));
        // A still picture of a tick has no time in which to draw back.
        let retreated =
            self.latest.filter(|_| moment.lag() > 0.0).map_or(f32::MAX, |it| it.distance + RETREAT * passed);
        let share = clear.min(retreated / distance.max(1.0));
        // The corners of the nearest plane must stay out of a wall that the eye has moved in for, or that a head is by.
        if share < 1.0 || *distance < FAR_ORBIT {
            *near = near.min((CLEARANCES[0] - 5) as f32 / Vec3::new(*slope * aspect, *slope, 1.0).length());
        }
        (camera.center, *distance) = (head + aside * share, *distance * share);
        self.latest = Some(Followed { time, height, distance: *distance });
    }
}

/// How much of the way from the head to the eye is clear of the ground and of all that is built, but for furniture.
fn clear_share(space: Space, head: IVec3, eye: IVec3) -> f32 {
    let lowest = (space.terrain.ground_at(eye.truncate()) + CLEARANCES[0]).min(head.z);
    let mut clear = if eye.z < lowest { (head.z - lowest) as f32 / (head.z - eye.z) as f32 } else { 1.0 };
    let strides = (eye - head).abs().max_element() / (2 * CELL) + 1;
    let after = |stride: i32| head + (eye - head) * stride / strides;
    for stride in 0..strides {
        if clear * (strides as f32) < stride as f32 {
            break;
        }
        let area = Aabb::spanning(after(stride), after(stride + 1)).grown(IVec3::splat(CLEARANCES[1]));
        let mut meet = |bounds: Aabb, clearance: i32| {
            // What the head is already that near keeps the eye off by less.
            let sizes = [clearance, CLEARANCES[0], CLEARANCES[0] / 2, 0].map(|by| bounds.grown(IVec3::splat(by)));
            let entry = sizes.into_iter().find(|grown| !grown.contains(head)).and_then(|grown| grown.entry(head, eye));
            clear = entry.map_or(clear, |share| clear.min(share as f32 / Aabb::WHOLE as f32));
        };
        space.terrain.solids_in(area, |block| meet(block.bounds(), CLEARANCES[1]));
        space.building.solids_in(space.content, area, |solid| {
            let piece = space.building.piece(solid.piece);
            if piece.is_some_and(|piece| !space.content.pieces[piece.at.kind].is_furniture()) {
                meet(solid.bounds, CLEARANCES[0]);
            }
        });
    }
    clear
}
