//! Behaviour trees.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Definition;

/// Decides what a monster does.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BrainDef {}

impl Definition for BrainDef {
    const REFERENCE: &'static str = "@brain";
}
