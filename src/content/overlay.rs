//! Overlays, and `overlays.json`: the file that the baker writes and the runtime reads.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Content, Definition, Report};

pub const MANIFEST_VERSION: u32 = 1;
/// The largest side of an atlas page, in pixels. Every WebGL2 device takes it.
pub const MAX_PAGE_SIDE: u32 = 2048;
pub const MAX_FRAMES: u32 = 256;
pub const MAX_DIRECTIONS: u32 = 32;

/// The whole of `overlays.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    pub version: u32,
    pub overlays: BTreeMap<String, OverlayDef>,
    /// By skill number.
    #[serde(default)]
    pub skills: BTreeMap<u32, SkillBinding>,
}

/// The overlay that a numbered skill starts with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SkillBinding {
    pub name: String,
    pub cast_overlay: Option<String>,
}

/// An animated sprite with a light.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OverlayDef {
    pub frames: u32,
    pub directions: u32,
    pub anim_rate: u16,
    /// The blend mode, numbered as in `Overlay.txt`: 3 is additive.
    pub trans: u8,
    /// Whether it is drawn behind its actor.
    pub pre_draw: bool,
    /// The light's first radius, in subtiles. It moves toward `radius` by one a tick.
    pub init_radius: u8,
    pub radius: u8,
    pub color: [u8; 3],
    /// Pixels added to every sprite's position; y is down.
    pub offset: [i32; 2],
    /// Pixels added to y, by the actor's size.
    pub heights: [i32; 4],
    /// If not empty, starting this overlay plays one of these at random: the table's `1ofN`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub one_of: Vec<String>,
    #[serde(rename = "box")]
    pub bounds: PixelBox,
    /// Each direction's frames, in file order. Empty for an overlay without art.
    pub sprites: Vec<Sprite>,
}

/// A rectangle measured from the owner's feet, with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PixelBox {
    pub left: i32,
    pub top: i32,
    pub width: u32,
    pub height: u32,
}

/// One frame's place in an atlas page. A blank frame may have no size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sprite {
    /// A PNG file beside the manifest.
    pub page: String,
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    /// The top-left pixel, measured from the owner's feet.
    pub anchor_x: i32,
    pub anchor_y: i32,
}

/// The place in a file of one of `count` directions, which are counted clockwise from straight down the screen.
/// A DCC starts with the four diagonals, and each doubling appends the facings between those before.
pub fn file_order(clockwise: u32, count: u32) -> u32 {
    match (count, clockwise % 2) {
        (8, 0) => 4 + clockwise / 2,
        (8, _) => clockwise / 2,
        (16 | 32, 0) => file_order(clockwise / 2, count / 2),
        (16 | 32, _) => count / 2 + clockwise / 2,
        _ => clockwise,
    }
}

impl Definition for OverlayDef {
    const REFERENCE: &'static str = "@overlay";

    fn check(&self, content: &Content, report: Report) {
        report.within("frames", self.frames, 1..=MAX_FRAMES.into());
        report.within("directions", self.directions, 1..=MAX_DIRECTIONS.into());
        report.within("trans", self.trans, 0..=8);
        let wanted = u64::from(self.frames) * u64::from(self.directions);
        if !self.sprites.is_empty() && self.sprites.len() as u64 != wanted {
            report.at("sprites").fault(format!("has {}, but frames x directions is {wanted}", self.sprites.len()));
        }
        for (index, sprite) in self.sprites.iter().enumerate() {
            if sprite.page.is_empty() || sprite.page.contains(['/', '\\', ':']) || sprite.page.starts_with('.') {
                report.at("sprites").item(index).at("page").fault("should be the name of a file beside the manifest");
            }
            if (sprite.x + sprite.width).max(sprite.y + sprite.height) > MAX_PAGE_SIDE {
                report.at("sprites").item(index).fault(format!("reaches past a page's {MAX_PAGE_SIDE} pixels"));
            }
        }
        for (index, name) in self.one_of.iter().enumerate() {
            if let Err(message) = content.overlays.resolve(name) {
                report.at("oneOf").item(index).fault(message);
            }
        }
    }
}
