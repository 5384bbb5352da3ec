//! How a level is coloured, lit and furnished. None of it changes where anything can go.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::shape::ShapeDef;
use crate::content::{Content, Definition, Id, MAX_LIST, MAX_NAME, Pairs, Report, unknown};
use crate::math::SmallMap;

/// A level's colours, as red, green and blue from 0 to 255, and its props.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LevelLook {
    /// The light that reaches every surface by day.
    pub ambient: [u8; 3],
    /// The light of the sun, on surfaces that face it.
    pub sun: [u8; 3],
    /// The light that reaches every surface by night.
    pub night: Option<[u8; 3]>,
    /// The colours of the cover and of the soil under it, which mix in patches.
    pub ground: [[u8; 3]; 2],
    #[serde(default)]
    pub cover: Cover,
    /// The colour of cliffs, walls and blocks.
    pub rock: [u8; 3],
    /// What lies past the ground's edge.
    pub sky: [u8; 3],
    #[serde(default)]
    pub liquid: Liquid,
    /// The liquid's colours where it is deep, and at the shore.
    pub water: Option<[[u8; 3]; 2]>,
    /// The colour of the lamps' light.
    pub lamplight: Option<[u8; 3]>,
    #[serde(default)]
    #[schemars(with = "Props")]
    pub props: Pairs<String, Vec<Id<ShapeDef>>>,
}

/// What lies over the soil.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Cover {
    #[default]
    Grass,
    Sand,
    Snow,
    /// Cracked mud or cinder.
    Crust,
    /// Flagstones, among which walls are of masonry.
    Paving,
}

/// What fills rivers and pools.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Liquid {
    #[default]
    Water,
    /// It glows, and lights its shores.
    Lava,
    /// It lies still.
    Ice,
}

/// Shapes to pick from for each kind of place. One that is listed twice is picked twice as often.
/// Any other field names a group of sites, and its shapes stand over those, facing the heart.
#[derive(Default, JsonSchema)]
#[schemars(default)]
#[expect(dead_code, reason = "it gives the schema")]
struct Props {
    /// What stands in the way, a cell each.
    pub obstacles: Vec<Id<ShapeDef>>,
    /// On crags, where nobody goes.
    pub wild: Vec<Id<ShapeDef>>,
    /// Underfoot. Lower than 160 units, or they show through foundations.
    pub litter: Vec<Id<ShapeDef>>,
    /// In the shallows.
    pub shore: Vec<Id<ShapeDef>>,
    /// Beside roads; indoors, against walls and facing away from them.
    pub lamps: Vec<Id<ShapeDef>>,
    #[schemars(flatten)]
    sites: SmallMap<String, Vec<Id<ShapeDef>>>,
}

/// The kinds of place that all generated land has.
pub const PROP_USES: [&str; 5] = ["obstacles", "wild", "litter", "shore", "lamps"];

impl LevelLook {
    /// For a map whose level has none. Its light keeps the colours of level ground as they were drawn.
    pub fn plain() -> Self {
        let (night, cover, liquid, water, lamplight, props) = Default::default();
        let (ground, rock, sky) = ([[92, 124, 66], [122, 100, 72]], [128, 120, 110], [24, 28, 34]);
        Self {
            ambient: [160, 163, 172],
            sun: [96, 93, 84],
            night,
            ground,
            cover,
            rock,
            sky,
            liquid,
            water,
            lamplight,
            props,
        }
    }

    /// The liquid's colours where it is deep, and at the shore.
    pub fn waters(&self) -> [[u8; 3]; 2] {
        self.water.unwrap_or([[24, 62, 92], [72, 132, 140]])
    }

    pub(super) fn check_sizes(&self, report: &Report) {
        report.at_most("props", self.props.0.len(), MAX_LIST);
        for (name, shapes) in &self.props.0 {
            report.at("props").short(name, Some(name), MAX_NAME);
            report.at("props").at_most(name, shapes.len(), MAX_LIST);
        }
    }
}

impl Definition for LevelLook {
    const REFERENCE: &'static str = "@theme";

    fn check(&self, content: &Content, report: Report) {
        self.check_sizes(&report);
        let known = || {
            let generated = content.generators.iter().flat_map(|(_, it)| it.def.site_names());
            let given =
                content.levels.iter().flat_map(|(_, level)| &level.def.sites).flat_map(|sites| sites.groups.names());
            PROP_USES.into_iter().chain(generated).chain(given)
        };
        for name in self.props.names().take(MAX_LIST).filter(|&name| known().all(|other| other != name)) {
            report.at("props").at(name).fault(unknown("field", name, known()));
        }
    }
}
