//! What is solid, whether terrain or building: the one view that movement, missiles, sight and navigation share.

use std::cell::Cell;

use super::Terrain;
use super::building::{Building, PieceId};
use super::terrain::ENDLESS;
use crate::content::Content;
use crate::content::actor::Body;
use crate::content::level::Surface;
use crate::math::{Aabb, CELL, Heading, IVec2, IVec3, Spot, VOXEL, scale};

/// Logic walls are the drawn walls grown by this, so that nothing seems to sink into them.
pub const WALL_MARGIN: i32 = 32;
/// A long ray is searched in lengths of this, so that a diagonal one does not search its whole bounding box.
const RAY_STRIDE: i32 = 2 * CELL;

/// One solid box, as drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub bounds: Aabb,
    pub surface: Surface,
    /// None for terrain.
    pub piece: Option<PieceId>,
    /// Whether it is a closed door.
    pub door: bool,
}

/// Where a ray stopped.
#[derive(Clone, Copy, Debug)]
pub struct RayHit {
    pub point: IVec3,
    pub piece: Option<PieceId>,
}

#[derive(Clone, Copy)]
pub struct Space<'a> {
    pub content: &'a Content,
    pub terrain: &'a Terrain,
    pub building: &'a Building,
    /// Of this same terrain and building.
    pub survey: Option<&'a Survey>,
}

/// The room that a body needs among drawn walls.
pub(super) fn clearance(feet: IVec3, body: Body) -> Aabb {
    Aabb::standing(feet, body.radius + WALL_MARGIN, body.height)
}

/// The obstacles in one box, gathered once for the many questions that planning asks about it. It counts the work that
/// they take, in units of about a tenth of a microsecond.
pub struct Survey {
    area: Aabb,
    obstacles: Vec<Obstacle>,
    work: Cell<u32>,
}

impl Survey {
    pub(super) fn new(space: Space, area: Aabb) -> Self {
        let mut obstacles = Vec::new();
        space.look_up(area, |obstacle| obstacles.push(obstacle));
        Self { area, work: Cell::new(look_up_work(area, obstacles.len())), obstacles }
    }

    /// Knows of no place, and only counts.
    pub(super) fn none() -> Self {
        Self { area: Aabb::new(IVec3::MAX, IVec3::MAX), obstacles: Vec::new(), work: Cell::new(0) }
    }

    pub(super) fn work(&self) -> u32 {
        self.work.get()
    }

    fn answer(&self, space: Space, area: Aabb, visit: &mut dyn FnMut(Obstacle)) {
        let work = if self.area.union(area) == self.area {
            self.obstacles.iter().filter(|obstacle| obstacle.bounds.overlaps(area)).for_each(|&it| visit(it));
            3 + self.obstacles.len() as u32 / 8
        } else {
            let mut found = 0;
            space.look_up(area, |obstacle| {
                found += 1;
                visit(obstacle);
            });
            look_up_work(area, found)
        };
        self.work.set(self.work.get().saturating_add(work));
    }
}

fn look_up_work(area: Aabb, found: usize) -> u32 {
    let cells = (area.max - area.min) / CELL + 2;
    6 + (cells.x * cells.y) as u32 * (1 + cells.z.min(64) as u32 / 2) / 2 + 2 * found as u32
}

impl<'a> Space<'a> {
    pub fn new(content: &'a Content, terrain: &'a Terrain, building: &'a Building) -> Self {
        Self { content, terrain, building, survey: None }
    }

    pub fn obstacles_in(&self, area: Aabb, mut visit: impl FnMut(Obstacle)) {
        match self.survey {
            Some(survey) => survey.answer(*self, area, &mut visit),
            None => self.look_up(area, visit),
        }
    }

    fn look_up(&self, area: Aabb, mut visit: impl FnMut(Obstacle)) {
        self.terrain.blocks_in(area, |block| {
            visit(Obstacle { bounds: block.bounds(), surface: block.surface, piece: None, door: false });
        });
        self.building.solids_in(self.content, area, |solid| {
            if solid.bounds.overlaps(area) {
                visit(Obstacle {
                    bounds: solid.bounds,
                    surface: solid.surface,
                    piece: Some(solid.piece),
                    door: solid.door,
                });
            }
        });
    }

    /// The top of the highest obstacle that overlaps `area`.
    pub(super) fn top_in(&self, area: Aabb) -> Option<i32> {
        let mut top = None;
        self.obstacles_in(area, |obstacle| top = top.max(Some(obstacle.bounds.max.z)));
        top
    }

    pub(super) fn fits(&self, feet: IVec3, body: Body) -> bool {
        self.terrain.contains(feet.truncate()) && self.top_in(clearance(feet, body)).is_none()
    }

    /// A command's position. One without a height is on the ground, or on whatever fills that spot.
    pub fn locate(&self, spot: Spot) -> IVec3 {
        if let Some(z) = spot.z {
            return spot.flat.extend(z);
        }
        let speck = Body { radius: 1 - WALL_MARGIN, height: 1, step: 0 };
        let floor = spot.flat.extend(self.terrain.floor_at(spot.flat));
        if self.is_barred(spot.flat, speck) { floor } else { self.risen(floor, speck) }
    }

    /// Whether water, a crag or a prop keeps the body from a place at every height.
    fn is_barred(&self, point: IVec2, body: Body) -> bool {
        self.top_in(clearance(point.extend(ENDLESS - 1), body)).is_some()
    }

    /// The place nearest to `point` from which the body is not barred.
    fn unbarred(&self, point: IVec2, body: Body) -> Option<IVec2> {
        let distances = (0..3 * self.terrain.extent()).step_by(2 * VOXEL as usize);
        let ring = |distance| (0..24).map(move |turn| point + Heading::X.turned(turn * 15).times(distance));
        distances.flat_map(ring).find(|&spot| self.terrain.contains(spot) && !self.is_barred(spot, body))
    }

    /// The lowest place at or above `feet` that has room for the body.
    fn risen(&self, mut feet: IVec3, body: Body) -> IVec3 {
        feet.z = feet.z.max(self.terrain.ground_at(feet.truncate()));
        while let Some(top) = self.top_in(clearance(feet, body)).filter(|&top| top < ENDLESS) {
            feet.z = top;
        }
        feet
    }

    /// A place for the body near `feet`: there, else close by on the same floor, else on top of what is in the way.
    pub(super) fn free_spot(&self, feet: IVec3, body: Body) -> IVec3 {
        let edge = IVec2::splat(self.terrain.extent());
        let flat = feet.truncate().clamp(-edge, edge);
        let dry = self.unbarred(flat, body).unwrap_or(flat);
        let feet =
            dry.extend(if dry == flat { feet.z.max(self.terrain.ground_at(dry)) } else { self.terrain.floor_at(dry) });
        let above = self.risen(feet, body);
        if above.z - feet.z <= body.step {
            return above;
        }
        let distances = (1..=(body.radius + VOXEL) / (VOXEL / 2) + 1).map(|ring| ring * VOXEL / 2);
        let turns = |distance| (0..8).map(move |turn| Heading::X.turned(turn * 45).times(distance));
        let mut beside = distances.flat_map(turns).map(|offset| feet + offset.extend(0));
        beside.find(|&spot| self.fits(spot, body)).unwrap_or(above)
    }

    /// The floor under a point.
    pub fn floor_under(&self, point: IVec3) -> IVec3 {
        let ground = point.with_z(self.terrain.ground_at(point.truncate()));
        let land = self.terrain.floor_at(point.truncate());
        let mut floor = if land <= point.z + VOXEL { land } else { ground.z };
        let column = Aabb::spanning(ground, point);
        // It is nearly always within a storey, and then nothing lower matters.
        for bottom in [column.min.z.max(point.z - CELL), column.min.z] {
            self.obstacles_in(Aabb::new(column.min.with_z(bottom), column.max), |obstacle| {
                if obstacle.bounds.max.z <= point.z + VOXEL {
                    floor = floor.max(obstacle.bounds.max.z);
                }
            });
            if floor >= bottom {
                break;
            }
        }
        point.with_z(floor)
    }

    /// Where a segment first meets the ground or an obstacle.
    pub fn ray(&self, from: IVec3, to: IVec3) -> Option<RayHit> {
        let ground = self.terrain.ground_at(to.truncate());
        let dips = to.z < ground;
        let end =
            if dips { between(from, to, (from.z - ground).max(0), (from.z - to.z).max(1)).with_z(ground) } else { to };

        let strides = (end - from).abs().max_element() / RAY_STRIDE + 1;
        for stride in 0..strides {
            let (start, stop) = (between(from, end, stride, strides), between(from, end, stride + 1, strides));
            let mut first: Option<(i32, Option<PieceId>)> = None;
            let mut meet = |bounds: Aabb, piece| {
                first = first.into_iter().chain(bounds.entry(start, stop).map(|share| (share, piece))).min();
            };
            let area = Aabb::spanning(start, stop);
            self.terrain.solids_in(area, |block| meet(block.bounds(), None));
            self.building.solids_in(self.content, area, |solid| meet(solid.bounds, Some(solid.piece)));
            if let Some((share, piece)) = first {
                return Some(RayHit { point: between(start, stop, share, Aabb::WHOLE), piece });
            }
        }
        dips.then_some(RayHit { point: end, piece: None })
    }

    pub fn in_sight(&self, from: IVec3, to: IVec3) -> bool {
        self.ray(from, to).is_none()
    }
}

/// The point `share` out of `whole` of the way along.
pub(super) fn between(from: IVec3, to: IVec3, share: i32, whole: i32) -> IVec3 {
    from + (to - from).map(|run| scale(run, share, whole))
}

/// How far above the feet missiles fly and sight is taken.
pub const CHEST: i32 = 600;

pub(super) fn chest(feet: IVec3) -> IVec3 {
    feet + IVec3::Z * CHEST
}

/// Where a body counts as standing, for sight. From a ledge beside it, its top is in view though its chest is not.
pub(super) fn seen_at(from: IVec3, feet: IVec3, height: i32) -> IVec3 {
    if (CHEST..height).contains(&(from.z - feet.z)) { feet.with_z(from.z.min(feet.z + height - CHEST)) } else { feet }
}
