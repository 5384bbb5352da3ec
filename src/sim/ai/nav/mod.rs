//! Routes over a layered grid of the places where a body can stand.
//!
//! A route follows from the state alone: the grids only save time, and a search is paid for by the work that it would
//! take if nothing were known. So copies of a world can share grids, and a restored one can do without.

mod cache;
mod forecast;
mod grid;
mod planner;
mod reach;
mod search;
mod walker;

use serde::{Deserialize, Serialize};

pub use forecast::{Forecast, RouteQuery, Waypoint};
pub(super) use grid::{SPACING, ladder_push};
pub(in crate::sim) use planner::Planner;
pub use planner::{Job, Navigation};
pub(super) use walker::{BreachPower, Walker, landing};

use crate::math::{IVec3, Tick};
use crate::sim::state::in_world;

/// Ticks between a monster's requests for a route.
pub(super) const BEAT: u32 = 12;
const MAX_LEGS: usize = 64;

/// How a chasing monster means to get to its target.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Way {
    pub course: Course,
    /// When it next tries whether a straight line will do.
    pub tries_at: u32,
    #[serde(rename = "might")]
    pub breach_power: BreachPower,
    /// When it asked for the route that it is waiting for.
    #[serde(default)]
    pub asked_at: Option<Tick>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Course {
    /// Nothing is in the way.
    Straight,
    /// It goes straight until the next search.
    Unknown,
    /// The last leg first.
    Route(Vec<Leg>),
    /// There is no route, so it goes straight and breaks what it meets.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Leg {
    pub to: IVec3,
    pub gait: Gait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Gait {
    Walk,
    Breach,
    /// Over the land as if nothing were built on it, breaking what it meets.
    Force,
    /// The leg ends straight above the place before the ladder, which lies along this one of the axes.
    Climb(u8),
}

impl Way {
    /// A new route starts at the nearest place, which may lie behind. So the present leg is kept if it is still good.
    fn reroute(&mut self, mut legs: Vec<Leg>, can_walk_to: impl Fn(IVec3) -> bool) {
        if let Course::Route(old) = &self.course
            && let Some(present) = legs.iter().rposition(|leg| Some(leg) == old.last())
            && present + 1 < legs.len()
            && can_walk_to(legs[present].to)
        {
            legs.truncate(present + 1);
        }
        self.asked_at = None;
        self.course = if legs.is_empty() { Course::Lost } else { Course::Route(legs) };
    }

    pub fn is_sound(&self) -> bool {
        !matches!(&self.course, Course::Route(legs) if legs.len() > MAX_LEGS || !legs.iter().all(|leg| in_world(leg.to)))
    }
}
