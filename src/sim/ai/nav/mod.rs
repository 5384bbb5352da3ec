//! Routes over a layered grid of the places where a body can stand.
//!
//! A route follows from the state alone: the grids only save time, and a search is paid for by the places that it
//! visits, whether or not they were known. So copies of a world can share grids, and a restored one can do without.

mod grid;
mod search;
mod walker;

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub(super) use grid::{SPACING, ladder_push};
pub(super) use walker::{Might, Walker, landing};

use crate::math::{IVec3, Sorting};
use crate::sim::building::{Building, Change, Piece};
use crate::sim::state::in_world;
use crate::sim::step::Step;
use crate::sim::{Actor, Mode, Space};
use grid::Grid;
use search::{MAX_VISITS, Search};

/// Ticks between the searches for one goal.
pub(super) const BEAT: u32 = 12;
/// Those who found no route ask on one beat in this many, since such a search is the dearest.
const LOST_BEATS: u32 = 4;
/// A monster keeps only the start of its route, and gets more on the next beat.
const MAX_LEGS: usize = 14;
/// No search begins once a tick's have visited this many places.
const TICK_VISITS: u32 = MAX_VISITS / 2;
/// Finding a start or a goal on the grid counts as this many visits.
const ENTRANCE_VISITS: u32 = 16;
/// Past either of these, all grids are dropped.
const MAX_PLACES: usize = 1 << 17;
const MAX_GRIDS: usize = 64;
/// Short of that, they may hold this many places, and this many more for each visit in their busiest round of beats.
/// So they do not fill up with ground that the fight has left.
const SPARE_PLACES: usize = 1 << 11;
const PLACES_PER_VISIT: usize = 4;
/// After more changes than this, as in a collapse, starting afresh is quicker than forgetting each.
const MAX_CHANGES: usize = 256;

/// How a chasing monster means to get to its target.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Way {
    pub course: Course,
    /// When it next tries whether a straight line will do.
    pub tries_at: u32,
    pub might: Might,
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
        self.course = if legs.is_empty() { Course::Lost } else { Course::Route(legs) };
    }

    pub fn is_sound(&self) -> bool {
        !matches!(&self.course, Course::Route(legs) if legs.len() > MAX_LEGS || !legs.iter().all(|leg| in_world(leg.to)))
    }
}

/// The grids of a world and of its copies. It is derived from the state, and never saved.
#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct Navigation {
    built: Rc<RefCell<Charts>>,
    /// Of the terrain alone.
    bare: Rc<RefCell<Charts>>,
}

#[derive(Debug, Default)]
struct Charts {
    /// What the grids are true of.
    building: Building,
    /// Nothing solid has ever been higher than this.
    ceiling: Option<i32>,
    grids: Vec<Grid>,
    search: Search,
    demand: Demand,
}

/// How much the grids are used, by rounds of beats in which every monster has had its turn.
#[derive(Debug, Default)]
struct Demand {
    round: u32,
    visits: usize,
    most_visits: usize,
}

impl Charts {
    fn catch_up(&mut self, space: Space, tick: u32) {
        let round = tick / (BEAT * LOST_BEATS);
        if std::mem::replace(&mut self.demand.round, round) != round {
            self.demand.visits = 0;
        }
        let ceiling = self.ceiling.get_or_insert_with(|| space.terrain.ceiling());
        let mut changes = space.building.changes_since(&self.building);
        let owner = |piece: Option<Piece>| piece.map(|piece| piece.owner);
        changes.retain(|change| change.alters_solids() || owner(change.before) != owner(change.after));
        if changes.len() > MAX_CHANGES {
            self.grids.clear();
        }
        for piece in changes.iter().flat_map(|&Change { before, after }| before.into_iter().chain(after)) {
            let bounds = piece.at.bounds(space.content);
            *ceiling = bounds.max.z.max(*ceiling);
            self.grids.iter_mut().for_each(|grid| grid.forget(bounds));
        }
        self.building = space.building.clone();
    }

    fn routes(&mut self, space: Space, walker: Walker, goal: IVec3, starts: &[IVec3]) -> (Vec<Vec<Leg>>, u32) {
        let room = (SPARE_PLACES + PLACES_PER_VISIT * self.demand.most_visits).min(MAX_PLACES);
        if self.grids.len() > MAX_GRIDS || self.grids.iter().map(Grid::size).sum::<usize>() > room {
            self.grids.clear();
            self.demand.most_visits = 0;
        }
        let known = self.grids.iter().position(|grid| grid.walker == walker).unwrap_or_else(|| {
            self.grids.push(Grid::new(walker));
            self.grids.len() - 1
        });
        let grid = &mut self.grids[known];
        grid.ceiling = self.ceiling.unwrap_or(0);
        let (routes, visits) = self.search.run(space, grid, goal, starts);
        self.demand.visits += visits as usize + ENTRANCE_VISITS as usize * (starts.len() + 1);
        self.demand.most_visits = self.demand.most_visits.max(self.demand.visits);
        (routes, visits)
    }
}

impl Step<'_> {
    /// The floor under an actor.
    pub(super) fn footing(&self, actor: &Actor) -> IVec3 {
        let body = self.content.actors[actor.kind].body;
        if actor.motion.mode == Mode::Ground { actor.position } else { landing(self.space, body, actor.position) }
    }

    /// The target and the walker of a monster whose turn it is to ask for a route.
    fn request(&self, actor: &Actor) -> Option<(usize, Walker)> {
        let (way, target) = (actor.mind.way.as_ref()?, actor.mind.target?);
        let period = match way.course {
            Course::Straight => return None,
            Course::Lost => BEAT * LOST_BEATS,
            Course::Route(ref legs) if legs.last().is_some_and(|leg| leg.gait == Gait::Force) => BEAT * LOST_BEATS,
            _ => BEAT,
        };
        let beat = self.state.tick.wrapping_add(target.0).wrapping_add(actor.kind.bits());
        if !beat.is_multiple_of(period) || actor.motion.mode != Mode::Ground || actor.is_dead() || actor.paused {
            return None;
        }
        Some((self.state.living(target)?, Walker::of(&self.content.actors[actor.kind], actor.team, way.might)))
    }

    /// Those who found no route go straight and break what they meet. Where the land itself is in the way, this
    /// takes them round it, or a fort too thick to plan through would leave them stuck at some cliff. Gives its visits.
    fn force_routes(&self, walker: Walker, goal: IVec3, starts: &[IVec3], routes: &mut [Vec<Leg>]) -> u32 {
        if !walker.breaks() || self.space.building.is_empty() || routes.iter().all(|legs| !legs.is_empty()) {
            return 0;
        }
        let bare = Space { building: &Building::default(), ..self.space };
        let goal = landing(bare, walker.body, goal);
        let is_barred = |&place: &usize| routes[place].is_empty() && !walker.arrives(bare, starts[place], goal);
        let barred: Vec<_> = (0..starts.len()).filter(is_barred).collect();
        if barred.is_empty() {
            return 0;
        }
        let (mut charts, starts) = (self.navigation.bare.borrow_mut(), barred.iter().map(|&place| starts[place]));
        charts.catch_up(bare, self.state.tick);
        let (found, visits) = charts.routes(bare, walker, goal, &starts.collect::<Vec<_>>());
        for (place, mut legs) in barred.into_iter().zip(found) {
            legs.iter_mut().filter(|leg| leg.gait == Gait::Walk).for_each(|leg| leg.gait = Gait::Force);
            routes[place] = legs;
        }
        visits
    }

    /// Runs one search for each goal and kind of walker whose beat it is.
    pub(super) fn plan_routes(&mut self) {
        let actors = self.state.actors.iter().enumerate();
        let mut requests: Vec<_> = actors.filter_map(|(index, actor)| Some((self.request(actor)?, index))).collect();
        if requests.is_empty() {
            return;
        }
        requests.order_by(|&request| request);
        let mut parties: Vec<_> = requests.chunk_by(|a, b| a.0 == b.0).collect();
        // They take turns to go first, so that none always finds the budget spent.
        let first = self.state.tick.wrapping_mul(0x9E37_79B1) >> 8;
        let first = first as usize % parties.len();
        parties.rotate_left(first);

        let charts = Rc::clone(&self.navigation.built);
        let (mut charts, mut spent) = (charts.borrow_mut(), 0);
        charts.catch_up(self.space, self.state.tick);
        for party in parties {
            let (target, walker) = party[0].0;
            let starts: Vec<_> = party.iter().map(|&(_, index)| self.state.actors[index].position).collect();
            let goal = self.footing(&self.state.actors[target]);
            let (mut routes, visits) = charts.routes(self.space, walker, goal, &starts);
            spent += self.force_routes(walker, goal, &starts, &mut routes);
            for (&(_, index), legs) in party.iter().zip(routes) {
                let Actor { position, mind, .. } = &mut self.state.actors[index];
                if let Some(way) = &mut mind.way {
                    way.reroute(legs, |to| walker.arrives(self.space, *position, to));
                }
            }
            spent += visits + ENTRANCE_VISITS * (party.len() as u32 + 1);
            if spent > TICK_VISITS {
                break;
            }
        }
    }
}
