//! Items: what is carried, worn, used, crafted, dropped and built with.

mod affix;
mod counts;
mod loot;
mod recipe;

use schemars::JsonSchema;
use serde::Deserialize;

pub use affix::{AffixDef, Affixes, MAX_AFFIXES};
pub use counts::Counts;
pub(super) use loot::check_drops;
pub use loot::{Loot, LootTableDef, Resource};
pub use recipe::RecipeDef;

use super::effect::{self, Effect};
use super::shape::ShapeDef;
use super::skill::SkillDef;
use super::status::Modifier;
use super::{Content, Definition, Id, ListOr, MAX_ABOUT, MAX_NAME, MAX_TRAITS, Report};
use crate::math::Sorting;

/// In a bag or a chest.
pub const MAX_SLOTS: usize = 256;
/// In the bag of an actor whose kind does not say.
pub const USUAL_SLOTS: u16 = 40;
/// The most items that one actor wears.
pub const MAX_WORN: usize = 32;
const USUAL_STACK: u32 = 99;

pub type Item = Id<ItemDef>;

/// A kind of item.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ItemDef {
    /// What players see it called.
    pub name: Option<String>,
    /// A line about it, for a tooltip.
    pub about: Option<String>,
    /// Its place in lists, lowest first.
    #[serde(default = "super::usual_order")]
    pub order: u16,
    /// The most in one slot, or 0 for no limit. By default 99, or 1 if it is worn or has affixes.
    pub stack: Option<u32>,
    /// How many an actor starts with, unless its kind has a `bag` or the game has `items`.
    #[serde(default)]
    pub start: u32,
    /// Where it is worn: any word, such as `hand`. An actor wears one item in each.
    pub slot: Option<String>,
    /// They count while it is worn.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// Its wearer has these.
    #[serde(default)]
    pub skills: Vec<Id<SkillDef>>,
    /// Effects on its user; or a skill, which brings its gate, cooldown and clip.
    #[serde(rename = "use")]
    pub usage: Option<ListOr<Vec<Effect>, Id<SkillDef>>>,
    /// Whether using it leaves it in the bag.
    #[serde(default)]
    pub reusable: bool,
    /// These act on whoever picks it up. It is then spent, and needs no room.
    pub on_pick_up: Option<Vec<Effect>>,
    pub affixes: Option<Affixes>,
    /// Ticks for which it lies on the ground. Without it, it stays.
    pub drop_ticks: Option<u32>,
    /// The name of one of the interface's icons, or a character such as an emoji.
    pub icon: Option<String>,
    /// Red, green and blue, from 0 to 255: of its icon, and on the ground if it has no shape.
    pub color: Option<[u8; 3]>,
    /// Its look on the ground.
    pub shape: Option<Id<ShapeDef>>,
    /// Its look on its wearer, if that is not its `shape`.
    pub worn_shape: Option<Id<ShapeDef>>,
    /// By default it goes by the number of affixes: none is common, one or two are magic, and more are rare.
    pub rarity: Option<Rarity>,
    /// What `salvage` makes of one: this, and as much again for each affix.
    #[serde(default)]
    pub salvage: Counts,
}

/// How much of a find an item is. It changes only how it is shown.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, Deserialize, JsonSchema, tsify::Tsify,
)]
#[serde(rename_all = "camelCase")]
pub enum Rarity {
    Common,
    Magic,
    Rare,
    Unique,
}

impl ItemDef {
    /// The most in one slot.
    pub fn most(&self) -> u32 {
        match self.stack {
            Some(0) => u32::MAX,
            Some(most) => most,
            None if self.slot.is_some() || self.affixes.is_some() => 1,
            None => USUAL_STACK,
        }
    }
}

impl Definition for ItemDef {
    const REFERENCE: &'static str = "@item";
    const OWN_FIELDS: &'static [&'static str] = &["start"];

    fn check(&self, content: &Content, report: Report) {
        for (field, text) in [("name", &self.name), ("slot", &self.slot), ("icon", &self.icon)] {
            report.short(field, text.as_deref(), MAX_NAME);
        }
        report.short("about", self.about.as_deref(), MAX_ABOUT);
        report.at_most("modifiers", self.modifiers.len(), MAX_TRAITS);
        report.at_most("skills", self.skills.len(), MAX_TRAITS);
        self.salvage.check(&report, "salvage");
        let when_worn = [
            ("modifiers", !self.modifiers.is_empty()),
            ("skills", !self.skills.is_empty()),
            ("affixes", self.affixes.is_some()),
        ];
        for (field, _) in when_worn.into_iter().filter(|&(_, is_given)| is_given && self.slot.is_none()) {
            report.at(field).fault("count only while it is worn, so it needs a \"slot\"");
        }
        match &self.usage {
            Some(ListOr::List(effects)) => effect::check_all(effects, &report.at("use")),
            &Some(ListOr::Other(skill)) if content.skills.get(skill).is_some_and(|it| it.passive().is_some()) => {
                report.at("use").fault(format!("\"{}\" is passive", content.skills.name(skill)));
            }
            _ => {}
        }
        effect::check_all(self.on_pick_up.as_deref().unwrap_or_default(), &report.at("onPickUp"));
        self.affixes.iter().for_each(|affixes| affixes.check(&report.at("affixes")));
    }
}

/// What follows from all the items and pieces together.
#[derive(Debug, Default)]
pub struct Supplies {
    /// The items that some piece costs, in order.
    pub materials: Vec<Item>,
    /// Each item's `start`.
    pub start: Counts,
}

impl Supplies {
    pub(super) fn of(content: &Content) -> Self {
        let costs =
            content.pieces.iter().flat_map(|(_, piece)| piece.def.tiers.iter()).flat_map(|(_, tier)| tier.cost.iter());
        Self {
            materials: content.in_order(&costs.collect()).into_iter().map(|(item, _)| item).collect(),
            start: content.items.iter().map(|(id, item)| (id, item.def.start)).collect(),
        }
    }
}

impl Content {
    /// As lists show them.
    pub fn in_order(&self, counts: &Counts) -> Vec<(Item, u32)> {
        let mut listed: Vec<_> = counts.iter().collect();
        listed.order_by(|&(item, _)| (self.items[item].order, self.items.name(item)));
        listed
    }

    /// Such as "3 bone, 1 bone club".
    pub fn describe(&self, counts: &Counts) -> String {
        let words = self
            .in_order(counts)
            .into_iter()
            .map(|(item, count)| format!("{count} {}", self.items.name(item).replace('_', " ")));
        words.collect::<Vec<_>>().join(", ")
    }
}
