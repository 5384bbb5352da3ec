//! A whole building as bytes. Loading works stability out afresh and never replays placements.

use super::check::record_in_bounds;
use super::codec::{decode, encode};
use super::record::Record;
use super::{Building, MAX_PIECES, Piece, ReadError};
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
        let mut building = Self { last_id, ..Self::default() };
        pieces.iter().try_for_each(|piece| building.insert_stored(piece, content, terrain))?;
        building.recompute_stability(content, terrain);
        Ok(building)
    }

    pub(super) fn insert_stored(
        &mut self,
        piece: &Piece,
        content: &Content,
        terrain: &Terrain,
    ) -> Result<(), ReadError> {
        let mut record = record_in_bounds(content, terrain, piece).map_err(|_| ReadError::Altered)?;
        let is_unused = (1..=self.last_id).contains(&piece.id.0) && self.grid.find(piece.id).is_none();
        if !is_unused || self.len() >= MAX_PIECES || self.grid.is_crowded(&content.catalogue, &record) {
            return Err(ReadError::Altered);
        }
        // Other content may give it less life, or no longer let it open.
        record.damage = record.damage.min(piece.at.tier_def(content).life - Points(1));
        record.open &= content.catalogue[record.form].door;
        self.grid.insert(&content.catalogue, record);
        Ok(())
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
