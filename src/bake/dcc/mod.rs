//! Reads DCC, Diablo II's format for animated sprites.

mod bits;
mod cells;
mod header;
mod pixels;

use self::header::Direction;
pub(super) use self::header::MAX_SIDE;
use super::frame::{Frame, check_pixel_count};
use super::palette::Palette;
use crate::content::overlay::{MAX_DIRECTIONS, MAX_FRAMES, PixelBox};

pub const SIGNATURE: [u8; 2] = [0x74, 6];
const HEADER_BYTES: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IndexedFrame {
    pub bounds: PixelBox,
    /// Palette indices, row by row from the top.
    pub indices: Vec<u8>,
}

impl IndexedFrame {
    pub fn coloured(&self, palette: &Palette) -> Frame {
        let PixelBox { left, top, width, height } = self.bounds;
        Frame { left, top, width, height, rgba: palette.rgba(&self.indices) }
    }

    /// The size of the game's run-length form, which depends only on which pixels are clear.
    fn coded_bytes(&self) -> usize {
        let row_bytes = |row: &[u8]| {
            let shown = &row[..row.iter().rposition(|index| *index != 0).map_or(0, |last| last + 1)];
            let runs = shown.chunk_by(|a, b| (*a == 0) == (*b == 0));
            1 + runs.map(|run| run.len().div_ceil(127) + if run[0] == 0 { 0 } else { run.len() }).sum::<usize>()
        };
        self.indices.chunks(self.bounds.width.max(1) as usize).map(row_bytes).sum()
    }
}

/// Each direction's frames, in file order.
pub fn decode(bytes: &[u8]) -> Result<Vec<Vec<IndexedFrame>>, String> {
    let corrupt = |index: usize, cause: String| format!("is truncated or corrupt: in direction {index}, {cause}");
    let (frame_count, parts) = split(bytes)?;
    let mut directions = Vec::new();
    for (index, part) in parts.into_iter().enumerate() {
        directions.push(Direction::read(part, frame_count).map_err(|cause| corrupt(index, cause))?);
    }
    let headers = || directions.iter().flat_map(|direction| &direction.frames);
    if headers().any(|frame| frame.is_bottom_up) {
        return Err("is corrupt, or has bottom-up frames, which are not supported".into());
    }
    check_pixel_count(headers().map(|frame| u64::from(frame.bounds.width) * u64::from(frame.bounds.height)).sum())?;
    let stated_sizes: Vec<_> = headers().map(|frame| frame.coded_bytes as usize).collect();

    let mut decoded = Vec::new();
    for (index, direction) in directions.iter_mut().enumerate() {
        decoded.push(pixels::decode(direction).map_err(|cause| corrupt(index, cause))?);
    }
    match damaged_frame(decoded.iter().flatten(), &stated_sizes) {
        Some(index) => {
            let (direction, frame) = (index / frame_count as usize, index % frame_count as usize);
            Err(corrupt(direction, format!("the pixels of frame {frame} do not match its stated size")))
        }
        None => Ok(decoded),
    }
}

/// The stated sizes are the format's only checksum. A file in which none is right comes from a tool that omits them.
fn damaged_frame<'a>(frames: impl Iterator<Item = &'a IndexedFrame>, stated_sizes: &[usize]) -> Option<usize> {
    let checks =
        frames.zip(stated_sizes).enumerate().filter(|(_, (frame, stated))| **stated > 0 && !frame.indices.is_empty());
    let (right, wrong): (Vec<_>, Vec<_>) = checks.partition(|(_, (frame, stated))| frame.coded_bytes() == **stated);
    right.first().and(wrong.first()).map(|(index, _)| *index)
}

/// The frames in a direction, and each direction's bytes.
fn split(bytes: &[u8]) -> Result<(u32, Vec<&[u8]>), String> {
    let truncated = || format!("is truncated: its {} bytes end inside the DCC header", bytes.len());
    match bytes {
        [first, ..] if *first != SIGNATURE[0] => return Err("is not a DCC file: its signature is wrong".into()),
        [_, version, ..] if *version != SIGNATURE[1] => {
            return Err(format!("is not a DCC file of version {}: it says {version}", SIGNATURE[1]));
        }
        _ => {}
    }
    let header: &[u8; HEADER_BYTES] = bytes.first_chunk().ok_or_else(truncated)?;
    let direction_count = u32::from(header[2]);
    let frame_count = u32::from_le_bytes([header[3], header[4], header[5], header[6]]);
    for (noun, count, most) in [("directions", direction_count, MAX_DIRECTIONS), ("frames", frame_count, MAX_FRAMES)] {
        if !(1..=most).contains(&count) {
            return Err(format!("is corrupt or too large: it has {count} {noun}, and a DCC may have 1 to {most}"));
        }
    }
    let table_end = HEADER_BYTES + 4 * direction_count as usize;
    let table = bytes.get(HEADER_BYTES..table_end).ok_or_else(truncated)?;
    let mut offsets: Vec<_> = table.as_chunks().0.iter().map(|offset| u32::from_le_bytes(*offset) as usize).collect();
    if let Some(index) = offsets.iter().position(|offset| *offset >= bytes.len()) {
        return Err(format!("is truncated or corrupt: direction {index} starts past its {} bytes", bytes.len()));
    }
    if offsets[0] < table_end || !offsets.is_sorted_by(|a, b| a < b) {
        return Err("is corrupt: its directions overlap".into());
    }
    offsets.push(bytes.len());
    Ok((frame_count, offsets.windows(2).map(|ends| &bytes[ends[0]..ends[1]]).collect()))
}
