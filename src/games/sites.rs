//! Where a mode puts things: on a level's own sites, or else round its origin.

use crate::content::item::Item;
use crate::math::{CELL, IVec3};
use crate::sim::Terrain;

/// How many cells from the heart the gates of a level without any are, if the land runs so far.
const GATE_DISTANCE: i32 = 24;

pub struct Sites {
    pub heart: IVec3,
    /// Never empty.
    pub gates: Vec<IVec3>,
    pub deposits: Vec<(Item, IVec3)>,
}

impl Sites {
    pub fn of(terrain: &Terrain) -> Self {
        let own = terrain.sites().cloned().unwrap_or_default();
        let edge = terrain.extent() / CELL;
        let beside_heart = |way: [i32; 2]| {
            [0, 1].map(|axis| (i32::from(own.heart[axis]) + way[axis] * GATE_DISTANCE).clamp(-edge, edge - 1) as i16)
        };
        let compass = [[1, 0], [0, 1], [-1, 0], [0, -1]].map(beside_heart);
        let given: Vec<_> = own.groups.list("gates").iter().map(|gate| gate.cell).collect();
        let gates = if given.is_empty() { &compass[..] } else { &given };
        let deposits =
            own.groups.list("deposits").iter().filter_map(|site| Some((site.material?, terrain.place_of(site.cell))));
        Self {
            heart: terrain.heart(),
            gates: gates.iter().map(|&gate| terrain.place_of(gate)).collect(),
            deposits: deposits.collect(),
        }
    }
}
