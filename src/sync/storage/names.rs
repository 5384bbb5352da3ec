//! The names behind the ids in a stored file, so that opening it under other content can say what is missing.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::content::{Content, Id, Reference, references_in};
use crate::stored::StoredError;

const MAX_NAMED: usize = 8;

#[derive(Serialize, Deserialize)]
pub(in crate::sync) struct Names(BTreeSet<String>);

impl Names {
    pub fn of(stored: &impl Serialize, content: &Content) -> Self {
        Self(references(stored).filter_map(|reference| content.name_of(reference)).map(Into::into).collect())
    }

    /// Checks that the content has everything that `stored` refers to.
    pub fn check(&self, stored: &impl Serialize, content: &Content) -> Result<(), StoredError> {
        let mut missing = Vec::new();
        for reference in references(stored).filter(|&reference| content.name_of(reference).is_none()).take(MAX_NAMED) {
            let name = self.0.iter().find(|name| Id::<()>::of(name).bits() == reference.bits);
            missing.push(format!("{} \"{}\"", &reference.kind[1..], name.ok_or(StoredError::Altered)?));
        }
        if missing.is_empty() {
            return Ok(());
        }
        Err(StoredError::MissingContent(format!("needs content that is not loaded: {}", missing.join(", "))))
    }
}

fn references(stored: &impl Serialize) -> impl Iterator<Item = Reference> {
    references_in(|| drop(postcard::to_allocvec(stored))).into_iter()
}
