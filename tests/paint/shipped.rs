//! Reads the committed atlases back into frames.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::LazyLock;

use runemason::bake::frame::Frame;
use runemason::bake::paint::Gallery;
use runemason::content::overlay::{Manifest, OverlayDef, Sprite};

pub static CASTS: LazyLock<Shipped> = LazyLock::new(|| Shipped::read(Gallery::casts()));
pub static EFFECTS: LazyLock<Shipped> = LazyLock::new(|| Shipped::read(Gallery::effects()));

pub struct Shipped {
    pub gallery: Gallery,
    pub manifest: Manifest,
    /// The size of each PNG file.
    pub page_bytes: Vec<usize>,
    frames: BTreeMap<String, Vec<Frame>>,
}

/// One overlay, with every frame as large as its box.
pub struct Animation {
    pub name: &'static str,
    pub def: &'static OverlayDef,
    pub frames: &'static [Frame],
    pub loops: bool,
}

pub fn everything() -> impl Iterator<Item = Animation> {
    CASTS.animations().chain(EFFECTS.animations())
}

impl Shipped {
    fn read(gallery: Gallery) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/assets").join(gallery.name);
        let read = |name: &str| std::fs::read(folder.join(name)).expect("the atlas should be committed");
        let manifest: Manifest = serde_json::from_slice(&read("overlays.json")).expect("the manifest should parse");
        let mut pages = BTreeMap::new();
        let mut frames = BTreeMap::new();
        for (name, def) in &manifest.overlays {
            let cut = |sprite: &Sprite| {
                pages.entry(sprite.page.clone()).or_insert_with(|| Page::decode(&read(&sprite.page))).cut(def, sprite)
            };
            frames.insert(name.clone(), def.sprites.iter().map(cut).collect());
        }
        Self { gallery, manifest, page_bytes: pages.values().map(|page| page.file_bytes).collect(), frames }
    }

    pub fn animations(&'static self) -> impl Iterator<Item = Animation> {
        self.gallery.paintings.iter().map(|painting| Animation {
            name: painting.name,
            def: &self.manifest.overlays[painting.name],
            frames: &self.frames[painting.name],
            loops: painting.loops(),
        })
    }

    pub fn animation(&'static self, name: &str) -> Animation {
        self.animations().find(|animation| animation.name == name).unwrap_or_else(|| panic!("{name} is missing"))
    }
}

struct Page {
    file_bytes: usize,
    width: u32,
    rgba: Vec<u8>,
}

impl Page {
    fn decode(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().expect("a page should be a PNG file");
        let mut rgba = vec![0; reader.output_buffer_size().expect("a page should fit in memory")];
        let info = reader.next_frame(&mut rgba).expect("a page should decode");
        assert_eq!(info.color_type, png::ColorType::Rgba);
        Self { file_bytes: file.len(), width: info.width, rgba }
    }

    fn cut(&self, def: &OverlayDef, sprite: &Sprite) -> Frame {
        let bounds = def.bounds;
        let mut rgba = vec![0; (bounds.width * bounds.height * 4) as usize];
        let (left, top) = ((sprite.anchor_x - bounds.left) as u32, (sprite.anchor_y - bounds.top) as u32);
        let length = sprite.width as usize * 4;
        for row in 0..sprite.height {
            let from = (((sprite.y + row) * self.width + sprite.x) * 4) as usize;
            let to = (((top + row) * bounds.width + left) * 4) as usize;
            rgba[to..to + length].copy_from_slice(&self.rgba[from..from + length]);
        }
        Frame { left: bounds.left, top: bounds.top, width: bounds.width, height: bounds.height, rgba }
    }
}

/// Each pixel with any colour: its x and y from the feet, and its colour.
pub fn lit(frame: &Frame) -> impl Iterator<Item = (i32, i32, [u8; 3])> {
    let width = frame.width as i32;
    let pixels = (0..).zip(frame.rgba.chunks_exact(4)).filter(|(_, pixel)| pixel[0] | pixel[1] | pixel[2] != 0);
    pixels.map(move |(index, pixel)| {
        (frame.left + index % width, frame.top + index / width, [pixel[0], pixel[1], pixel[2]])
    })
}

pub fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    red.max(green).max(blue)
}

/// The left, top, right and bottom of the pixels that are at least this bright.
pub fn extent(frames: &[Frame], least: u8) -> [i32; 4] {
    let bright = frames.iter().flat_map(lit).filter(|(_, _, color)| brightness(*color) >= least);
    bright.fold([i32::MAX, i32::MAX, i32::MIN, i32::MIN], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
    })
}
