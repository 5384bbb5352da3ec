//! Packs overlays' frames into PNG pages, and describes them in `overlays.json` and `overlays.d.ts`.

mod page;
pub mod text;

use std::collections::BTreeMap;

use self::page::{Page, Picture};
use super::frame::{Frame, OverlayArt, union};
use crate::content::overlay::{MANIFEST_VERSION, MAX_PAGE_SIDE, Manifest, OverlayDef, SkillBinding, Sprite};
use crate::content::{Content, Fault, Layer, LayerKind, MAX_NUMBER};

pub const MANIFEST_FILE: &str = "overlays.json";
pub const TYPES_FILE: &str = "overlays.d.ts";
/// Clear pixels round every sprite: one that the renderer's quad may cover, and one for the filter.
pub const PADDING: u32 = 2;
pub const MAX_SPRITE_SIDE: u32 = MAX_PAGE_SIDE - 2 * PADDING;
/// Full pages take 16 MB each on the GPU.
pub const MAX_PAGES: usize = 256;

/// A file to write into the output folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutputFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The pages, named `{name_prefix}-0.png` and so on, then the types, then the manifest.
pub fn pack(
    name_prefix: &str,
    art: Vec<OverlayArt>,
    skills: BTreeMap<u32, SkillBinding>,
) -> Result<Vec<OutputFile>, Vec<Fault>> {
    let mut atlas = Atlas::new(name_prefix);
    let faults: Vec<_> = art.into_iter().filter_map(|art| atlas.add(art).err()).collect();
    if faults.is_empty() { atlas.finish(skills) } else { Err(faults) }
}

/// Packs one overlay at a time, so that only one page is ever held as pixels.
pub struct Atlas {
    name_prefix: String,
    full_pages: Vec<OutputFile>,
    page: Page,
    overlays: BTreeMap<String, OverlayDef>,
    is_hasty: bool,
}

impl Atlas {
    pub fn new(name_prefix: &str) -> Self {
        Self {
            name_prefix: name_prefix.into(),
            full_pages: Vec::new(),
            page: Page::new(),
            overlays: BTreeMap::new(),
            is_hasty: false,
        }
    }

    /// For pages that stay in memory, and so are not worth compressing well.
    pub fn hasty(name_prefix: &str) -> Self {
        Self { is_hasty: true, ..Self::new(name_prefix) }
    }

    /// An overlay without directions has no art, and keeps the frame count of its definition.
    pub fn add(&mut self, art: OverlayArt) -> Result<(), Fault> {
        let OverlayArt { name, mut def, directions } = art;
        let fault = |message| Fault { source: MANIFEST_FILE.into(), path: format!("overlays.{name}"), message };
        if self.overlays.contains_key(&name) {
            return Err(fault("is given twice".into()));
        }
        check_frames(&directions).map_err(fault)?;
        def.frames = directions.first().map_or(def.frames.max(1), |frames| frames.len() as u32);
        def.directions = directions.len().max(1) as u32;
        def.bounds = union(directions.iter().flatten().map(Frame::bounds));
        let frames: Vec<_> = directions.into_iter().flatten().map(|frame| frame.trimmed()).collect();
        def.sprites = self.place(frames).map_err(fault)?;
        self.overlays.insert(name, def);
        Ok(())
    }

    /// The pages, and the overlays that are on them.
    pub fn into_parts(mut self) -> (Vec<OutputFile>, BTreeMap<String, OverlayDef>) {
        // Blank sprites name a page too.
        if !self.page.is_empty() || self.overlays.values().any(|def| !def.sprites.is_empty()) {
            self.turn_page();
        }
        (self.full_pages, self.overlays)
    }

    /// Fails with whatever the runtime would say against the manifest.
    pub fn finish(self, skills: BTreeMap<u32, SkillBinding>) -> Result<Vec<OutputFile>, Vec<Fault>> {
        let (mut files, overlays) = self.into_parts();
        let manifest = Manifest { version: MANIFEST_VERSION, overlays, skills };
        let json = text::manifest_json(&manifest);
        Content::default().with(&[Layer { kind: LayerKind::Overlays, source: MANIFEST_FILE, json: &json }])?;
        files.push(OutputFile { name: TYPES_FILE.into(), bytes: text::types(&manifest).into_bytes() });
        files.push(OutputFile { name: MANIFEST_FILE.into(), bytes: json.into_bytes() });
        Ok(files)
    }

    fn place(&mut self, frames: Vec<Frame>) -> Result<Vec<Sprite>, String> {
        if let Some(frame) = frames.iter().find(|frame| frame.width.max(frame.height) > MAX_SPRITE_SIDE) {
            let (width, height) = (frame.width, frame.height);
            return Err(format!("has a frame of {width} x {height} pixels, and the limit is {MAX_SPRITE_SIDE} a side"));
        }
        let anchors: Vec<_> = frames.iter().map(|frame| (frame.left, frame.top)).collect();
        let mut pictures: Vec<_> = frames.into_iter().map(Picture::from).enumerate().collect();
        pictures.sort_by_key(|(_, picture)| std::cmp::Reverse(picture.height));
        // An overlay on one page is drawn in one call.
        if !self.page.is_empty() && !self.page.has_room_for(pictures.iter().map(|(_, picture)| picture)) {
            self.turn_page();
        }
        let mut sprites = BTreeMap::new();
        for (index, picture) in pictures {
            if !self.page.has_room_for([&picture]) {
                self.turn_page();
            }
            if self.full_pages.len() >= MAX_PAGES {
                return Err(format!("does not fit in the limit of {MAX_PAGES} pages: bake fewer overlays at a time"));
            }
            let (width, height) = (picture.width, picture.height);
            let (x, y) = self.page.insert(picture).expect("a sprite within the limit fits an empty page");
            let (anchor_x, anchor_y) = anchors[index];
            sprites.insert(index, Sprite { page: self.page_name(), x, y, width, height, anchor_x, anchor_y });
        }
        Ok(sprites.into_values().collect())
    }

    fn page_name(&self) -> String {
        format!("{}-{}.png", self.name_prefix, self.full_pages.len())
    }

    fn turn_page(&mut self) {
        let bytes = std::mem::replace(&mut self.page, Page::new()).to_png(self.is_hasty);
        self.full_pages.push(OutputFile { name: self.page_name(), bytes });
    }
}

fn check_frames(directions: &[Vec<Frame>]) -> Result<(), String> {
    if directions.iter().any(|frames| frames.is_empty() || frames.len() != directions[0].len()) {
        return Err("should have the same number of frames, at least one, in every direction".into());
    }
    for frame in directions.iter().flatten() {
        if frame.rgba.len() as u64 != u64::from(frame.width) * u64::from(frame.height) * 4 {
            return Err(format!("has a frame of {} x {} with {} bytes", frame.width, frame.height, frame.rgba.len()));
        }
        let reach = [frame.left.unsigned_abs(), frame.top.unsigned_abs(), frame.width, frame.height];
        if reach.iter().any(|pixels| *pixels > MAX_NUMBER.unsigned_abs()) {
            return Err(format!("has a frame that reaches more than {MAX_NUMBER} pixels from its anchor"));
        }
    }
    Ok(())
}
