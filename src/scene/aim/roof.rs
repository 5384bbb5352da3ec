//! A whole roof over a rectangle. Kinds are chosen by their shapes, so a pack's own roofs serve as well.

use crate::content::Content;
use crate::content::piece::Group;
use crate::math::{Aabb, CELL, IVec2, IVec3};
use crate::sim::building::Placement;

/// Shapes are compared at nine points of a cell: its middle, and this far from it each way.
const SAMPLE: i32 = CELL * 2 / 5;

/// Slopes that rise from every side of `eaves`, a storey for each cell inward.
pub fn hipped(content: &Content, held: Placement, eaves: Aabb) -> Vec<Placement> {
    let mut kinds: Vec<_> = content.pieces.iter().filter(|(_, entry)| entry.def.group == Group::Roofs).collect();
    kinds.sort_by_key(|(kind, entry)| (*kind != held.kind, entry.def.order));
    let turned =
        kinds.iter().flat_map(|&(kind, _)| (0..4).map(move |yaw| Placement { kind, yaw, mirror: false, ..held }));
    let shapes: Vec<_> = turned.map(|at| (at, samples().map(|point| height(content, &at, point)))).collect();

    let [low, high] = [eaves.min, eaves.max].map(|corner| corner.truncate() * CELL);
    let inward = |point: IVec2| (point - low).min(high - point).min_element();
    let best_at = |cell: IVec3| {
        let middle = cell.truncate() * CELL + CELL / 2;
        let storeys = inward(middle) / CELL;
        let wanted = samples().map(|point| inward(middle + point) - storeys * CELL);
        let misfit =
            |heights: &[i32; 9]| heights.iter().zip(wanted).map(|(has, wants)| (has - wants).pow(2)).sum::<i32>();
        let (at, _) = shapes.iter().min_by_key(|(_, heights)| misfit(heights))?;
        Some(Placement { cell: cell + IVec3::Z * storeys, ..*at })
    };
    eaves.points().filter_map(best_at).collect()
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
