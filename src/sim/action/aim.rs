//! Turns what a press pointed at into what a skill is aimed at.

use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::content::label::INVULNERABLE;
use crate::content::skill::{AimRule, Reach};
use crate::math::{CELL, Heading, IVec3, length};
use crate::sim::actor_index::Member;
use crate::sim::state::kept_in_world;
use crate::sim::view::View;
use crate::sim::{Actor, ActorId, Order, Reason};

/// How far ahead a skill is aimed when nothing says where.
const DEFAULT_DISTANCE: i32 = 3 * CELL;
/// A pushed stick says roughly where, so the assist then looks only this many degrees to either side of it.
const ASSIST_DEGREES: i32 = 60;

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

impl Actor {
    /// Whether it leaves another alone unless asked.
    pub(super) fn passes_over(&self, content: &Content, other: &Actor) -> bool {
        other.is_neutral(content)
            || (other.order == Some(Order::Guard { notice: 0 }) && content.actors[self.kind].spares_sleepers)
    }
}

impl View<'_> {
    /// Aims for a press, which falls back on where the actor points.
    pub(in crate::sim) fn aim(&self, index: usize, rule: AimRule, target: Target) -> Result<Aim, Reason> {
        let actor = &self.state.actors[index];
        let is_lost = target.unit.is_some_and(|id| self.state.living(id).is_none());
        if is_lost && target.point.is_none() && !matches!(rule, AimRule::Caster) {
            return Err(Reason::NoTarget);
        }
        self.aim_at(actor, rule, Target { point: target.point.or(actor.input.pointing), ..target }, true)
    }

    /// Only for a press does the assist turn to a resource.
    pub(super) fn aim_at(&self, actor: &Actor, rule: AimRule, target: Target, is_pressed: bool) -> Result<Aim, Reason> {
        let unit = target.unit.and_then(|id| self.state.living(id));
        let at_point = || target.point.map(|point| Aim::from(actor, point, None));
        let given = unit.map(|other| self.toward(actor, other)).or_else(at_point);
        match (rule, given) {
            (AimRule::Caster, _) => Ok(Aim { heading: Aim::ahead(actor, 0).heading, ..Aim::own(actor) }),
            (AimRule::Direction { .. }, Some(aim)) => Ok(aim),
            (AimRule::Direction { assist, .. }, None) => Ok(self.assisted(actor, assist, is_pressed)),
            (AimRule::Point(reach), Some(aim)) => self.within(actor, aim, reach, 0),
            (AimRule::Point(reach), None) => Ok(Aim::ahead(actor, DEFAULT_DISTANCE.min(reach.range.into()))),
            (AimRule::Unit(reach), _) => {
                let on_side = |&other: &usize| reach.team.includes(actor.team, self.state.actors[other].team);
                let chosen = match target.unit {
                    Some(_) => unit.filter(on_side),
                    None => self.choose_unit(actor, reach, target.point),
                };
                self.reach_unit(actor, chosen.ok_or(Reason::NoTarget)?, reach)
            }
        }
    }

    fn toward(&self, actor: &Actor, other: usize) -> Aim {
        let other = &self.state.actors[other];
        Aim::from(actor, other.position, Some(other.id))
    }

    /// Nobody is aimed at unasked whom no blow could touch.
    fn is_open_to(&self, actor: &Actor, other: &Member) -> bool {
        other.team == actor.team || !self.state.actors[other.index].has_tag(self.content, INVULNERABLE)
    }

    fn assisted(&self, actor: &Actor, assist: u16, is_pressed: bool) -> Aim {
        let ahead = Aim::ahead(actor, DEFAULT_DISTANCE);
        if assist == 0 {
            return ahead;
        }
        let degrees = if actor.input.stick.heading().is_some() { ASSIST_DEGREES } else { 180 };
        let enemy = self.nearest_actor(actor.position.truncate(), assist.into(), |other| {
            let (offset, whom) = (other.position - actor.position, &self.state.actors[other.index]);
            other.team != actor.team
                && (!whom.is_neutral(self.content) || (is_pressed && whom.resource.is_some()))
                && offset.z.abs() <= assist.into()
                && ahead.heading.covers(offset.truncate(), degrees)
                && self.is_open_to(actor, other)
                && self.sees_from(actor.position, other.position)
        });
        enemy.map_or(ahead, |other| self.toward(actor, other))
    }

    /// The nearest that can be reached; failing that the nearest, so that the refusal says what is wrong.
    fn choose_unit(&self, actor: &Actor, reach: Reach, point: Option<IVec3>) -> Option<usize> {
        let (center, radius) =
            point.map_or((actor.position, reach.range_from(actor.position.z)), |point| (point, CELL));
        let eligible = |other: &Member| {
            reach.team.includes(actor.team, other.team)
                && self.is_open_to(actor, other)
                && !actor.passes_over(self.content, &self.state.actors[other.index])
        };
        let reachable = |other: &Member| eligible(other) && self.reach_unit(actor, other.index, reach).is_ok();
        let nearest = self.nearest_actor(center.truncate(), radius, eligible)?;
        if self.reach_unit(actor, nearest, reach).is_ok() {
            return Some(nearest);
        }
        self.nearest_actor(center.truncate(), radius, reachable).or(Some(nearest))
    }

    fn reach_unit(&self, actor: &Actor, other: usize, reach: Reach) -> Result<Aim, Reason> {
        let radius = self.content.actors[self.state.actors[other].kind].body.radius;
        self.within(actor, self.toward(actor, other), reach, radius)
    }

    fn within(&self, actor: &Actor, aim: Aim, reach: Reach, radius: i32) -> Result<Aim, Reason> {
        let offset = aim.point - actor.position;
        let distance = (length(offset.truncate()) - radius).max(offset.z.abs());
        if distance > reach.range_from(-offset.z) || !self.space.terrain.contains(aim.point.truncate()) {
            Err(Reason::OutOfRange)
        } else if reach.sight && !self.sees_from(actor.position, aim.point) {
            Err(Reason::NoSight)
        } else {
            Ok(aim)
        }
    }

    /// Gives nothing if the aim stays as it is.
    pub(super) fn steered(&self, actor: &Actor, rule: AimRule, aim: Aim) -> Option<Aim> {
        let unit = aim.unit.filter(|&id| id != actor.id);
        if let Some(other) = unit.and_then(|id| self.state.living(id)) {
            return Some(self.toward(actor, other));
        }
        let pointed = actor.input.pointing.map(|point| Aim::from(actor, point, None));
        match rule {
            AimRule::Unit(_) => None,
            AimRule::Point(_) if unit.is_some() => None,
            AimRule::Point(reach) => self.within(actor, pointed?, reach, 0).ok(),
            AimRule::Caster | AimRule::Direction { .. } => {
                pointed.or_else(|| actor.input.stick.heading().map(|_| Aim::ahead(actor, DEFAULT_DISTANCE)))
            }
        }
    }
}
