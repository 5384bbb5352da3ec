//! Reads DC6, Diablo II's run-length format for sprites.

use super::dcc::{self, IndexedFrame, MAX_SIDE};
use super::files::extension;
use super::frame::check_pixel_count;
use crate::content::MAX_NUMBER;
use crate::content::overlay::{MAX_DIRECTIONS, MAX_FRAMES, PixelBox};

/// Its version.
pub const SIGNATURE: [u8; 4] = [6, 0, 0, 0];
const HEADER_BYTES: usize = 24;
const FRAME_HEADER_BYTES: usize = 32;
const TRUE_COLOUR_FLAG: u32 = 4;
/// Alone, it ends a row. With a count, it skips so many clear pixels.
const CLEAR: u8 = 0x80;

struct Coded<'a> {
    bounds: PixelBox,
    is_top_down: bool,
    runs: &'a [u8],
}

/// A DCC or a DC6, told by its first bytes or else by its name. Gives each direction's frames, in file order.
pub fn decode_either(name: &str, bytes: &[u8]) -> Result<Vec<Vec<IndexedFrame>>, String> {
    let is_dc6 = bytes.starts_with(&SIGNATURE) || (extension(name) == "dc6" && !bytes.starts_with(&dcc::SIGNATURE));
    if is_dc6 { decode(bytes) } else { dcc::decode(bytes) }
}

fn decode(bytes: &[u8]) -> Result<Vec<Vec<IndexedFrame>>, String> {
    if bytes.iter().zip(SIGNATURE).any(|(byte, wanted)| *byte != wanted) {
        return Err("is not a DC6 file: its signature is wrong".into());
    }
    let truncated = || format!("is truncated: its {} bytes end inside the DC6 header", bytes.len());
    let [_, flags, _, _, direction_count, frame_count] = words(bytes, 0).ok_or_else(truncated)?;
    if flags & TRUE_COLOUR_FLAG != 0 {
        return Err("is corrupt, or has 24-bit colour, which is not supported".into());
    }
    for (noun, count, most) in [("directions", direction_count, MAX_DIRECTIONS), ("frames", frame_count, MAX_FRAMES)] {
        if !(1..=most).contains(&count) {
            return Err(format!("is corrupt or too large: it has {count} {noun}, and a DC6 may have 1 to {most}"));
        }
    }
    let (count, length) = ((direction_count * frame_count) as usize, frame_count as usize);
    let corrupt = |index: usize, cause: String| {
        format!("is truncated or corrupt: frame {} of direction {} {cause}", index % length, index / length)
    };
    let table_end = HEADER_BYTES + 4 * count;
    let table = bytes.get(HEADER_BYTES..table_end).ok_or_else(truncated)?;
    let mut coded = Vec::new();
    for (index, start) in table.as_chunks().0.iter().map(|start| u32::from_le_bytes(*start) as usize).enumerate() {
        let frame = if start < table_end { Err("starts in the header".into()) } else { Coded::read(bytes, start) };
        coded.push(frame.map_err(|cause| corrupt(index, cause))?);
    }
    // Or a small file could be read thousands of times over.
    if coded.iter().map(|frame| frame.runs.len() as u64).sum::<u64>() > bytes.len() as u64 {
        return Err("is corrupt: its frames overlap".into());
    }
    check_pixel_count(coded.iter().map(|frame| u64::from(frame.bounds.width) * u64::from(frame.bounds.height)).sum())?;
    let mut frames = coded.iter().enumerate().map(|(index, it)| it.decode().map_err(|cause| corrupt(index, cause)));
    (0..direction_count).map(|_| frames.by_ref().take(length).collect()).collect()
}

impl<'a> Coded<'a> {
    fn read(bytes: &'a [u8], start: usize) -> Result<Self, String> {
        let past_end = || format!("reaches past the file's {} bytes", bytes.len());
        let [flip, width, height, x, y, _, _, length] = words(bytes, start).ok_or_else(past_end)?;
        let (left, first_row, is_top_down) = (x as i32, y as i32, flip != 0);
        if width.max(height) > MAX_SIDE {
            return Err(format!("is {width} x {height} pixels, and the limit is {MAX_SIDE} a side"));
        }
        if left.unsigned_abs().max(first_row.unsigned_abs()) > MAX_NUMBER.unsigned_abs() {
            return Err(format!("lies more than {MAX_NUMBER} pixels from its anchor"));
        }
        let top = if is_top_down { first_row } else { first_row - height as i32 + 1 };
        let runs = bytes[start + FRAME_HEADER_BYTES..].get(..length as usize).ok_or_else(past_end)?;
        Ok(Self { bounds: PixelBox { left, top, width, height }, is_top_down, runs })
    }

    fn decode(&self) -> Result<IndexedFrame, String> {
        let (width, height) = (self.bounds.width as usize, self.bounds.height as usize);
        let (mut indices, mut rest) = (vec![0; width * height], self.runs);
        let (mut column, mut row) = (0_usize, 0);
        while let Some(&code) = rest.split_off_first() {
            let count = usize::from(code & !CLEAR);
            if code == CLEAR {
                (column, row) = (0, row + 1);
            } else if code < CLEAR && count > 0 {
                let pixels = rest.split_off(..count).ok_or("ends inside a run of pixels")?;
                if row >= height || column.saturating_add(count) > width {
                    return Err(format!("has pixels outside its {width} x {height}"));
                }
                let start = width * if self.is_top_down { row } else { height - 1 - row } + column;
                indices[start..start + count].copy_from_slice(pixels);
            }
            column = column.saturating_add(count);
        }
        Ok(IndexedFrame { bounds: self.bounds, indices })
    }
}

fn words<const COUNT: usize>(bytes: &[u8], start: usize) -> Option<[u32; COUNT]> {
    Some(bytes.get(start..)?.as_chunks().0.first_chunk()?.map(u32::from_le_bytes))
}
