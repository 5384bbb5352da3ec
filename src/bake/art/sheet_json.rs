//! The JSON that Aseprite and TexturePacker write beside a sheet. Fields that do not matter here are passed over.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
pub struct Sheet {
    #[serde(default)]
    pub frames: Frames,
    /// In place of `frames`, in TexturePacker's format for Phaser.
    #[serde(default)]
    pub textures: Vec<Texture>,
    /// Frame names, in TexturePacker's format for PixiJS.
    #[serde(default)]
    pub animations: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub meta: Meta,
}

#[derive(Deserialize)]
pub struct Texture {
    pub image: Option<String>,
    pub frames: Frames,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub image: Option<String>,
    pub frame_tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SheetFrame {
    #[serde(default)]
    pub filename: String,
    pub frame: Rectangle,
    #[serde(default)]
    pub rotated: bool,
    pub sprite_source_size: Option<Corner>,
    pub source_size: Option<Size>,
    /// As shares of the untrimmed size.
    #[serde(alias = "anchor")]
    pub pivot: Option<Point>,
    /// In milliseconds.
    pub duration: Option<u32>,
}

#[derive(Deserialize)]
pub struct Rectangle {
    pub x: u32,
    pub y: u32,
    pub w: u32,
    pub h: u32,
}

#[derive(Deserialize)]
pub struct Corner {
    pub x: u32,
    pub y: u32,
}

#[derive(Deserialize)]
pub struct Size {
    pub w: u32,
    pub h: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Deserialize)]
pub struct Tag {
    pub name: String,
    pub from: usize,
    pub to: usize,
    #[serde(default)]
    pub direction: Playback,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Playback {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

#[derive(Deserialize)]
pub struct Slice {
    #[serde(default)]
    pub keys: Vec<SliceKey>,
}

/// Holds from its frame until the next key.
#[derive(Deserialize)]
pub struct SliceKey {
    pub frame: usize,
    pub bounds: Point,
    /// In pixels from the corner of `bounds`.
    pub pivot: Option<Point>,
}

/// The array form or the hash form. Tags count frames in file order, which a map would lose.
#[derive(Default)]
pub struct Frames(pub Vec<SheetFrame>);

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Frames {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("frames, as an array or by name")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut frames: A) -> Result<Self, A::Error> {
        while let Some(frame) = frames.next_element()? {
            self.0.push(frame);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut frames: A) -> Result<Self, A::Error> {
        while let Some((filename, frame)) = frames.next_entry()? {
            self.0.push(SheetFrame { filename, ..frame });
        }
        Ok(self)
    }
}
