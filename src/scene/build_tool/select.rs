//! The box of cells that a selection comes to: the smallest that holds its pieces.

use std::collections::BTreeSet;

use super::slot::middle;
use crate::math::{Aabb, CELL, IVec3};
use crate::sim::Space;
use crate::sim::building::{MAX_HEIGHT, Piece, PieceId};

/// Round the pieces of every storey whose middles lie in a rectangle of cells, or on its edge.
pub fn columns(space: Space, from: IVec3, to: IVec3) -> Option<Aabb> {
    let cells = Aabb::spanning(from.with_z(0), to.with_z(MAX_HEIGHT));
    let area = Aabb::spanning(cells.min * CELL, cells.max * CELL);
    let mut pieces = space.building.pieces_anchored_in(cells.grown(IVec3::ONE));
    pieces.retain(|piece| area.contains(middle(piece.at.bounds(space.content)).with_z(0)));
    anchors(&pieces)
}

/// Round a piece and all that touch it, however indirectly.
pub fn joined(space: Space, id: PieceId) -> Option<Aabb> {
    let (mut pieces, mut met) = (vec![space.building.piece(id)?], BTreeSet::new());
    met.insert(id);
    let mut next = 0;
    while let Some(piece) = pieces.get(next) {
        next += 1;
        let around = piece.at.bounds(space.content).grown(IVec3::ONE);
        space.building.pieces_near(space.content, around, &mut |other, _| {
            if met.insert(other.id) {
                pieces.push(other);
            }
        });
    }
    anchors(&pieces)
}

fn anchors(pieces: &[Piece]) -> Option<Aabb> {
    pieces.iter().map(|piece| Aabb::spanning(piece.at.cell, piece.at.cell)).reduce(Aabb::union)
}
