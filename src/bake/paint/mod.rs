//! Seeded painters that draw the shipped art. All of it is additive light, seen from one direction.
//!
//! A painter is a function that draws one frame from nothing, given the time from 0 to 1. Its frame count, box and
//! light are a row of `casts.json` or `effects.json`. `npm run paint` rewrites the atlases.

mod brush;
mod canvas;
mod casts;
mod curve;
mod dice;
mod effects;
mod palette;

/// What every painter needs.
mod prelude {
    pub use super::brush::*;
    pub use super::canvas::Canvas;
    pub use super::curve::*;
    pub use super::palette::*;
}

use std::collections::BTreeMap;

use serde::Deserialize;

use self::canvas::{Canvas, Clock};
use self::dice::Dice;
use super::frame::{Frame, OverlayArt};
use crate::content::overlay::{OverlayDef, PixelBox, SkillBinding};

const MOSTLY_OPAQUE: u8 = 2;
const ADDITIVE: u8 = 3;

type Painter = fn(&mut Canvas, f32);
type Painters = &'static [(&'static str, Painter)];

/// The paintings of one atlas.
pub struct Gallery {
    /// The atlas's folder in `www/assets`, and the prefix of its pages.
    pub name: &'static str,
    pub paintings: Vec<Painting>,
    pub skills: BTreeMap<u32, SkillBinding>,
}

/// One overlay, ready to be painted.
pub struct Painting {
    pub name: &'static str,
    row: Row,
    level_step: u8,
    painter: Painter,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Table {
    /// Channels are rounded to multiples of this. Fewer levels make a smaller download.
    level_step: u8,
    overlays: BTreeMap<String, Row>,
    #[serde(default)]
    skills: BTreeMap<u32, SkillBinding>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    frames: u32,
    rate: u16,
    #[serde(default)]
    loops: bool,
    /// Left, top, width and height.
    #[serde(rename = "box")]
    bounds: (i32, i32, u32, u32),
    /// The first radius, the last radius and the colour.
    #[serde(default)]
    light: (u8, u8, [u8; 3]),
    /// It lies under the actors and covers the ground, since added light would be lost on snow or sand.
    #[serde(default)]
    stains: bool,
}

impl Gallery {
    /// The eight cast overlays, and the skills that start with them.
    pub fn casts() -> Self {
        Self::hang("overlays", include_str!("casts.json"), casts::PAINTERS)
    }

    /// The missiles, bursts, auras and weapon arcs of skills and monsters.
    pub fn effects() -> Self {
        Self::hang("effects", include_str!("effects.json"), effects::PAINTERS)
    }

    /// The tables are compiled in, so a fault in one is a bug.
    fn hang(name: &'static str, table: &str, painters: Painters) -> Self {
        let Table { level_step, mut overlays, skills } =
            serde_json::from_str(table).expect("a painters' table should parse");
        let paintings = painters.iter().map(|&(name, painter)| {
            let row = overlays.remove(name).unwrap_or_else(|| panic!("the painter {name} has no row"));
            Painting { name, row, level_step, painter }
        });
        let paintings = paintings.collect();
        assert!(overlays.is_empty(), "these rows have no painter: {:?}", overlays.keys());
        Self { name, paintings, skills }
    }
}

impl Painting {
    /// Whether the last frame runs on into the first.
    pub fn loops(&self) -> bool {
        self.row.loops
    }

    /// The overlay's values, without its sprites.
    pub fn def(&self) -> OverlayDef {
        let Row { frames, rate, bounds: (left, top, width, height), light: (init_radius, radius, color), .. } =
            self.row;
        let bounds = PixelBox { left, top, width, height };
        OverlayDef {
            frames,
            directions: 1,
            anim_rate: rate,
            trans: if self.row.stains { MOSTLY_OPAQUE } else { ADDITIVE },
            pre_draw: self.row.stains,
            init_radius,
            radius,
            color,
            bounds,
            ..OverlayDef::default()
        }
    }

    /// One frame, as large as the box.
    pub fn frame(&self, frame: u32) -> Frame {
        let clock = Clock { frame, frames: self.row.frames, loops: self.row.loops };
        let mut canvas = Canvas::new(self.def().bounds, Dice::new(self.name), clock);
        (self.painter)(&mut canvas, clock.time());
        canvas.develop(self.level_step)
    }

    pub fn art(&self) -> OverlayArt {
        let frames = (0..self.row.frames).map(|frame| self.frame(frame)).collect();
        OverlayArt { name: self.name.to_owned(), def: self.def(), directions: vec![frames] }
    }
}
