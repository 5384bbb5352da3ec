//! Rooms and corridors, and caves.

use super::draft::{Draft, EXTENT, cells, square};
use super::noise::Noise;
use crate::content::level::Layout;
use crate::math::{Aabb, IVec2, length};
use crate::sim::terrain::{Kind, Tile, WAYS};

/// No floor is nearer to the land's edge than this.
const RIM: i32 = 3;

pub fn sketch(layout: Layout, noise: Noise) -> Draft {
    let mut draft =
        Draft::new(true, &|cell| Tile::new(if layout == Layout::Caves { cave(noise, cell) } else { Kind::Wall }, 0));
    if layout != Layout::Caves {
        dig_rooms(&mut draft, layout, noise);
    }
    for cell in cells().filter(|cell| cell.abs().max_element() >= EXTENT - RIM) {
        draft.tiles[cell].kind = Kind::Wall;
    }
    draft
}

fn cave(noise: Noise, cell: IVec2) -> Kind {
    let (hollows, tunnels) = (noise.rough(cell, 9, 1), noise.smooth(cell, 12, 2));
    match length(cell) {
        34.. => Kind::Wall,
        _ if hollows > 115 => Kind::Water,
        _ if hollows > 25 || tunnels.abs() < 38 => Kind::Open,
        _ => Kind::Wall,
    }
}

/// Rooms stand on a lattice, whose lines the corridors follow.
fn dig_rooms(draft: &mut Draft, layout: Layout, noise: Noise) {
    let (pitch, rings, sizes) = if layout == Layout::Crypt { (10, 3, 2..=3) } else { (14, 2, 3..=5) };
    let mut dig = |from: IVec2, to: IVec2, kind| {
        Aabb::spanning(from.extend(0), to.extend(0)).points().for_each(|cell| draft.tiles[cell.truncate()].kind = kind);
    };
    for node in square(rings) {
        // A corridor toward the heart joins every room up, and others make loops.
        let inward =
            if node.y == 0 || (node.x != 0 && noise.roll(node, 1, 2) == 0) { node.with_y(0) } else { node.with_x(0) };
        for (salt, way) in (2..).zip(WAYS) {
            let is_inside = (node + way).abs().max_element() <= rings;
            if way == -inward.signum() || (is_inside && noise.roll(node, salt, 6) == 0) {
                let (from, to) = (node * pitch, (node + way) * pitch);
                dig(from.min(to) - 1, from.max(to) + 1, Kind::Open);
            }
        }
    }
    for node in square(rings) {
        let size = |salt| sizes.start() + noise.roll(node, salt, sizes.end() - sizes.start() + 1);
        let (low, high) = match node {
            IVec2::ZERO => (IVec2::splat(-7), IVec2::splat(7)),
            _ if noise.roll(node, 6, 7) == 0 => continue,
            _ => (node * pitch - IVec2::new(size(7), size(8)), node * pitch + IVec2::new(size(9), size(10))),
        };
        dig(low, high, Kind::Open);
        for corner in [low, high, low.with_x(high.x), low.with_y(high.y)] {
            let (middle, inward) = (node * pitch, (node * pitch - corner).signum());
            let room = (corner - middle).abs().min_element();
            if layout == Layout::Cistern && room >= 3 {
                dig(corner, if node == IVec2::ZERO { corner + inward * 3 } else { middle - inward * 2 }, Kind::Water);
            } else if room >= 4 {
                dig(corner + inward, corner + inward, Kind::Prop);
            }
        }
    }
}
