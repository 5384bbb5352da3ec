//! The head of one direction of a DCC: its frames' boxes, its colour key and its five streams.

use super::bits::Bits;
use crate::content::MAX_NUMBER;
use crate::content::overlay::PixelBox;

/// The bits in a frame header's field, by selector.
const FIELD_WIDTHS: [u32; 16] = [0, 1, 2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 26, 28, 30, 32];
/// The longest side of the box round all of a direction's frames.
pub const MAX_SIDE: u32 = 4096;

pub struct Direction<'a> {
    pub frames: Vec<FrameHeader>,
    pub bounds: PixelBox,
    /// Palette indices, by code.
    pub key: Vec<u8>,
    pub streams: Streams<'a>,
}

pub struct FrameHeader {
    pub bounds: PixelBox,
    /// The frame's size in the game's run-length form.
    pub coded_bytes: u32,
    optional_bytes: u32,
    pub is_bottom_up: bool,
}

pub struct Streams<'a> {
    pub equal_cells: Option<Bits<'a>>,
    pub pixel_masks: Bits<'a>,
    /// Absent when it has no length.
    pub encoding_types: Option<Bits<'a>>,
    pub raw_pixels: Bits<'a>,
    pub displacements: Bits<'a>,
}

impl<'a> Direction<'a> {
    pub fn read(bytes: &'a [u8], frame_count: u32) -> Result<Self, String> {
        let mut bits = Bits::new("header", bytes);
        // The decoded size, which decoding does not need.
        bits.skip(32)?;
        let (has_raw, has_equal) = (bits.take_flag()?, bits.take_flag()?);
        let mut widths = [0; 7];
        for width in &mut widths {
            *width = FIELD_WIDTHS[bits.take(4)? as usize];
        }
        let frames = (0..frame_count).map(|_| FrameHeader::read(&mut bits, widths)).collect::<Result<Vec<_>, _>>()?;
        let bounds = crate::bake::frame::union(frames.iter().map(|frame| frame.bounds));
        if bounds.width.max(bounds.height) > MAX_SIDE {
            let PixelBox { width, height, .. } = bounds;
            return Err(format!("its frames span {width} x {height} pixels, and the limit is {MAX_SIDE} a side"));
        }
        let optional_bytes: u64 = frames.iter().map(|frame| u64::from(frame.optional_bytes)).sum();
        if optional_bytes > 0 {
            bits.skip_to_byte()?;
            bits.skip(optional_bytes * 8)?;
        }

        let mut length = |exists: bool| bits.take(if exists { 20 } else { 0 }).map(|length| length as usize);
        let (equal, masks, types, raw) = (length(has_equal)?, length(true)?, length(has_raw)?, length(has_raw)?);
        let mut key = Vec::new();
        for index in 0..=255 {
            if bits.take_flag()? {
                key.push(index);
            }
        }
        let streams = Streams {
            equal_cells: has_equal.then_some(bits.split("equal-cell stream", equal)?),
            pixel_masks: bits.split("pixel-mask stream", masks)?,
            encoding_types: (types > 0).then_some(bits.split("encoding-type stream", types)?),
            raw_pixels: bits.split("raw-pixel stream", raw)?,
            displacements: bits.split("displacement stream", bits.remaining())?,
        };
        Ok(Self { frames, bounds, key, streams })
    }
}

impl FrameHeader {
    fn read(bits: &mut Bits, widths: [u32; 7]) -> Result<Self, String> {
        let [reserved_bits, width_bits, height_bits, x_bits, y_bits, optional_bits, coded_bits] = widths;
        bits.skip(reserved_bits.into())?;
        let (width, height) = (bits.take(width_bits)?, bits.take(height_bits)?);
        let (left, lowest_row) = (bits.take_signed(x_bits)?, bits.take_signed(y_bits)?);
        if width.max(height) > MAX_SIDE {
            return Err(format!("a frame is {width} x {height} pixels, and the limit is {MAX_SIDE} a side"));
        }
        if left.unsigned_abs().max(lowest_row.unsigned_abs()) > MAX_NUMBER.unsigned_abs() {
            return Err(format!("a frame lies more than {MAX_NUMBER} pixels from its anchor"));
        }
        Ok(Self {
            bounds: PixelBox { left, top: lowest_row - height as i32 + 1, width, height },
            optional_bytes: bits.take(optional_bits)?,
            coded_bytes: bits.take(coded_bits)?,
            is_bottom_up: bits.take_flag()?,
        })
    }
}

impl Streams<'_> {
    /// Only the last byte's padding may be left.
    pub fn expect_end(&self) -> Result<(), String> {
        let sized =
            [self.equal_cells.as_ref(), Some(&self.pixel_masks), self.encoding_types.as_ref(), Some(&self.raw_pixels)];
        sized.into_iter().flatten().try_for_each(|stream| stream.expect_end(0))?;
        self.displacements.expect_end(7)
    }
}
