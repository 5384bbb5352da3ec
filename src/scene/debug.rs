//! Outlines of what the logic sees: bodies, open hit groups, missiles, areas and logic walls.

use glam::Vec3;

use super::draws::{Draws, Line};
use super::mesh::Bounds;
use crate::content::level::Surface;
use crate::content::selector::{Place, Region, Selector};
use crate::math::{Aabb, CELL, Heading, IVec3};
use crate::sim::terrain::ENDLESS;
use crate::sim::{WALL_MARGIN, World, region_outline};

const BODY: [u8; 3] = [90, 230, 120];
const FROZEN_BODY: [u8; 3] = [255, 255, 255];
const STRIKE: [u8; 3] = [255, 70, 50];
const WALL: [u8; 3] = [80, 200, 255];
const CLIMB: [u8; 3] = [255, 220, 70];
/// Logic walls are shown this far round the camera's centre, which bounds their cost on a large lot.
const WALL_REACH: IVec3 = IVec3::new(10 * CELL, 10 * CELL, 3 * CELL);
/// Keeps a line on the floor from sinking into it.
const LIFT: i32 = 12;

/// Which outlines to draw.
#[derive(Clone, Copy, Debug, Default)]
pub struct Debug {
    pub hit_boxes: bool,
    pub logic_walls: bool,
}

impl Debug {
    pub(super) fn draw(self, world: &World, center: Vec3, draws: &mut Draws) {
        if self.hit_boxes {
            draw_hit_boxes(world, draws);
        }
        if self.logic_walls {
            let center = center.as_ivec3();
            world.space().obstacles_in(Aabb::new(center - WALL_REACH, center + WALL_REACH), |obstacle| {
                let mut grown = obstacle.bounds.grown(IVec3::new(WALL_MARGIN, WALL_MARGIN, 0));
                grown.min.z = grown.min.z.max(world.terrain().ground_at(grown.min.truncate()));
                if grown.max.z == ENDLESS {
                    grown.max.z = world.terrain().floor_at(obstacle.bounds.min.truncate()) + CELL;
                }
                draws.outline(bounds(grown), if obstacle.surface == Surface::Plain { WALL } else { CLIMB });
            });
        }
    }
}

fn draw_hit_boxes(world: &World, draws: &mut Draws) {
    let (content, state) = (&**world.content(), world.state());
    for actor in state.actors.iter().filter(|actor| !actor.is_dead()) {
        let body = content.actors[actor.kind].body;
        let (outline, color) =
            (Region::Circle { radius: body.radius as u16 }, if actor.frozen { FROZEN_BODY } else { BODY });
        prism(outline, actor.position, actor.facing, [0, body.height], color, draws);
        for hit in actor.action.iter().flat_map(|action| action.open_hits(content)) {
            if hit.selector.at == Place::Here {
                strike(&hit.selector, actor.position, actor.facing, draws);
            }
        }
    }
    for missile in &state.missiles {
        let radius = IVec3::splat(content.missiles[missile.kind].radius.into());
        draws.outline(bounds(Aabb::spanning(missile.position, missile.position).grown(radius)), STRIKE);
    }
    for area in &state.areas {
        if let Some(selector) = &content.areas[area.kind].selector {
            strike(selector, area.position, area.heading, draws);
        }
    }
}

fn strike(selector: &Selector, feet: IVec3, heading: Heading, draws: &mut Draws) {
    prism(selector.shape, feet, heading, [0, selector.z[1].into()], STRIKE, draws);
}

fn prism(region: Region, feet: IVec3, heading: Heading, heights: [i32; 2], color: [u8; 3], draws: &mut Draws) {
    let corners = region_outline(region, feet.truncate(), heading);
    for (index, &corner) in corners.iter().enumerate() {
        let next = corners[(index + 1) % corners.len()];
        let levels = heights.map(|height| feet.z + height + LIFT);
        draws.lines.extend(levels.map(|z| Line { ends: [corner, next].map(|end| end.extend(z).as_vec3()), color }));
        if index % (corners.len() / 4).max(1) == 0 {
            draws.lines.push(Line { ends: levels.map(|z| corner.extend(z).as_vec3()), color });
        }
    }
}

fn bounds(area: Aabb) -> Bounds {
    Bounds { min: area.min.as_vec3(), max: area.max.as_vec3() }
}
