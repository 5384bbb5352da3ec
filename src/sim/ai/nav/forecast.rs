//! The way that an actor would take, for those who ask. It changes nothing in the world.

use serde::Deserialize;
use tsify::Tsify;

use super::search::Search;
use super::{BreachPower, Gait, Walker, landing};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::math::{IVec3, Spot};
use crate::sim::World;

const MAX_WAYPOINTS: usize = 4096;

/// Whose way, and between which places.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub struct RouteQuery {
    /// A kind of actor. Its body and its brain's `breach` decide.
    #[tsify(type = "string")]
    pub actor: Id<ActorDef>,
    #[tsify(type = "Position")]
    pub from: Spot,
    #[tsify(type = "Position")]
    pub to: Spot,
    /// It does not break this team's pieces. By default 1.
    #[serde(default = "crate::content::one::<u16>")]
    pub team: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    pub at: IVec3,
    /// Whether it breaks a piece to get here from the one before.
    pub is_breach: bool,
}

/// A search that can be spread over many calls.
pub struct Forecast {
    walker: Walker,
    start: IVec3,
    search: Search,
}

impl Forecast {
    pub fn new(world: &World, query: &RouteQuery) -> Self {
        let (space, def) = (world.space(), &world.content.actors[query.actor]);
        let breach = def.brain.and_then(|brain| world.content.brains[brain].tree.breach());
        let walker = Walker::of(def, query.team, BreachPower::of(breach));
        let [start, goal] = [query.from, query.to].map(|at| landing(space, def.body, world.free_spot(query.actor, at)));
        let first = world.navigation.built.borrow_mut().grid(space, walker, 0).place_in_sight(space, goal);
        Self { walker, start, search: Search::new(goal, first, [start.truncate(); 2]) }
    }

    /// Gives the way once so much more work has found it. That is empty if there is none.
    pub fn advance(&mut self, world: &World, mut work: i32) -> Option<Vec<Waypoint>> {
        let (space, mut cache) = (world.space(), world.navigation.built.borrow_mut());
        let grid = cache.grid(space, self.walker, self.search.size());
        let Some((place, turn)) = grid.entrance(space, self.start.truncate(), self.start) else {
            return Some(Vec::new());
        };
        let feet = grid.feet(place);
        self.search.spread_to(space, grid, feet, &mut work).then_some(())?;
        let legs = self.search.route(space, grid, feet, turn, MAX_WAYPOINTS).unwrap_or_default();
        Some(legs.iter().rev().map(|leg| Waypoint { at: leg.to, is_breach: leg.gait == Gait::Breach }).collect())
    }
}
