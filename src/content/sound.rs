//! Sounds. The core only checks them, and `runemason/sound` plays them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Definition;

/// An audio file.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SoundDef {
    pub file: Option<String>,
}

impl Definition for SoundDef {
    const REFERENCE: &'static str = "@sound";
}
