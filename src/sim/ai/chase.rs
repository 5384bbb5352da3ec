//! Chasing: straight where that will do, and otherwise along a route, climbing and breaking as it says.

use super::nav::{BEAT, BreachPower, Course, Gait, Leg, SPACING, Walker, Way, ladder_push};
use super::senses::TRACE_WORK;
use super::tree::{Outcome, Thought};
use crate::content::Id;
use crate::content::brain::Chase;
use crate::content::skill::{AimRule, SkillDef};
use crate::math::{Aabb, CELL, Heading, IVec2, IVec3, Stick, VOXEL, length};
use crate::sim::action::Target;
use crate::sim::movement::vertical;
use crate::sim::space::chest;
use crate::sim::state::kept_in_world;
use crate::sim::{Mode, Obstacle};

/// A monster cuts corners toward no leg that is further off than this.
const LOOK_AHEAD: i32 = 2 * CELL;
/// The most legs that it tries to cut on one thought.
const MAX_CUTS: u32 = 3;

impl Thought<'_, '_> {
    pub(super) fn chase(&mut self, chase: Chase) -> Outcome {
        let Some(target) = self.target else { return Outcome::Failure };
        if self.actor().motion.mode == Mode::Ground && self.reaches(chase.within) {
            return Outcome::Success;
        }
        let target = &self.world.state.actors[target];
        self.pursue(
            chase,
            target.footing(self.world.space),
            self.def().body.radius + self.world.content.actors[target.kind].body.radius,
        );
        Outcome::Running
    }

    /// Makes for a goal, which it has reached at `touch` units from it.
    pub(super) fn pursue(&mut self, chase: Chase, goal: IVec3, touch: i32) {
        let mode = self.actor().motion.mode;
        let breach_power = BreachPower::of(chase.breach);
        let (walker, now) = (Walker::of(self.def(), self.actor().team, breach_power), self.actor().clock);

        let mut way =
            self.last_way.take().unwrap_or(Way { course: Course::Unknown, tries_at: 0, breach_power, asked_at: None });
        way.breach_power = breach_power;
        if mode == Mode::Ground {
            if now >= way.tries_at {
                way.tries_at = now.saturating_add(BEAT);
                if self.has_straight_way(walker, goal, touch) {
                    way.course = Course::Straight;
                } else if way.course == Course::Straight {
                    way.course = Course::Unknown;
                }
            }
            if let Course::Route(legs) = &mut way.course {
                self.drop_passed_legs(walker, legs);
                if legs.is_empty() {
                    (way.course, way.tries_at) = (Course::Unknown, now);
                }
            }
        }
        let next = match &way.course {
            _ if self.is_stuck() && walker.breaks() => Leg { to: goal, gait: Gait::Breach },
            Course::Lost => Leg { to: goal, gait: Gait::Breach },
            Course::Route(legs) if let Some(&leg) = legs.last() => leg,
            _ => Leg { to: goal, gait: Gait::Walk },
        };
        self.mind().way = Some(way);
        if mode == Mode::Ladder {
            self.follow_ladder(chase, walker, next);
        } else {
            self.follow(chase, walker, next);
        }
    }

    /// Whether it can walk in a line until it touches the goal.
    fn has_straight_way(&mut self, walker: Walker, goal: IVec3, touch: i32) -> bool {
        let here = self.actor().position;
        let line = (goal - here).truncate();
        let distance = (length(line) - touch).max(0);
        let end = here.truncate() + Heading::of(line).map_or(IVec2::ZERO, |heading| heading.times(distance));
        let walk = walker.walk(self.world.space, here, end);
        self.context.work += TRACE_WORK + ((walk.end - here).abs().max_element() / CELL) as u32;
        walk.blocked.is_none()
            && (walk.end.z - goal.z).abs() <= walker.body.step
            && walker.has_margin(self.world.space, here, walk.end)
    }

    fn drop_passed_legs(&mut self, walker: Walker, legs: &mut Vec<Leg>) {
        let (here, mut cuts) = (self.actor().position, 0);
        while let Some((leg, rest)) = legs.split_last() {
            let distance = |leg: &Leg| length((leg.to - here).truncate());
            // In a crowd it may never stand on the very spot before a wall or a ladder.
            let near = match rest.last() {
                Some(next) if next.gait == Gait::Breach && self.may_breach_from_here(leg.to, next.to) => SPACING,
                Some(Leg { gait: Gait::Climb(_), .. }) => SPACING * 2 / 3,
                _ => self.def().locomotion.run / 2 + 1,
            };
            let arrived = match leg.gait {
                Gait::Climb(_) => here.z >= leg.to.z,
                _ => distance(leg) <= near && (leg.to.z - here.z).abs() <= walker.body.step,
            };
            if !arrived {
                let shortcut =
                    rest.last().filter(|next| !matches!(next.gait, Gait::Climb(_)) && distance(next) <= LOOK_AHEAD);
                let Some(next) = shortcut.filter(|_| cuts < MAX_CUTS) else { break };
                cuts += 1;
                self.context.work += 2 * TRACE_WORK;
                if !walker.arrives(self.world.space, here, next.to)
                    || !walker.has_margin(self.world.space, here, next.to)
                {
                    break;
                }
            }
            legs.pop();
        }
    }

    /// It lines up first, so as to strike a door and not its frame, unless others hold it back.
    fn may_breach_from_here(&self, start: IVec3, end: IVec3) -> bool {
        let (actor, across) = (self.actor(), (end - start).truncate().signum().perp());
        !actor.is_walking() || (actor.position - start).truncate().dot(across).abs() <= VOXEL / 2
    }

    fn follow(&mut self, chase: Chase, walker: Walker, leg: Leg) {
        let here = self.actor().position;
        let goal = leg.to.truncate() + if let Gait::Climb(axis) = leg.gait { ladder_push(axis) } else { IVec2::ZERO };
        let (distance, speed) = (length(goal - here.truncate()), self.def().locomotion.run.max(1));
        if matches!(leg.gait, Gait::Breach | Gait::Force)
            && let Some(breach) = chase.breach
            && let Some(point) = self.breach_aim(breach.skill, walker, goal)
        {
            self.cast(breach.skill, Target { point: Some(kept_in_world(point)), unit: None });
            return;
        }
        // Right under or over a target that it cannot reach, it would only turn on the spot.
        if distance > speed / 2 {
            self.stick = self.among_bodies(goal);
            self.wake_in(((distance + speed / 2) / speed) as u32);
        }
    }

    /// Where to strike what stops its next step, if that can be broken.
    fn breach_aim(&self, skill: Id<SkillDef>, walker: Walker, goal: IVec2) -> Option<IVec3> {
        let (actor, space) = (self.actor(), self.world.space);
        let (here, heading) = (actor.position, Heading::of(goal - actor.position.truncate())?);
        let blocked = walker.walk(space, here, here.truncate() + heading.times(VOXEL)).blocked;
        let piece = blocked.map(|(obstacle, _)| obstacle).filter(|&obstacle| walker.can_break(space, obstacle));
        let is_held = self.is_stuck() && actor.is_walking() && actor.previous == here;
        let aim = piece.map(|Obstacle { bounds, .. }| self.aim_at_box(skill, bounds));
        aim.or(is_held.then(|| here + heading.times(walker.body.radius).extend(0)))
    }

    pub(super) fn strike_at(&mut self, skill: Id<SkillDef>, bounds: Aabb) {
        self.cast(skill, Target { point: Some(kept_in_world(self.aim_at_box(skill, bounds))), unit: None });
    }

    fn aim_at_box(&self, skill: Id<SkillDef>, bounds: Aabb) -> IVec3 {
        let here = self.actor().position;
        let (eye, inset) = (chest(here), ((bounds.max - bounds.min) / 2).min(IVec3::splat(VOXEL / 2)));
        let line = eye.clamp(bounds.min + inset, bounds.max - inset) - eye;
        // A shot that is aimed close by flies nearly level, so it would pass over a bench or a railing.
        let is_directed = matches!(self.world.content.skills[skill].aim, AimRule::Direction { .. });
        here + if is_directed { line * (1 + CELL / length(line.truncate()).max(1)) } else { line.with_z(0) }
    }

    fn follow_ladder(&mut self, chase: Chase, walker: Walker, leg: Leg) {
        let (here, facing) = (self.actor().position, self.actor().facing);
        let (toward, speed) = (facing.times(1), self.def().locomotion.ladder);
        let aside = (leg.to - here).truncate().dot(toward.perp());
        let headroom = vertical(self.world.space, walker.body, here, 1).0 > here.z;
        self.wake_in(1);
        if leg.to.z < here.z {
            self.stick = Stick::toward(-toward);
        } else if matches!(leg.gait, Gait::Climb(_)) && aside.abs() > speed {
            self.stick = Stick::toward(toward.perp() * aside.signum());
        } else if headroom {
            self.stick = Stick::toward(toward);
        } else if let Some(skill) = chase.breach.and_then(|breach| breach.overhead) {
            self.cast(skill, Target::default());
        } else {
            self.stick = Stick::toward(-toward);
        }
    }
}
