//! Decoded art, as every source and painter hands it to the atlas packer.

use crate::content::overlay::OverlayDef;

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
