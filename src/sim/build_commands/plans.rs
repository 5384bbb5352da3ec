//! Plans: blueprints that are laid out, and then built a piece at a time as their builder can.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::permit::Permit;
use super::{BuildCommand, BuildEvent, Place, Site};
use crate::content::Content;
use crate::content::item::Counts;
use crate::math::Sorting;
use crate::sim::building::{Building, Placement, Refusal};
use crate::sim::event::Events;
use crate::sim::limits::at_most;
use crate::sim::seats::MAX_SEATS;
use crate::sim::{ActorId, EventKind, World};

const MAX_PLANNED: usize = 4096;
/// Ticks between two pieces.
const PACE: u32 = 4;
/// Each turn tries this many of the lowest pieces, and as many others in rotation.
const TRIES: usize = 24;
/// Ticks between looks at whether anything that is left of a plan could ever stand.
const REVIEW_EVERY: u32 = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BuildPlan {
    pub builder: ActorId,
    /// What is left to build, lowest first and furniture last.
    #[serde(deserialize_with = "at_most::<MAX_PLANNED, _, _, _>")]
    pub pieces: Vec<Place>,
}

impl BuildPlan {
    pub fn cost(&self, content: &Content) -> Counts {
        self.pieces.iter().fold(Counts::NONE, |sum, place| sum.plus(&place.placement(content).tier_def(content).cost))
    }

    pub(in crate::sim) fn is_sound(&self) -> bool {
        self.pieces.iter().all(|place| place.malformation().is_none())
    }
}

/// Whether no amount of waiting would let it be built.
fn is_hopeless(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::Invalid | Refusal::Bounds | Refusal::Occupied | Refusal::Rock | Refusal::Collides)
}

impl Permit<'_> {
    /// The pieces that a `plan` would lay out. Those for which the land has no room are left out.
    pub(super) fn planned(&self, site: &Site, command: &BuildCommand) -> Result<Vec<Placement>, Refusal> {
        let Self { content, terrain, .. } = *self;
        let mut places = command.placements(content)?;
        if places.len() > MAX_PLANNED {
            return Err(Refusal::LargePlan);
        }
        places.retain(|at| Building::check_bounds(content, terrain, at).is_ok());
        places.first().ok_or(Refusal::Bounds)?;
        self.check_land(&site.building, &places)?;
        places.retain(|at| !site.building.check(content, terrain, at, &|_| false).is_err_and(|why| is_hopeless(&why)));
        places.first().ok_or(Refusal::Occupied)?;
        places.order_by(|at| (content.pieces[at.kind].is_furniture(), at.cell.z, content.pieces[at.kind].group));
        Ok(places)
    }
}

impl World {
    pub(super) fn lay_plan(
        &mut self,
        actor: ActorId,
        command: &BuildCommand,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let places =
            Permit::new(&self.content, &self.terrain, &self.state, Some(actor))?.planned(&self.site, command)?;
        let (plans, pieces) = (&mut self.state.goods.plans, places.into_iter().map(Place::from).collect());
        plans.retain(|plan| plan.builder != actor);
        if plans.len() >= MAX_SEATS {
            return Err(Refusal::Full);
        }
        plans.push(Rc::new(BuildPlan { builder: actor, pieces }));
        events.emit(EventKind::Build(BuildEvent::Planned { actor }));
        Ok(())
    }

    pub(super) fn end_plan(&mut self, actor: ActorId, built: bool, events: &mut Events) -> Result<(), Refusal> {
        let plans = &mut self.state.goods.plans;
        plans.remove(plans.iter().position(|plan| plan.builder == actor).ok_or(Refusal::NoPlan)?);
        events.emit(EventKind::Build(BuildEvent::PlanEnded { actor, built }));
        Ok(())
    }

    pub(in crate::sim) fn work_on_plans(&mut self, events: &mut Events) {
        for index in (0..self.state.goods.plans.len()).rev() {
            let builder = self.state.goods.plans[index].builder;
            if self.state.tick.wrapping_add(builder.0).is_multiple_of(PACE) && self.state.living(builder).is_some() {
                self.work_on_plan(index, events);
            }
            let is_built = self.state.goods.plans[index].pieces.is_empty();
            let is_due = self.state.tick.wrapping_add(builder.0).is_multiple_of(REVIEW_EVERY);
            if is_built || self.state.anyone(builder).is_none() || (is_due && self.is_stranded(index)) {
                _ = self.end_plan(builder, is_built, events);
            }
        }
    }

    /// Whether all that is left of a plan lacks support, as when the land had no room for a foundation.
    fn is_stranded(&self, index: usize) -> bool {
        let (content, building) = (&*self.content, &self.site.building);
        self.state.goods.plans[index].pieces.iter().all(|place| {
            let check = building.check(content, &self.terrain, &place.placement(content), &|_| false);
            matches!(check, Err(Refusal::NoSocket | Refusal::Unstable | Refusal::Unbacked))
        })
    }

    /// Builds one piece, or gives one up.
    fn work_on_plan(&mut self, index: usize, events: &mut Events) {
        let plan = &self.state.goods.plans[index];
        let (actor, count) = (Some(plan.builder), plan.pieces.len());
        let Ok(permit) = Permit::new(&self.content, &self.terrain, &self.state, actor) else { return };
        let others = count.saturating_sub(TRIES);
        let start = (self.state.tick / PACE) as usize % others.div_ceil(TRIES).max(1) * TRIES + TRIES;
        let next = (0..TRIES).chain(start..start + TRIES).filter(|&place| place < count).find_map(|place| {
            let at = plan.pieces[place].placement(&self.content);
            permit.check_cost(&self.site, &at.tier_def(&self.content).cost).ok()?;
            permit.check_placement(&self.site, &at).err().is_none_or(|why| is_hopeless(&why)).then_some(place)
        });
        if let Some(place) = next {
            let place = Rc::make_mut(&mut self.state.goods.plans[index]).pieces.remove(place);
            _ = self.build(&BuildCommand::Place(Place { actor, team: None, ..place }), events);
        }
    }
}
