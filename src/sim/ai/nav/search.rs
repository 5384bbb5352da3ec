//! One search outward from a goal. It can stop after any place and go on in a later tick, even in a restored world, so
//! it knows places by where they are and not by a grid's numbers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::grid::{DIAGONAL, Grid, Passage, SPACING};
use super::{Gait, Leg};
use crate::math::{CELL, IVec2, IVec3};
use crate::sim::Space;
use crate::sim::limits::at_most;
use crate::sim::state::in_world;

/// The most places that one search meets.
const MAX_NODES: usize = 1 << 16;
/// How far a route may stray from the box round the goal and those who seek it.
const MAX_DETOUR: i32 = 24 * CELL;

/// A place that the search has met.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Node {
    feet: IVec3,
    /// Of the best way to the goal so far, and that way's first link and next node.
    cost: i32,
    onward: Option<(Passage, u32)>,
    settled: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    goal: IVec3,
    /// The corners of the box round those who seek it.
    sought: [IVec2; 2],
    #[serde(deserialize_with = "at_most::<MAX_NODES, _, _, _>")]
    nodes: Vec<Node>,
    /// Of all that it has done, so that hashing it costs nothing.
    digest: u64,
    /// Open addressing by position. Each slot is a node's number plus 1.
    #[serde(skip)]
    slots: Vec<u32>,
    /// Ties go to the latest node.
    #[serde(skip)]
    queue: BinaryHeap<Reverse<u64>>,
}

impl Search {
    /// With no place to start from, it has ended at once.
    pub fn new(goal: IVec3, start: Option<IVec3>, sought: [IVec2; 2]) -> Self {
        let nodes = Vec::from_iter(start.map(|feet| Node { feet, cost: 0, onward: None, settled: false }));
        let mut search = Self { goal, sought, nodes, digest: 0, slots: Vec::new(), queue: BinaryHeap::new() };
        search.index();
        search
    }

    pub fn digest(&self) -> u64 {
        self.digest
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn goal(&self) -> IVec3 {
        self.goal
    }

    pub fn is_sound(&self) -> bool {
        let [low, high] = self.sought;
        let leads_on = |node: &Node| node.onward.is_none_or(|(_, next)| (next as usize) < self.nodes.len());
        low.cmple(high).all()
            && [low.extend(0), high.extend(0), self.goal].into_iter().all(in_world)
            && self.nodes.iter().all(|node| in_world(node.feet) && node.cost >= 0 && leads_on(node))
    }

    /// Makes what is not stored.
    pub fn index(&mut self) {
        self.make_slots();
        let open = (0..self.nodes.len() as u32).filter(|&node| !self.nodes[node as usize].settled);
        self.queue = open.map(|node| self.entry(node)).collect();
    }

    fn make_slots(&mut self) {
        self.slots = vec![0; (4 * self.nodes.len()).max(256).next_power_of_two()];
        for node in 0..self.nodes.len() {
            let slot = self.slot(self.nodes[node].feet);
            self.slots[slot] = node as u32 + 1;
        }
    }

    /// The slot that has a place's node, or else the empty one where it belongs.
    fn slot(&self, feet: IVec3) -> usize {
        let [x, y, z] = feet.to_array().map(|axis| axis as u32);
        let hash = x.wrapping_mul(0x9E37_79B1) ^ y.wrapping_mul(0x85EB_CA77) ^ z.wrapping_mul(0xC2B2_AE3D);
        let mut slot = (hash.wrapping_mul(0x2C1B_3C6D) >> 12) as usize & (self.slots.len() - 1);
        while self.slots[slot] > 0 && self.nodes[self.slots[slot] as usize - 1].feet != feet {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn settled(&self, feet: IVec3) -> Option<Node> {
        self.slots[self.slot(feet)].checked_sub(1).map(|node| self.nodes[node as usize]).filter(|node| node.settled)
    }

    /// A* toward the box round those who seek the goal.
    fn entry(&self, node: u32) -> Reverse<u64> {
        let (Node { feet, cost, .. }, [low, high]) = (self.nodes[node as usize], self.sought);
        let left = (feet.truncate().clamp(low, high) - feet.truncate()).abs() / SPACING;
        let estimate = left.max_element() * SPACING + left.min_element() * (DIAGONAL - SPACING);
        Reverse((cost.saturating_add(estimate) as u64) << 32 | u64::from(!node))
    }

    /// Spreads until it has the best way from a place, or never will. Says whether the work that is left was enough.
    pub fn spread_to(&mut self, space: Space, grid: &mut Grid, feet: IVec3, work_left: &mut i32) -> bool {
        if self.settled(feet).is_some() {
            return true;
        }
        while *work_left > 0 {
            let Some(node) = self.settle_next() else { return true };
            *work_left -= self.expand(space, grid, node) as i32;
            if self.nodes[node as usize].feet == feet {
                return true;
            }
        }
        false
    }

    fn settle_next(&mut self) -> Option<u32> {
        let mut queued = std::iter::from_fn(|| self.queue.pop()).map(|Reverse(entry)| !(entry as u32));
        queued.find(|&node| !std::mem::replace(&mut self.nodes[node as usize].settled, true))
    }

    /// Gives the work that it took. A place that has been built over since it was met has no links.
    fn expand(&mut self, space: Space, grid: &mut Grid, node: u32) -> u32 {
        let (Node { feet: end, cost: so_far, .. }, goal) = (self.nodes[node as usize], self.goal);
        self.digest = (self.digest.rotate_left(5) ^ (so_far as u64) << 32 ^ u64::from(node)).wrapping_mul(0x9E37_79B1);
        let (links, work) = grid.place_at(space, end).map_or((0..0, 1), |place| grid.links_to(space, place));
        let [low, high] =
            [self.sought[0].min(goal.truncate()) - MAX_DETOUR, self.sought[1].max(goal.truncate()) + MAX_DETOUR];
        for link in links {
            let link = grid.links[link as usize];
            let (feet, cost) = (grid.feet(link.from), so_far.saturating_add(link.cost));
            if feet.truncate().clamp(low, high) == feet.truncate() {
                self.offer(Node { feet, cost, onward: Some((link.passage, node)), settled: false });
            }
        }
        work
    }

    fn offer(&mut self, offered: Node) {
        let slot = self.slot(offered.feet);
        let node = match self.slots[slot].checked_sub(1).map(|node| (node, self.nodes[node as usize])) {
            Some((_, known)) if known.settled || known.cost <= offered.cost => return,
            Some((node, _)) => {
                self.nodes[node as usize] = offered;
                node
            }
            None if self.nodes.len() == MAX_NODES => return,
            None => {
                self.nodes.push(offered);
                self.slots[slot] = self.nodes.len() as u32;
                if 2 * self.nodes.len() > self.slots.len() {
                    self.make_slots();
                }
                self.nodes.len() as u32 - 1
            }
        };
        self.queue.push(self.entry(node));
    }

    /// At most so many legs, the last first. It gives nothing from a place that was not reached, or from the goal.
    pub fn route(
        &self,
        space: Space,
        grid: &mut Grid,
        start: IVec3,
        turn: Option<IVec3>,
        most: usize,
    ) -> Option<Vec<Leg>> {
        let mut node = self.settled(start).filter(|node| node.onward.is_some())?;
        let walk = |to| Leg { to, gait: Gait::Walk };
        let mut legs: Vec<_> = turn.into_iter().chain([start]).map(walk).collect();
        // A ladder takes up to three legs.
        while legs.len() + 3 <= most
            && let Some((passage, next)) = node.onward
        {
            if let Passage::Ladder(axis) = passage {
                let Some((top, _, (_, turn))) = grid.ascent(space, node.feet, axis) else { break };
                legs.push(Leg { to: node.feet.with_z(top.z), gait: Gait::Climb(axis) });
                legs.extend(turn.map(walk));
            }
            node = self.nodes[next as usize];
            legs.push(Leg { to: node.feet, gait: if passage == Passage::Breach { Gait::Breach } else { Gait::Walk } });
        }
        legs.reverse();
        Some(legs)
    }
}
