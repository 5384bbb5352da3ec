//! The grids that a world and its copies share. They only save time: nothing may depend on what they hold.

use super::grid::Grid;
use super::walker::Walker;
use crate::sim::Space;
use crate::sim::building::{Building, Change, Piece};

/// Past either of these, all grids are dropped.
const MAX_PLACES: usize = 1 << 17;
const MAX_GRIDS: usize = 64;
/// Short of that, they may hold this many places, and this many more for each that their largest search has met.
/// So they do not fill up with ground that the fight has left.
const SPARE_PLACES: usize = 1 << 11;
const PLACES_PER_NODE: usize = 12;
/// After more changes than this, as in a collapse, starting afresh is quicker than forgetting each.
const MAX_CHANGES: usize = 256;

#[derive(Debug, Default)]
pub struct GridCache {
    /// What the grids are true of.
    building: Building,
    /// Nothing solid is higher than this.
    ceiling: Option<i32>,
    grids: Vec<Grid>,
    most_nodes: usize,
}

impl GridCache {
    /// The grid for a search that has met so many places.
    pub fn grid(&mut self, space: Space, walker: Walker, nodes: usize) -> &mut Grid {
        self.catch_up(space);
        self.most_nodes = self.most_nodes.max(nodes);
        let room = (SPARE_PLACES + PLACES_PER_NODE * self.most_nodes).min(MAX_PLACES);
        if self.grids.len() > MAX_GRIDS || self.grids.iter().map(Grid::size).sum::<usize>() > room {
            (self.grids, self.most_nodes) = (Vec::new(), 0);
        }
        let known = self.grids.iter().position(|grid| grid.walker == walker).unwrap_or_else(|| {
            self.grids.push(Grid::new(walker));
            self.grids.len() - 1
        });
        let grid = &mut self.grids[known];
        grid.ceiling = *self.ceiling.get_or_insert_with(|| space.terrain.ceiling().max(space.building.top()));
        grid
    }

    fn catch_up(&mut self, space: Space) {
        if space.building.is_copy_of(&self.building) {
            return;
        }
        if space.building.len().abs_diff(self.building.len()) > MAX_CHANGES {
            self.grids.clear();
        }
        let mut changes = if self.grids.is_empty() { Vec::new() } else { space.building.changes_since(&self.building) };
        let owner = |piece: Option<Piece>| piece.map(|piece| piece.owner);
        changes.retain(|change| change.alters_solids() || owner(change.before) != owner(change.after));
        if changes.len() > MAX_CHANGES {
            self.grids.clear();
        }
        for piece in changes.iter().flat_map(|&Change { before, after }| before.into_iter().chain(after)) {
            self.grids.iter_mut().for_each(|grid| grid.forget(piece.at.bounds(space.content)));
        }
        self.ceiling = self.ceiling.map(|ceiling| ceiling.max(space.building.top()));
        self.building = space.building.clone();
    }
}
