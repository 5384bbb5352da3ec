//! The one template for heroes, monsters and summons.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::brain::BrainDef;
use super::clip::ClipDef;
use super::item::{self, Counts, Item, Loot, MAX_SLOTS, MAX_WORN, Resource, USUAL_SLOTS};
use super::label::{Key, Tag};
use super::shape::ShapeDef;
use super::skill::SkillDef;
use super::status::Modifier;
use super::{Content, Definition, Id, MAX_SPEED, MAX_TRAITS, Report};
use crate::math::{CELL, Points};

pub const MAX_SKILLS: usize = 256;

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
    /// Whether, as it picks its own targets, it passes over a guard that notices nobody.
    #[serde(default)]
    pub spares_sleepers: bool,
    pub brain: Option<Id<BrainDef>>,
    /// What its death gives each hero of its killer's team.
    #[serde(default)]
    pub experience: u32,
    /// What falls where it is killed.
    #[serde(default)]
    pub drops: Vec<Loot>,
    pub resource: Option<Resource>,
    /// Its number of slots. Without it, it has 40, and each item's `start` in them.
    pub bag: Option<u16>,
    /// What it has in its bag from the start.
    #[serde(default)]
    pub items: Counts,
    /// What it wears from the start.
    #[serde(default)]
    pub equipped: Vec<Item>,
    /// It picks up what lies this near. By default that is a cell for a hero, and no other actor picks anything up.
    pub pick_up: Option<u16>,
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

    pub fn slots(&self) -> usize {
        self.bag.unwrap_or(USUAL_SLOTS).into()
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
        self.check_items(content, &report);
    }
}

impl ActorDef {
    fn check_items(&self, content: &Content, report: &Report) {
        item::check_drops(&self.drops, report);
        self.items.check(report, "items");
        report.within("bag", self.bag.unwrap_or(0), 0..=MAX_SLOTS as i64);
        report.at_most("equipped", self.equipped.len(), MAX_WORN);
        self.resource.iter().for_each(|resource| report.at("resource").within("blows", resource.blows, 1..=255));
        let slots =
            |(item, count): (Item, u32)| content.items.get(item).map_or(0, |item| count.div_ceil(item.most()) as usize);
        let needed: usize = self.items.iter().map(slots).sum();
        if needed > self.slots() {
            report.at("items").fault(format!("need {needed} slots, and the bag has {}", self.slots()));
        }
        let slot = |&item: &Item| content.items.get(item).map(|item| &item.slot);
        for (index, item) in self.equipped.iter().enumerate().take(MAX_WORN) {
            let fault =
                |what| report.at("equipped").item(index).fault(format!("\"{}\" {what}", content.items.name(*item)));
            match slot(item) {
                Some(None) => fault("has no \"slot\""),
                Some(own) if self.equipped[..index].iter().any(|other| slot(other) == Some(own)) => {
                    fault("has the slot of an earlier one")
                }
                _ => {}
            }
        }
    }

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
                report.fault(format!(
                    "\"{}\" is not among its skills. Add it to \"skills\", or leave this transition out: \
                     \"transitions\": [] leaves out all that come by \"extend\"",
                    skill.name
                ));
            } else if skill.def.passive().is_some() {
                report.fault(format!("\"{}\" is passive, so no key can ask for it", skill.name));
            }
        }
    }
}
