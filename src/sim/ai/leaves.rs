//! The leaves of a tree: questions, waits, presses and casts.

use super::tree::{Outcome, Thought};
use crate::content::Id;
use crate::content::brain::Node;
use crate::content::label::Key;
use crate::content::skill::SkillDef;
use crate::sim::Command;
use crate::sim::action::Target;

impl Thought<'_, '_> {
    /// `resumed` says that this leaf was running after the last thought.
    pub(super) fn leaf(&mut self, leaf: &Node, resumed: bool) -> Outcome {
        match *leaf {
            Node::Check(ref condition) => self.world.view().holds(self.index, condition).into(),
            Node::Chance(chance) => self.world.state.dice.chance(chance).into(),
            Node::TargetWithin(reach) => self.target_within(reach).into(),
            Node::TargetInSight => self.target.is_some_and(|target| self.sees(target)).into(),
            Node::Acquire { range, sight } => self.acquire(range as i32, sight).into(),
            Node::Chase(chase) => self.chase(chase),
            Node::KeepDistance(least) => self.keep_distance(least, resumed),
            Node::Wander(radius) => self.wander(radius.into(), resumed),
            Node::Wait([least, most]) => {
                if !resumed {
                    let ticks = self.world.state.dice.between(least.into(), most.into());
                    self.set_timer(ticks as u32);
                }
                self.timer()
            }
            Node::Press { key, ticks } => self.press(key, ticks, resumed),
            Node::Cast { .. } if resumed => Outcome::Success,
            Node::Cast { skill, within } => {
                let near =
                    within.is_none_or(|reach| self.world.view().gate(self.index, skill).is_ok() && self.reaches(reach));
                if near && self.cast(skill, self.aim()) { Outcome::Running } else { Outcome::Failure }
            }
            _ => unreachable!("nodes with branches are run by the tree"),
        }
    }

    pub(super) fn set_timer(&mut self, ticks: u32) {
        self.mind().until = self.actor().clock.saturating_add(ticks);
    }

    /// Runs until the timer is up.
    pub(super) fn timer(&mut self) -> Outcome {
        let left = self.actor().mind.until.saturating_sub(self.actor().clock);
        if left == 0 {
            return Outcome::Success;
        }
        self.wake_in(left);
        Outcome::Running
    }

    pub(super) fn wake_in(&mut self, ticks: u32) {
        self.mind().wakes_at = Some(self.actor().clock.saturating_add(ticks));
    }

    fn aim(&self) -> Target {
        Target { point: None, unit: self.target.map(|target| self.world.state.actors[target].id) }
    }

    /// Asks first, so that a brain's commands are not rejected.
    pub(super) fn cast(&mut self, skill: Id<SkillDef>, aim: Target) -> bool {
        let ready = self.world.view().ready(self.index, skill, aim).is_ok();
        if ready {
            let (actor, at) = (self.actor().id, aim.point.map(Into::into));
            self.world.take(&Command::Cast { actor, skill, at, target: aim.unit, key: None });
            self.mind().acting = true;
        }
        ready
    }

    fn press(&mut self, key: Key, ticks: u16, resumed: bool) -> Outcome {
        if !resumed {
            self.let_go();
            self.world.take(&Command::Press { actor: self.actor().id, key, at: None, target: self.aim().unit });
            self.mind().held = Some(key);
            self.set_timer(ticks.into());
        }
        let outcome = self.timer();
        self.pressing = outcome == Outcome::Running;
        if !self.pressing {
            self.let_go();
        }
        outcome
    }

    pub(super) fn let_go(&mut self) {
        if let Some(key) = self.mind().held.take() {
            self.world.take(&Command::Release { actor: self.actor().id, key });
        }
    }
}
