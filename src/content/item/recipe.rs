//! Recipes: items made of other items.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Counts;
use crate::content::piece::PieceDef;
use crate::content::{Content, Definition, Id, MAX_NAME, Report};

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
    /// How long it takes. It is paid for at the start, and the crafter may walk away.
    #[serde(default)]
    pub ticks: u32,
}

impl Definition for RecipeDef {
    const REFERENCE: &'static str = "@recipe";

    fn check(&self, _: &Content, report: Report) {
        report.short("name", self.name.as_deref(), MAX_NAME);
        self.takes.check(&report, "takes");
        self.makes.check(&report, "makes");
        if self.makes.is_empty() {
            report.at("makes").fault("needs at least one item");
        }
    }
}
