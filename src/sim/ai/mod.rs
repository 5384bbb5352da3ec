//! Brains, which give the same commands as players do.

use serde::{Deserialize, Serialize};

use super::step::Step;

/// What a brain remembers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Mind {}

/// Searches that monsters share. It is derived from the state, and never saved.
#[derive(Clone, Debug, Default)]
pub(super) struct Navigation {}

impl Step<'_> {
    pub(super) fn think(&mut self) {}
}
