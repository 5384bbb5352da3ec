//! A whole building as bytes. Loading works stability out afresh and never replays placements.

use super::check::record_in_bounds;
use super::codec::{decode, encode};
use super::record::Record;
use super::{Building, MAX_PIECES, Piece, PieceId, ReadError};
use crate::content::Content;
use crate::math::Points;
use crate::sim::Terrain;

const VERSION: u8 = 1;

impl Building {
    pub fn to_bytes(&self, content: &Content) -> Vec<u8> {
        [&[VERSION][..], &encode(content, [self.last_id, 0, 0], &mut self.pieces())].concat()
    }

    /// Nothing falls on loading: a piece that other content no longer holds up stays, with stability 0.
    pub fn from_bytes(bytes: &[u8], content: &Content, terrain: &Terrain) -> Result<Self, ReadError> {
        let (&version, packed) = bytes.split_first().ok_or(ReadError::CutShort)?;
        if version != VERSION {
            return Err(if version > VERSION { ReadError::Newer } else { ReadError::Altered });
        }
        let ([last_id, ..], pieces) = decode(content, packed, MAX_PIECES)?;
        Self::from_pieces(last_id, pieces, content, terrain)
    }

    /// Takes pieces in the order of their ids.
    pub(super) fn from_pieces(
        last_id: u32,
        pieces: Vec<Piece>,
        content: &Content,
        terrain: &Terrain,
    ) -> Result<Self, ReadError> {
        let mut building = Self { last_id, ..Self::default() };
        let mut previous = PieceId::UNSET;
        for piece in pieces {
            let mut record = record_in_bounds(content, terrain, &piece).map_err(|_| ReadError::Altered)?;
            if piece.id <= previous
                || piece.id.0 > building.last_id
                || building.grid.is_crowded(&content.catalogue, &record)
            {
                return Err(ReadError::Altered);
            }
            // Other content may give it less life, or no longer let it open.
            record.damage = record.damage.min(piece.at.tier_def(content).life - Points(1));
            record.open &= content.catalogue[record.form].door;
            building.grid.insert(&content.catalogue, record);
            previous = piece.id;
        }
        building.recompute_stability(content, terrain);
        Ok(building)
    }

    /// Works out every piece's stability from the ground up. Edits keep it right without this.
    pub fn recompute_stability(&mut self, content: &Content, terrain: &Terrain) {
        let mut records: Vec<Record> = self.grid.nodes().collect();
        for record in records.iter().filter(|record| record.stability > 0) {
            self.grid.set_stability(&content.catalogue, record, 0);
        }
        records.retain(|record| record.furniture || content.catalogue[record.form].on_ground);
        self.load(content, terrain).raise(&records);
    }
}
