//! Finds the slot for a structure: the first legal one from the far end of the pointer's ray back toward the viewer.
//!
//! A *slot* is the box that the piece would fill. Several anchors and yaws may share one, as a wall's two sides do.

use glam::Vec2;

use super::plan::Intent;
use super::sight::{Sight, Surface};
use crate::content::Id;
use crate::content::piece::{Group, PieceDef};
use crate::math::{Aabb, CELL, IVec3, Sorting, VOXEL, cell_of};
use crate::sim::Space;
use crate::sim::building::{Piece, PieceId, Placement, Refusal};

/// In nearness, which makes a step a quarter of a cell.
const MARCH_STEP: i32 = CELL / 8;
const MARCH_STEPS: i32 = 48;
/// Where the ray ends, slots this much further off than the nearest are tried too.
const SNAP: i32 = CELL / 4;
/// Slots are offered whose middles lie this near the latest piece's: beside it, but not diagonally.
const OFFER_REACH: i32 = CELL * 6 / 5;

/// Where a piece is aimed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub at: Placement,
    /// The point that chose it. A drag runs on the level of this.
    pub point: IVec3,
    pub replaces: Option<PieceId>,
}

impl Fit {
    /// A cell of a floor, for tools that hold no one piece.
    pub fn on_floor(point: IVec3) -> Self {
        Self { at: Placement::new(Id::of(""), cell_of(point)), point, replaces: None }
    }

    pub fn intent(self) -> Intent {
        self.replaces.map_or(Intent::Place(self.at), |piece| Intent::Replace(piece, self.at))
    }
}

/// It asks only whether a piece could stand. Reach, cost and bystanders redden a ghost, but never move it.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    space: Space<'a>,
    /// In the cell at the origin, at each yaw.
    pub turns: [Placement; 4],
    pub yaw: Option<u8>,
    /// The highest storey that shows.
    top: Option<i32>,
}

impl<'a> Search<'a> {
    pub fn new(space: Space<'a>, piece: Placement, yaw: Option<u8>, top: Option<i32>) -> Self {
        Self { space, turns: [0, 1, 2, 3].map(|yaw| Placement { yaw, cell: IVec3::ZERO, ..piece }), yaw, top }
    }

    pub fn def(&self) -> &'a PieceDef {
        &self.space.content.pieces[self.turns[0].kind]
    }

    pub fn check(&self, at: &Placement) -> Result<u8, Refusal> {
        self.space.building.check(self.space.content, self.space.terrain, at, &|_| false)
    }

    /// The first legal slot or, if there is none, the nearest.
    pub fn aim(&self, sight: Sight, pixel: Vec2, may_replace: bool) -> Option<Fit> {
        let surface = sight.surface(pixel);
        let point = self.lifted(surface);
        let mut near = self.slots_round(point, 1);
        near.order_by(|&slot| self.distance(slot, point));
        let nearest = *near.first()?;
        let fit = |at, point| Fit { at, point, replaces: None };
        let at_once = self.choose(nearest).map(|at| fit(at, surface.point));
        if let Some(found) = at_once.or_else(|| may_replace.then(|| self.replacing(nearest, surface.point))?) {
            return Some(found);
        }
        let limit = self.distance(nearest, point) + SNAP;
        let close = near.iter().skip(1).take_while(|&&slot| self.distance(slot, point) <= limit);
        if let Some(at) = close.filter(|&&slot| self.is_in_sight(slot, point)).find_map(|&slot| self.choose(slot)) {
            return Some(fit(at, surface.point));
        }

        let spread = i32::from((nearest.max - nearest.min).max_element() > CELL + VOXEL);
        let mut too_far = None;
        let first = sight.nearness(pixel, surface.point);
        let from = |start: i32| (0..MARCH_STEPS).map(move |step| start + step * MARCH_STEP);
        // In perspective the ray may end far beyond the builder, so the part of it that is near them is tried too.
        let nearby = sight.past_center(MARCH_STEPS * MARCH_STEP * 3 / 2).into_iter().flat_map(from);
        let steps = from(first).chain(nearby.filter(|&step| step >= first + MARCH_STEPS * MARCH_STEP));
        for step in steps.take_while(|&step| sight.camera.perspective.is_none() || step < 0) {
            let [far, close] = [step, step + MARCH_STEP].map(|nearness| sight.along(pixel, nearness));
            let slots = [far, close].into_iter().flat_map(|end| self.slots_round(end, spread));
            for slot in slots.filter(|slot| slot.entry(far, close).is_some()) {
                let crossing = match sight.camera.perspective {
                    None => sight.on_ray(pixel, far.z.clamp(slot.min.z, slot.max.z)),
                    Some(_) => far.clamp(slot.min, slot.max),
                };
                if let Some(at) = self.choose(slot) {
                    return Some(fit(at, crossing));
                }
                let unstable = || self.ways(slot).find(|at| self.check(at) == Err(Refusal::Unstable));
                too_far = too_far.or_else(|| unstable().map(|at| fit(at, crossing)));
            }
        }
        let refused =
            self.ways(nearest).min_by_key(|at| (self.check(at) != Err(Refusal::Unstable), self.misturn(at)))?;
        too_far.filter(|_| self.check(&refused) == Err(Refusal::NoSocket)).or(Some(fit(refused, surface.point)))
    }

    /// The legal slots beside a piece, each with the point at which it is marked.
    pub fn beside(&self, piece: &Placement) -> Vec<Fit> {
        let bounds = piece.bounds(self.space.content);
        let is_beside = |slot: &Aabb| {
            slot.overlaps(bounds.grown(IVec3::ONE)) && length(middle(*slot) - middle(bounds)) <= OFFER_REACH
        };
        let offer = |slot: Aabb| {
            let ground = self.space.terrain.floor_at(middle(slot).truncate());
            let point = middle(slot).with_z(middle(slot).z.max(ground));
            Some(Fit { at: self.choose(slot)?, point, replaces: None })
        };
        self.slots_round(middle(bounds), 1).into_iter().filter(is_beside).filter_map(offer).collect()
    }

    /// The yaw that is `steps` on among those that fit in a piece's slot, or among all if none does.
    pub fn next_yaw(&self, at: &Placement, steps: i32) -> u8 {
        let ways: Vec<_> = self.ways(at.bounds(self.space.content)).collect();
        let none_fits = ways.iter().all(|way| self.check(way).is_err());
        let yaws: Vec<_> = ways.iter().filter(|way| none_fits || self.check(way).is_ok()).map(|way| way.yaw).collect();
        let Some(now) = yaws.iter().position(|&yaw| yaw == at.yaw) else { return at.yaw };
        yaws[(now as i64 + i64::from(steps)).rem_euclid(yaws.len() as i64) as usize]
    }

    /// Pointing high on a wall means the storey above, and so does ground that lies high in its cell.
    fn lifted(&self, Surface { point, piece, .. }: Surface) -> IVec3 {
        let pointed = piece.and_then(|id| self.space.building.piece(id));
        let goes_above = match pointed {
            Some(piece) => self.is_in(&piece, &WALLS) && matches!(self.def().group, Group::Walls | Group::Roofs),
            None => !self.def().on_ground,
        };
        let is_high = point.z.rem_euclid(CELL) > CELL * 7 / 10;
        if goes_above && is_high {
            point.with_z((cell_of(point).z + 1) * CELL + VOXEL / 2)
        } else {
            point + IVec3::Z * VOXEL / 8
        }
    }

    /// For each yaw the slot nearest to a point, and those up to `spread` cells from it, that would show.
    fn slots_round(&self, point: IVec3, spread: i32) -> Vec<Aabb> {
        // A ceiling belongs to the storey above, and must still be aimed at from under it.
        let top = self.top.map_or(i32::MAX, |top| top + i32::from(self.def().group == Group::Floors));
        let mut slots = Vec::new();
        for turn in &self.turns {
            let home = turn.bounds(self.space.content);
            let cell = cell_of(point - middle(home) + CELL / 2);
            let cells = Aabb::spanning(cell - spread, cell + spread).points().filter(|cell| cell.z <= top);
            slots.extend(cells.map(|cell| home.shifted(cell * CELL)));
        }
        slots.order_by(|slot| (slot.min.to_array(), slot.max.to_array()));
        slots.dedup();
        slots
    }

    fn distance(&self, slot: Aabb, point: IVec3) -> i32 {
        // A roof is wanted over the house, not over the garden on the other side of the wall.
        let is_astray = self.def().group == Group::Roofs && !self.is_over_a_piece(middle(slot), 8 * CELL);
        let gap = length(point.clamp(slot.min, slot.max) - point);
        gap + length(middle(slot) - point) / 16 + if is_astray { SNAP } else { 0 }
    }

    fn is_in_sight(&self, slot: Aabb, from: IVec3) -> bool {
        let Aabb { min, max } = slot.grown(IVec3::splat(VOXEL * 2 / 5));
        self.space.ray(from, from.clamp(min, max)).is_none_or(|hit| hit.piece.is_none())
    }

    fn is_over_a_piece(&self, point: IVec3, depth: i32) -> bool {
        self.is_solid(Aabb::spanning(point - IVec3::Z * depth, point))
    }

    fn is_solid(&self, area: Aabb) -> bool {
        let mut found = false;
        self.space.building.solids_in(self.space.content, area, |_| found = true);
        found
    }

    /// The placements that fill a slot.
    fn ways(&self, slot: Aabb) -> impl Iterator<Item = Placement> {
        self.turns.iter().filter_map(move |turn| {
            let home = turn.bounds(self.space.content);
            let cell = cell_of(slot.min - home.min);
            (home.shifted(cell * CELL) == slot).then_some(Placement { cell, ..*turn })
        })
    }

    /// The legal way to fill a slot that is nearest to how the piece was turned, and then the most useful.
    fn choose(&self, slot: Aabb) -> Option<Placement> {
        let legal = self.ways(slot).filter_map(|at| Some((at, self.check(&at).ok()?)));
        let rank = |(at, stability): &(Placement, u8)| {
            (self.misturn(at), -self.usefulness(at), u8::MAX - stability, -self.links(at))
        };
        legal.min_by_key(rank).map(|(at, _)| at)
    }

    fn misturn(&self, at: &Placement) -> u8 {
        self.yaw.map_or(0, |yaw| (at.yaw + 4 - yaw) % 4)
    }

    /// Any piece is best anchored over a floor. Stairs should also start from open floor, and lead to another.
    fn usefulness(&self, at: &Placement) -> i32 {
        let (foot, ahead) = (at.origin(self.space.content), at.orientation().apply(IVec3::NEG_Y) * CELL);
        let has_floor = |point: IVec3| i32::from(self.is_over_a_piece(point - IVec3::Z, VOXEL));
        if self.def().group != Group::Stairs {
            return has_floor(foot);
        }
        let is_walled = |edge: IVec3| i32::from(self.is_solid(Aabb::spanning(edge, edge).shifted(IVec3::Z * VOXEL)));
        let head = foot + IVec3::Z * CELL;
        has_floor(head + ahead) + has_floor(foot - ahead)
            - 2 * is_walled(foot - ahead / 2)
            - is_walled(head + ahead / 2)
    }

    fn links(&self, at: &Placement) -> i32 {
        let (content, mut links) = (self.space.content, 0);
        self.space.building.pieces_near(content, at.bounds(content).grown(IVec3::splat(VOXEL)), &mut |other, _| {
            if let Some((own, theirs)) = at.form(content).zip(other.at.form(content)) {
                let apart = other.at.cell - at.cell;
                links += i32::from(own.loss_from(theirs, apart).or(theirs.loss_from(own, -apart)).is_some());
            }
        });
        links
    }

    /// A window or a door frame takes a wall's place, and a hatch frame or stairs a ceiling's.
    fn replacing(&self, slot: Aabb, point: IVec3) -> Option<Fit> {
        let Space { content, terrain, building, .. } = self.space;
        let groups: &[Group] = match self.def().group {
            Group::Walls | Group::Doors => &WALLS,
            Group::Floors | Group::Stairs => &[Group::Floors],
            _ => return None,
        };
        let mut rivals = Vec::new();
        building.pieces_near(content, slot, &mut |piece, bounds| {
            if piece.at.kind != self.turns[0].kind && self.is_in(&piece, groups) && slot.contains(middle(bounds)) {
                rivals.push(piece.id);
            }
        });
        rivals.into_iter().find_map(|rival| {
            let mut building = building.clone();
            building.remove_all(content, terrain, &[rival]);
            let at = Search { space: Space { building: &building, ..self.space }, ..*self }.choose(slot)?;
            Some(Fit { at, point, replaces: Some(rival) })
        })
    }

    fn is_in(&self, piece: &Piece, groups: &[Group]) -> bool {
        groups.contains(&self.space.content.pieces[piece.at.kind].group)
    }
}

const WALLS: [Group; 2] = [Group::Walls, Group::Doors];

pub fn middle(bounds: Aabb) -> IVec3 {
    (bounds.min + bounds.max) / 2
}

fn length(vector: IVec3) -> i32 {
    vector.as_vec3().length() as i32
}
