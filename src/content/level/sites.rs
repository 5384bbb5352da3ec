//! The places that a level offers to a mode, and the blueprints that are part of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::piece::Tier;
use crate::content::{MAX_LIST, Report};

/// Cells on which a mode puts its actors. A level holds none itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Sites {
    /// Where the runestone stands.
    pub heart: [i16; 2],
    /// Where waves enter.
    #[serde(default)]
    pub gates: Vec<[i16; 2]>,
    #[serde(default)]
    pub deposits: Vec<DepositSite>,
}

/// A cell at which a material can be gathered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DepositSite {
    #[schemars(with = "String", extend("enum" = ["wood", "stone", "iron"]))]
    pub material: Tier,
    pub cell: [i16; 2],
}

/// A blueprint as fixed terrain. It needs no support, and its doors stand open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Stamp {
    /// Text from `exportBlueprint`.
    pub blueprint: String,
    /// The low corner of its box, after turning.
    pub cell: [i16; 3],
    /// Quarter turns, from 0 to 3.
    #[serde(default)]
    pub yaw: u8,
    #[serde(default)]
    pub mirror: bool,
}

impl Sites {
    pub(super) fn check(&self, extent: u16, report: &Report) {
        report.at_most("gates", self.gates.len(), MAX_LIST);
        report.at_most("deposits", self.deposits.len(), MAX_LIST);
        let check = |cell: [i16; 2], report: Report| {
            if !cell.iter().all(|&at| (-i32::from(extent)..extent.into()).contains(&at.into())) {
                report.fault(format!("is off the land, which runs {extent} cells from the origin"));
            }
        };
        check(self.heart, report.at("heart"));
        for (index, &gate) in self.gates.iter().enumerate() {
            check(gate, report.at("gates").item(index));
        }
        for (index, deposit) in self.deposits.iter().enumerate() {
            check(deposit.cell, report.at("deposits").item(index).at("cell"));
        }
    }
}
