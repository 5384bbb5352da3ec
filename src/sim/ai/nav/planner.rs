//! Shares a tick's work on routes out among the monsters that wait for one.
//!
//! Those with one target and one kind of body share a search. At most one search goes on from tick to tick, and it is
//! saved and hashed with the world. Meanwhile, monsters that are near their targets get short searches of their own.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cache::GridCache;
use super::search::Search;
use super::{BEAT, BreachPower, Course, Gait, MAX_LEGS, Walker, landing};
use crate::content::Content;
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::math::{CELL, IVec2, IVec3, Sorting, length};
use crate::sim::State;
use crate::sim::building::Building;
use crate::sim::limits::{MAX_ACTORS, at_most};
use crate::sim::space::Survey;

use crate::sim::{Actor, ActorId, Mode, Order, Space};

/// In the units of a [`Survey`]. It is counted as if no grid were cached, and is then about 3 ms.
const TICK_WORK: i32 = 30_000;
/// The most of that which goes on short searches while a long one is under way.
const SHORT_WORK: i32 = TICK_WORK / 3;
/// Finding a start or a goal on the grid.
const ENTRANCE_WORK: i32 = 150;
/// Those this near to their target do not wait for another's long search before they try one.
const NEAR: i32 = 6 * CELL;
/// Those who found no route ask on one beat in this many, since such a search is the dearest.
const LOST_BEATS: u32 = 4;
/// A monster keeps only the start of its route, and more of it for each tick that it had to wait.
const LEAST_LEGS: usize = 14;

#[derive(Clone, Debug, Default)]
pub struct Navigation {
    pub(super) built: Rc<RefCell<GridCache>>,
    /// Of the terrain alone.
    bare: Rc<RefCell<GridCache>>,
    pub job: Option<Rc<Job>>,
}

/// What a route leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Goal {
    Actor(ActorId),
    Place([i32; 3]),
}

/// A search, and the monsters that it is for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    goal: Goal,
    /// Of one of them, who stands for all.
    kind: Id<ActorDef>,
    team: u16,
    breach_power: BreachPower,
    /// The next to be given a route is last.
    #[serde(deserialize_with = "at_most::<MAX_ACTORS, _, _, _>")]
    members: Vec<ActorId>,
    /// Those with no route go straight and break what they meet. Where the land itself is in the way, a second search
    /// takes them round it, or a fort too thick to plan through would leave them stuck at some cliff.
    #[serde(deserialize_with = "at_most::<MAX_ACTORS, _, _, _>")]
    barred: Vec<ActorId>,
    ignores_building: bool,
    search: Search,
}

impl Job {
    pub fn digest(&self) -> (Goal, u32, u32, u64) {
        (self.goal, self.members.len() as u32, self.barred.len() as u32, self.search.digest())
    }

    /// Readies one that was read from outside, unless it breaks the limits that ticks rely on.
    pub fn restored(mut self) -> Option<Self> {
        self.search.is_sound().then(|| self.search.index())?;
        Some(self)
    }
}

impl Actor {
    fn goal(&self) -> Option<Goal> {
        let place = if let Some(Order::Move { to, .. } | Order::Break { from: to, .. }) = self.order {
            Some(Goal::Place(to.into()))
        } else {
            None
        };
        self.mind.target.map(Goal::Actor).or(place)
    }

    /// The floor under it.
    pub(in crate::sim::ai) fn footing(&self, space: Space) -> IVec3 {
        let body = space.content.actors[self.kind].body;
        if self.motion.mode == Mode::Ground { self.position } else { landing(space, body, self.position) }
    }
}

/// Gives routes to those who have asked for one.
pub(in crate::sim) struct Planner<'a> {
    pub content: &'a Content,
    pub space: Space<'a>,
    pub state: &'a mut State,
    pub navigation: &'a mut Navigation,
}

impl Planner<'_> {
    /// Nothing for an actor that is dead or gone.
    fn place_of(&self, goal: Goal, feet: impl Fn(&Actor) -> IVec3) -> Option<IVec3> {
        match goal {
            Goal::Actor(id) => self.state.living(id).map(|index| feet(&self.state.actors[index])),
            Goal::Place(place) => Some(place.into()),
        }
    }

    pub fn plan_routes(&mut self) {
        let (mut work, near) = (TICK_WORK, self.take_requests());
        if let Some(mut job) = self.navigation.job.take() {
            let mut short = SHORT_WORK;
            self.serve(near, &mut short);
            work -= SHORT_WORK - short;
            if !self.run_job(Rc::make_mut(&mut job), &mut work) {
                self.navigation.job = Some(job);
                return;
            }
        }
        let waiting = (0..self.state.actors.len()).filter(|&index| self.waits_since(index).is_some()).collect();
        self.navigation.job = self.serve(waiting, &mut work).map(Rc::new);
    }

    /// Has those whose beat it is wait for a route, and gives the ones that are near their targets.
    fn take_requests(&mut self) -> Vec<usize> {
        let (tick, mut near) = (self.state.tick, Vec::new());
        for index in 0..self.state.actors.len() {
            let goal = self.state.actors[index].goal();
            let Actor { kind, position, mind, .. } = &mut self.state.actors[index];
            let Some((way, goal)) = mind.way.as_mut().zip(goal) else { continue };
            let period = match way.course {
                Course::Straight => {
                    way.asked_at = None;
                    continue;
                }
                Course::Lost => BEAT * LOST_BEATS,
                Course::Route(ref legs) if legs.last().is_some_and(|leg| leg.gait == Gait::Force) => BEAT * LOST_BEATS,
                _ => BEAT,
            };
            let phase = if let Goal::Actor(id) = goal { id.0 } else { 0 };
            if tick.wrapping_add(phase).wrapping_add(kind.bits()).is_multiple_of(period) {
                way.asked_at.get_or_insert(tick);
                let position = *position;
                let is_near = |place: IVec3| length((place - position).truncate()) <= NEAR;
                if self.place_of(goal, |target| target.position).is_some_and(is_near)
                    && self.waits_since(index).is_some()
                {
                    near.push(index);
                }
            }
        }
        near
    }

    /// When a monster asked for a route, if it can take one now.
    fn waits_since(&self, index: usize) -> Option<u32> {
        let actor = &self.state.actors[index];
        let asked_at = actor.mind.way.as_ref()?.asked_at?;
        self.place_of(actor.goal()?, |target| target.position)?;
        (actor.motion.mode == Mode::Ground && !actor.is_dead() && !actor.paused).then_some(asked_at)
    }

    /// Searches for those who have waited longest first, and gives the job that the work ran out in.
    fn serve(&mut self, mut waiting: Vec<usize>, work: &mut i32) -> Option<Job> {
        let need = |&index: &usize| {
            let actor @ Actor { kind, team, mind, .. } = &self.state.actors[index];
            (
                actor.goal(),
                mind.way.as_ref().map(|way| Walker::of(&self.content.actors[*kind], *team, way.breach_power)),
            )
        };
        waiting.order_by(need);
        let mut parties: Vec<_> = waiting.chunk_by(|a, b| need(a) == need(b)).collect();
        parties.order_by(|party| party.iter().map(|&index| self.waits_since(index)).min());
        for party in parties {
            if *work <= 0 {
                break;
            }
            let Some(mut job) = self.new_job(party, work) else { continue };
            if !self.run_job(&mut job, work) {
                return Some(job);
            }
        }
        None
    }

    fn new_job(&self, party: &[usize], work: &mut i32) -> Option<Job> {
        let first = &self.state.actors[party[0]];
        let (target, breach_power) = (first.goal()?, first.mind.way.as_ref()?.breach_power);
        let (goal, walker) = (
            self.place_of(target, |actor| actor.footing(self.space))?,
            Walker::of(&self.content.actors[first.kind], first.team, breach_power),
        );
        let mut members: Vec<_> = party.iter().map(|&index| &self.state.actors[index]).collect();
        members.order_by(|member| -length((member.position - goal).truncate()));
        let members: Vec<_> = members.iter().map(|member| member.id).collect();
        let search = self.new_search(self.space, &self.navigation.built, walker, goal, &members, work);
        let (kind, team) = (first.kind, first.team);
        Some(Job {
            goal: target,
            kind,
            team,
            breach_power,
            members,
            barred: Vec::new(),
            ignores_building: false,
            search,
        })
    }

    fn new_search(
        &self,
        space: Space,
        cache: &RefCell<GridCache>,
        walker: Walker,
        goal: IVec3,
        members: &[ActorId],
        work: &mut i32,
    ) -> Search {
        *work -= ENTRANCE_WORK;
        let mut cache = cache.borrow_mut();
        let grid = cache.grid(space, walker, 0);
        let start = grid.place_in_sight(space, goal);
        let places = || members.iter().filter_map(|&id| self.state.actor(id)).map(|it| it.position.truncate());
        Search::new(goal, start, [IVec2::min, IVec2::max].map(|pick| places().reduce(pick).unwrap_or_default()))
    }

    /// Says whether it has ended.
    fn run_job(&mut self, job: &mut Job, work: &mut i32) -> bool {
        let (walker, nothing) =
            (Walker::of(&self.content.actors[job.kind], job.team, job.breach_power), Building::default());
        let bare = Space { building: &nothing, ..self.space };
        loop {
            while let Some(&member) = job.members.last() {
                if *work <= 0 || !self.route_member(job, member, walker, bare, work) {
                    return false;
                }
                job.members.pop();
            }
            if job.barred.is_empty() {
                return true;
            }
            let goal = landing(bare, walker.body, job.search.goal());
            (job.members, job.ignores_building) = (std::mem::take(&mut job.barred), true);
            job.search = self.new_search(bare, &self.navigation.bare, walker, goal, &job.members, work);
        }
    }

    /// Says whether the work that was left was enough.
    fn route_member(&mut self, job: &mut Job, member: ActorId, walker: Walker, bare: Space, work: &mut i32) -> bool {
        let index = self.state.index_of(member).filter(|&index| self.state.actors[index].goal() == Some(job.goal));
        let Some((index, asked_at)) = index.and_then(|index| Some((index, self.waits_since(index)?))) else {
            return true;
        };
        let (space, cache) =
            if job.ignores_building { (bare, &self.navigation.bare) } else { (self.space, &self.navigation.built) };
        let (mut cache, position) = (cache.borrow_mut(), self.state.actors[index].position);
        let grid = cache.grid(space, walker, job.search.size());
        let survey = grid.survey(space, position);
        let near = Space { survey: Some(&survey), ..space };
        let entrance = grid.entrance(near, position.truncate(), position).map(|(place, turn)| (grid.feet(place), turn));
        if entrance.is_some_and(|(feet, _)| !job.search.spread_to(space, grid, feet, work)) {
            return false;
        }
        let most = (LEAST_LEGS + self.state.tick.saturating_sub(asked_at) as usize / 2).min(MAX_LEGS);
        let mut legs =
            entrance.and_then(|(feet, turn)| job.search.route(near, grid, feet, turn, most)).unwrap_or_default();
        if job.ignores_building {
            legs.iter_mut().filter(|leg| leg.gait == Gait::Walk).for_each(|leg| leg.gait = Gait::Force);
        }

        let count = Survey::none();
        let (bare, built) = (Space { survey: Some(&count), ..bare }, Space { survey: Some(&count), ..self.space });
        let may_force = legs.is_empty() && !job.ignores_building && walker.breaks() && !space.building.is_empty();
        if may_force && !walker.arrives(bare, position, landing(bare, walker.body, job.search.goal())) {
            job.barred.push(member);
        } else if let Some(way) = &mut self.state.actors[index].mind.way {
            way.reroute(legs, |to| walker.arrives(built, position, to));
        }
        *work -= ENTRANCE_WORK + (survey.work() + count.work()) as i32;
        true
    }
}
