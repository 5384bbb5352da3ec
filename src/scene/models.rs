//! Shows drops, and the missiles that have shapes, as figures with no joints.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec3};

use super::draws::{Draws, Finish, Shadow};
use super::figure::Rig;

use super::moment::Moment;
use crate::content::shape::{Form, Part, Pattern, ShapeDef};
use crate::content::{Content, Id};

/// The colour of an item that has neither a shape nor one of its own.
const GEM_COLOR: [u8; 3] = [240, 200, 110];
/// A new drop hops this high, for this many ticks.
const HOP: f32 = 420.0;
const HOP_TICKS: f32 = 9.0;
/// Then it hovers and turns, so that it is told from the litter.
const HOVER: f32 = 70.0;
const BOB: f32 = 30.0;
const TURN_TICKS: f64 = 110.0;

#[derive(Default)]
pub struct Models {
    shapes: BTreeMap<Id<ShapeDef>, Rig>,
    gems: BTreeMap<[u8; 3], Rig>,
}

impl Models {
    pub(super) fn shape(&mut self, content: &Content, shape: Id<ShapeDef>) -> &Rig {
        self.shapes.entry(shape).or_insert_with(|| rigid(content.shapes[shape].clone().facing_forward().parts))
    }

    /// Leaves out those at or above `hidden_from`.
    pub fn draw_drops(&mut self, moment: Moment, hidden_from: f32, draws: &mut Draws) {
        let content = moment.world.content();
        for drop in &moment.world.state().goods.drops {
            let (def, floor) = (&content.items[drop.stack.item], drop.position.as_vec3());
            let rig = match def.shape {
                Some(shape) => self.shape(content, shape),
                None => self.gems.entry(def.color.unwrap_or(GEM_COLOR)).or_insert_with_key(|&color| gem(color)),
            };
            if floor.z >= hidden_from || !draws.camera.shows(floor, rig.reach + HOP) {
                continue;
            }
            let turn = (moment.time() / TURN_TICKS + f64::from(drop.id) * 0.38).fract() as f32 * TAU;
            let hop = HOP * (PI * (moment.since(drop.fell_at) / HOP_TICKS).min(1.0)).sin();
            let at = floor + Vec3::Z * (hop + HOVER + BOB * (2.0 * turn).sin());
            draws.figure(
                &rig.mesh,
                &[Affine3A::from_rotation_translation(Quat::from_rotation_z(turn), at)],
                Finish::PLAIN,
            );
            if draws.ground.is_some() && rig.shadow > 0.0 {
                draws.shadows.push(Shadow { at: floor, radius: rig.shadow, darkness: 0.45 });
            }
        }
    }

    pub fn draw_missiles(&mut self, moment: Moment, draws: &mut Draws) {
        let content = moment.world.content();
        for missile in &moment.world.state().missiles {
            let def = &content.missiles[missile.kind];
            let Some(shape) = def.shape else { continue };
            let (rig, at) = (self.shape(content, shape), moment.place(missile.previous, missile.position));
            if draws.camera.shows(at, rig.reach) {
                let way = if def.turns { missile.velocity.as_vec3() } else { Vec3::X };
                let turn = Quat::from_rotation_z(way.y.atan2(way.x))
                    * Quat::from_rotation_y(-way.z.atan2(way.truncate().length()));
                draws.figure(&rig.mesh, &[Affine3A::from_rotation_translation(turn, at)], Finish::PLAIN);
            }
        }
    }
}

fn rigid(mut parts: Vec<Part>) -> Rig {
    parts.iter_mut().for_each(|part| part.joint = None);
    Rig::new(&ShapeDef { parts, ..ShapeDef::default() })
}

fn gem(color: [u8; 3]) -> Rig {
    let form = Form::Lathe { rings: vec![[0.0, 0.0], [170.0, 120.0], [250.0, 75.0]], sides: 5 };
    let (at, turn, scale, joint, smooth, mirror) = Default::default();
    rigid(vec![Part { form, at, turn, scale, color, glow: 0.45, pattern: Pattern::Plain, smooth, joint, mirror }])
}
