//! Shapes.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Definition;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ShapeDef {}

impl Definition for ShapeDef {
    const REFERENCE: &'static str = "@shape";
}
