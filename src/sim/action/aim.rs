//! Turns what a press pointed at into what a skill is aimed at.

use serde::{Deserialize, Serialize};

use crate::content::skill::{AimRule, Reach};
use crate::math::{CELL, Heading, IVec3, length};
use crate::sim::combat::chest;
use crate::sim::state::kept_in_world;
use crate::sim::step::Step;
use crate::sim::{Actor, ActorId, Reason};

/// How far ahead a skill is aimed when nothing says where.
const DEFAULT_DISTANCE: i32 = 3 * CELL;

/// What a press pointed at.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Target {
    pub point: Option<IVec3>,
    pub unit: Option<ActorId>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Aim {
    pub point: IVec3,
    pub unit: Option<ActorId>,
    pub heading: Heading,
}

impl Aim {
    pub fn own(actor: &Actor) -> Self {
        Self { point: actor.position, unit: Some(actor.id), heading: actor.facing }
    }

    pub fn from(actor: &Actor, point: IVec3, unit: Option<ActorId>) -> Self {
        Self { point, unit, heading: Heading::of((point - actor.position).truncate()).unwrap_or(actor.facing) }
    }

    fn ahead(actor: &Actor, distance: i32) -> Self {
        let heading = actor.input.stick.heading().unwrap_or(actor.facing);
        Self { point: kept_in_world(actor.position + heading.times(distance).extend(0)), unit: None, heading }
    }
}

impl Step<'_> {
    pub(in crate::sim) fn aim(&self, index: usize, rule: AimRule, target: Target) -> Result<Aim, Reason> {
        let actor = &self.state.actors[index];
        let at_unit =
            |other: usize| Aim::from(actor, self.state.actors[other].position, Some(self.state.actors[other].id));
        let unit = target.unit.and_then(|id| self.state.living(id));
        let point = target.point.or(actor.input.pointing);
        let given = unit.map(at_unit).or(point.map(|point| Aim::from(actor, point, None)));

        match rule {
            AimRule::Caster => Ok(Aim { heading: Aim::ahead(actor, 0).heading, ..Aim::own(actor) }),
            AimRule::Direction { assist, .. } => Ok(given.unwrap_or_else(|| {
                let ahead = Aim::ahead(actor, DEFAULT_DISTANCE);
                // Pushing the stick says roughly where, so the assist then only looks that way.
                let degrees = if actor.input.stick.heading().is_some() { 60 } else { 180 };
                let near = (assist > 0).then(|| {
                    self.crowd.nearest(actor.position.truncate(), assist.into(), |other| {
                        other.team != actor.team
                            && ahead.heading.covers((other.position - actor.position).truncate(), degrees)
                    })
                });
                near.flatten().map_or(ahead, |other| at_unit(other.index))
            })),
            AimRule::Point(_) if target.unit.is_some() && unit.is_none() && target.point.is_none() => {
                Err(Reason::NoTarget)
            }
            AimRule::Point(reach) => match given {
                Some(aim) => self.within(actor, aim, reach, 0),
                None => Ok(Aim::ahead(actor, DEFAULT_DISTANCE.min(reach.range.into()))),
            },
            AimRule::Unit(reach) => {
                let on_side = |team| reach.team.includes(actor.team, team);
                let chosen = if target.unit.is_some() {
                    unit.filter(|&other| on_side(self.state.actors[other].team))
                } else {
                    let (center, radius) = point.map_or((actor.position, reach.range.into()), |point| (point, CELL));
                    self.crowd.nearest(center.truncate(), radius, |other| on_side(other.team)).map(|other| other.index)
                };
                let other = chosen.ok_or(Reason::NoTarget)?;
                self.within(
                    actor,
                    at_unit(other),
                    reach,
                    self.content.actors[self.state.actors[other].kind].body.radius,
                )
            }
        }
    }

    fn within(&self, actor: &Actor, aim: Aim, reach: Reach, radius: i32) -> Result<Aim, Reason> {
        let offset = aim.point - actor.position;
        let distance = (length(offset.truncate()) - radius).max(offset.z.abs());
        if distance > reach.range.into() || !self.space.terrain.contains(aim.point.truncate()) {
            Err(Reason::OutOfRange)
        } else if reach.sight && !self.space.in_sight(chest(actor.position), chest(aim.point)) {
            Err(Reason::NoSight)
        } else {
            Ok(aim)
        }
    }

    /// Turns the actor and its action to the aimed unit, or else to where it points now.
    pub(super) fn steer(&mut self, index: usize) {
        let actor = &self.state.actors[index];
        let Some(action) = &actor.action else { return };
        let rule = action.skill.map_or(AimRule::Caster, |skill| self.content.skills[skill].aim);
        let unit = action.aim.unit.filter(|&id| id != actor.id);
        let aim = match (unit, actor.input.pointing, rule) {
            (Some(id), ..) => {
                self.state.living(id).map(|other| Aim::from(actor, self.state.actors[other].position, unit))
            }
            (None, Some(point), AimRule::Point(reach)) => {
                self.within(actor, Aim::from(actor, point, None), reach, 0).ok()
            }
            (None, Some(point), _) => Some(Aim::from(actor, point, None)),
            (None, None, AimRule::Point(_)) => None,
            (None, None, _) => actor.input.stick.heading().map(|_| Aim::ahead(actor, DEFAULT_DISTANCE)),
        };
        let actor = &mut self.state.actors[index];
        if let (Some(aim), Some(action)) = (aim, &mut actor.action) {
            actor.facing = aim.heading;
            action.aim = if matches!(rule, AimRule::Caster) { Aim { heading: aim.heading, ..action.aim } } else { aim };
        }
    }
}
