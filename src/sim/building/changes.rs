//! What differs between two copies of a building. Whoever derives something from one keeps a copy, and asks later.

use super::grid::chunk_of;
use super::record::Record;
use super::{Building, Piece};
use crate::math::IVec3;

/// A piece that came, went or changed, if only in its stability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub before: Option<Piece>,
    pub after: Option<Piece>,
}

impl Change {
    pub fn is_only_of_stability(&self) -> bool {
        let saved = |piece: Option<Piece>| piece.map(|piece| Piece { stability: 0, ..piece });
        saved(self.before) == saved(self.after)
    }

    /// Whether it changes any solid.
    pub fn alters_solids(&self) -> bool {
        let solid = |piece: Option<Piece>| piece.map(|piece| (piece.at, piece.open));
        solid(self.before) != solid(self.after)
    }
}

impl Building {
    /// Whether no piece has been written to since one was copied from the other. It visits nothing.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.grid.chunks.is_copy_of(&other.grid.chunks)
    }

    /// The pieces that differ from those in `earlier`, in id order.
    ///
    /// It looks only at chunks that were edited since the two were one, so it is instant when nothing was.
    pub fn changes_since(&self, earlier: &Self) -> Vec<Change> {
        let mut ids = Vec::new();
        self.grid.chunks.differences(&earlier.grid.chunks, &mut |ours, theirs| {
            for (listed, other) in [(ours, theirs), (theirs, ours)] {
                let Some((place, chunk)) = listed else { continue };
                let is_shared =
                    |record: &Record, cell: IVec3| other.is_some_and(|(_, other)| other.run(cell, 1).contains(record));
                let own = chunk.records.iter().filter(|record| chunk_of(record.anchor()) == *place);
                ids.extend(own.filter(|record| !is_shared(record, record.anchor())).map(|record| record.id));
            }
        });
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter().map(|id| Change { before: earlier.piece(id), after: self.piece(id) }).collect()
    }
}
