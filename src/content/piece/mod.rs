//! Pieces.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Definition;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PieceDef {}

impl Definition for PieceDef {
    const REFERENCE: &'static str = "@piece";
}

/// Reports faults that lie between kinds. `report` gives the place of a kind's definition.
pub(super) fn check_catalogue<'a>(
    _content: &'a super::Content,
    _report: impl Fn(&'a super::Entry<PieceDef>) -> super::Report<'a>,
) {
}
