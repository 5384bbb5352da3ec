//! Reads a PNG of any colour type and depth, and cuts frames out of it.

use std::io::Cursor;
use std::rc::Rc;

use glam::DVec2;
use png::{ColorType, Decoder, Transformations};

use crate::bake::frame::{MAX_PIXELS, check_pixel_count};

pub const SIGNATURE: &[u8] = b"\x89PNG";
/// The most pixels in the boxes round all of one frame's triangles.
const MAX_POLYGON_PIXELS: u64 = 4 * MAX_PIXELS;

pub struct Image {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// The part of a sheet that holds one frame.
#[derive(Clone, Debug)]
pub struct Region {
    pub corner: [u32; 2],
    /// The size when upright.
    pub size: [u32; 2],
    /// Whether the sheet holds it a quarter turn clockwise.
    pub is_rotated: bool,
    /// Where it lay in the frame before trimming.
    pub inset: [u32; 2],
    /// At least `inset` plus `size`.
    pub untrimmed_size: [u32; 2],
    /// With polygon packing, the part of the rectangle that is its own, in the sheet's pixels. Otherwise none.
    pub triangles: Rc<[[[f64; 2]; 3]]>,
}

impl Region {
    pub fn plain(corner: [u32; 2], size: [u32; 2]) -> Self {
        Self { corner, size, is_rotated: false, inset: [0, 0], untrimmed_size: size, triangles: Rc::default() }
    }

    /// For each pixel of the rectangle, which is this large in the sheet, whether its middle is in a triangle.
    fn mask(&self, size: [u64; 2]) -> Result<Vec<bool>, String> {
        let (mut mask, mut tested) = (vec![self.triangles.is_empty(); (size[0] * size[1]) as usize], 0);
        let origin = DVec2::from(self.corner.map(f64::from));
        for triangle in self.triangles.iter() {
            let [a, b, c] = triangle.map(|corner| DVec2::from(corner) - origin);
            let [low, high] =
                [a.min(b).min(c).floor(), a.max(b).max(c).ceil()].map(|at| at.as_u64vec2().min(size.into()));
            tested += (high - low).element_product();
            if tested > MAX_POLYGON_PIXELS {
                return Err("has a polygon of too many large triangles: set Trim Mode to Trim".into());
            }
            for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
                let middle = DVec2::new(x as f64, y as f64) + 0.5;
                let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(middle - from));
                let is_inside = sides.iter().all(|side| *side >= 0.0) || sides.iter().all(|side| *side <= 0.0);
                mask[(y * size[0] + x) as usize] |= is_inside;
            }
        }
        Ok(mask)
    }
}

fn corrupt(error: png::DecodingError) -> String {
    format!("is a truncated or corrupt PNG: {error}")
}

impl Image {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        Self::size_of(bytes)?;
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let mut reader = decoder.read_info().map_err(corrupt)?;
        if reader.info().animation_control.is_some_and(|animation| animation.num_frames > 1) {
            return Err("is an animated PNG: export it as separate frames or as a sheet".into());
        }
        let mut samples = vec![0; reader.output_buffer_size().ok_or("is too large for memory")?];
        let info = reader.next_frame(&mut samples).map_err(corrupt)?;
        reader.finish().map_err(corrupt)?;
        samples.truncate(info.buffer_size());
        let rgba = match info.color_type {
            ColorType::GrayscaleAlpha => {
                samples.as_chunks().0.iter().flat_map(|[grey, alpha]| [*grey, *grey, *grey, *alpha]).collect()
            }
            _ => samples,
        };
        Ok(Self { width: info.width, height: info.height, rgba })
    }

    /// Reads only the header.
    pub fn size_of(bytes: &[u8]) -> Result<[u32; 2], String> {
        if !bytes.starts_with(SIGNATURE) {
            return Err("is not a PNG file: its signature is wrong".into());
        }
        let (width, height) = Decoder::new(Cursor::new(bytes)).read_header_info().map_err(corrupt)?.size();
        check_pixel_count(u64::from(width) * u64::from(height))?;
        Ok([width, height])
    }

    pub fn whole(&self) -> Region {
        Region::plain([0, 0], [self.width, self.height])
    }

    /// The frame's pixels as they were drawn: upright and untrimmed.
    pub fn cut(&self, region: &Region) -> Result<Vec<u8>, String> {
        let pairs = [region.corner, region.size, region.inset, region.untrimmed_size];
        let [[left, top], [width, height], [inset_x, inset_y], [full_width, full_height]] =
            pairs.map(|pair| pair.map(u64::from));
        let (across, down) = if region.is_rotated { (height, width) } else { (width, height) };
        if left + across > self.width.into() || top + down > self.height.into() {
            return Err(format!("lies outside its picture of {} x {} pixels", self.width, self.height));
        }
        check_pixel_count(full_width * full_height)?;
        let mask = region.mask([across, down])?;
        let pixels = self.rgba.as_chunks::<4>().0;
        let mut frame = vec![[0; 4]; (full_width * full_height) as usize];
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (column, row) = if region.is_rotated { (height - 1 - y, x) } else { (x, y) };
            let source = (top + row) * u64::from(self.width) + left + column;
            if mask[(row * across + column) as usize] {
                frame[((inset_y + y) * full_width + inset_x + x) as usize] = pixels[source as usize];
            }
        }
        Ok(frame.into_flattened())
    }
}
