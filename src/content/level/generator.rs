//! What generated land is given besides its lie: its sites, and the paving at its heart.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::item::Item;
use crate::content::{Content, Definition, Id, MAX_LIST, MAX_NAME, Report};

/// It serves the levels that name no other.
pub const DEFAULT_GENERATOR: Id<GeneratorDef> = Id::of("default");

/// The sites that generated land has, in groups of any name.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct GeneratorDef {
    /// The group of the two to four places, 28 to 30 cells from the heart, at which the roads end.
    pub road_ends: Option<String>,
    pub clusters: Vec<Cluster>,
    /// Paves a round of the clearing at the heart, with runes that glow in this colour.
    pub plaza: Option<[u8; 3]>,
}

/// Sites that lie together, each with open ground round it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cluster {
    /// The group that they belong to.
    pub sites: String,
    pub material: Option<Item>,
    pub count: u8,
    /// How many cells from the heart they would best lie.
    pub distance: u8,
}

impl GeneratorDef {
    pub fn site_names(&self) -> impl Iterator<Item = &str> {
        self.road_ends.as_deref().into_iter().chain(self.clusters.iter().map(|cluster| cluster.sites.as_str()))
    }

    /// In all its clusters.
    pub fn site_count(&self) -> usize {
        self.clusters.iter().map(|cluster| usize::from(cluster.count)).sum()
    }
}

impl Definition for GeneratorDef {
    const REFERENCE: &'static str = "@generator";

    fn check(&self, _: &Content, report: Report) {
        // The roads' ends may be in one of the clusters' groups.
        let most = MAX_LIST - 4;
        report.at_most("clusters", self.clusters.len(), most);
        if self.site_count() > most {
            report.at("clusters").fault(format!("have {} sites, and the limit is {most}", self.site_count()));
        }
        if self.site_names().any(|name| name == "heart" || name.len() > MAX_NAME) {
            report.fault(format!("a group's name should have at most {MAX_NAME} bytes, and not be \"heart\""));
        }
    }
}
