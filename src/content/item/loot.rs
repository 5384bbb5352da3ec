//! The items that actors give: by dying, or by being struck.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Item;
use crate::content::{Content, Definition, Id, ListOr, MAX_LIST, Report};

/// The most entries in one table.
const MAX_ENTRIES: usize = 1024;

/// One line of an actor's `drops`, or of a table. It names an item, a table or, for a blank, neither.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    pub item: Option<Item>,
    pub table: Option<Id<LootTableDef>>,
    /// How many, or the fewest and the most. For a table, how many times it is drawn from. By default 1.
    pub count: Option<ListOr<[u32; 2], u32>>,
    /// In thousandths.
    #[serde(default = "crate::content::per_mille_whole")]
    pub chance: u16,
    /// In a table, how often it is drawn, beside the others.
    #[serde(default = "crate::content::one::<u16>")]
    pub weight: u16,
    /// The fewest and the most affixes, in place of the item's own `count`. It reaches all that a table gives.
    pub affixes: Option<[u8; 2]>,
}

/// Each draw gives one of its entries, or `all`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LootTableDef {
    pub entries: Vec<Loot>,
    /// Whether a draw gives every entry, each by its `chance`, as an actor's `drops` do.
    #[serde(default)]
    pub all: bool,
}

/// Makes an actor something to harvest. It is neutral, and a hero's blows take items from it in place of hurting it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Resource {
    #[tsify(type = "string")]
    pub item: Item,
    /// What one blow gives.
    pub amount: u16,
    /// How many take all its life.
    #[schemars(range(min = 1))]
    pub blows: u8,
}

impl Loot {
    /// So many draws from a table.
    pub fn draws(table: Id<LootTableDef>, count: u32) -> Self {
        let count = Some(ListOr::Other(count));
        Self { item: None, table: Some(table), count, chance: 1000, weight: 1, affixes: None }
    }

    /// The fewest and the most.
    pub fn range(&self) -> [u32; 2] {
        match self.count {
            Some(ListOr::List(range)) => range,
            Some(ListOr::Other(count)) => [count; 2],
            None => [1; 2],
        }
    }

    fn check(&self, report: &Report) {
        report.within("chance", self.chance, 0..=1000);
        report.within("weight", self.weight, 1..=u16::MAX.into());
        self.affixes.into_iter().for_each(|count| super::affix::check_count(count, &report.at("affixes")));
        if self.item.is_some() && self.table.is_some() {
            report.fault("should have only one of \"item\" and \"table\"");
        }
        if self.range()[0] > self.range()[1] {
            report.at("count").fault("should be the fewest, then the most");
        }
    }
}

pub(in crate::content) fn check_drops(drops: &[Loot], report: &Report) {
    report.at_most("drops", drops.len(), MAX_LIST);
    for (index, loot) in drops.iter().enumerate() {
        let report = report.at("drops").item(index);
        loot.check(&report);
        if loot.item.is_none() && loot.table.is_none() {
            report.fault("needs \"item\" or \"table\"");
        }
    }
}

impl Definition for LootTableDef {
    const REFERENCE: &'static str = "@table";

    fn check(&self, _: &Content, report: Report) {
        report.at_most("entries", self.entries.len(), MAX_ENTRIES);
        if self.entries.is_empty() {
            report.at("entries").fault("needs at least one");
        }
        self.entries.iter().enumerate().for_each(|(index, loot)| loot.check(&report.at("entries").item(index)));
    }
}
