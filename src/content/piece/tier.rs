//! Tiers, which set a piece's life, cost and look but never its stability.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::item::Counts;
use crate::content::shape::{Pattern, ShapeDef};
use crate::content::{Content, Definition, Id, MAX_NAME, Origin, Pairs, Report};
use crate::math::{Points, Sorting};

/// Of one kind of piece.
pub const MAX_TIERS: usize = 16;

/// What a piece is made of.
pub type Tier = Id<TierLook>;

/// What all pieces of a tier share. A piece may come in a tier that has no entry.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct TierLook {
    /// What players see it called.
    pub name: Option<String>,
    /// Upgrades go up by rank. Where one of a piece's tiers has none, they go up by life.
    pub rank: Option<u16>,
    /// Red, green and blue, from 0 to 255, for pieces that have no shape.
    pub color: Option<[u8; 3]>,
    pub pattern: Pattern,
}

/// A kind in each tier that it comes in, which is at least one. A tier may have any name.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(from = "Pairs<String, TierDef>")]
#[schemars(with = "Pairs<String, TierDef>")]
pub struct Tiers(Vec<Named>);

#[derive(Clone, Debug)]
struct Named {
    tier: Tier,
    name: String,
    def: TierDef,
}

/// A kind in one tier.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TierDef {
    pub life: Points,
    pub cost: Counts,
    /// Its look. Without one, its solids are drawn.
    pub shape: Option<Id<ShapeDef>>,
}

impl From<Pairs<String, TierDef>> for Tiers {
    fn from(Pairs(tiers): Pairs<String, TierDef>) -> Self {
        Self(tiers.into_iter().map(|(name, def)| Named { tier: Id::of(&name), name, def }).collect())
    }
}

impl Tiers {
    /// Lowest first.
    pub fn iter(&self) -> impl Iterator<Item = (Tier, &TierDef)> {
        self.0.iter().map(|named| (named.tier, &named.def))
    }

    pub fn get(&self, tier: Tier) -> Option<&TierDef> {
        self.iter().find(|&(own, _)| own == tier).map(|(_, def)| def)
    }

    /// Those above one, lowest first.
    pub fn above(&self, tier: Tier) -> impl Iterator<Item = Tier> {
        self.iter().map(|(own, _)| own).skip_while(move |&own| own != tier).skip(1)
    }

    /// The tier asked for if the kind comes in it, and otherwise the kind's lowest.
    pub fn nearest(&self, wanted: Tier) -> (Tier, &TierDef) {
        self.iter().find(|&(own, _)| own == wanted).or_else(|| self.iter().next()).expect("a checked kind has a tier")
    }

    pub(super) fn check(&self, report: &Report) {
        if !(1..=MAX_TIERS).contains(&self.0.len()) {
            report.fault(format!("should have 1 to {MAX_TIERS} tiers"));
        }
        for Named { name, def, .. } in &self.0 {
            def.cost.check(&report.at(name), "cost");
            if !(1..=MAX_NAME).contains(&name.len()) || name.contains(char::is_control) {
                report.at(name).fault(format!("a name should have 1 to {MAX_NAME} bytes, and no control character"));
            }
            if def.life < Points::ONE {
                report.at(name).at("life").fault("should be at least 1");
            }
        }
    }
}

impl TierLook {
    pub fn paint(&self) -> [u8; 3] {
        self.color.unwrap_or([150, 142, 130])
    }
}

impl Definition for TierLook {
    const REFERENCE: &'static str = "@tier";

    fn check(&self, _: &Content, report: Report) {
        report.short("name", self.name.as_deref(), MAX_NAME);
    }

    /// Gives an entry to each tier that only pieces name, and puts each piece's tiers in order.
    fn derive(content: &mut Content) {
        content.tiers.retain(&|_, origin| origin != Origin::Derived);
        for (id, piece) in content.pieces.clone().iter() {
            let tiers = &piece.def.tiers.0;
            tiers
                .iter()
                .take(MAX_TIERS)
                .for_each(|named| content.tiers.derive(&named.name, piece.source.clone(), Self::default()));
            let rank = |named: &Named| content.tiers.get(named.tier)?.rank;
            let is_ranked = tiers.iter().all(|named| rank(named).is_some());
            let place = |named: &Named| (rank(named).filter(|_| is_ranked), named.def.life, named.tier);
            if !tiers.is_sorted_by_key(place)
                && let Some(piece) = content.pieces.edit(id)
            {
                piece.def.tiers.0.order_by(place);
            }
        }
    }
}
