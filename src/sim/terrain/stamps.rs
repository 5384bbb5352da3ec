//! Blueprints as fixed terrain.

use std::cell::RefCell;
use std::rc::Rc;

use super::Terrain;
use crate::content::level::{FixedPiece, Grid, LevelDef, Stamp};
use crate::content::piece::Orientation;
use crate::content::{Content, Fault, Id, Layer, Report};
use crate::math::{Aabb, CELL, IVec2, IVec3, cell_of};
use crate::sim::building::text::{BlueprintError, from_text, to_text};
use crate::sim::building::{Blueprint, Building, MAX_HEIGHT, Placement, ReadError, Refusal};
use crate::sim::{Denial, Rejection, Space, World};

/// The most pieces in all of a level's stamps.
pub const MAX_FIXTURES: usize = Blueprint::MAX_PIECES;
/// The most in all the levels of one load, which bounds the time that checking them takes.
const MAX_LOADED: usize = 16 * MAX_FIXTURES;

/// Why a stamp cannot be part of its level.
#[derive(Debug, thiserror::Error)]
pub(super) enum StampFault {
    #[error("{0}")]
    Unread(#[from] BlueprintError),
    #[error("takes the level past the limit of {MAX_FIXTURES} stamped pieces")]
    TooMany,
    #[error("has a piece off the land, at [{}, {}, {}]", .0.x, .0.y, .0.z)]
    OffTheLand(IVec3),
    #[error("has a piece where another is stamped, at [{}, {}, {}]", .0.x, .0.y, .0.z)]
    Overlaps(IVec3),
}

impl From<StampFault> for ReadError {
    fn from(fault: StampFault) -> Self {
        match fault {
            StampFault::Unread(BlueprintError(error @ Self::UnknownKinds(_))) => error,
            _ => Self::Altered,
        }
    }
}

fn pieces_of(content: &Content, stamp: &Stamp) -> Result<Vec<Placement>, BlueprintError> {
    let turn = Orientation { yaw: stamp.yaw, mirror: stamp.mirror };
    Ok(from_text(&stamp.blueprint, content)?.placed(content, stamp.cell.map(i32::from).into(), turn))
}

impl World {
    /// Adds a stamp to the level, and levels the land under its box and for a cell round it.
    pub(in crate::sim) fn stamp(&mut self, stamp: Stamp) -> Result<(), Rejection> {
        let content = Rc::clone(&self.content);
        let size = from_text(&stamp.blueprint, &content).map_err(Refusal::from)?.size;
        let (low, extent) = (IVec3::from(stamp.cell.map(i32::from)), self.terrain.extent() / CELL);
        let size = if stamp.yaw % 2 == 1 { IVec3::new(size.y, size.x, size.z) } else { size };
        if (low + size).truncate().max(-low.truncate()).max_element() > extent {
            return Err(Denial::BadStamp.into());
        }
        let plot = Aabb::new(low.with_z(0), (low + size).with_z(MAX_HEIGHT)).grown(IVec3::new(1, 1, 0));
        if !self.site.building().pieces_anchored_in(plot).is_empty() {
            return Err(Refusal::Occupied.into());
        }
        let mut plan = self.terrain.plan.clone();
        plan.land.level(plot, low.z);
        plan.level.stamps.push(stamp);
        self.change_terrain(Rc::new(Terrain::restore(&content, plan).map_err(|_| Denial::BadStamp)?));
        let space = Space::new(&content, &self.terrain, self.site.building());
        for actor in self.state.actors.iter_mut().filter(|actor| plot.contains(cell_of(actor.position))) {
            actor.position = space.free_spot(actor.position, content.actors[actor.kind].body);
        }
        Ok(())
    }
}

/// A grid's pieces, each on its cell's storey. One that is off the land or in another's place is left out.
pub(super) fn of_grid(content: &Content, grid: &Grid, level: &LevelDef) -> Option<Stamp> {
    let (ground, mut building) = (Terrain::new(LevelDef { blocks: Vec::new(), ..level.clone() }), Building::default());
    for FixedPiece { kind, tier, cell, yaw } in &grid.pieces {
        let cell = IVec2::from(cell.map(i32::from));
        let storey = (level.ground + grid.cell(cell).1) / 8;
        let (tier, _) = content.pieces[*kind].tiers.nearest(tier.as_deref().map_or(Id::NONE, Id::of));
        let offset =
            if content.pieces[*kind].is_furniture() { [4, 4, (level.ground + grid.cell(cell).1) % 8] } else { [0; 3] };
        let at = Placement { tier, yaw: *yaw, offset, ..Placement::new(*kind, cell.extend(storey.into())) };
        _ = building.fix(content, &ground, at);
    }
    let cells = || building.pieces().map(|piece| piece.at.cell);
    let (low, high) = cells().reduce(IVec3::min).zip(cells().reduce(IVec3::max))?;
    let blueprint = to_text(&Blueprint::copy(&building, low, high).ok()?, content);
    Some(Stamp { blueprint, cell: low.as_i16vec3().into(), yaw: 0, mirror: false, name: None })
}

/// The cells that each stamp's pieces are anchored in, for the generator to level.
pub(super) fn plots(content: &Content, stamps: &[Stamp]) -> Vec<Aabb> {
    let plot =
        |stamp| pieces_of(content, stamp).ok()?.iter().map(|at| Aabb::spanning(at.cell, at.cell)).reduce(Aabb::union);
    stamps.iter().filter_map(plot).collect()
}

/// The stamps' pieces, up to the first stamp that has a fault.
pub(super) fn fix(content: &Content, stamps: &[Stamp], terrain: &Terrain) -> (Building, Option<(usize, StampFault)>) {
    let mut fixtures = Building::default();
    let mut add = |stamp| {
        let (pieces, mut trial) = (pieces_of(content, stamp)?, fixtures.clone());
        if trial.len() + pieces.len() > MAX_FIXTURES {
            return Err(StampFault::TooMany);
        }
        for at in pieces {
            trial.fix(content, terrain, at).map_err(|refusal| match refusal {
                Refusal::Occupied => StampFault::Overlaps(at.cell),
                _ => StampFault::OffTheLand(at.cell),
            })?;
        }
        fixtures = trial;
        Ok(())
    };
    let fault = stamps.iter().enumerate().find_map(|(index, stamp)| Some((index, add(stamp).err()?)));
    (fixtures, fault)
}

/// [`Content::with`], which also checks the stamps of the levels that the layers add. Content cannot read blueprints.
pub fn layered(earlier: &Content, layers: &[Layer]) -> Result<Content, Vec<Fault>> {
    let (content, faults, mut stamped) = (earlier.with(layers)?, RefCell::new(Vec::new()), 0);
    for (id, entry) in content.levels.iter() {
        let level = &entry.def;
        if level.stamps.is_empty() || earlier.levels.get(id) == Some(level) {
            continue;
        }
        let base = level.over.map(|base| &content.levels[base]);
        let inherited = base.map_or(&[][..], |base| &base.stamps);
        let extent = base.unwrap_or(level).land_extent();
        let ground = Terrain::new(LevelDef { extent, blocks: Vec::new(), stamps: Vec::new(), ..level.clone() });
        let report = Report::new(&faults, &entry.source).at("levels").at(&entry.name).at("stamps");
        let (fixtures, fault) = fix(&content, &[inherited, &level.stamps].concat(), &ground);
        // A stamp with a fault may have been read whole.
        stamped += if fault.is_some() { MAX_FIXTURES } else { fixtures.len() };
        if let Some((index, fault)) = fault
            && let Some(index) = index.checked_sub(inherited.len())
        {
            report.item(index).fault(fault.to_string());
        } else if stamped > MAX_LOADED && faults.borrow().is_empty() {
            report.fault(format!("take the levels that are loaded together past {MAX_LOADED} stamped pieces"));
        }
        if stamped > MAX_LOADED {
            break;
        }
    }
    let faults = faults.take();
    if faults.is_empty() { Ok(content) } else { Err(faults) }
}
