//! Finds the easiest ways out from the heart, and cuts them wide: with steps at cliffs, and bridges over water.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::draft::{Draft, Map, cell_at, cells, index_of, square};
use super::noise::Noise;
use crate::math::{Aabb, Heading, IVec2, length};
use crate::sim::terrain::{Kind, Tile, WAYS};

/// How far roads end from the heart in a straight line, in cells.
const ROAD_RING: std::ops::RangeInclusive<i32> = 28..=30;
/// The longest road, in tenths of a cell.
const LONGEST_ROAD: i32 = 420;
/// Trails open up the land between the roads.
const TRAIL_RING: std::ops::RangeInclusive<i32> = 16..=22;
/// A flight of steps joins two cells this far apart.
const FLIGHT: i32 = 3;
const LAMP_SPACING: usize = 8;

/// The best way so far from the heart to a cell.
#[derive(Clone, Copy)]
struct Way {
    cost: i32,
    /// In tenths of a cell.
    length: i32,
    from: IVec2,
    storey: u8,
}

/// Gives the roads' ends.
pub fn cut(draft: &mut Draft, plots: &[Aabb], noise: Noise) -> Vec<IVec2> {
    let ways = survey(draft, noise);
    let count = noise.between(3, 4, 20);
    let bearing = |share: i32| noise.heading(21).turned(share * 180 / count);
    let end = |ring, share| best_end(draft, &ways, ring, bearing(share), 110 / count);
    let roads: Vec<_> = (0..count).filter_map(|road| end(&ROAD_RING, 2 * road)).collect();
    let mut trails: Vec<_> = (0..count).filter_map(|road| end(&TRAIL_RING, 2 * road + 1)).collect();
    let doorstep = |plot: &Aabb| IVec2::ZERO.clamp(plot.min.truncate() - 2, plot.max.truncate() + 1);
    trails.extend(plots.iter().map(doorstep).filter(|&cell| ways[cell].cost < i32::MAX));

    let route = |end: &IVec2| -> Vec<_> {
        std::iter::successors(Some(*end), |&cell| (cell != IVec2::ZERO).then(|| ways[cell].from)).collect()
    };
    let routes: Vec<_> = roads.iter().chain(&trails).map(route).collect();
    widen(draft, &ways, &routes);
    for route in &routes {
        route.windows(2).for_each(|pair| lay_steps(draft, &ways, pair[0], pair[1]));
    }
    routes[..roads.len()].iter().for_each(|route| pave(draft, route));
    roads
}

fn survey(draft: &Draft, noise: Noise) -> Map<Way> {
    let mut tolls = Map::filled(None);
    for cell in cells().filter(|&cell| length(cell) <= *ROAD_RING.end()) {
        let tile = draft.tiles[cell];
        let is_unlike = |step: &IVec2| {
            let other = draft.tiles[cell + *step];
            other.storey != tile.storey || !other.is_walkable()
        };
        let wander = if draft.is_indoors { 0 } else { (noise.smooth(cell, 5, 22) + 256) / 22 };
        let toll =
            8 + wander + 4 * square(1).filter(is_unlike).count() as i32 + if tile.is_walkable() { 0 } else { 25 };
        tolls[cell] = square(1).all(|step| !draft.stamped[cell + step]).then_some(toll);
    }
    let mut ways = Map::filled(Way { cost: i32::MAX, length: 0, from: IVec2::ZERO, storey: 0 });
    ways[IVec2::ZERO] = Way { cost: 0, storey: draft.tiles[IVec2::ZERO].storey, ..ways[IVec2::ZERO] };
    let mut queue = BinaryHeap::from([Reverse(index_of(IVec2::ZERO) as u64)]);
    while let Some(Reverse(entry)) = queue.pop() {
        let from = cell_at(entry as i32);
        let here = ways[from];
        if (entry >> 32) as i32 > here.cost {
            continue;
        }
        let mut offer = |step: IVec2, storey: u8, extra: i32| {
            let (cell, run) = (from + step, length(step * 10));
            let Some(toll) = tolls[cell] else { return };
            let cost = here.cost + run * toll + extra;
            if cost < ways[cell].cost {
                ways[cell] = Way { cost, length: here.length + run, from, storey };
                queue.push(Reverse((cost as u64) << 32 | index_of(cell) as u64));
            }
        };
        for step in square(1) {
            let (next, is_straight) = (draft.tiles[from + step], step.x == 0 || step.y == 0);
            let needs_straight = |tile: Tile| matches!(tile.kind, Kind::Water | Kind::Wall);
            let bends = needs_straight(draft.tiles[from]) && step != (from - here.from).signum();
            if (next.storey == here.storey || (next.kind == Kind::Crag && next.storey > here.storey))
                && (is_straight || !(needs_straight(next) || needs_straight(draft.tiles[from])))
            {
                offer(step, here.storey, if bends { 900 } else { 0 });
            }
            let landing = draft.tiles[from + step * FLIGHT];
            let is_open = |tile: Tile| tile.kind == Kind::Open;
            if is_straight
                && is_open(landing)
                && is_open(draft.tiles[from])
                && landing.storey.abs_diff(here.storey) == 1
            {
                // Steps look best, and cut least, where they meet the cliff square on.
                let is_square = |side: i32| {
                    let storey = |run: i32| draft.tiles[from + step * run + step.perp() * side].storey;
                    storey(1) == here.storey && storey(2) == landing.storey
                };
                let is_free = (0..=FLIGHT).all(|run| length(from + step * run) > super::CLEARING);
                if is_free {
                    offer(
                        step * FLIGHT,
                        landing.storey,
                        1500 - 200 * (-2..=2).filter(|&side| is_square(side)).count() as i32,
                    );
                }
            }
        }
    }
    ways
}

/// The open cell of a ring that is easiest to get to, within some degrees of a bearing.
fn best_end(
    draft: &Draft,
    ways: &Map<Way>,
    ring: &std::ops::RangeInclusive<i32>,
    bearing: Heading,
    degrees: i32,
) -> Option<IVec2> {
    let is_fit = |&cell: &IVec2| {
        let Way { cost, length: run, from, .. } = ways[cell];
        ring.contains(&length(cell))
            && cost < i32::MAX
            && run <= LONGEST_ROAD
            && bearing.covers(cell, degrees)
            && (cell - from).abs().max_element() == 1
            && draft.tiles[cell].kind != Kind::Water
    };
    let hemmed_in =
        |cell: IVec2| square(2).filter(|&step| draft.tiles[cell + step] != draft.tiles[cell]).count() as i32;
    cells().filter(is_fit).min_by_key(|&cell| ways[cell].cost + 120 * hemmed_in(cell))
}

/// Levels each cell near a route to the route's nearest cell.
fn widen(draft: &mut Draft, ways: &Map<Way>, routes: &[Vec<IVec2>]) {
    let mut nearest = Map::filled((i32::MAX, Tile::default()));
    for &cell in routes.iter().flatten() {
        let Way { from, storey, .. } = ways[cell];
        let kind = draft.tiles[cell].kind;
        let is_straight = cell.x == from.x || cell.y == from.y;
        let reach = if kind == Kind::Water || (draft.is_indoors && is_straight) { 2 } else { 5 };
        for step in square(2).filter(|step| step.length_squared() <= reach) {
            let is_bridge = draft.tiles[cell + step].kind == Kind::Water && reach == 2;
            let kind = if is_bridge { Kind::Bridge } else { Kind::Open };
            if step.length_squared() < nearest[cell + step].0 {
                nearest[cell + step] = (
                    step.length_squared(),
                    Tile { kind, storey, way: u8::from(is_bridge && cell.x == from.x), voxels: 0 },
                );
            }
        }
    }
    for cell in cells() {
        if nearest[cell].0 == i32::MAX || draft.stamped[cell] {
            continue;
        }
        (draft.tiles[cell], draft.kept[cell]) = (nearest[cell].1, true);
    }
}

fn lay_steps(draft: &mut Draft, ways: &Map<Way>, one: IVec2, other: IVec2) {
    let (foot, head) = if ways[one].storey < ways[other].storey { (one, other) } else { (other, one) };
    let Some(way) = WAYS.iter().position(|&way| foot + way * FLIGHT == head) else { return };
    for (run, kind) in [(1, Kind::LowSteps), (2, Kind::HighSteps)] {
        for side in -1..=1 {
            let cell = foot + WAYS[way] * run + WAYS[way].perp() * side;
            draft.tiles[cell] = Tile { kind, storey: ways[foot].storey, way: way as u8, voxels: 0 };
        }
    }
}

/// Marks a road, and outdoors sets lamps along it.
fn pave(draft: &mut Draft, route: &[IVec2]) {
    for &cell in route {
        if draft.tiles[cell].kind == Kind::Open {
            draft.tiles[cell].kind = Kind::Road;
        }
    }
    for &cell in route.iter().skip(LAMP_SPACING / 2).step_by(LAMP_SPACING) {
        let verge = Tile::new(Kind::Open, draft.tiles[cell].storey);
        let is_free = |&beside: &IVec2| !draft.kept[beside] && draft.tiles[beside] == verge;
        let has_lamp = square(5).any(|step| draft.tiles[cell + step].kind == Kind::Lamp);
        let beside = square(3).map(|step| cell + step).filter(is_free).min_by_key(|it| it.distance_squared(cell));
        if let Some(beside) = beside.filter(|_| !has_lamp && !draft.is_indoors) {
            draft.tiles[beside].kind = Kind::Lamp;
        }
    }
}
