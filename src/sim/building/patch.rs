//! What became of a building's pieces, as data that needs none of the rules that changed them.

use serde::{Deserialize, Serialize};

use super::codec::{decode, encode};
use super::{Building, MAX_PIECES, PieceId, ReadError};
use crate::content::Content;
use crate::sim::Terrain;

#[derive(Serialize, Deserialize)]
pub struct Patch {
    /// Every piece that came, went or changed, in order.
    touched: Vec<PieceId>,
    /// Those of them that stand.
    #[serde(with = "serde_bytes")]
    standing: Vec<u8>,
}

impl Building {
    /// What turns `other` into this building.
    pub fn patch_from(&self, other: &Self, content: &Content) -> Patch {
        let mut changes = self.changes_since(other);
        changes.retain(|change| !change.is_only_of_stability());
        let touched = changes.iter().filter_map(|change| Some(change.after.or(change.before)?.id)).collect();
        let standing = encode(content, [self.last_id, 0, 0], &mut changes.iter().filter_map(|change| change.after));
        Patch { touched, standing }
    }

    /// As on loading, nothing is refused a place and nothing falls. Stability is left for the caller to recompute.
    pub fn apply(&mut self, patch: &Patch, content: &Content, terrain: &Terrain) -> Result<(), ReadError> {
        let ([last_id, ..], standing) = decode(content, &patch.standing, MAX_PIECES)?;
        for &id in &patch.touched {
            if let Some(record) = self.grid.find(id) {
                self.grid.remove(&content.catalogue, &record);
            }
        }
        self.last_id = self.last_id.max(last_id);
        standing.iter().try_for_each(|piece| self.insert_stored(piece, content, terrain))
    }
}
