//! Pieces on the cube grid: where they may stand, what holds them up and what they block.
//!
//! A building knows nothing of actors. It must be used with the content that it was built or loaded with.

mod blueprint;
mod changes;
mod check;
mod claims;
mod codec;
mod edit;
mod effort;
mod fixed;
mod furniture;
mod grid;
mod links;
mod load;
mod patch;
mod piece;
mod query;
mod range;
mod record;
mod refusal;
mod save;
mod sparse;
pub mod text;

pub use blueprint::Blueprint;
pub use changes::Change;
pub use check::{ActorIn, MAX_HEIGHT, MAX_PIECES};
pub use claims::CLAIM_CELLS;
pub use codec::ReadError;
pub(super) use codec::{decode, encode};
pub use edit::Damaged;
pub use effort::visits_in;
pub use patch::Patch;
pub use piece::{Piece, PieceId, Placement};
pub use query::Solid;
pub use refusal::Refusal;

use grid::Grid;

/// The stability of a grounded piece.
pub const FULL_STABILITY: u8 = 100;

/// Everything built in a world. Copies share their memory until one changes.
#[derive(Clone, Debug, Default)]
pub struct Building {
    grid: Grid,
    /// The id of the latest piece. The first is 1.
    last_id: u32,
}

impl Building {
    /// A hash of all that is saved, kept up to date by each edit.
    pub fn digest(&self) -> u64 {
        xxhash_rust::xxh64::xxh64(&self.last_id.to_le_bytes(), self.grid.digest())
    }

    /// A hash of the pieces alone.
    pub fn pieces_digest(&self) -> u64 {
        self.grid.digest()
    }

    /// Takes another's pieces in place of its own, whose ids are not used again.
    pub(super) fn replace_with(&mut self, other: Self) {
        *self = Self { last_id: self.last_id.max(other.last_id), ..other };
    }

    /// Whether any piece has ever been placed.
    pub fn is_used(&self) -> bool {
        self.last_id > 0
    }

    /// No piece reaches this height, in units.
    pub fn top(&self) -> i32 {
        // A piece is listed in every storey that it is in, but for what stands a little proud of the last.
        self.grid.chunks.values().map(|(place, _)| (place.z + 2) * crate::math::CELL).max().unwrap_or(0)
    }

    pub fn len(&self) -> usize {
        self.grid.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn piece(&self, id: PieceId) -> Option<Piece> {
        self.grid.find(id).map(|node| node.piece())
    }

    /// All pieces, in id order.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.grid.nodes().map(|node| node.piece())
    }
}
