//! One search outward from a goal, which gives a route to every monster that asked.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::{DIAGONAL, Grid, Passage, SPACING};
use super::{Gait, Leg, MAX_LEGS};
use crate::math::{CELL, IVec2, IVec3};
use crate::sim::Space;
use crate::sim::combat::chest;

/// The most places that one search visits.
pub const MAX_VISITS: u32 = 1 << 15;
/// How far a route may stray from the box round the goal and those who seek it.
const MAX_DETOUR: i32 = 24 * CELL;

/// What the search numbered `search` knows of a place.
#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    search: u64,
    /// Of the best way to the goal so far, and that way's first link and next place.
    cost: i32,
    onward: Option<(Passage, u32)>,
    settled: bool,
    sought: bool,
}

/// Working memory, kept so that a search neither allocates nor clears it.
#[derive(Debug, Default)]
pub struct Search {
    number: u64,
    marks: Vec<Mark>,
    /// Places in the order in which they were queued. Ties go to the latest, since places' numbers must not count.
    queued: Vec<u32>,
    queue: BinaryHeap<Reverse<u64>>,
}

impl Search {
    /// Gives a route from each start, the last leg first, and the number of places visited.
    pub fn run(&mut self, space: Space, grid: &mut Grid, goal: IVec3, starts: &[IVec3]) -> (Vec<Vec<Leg>>, u32) {
        let mut near = grid.places_near(space, goal.truncate(), goal).into_iter();
        let Some(goal) = near.find(|&place| space.in_sight(chest(grid.feet(place)), chest(goal))) else {
            return (vec![Vec::new(); starts.len()], 0);
        };
        let entrances: Vec<_> = starts.iter().map(|&start| grid.entrance(space, start.truncate(), start)).collect();
        let visits = self.spread(space, grid, goal, entrances.iter().flatten().map(|&(place, _)| place));
        let routes = entrances.into_iter().map(|entrance| self.route(space, grid, entrance?));
        (routes.map(Option::unwrap_or_default).collect(), visits)
    }

    fn mark(&mut self, place: u32) -> &mut Mark {
        if place as usize >= self.marks.len() {
            self.marks.resize(place as usize + 1, Mark::default());
        }
        let mark = &mut self.marks[place as usize];
        if mark.search != self.number {
            *mark = Mark { search: self.number, cost: i32::MAX, ..Mark::default() };
        }
        mark
    }

    /// A* toward the box round the sought places, until all are reached.
    fn spread(&mut self, space: Space, grid: &mut Grid, goal: u32, sought: impl Iterator<Item = u32>) -> u32 {
        self.number += 1;
        self.queued.clear();
        self.queue.clear();
        let (mut low, mut high, mut missing) = (IVec2::MAX, IVec2::MIN, 0);
        for place in sought {
            (low, high) = (low.min(grid.feet(place).truncate()), high.max(grid.feet(place).truncate()));
            missing += u32::from(!std::mem::replace(&mut self.mark(place).sought, true));
        }
        let center = grid.feet(goal).truncate();
        let (least, most) = (low.min(center) - MAX_DETOUR, high.max(center) + MAX_DETOUR);
        self.mark(goal).cost = 0;
        self.enqueue(goal, 0);

        let mut visits = 0;
        while missing > 0
            && visits < MAX_VISITS
            && let Some(Reverse(entry)) = self.queue.pop()
        {
            let place = self.queued[!(entry as u32) as usize];
            let mark = self.mark(place);
            if std::mem::replace(&mut mark.settled, true) {
                continue;
            }
            let so_far = mark.cost;
            (missing, visits) = (missing - u32::from(mark.sought), visits + 1);
            for link in grid.links_to(space, place) {
                let link = grid.links[link as usize];
                let (cost, mark) = (so_far.saturating_add(link.cost), self.mark(link.from));
                let point = grid.feet(link.from).truncate();
                if cost < mark.cost && !mark.settled && point.clamp(least, most) == point {
                    (mark.cost, mark.onward) = (cost, Some((link.passage, place)));
                    let left = (point.clamp(low, high) - point).abs() / SPACING;
                    let estimate = left.max_element() * SPACING + left.min_element() * (DIAGONAL - SPACING);
                    self.enqueue(link.from, cost.saturating_add(estimate));
                }
            }
        }
        visits
    }

    fn enqueue(&mut self, place: u32, total: i32) {
        self.queue.push(Reverse((total as u64) << 32 | u64::from(!(self.queued.len() as u32))));
        self.queued.push(place);
    }

    /// Gives nothing for a place that was not reached, and for the goal itself.
    fn route(&mut self, space: Space, grid: &mut Grid, (mut place, turn): (u32, Option<IVec3>)) -> Option<Vec<Leg>> {
        let start = self.mark(place);
        start.onward.filter(|_| start.settled)?;
        let walk = |to| Leg { to, gait: Gait::Walk };
        let mut legs: Vec<_> = turn.into_iter().chain([grid.feet(place)]).map(walk).collect();
        // A ladder takes up to three legs.
        while legs.len() + 3 <= MAX_LEGS
            && let Some((passage, next)) = self.mark(place).onward
        {
            if let Passage::Ladder(axis) = passage {
                let (top, _, (_, turn)) = grid.ascent(space, grid.feet(place), axis)?;
                legs.push(Leg { to: grid.feet(place).with_z(top.z), gait: Gait::Climb(axis) });
                legs.extend(turn.map(walk));
            }
            legs.push(Leg {
                to: grid.feet(next),
                gait: if passage == Passage::Breach { Gait::Breach } else { Gait::Walk },
            });
            place = next;
        }
        legs.reverse();
        Some(legs)
    }
}
