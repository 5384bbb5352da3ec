//! Runs a behaviour tree once. No node loops, so a thought visits each at most once.

use serde::{Deserialize, Serialize};

use super::nav::Way;
use super::{BrainContext, Mind};
use crate::content::brain::{BrainDef, LifePhase, MAX_BRANCHES, MAX_DEPTH, MAX_NODES, Node};
use crate::content::selector::Condition;
use crate::math::Stick;
use crate::sim::Actor;
use crate::sim::action::Inputs;

const BRANCH_BITS: u32 = 5;
const _: () = assert!(MAX_BRANCHES < 1 << BRANCH_BITS && MAX_DEPTH * BRANCH_BITS < u64::BITS);

/// Names a node by the branches taken from the root, each counted from 1, the first in the lowest bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Address(u64);

impl Address {
    const ROOT: Self = Self(0);

    fn bits(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).next_multiple_of(BRANCH_BITS)
    }

    fn branch(self, index: usize) -> Self {
        Self(self.0 | (index as u64 + 1) << self.bits())
    }

    /// Which of this node's branches leads to `leaf`, if any does.
    fn branch_to(self, leaf: Self) -> Option<usize> {
        let (above, below) = (leaf.0 & ((1 << self.bits()) - 1), leaf.0 >> self.bits());
        ((below % (1 << BRANCH_BITS)) as usize).checked_sub(1).filter(|_| above == self.0)
    }
}

/// A number that a node keeps: when its cooldown ends, or how many phases have begun.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Memo(Address, u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Success,
    Failure,
    Running,
}

impl From<bool> for Outcome {
    fn from(succeeded: bool) -> Self {
        if succeeded { Self::Success } else { Self::Failure }
    }
}

/// One run of one actor's tree.
pub(super) struct Thought<'s, 'a> {
    pub world: &'s mut Inputs<'a>,
    pub context: &'s mut BrainContext,
    pub index: usize,
    /// The index of its living target.
    pub target: Option<usize>,
    /// Where it will walk until its next thought.
    pub stick: Stick,
    /// Whether the leaf that is running holds a key.
    pub pressing: bool,
    /// Whether this is one of the thoughts on which it looks for a nearer target.
    pub looking: bool,
    /// The way of its last thought, which is dropped unless it chases again.
    pub last_way: Option<Way>,
    was_running: Option<Address>,
}

impl<'s, 'a> Thought<'s, 'a> {
    /// Gives the way that the actor should walk.
    pub fn run(
        world: &'s mut Inputs<'a>,
        index: usize,
        context: &'s mut BrainContext,
        brain: Option<&BrainDef>,
    ) -> Stick {
        let target = world.state.actors[index].mind.target.and_then(|id| world.state.living(id));
        let Actor { position, mind, .. } = &mut world.state.actors[index];
        let (was_running, last_way) = (mind.running.take(), mind.way.take());
        mind.home.get_or_insert(*position);
        (mind.acting, mind.wakes_at) = (false, None);

        let mut thought = Self {
            world,
            context,
            index,
            target,
            stick: Stick::STILL,
            pressing: false,
            looking: false,
            last_way,
            was_running,
        };
        thought.note_progress();
        if !thought.follow_order(brain)
            && let Some(brain) = brain
        {
            thought.node(&brain.tree, Address::ROOT);
        }
        // A press that another branch cut in on must not leave its key down.
        if !thought.pressing {
            thought.let_go();
        }
        thought.stick
    }

    pub fn actor(&self) -> &Actor {
        &self.world.state.actors[self.index]
    }

    pub fn mind(&mut self) -> &mut Mind {
        &mut self.world.state.actors[self.index].mind
    }

    fn node(&mut self, node: &Node, at: Address) -> Outcome {
        self.context.work += 1;
        match node {
            Node::Select(branches) => self.first_but(Outcome::Failure, branches, at, 0),
            Node::Sequence(branches) => self.first_but(Outcome::Success, branches, at, self.resumed(at).unwrap_or(0)),
            Node::While { test, body } => match self.node(test, at.branch(0)) {
                Outcome::Success => self.node(body, at.branch(1)),
                outcome => outcome,
            },
            Node::Not(body) => match self.node(body, at.branch(0)) {
                Outcome::Running => Outcome::Running,
                outcome => (outcome == Outcome::Failure).into(),
            },
            Node::Try(body) => match self.node(body, at.branch(0)) {
                Outcome::Running => Outcome::Running,
                _ => Outcome::Success,
            },
            Node::Cooldown { ticks, body } => self.cooled(*ticks, body, at),
            Node::Once(body) => self.cooled(u32::MAX, body, at),
            Node::Phases(phases) => self.phase(phases, at),
            leaf => {
                let outcome = self.leaf(leaf, self.was_running == Some(at));
                if outcome == Outcome::Running {
                    self.mind().running = Some(at);
                }
                outcome
            }
        }
    }

    /// Runs branches, from the one numbered `from`, until one gives something other than `usual`.
    fn first_but(&mut self, usual: Outcome, branches: &[Node], at: Address, from: usize) -> Outcome {
        let mut outcomes =
            branches.iter().enumerate().skip(from).map(|(index, node)| self.node(node, at.branch(index)));
        outcomes.find(|&outcome| outcome != usual).unwrap_or(usual)
    }

    /// The branch of this node that was running.
    fn resumed(&self, at: Address) -> Option<usize> {
        at.branch_to(self.was_running?)
    }

    fn cooled(&mut self, ticks: u32, body: &Node, at: Address) -> Outcome {
        let (now, resumed) = (self.actor().clock, self.resumed(at).is_some());
        if !resumed && now < self.recall(at) {
            return Outcome::Failure;
        }
        let outcome = self.node(body, at.branch(0));
        if !resumed && outcome != Outcome::Failure {
            self.note(at, now.saturating_add(ticks));
        }
        outcome
    }

    fn phase(&mut self, phases: &[LifePhase], at: Address) -> Outcome {
        let has_begun = |phase: &&LifePhase| {
            phase.life_below.is_none_or(|it| self.world.view().holds(self.index, &Condition::LifeBelow(it)))
        };
        let begun = phases.iter().take_while(has_begun).count().max(self.recall(at) as usize).min(phases.len());
        self.note(at, begun as u32);
        begun.checked_sub(1).map_or(Outcome::Failure, |last| self.node(&phases[last].body, at.branch(last)))
    }

    fn recall(&self, at: Address) -> u32 {
        self.actor().mind.memos.iter().find(|memo| memo.0 == at).map_or(0, |memo| memo.1)
    }

    fn note(&mut self, at: Address, number: u32) {
        let memos = &mut self.mind().memos;
        memos.retain(|memo| memo.0 != at);
        // Only a save that was made with another tree can hold more memos than this one has nodes.
        memos.truncate(MAX_NODES - 1);
        memos.push(Memo(at, number));
    }
}
