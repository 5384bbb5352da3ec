//! A copy of the pieces in a box, which can be turned, mirrored and pasted.

use super::codec::{decode, encode};
use super::{Building, Piece, Placement, ReadError};
use crate::content::Content;
use crate::content::item::Counts;
use crate::content::piece::Orientation;
use crate::math::{Aabb, IVec3};

/// Placements measured from the low corner of their box. It keeps no damage, owner or id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blueprint {
    /// The box, in cells.
    pub size: IVec3,
    pub pieces: Vec<Placement>,
}

impl Blueprint {
    pub const MAX_PIECES: usize = 65_536;
    /// The longest side of its box, in cells, which is more than any world's.
    pub const MAX_SIDE: i32 = 1 << 16;

    /// The pieces anchored between two cells, both included.
    pub fn copy(building: &Building, from: IVec3, to: IVec3) -> Result<Self, ReadError> {
        let limit = IVec3::splat(Self::MAX_SIDE / 2 - 1);
        let cells = Aabb::spanning(from.clamp(-limit, limit), to.clamp(-limit, limit));
        let pieces = building.pieces_anchored_in(cells);
        if pieces.len() > Self::MAX_PIECES {
            return Err(ReadError::TooLarge(Self::MAX_PIECES));
        }
        let pieces = pieces.iter().map(|piece| Placement { cell: piece.at.cell - cells.min, ..piece.at });
        Ok(Self { size: cells.max - cells.min, pieces: pieces.collect() })
    }

    /// Its pieces once it is turned and the low corner of its box is put at `cell`.
    pub fn placed(&self, content: &Content, cell: IVec3, turn: Orientation) -> Vec<Placement> {
        let shift = cell.saturating_sub(turn.apply_to_box(Aabb::new(IVec3::ZERO, self.size)).min);
        self.pieces.iter().map(|at| at.turned(content, turn, shift)).collect()
    }

    pub fn cost(&self, content: &Content) -> Counts {
        self.pieces.iter().fold(Counts::NONE, |sum, at| sum.plus(&at.tier_def(content).cost))
    }

    pub fn to_bytes(&self, content: &Content) -> Vec<u8> {
        encode(content, self.size.as_uvec3().into(), &mut self.pieces.iter().map(|&at| Piece::new(at, None)))
    }

    pub fn from_bytes(bytes: &[u8], content: &Content) -> Result<Self, ReadError> {
        let (size, pieces) = decode(content, bytes, Self::MAX_PIECES)?;
        let size = IVec3::from(size.map(|side| side as i32));
        let pieces: Vec<_> = pieces.iter().map(|piece| piece.at).collect();
        let is_sound = |at: &Placement| Aabb::new(IVec3::ZERO, size).contains(at.cell) && at.form(content).is_some();
        if size.min_element() < 1 || size.max_element() > Self::MAX_SIDE || !pieces.iter().all(is_sound) {
            return Err(ReadError::Altered);
        }
        Ok(Self { size, pieces })
    }
}
