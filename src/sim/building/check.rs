//! The one check of a placement, which serves previews, commands and servers alike.

use super::grid::{Grid, MAX_IN_CELL, SPACE};
use super::links::ANY;
use super::record::Record;
use super::{Building, FULL_STABILITY, Piece, Placement, Refusal};
use crate::content::Content;
use crate::content::piece::{Catalogue, Form};
use crate::math::{Aabb, CELL, IVec3};
use crate::sim::Terrain;

/// No piece is in this storey or above.
pub const MAX_HEIGHT: i32 = 500;
/// A world holds no more pieces than this.
pub const MAX_PIECES: usize = 1_000_000;

/// Says whether an actor stands in a box.
pub type ActorIn<'a> = &'a dyn Fn(Aabb) -> bool;

impl Building {
    /// The stability that the piece would have, or the first reason against it.
    pub fn check(
        &self,
        content: &Content,
        terrain: &Terrain,
        at: &Placement,
        actor_in: ActorIn,
    ) -> Result<u8, Refusal> {
        let catalogue = &*content.catalogue;
        let record = record_in_bounds(content, terrain, &Piece::new(*at, None))?;
        self.check_capacity(1)?;
        self.grid.check_room(catalogue, terrain, &record, actor_in)?;
        let stability = if record.furniture || is_grounded(&catalogue[record.form], &record, terrain) {
            FULL_STABILITY
        } else {
            self.grid.best_offer(catalogue, &record, ANY).ok_or(Refusal::NoSocket)?
        };
        if stability == 0 {
            return Err(Refusal::Unstable);
        }
        self.grid.check_collision(catalogue, terrain, &record, &|_| true)?;
        self.grid.check_backing(catalogue, terrain, &record)?;
        Ok(stability)
    }

    /// The first part of [`Building::check`] alone, for callers whose own reasons come straight after it.
    pub fn check_bounds(content: &Content, terrain: &Terrain, at: &Placement) -> Result<(), Refusal> {
        record_in_bounds(content, terrain, &Piece::new(*at, None)).map(drop)
    }

    pub(super) fn check_capacity(&self, more: usize) -> Result<(), Refusal> {
        let fits = self.len() + more <= MAX_PIECES && self.last_id.checked_add(more as u32).is_some();
        if fits { Ok(()) } else { Err(Refusal::Full) }
    }
}

/// The record of a piece, if it is well formed and on the land.
pub(super) fn record_in_bounds(content: &Content, terrain: &Terrain, piece: &Piece) -> Result<Record, Refusal> {
    let at = &piece.at;
    let form = content.catalogue.find(at.kind, at.orientation(), at.twist).ok_or(Refusal::Invalid)?;
    let furniture = content.catalogue[form].furniture;
    if at.offset.iter().any(|&voxels| voxels > if furniture { 7 } else { 0 }) {
        return Err(Refusal::Invalid);
    }
    if !SPACE.contains(at.cell) {
        return Err(Refusal::Bounds);
    }
    let tier = content.pieces[at.kind].tiers.nearest(at.tier).0;
    let record = Record::new(&Piece { at: Placement { tier, ..*at }, ..*piece }, form, &content.catalogue);
    let extent = terrain.extent() / CELL;
    let land = Aabb::new(IVec3::new(-extent, -extent, 0), IVec3::new(extent, extent, MAX_HEIGHT));
    let cells = record.cells(&content.catalogue);
    if land.union(cells) == land { Ok(record) } else { Err(Refusal::Bounds) }
}

/// Whether the piece may stand on the ground, and the ground's surface lies in its cell.
pub(super) fn is_grounded(form: &Form, record: &Record, terrain: &Terrain) -> bool {
    if !form.on_ground {
        return false;
    }
    let origin = record.origin();
    let storey = origin.z..origin.z + CELL;
    let mut grounded = storey.contains(&terrain.ground_at(origin.truncate()));
    let plumb_line = Aabb::spanning(origin - IVec3::Z, origin + IVec3::Z * CELL);
    terrain.blocks_in(plumb_line, |block| grounded |= storey.contains(&block.bounds().max.z));
    grounded
}

impl Grid {
    /// Whether its slots are taken or its cells are full.
    pub(super) fn is_crowded(&self, catalogue: &Catalogue, record: &Record) -> bool {
        self.is_occupied(catalogue, record)
            || record.cells(catalogue).points().any(|cell| self.cell(cell).len() >= MAX_IN_CELL)
    }

    /// Occupancy: other pieces, then rock, then actors.
    pub(super) fn check_room(
        &self,
        catalogue: &Catalogue,
        terrain: &Terrain,
        record: &Record,
        actor_in: ActorIn,
    ) -> Result<(), Refusal> {
        let form = &catalogue[record.form];
        if self.is_crowded(catalogue, record) {
            Err(Refusal::Occupied)
        } else if !record.furniture && is_in_rock(catalogue, terrain, record) {
            Err(Refusal::Rock)
        } else if !record.open && form.solids.iter().any(|(solid, _)| actor_in(solid.shifted(record.origin()))) {
            Err(Refusal::Actor)
        } else {
            Ok(())
        }
    }
}

/// A piece may lean on rock in the next cell and lie on rock below, and a grounded one is sunk into what it stands on.
fn is_in_rock(catalogue: &Catalogue, terrain: &Terrain, record: &Record) -> bool {
    let (form, origin, cells) = (&catalogue[record.form], record.origin(), record.cells(catalogue));
    let highest_harmless = if is_grounded(form, record, terrain) { origin.z + CELL - 1 } else { origin.z };
    let own_cells = Aabb::new(cells.min * CELL - IVec3::Z * Form::OVERHANG, cells.max * CELL);
    let mut buried = origin.z + form.bounds.max.z < terrain.ground_at(origin.truncate()) && !form.on_ground;
    terrain.blocks_in(own_cells, |block| {
        let rock = block.bounds();
        buried |=
            rock.max.z > highest_harmless && form.solids.iter().any(|(solid, _)| solid.shifted(origin).overlaps(rock));
    });
    buried
}
