//! A ring round the ground that a piece's actor would reach from where the piece is.

use crate::content::skill::{AimRule, Trigger};
use crate::math::{Heading, IVec3};
use crate::scene::draws::{Draws, Line};
use crate::sim::World;
use crate::sim::building::Placement;

const COLOR: [u8; 3] = [255, 214, 120];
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
    let point = |degrees| IVec3::from((middle + Heading::X.turned(degrees).times(radius), ground)).as_vec3();
    let dashes = (0..360)
        .step_by(DEGREES_A_DASH)
        .map(|degrees| Line { ends: [point(degrees), point(degrees + 4)], color: COLOR });
    draws.lines.extend(dashes);
}
