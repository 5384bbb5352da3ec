//! Affixes: the modifiers that an item may roll when it is made.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::skill::SkillDef;
use crate::content::status::Modifier;
use crate::content::{Content, Definition, Id, MAX_LIST, MAX_NAME, MAX_TRAITS, Report};

/// On one item.
pub const MAX_AFFIXES: usize = 8;

/// What an item rolls. It gets no affix twice.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Affixes {
    pub from: Vec<Id<AffixDef>>,
    /// The fewest and the most.
    #[serde(default = "just_one")]
    pub count: [u8; 2],
    /// Thousandths of each roll that this item gets, so that a finer item has the same affixes stronger.
    #[serde(default = "crate::content::per_mille_whole")]
    pub power: u16,
}

/// Something that makes one item better, or worse, than others of its kind.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AffixDef {
    /// It goes before the item's name, such as "Keen".
    pub name: Option<String>,
    /// Whether its name goes after the item's instead, such as "of Haste".
    #[serde(default)]
    pub suffix: bool,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// The item's wearer has these.
    #[serde(default)]
    pub skills: Vec<Id<SkillDef>>,
    /// The least and the most thousandths of its modifiers that an item rolls.
    #[serde(default = "whole")]
    pub roll: [u16; 2],
    /// How often it is chosen, beside the others.
    #[serde(default = "crate::content::one::<u16>")]
    pub weight: u16,
}

fn just_one() -> [u8; 2] {
    [1, 1]
}

fn whole() -> [u16; 2] {
    [1000, 1000]
}

impl Affixes {
    pub(super) fn check(&self, report: &Report) {
        report.at_most("from", self.from.len(), MAX_LIST);
        check_count(self.count, &report.at("count"));
    }
}

pub(super) fn check_count([fewest, most]: [u8; 2], report: &Report) {
    if fewest > most || usize::from(most) > MAX_AFFIXES {
        report.fault(format!("should be the fewest, then the most, and at most {MAX_AFFIXES}"));
    }
}

impl Definition for AffixDef {
    const REFERENCE: &'static str = "@affix";

    fn check(&self, _: &Content, report: Report) {
        report.short("name", self.name.as_deref(), MAX_NAME);
        report.at_most("modifiers", self.modifiers.len(), MAX_TRAITS);
        report.at_most("skills", self.skills.len(), MAX_TRAITS);
        report.within("weight", self.weight, 1..=u16::MAX.into());
        if self.roll[0] > self.roll[1] {
            report.at("roll").fault("should be the least, then the most");
        }
    }
}
