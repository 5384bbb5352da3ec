//! Tiers and materials, which set a piece's life, cost and look but never its stability.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::shape::ShapeDef;
use crate::content::{Id, Report};
use crate::math::Points;

/// What a piece is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Tier {
    #[default]
    Wood,
    Stone,
    Iron,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Wood, Self::Stone, Self::Iron];
}

/// A kind in each tier that it comes in, which is at least one.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Tiers {
    pub wood: Option<TierDef>,
    pub stone: Option<TierDef>,
    pub iron: Option<TierDef>,
}

/// A kind in one tier.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TierDef {
    pub life: Points,
    pub cost: Materials,
    /// Its look. Without one, its solids are drawn.
    pub shape: Option<Id<ShapeDef>>,
}

impl Tiers {
    pub fn get(&self, tier: Tier) -> Option<&TierDef> {
        [&self.wood, &self.stone, &self.iron][tier as usize].as_ref()
    }

    /// The tier asked for if the kind comes in it, and otherwise the kind's lowest.
    pub fn nearest(&self, wanted: Tier) -> (Tier, &TierDef) {
        let mut choices = [wanted].into_iter().chain(Tier::ALL);
        choices.find_map(|tier| Some((tier, self.get(tier)?))).expect("a checked kind has a tier")
    }

    pub(super) fn check(&self, report: &Report) {
        if Tier::ALL.iter().all(|&tier| self.get(tier).is_none()) {
            report.fault("needs wood, stone or iron");
        }
        for (tier, name) in Tier::ALL.into_iter().zip(Materials::NAMES) {
            if self.get(tier).is_some_and(|def| def.life < Points::ONE) {
                report.at(name).at("life").fault("should be at least 1");
            }
        }
    }
}

/// Amounts of building material.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, tsify::Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Materials {
    #[serde(default)]
    pub wood: u32,
    #[serde(default)]
    pub stone: u32,
    #[serde(default)]
    pub iron: u32,
}

impl Materials {
    pub const NONE: Self = Self { wood: 0, stone: 0, iron: 0 };
    const NAMES: [&str; 3] = ["wood", "stone", "iron"];

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        self.zip(other, u32::saturating_add)
    }

    /// What is left after taking away as much of `other` as there is.
    #[must_use]
    pub fn less(self, other: Self) -> Self {
        self.zip(other, u32::saturating_sub)
    }

    /// The share `part / whole` of each amount, rounded up.
    #[must_use]
    pub fn share(self, part: Points, whole: Points) -> Self {
        let (part, whole) = (part.0.clamp(0, whole.0) as u64, whole.0.max(1) as u64);
        self.zip(self, |amount, _| (u64::from(amount) * part).div_ceil(whole) as u32)
    }

    fn zip(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        Self {
            wood: join(self.wood, other.wood),
            stone: join(self.stone, other.stone),
            iron: join(self.iron, other.iron),
        }
    }
}

impl fmt::Display for Materials {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let amounts = [self.wood, self.stone, self.iron].into_iter().zip(Self::NAMES);
        let words: Vec<_> =
            amounts.filter(|(amount, _)| *amount > 0).map(|(amount, name)| format!("{amount} {name}")).collect();
        formatter.write_str(&words.join(", "))
    }
}
