//! Keeps a climber's hands on the wall. The logic lifts its feet to the very top, so the picture hangs back below it.

use glam::Vec3;

use super::moment::Moment;
use crate::content::actor::ActorDef;
use crate::math::Aabb;
use crate::sim::{Actor, Mode, WALL_MARGIN};

/// With its feet at the top, a figure is drawn this share of its height lower, which puts the edge at its waist.
const SAG: f32 = 0.55;

/// How far below `feet` to draw the actor. `floor` is the height of the floor under it.
pub fn sag(moment: Moment, actor: &Actor, def: &ActorDef, feet: Vec3, floor: f32) -> f32 {
    let height = def.body.height as f32;
    match actor.motion.mode {
        Mode::Ladder | Mode::Wall => {
            let room = Aabb::standing(actor.position.with_z(actor.position.z - 1), def.body.radius, def.body.height);
            let mut top = None;
            moment.world.space().obstacles_in(
                room.shifted(actor.facing.times(2 * WALL_MARGIN).extend(0)),
                |obstacle| {
                    top = top.max(Some(obstacle.bounds.max.z));
                },
            );
            let overhang = top.map_or(0.0, |top| (feet.z + height - top as f32).clamp(0.0, height));
            (overhang * SAG).min((feet.z - floor).max(0.0))
        }
        // A mantle that begins at the top makes the height up in its first half, before the body is over the edge.
        Mode::Mantle { from, to, done } if from.z == to.z => {
            let share = (f32::from(done) - moment.lag()).max(0.0) / f32::from(def.locomotion.mantle_ticks);
            (height * SAG).min(from.z as f32 - moment.floor_under(from)) * (1.0 - 2.0 * share).max(0.0)
        }
        _ => 0.0,
    }
}
