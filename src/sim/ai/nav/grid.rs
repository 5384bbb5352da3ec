//! The places where one kind of walker can stand, and the links between them. Each is worked out when first wanted.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::walker::Walker;
use crate::math::{Aabb, CELL, IVec2, IVec3, Sorting, VOXEL, length};
use crate::sim::space::chest;
use crate::sim::space::{Survey, clearance};
use crate::sim::terrain::ENDLESS;
use crate::sim::{Space, WALL_MARGIN};

/// Columns stand on the centres, edges and corners of cells, so a way runs through the middle of each door.
pub const SPACING: i32 = CELL / 2;
pub const DIAGONAL: i32 = SPACING * 181 / 128;
/// The most that steps rise between two columns.
const MAX_RISE: i32 = CELL - CELL / 8;
/// A link depends on nothing that lies more columns than this from its end.
const LINK_REACH: i32 = 3;
/// Finding a column and its neighbours, and queueing them, in the units of a [`Survey`].
const PLACE_WORK: u32 = 30;
const AXES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

#[derive(Debug)]
pub struct Place {
    pub feet: IVec3,
    /// The links that end here, and the work that finding them took.
    links: Option<(Range<u32>, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub from: u32,
    /// As a distance that could be walked in the same time.
    pub cost: i32,
    pub passage: Passage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passage {
    /// Along a floor, up or down steps, or off an edge.
    Walk,
    Breach,
    /// Up the ladder that lies along this one of the axes.
    Ladder(u8),
}

#[derive(Clone, Debug)]
struct Column {
    /// From the lowest up.
    places: Range<u32>,
    by_ladder: bool,
    /// Whether nothing stands between it and its neighbours.
    bare: bool,
    obstacles: u32,
}

/// The numbers of places and links depend on what was asked before, so no result may depend on them.
#[derive(Debug)]
pub struct Grid {
    pub walker: Walker,
    /// Nothing solid is higher than this.
    pub ceiling: i32,
    pub places: Vec<Place>,
    pub links: Vec<Link>,
    columns: BTreeMap<[i32; 2], Column>,
}

impl Grid {
    pub fn new(walker: Walker) -> Self {
        Self { walker, ceiling: 0, places: Vec::new(), links: Vec::new(), columns: BTreeMap::new() }
    }

    /// Forgets whatever a change inside `bounds` may have altered. Its memory is reused only when the grid is dropped.
    pub fn forget(&mut self, bounds: Aabb) {
        let margin = self.walker.body.radius + WALL_MARGIN + SPACING;
        let (low, high) = (column_at(bounds.min.truncate() - margin), column_at(bounds.max.truncate() + margin));
        for column in columns_between(low - LINK_REACH, high + LINK_REACH) {
            if column.clamp(low, high) == column {
                self.columns.remove(&column.to_array());
            } else if let Some(column) = self.columns.get(&column.to_array()) {
                column.places.clone().for_each(|place| self.places[place as usize].links = None);
            }
        }
    }

    /// A measure of its memory, in places.
    pub fn size(&self) -> usize {
        self.places.len().max(self.columns.len()).max(self.links.len() / 8)
    }

    pub fn feet(&self, place: u32) -> IVec3 {
        self.places[place as usize].feet
    }

    fn column(&mut self, space: Space, column: IVec2) -> Column {
        if let Some(known) = self.columns.get(&column.to_array()) {
            return known.clone();
        }
        // Whether a column is known depends on the cache, so it must add nothing to a survey's count of work.
        let (space, point, body) = (Space { survey: None, ..space }, column * SPACING, self.walker.body);
        let surroundings = clearance(point.extend(0), body).grown(IVec2::splat(SPACING).extend(0));
        let ground = point.extend(space.terrain.floor_throughout(surroundings));
        let shaft = clearance(ground, body).union(clearance(ground.with_z(self.ceiling.max(ground.z)), body));
        let (mut spans, mut by_ladder, mut obstacles) = (Vec::new(), false, 0);
        space.obstacles_in(shaft.grown(IVec2::splat(SPACING).extend(0)), |obstacle| {
            obstacles += 1;
            by_ladder |= self.walker.climbs && self.walker.hold().is_on(obstacle);
            if obstacle.bounds.overlaps(shaft) {
                spans.push((obstacle.bounds.min.z, obstacle.bounds.max.z));
            }
        });
        spans.order_by(|&span| span);

        let (first, mut floor) = (self.places.len() as u32, ground.z);
        for (bottom, top) in spans.into_iter().chain([(i32::MAX, 0)]) {
            if floor < ENDLESS && floor + body.height <= bottom && space.terrain.contains(point) {
                self.places.push(Place { feet: point.extend(floor), links: None });
            }
            floor = floor.max(top);
        }
        let surveyed = Column { places: first..self.places.len() as u32, by_ladder, bare: obstacles == 0, obstacles };
        self.columns.insert(column.to_array(), surveyed.clone());
        surveyed
    }

    /// The places in the columns round `center` that are about as high as `feet`, the nearest to it first.
    pub fn places_near(&mut self, space: Space, center: IVec2, feet: IVec3) -> Vec<u32> {
        let (center, mut near) = (column_at(center), Vec::new());
        for column in columns_between(center - 1, center + 1) {
            let places = self.column(space, column).places;
            near.extend(places.filter(|&place| (self.feet(place).z - feet.z).abs() <= SPACING));
        }
        near.order_by(|&place| (self.feet(place) - feet).as_i64vec3().length_squared());
        near
    }

    /// The nearest place from which a goal can be seen.
    pub fn place_in_sight(&mut self, space: Space, goal: IVec3) -> Option<IVec3> {
        let mut near = self.places_near(space, goal.truncate(), goal).into_iter().map(|place| self.feet(place));
        near.find(|&feet| space.in_sight(chest(feet), chest(goal)))
    }

    pub fn place_at(&mut self, space: Space, feet: IVec3) -> Option<u32> {
        self.column(space, column_at(feet.truncate())).places.find(|&place| self.feet(place) == feet)
    }

    /// The obstacles that a step or two to or from a place can meet.
    pub fn survey(&self, space: Space, feet: IVec3) -> Survey {
        let reach = IVec2::splat(2 * SPACING + VOXEL).extend(CELL + self.walker.body.height);
        Survey::new(space, clearance(feet, self.walker.body).grown(reach))
    }

    pub fn places_in(&mut self, space: Space, area: Aabb) -> Vec<u32> {
        let mut inside = Vec::new();
        for column in columns_between(column_at(area.min.truncate()), column_at(area.max.truncate())) {
            let places = self.column(space, column).places;
            inside.extend(places.filter(|&place| area.contains(self.feet(place))));
        }
        inside
    }

    /// The nearest place round `center` that can be walked to from `feet`, and the turn on the way, if there is one.
    pub fn entrance(&mut self, space: Space, center: IVec2, feet: IVec3) -> Option<(u32, Option<IVec3>)> {
        let mut near = self.places_near(space, center, feet).into_iter();
        near.find_map(|place| Some((place, self.walker.approach(space, feet, self.feet(place))?)))
    }

    /// Where a climb from a place steps off the ladder, what it costs, and the entrance from there.
    pub fn ascent(&mut self, space: Space, from: IVec3, axis: u8) -> Option<(IVec3, i32, (u32, Option<IVec3>))> {
        let walk = self.walker.walk(space, from, from.truncate() + ladder_push(axis));
        let (top, cost) = self.walker.climb(space, &walk)?;
        Some((top, cost, self.entrance(space, from.truncate(), top)?))
    }

    /// The links that end at a place, and the work that they take to find when nothing is known. Both follow from
    /// the world alone.
    pub fn links_to(&mut self, space: Space, place: u32) -> (Range<u32>, u32) {
        if let Some(known) = &self.places[place as usize].links {
            return known.clone();
        }
        let (first, end) = (self.links.len() as u32, self.feet(place));
        let center = column_at(end.truncate());
        let own = self.column(space, center);
        let survey = if own.bare { Survey::none() } else { self.survey(space, end) };
        let space = Space { survey: Some(&survey), ..space };
        // Whoever comes from as high as the floor above ends up there, or nowhere.
        let above = if place + 1 < own.places.end { self.feet(place + 1).z } else { i32::MAX };
        let heights = end.z - MAX_RISE..above;

        for column in columns_between(center - 1, center + 1) {
            let (offset, neighbour) = (column - center, self.column(space, column));
            let mut level = false;
            for from in neighbour.places {
                let start = self.feet(from);
                level |= start.z == end.z;
                if own.bare && start.z == end.z && from != place {
                    self.links.push(Link { from, cost: length(offset * SPACING), passage: Passage::Walk });
                } else if heights.contains(&start.z) && column != center {
                    self.try_walk(space, from, end);
                }
                if neighbour.by_ladder && start.z < end.z {
                    self.try_ladders(space, from, place);
                }
            }
            // The column between two cells has no place where a wall stands in it.
            if !level && AXES.contains(&offset) {
                let mut beyond = self.column(space, column + offset).places;
                if let Some(from) = beyond.find(|&from| (self.feet(from).z - end.z).abs() <= self.walker.body.step) {
                    self.try_walk(space, from, end);
                }
            }
        }
        let work = PLACE_WORK + 4 * own.obstacles / own.places.len().max(1) as u32 + survey.work();
        self.places[place as usize].links.insert((first..self.links.len() as u32, work)).clone()
    }

    fn try_walk(&mut self, space: Space, from: u32, end: IVec3) {
        let start = self.feet(from);
        let (walk, run) = (self.walker.walk(space, start, end.truncate()), (end - start).truncate());
        let (passage, outcome) = match walk.blocked {
            None if run.x != 0 && run.y != 0 && !self.walker.has_margin(space, start, end) => return,
            None => (Passage::Walk, Some((walk.end, 0))),
            Some(_) if run.x == 0 || run.y == 0 => (Passage::Breach, self.walker.breach(space, walk, end.truncate())),
            Some(_) => return,
        };
        if let Some((_, toll)) = outcome.filter(|&(reached, _)| reached == end) {
            // A low step is free, or the way would bend round every trap.
            let climb = ((end.z - start.z).abs() - VOXEL).max(0);
            self.links.push(Link { from, cost: length(run) + climb / 2 + toll, passage });
        }
    }

    fn try_ladders(&mut self, space: Space, from: u32, place: u32) {
        for axis in 0..AXES.len() as u8 {
            if let Some((_, cost, (reached, _))) = self.ascent(space, self.feet(from), axis)
                && reached == place
            {
                self.links.push(Link { from, cost: DIAGONAL + cost, passage: Passage::Ladder(axis) });
            }
        }
    }
}

/// From the foot of a ladder to a point inside it.
pub fn ladder_push(axis: u8) -> IVec2 {
    AXES[usize::from(axis) % AXES.len()] * SPACING
}

fn column_at(point: IVec2) -> IVec2 {
    (point + SPACING / 2).div_euclid(IVec2::splat(SPACING))
}

fn columns_between(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.x..=high.x).flat_map(move |x| (low.y..=high.y).map(move |y| IVec2::new(x, y)))
}
