//! Statuses, and the modifiers that they and actors carry.

use schemars::JsonSchema;
use serde::Deserialize;

use super::effect::{self, Effect};
use super::label::Tag;
use super::overlay::OverlayDef;
use super::shape::ShapeDef;
use super::skill::SkillDef;
use super::{Content, Definition, Id, MAX_LIST, MAX_TRAITS, Report};
use crate::math::Points;

/// Something that lasts on an actor.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct StatusDef {
    /// Without it, the status lasts until it is dispelled.
    pub ticks: Option<u32>,
    /// Ticks between runs of `effects`.
    pub period: u16,
    /// They act on the bearer, once for each stack.
    pub effects: Vec<Effect>,
    pub stacking: Stacking,
    /// The bearer has these meanwhile.
    pub tags: Vec<Tag>,
    /// Each counts once for each stack.
    pub modifiers: Vec<Modifier>,
    /// Passive skills that the bearer has meanwhile.
    pub passives: Vec<Id<SkillDef>>,
    /// Loops on the bearer.
    pub overlay: Option<Id<OverlayDef>>,
    /// The bearer carries it: it stands at the bearer's feet, and turns with it.
    pub shape: Option<Id<ShapeDef>>,
    /// Colours the bearer.
    pub tint: Option<[u8; 3]>,
    /// Draws the bearer at this many thousandths of its size. Its body stays as it is.
    pub scale: Option<u16>,
}

/// What happens when a status is given to one who has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Stacking {
    /// Its time starts again, unless more is left.
    #[default]
    Refresh,
    /// The same, and it gains a stack, up to this many.
    Add(u8),
    /// Each runs by itself.
    Independent,
}

/// A modified value is (base + flat) x (1000 + perMille) / 1000, with each summed over all modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Modifier {
    pub stat: Stat,
    #[serde(default)]
    pub flat: Points,
    #[serde(default)]
    pub per_mille: i16,
    /// Only for skills or damage with this tag.
    pub tag: Option<Tag>,
    /// Only while the actor has this tag.
    #[serde(rename = "while")]
    pub during: Option<Tag>,
    /// Only against blows from in front.
    #[serde(default)]
    pub frontal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize, JsonSchema, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stat {
    /// Units a tick.
    MoveSpeed,
    /// How fast clips run, as a percentage; the base is 100.
    ActionSpeed,
    /// The rolled damage that it deals.
    Damage,
    DamageTaken,
    /// The percentage of damage that it shrugs off; the base is 0.
    Resistance,
    /// Taken from its victims' resistance.
    Pierce,
    /// The percentage of damage that its mana takes; the base is 0.
    ManaShield,
    /// Mana for each point that the shield takes; the base is 1.
    ManaShieldCost,
    LifeRegeneration,
    ManaRegeneration,
    MaxLife,
    MaxMana,
    /// Ticks for a skill's charge to come back.
    Cooldown,
    /// The size of its selectors' shapes, as a percentage; the base is 100.
    Area,
    /// How many it launches in place of each missile; the base is 1, and the most 16.
    MissileCount,
    /// How near an item must lie for it to pick it up, in units.
    PickUpRadius,
}

impl Definition for StatusDef {
    const REFERENCE: &'static str = "@status";

    fn check(&self, content: &Content, report: Report) {
        effect::check_all(&self.effects, &report.at("effects"));
        report.at_most("tags", self.tags.len(), MAX_TRAITS);
        report.at_most("modifiers", self.modifiers.len(), MAX_TRAITS);
        report.at_most("passives", self.passives.len(), MAX_LIST);
        report.within("scale", self.scale.unwrap_or(1000), 100..=4000);
        if self.period == 0 && !self.effects.is_empty() {
            report.at("effects").fault("never run without a \"period\"");
        }
        if let Stacking::Add(most) = self.stacking {
            report.at("stacking").within("add", most, 1..=255);
        }
        for (index, &skill) in self.passives.iter().enumerate() {
            if content.skills.get(skill).is_some_and(|skill| skill.passive().is_none()) {
                report.at("passives").item(index).fault(format!("\"{}\" is not passive", content.skills.name(skill)));
            }
        }
    }
}
