//! A ring round the ground that a piece's actor would reach from where the piece is.

use glam::{Affine3A, Quat, Vec3};

use crate::content::skill::{AimRule, Trigger};
use crate::math::{Heading, IVec3};
use crate::scene::draws::{Draws, Finish, Line};
use crate::scene::primitives::{Primitive, SIZE};
use crate::sim::World;
use crate::sim::building::Placement;

const COLOR: [u8; 3] = [255, 214, 120];
/// Of a dash, in units.
const WIDTH: f32 = 90.0;
const LIFT: i32 = 70;
const DEGREES_A_DASH: usize = 6;

pub fn draw_range(world: &World, at: &Placement, draws: &mut Draws) {
    let content = world.content();
    let skills = content.pieces[at.kind]
        .actor
        .iter()
        .flat_map(|&kind| &content.actors[kind].skills)
        .map(|&id| &content.skills[id]);
    let mut reaches = skills.filter_map(|skill| match (&skill.trigger, skill.aim) {
        (Trigger::Auto { .. }, AimRule::Unit(reach)) => Some(reach),
        _ => None,
    });
    let (Some(reach), bounds) = (reaches.next(), at.bounds(content)) else { return };
    let middle = (bounds.min + bounds.max).truncate() / 2;
    let ground = world.terrain().floor_at(middle);
    let radius = reach.range_from(bounds.max.z - ground);
    let point = |degrees| {
        let at = middle + Heading::X.turned(degrees).times(radius);
        IVec3::from((at, world.terrain().floor_at(at).max(ground) + LIFT)).as_vec3()
    };
    for degrees in (0..360).step_by(DEGREES_A_DASH) {
        let [from, to] = [degrees, degrees + 4].map(point);
        let (along, top) = ((to - from).truncate(), from.z.max(to.z));
        let size = Vec3::new(along.length().max(1.0), WIDTH, SIZE) / SIZE;
        let turn = Quat::from_rotation_z(along.to_angle());
        let place = Affine3A::from_scale_rotation_translation(size, turn, from.with_z(top));
        draws.primitive(Primitive::Dash, place, Finish::tinted(COLOR, 1.0).with_opacity(0.6));
        // A line shows through trees and walls.
        draws.lines.push(Line { ends: [from.with_z(top), to.with_z(top)], color: COLOR });
    }
}
