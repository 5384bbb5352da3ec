//! Finds room on a level for a camp, and turns a camp's places into the world's.

use super::Sites;
use crate::content::piece::Orientation;
use crate::math::{Aabb, CELL, IVec2, IVec3, Sorting, Spot, cell_of, length};
use crate::sim::World;
use crate::sim::terrain::Kind;

/// Cells from the heart within which no plot lies, so that heroes have room to build and guards stay out of the night.
const NEAREST: i32 = 12;
/// Cells kept clear round gates, deposits and whatever is built or stamped.
const CLEARANCE: i32 = 2;
/// A cell of rock or water to dig out counts for as much as this many, squared, away from the place that is wanted.
const DIGGING: i32 = 12;

/// Where a blueprint's box lies.
#[derive(Clone, Copy)]
pub(super) struct Plot {
    /// Its low corner, after turning.
    pub cell: IVec3,
    pub turn: Orientation,
    /// Before turning.
    pub size: IVec3,
}

impl Plot {
    /// A place that is measured from the low corner of the unturned box.
    pub fn place(self, at: Spot) -> Spot {
        let shift = (self.cell - self.turn.apply_to_box(Aabb::new(IVec3::ZERO, self.size)).min) * CELL;
        Spot { flat: (self.turn.apply(at.flat.extend(0)) + shift).truncate(), z: at.z.map(|z| z + shift.z) }
    }

    pub fn middle(self) -> Spot {
        self.place(Spot { flat: self.size.truncate() * CELL / 2, z: None })
    }

    /// The best one near a cell. It is on one terrace and off the roads, and can be walked to and round.
    pub fn find(world: &World, size: IVec3, turn: Orientation, wanted: IVec2) -> Option<Self> {
        let (terrain, sites) = (world.terrain(), Sites::of(world.terrain()));
        let (span, heart) = (turn.apply(size).abs().truncate(), cell_of(sites.heart).truncate());
        let edge = IVec2::splat(terrain.extent() / CELL - CLEARANCE - 1);
        let near = Aabb::spanning((wanted - 24).max(-edge).extend(0), (wanted + 24).min(edge - span).extend(0));
        let mut corners: Vec<_> = near.points().map(|cell| cell.truncate()).collect();
        corners.retain(|&low| {
            low.cmpge(-edge).all()
                && (low + span).cmple(edge).all()
                && length(heart.clamp(low, low + span) - heart) >= NEAREST
        });
        let distance = |low: IVec2| (low + span / 2).distance_squared(wanted);
        corners.order_by(|&low| distance(low));

        let taken: Vec<_> = sites
            .gates
            .iter()
            .chain(sites.deposits.iter().map(|(_, at)| at))
            .map(|&at| cell_of(at).with_z(0))
            .collect();
        let mut best: Option<(i32, IVec3)> = None;
        for low in corners {
            if best.is_some_and(|(cost, _)| cost <= distance(low)) {
                break;
            }
            let cells = Aabb::new(low.extend(0), (low + span).extend(1));
            let around = cells.grown(IVec3::new(CLEARANCE, CLEARANCE, 0));
            let Some((dug, storey)) = survey(world, cells).filter(|_| !taken.iter().any(|&cell| around.contains(cell)))
            else {
                continue;
            };
            let cost = distance(low) + DIGGING * dug;
            if best.is_none_or(|(least, _)| cost < least) && is_unbuilt(world, around) {
                best = Some((cost, low.extend(storey)));
            }
        }
        best.map(|(_, cell)| Self { cell, turn, size })
    }
}

/// How many cells would have to be dug out, and the storey. Levelling it must cut no way that there is.
fn survey(world: &World, cells: Aabb) -> Option<(i32, i32)> {
    let (mut dug, mut entrances, mut storey) = (0, 0, None);
    for cell in cells.grown(IVec3::new(1, 1, 0)).points() {
        let (tile, is_inside) = (world.terrain().land().tile(cell.truncate()), cells.contains(cell));
        match tile.kind {
            Kind::Road if is_inside => return None,
            Kind::Open | Kind::Road => {
                (tile.voxels == 0 && *storey.get_or_insert(tile.storey) == tile.storey).then_some(())?;
                entrances += i32::from(!is_inside);
            }
            Kind::Prop | Kind::Lamp => {}
            Kind::Water | Kind::Crag | Kind::Wall => dug += 1,
            _ => return None,
        }
    }
    Some((dug, storey?.into())).filter(|_| entrances >= 3)
}

fn is_unbuilt(world: &World, cells: Aabb) -> bool {
    let (area, mut is_free) = (Aabb::new(cells.min * CELL, cells.max.with_z(64) * CELL), true);
    world.terrain().fixed_in(area, &mut |_| is_free = false);
    world.site().building().pieces_near(world.content(), area, &mut |_, _| is_free = false);
    is_free
}
