//! The overlays' art as the scene needs it: which pages there are, and each frame's place in them.

use std::rc::Rc;

use glam::{Vec2, Vec3};

use super::draws::rgb;
use super::sprites::{Blend, Frame, Layer};
use crate::content::overlay::OverlayDef;
use crate::content::{Content, Id};
use crate::math::SmallMap;
pub use crate::sync::views::effects::direction_of;

/// A picture that must be loaded, and the least size that holds all its sprites.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The manifest that names it.
    pub source: Rc<str>,
    pub file: String,
    pub size: [u32; 2],
}

/// One overlay's look.
#[derive(Clone, Debug)]
pub struct Art {
    /// Its sprites are in `frames` instead.
    pub def: OverlayDef,
    /// Each direction's frames in turn.
    frames: Vec<Frame>,
    /// The page of every frame, if they share one.
    pub only_page: Option<u16>,
    pub blend: Blend,
    pub opacity: f32,
    pub offset: Vec2,
    pub heights: [f32; 4],
    pub light: Vec3,
    /// Whether it is a ring or a mark on the floor, which in perspective must lie there.
    pub is_ground_mark: bool,
}

impl Art {
    pub fn layer(&self) -> Layer {
        if self.def.pre_draw { Layer::Behind } else { Layer::Front }
    }

    pub fn frame(&self, direction: u32, frame: u32) -> Option<&Frame> {
        self.frames.get((direction * self.def.frames + frame) as usize)
    }

    pub fn direction_of(&self, heading: Vec2) -> u32 {
        direction_of(self.def.directions, heading)
    }
}

#[derive(Debug)]
pub struct Atlas {
    /// In the order that [`Frame::page`] counts.
    pub pages: Vec<Page>,
    /// Looked up for every sprite of every frame. Ids are already hashes, so their low bits choose the bucket.
    buckets: Vec<Vec<(Id<OverlayDef>, Art)>>,
}

impl Atlas {
    pub fn new(content: &Content) -> Self {
        let buckets = vec![Vec::new(); (4 * content.overlays.iter().count()).next_power_of_two()];
        let mut atlas = Self { pages: Vec::new(), buckets };
        let mut page_numbers = SmallMap::new();
        for (id, entry) in content.overlays.iter() {
            let mut frames = Vec::new();
            for sprite in &entry.def.sprites {
                let place = [sprite.x, sprite.y, sprite.width, sprite.height];
                let page = *page_numbers.get_or_insert_with((&entry.source, &sprite.page), || {
                    atlas.pages.push(Page { source: entry.source.clone(), file: sprite.page.clone(), size: [0; 2] });
                    atlas.pages.len() - 1
                });
                let [width, height] = &mut atlas.pages[page].size;
                (*width, *height) = ((*width).max(sprite.x + sprite.width), (*height).max(sprite.y + sprite.height));
                let corner = Vec2::new(sprite.anchor_x as f32, sprite.anchor_y as f32);
                frames.push(Frame { page: page as u16, place: place.map(|length| length as u16), corner });
            }
            let bucket = atlas.bucket_of(id);
            atlas.buckets[bucket].push((id, art(&entry.def, frames)));
        }
        atlas
    }

    pub fn art(&self, id: Id<OverlayDef>) -> Option<&Art> {
        self.buckets[self.bucket_of(id)].iter().find(|(own, _)| *own == id).map(|(_, art)| art)
    }

    fn bucket_of(&self, id: Id<OverlayDef>) -> usize {
        id.bits() as usize & (self.buckets.len() - 1)
    }
}

fn art(def: &OverlayDef, frames: Vec<Frame>) -> Art {
    let (blend, opacity) = Blend::of(def);
    let reach = |most: [f32; 3], frame: &Frame| {
        let top = frame.corner.y + def.offset[1] as f32;
        [most[0].max(-top), most[1].max(top + f32::from(frame.place[3])), most[2].max(frame.place[2].into())]
    };
    let [above, below, width] = frames.iter().fold([0.0; 3], reach);
    Art {
        is_ground_mark: def.pre_draw && above < 1.5 * below && above + below < 0.75 * width,
        only_page: frames.first().map(|first| first.page).filter(|&page| frames.iter().all(|frame| frame.page == page)),
        frames,
        def: OverlayDef { sprites: Vec::new(), ..def.clone() },
        blend,
        opacity,
        offset: Vec2::from(def.offset.map(|pixels| pixels as f32)),
        heights: def.heights.map(|pixels| pixels as f32),
        light: rgb(def.color),
    }
}
