//! How a level is coloured, lit and furnished. None of it changes where anything can go.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::shape::ShapeDef;
use crate::content::{Content, Definition, Id, MAX_LIST, Report};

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
    pub props: Props,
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Props {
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
    /// Over each gate, facing the heart.
    pub gates: Vec<Id<ShapeDef>>,
}

impl LevelLook {
    /// The liquid's colours where it is deep, and at the shore.
    pub fn waters(&self) -> [[u8; 3]; 2] {
        self.water.unwrap_or([[24, 62, 92], [72, 132, 140]])
    }
}

impl Definition for LevelLook {
    const REFERENCE: &'static str = "@theme";

    fn check(&self, _: &Content, report: Report) {
        let Props { obstacles, wild, litter, shore, lamps, gates } = &self.props;
        let lists = [obstacles, wild, litter, shore, lamps, gates];
        for (field, list) in ["obstacles", "wild", "litter", "shore", "lamps", "gates"].into_iter().zip(lists) {
            report.at("props").at_most(field, list.len(), MAX_LIST);
        }
    }
}
