//! Ladders, climbable walls and mantling.

use super::Movement;
use super::sweep::{self, Sweep};
use super::{Mode, Motion};
use crate::content::actor::{ActorDef, Body};
use crate::content::label::STUNNED;
use crate::content::level::Surface;
use crate::math::{Aabb, Heading, IVec2, IVec3, Points, Stick, VOXEL};
use crate::sim::space::{between, clearance};
use crate::sim::{Obstacle, Space, WALL_MARGIN};

/// The stick climbs when it is within this many degrees of the wall, and descends when as near to straight back.
const CLIMB_DEGREES: i32 = 55;
/// It takes hold of a wall only with stamina for this many ticks, or a spent climber would bob at the foot of it.
const SHORTEST_CLIMB: i32 = 10;

/// What a climber looks for.
#[derive(Clone, Copy)]
pub struct Hold {
    pub surface: Surface,
    /// Whether any piece will do for a ladder.
    pub scales: bool,
}

impl Hold {
    pub fn is_on(self, obstacle: Obstacle) -> bool {
        obstacle.surface == self.surface || (self.scales && self.surface == Surface::Ladder && obstacle.piece.is_some())
    }
}

impl Movement<'_> {
    /// Takes hold of what the actor has just pushed against, if it can, and climbs on this same tick.
    pub(super) fn catch_hold(&mut self, index: usize, def: &ActorDef, stick: Stick, swept: &Sweep) -> bool {
        let (Some((obstacle, toward)), Some(heading)) = (swept.blocked, stick.heading()) else { return false };
        if !heading.covers(toward, CLIMB_DEGREES) {
            return false;
        }
        let (actor, locomotion) = (&mut self.actors[index], def.locomotion);
        let scales = locomotion.scales && (def.brain.is_none() || actor.mind.means_to_climb());
        let holds = |surface| grip(self.space, def.body, actor.position, toward, Hold { surface, scales }, 0).is_some();
        let rested = actor.pools.stamina
            >= Points(locomotion.wall_cost.0.saturating_mul(SHORTEST_CLIMB)).min(def.stamina)
            && def.stamina >= locomotion.wall_cost;
        let (top, reach) = (obstacle.bounds.max.z, locomotion.mantle_reach);

        let mode = if locomotion.ladder > 0 && holds(Surface::Ladder) {
            Some(Mode::Ladder)
        } else if actor.motion.mode.is_airborne() && actor.motion.rise <= 0 && top - actor.position.z <= reach {
            mantle(self.space, def.body, actor.position, top, &[toward])
        } else {
            (locomotion.wall > 0 && rested && holds(Surface::Climbable)).then_some(Mode::Wall)
        };
        let Some(mode) = mode else { return false };
        actor.motion = Motion { mode, stride: actor.motion.stride, ..Motion::default() };
        actor.facing = Heading::of(toward).unwrap_or(actor.facing);
        self.climb(index, def, stick)
    }

    /// Moves an actor that is climbing. Says whether it did; one that has just let go falls on this same tick.
    pub(super) fn climb(&mut self, index: usize, def: &ActorDef, stick: Stick) -> bool {
        let (space, actor, locomotion) = (self.space, &mut self.actors[index], def.locomotion);
        let (surface, speed, cost) = match actor.motion.mode {
            Mode::Ladder => (Surface::Ladder, locomotion.ladder, Points::ZERO),
            Mode::Wall => (Surface::Climbable, locomotion.wall, locomotion.wall_cost),
            Mode::Mantle { from, to, done } => {
                let (done, ticks) = (done.saturating_add(1), locomotion.mantle_ticks);
                actor.position = along_mantle(from, to, done.min(ticks).into(), ticks.into());
                actor.motion.mode = if done < ticks { Mode::Mantle { from, to, done } } else { Mode::Ground };
                actor.motion.wanted_speed = 0;
                return true;
            }
            _ => return false,
        };
        // A climber faces along an axis.
        let facing = actor.facing.times(2);
        let toward =
            if facing.x.abs() > facing.y.abs() { IVec2::X * facing.x.signum() } else { IVec2::Y * facing.y.signum() };
        let speed = actor.speed(self.content, speed);
        let able = actor.pools.stamina >= cost && !actor.has_tag(self.content, STUNNED);
        let hold = Hold { surface, scales: locomotion.scales };
        let Some(top) = grip(space, def.body, actor.position, toward, hold, speed).filter(|_| able) else {
            (actor.motion.mode, actor.motion.rise) = (Mode::Fall, -locomotion.gravity);
            return false;
        };
        actor.pools.stamina -= cost;
        actor.motion.wanted_speed = stick.speed(speed);

        let pushes = |way: IVec2| stick.heading().is_some_and(|heading| heading.covers(way, CLIMB_DEGREES));
        if pushes(toward) && top <= actor.position.z {
            let ways = [toward, toward.perp(), -toward.perp(), -toward];
            if let Some(mode) = mantle(space, def.body, actor.position, top, &ways) {
                actor.motion.mode = mode;
            }
        } else if pushes(toward) {
            actor.position.z =
                sweep::vertical(space, def.body, actor.position, stick.speed(speed).min(top - actor.position.z)).0;
        } else if pushes(-toward) {
            let (z, landed) = sweep::vertical(space, def.body, actor.position, -stick.speed(speed));
            actor.position.z = z;
            if landed {
                actor.motion.mode = Mode::Ground;
            }
        } else {
            let sideways = toward.perp() * stick.velocity(speed).dot(toward.perp());
            actor.position = sweep::sweep(space, def.body, actor.position, sideways, false).position;
        }
        true
    }
}

/// The top of the surface that the body is against, looking up to `ahead` past its feet.
pub fn grip(space: Space, body: Body, feet: IVec3, toward: IVec2, hold: Hold, ahead: i32) -> Option<i32> {
    let room = clearance(feet, body).shifted(toward.extend(0));
    let probe = Aabb::new(room.min - IVec3::Z, room.max.with_z(room.max.z.max(feet.z + ahead + 1)));
    let mut top = None;
    space.obstacles_in(probe, |obstacle| {
        if hold.is_on(obstacle) {
            top = top.max(Some(obstacle.bounds.max.z));
        }
    });
    top
}

/// A haul up to the height `top` and over, in the first of `ways` that has a clear path and a floor.
pub fn mantle(space: Space, body: Body, from: IVec3, top: i32, ways: &[IVec2]) -> Option<Mode> {
    let risen = from.with_z(top);
    if sweep::vertical(space, body, from, top - from.z).0 != top {
        return None;
    }
    ways.iter().find_map(|&way| {
        let to = sweep::sweep(space, body, risen, way * (body.radius + WALL_MARGIN + VOXEL), false).position;
        let stands = to != risen && sweep::vertical(space, body, to, 0).1;
        stands.then_some(Mode::Mantle { from, to, done: 0 })
    })
}

/// Up first and then over, so that the body never cuts the edge.
fn along_mantle(from: IVec3, to: IVec3, done: i32, ticks: i32) -> IVec3 {
    let rising = if to.z > from.z { ticks / 2 } else { 0 };
    let risen = from.with_z(to.z);
    if done < rising { between(from, risen, done, rising) } else { between(risen, to, done - rising, ticks - rising) }
}
