//! Walking without a route: backing away, wandering, and getting round those in the way.

use super::nav::Course;
use super::tree::{Outcome, Thought};
use crate::content::actor::ActorDef;
use crate::math::{CELL, Heading, IVec2, Stick, length, length_squared};
use crate::sim::movement::sweep;
use crate::sim::{Actor, Mode};

/// How far ahead a monster looks for bodies in its way.
const ELBOW_ROOM: i32 = 200;
/// Degrees by which it turns aside for them.
const SWERVES: [i32; 2] = [45, 80];
/// The most neighbours that it looks at.
const MAX_LOOKS: u32 = 48;
/// Thousandths of its top speed at which it wanders, unless it has a walking speed.
const STROLL: i32 = 450;

impl<'a> Thought<'_, 'a> {
    pub(super) fn def(&self) -> &'a ActorDef {
        &self.world.content.actors[self.actor().kind]
    }

    pub(super) fn keep_distance(&mut self, least: u32, resumed: bool) -> Outcome {
        // Once it has turned to run it goes a little further, so that it does not start and stop on the line.
        let enough = if resumed { least + least / 4 } else { least };
        // On a ladder it would back down out of sight, and climb again, for ever.
        let is_afoot = self.actor().motion.mode != Mode::Ladder;
        let Some(target) = self.target.filter(|_| is_afoot && self.reaches(enough)) else {
            return resumed.into();
        };
        let (actor, hand) = (self.actor(), self.hand());
        let away = (actor.position - self.world.state.actors[target].position).truncate();
        let away = Heading::of(away).unwrap_or(actor.facing);
        let mut ways = [0, 45, 85, -45, -85].into_iter().map(|degrees| away.turned(degrees * hand));
        let Some(way) = ways.find(|&way| self.has_footing(way, CELL / 2)) else { return Outcome::Failure };
        self.stick = Stick::new(way, 1000);
        Outcome::Running
    }

    pub(super) fn wander(&mut self, radius: i32, resumed: bool) -> Outcome {
        let (gait, actor) = (self.def().locomotion, self.actor());
        if gait.run == 0 {
            return Outcome::Failure;
        }
        let share = if gait.walk > 0 { (gait.walk * 1000 / gait.run).clamp(1, 1000) } else { STROLL };
        let mut stick = actor.input.stick;
        if !resumed {
            let homeward = (actor.mind.home.unwrap_or(actor.position) - actor.position).truncate();
            let dice = &mut self.world.state.dice;
            let offset = homeward + Heading::X.turned(dice.between(0, 359)).times(dice.between(0, radius));
            stick = Heading::of(offset).map_or(Stick::STILL, |way| Stick::new(way, share as u16));
            self.set_timer((length(offset) / stick.speed(gait.run).max(1)) as u32);
        }
        if self.timer() == Outcome::Success || !stick.heading().is_some_and(|way| self.has_footing(way, CELL / 4)) {
            return Outcome::Success;
        }
        self.stick = stick;
        Outcome::Running
    }

    fn hand(&self) -> i32 {
        if self.actor().mind.passes_left == self.actor().id.0.is_multiple_of(2) { 1 } else { -1 }
    }

    /// Whether it can walk this far without meeting a wall or an edge.
    fn has_footing(&self, way: Heading, distance: i32) -> bool {
        let (from, stride) = (self.actor().position, way.times(distance));
        let swept = sweep(self.world.space, self.def().body, from, stride, true);
        swept.supported && swept.position.truncate() == from.truncate() + stride
    }

    /// The way toward `goal`, round those who stand before it. A monster that is hemmed in waits.
    pub(super) fn among_bodies(&mut self, goal: IVec2) -> Stick {
        let (actor, body, actors) = (self.actor(), self.def().body, &self.world.state.actors);
        let here = actor.position.truncate();
        let Some(ahead) = Heading::of(goal - here) else { return Stick::STILL };
        // Routes wind, so one who waits may be nearer to this leg's end and yet behind: those are not waited for.
        let on_route = actor.mind.way.as_ref().is_some_and(|way| matches!(way.course, Course::Route(_)));
        let stands_firm =
            |other: &Actor| !other.is_walking() && (!on_route || other.action.is_some() || other.mind.way.is_none());
        let (mut standing, mut looks) = (Vec::new(), 0);
        self.world.actor_index.near(here, body.radius + ELBOW_ROOM, |other| {
            looks += 1;
            let (offset, touch) = (other.position - actor.position, body.radius + other.body.radius);
            // Only those nearer to the goal count, so that no two wait for each other.
            if length_squared(offset.truncate()) < i64::from(touch + ELBOW_ROOM).pow(2)
                && length_squared(goal - other.position.truncate()) < length_squared(goal - here)
                && (-other.body.height..body.height).contains(&offset.z)
                && Some(other.index) != self.target
                && stands_firm(&actors[other.index])
            {
                standing.push((offset.truncate(), touch));
            }
            looks < MAX_LOOKS
        });
        let is_clear = |way: Heading| {
            standing
                .iter()
                .all(|&(offset, touch)| way.along(offset) <= 0 || way.along(offset.perp()).abs() >= touch * 7 / 8)
        };
        if is_clear(ahead) {
            return Stick::new(ahead, 1000);
        }
        let mut ways = SWERVES.into_iter().map(|degrees| ahead.turned(degrees * self.hand()));
        if let Some(way) = ways.find(|&way| is_clear(way) && self.has_footing(way, body.radius)) {
            return Stick::new(way, 1000);
        }
        // It tries its other hand only now and then, or it would shuffle from side to side.
        if self.looking {
            self.mind().passes_left ^= true;
        }
        Stick::STILL
    }
}

impl Actor {
    /// Whether it is free and wants to move.
    pub(in crate::sim) fn is_walking(&self) -> bool {
        self.action.is_none() && self.input.stick != Stick::STILL
    }
}
