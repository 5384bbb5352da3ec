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

/// An overlay with its art, before packing.
#[derive(Clone, Debug)]
pub struct OverlayArt {
    pub name: String,
    /// The packer fills in `frames`, `directions`, `bounds` and `sprites`.
    pub def: OverlayDef,
    /// Each direction's frames, in file order.
    pub directions: Vec<Vec<Frame>>,
}
