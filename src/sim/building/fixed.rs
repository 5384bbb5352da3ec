//! Pieces that are part of the terrain, or are fitted into it.

use super::check::record_in_bounds;
use super::{Building, Piece, PieceId, Placement, Refusal};
use crate::content::Content;
use crate::sim::Terrain;

impl Building {
    /// Adds a piece whether or not anything holds it up. A door is left open, since nobody could open it later.
    pub(in crate::sim) fn fix(&mut self, content: &Content, terrain: &Terrain, at: Placement) -> Result<(), Refusal> {
        let open = at.form(content).is_some_and(|form| form.door);
        let piece = Piece { id: PieceId(self.last_id + 1), open, ..Piece::new(at, None) };
        let record = record_in_bounds(content, terrain, &piece)?;
        if self.grid.is_crowded(&content.catalogue, &record) {
            return Err(Refusal::Occupied);
        }
        self.grid.insert(&content.catalogue, record);
        self.last_id += 1;
        Ok(())
    }

    /// The same for a piece that stays one, such as a shut door in a stamped frame.
    pub(in crate::sim) fn fit(
        &mut self,
        content: &Content,
        terrain: &Terrain,
        piece: &Piece,
    ) -> Result<PieceId, Refusal> {
        self.check_capacity(1)?;
        let record = record_in_bounds(content, terrain, &Piece { id: PieceId(self.last_id + 1), ..*piece })?;
        if self.grid.is_crowded(&content.catalogue, &record) {
            return Err(Refusal::Occupied);
        }
        self.grid.insert(&content.catalogue, record);
        self.last_id += 1;
        self.load(content, terrain).raise(&[record]);
        Ok(record.id)
    }
}
