//! Recipes: items made of other items.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Counts;
use crate::content::piece::{PieceDef, Tier};
use crate::content::{Content, Definition, Id, MAX_NAME, Origin, Report};

/// What `craft` does.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RecipeDef {
    /// What players see it called. By default, what the first thing that it makes is.
    pub name: Option<String>,
    /// Its place in lists, lowest first.
    #[serde(default = "crate::content::usual_order")]
    pub order: u16,
    #[serde(default)]
    pub takes: Counts,
    pub makes: Counts,
    /// A kind of piece that must stand within 4 cells of the crafter.
    pub station: Option<Id<PieceDef>>,
    /// The station must be of this tier or a higher one.
    pub tier: Option<Tier>,
    /// Whether the station must have a roof or a floor over it.
    #[serde(default)]
    pub roofed: bool,
    /// Whether what the bag lacks is taken from the team's chests within 6 cells of the station.
    #[serde(default)]
    pub from_chests: bool,
    /// Any word. Only games that list it in `recipeBooks` then have the recipe.
    pub book: Option<String>,
    /// How long it takes. It is paid for at the start, and the crafter may walk away.
    #[serde(default)]
    pub ticks: u32,
}

impl RecipeDef {
    fn is_possible(&self, content: &Content) -> bool {
        let serves = |station: &PieceDef| self.tier.is_none_or(|tier| station.tiers.get(tier).is_some());
        self.station.is_none_or(|kind| content.pieces.get(kind).is_some_and(serves))
            && self.takes.iter().chain(self.makes.iter()).all(|(item, _)| content.items.get(item).is_some())
    }
}

impl Definition for RecipeDef {
    const REFERENCE: &'static str = "@recipe";
    const DISPENSABLE_FIELDS: &'static [&'static str] = &["tier"];

    /// A built-in recipe goes with its station, tier or items, so that a pack which takes those away need not know of it.
    fn derive(content: &mut Content) {
        if !content.has_built_in {
            return;
        }
        let recipes = content.recipes.clone();
        let mut kept = recipes.clone();
        kept.retain(&|name, origin| origin != Origin::BuiltIn || recipes[Id::of(name)].is_possible(content));
        content.recipes = kept;
    }

    fn check(&self, content: &Content, report: Report) {
        report.short("book", self.book.as_deref(), MAX_NAME);
        let of_station = [("tier", self.tier.is_some()), ("roofed", self.roofed), ("fromChests", self.from_chests)];
        for (field, _) in of_station.into_iter().filter(|&(_, is_given)| is_given && self.station.is_none()) {
            report.at(field).fault("needs a \"station\"");
        }
        let station = self.station.and_then(|kind| content.pieces.get(kind));
        if station.zip(self.tier).is_some_and(|(station, tier)| station.tiers.get(tier).is_none()) {
            report.at("tier").fault("is not one that the station comes in");
        }
        report.short("name", self.name.as_deref(), MAX_NAME);
        self.takes.check(&report, "takes");
        self.makes.check(&report, "makes");
        if self.makes.is_empty() {
            report.at("makes").fault("needs at least one item");
        }
    }
}
