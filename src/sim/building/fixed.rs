//! Pieces that are part of the terrain.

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
}
