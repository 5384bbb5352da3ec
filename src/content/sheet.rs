//! Sprites and overlays that come from a maker's sheets. The host reads the files.

use schemars::JsonSchema;
use serde::Deserialize;

use super::overlay::{MAX_DIRECTIONS, MAX_FRAMES, OverlayDef};
use super::shape::MAX_ANIMATIONS;
use super::{Content, Definition, ListOr, Report};
use crate::math::SmallMap;

/// A look that is a picture for each frame and direction, and always faces the viewer.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SpriteDef {
    /// Aseprite's or TexturePacker's JSON, a PNG, a DCC or a DC6, relative to the pack. It may be left out if each sequence has one.
    pub file: Option<String>,
    /// The width and height of each frame, in a PNG that is a plain grid.
    pub grid: Option<[u16; 2]>,
    /// A `pal.dat` or a PL2, for a DCC or a DC6.
    pub palette: Option<String>,
    /// The feet, in pixels from the top-left corner of an untrimmed frame. By default the sheet's pivot, or the bottom centre.
    pub anchor: Option<[i32; 2]>,
    /// Pixels of the screen to each of the sheet's, at zoom 1. A hero is about 75 tall.
    pub scale: Option<f32>,
    /// The ways that each animation's runs of frames face, in order; or how many there are, clockwise from south.
    pub directions: Option<ListOr<Vec<Compass>, u8>>,
    /// Frames a second, in place of the sheet's durations.
    pub fps: Option<f32>,
    /// Animations by name, for a sheet that names none.
    #[serde(default)]
    pub sequences: SmallMap<String, Sequence>,
    /// The sheet's name for each of ours. Usual names are found unasked.
    #[serde(default)]
    pub animations: SmallMap<String, String>,
}

/// A way on the screen. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Compass {
    S,
    Ssw,
    Sw,
    Wsw,
    W,
    Wnw,
    Nw,
    Nnw,
    N,
    Nne,
    Ne,
    Ene,
    E,
    Ese,
    Se,
    Sse,
}

/// One animation of a grid, or of a file of its own.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Sequence {
    /// In place of the sprite's, as are `grid`, `anchor`, `directions` and `fps`.
    pub file: Option<String>,
    /// Which of the file's animations, if it has several.
    pub animation: Option<String>,
    pub grid: Option<[u16; 2]>,
    pub anchor: Option<[i32; 2]>,
    pub directions: Option<ListOr<Vec<Compass>, u8>>,
    /// The row of its first direction, from 0. Each other direction is a row lower.
    pub row: Option<u16>,
    /// Its first frame, from 0: along the row, or without one through the whole sheet.
    pub first: Option<u16>,
    /// How many each direction has. By default, all that are left.
    pub frames: Option<u16>,
    pub fps: Option<f32>,
}

/// An overlay, and the file that has its frames.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OverlaySheet {
    /// Aseprite's or TexturePacker's JSON, a PNG, a DCC or a DC6, relative to the pack.
    pub file: String,
    /// Which of the file's animations, if it has several.
    pub animation: Option<String>,
    /// The width and height of each frame, in a PNG that is a plain grid.
    pub grid: Option<[u16; 2]>,
    /// The grid's row, from 0.
    pub row: Option<u16>,
    /// Its first frame, from 0.
    pub first: Option<u16>,
    /// How many to take. By default, all that are left.
    pub frames: Option<u16>,
    /// A `pal.dat` or a PL2, for a DCC or a DC6.
    pub palette: Option<String>,
    /// The owner's feet, in pixels from the top-left corner of an untrimmed frame.
    pub anchor: Option<[i32; 2]>,
    /// Divides the frames into this many equal runs, in a DCC's order.
    pub directions: Option<u8>,
    /// Frames a second. By default from the sheet's durations, or 16.
    pub anim_rate: Option<u16>,
    /// The frames that it lasts, over which the file's are stretched. With this and `animRate`, a world reads no file.
    pub length: Option<u16>,
    /// 0, 1 and 2 are 25, 50 and 75% opaque. 3, the default, adds. 4 multiplies, and 5 is opaque.
    pub trans: Option<u8>,
    /// Whether it is drawn behind its actor.
    #[serde(default)]
    pub pre_draw: bool,
    /// The light's first radius, in fifths of a cell. It moves toward `radius` by one a tick.
    #[serde(default)]
    pub init_radius: u8,
    #[serde(default)]
    pub radius: u8,
    /// The light's red, green and blue, from 0 to 255.
    pub color: Option<[u8; 3]>,
    /// Pixels added to its position: right and down.
    #[serde(default)]
    pub offset: [i32; 2],
    /// Pixels added to y, by the actor's size.
    #[serde(default)]
    pub heights: [i32; 4],
}

impl SpriteDef {
    pub(super) fn check(&self, report: &Report) {
        check_grid(self.grid, report);
        report.at_most("sequences", self.sequences.len(), MAX_ANIMATIONS);
        report.at_most("animations", self.animations.len(), MAX_ANIMATIONS);
        check_directions(self.directions.as_ref(), report);
        check_range(report.at("scale"), self.scale, 1.0 / 64.0, 64.0);
        check_range(report.at("fps"), self.fps, 0.01, 1000.0);
        if self.file.is_none() && self.sequences.is_empty() {
            report.fault("needs a \"file\", or \"sequences\" that each have one");
        }
        for (name, sequence) in &self.sequences {
            let report = report.at("sequences").at(name);
            if self.file.is_none() && sequence.file.is_none() {
                report.fault("needs a \"file\", since the sprite has none");
            }
            check_grid(sequence.grid, &report);
            check_directions(sequence.directions.as_ref(), &report);
            report.within("frames", sequence.frames.unwrap_or(1), 1..=MAX_FRAMES.into());
            check_range(report.at("fps"), sequence.fps, 0.01, 1000.0);
        }
    }
}

fn check_directions(directions: Option<&ListOr<Vec<Compass>, u8>>, report: &Report) {
    match directions {
        Some(ListOr::List(ways)) if ways.is_empty() || (1..ways.len()).any(|at| ways[..at].contains(&ways[at])) => {
            report.at("directions").fault("should have at least one way, and none twice");
        }
        Some(&ListOr::Other(count)) => report.within("directions", count, 1..=MAX_DIRECTIONS.into()),
        _ => {}
    }
}

fn check_range(report: Report, value: Option<f32>, least: f32, most: f32) {
    if let Some(value) = value.filter(|value| !(least..=most).contains(value)) {
        report.fault(format!("{value} is not from {least} to {most}"));
    }
}

fn check_grid(grid: Option<[u16; 2]>, report: &Report) {
    if grid.is_some_and(|size| size.contains(&0)) {
        report.at("grid").fault("should be a width and a height of at least 1");
    }
}

impl Definition for OverlaySheet {
    const REFERENCE: &'static str = OverlayDef::REFERENCE;

    fn check(&self, _: &Content, report: Report) {
        check_grid(self.grid, &report);
        report.within("frames", self.frames.unwrap_or(1), 1..=MAX_FRAMES.into());
        report.within("length", self.length.unwrap_or(1), 1..=MAX_FRAMES.into());
        report.within("directions", self.directions.unwrap_or(1), 1..=MAX_DIRECTIONS.into());
        report.within("trans", self.trans.unwrap_or(0), 0..=8);
    }

    /// Each is an overlay with no pictures, in place of any baked one of its name.
    fn derive(content: &mut Content) {
        for (_, entry) in content.overlay_sheets.clone().iter() {
            let Self { pre_draw, init_radius, radius, offset, heights, .. } = entry.def;
            let def = OverlayDef {
                frames: entry.def.length.unwrap_or(1).into(),
                directions: entry.def.directions.unwrap_or(1).into(),
                anim_rate: entry.def.anim_rate.unwrap_or(16),
                trans: entry.def.trans.unwrap_or(3),
                color: entry.def.color.unwrap_or([255; 3]),
                pre_draw,
                init_radius,
                radius,
                offset,
                heights,
                ..OverlayDef::default()
            };
            content.overlays.retain(&|name, _| name != entry.name);
            content.overlays.derive(&entry.name, entry.source.clone(), def);
        }
    }
}
