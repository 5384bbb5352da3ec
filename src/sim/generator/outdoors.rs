//! The lie of the land under the sky: its terraces, water and crags.

use super::draft::{Draft, EXTENT, cells};
use super::noise::Noise;
use crate::content::level::Layout;
use crate::math::{IVec2, length};
use crate::sim::terrain::{Kind, Tile, WAYS};

/// Lengths here are in sixteenths of a cell.
const FINE: i32 = 16;
/// Crags close the land off about this far from the heart.
const RIM: i32 = 33 * FINE;

pub fn sketch(layout: Layout, noise: Noise) -> Draft {
    let mut draft = Draft::new(false, &|cell| {
        let tile = tile(layout, noise, cell);
        let past = length(cell * FINE) + noise.smooth(cell, 6, 1) / 7 - RIM;
        let is_edge = cell.abs().max_element() >= EXTENT - 2;
        if (past < 0 && !is_edge) || tile.kind != Kind::Open {
            return tile;
        }
        Tile::new(Kind::Crag, tile.storey + 1 + u8::from(past > 3 * FINE + noise.smooth(cell, 4, 2) / 6))
    });
    // Lone cells and thin spurs would look like mistakes.
    for cell in cells().chain(cells()) {
        let around = WAYS.map(|way| draft.tiles[cell + way]);
        let count = |tile: Tile| around.iter().filter(|&&other| other == tile).count();
        if count(draft.tiles[cell]) < 2
            && let Some(&common) = around.iter().max_by_key(|&&tile| count(tile))
        {
            draft.tiles[cell] = common;
        }
    }
    draft
}

fn tile(layout: Layout, noise: Noise, cell: IVec2) -> Tile {
    let warp = IVec2::new(noise.rough(cell, 11, 3), noise.rough(cell, 11, 4));
    // The heart's surroundings keep their shape, so that every level of a layout can be told by them.
    let place = cell * FINE + warp * length(cell).clamp(6, 16) / 44;
    let (heading, distance) = (noise.heading(5), length(place));
    let (along, across) = (heading.along(place), heading.along(place.perp()));
    let (hills, pools) = (noise.rough(cell, 10, 6), noise.rough(cell, 8, 7));
    let cells = |least: i32, most: i32, salt| noise.between(least * FINE, most * FINE, salt);
    let meander = noise.smooth(IVec2::new(along / FINE, 0), 9, 8) / 5;
    let river = |offset: i32| (across + meander - offset).abs() < 26 + pools / 16;

    let (storey, is_wet) = match layout {
        Layout::Valley => {
            let from_bed = (across + meander / 2 - 5 * FINE).abs();
            (u8::from(from_bed > cells(13, 15, 9)) + u8::from(from_bed > 23 * FINE), river(cells(8, 9, 10)))
        }
        Layout::Islands => {
            let is_strait = (distance - cells(10, 11, 9)).abs() < 34 || (distance > 11 * FINE && pools.abs() < 26);
            (u8::from(hills > 120 && distance > 15 * FINE), is_strait || distance > 32 * FINE)
        }
        Layout::Marsh => (0, pools > 55 || (hills.abs() < 16 && distance > 8 * FINE)),
        Layout::Coast => (u8::from(across < -cells(10, 13, 9)), across + meander / 2 > cells(7, 9, 10)),
        Layout::Mesa => (
            u8::from(distance < cells(8, 10, 9) || (hills > 90 && distance > 17 * FINE)),
            pools > 110 && distance > 12 * FINE,
        ),
        Layout::Canyon => {
            let is_cleft = distance < 8 * FINE || (across + meander).abs() < 4 * FINE || hills.abs() < 42;
            if !is_cleft {
                return Tile::new(Kind::Crag, 1 + u8::from(hills.abs() > 100));
            }
            (0, pools > 120)
        }
        Layout::Crater => {
            let lip = cells(9, 11, 9);
            let is_tarn = length(place - heading.times(lip - FINE)) < 56;
            (u8::from(distance > lip) + u8::from(distance > lip + 9 * FINE && hills > -60), is_tarn)
        }
        Layout::Ridge => {
            let from_spine = (across + meander / 2).abs();
            (u8::from(from_spine < 7 * FINE) + u8::from(from_spine < 14 * FINE), pools > 50 && from_spine > 17 * FINE)
        }
        Layout::Terraces => {
            (u8::from(across > -cells(7, 9, 9)) + u8::from(across > cells(7, 9, 10)), river(-cells(17, 20, 11)))
        }
        _ => (u8::from(hills > 60 && distance > 8 * FINE), pools > 95 && hills < 40),
    };
    if is_wet {
        return Tile::new(Kind::Water, 0);
    }
    let is_outcrop = noise.smooth(cell, 4, 12) > 185 && distance > 8 * FINE;
    if is_outcrop { Tile::new(Kind::Crag, storey + 1) } else { Tile::new(Kind::Open, storey) }
}
