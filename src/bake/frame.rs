//! Decoded art, as every source and painter hands it to the atlas packer.

use crate::content::overlay::{OverlayDef, PixelBox};

/// The most pixels in one picture, or in all of one overlay's frames.
pub const MAX_PIXELS: u64 = 8192 * 8192;

/// One picture of an animation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The top-left pixel, measured from the owner's feet with y down.
    pub left: i32,
    pub top: i32,
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and straight alpha, row by row from the top.
    pub rgba: Vec<u8>,
}

impl Frame {
    pub fn bounds(&self) -> PixelBox {
        PixelBox { left: self.left, top: self.top, width: self.width, height: self.height }
    }

    /// Mirrored about its owner's feet.
    #[must_use]
    pub fn flipped(mut self) -> Self {
        self.rgba.as_chunks_mut::<4>().0.chunks_mut(self.width.max(1) as usize).for_each(<[_]>::reverse);
        Self { left: -self.left - self.width as i32, ..self }
    }

    /// Cut down to the pixels that show, with every clear pixel as four zeros. A blank frame is left with no size.
    #[must_use]
    pub fn trimmed(&self) -> Self {
        let pixels = self.rgba.as_chunks::<4>().0;
        let rows: Vec<_> = pixels.chunks(self.width.max(1) as usize).collect();
        let shows = |pixel: &[u8; 4]| pixel[3] != 0;
        let row_shows = |row: &&[[u8; 4]]| row.iter().any(shows);
        let (Some(top), Some(bottom)) = (rows.iter().position(row_shows), rows.iter().rposition(row_shows)) else {
            return Self { width: 0, height: 0, rgba: Vec::new(), ..*self };
        };
        let left = rows.iter().filter_map(|row| row.iter().position(shows)).min().unwrap_or(0);
        let right = rows.iter().filter_map(|row| row.iter().rposition(shows)).max().unwrap_or(0);
        let kept = rows[top..=bottom].iter().flat_map(|row| &row[left..=right]);
        Self {
            left: self.left + left as i32,
            top: self.top + top as i32,
            width: (right - left + 1) as u32,
            height: (bottom - top + 1) as u32,
            rgba: kept.flat_map(|pixel| if shows(pixel) { *pixel } else { [0; 4] }).collect(),
        }
    }
}

/// An overlay with its art, before packing.
#[derive(Clone, Debug)]
pub struct OverlayArt {
    pub name: String,
    /// The packer fills in `frames`, `directions`, `bounds` and `sprites`.
    pub def: OverlayDef,
    /// Each direction's frames, in file order.
    pub directions: Vec<Vec<Frame>>,
}

/// The smallest box that holds all those that have pixels.
pub fn union(boxes: impl Iterator<Item = PixelBox>) -> PixelBox {
    let edges = boxes
        .filter(|each| each.width > 0 && each.height > 0)
        .map(|PixelBox { left, top, width, height }| [left, top, left + width as i32, top + height as i32]);
    let outer = edges.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let [left, top, right, bottom] = outer.unwrap_or_default();
    PixelBox { left, top, width: right.abs_diff(left), height: bottom.abs_diff(top) }
}

pub fn check_pixel_count(count: u64) -> Result<(), String> {
    if count > MAX_PIXELS { Err(format!("has {count} pixels or more, and the limit is {MAX_PIXELS}")) } else { Ok(()) }
}
