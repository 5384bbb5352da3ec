//! Which station serves a recipe, and which chests it draws on.

use crate::content::Id;
use crate::content::item::RecipeDef;
use crate::content::piece::{Group, PieceDef};
use crate::math::{Aabb, CELL, IVec3, Sorting};
use crate::sim::build_commands::{USE_REACH, gap_squared, is_foreign, usable_pieces};
use crate::sim::building::{Piece, PieceId};
use crate::sim::{Actor, Denial, Space, State};

/// How far from a station a chest may stand.
const CHEST_REACH: i32 = 6 * CELL;
/// How far over a piece its roof may be.
const ROOF_REACH: i32 = 8 * CELL;

/// The nearest that serves, or else what the best of them lacks.
pub(super) fn station_for(
    space: Space,
    crafter: &Actor,
    kind: Id<PieceDef>,
    recipe: &RecipeDef,
) -> Result<Piece, Denial> {
    let mut stations = usable_pieces(space, crafter, USE_REACH);
    stations.retain(|piece| piece.at.kind == kind);
    stations.order_by(|piece| (gap_squared(space.content, crafter, &piece.at), piece.id));
    let tiers = &space.content.pieces[kind].tiers;
    let is_fine = |piece: &&Piece| {
        recipe.tier.is_none_or(|least| least == piece.at.tier || tiers.above(least).any(|tier| tier == piece.at.tier))
    };
    stations.first().ok_or(Denial::NoStation)?;
    stations.iter().find(is_fine).ok_or(Denial::StationTier)?;
    stations
        .iter()
        .filter(is_fine)
        .find(|piece| !recipe.roofed || is_roofed(space, piece))
        .copied()
        .ok_or(Denial::NoRoof)
}

/// Whether a roof, a floor or overhanging terrain is over its middle.
fn is_roofed(space: Space, piece: &Piece) -> bool {
    let Aabb { min, max } = piece.at.bounds(space.content);
    let (middle, mut is_roofed) = ((min + max) / 2, false);
    space.obstacles_in(Aabb::spanning(middle, middle + IVec3::Z * ROOF_REACH), |obstacle| {
        let group =
            obstacle.piece.and_then(|id| space.building.piece(id)).map(|it| space.content.pieces[it.at.kind].group);
        is_roofed |= obstacle.bounds.min.z > middle.z && matches!(group, None | Some(Group::Floors | Group::Roofs));
    });
    is_roofed
}

/// Those that hold something, nearest first.
pub(super) fn chests_beside(space: Space, state: &State, crafter: &Actor, station: &Piece) -> Vec<PieceId> {
    let (at, mut near) = (station.at.origin(space.content), Vec::new());
    let around = Aabb::spanning(at, at).grown(IVec3::splat(CHEST_REACH));
    space.building.pieces_near(space.content, around, &mut |piece, _| {
        let gap = (piece.at.origin(space.content) - at).as_i64vec3().length_squared();
        if state.goods.chest(piece.id).is_some()
            && gap <= i64::from(CHEST_REACH).pow(2)
            && !is_foreign(space.building, &piece, crafter.team)
        {
            near.push((gap, piece.id));
        }
    });
    near.order_by(|&chest| chest);
    near.into_iter().map(|(_, id)| id).collect()
}
