//! One page of an atlas: where its pictures lie, and its PNG file.

use std::collections::BTreeMap;

use etagere::{AtlasAllocator, Size, size2};

use super::PADDING;
use crate::bake::frame::Frame;
use crate::content::overlay::MAX_PAGE_SIDE;

/// A frame's pixels without its position, so that equal frames share a place.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    rgba: Vec<u8>,
}

impl From<Frame> for Picture {
    fn from(Frame { width, height, rgba, .. }: Frame) -> Self {
        Self { width, height, rgba }
    }
}

impl Picture {
    /// Each picture brings the padding to its right and below; the page gives the rest.
    fn padded_size(&self) -> Size {
        size2((self.width + PADDING) as i32, (self.height + PADDING) as i32)
    }
}

pub struct Page {
    space: AtlasAllocator,
    places: BTreeMap<Picture, (u32, u32)>,
}

impl Page {
    pub fn new() -> Self {
        let side = (MAX_PAGE_SIDE - PADDING) as i32;
        Self { space: AtlasAllocator::new(size2(side, side)), places: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub fn has_room_for<'a>(&self, pictures: impl IntoIterator<Item = &'a Picture>) -> bool {
        let mut space = self.space.clone();
        let mut counted = std::collections::BTreeSet::new();
        pictures
            .into_iter()
            .filter(|picture| {
                !picture.rgba.is_empty() && !self.places.contains_key(picture) && counted.insert(*picture)
            })
            .all(|picture| space.allocate(picture.padded_size()).is_some())
    }

    /// The picture's top-left pixel, or nothing if the page is full.
    pub fn insert(&mut self, picture: Picture) -> Option<(u32, u32)> {
        if picture.rgba.is_empty() {
            return Some((0, 0));
        }
        if let Some(place) = self.places.get(&picture) {
            return Some(*place);
        }
        let corner = self.space.allocate(picture.padded_size())?.rectangle.min;
        let place = (corner.x as u32 + PADDING, corner.y as u32 + PADDING);
        self.places.insert(picture, place);
        Some(place)
    }

    /// Cropped to what is used.
    pub fn to_png(&self, is_hasty: bool) -> Vec<u8> {
        let width = self.places.iter().map(|(picture, (x, _))| x + picture.width).max().unwrap_or(0) + PADDING;
        let height = self.places.iter().map(|(picture, (_, y))| y + picture.height).max().unwrap_or(0) + PADDING;
        let mut rgba = vec![0; (width * height * 4) as usize];
        for (picture, (x, y)) in &self.places {
            for (row, pixels) in (*y..).zip(picture.rgba.chunks_exact(picture.width as usize * 4)) {
                let start = ((row * width + x) * 4) as usize;
                rgba[start..start + pixels.len()].copy_from_slice(pixels);
            }
        }
        encode(width, height, &rgba, is_hasty).expect("the pixels match the size, and memory takes any write")
    }
}

fn encode(width: u32, height: u32, rgba: &[u8], is_hasty: bool) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_depth(png::BitDepth::Eight);
    if is_hasty {
        encoder.set_compression(png::Compression::Fastest);
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgba)?;
    writer.finish()?;
    Ok(bytes)
}
