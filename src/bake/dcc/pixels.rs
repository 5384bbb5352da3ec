//! Decodes one direction of a DCC: first four colours for every cell, then the pixels that choose among them.

use super::IndexedFrame;
use super::cells::{Area, Grid};
use super::header::{Direction, Streams};

/// A cell's four palette indices, or nothing if it is the same as its slot's last cell.
type CellColours = Option<[u8; 4]>;

pub fn decode(direction: &mut Direction) -> Result<Vec<IndexedFrame>, String> {
    let grid = Grid(direction.bounds);
    let colours = read_colours(direction, &grid)?;
    let frames = read_pixels(direction, &grid, colours)?;
    direction.streams.expect_end()?;
    Ok(frames)
}

fn read_colours(
    Direction { frames, key, streams, .. }: &mut Direction,
    grid: &Grid,
) -> Result<Vec<CellColours>, String> {
    let mut slots: Vec<Option<[u8; 4]>> = vec![None; grid.slot_count()];
    let mut colours = Vec::new();
    for cell in frames.iter().flat_map(|frame| grid.cells(frame.bounds)) {
        let slot = &mut slots[grid.slot(cell)];
        let mut mask = 0b1111;
        if slot.is_some() {
            if let Some(equal_cells) = &mut streams.equal_cells
                && equal_cells.take_flag()?
            {
                colours.push(None);
                continue;
            }
            mask = streams.pixel_masks.take(4)?;
        }
        let mut fresh = read_codes(streams, mask.count_ones())?;
        let codes = slot.get_or_insert_default();
        let mut indices = [0; 4];
        for (bit, (code, index)) in codes.iter_mut().zip(&mut indices).enumerate() {
            if mask >> bit & 1 == 1 {
                *code = fresh.pop().unwrap_or(0);
            }
            *index = *key.get(usize::from(*code)).ok_or(BEYOND_KEY)?;
        }
        colours.push(Some(indices));
    }
    Ok(colours)
}

const BEYOND_KEY: &str = "a cell uses a colour that is not in its colour key";

fn read_codes(streams: &mut Streams, most: u32) -> Result<Vec<u8>, String> {
    let is_raw = match &mut streams.encoding_types {
        Some(types) if most > 0 => types.take_flag()?,
        _ => false,
    };
    let mut codes = Vec::new();
    for _ in 0..most {
        let last = codes.last().copied().unwrap_or(0);
        let code = if is_raw { streams.raw_pixels.take(8)? as u8 } else { step_from(last, streams)? };
        if code == last {
            break;
        }
        codes.push(code);
    }
    Ok(codes)
}

fn step_from(mut code: u8, streams: &mut Streams) -> Result<u8, String> {
    loop {
        let step = streams.displacements.take(4)? as u8;
        code = code.checked_add(step).ok_or(BEYOND_KEY)?;
        if step != 15 {
            return Ok(code);
        }
    }
}

fn read_pixels(direction: &mut Direction, grid: &Grid, colours: Vec<CellColours>) -> Result<Vec<IndexedFrame>, String> {
    // One canvas serves every frame: a cell may overwrite its neighbour's edge, and files rely on that.
    let mut canvas = vec![0; grid.0.width as usize * grid.0.height as usize];
    let mut last_cells = vec![Area::default(); grid.slot_count()];
    let mut colours = colours.into_iter();
    let mut frames = Vec::new();
    for frame in &direction.frames {
        for (cell, colours) in grid.cells(frame.bounds).zip(&mut colours) {
            let last_cell = std::mem::replace(&mut last_cells[grid.slot(cell)], cell);
            if colours.is_none() && last_cell == cell {
                continue;
            }
            // An equal cell that has moved is cleared.
            let colours = colours.unwrap_or_default();
            let selector_bits = match colours {
                [first, second, ..] if first == second => 0,
                [_, second, third, _] if second == third => 1,
                _ => 2,
            };
            for pixel in grid.rows(cell).flatten() {
                canvas[pixel] = colours[direction.streams.displacements.take(selector_bits)? as usize];
            }
        }
        let indices = grid.rows(grid.area(frame.bounds)).map(|row| &canvas[row]).collect::<Vec<_>>().concat();
        frames.push(IndexedFrame { bounds: frame.bounds, indices });
    }
    Ok(frames)
}
