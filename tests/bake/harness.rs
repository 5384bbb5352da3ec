//! Files in memory, and ways to bake them and to look at the result.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use runemason::bake::atlas::OutputFile;
use runemason::bake::files::{FileStat, Files};
use runemason::bake::log::Log;
use runemason::bake::{Options, bake};
use runemason::content::overlay::{Manifest, Sprite};
use runemason::content::{Content, Fault, Layer, LayerKind};
use serde_json::Value;

#[derive(Clone, Default)]
pub struct Memory {
    pub files: BTreeMap<String, Vec<u8>>,
    pub bytes_read: Cell<usize>,
}

impl Memory {
    #[must_use]
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(path.into(), bytes.into());
        self
    }

    #[must_use]
    pub fn without(mut self, path: &str) -> Self {
        self.files.remove(path).expect("the file was there");
        self
    }

    pub fn bake(&self, sources: &[&str]) -> Output {
        self.bake_with(&options(sources))
    }

    pub fn bake_with(&self, options: &Options) -> Output {
        self.try_bake(options).unwrap_or_else(|errors| panic!("{errors}"))
    }

    pub fn errors(&self, sources: &[&str]) -> String {
        self.try_bake(&options(sources)).expect_err("the bake should fail")
    }

    /// Fails with the faults and advice, one to a line.
    pub fn try_bake(&self, options: &Options) -> Result<Output, String> {
        let mut log = Log::default();
        let baked = bake(self, options, &|done, total, _| assert!(done < total), &mut log);
        assert_eq!(baked.is_none(), log.has_failed());
        let baked = baked.ok_or_else(|| lines(&log.faults) + &log.advice.join("\n"))?;
        Ok(Output { warnings: lines(&log.warnings), ..Output::of(baked.files) })
    }
}

impl Files for Memory {
    fn stat(&self, path: &str) -> Result<FileStat, String> {
        let size = self.files.get(path).map(|bytes| bytes.len() as u64);
        if size.is_none() && self.list(path)?.is_empty() {
            return Err("does not exist".into());
        }
        let real_path = if path == "." { "/".into() } else { format!("/{path}") };
        Ok(FileStat { is_folder: size.is_none(), size: size.unwrap_or(0), real_path })
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        let prefix = if folder == "." { String::new() } else { format!("{folder}/") };
        let names: BTreeSet<_> =
            self.files.keys().filter_map(|path| path.strip_prefix(&prefix)?.split('/').next()).collect();
        Ok(names.into_iter().rev().map(String::from).collect())
    }

    fn read(&self, path: &str, offset: u64, length: usize) -> Result<Vec<u8>, String> {
        self.bytes_read.set(self.bytes_read.get() + length);
        Ok(self.files[path][offset as usize..][..length].to_vec())
    }
}

pub fn options(sources: &[&str]) -> Options {
    Options { sources: strings(sources), ..Options::default() }
}

pub fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| (*text).into()).collect()
}

/// The JSON and the warnings, or the faults.
pub fn inspect(path: &str, bytes: &[u8]) -> Result<(Value, String), String> {
    let mut log = Log::default();
    let value = runemason::bake::inspect(path, bytes, &mut log);
    assert_eq!(value.is_none(), log.has_failed());
    Ok((value.ok_or_else(|| lines(&log.faults))?, lines(&log.warnings)))
}

pub fn lines(faults: &[Fault]) -> String {
    faults.iter().map(|fault| format!("{fault}\n")).collect()
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "expected {phrase:?} in:\n{text}");
    }
}

/// The pixels that show, by their position from the owner's feet.
pub type Pixels = BTreeMap<(i32, i32), [u8; 4]>;

#[derive(Debug)]
pub struct Output {
    pub files: Vec<OutputFile>,
    pub manifest: Manifest,
    pub pages: BTreeMap<String, Page>,
    pub warnings: String,
}

#[derive(Debug)]
pub struct Page {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

impl Output {
    /// Every output that a test sees must load in the runtime.
    pub fn of(files: Vec<OutputFile>) -> Self {
        let json = std::str::from_utf8(&files.last().expect("there is a manifest").bytes).expect("it is UTF-8");
        Content::default().with(&[Layer { kind: LayerKind::Overlays, source: "baked", json }]).expect("it loads");
        let pages = files
            .iter()
            .filter(|file| file.name.ends_with(".png"))
            .map(|file| (file.name.clone(), Page::read(&file.bytes)));
        let manifest = serde_json::from_str(json).expect("it is a manifest");
        Self { manifest, pages: pages.collect(), files, warnings: String::new() }
    }

    pub fn names(&self) -> Vec<&str> {
        self.manifest.overlays.keys().map(String::as_str).collect()
    }

    pub fn frames(&self, overlay: &str) -> Vec<Pixels> {
        self.manifest.overlays[overlay].sprites.iter().map(|sprite| self.pixels(sprite)).collect()
    }

    /// The red of each frame's first pixel, by which tests tell plain frames apart.
    pub fn reds(&self, overlay: &str) -> Vec<u8> {
        self.frames(overlay).iter().map(|pixels| pixels.values().next().map_or(0, |pixel| pixel[0])).collect()
    }

    fn pixels(&self, sprite: &Sprite) -> Pixels {
        let page = &self.pages[&sprite.page];
        let places = (0..sprite.height).flat_map(|y| (0..sprite.width).map(move |x| (x, y)));
        let pixels = places.map(|(x, y)| {
            ((sprite.anchor_x + x as i32, sprite.anchor_y + y as i32), page.at(sprite.x + x, sprite.y + y))
        });
        pixels.filter(|(_, pixel)| *pixel != [0; 4]).collect()
    }
}

impl Page {
    fn read(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().expect("a page is a PNG");
        assert_eq!(reader.output_color_type(), (png::ColorType::Rgba, png::BitDepth::Eight));
        let mut rgba = vec![0; reader.output_buffer_size().expect("it fits in memory")];
        let info = reader.next_frame(&mut rgba).expect("it is whole");
        Self { width: info.width, height: info.height, pixels: rgba.as_chunks().0.to_vec() }
    }

    pub fn at(&self, x: u32, y: u32) -> [u8; 4] {
        assert!(x < self.width && y < self.height, "{x}, {y} is off the page");
        self.pixels[(y * self.width + x) as usize]
    }
}
