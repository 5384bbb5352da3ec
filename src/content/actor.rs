//! The one template for heroes, monsters and summons.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::brain::BrainDef;
use super::clip::ClipDef;
use super::label::{Key, Tag};
use super::shape::ShapeDef;
use super::skill::SkillDef;
use super::status::Modifier;
use super::{Content, Definition, Id, MAX_SPEED, MAX_TRAITS, Report};
use crate::math::{CELL, Points};

const MAX_SKILLS: usize = 256;

/// A kind of actor. Lengths are in units, of which a cell has 1,280, and speeds in units a tick.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ActorDef {
    /// What players see it called.
    pub name: Option<String>,
    /// Without one it is invisible.
    pub shape: Option<Id<ShapeDef>>,
    #[serde(default)]
    pub size: Size,
    pub life: Points,
    #[serde(default)]
    pub mana: Points,
    #[serde(default)]
    pub stamina: Points,
    /// What comes back each second.
    #[serde(default)]
    pub regeneration: Pools,
    #[serde(default)]
    pub tags: Vec<Tag>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub body: Body,
    #[serde(default, deserialize_with = "with_top_speed")]
    pub locomotion: Locomotion,
    /// It also has every skill that names it in `learnedBy`.
    #[serde(default)]
    pub skills: Vec<Id<SkillDef>>,
    /// How many at the end of `skills` came from `learnedBy`.
    #[serde(skip)]
    pub(super) learned: usize,
    /// What keys mean during an action, in place of what they usually do.
    #[serde(default)]
    pub transitions: Vec<Transition>,
    /// Its own clips, by the name of the clip that each stands in for.
    #[serde(default)]
    pub clips: BTreeMap<Id<ClipDef>, Id<ClipDef>>,
    /// The clip that a stagger forces. Without one it is never staggered.
    pub stagger: Option<Id<ClipDef>>,
    /// Ticks for which its body stays after death.
    #[serde(default = "default_corpse")]
    pub corpse: u32,
    pub brain: Option<Id<BrainDef>>,
}

fn default_corpse() -> u32 {
    50
}

fn with_top_speed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Locomotion, D::Error> {
    let given = Locomotion::deserialize(deserializer)?;
    Ok(Locomotion { run: if given.run == 0 { given.walk.clamp(0, MAX_SPEED) } else { given.run }, ..given })
}

/// Picks one of an overlay's four heights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
    Huge,
}

/// Amounts of the three things that an actor spends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Pools {
    pub life: Points,
    pub mana: Points,
    pub stamina: Points,
}

/// The room that an actor takes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Body {
    pub radius: i32,
    pub height: i32,
    /// The highest rise that it walks up.
    pub step: i32,
}

impl Default for Body {
    fn default() -> Self {
        Self { radius: 200, height: 980, step: 200 }
    }
}

/// How an actor gets about. A speed of 0 means that it cannot move in that way.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Locomotion {
    /// The speed at which the picture is a pure walk.
    pub walk: i32,
    /// Its top speed. Without one, that is `walk`.
    pub run: i32,
    /// The speed at which it steers in a standing jump or a fall.
    pub air: i32,
    /// Taken from its upward speed each tick in the air.
    pub gravity: i32,
    /// Ticks after walking off an edge during which it still counts as on the ground.
    pub coyote: u8,
    pub ladder: i32,
    /// Whether the side of any building piece serves it as a ladder.
    pub scales: bool,
    pub wall: i32,
    /// Stamina for each tick on a wall.
    pub wall_cost: Points,
    /// In the air, it catches a ledge this far above its feet.
    pub mantle_reach: i32,
    pub mantle_ticks: u8,
}

impl Default for Locomotion {
    fn default() -> Self {
        Self {
            walk: 0,
            run: 0,
            air: 0,
            gravity: 20,
            coyote: 3,
            ladder: 0,
            scales: false,
            wall: 0,
            wall_cost: Points::ZERO,
            mantle_reach: 0,
            mantle_ticks: 8,
        }
    }
}

/// During one skill, a key asks for another.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Transition {
    pub during: Id<SkillDef>,
    pub key: Key,
    pub skill: Id<SkillDef>,
}

impl ActorDef {
    pub fn pools(&self) -> Pools {
        Pools { life: self.life, mana: self.mana, stamina: self.stamina }
    }

    /// The clip that this actor plays when asked for `clip`.
    pub fn own_clip(&self, clip: Id<ClipDef>) -> Id<ClipDef> {
        self.clips.get(&clip).copied().unwrap_or(clip)
    }
}

impl Pools {
    pub(super) fn check(&self, report: &Report) {
        for (field, amount) in [("life", self.life), ("mana", self.mana), ("stamina", self.stamina)] {
            if amount < Points::ZERO {
                report.at(field).fault("should not be negative");
            }
        }
    }
}

impl Definition for ActorDef {
    const REFERENCE: &'static str = "@actor";

    fn check(&self, content: &Content, report: Report) {
        self.pools().check(&report);
        self.regeneration.check(&report.at("regeneration"));
        if self.life == Points::ZERO {
            report.at("life").fault("should be more than 0");
        }
        let (body, cell) = (report.at("body"), i64::from(CELL));
        body.within("radius", self.body.radius, 1..=4 * cell);
        body.within("height", self.body.height, 1..=8 * cell);
        body.within("step", self.body.step, 0..=cell);

        let (locomotion, Locomotion { walk, run, air, gravity, ladder, wall, .. }) =
            (report.at("locomotion"), self.locomotion);
        for (field, speed) in [("walk", walk), ("run", run), ("air", air), ("ladder", ladder), ("wall", wall)] {
            locomotion.within(field, speed, 0..=MAX_SPEED.into());
        }
        if self.locomotion.wall_cost < Points::ZERO {
            locomotion.at("wallCost").fault("should not be negative");
        }
        locomotion.within("gravity", gravity, 1..=cell);
        locomotion.within("mantleReach", self.locomotion.mantle_reach, 0..=8 * cell);
        locomotion.within("mantleTicks", self.locomotion.mantle_ticks, 1..=255);

        if let Some(brain) = self.brain.and_then(|brain| content.brains.get(brain)) {
            brain.check_user(self, content, &report.at("brain"));
        }
        report.at_most("tags", self.tags.len(), MAX_TRAITS);
        report.at_most("modifiers", self.modifiers.len(), MAX_TRAITS);
        self.check_skills(content, &report);
    }
}

impl ActorDef {
    fn check_skills(&self, content: &Content, report: &Report) {
        report.at_most("skills", self.skills.len(), MAX_SKILLS);
        report.at_most("transitions", self.transitions.len(), MAX_SKILLS);
        for (index, &skill) in self.skills.iter().enumerate().take(MAX_SKILLS) {
            if content.skills.get(skill).is_some() && self.skills[..index].contains(&skill) {
                report.at("skills").item(index).fault(format!("\"{}\" is listed twice", content.skills.name(skill)));
            }
        }
        for (index, transition) in self.transitions.iter().enumerate().take(MAX_SKILLS) {
            let Some(skill) = content.skills.entry(transition.skill) else { continue };
            let report = report.at("transitions").item(index).at("skill");
            if !self.skills.contains(&transition.skill) {
                report.fault(format!("\"{}\" is not among its skills", skill.name));
            } else if skill.def.passive().is_some() {
                report.fault(format!("\"{}\" is passive, so no key can ask for it", skill.name));
            }
        }
    }
}
