//! What a drag consists of: a line, a rectangle, a flight of stairs or a room. Its pieces need not be legal.

use glam::Vec2;

use super::roof;
use super::sight::Sight;
use super::slot::{Fit, middle};
use crate::content::piece::{Group, PieceDef};
use crate::content::{Content, Id};
use crate::math::{Aabb, CELL, IVec3, VOXEL, cell_of};
use crate::sim::Space;
use crate::sim::building::Placement;

/// A drag runs at most this many cells each way.
const LONGEST: i32 = 24;
/// Until the pointer has gone this far, in units, a press is a click.
const DEAD_ZONE: i32 = CELL / 4;
/// The far end follows the pointer only in steps of this, so that a trembling hand adds and drops no row.
const TREMOR: i32 = VOXEL / 2;
/// A line of walls becomes a rectangle when the pointer is this far from it.
const OFF_THE_LINE: i32 = CELL * 3 / 4;

/// Where a drag began, and where it has reached.
#[derive(Clone, Copy)]
pub struct Grip {
    pub fit: Fit,
    pressed: IVec3,
    far: Option<IVec3>,
}

impl Grip {
    pub fn new(fit: Fit, sight: Sight, pixel: Vec2) -> Self {
        Self { fit, pressed: sight.on_ray(pixel, fit.point.z), far: None }
    }

    /// The far end, once the press has become a drag.
    pub fn reach(&mut self, sight: Sight, pixel: Vec2) -> Option<IVec3> {
        let pointed = sight.on_ray(pixel, self.pressed.z);
        let (from, least) = self.far.map_or((self.pressed, DEAD_ZONE), |far| (far, TREMOR));
        if (pointed - from).abs().max_element() >= least {
            self.far = Some(pointed);
        }
        self.far
    }
}

/// A piece in the cell of `far`, on its own storey.
pub fn swept(at: Placement, far: IVec3) -> Placement {
    Placement { cell: cell_of(far).with_z(at.cell.z), ..at }
}

/// A piece spread from where it is aimed to `far`, nearest first.
pub fn spread(content: &Content, at: Placement, far: IVec3) -> Vec<Placement> {
    let (bounds, origin, end) = (at.bounds(content), at.origin(content), end_of(at.cell, far));
    let ahead = at.orientation().apply(IVec3::NEG_Y);
    let (aside, offset) = (ahead.cross(IVec3::Z).abs(), middle(bounds) - origin);
    let group = content.pieces[at.kind].group;
    if offset.dot(ahead) > CELL / 4 && offset.dot(aside).abs() < CELL / 4 {
        let beyond = (far - origin).dot(ahead) - CELL / 2;
        if beyond.abs() >= OFF_THE_LINE {
            return ring(at, if beyond > 0 { at.cell + ahead } else { at.cell }, end);
        }
        return cells(at.cell, at.cell + (end - at.cell) * aside).map(|cell| Placement { cell, ..at }).collect();
    }
    if group == Group::Roofs && end.x != at.cell.x && end.y != at.cell.y {
        return roof::hipped(content, at, Aabb::spanning(at.cell, end));
    }
    let climbs = matches!(group, Group::Stairs | Group::Roofs) && bounds.max.z - origin.z >= CELL;
    let rise = |cell: IVec3| if climbs { (cell - at.cell).dot(ahead) } else { 0 };
    cells(at.cell, end).map(|cell| Placement { cell: cell + IVec3::Z * rise(cell), ..at }).collect()
}

/// A floor, walls and a ceiling. The floor and ceiling are the first kinds in their menus.
pub fn room(space: Space, wall: Placement, floor: IVec3, far: IVec3) -> Vec<Placement> {
    let mut is_built = false;
    space.building.solids_in(space.content, Aabb::spanning(floor - IVec3::Z, floor), |_| is_built = true);
    let start = cell_of(floor + IVec3::Z * if is_built { CELL / 2 } else { CELL });
    let is_on_the_ground = !is_built || start.z - 1 == space.terrain.floor_at(floor.truncate()).div_euclid(CELL);
    let end = end_of(start, far);
    let layer = |group: Group, rise: i32| {
        let kind = first_kind(space.content, group);
        let piece =
            move |cell: IVec3| Some(Placement { tier: wall.tier, ..Placement::new(kind?, cell + IVec3::Z * rise) });
        cells(start, end).filter_map(piece)
    };
    let below = if is_on_the_ground { layer(Group::Foundations, -1) } else { layer(Group::Floors, 0) };
    below.chain(ring(wall, start, end)).chain(layer(Group::Floors, 1)).collect()
}

fn first_kind(content: &Content, group: Group) -> Option<Id<PieceDef>> {
    let kinds = content.pieces.iter().filter(|(_, entry)| entry.def.group == group);
    kinds.min_by_key(|(_, entry)| entry.def.order).map(|(kind, _)| kind)
}

/// Pieces round a rectangle of cells, anchored inside it and facing out.
fn ring(at: Placement, from: IVec3, to: IVec3) -> Vec<Placement> {
    let inside = Aabb::spanning(from, to);
    let faces = cells(from, to).flat_map(|cell| (0..4).map(move |yaw| Placement { cell, yaw, ..at }));
    faces.filter(|face| !inside.contains(face.cell + face.orientation().apply(IVec3::NEG_Y))).collect()
}

fn end_of(start: IVec3, far: IVec3) -> IVec3 {
    cell_of(far).clamp(start - (LONGEST - 1), start + (LONGEST - 1)).with_z(start.z)
}

/// The cells of a rectangle, starting at `from`.
fn cells(from: IVec3, to: IVec3) -> impl Iterator<Item = IVec3> {
    Aabb::spanning(IVec3::ZERO, (to - from).abs()).points().map(move |step| from + step * (to - from).signum())
}
