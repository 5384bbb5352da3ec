//! Behaviour trees.

use schemars::JsonSchema;
use serde::Deserialize;

use super::actor::ActorDef;
use super::label::Key;
use super::selector::Condition;
use super::skill::SkillDef;
use super::{Content, Definition, Id, Report};
use crate::math::CELL;

pub const MAX_NODES: usize = 256;
/// Nodes within nodes, the root included.
pub const MAX_DEPTH: u32 = 12;
/// Under one node.
pub const MAX_BRANCHES: usize = 30;
const MAX_RANGE: i64 = 512 * CELL as i64;

/// Decides what a monster does. Lengths are in units, of which a cell has 1,280.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BrainDef {
    /// Ticks between thoughts. Each thought runs the tree from its root.
    #[serde(default = "default_every")]
    pub every: u8,
    pub tree: Node,
}

fn default_every() -> u8 {
    4
}

/// A node succeeds, fails, or is still running.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Node {
    /// The first branch that does not fail. An earlier branch cuts in on a later one that is running.
    Select(Vec<Node>),
    /// Each branch in turn, until one fails. It goes on from the one that is running.
    Sequence(Vec<Node>),
    /// Runs `do` for as long as `test` succeeds, which is asked on every thought.
    While {
        test: Box<Node>,
        #[serde(rename = "do")]
        body: Box<Node>,
    },
    /// Swaps success and failure.
    Not(Box<Node>),
    /// Succeeds even if its node fails.
    Try(Box<Node>),
    /// Fails for `ticks` after its node has started.
    Cooldown {
        ticks: u32,
        #[serde(rename = "do")]
        body: Box<Node>,
    },
    /// Fails for ever after its node has started.
    Once(Box<Node>),
    /// Runs the last phase that the monster's life has brought it to. Healing does not take it back.
    Phases(Vec<LifePhase>),
    /// Succeeds if the condition holds of the monster.
    Check(Condition),
    /// Succeeds this many times in a thousand.
    Chance(u16),
    /// Succeeds if the target's side is this near to the monster's centre.
    TargetWithin(u32),
    /// Succeeds if nothing solid lies between the monster and its target.
    TargetInSight,
    /// Makes the nearest enemy the target, and fails if there is none. A target is kept to half as far again.
    Acquire {
        range: u32,
        /// Whether a new target must be in sight.
        #[serde(default)]
        sight: bool,
    },
    Chase(Chase),
    /// Backs away from a target that is nearer than this. Fails if it is not, or if the monster is cornered.
    KeepDistance(u32),
    /// Strolls to a spot within this distance of where the monster first stood.
    Wander(u16),
    /// Stands for a number of ticks from the first to the second.
    Wait([u16; 2]),
    /// Presses a key, aimed at the target, and lets go after `ticks`.
    Press {
        key: Key,
        #[serde(default)]
        ticks: u16,
    },
    /// Casts at the target, and runs until the action is over. Fails if the skill's gate or aim refuses.
    Cast {
        skill: Id<SkillDef>,
        /// Fails unless the target is this near, and in sight.
        within: Option<u32>,
    },
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LifePhase {
    /// It begins when life falls below this, in thousandths. Without it, at once.
    pub life_below: Option<u16>,
    #[serde(rename = "do")]
    pub body: Node,
}

/// Finds a way to the target, and succeeds once that is near and in sight.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Chase {
    /// From the monster's centre to the target's side.
    pub within: u32,
    /// Without it, the monster breaks nothing.
    pub breach: Option<Breach>,
}

/// How a monster gets through building pieces.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Breach {
    /// It is aimed at a point just ahead, and should damage pieces.
    pub skill: Id<SkillDef>,
    /// The damage a second that the monster counts on, when it weighs a wall against the way round.
    pub rate: u16,
    /// Cast on a ladder, at a shut hatch just overhead. Without it, the monster looks for another way.
    pub overhead: Option<Id<SkillDef>>,
}

impl Node {
    /// Visits this node and all under it, down to one past the deepest allowed, each with its depth and place.
    fn visit(&self, depth: u32, report: &Report, visit: &mut dyn FnMut(&Self, u32, &Report)) {
        visit(self, depth, report);
        if depth > MAX_DEPTH {
            return;
        }
        let mut under = |node: &Self, report: Report| node.visit(depth + 1, &report, visit);
        match self {
            Self::Select(branches) | Self::Sequence(branches) => {
                let report = report.at(if matches!(self, Self::Select(_)) { "select" } else { "sequence" });
                branches.iter().enumerate().for_each(|(index, branch)| under(branch, report.item(index)));
            }
            Self::While { test, body } => {
                under(test, report.at("while").at("test"));
                under(body, report.at("while").at("do"));
            }
            Self::Not(body) => under(body, report.at("not")),
            Self::Try(body) => under(body, report.at("try")),
            Self::Once(body) => under(body, report.at("once")),
            Self::Cooldown { body, .. } => under(body, report.at("cooldown").at("do")),
            Self::Phases(phases) => {
                for (index, phase) in phases.iter().enumerate() {
                    under(&phase.body, report.at("phases").item(index).at("do"));
                }
            }
            _ => {}
        }
    }

    fn check(&self, report: &Report) {
        match self {
            Self::Select(branches) => report.at_most("select", branches.len(), MAX_BRANCHES),
            Self::Sequence(branches) => report.at_most("sequence", branches.len(), MAX_BRANCHES),
            Self::Phases(phases) => {
                report.at_most("phases", phases.len(), MAX_BRANCHES);
                if !phases.is_sorted_by(|a, b| b.life_below.is_some_and(|life| life < a.life_below.unwrap_or(1001))) {
                    report.at("phases").fault("each after the first needs a lower \"lifeBelow\" than the one before");
                }
            }
            &Self::Chance(chance) => report.within("chance", chance, 0..=1000),
            &Self::Acquire { range, .. } => report.at("acquire").within("range", range, 0..=MAX_RANGE),
            Self::Chase(Chase { breach: Some(breach), .. }) => {
                report.at("chase").at("breach").within("rate", breach.rate, 1..=u16::MAX.into());
            }
            Self::Wait([least, most]) if least > most => report.at("wait").fault("should be the least, then the most"),
            _ => {}
        }
    }

    /// How the first `chase` under it that breaks pieces does so.
    pub fn breach(&self) -> Option<Breach> {
        match self {
            Self::Chase(chase) => chase.breach,
            Self::Select(branches) | Self::Sequence(branches) => branches.iter().find_map(Self::breach),
            Self::Phases(phases) => phases.iter().find_map(|phase| phase.body.breach()),
            Self::While { body, .. }
            | Self::Not(body)
            | Self::Try(body)
            | Self::Once(body)
            | Self::Cooldown { body, .. } => body.breach(),
            _ => None,
        }
    }

    fn skills(&self) -> [Option<Id<SkillDef>>; 2] {
        match *self {
            Self::Cast { skill, .. } => [Some(skill), None],
            Self::Chase(Chase { breach: Some(breach), .. }) => [Some(breach.skill), breach.overhead],
            _ => [None; 2],
        }
    }
}

impl BrainDef {
    /// Reports each skill that the tree casts and that this actor cannot.
    pub(super) fn check_user(&self, actor: &ActorDef, content: &Content, report: &Report) {
        self.tree.visit(1, report, &mut |node, _, _| {
            for (id, skill) in node.skills().into_iter().filter_map(|id| Some((id?, content.skills.entry(id?)?))) {
                if !actor.skills.contains(&id) {
                    report.fault(format!("casts \"{}\", which is not among the actor's skills", skill.name));
                } else if skill.def.passive().is_some() {
                    report.fault(format!("casts \"{}\", which is passive", skill.name));
                }
            }
        });
    }
}

impl Definition for BrainDef {
    const REFERENCE: &'static str = "@brain";

    fn check(&self, _: &Content, report: Report) {
        report.within("every", self.every, 1..=255);
        let mut nodes = 0;
        self.tree.visit(1, &report.at("tree"), &mut |node, depth, report| {
            nodes += 1;
            node.check(report);
            if depth > MAX_DEPTH {
                report.fault(format!("a tree is at most {MAX_DEPTH} nodes deep"));
            }
        });
        if nodes > MAX_NODES {
            report.at("tree").fault(format!("has {nodes} nodes, and the limit is {MAX_NODES}"));
        }
    }
}
