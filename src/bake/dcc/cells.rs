//! Cuts a DCC's frames into cells, on a grid of 4 x 4 slots over the direction's box.

use std::ops::Range;

use crate::content::overlay::PixelBox;

const SLOT_SIDE: usize = 4;

/// A rectangle of the direction's canvas.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Area {
    x: u16,
    y: u16,
    width: u16,
    height: u16,
}

pub struct Grid(pub PixelBox);

impl Grid {
    pub fn slot_count(&self) -> usize {
        self.columns() * (self.0.height as usize).div_ceil(SLOT_SIDE)
    }

    /// The slot that holds the cell's top-left pixel.
    pub fn slot(&self, cell: Area) -> usize {
        usize::from(cell.y) / SLOT_SIDE * self.columns() + usize::from(cell.x) / SLOT_SIDE
    }

    /// A frame without pixels has no part in the direction's box, and may lie outside it.
    pub fn area(&self, frame: PixelBox) -> Area {
        if frame.width == 0 || frame.height == 0 {
            return Area::default();
        }
        let (x, y) = ((frame.left - self.0.left) as u16, (frame.top - self.0.top) as u16);
        Area { x, y, width: frame.width as u16, height: frame.height as u16 }
    }

    /// Row by row from the top.
    pub fn cells(&self, frame: PixelBox) -> impl Iterator<Item = Area> {
        let area = self.area(frame);
        pieces(area.y, area.height)
            .flat_map(move |(y, height)| pieces(area.x, area.width).map(move |(x, width)| Area { x, y, width, height }))
    }

    /// Where each of the area's rows lies in the canvas.
    pub fn rows(&self, area: Area) -> impl Iterator<Item = Range<usize>> {
        (area.y..area.y + area.height).map(move |y| {
            let start = usize::from(y) * self.0.width as usize + usize::from(area.x);
            start..start + usize::from(area.width)
        })
    }

    fn columns(&self) -> usize {
        (self.0.width as usize).div_ceil(SLOT_SIDE)
    }
}

/// Starts and lengths along one axis. A single pixel left over joins the piece before it.
fn pieces(mut start: u16, length: u16) -> impl Iterator<Item = (u16, u16)> {
    let end = start + length;
    std::iter::from_fn(move || {
        let left = end - start;
        let to_grid = SLOT_SIDE as u16 - start % SLOT_SIDE as u16;
        let piece = (start, if left <= to_grid + 1 { left } else { to_grid });
        start += piece.1;
        (left > 0).then_some(piece)
    })
}
