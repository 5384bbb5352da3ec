//! Selectors, which find whom an effect acts on, and conditions, which ask about them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::label::{Key, Tag};
use super::{MAX_LIST, Report};

/// Finds living actors in a shape. Ties go by id.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Selector {
    pub shape: Region,
    #[serde(default)]
    pub at: Place,
    #[serde(default)]
    pub team: Side,
    #[serde(default)]
    pub requires: Vec<Tag>,
    #[serde(default)]
    pub forbids: Vec<Tag>,
    /// The lowest and highest that it reaches, from its centre.
    #[serde(default = "default_heights")]
    pub z: [i16; 2],
    /// Whether walls shield what is behind them.
    #[serde(default = "super::yes")]
    pub sight: bool,
    #[serde(default)]
    pub order: Order,
    /// The most that it finds; for a hit group or a `once` area, in all.
    pub limit: Option<u16>,
    /// Whether it also finds building pieces that are not the caster's team's. Only damage acts on them.
    #[serde(default)]
    pub pieces: bool,
}

fn default_heights() -> [i16; 2] {
    [-300, 900]
}

/// A shape on the ground. An actor is in it if any of its body is.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Region {
    /// The aimed unit, at any distance and height.
    Aimed,
    /// Whoever cast the skill, on any team.
    Caster,
    Circle {
        radius: u16,
    },
    /// `degrees` is the whole opening.
    Cone {
        radius: u16,
        degrees: u16,
    },
    /// Runs `length` ahead, and `behind` back.
    Box {
        length: u16,
        width: u16,
        #[serde(default)]
        behind: u16,
    },
    /// The first within `radius`, then each next within `leap` of the last. It needs a `limit`.
    Chain {
        radius: u16,
        leap: u16,
    },
}

/// Where something happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Place {
    /// At whatever is being acted on: at first the caster, the missile or the area.
    #[default]
    Here,
    /// At the aimed point.
    Aim,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    #[default]
    Enemies,
    /// The caster too.
    Allies,
    Anyone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    #[default]
    Nearest,
    Farthest,
    /// Least life first.
    Weakest,
    Random,
}

/// A question about an actor: the caster in a gate or a brain, and whoever is acted on in an `if`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Condition {
    /// It wants to move.
    Moving,
    /// In thousandths of its full life.
    LifeBelow(u16),
    HasTag(Tag),
    /// The key is held, or was pressed within this many ticks.
    Key {
        key: Key,
        #[serde(default)]
        within: u8,
    },
    /// An enemy's side is this near to its centre.
    EnemyWithin(u16),
    Not(Box<Condition>),
}

impl Side {
    pub fn includes(self, own_team: u16, other_team: u16) -> bool {
        match self {
            Self::Enemies => own_team != other_team,
            Self::Allies => own_team == other_team,
            Self::Anyone => true,
        }
    }
}

impl Selector {
    pub(super) fn check(&self, report: &Report) {
        report.at_most("requires", self.requires.len(), MAX_LIST);
        report.at_most("forbids", self.forbids.len(), MAX_LIST);
        if self.z[0] > self.z[1] {
            report.at("z").fault("should be the lowest, then the highest");
        }
        match self.shape {
            Region::Cone { degrees, .. } => report.at("shape").at("cone").within("degrees", degrees, 1..=360),
            Region::Chain { .. } => report.within("limit", self.limit.unwrap_or(0), 1..=MAX_LIST as i64),
            _ => {}
        }
    }
}
