//! What became of a building's pieces, as bytes that need none of the rules that changed them.

use serde::{Deserialize, Serialize};

use super::codec::{decode, encode};
use super::{Building, MAX_PIECES, Piece, PieceId, ReadError};
use crate::content::Content;
use crate::sim::Terrain;

#[derive(Serialize, Deserialize)]
struct Patch {
    /// Every piece that came, went or changed, in order.
    touched: Vec<PieceId>,
    /// Those of them that stand.
    standing: Vec<u8>,
}

impl Building {
    pub fn patch_since(&self, earlier: &Self, content: &Content) -> Vec<u8> {
        let changes = self.changes_since(earlier);
        let touched = changes.iter().filter_map(|change| Some(change.after.or(change.before)?.id)).collect();
        let standing = encode(content, [self.last_id, 0, 0], &mut changes.iter().filter_map(|change| change.after));
        postcard::to_allocvec(&Patch { touched, standing }).expect("a patch is plain data")
    }

    /// This building after each of the patches. As on loading, nothing is refused a place and nothing falls.
    pub fn patched(&self, patches: &[Vec<u8>], content: &Content, terrain: &Terrain) -> Result<Self, ReadError> {
        let (mut last_id, mut pieces) = (self.last_id, self.pieces().collect::<Vec<Piece>>());
        for bytes in patches {
            let Patch { touched, standing } = postcard::from_bytes(bytes).map_err(|_| ReadError::Altered)?;
            let (header, standing) = decode(content, &standing, MAX_PIECES)?;
            last_id = header[0];
            pieces.retain(|piece| touched.binary_search(&piece.id).is_err());
            for piece in standing {
                pieces.insert(pieces.partition_point(|other| other.id < piece.id), piece);
            }
        }
        Self::from_pieces(last_id, pieces, content, terrain)
    }
}
