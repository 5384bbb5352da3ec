//! The JSON that Aseprite and TexturePacker write beside a sheet. Fields that do not change the picture are passed over.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::bake::log::quoted;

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
    pub size: Option<Size>,
    pub scale: Option<Number>,
    pub frames: Frames,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub app: String,
    pub version: Value,
    pub image: Option<String>,
    /// The picture's.
    pub size: Option<Size>,
    /// The sheet's pixels for each of the art's own.
    pub scale: Option<Number>,
    pub frame_tags: Vec<Tag>,
    pub layers: Vec<Layer>,
    pub slices: Vec<Slice>,
    /// The JSON of a multipack's other sheets, in TexturePacker's format for PixiJS.
    #[serde(rename = "related_multi_packs")]
    pub related: Vec<String>,
    /// TexturePacker's hash of its settings and sprites.
    pub smartupdate: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SheetFrame {
    #[serde(default)]
    pub filename: String,
    pub frame: Rectangle,
    #[serde(default)]
    pub rotated: bool,
    pub sprite_source_size: Option<Trimmed>,
    pub source_size: Option<Size>,
    /// As shares of the untrimmed size.
    pub pivot: Option<Point>,
    /// What some formats call the pivot.
    pub anchor: Option<Point>,
    /// In milliseconds.
    pub duration: Option<u32>,
    /// With polygon packing, the corners of the frame's outline in the sheet.
    #[serde(default, rename = "verticesUV")]
    pub outline: Vec<[f64; 2]>,
    /// Places in `outline`.
    #[serde(default)]
    pub triangles: Vec<[usize; 3]>,
}

#[derive(Deserialize)]
pub struct Rectangle {
    pub x: u32,
    pub y: u32,
    pub w: u32,
    pub h: u32,
}

/// The part of the untrimmed frame that the sheet holds.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Trimmed {
    pub x: u32,
    pub y: u32,
    pub w: Option<u32>,
    pub h: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Size {
    pub w: u32,
    pub h: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// `from` and `to` count the frames of the tag's own sprite, whichever of them the sheet holds.
#[derive(Deserialize)]
pub struct Tag {
    pub name: String,
    pub from: u32,
    pub to: u32,
    #[serde(default)]
    pub direction: Playback,
    pub repeat: Option<Number>,
}

impl Tag {
    pub fn length(&self) -> u64 {
        u64::from(self.to.saturating_sub(self.from)) + 1
    }

    pub fn holds(&self, frame: u32) -> bool {
        (self.from..=self.to).contains(&frame)
    }

    /// Whether the other is a part of this one, and not the whole of it.
    pub fn surrounds(&self, other: &Self) -> bool {
        self.holds(other.from) && self.holds(other.to) && other.length() < self.length()
    }

    /// Nothing if it repeats for ever.
    pub fn passes(&self) -> Option<usize> {
        self.repeat.map(|count| count.0 as usize).filter(|count| *count > 0)
    }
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
pub struct Layer {
    #[serde(default)]
    pub name: String,
}

#[derive(Deserialize)]
pub struct Slice {
    #[serde(default)]
    pub keys: Vec<SliceKey>,
}

/// Holds from its frame of the sprite until the next key.
#[derive(Deserialize)]
pub struct SliceKey {
    pub frame: u32,
    pub bounds: Point,
    /// In pixels from the corner of `bounds`.
    pub pivot: Option<Point>,
}

/// Both programs write some numbers as text.
#[derive(Clone, Copy)]
pub struct Number(pub f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0);
        number.map(Self).ok_or_else(|| D::Error::custom(format!("{} is no scale or repeat count", quoted(&text))))
    }
}

/// The array form or the hash form, in file order and with repeated names, both of which a map would lose.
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
