//! The kinds of actor that players may choose, and how they grow: their levels, and the skills that they choose.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::actor::ActorDef;
use crate::content::skill::SkillDef;
use crate::content::{Content, Definition, Id, MAX_ABOUT, MAX_LIST, Report};

pub const MAX_TALENTS: usize = 128;

/// A kind of actor that can be played. Shares are in thousandths of the kind's own figure.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct HeroDef {
    pub actor: Id<ActorDef>,
    /// A line about it, for those who choose.
    pub about: Option<String>,
    /// Its place among heroes, lowest first. The first is played unless another is chosen.
    #[serde(default = "super::usual_order")]
    pub order: u16,
    /// The share that each level after the first adds.
    #[serde(default)]
    pub life: u16,
    /// The same, for mana and its regeneration.
    #[serde(default)]
    pub mana: u16,
    #[serde(default)]
    pub damage: u16,
    /// The skills that take points. It has its others from the start.
    #[serde(default)]
    pub skills: Vec<Talent>,
}

/// A skill that has ranks, each for one point. Shares are in thousandths of the skill's own figure.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Talent {
    pub skill: Id<SkillDef>,
    #[serde(default = "crate::content::one::<u8>")]
    pub ranks: u8,
    /// The rank that a new hero has for nothing.
    #[serde(default)]
    pub start: u8,
    /// The hero's level for the first rank. Each further rank needs three levels more.
    #[serde(default = "crate::content::one::<u8>")]
    pub level: u8,
    /// Skills, earlier in the list, that must be learned first.
    #[serde(default)]
    pub requires: Vec<Id<SkillDef>>,
    /// Its damage, healing and modifiers at rank 1, and what each further rank adds.
    #[serde(default = "default_power")]
    pub power: [u16; 2],
    /// What each rank after the first takes off its cost and its cooldown.
    #[serde(default)]
    pub ease: u16,
}

fn default_power() -> [u16; 2] {
    [1000, 0]
}

/// The experience that levels take. Each level after the first gives a point.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Experience {
    /// From level 1 to level 2.
    pub first: u16,
    /// How much more each level takes than the one before.
    pub step: u16,
    /// The highest level.
    pub top: u8,
}

impl Experience {
    /// All the experience that a hero has on reaching a level.
    pub fn total_for(self, level: u8) -> u32 {
        let gained = u32::from(level.saturating_sub(1));
        gained * u32::from(self.first) + gained * gained.saturating_sub(1) / 2 * u32::from(self.step)
    }

    pub fn level_at(self, total: u32) -> u8 {
        (1..=self.top).take_while(|&level| self.total_for(level) <= total).last().unwrap_or(1)
    }

    pub fn check(self, report: &Report) {
        report.within("first", self.first, 1..=u16::MAX.into());
        report.within("top", self.top, 1..=255);
    }
}

impl Talent {
    /// The hero's level that a rank needs.
    pub fn level_for(&self, rank: u8) -> u8 {
        self.level.saturating_add(rank.saturating_sub(1).saturating_mul(3))
    }
}

impl HeroDef {
    pub fn talent(&self, skill: Id<SkillDef>) -> Option<&Talent> {
        self.skills.iter().find(|talent| talent.skill == skill)
    }
}

impl Definition for HeroDef {
    const REFERENCE: &'static str = "@hero";

    fn check(&self, content: &Content, report: Report) {
        report.short("about", self.about.as_deref(), MAX_ABOUT);
        report.at_most("skills", self.skills.len(), MAX_TALENTS);
        for (index, talent) in self.skills.iter().enumerate().take(MAX_TALENTS) {
            let report = report.at("skills").item(index);
            report.within("ranks", talent.ranks, 1..=255);
            report.within("start", talent.start, 0..=talent.ranks.into());
            report.within("ease", talent.ease, 0..=1000 / (i64::from(talent.ranks) - 1).max(1));
            report.at_most("requires", talent.requires.len(), MAX_LIST);

            let is_earlier = |skill| self.skills[..index].iter().any(|other| other.skill == skill);
            let fault = |field, skill, what| {
                if let Some(skill) = content.skills.entry(skill) {
                    report.at(field).fault(format!("\"{}\" {what}", skill.name));
                }
            };
            if content.actors.get(self.actor).is_some_and(|actor| !actor.skills.contains(&talent.skill)) {
                fault("skill", talent.skill, "is not among the actor's skills");
            } else if is_earlier(talent.skill) {
                fault("skill", talent.skill, "is listed twice");
            }
            for &skill in talent.requires.iter().take(MAX_LIST).filter(|&&skill| !is_earlier(skill)) {
                fault("requires", skill, "does not come earlier in the list");
            }
        }
    }
}
