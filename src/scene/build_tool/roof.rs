//! A whole roof over a rectangle. Kinds are chosen by their shapes, so a pack's own roofs serve as well.

use crate::content::Content;
use crate::content::piece::{Group, Orientation};
use crate::math::{Aabb, CELL, IVec2, IVec3, Sorting};
use crate::sim::building::Placement;

/// Shapes are compared at nine points of a cell: its middle, and this far from it each way.
const SAMPLE: i32 = CELL * 2 / 5;

/// Slopes that rise from every side of `eaves`, a storey for each cell inward.
pub fn hipped(content: &Content, held: Placement, eaves: Aabb) -> Vec<Placement> {
    let mut kinds: Vec<_> = content.pieces.iter().filter(|(_, entry)| entry.def.group == Group::Roofs).collect();
    kinds.order_by(|(kind, entry)| (*kind != held.kind, entry.def.order));
    let turned =
        kinds.iter().flat_map(|&(kind, _)| (0..4).map(move |yaw| Placement { kind, yaw, mirror: false, ..held }));
    let shapes: Vec<_> = turned.map(|at| (at, samples().map(|point| height(content, &at, point)))).collect();

    let [low, high] = [eaves.min, eaves.max].map(|corner| corner.truncate() * CELL);
    let inward = |point: IVec2| (point - low).min(high - point).min_element();
    let best_at = |cell: IVec3| {
        let middle = cell.truncate() * CELL + CELL / 2;
        let storeys = inward(middle) / CELL;
        let wanted = samples().map(|point| inward(middle + point) - storeys * CELL);
        // Too low is worse than too high: a peak at the end of a ridge would leave a notch.
        let error = |(has, wants): (&i32, i32)| (has - wants).pow(2) * if *has < wants { 4 } else { 1 };
        let misfit = |heights: &[i32; 9]| heights.iter().zip(wanted).map(error).sum::<i32>();
        let (at, _) = shapes.iter().min_by_key(|(_, heights)| misfit(heights))?;
        Some(Placement { cell: cell + IVec3::Z * storeys, ..*at })
    };
    let mut pieces: Vec<_> = eaves.points().filter_map(best_at).collect();
    for at in pieces.clone() {
        let (middle, floor) = (at.cell.truncate() * CELL + CELL / 2, (at.cell.z - eaves.min.z) * CELL);
        let is_open = |&yaw: &u8| {
            let edge = Orientation { yaw, mirror: false }.apply(IVec3::NEG_Y * SAMPLE).truncate();
            floor + height(content, &at, edge) > inward(middle + edge) + CELL / 4
        };
        pieces.extend((0..4).filter(is_open).filter_map(|yaw| gable(content, at, yaw)));
    }
    pieces
}

/// A wall of a ridge's own height, to close its end.
fn gable(content: &Content, ridge: Placement, yaw: u8) -> Option<Placement> {
    let walls = content.pieces.iter().filter(|(_, entry)| entry.def.group == Group::Walls);
    let mut gables = walls.map(|(kind, _)| Placement { kind, yaw, ..ridge });
    gables.find(|gable| gable.bounds(content).max.z == ridge.bounds(content).max.z)
}

fn samples() -> [IVec2; 9] {
    std::array::from_fn(|index| (IVec2::new(index as i32 % 3, index as i32 / 3) - 1) * SAMPLE)
}

/// The top of a piece's solids at a point from its origin.
fn height(content: &Content, at: &Placement, point: IVec2) -> i32 {
    let solids = at.form(content).into_iter().flat_map(|form| &form.solids);
    let above = solids.filter(|(solid, _)| solid.contains(point.extend(solid.min.z)));
    above.map(|(solid, _)| solid.max.z).max().unwrap_or(0)
}
