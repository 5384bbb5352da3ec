//! The small JSON file with which an artist names an overlay and sets its anchor and table values.

use serde::Deserialize;

use crate::bake::files::{Node, text};
use crate::bake::finder::Finder;
use crate::bake::json;
use crate::bake::log::fault;
use crate::content::overlay::{MAX_DIRECTIONS, OverlayDef};
use crate::content::{Fault, MAX_NUMBER};

/// Alone, or after an overlay's name and a dot.
const FILE_NAME: &str = "overlay.json";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    pub name: Option<String>,
    /// The owner's feet, in pixels from the top-left corner of an untrimmed frame.
    pub anchor: Option<[i32; 2]>,
    pub directions: Option<u32>,
    pub anim_rate: Option<u16>,
    trans: Option<u8>,
    pre_draw: Option<bool>,
    init_radius: Option<u8>,
    radius: Option<u8>,
    color: Option<[u8; 3]>,
    offset: Option<[i32; 2]>,
    heights: Option<[i32; 4]>,
}

pub fn is_settings_file(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.strip_suffix(FILE_NAME).is_some_and(|before| before.is_empty() || before.ends_with('.'))
}

/// Additive, at the rate of the game's cast overlays, with no light.
pub fn default_values() -> OverlayDef {
    OverlayDef { anim_rate: 16, trans: 3, color: [255; 3], ..OverlayDef::default() }
}

impl Settings {
    /// From `NAME.overlay.json` for the first of the names that has one, or else from `overlay.json`.
    pub fn find(finder: &Finder, folder: &Node, names: &[&str]) -> Result<Self, Fault> {
        for name in names.iter().map(|name| format!("{name}.{FILE_NAME}")).chain([FILE_NAME.into()]) {
            if let Some(file) = finder.one(folder, &[&name])? {
                return Self::read(&file.read(finder.files)?).map_err(|message| fault(&file.path, message));
            }
        }
        Ok(Self::default())
    }

    fn read(bytes: &[u8]) -> Result<Self, String> {
        let settings: Self = json::parse(&text(bytes)).map_err(|error| format!("has bad settings: {error}"))?;
        let pixels = [settings.anchor, settings.offset].into_iter().flatten().flatten();
        if pixels
            .chain(settings.heights.into_iter().flatten())
            .any(|pixels| !(-MAX_NUMBER..=MAX_NUMBER).contains(&pixels))
        {
            return Err(format!("anchor, offset and heights should be within {MAX_NUMBER} pixels"));
        }
        if settings.directions.is_some_and(|count| !(1..=MAX_DIRECTIONS).contains(&count)) {
            return Err(format!("directions should be from 1 to {MAX_DIRECTIONS}"));
        }
        if settings.trans.is_some_and(|trans| trans > 8) {
            return Err("trans should be from 0 to 8".into());
        }
        Ok(settings)
    }

    pub fn over(&self, def: OverlayDef) -> OverlayDef {
        OverlayDef {
            anim_rate: self.anim_rate.unwrap_or(def.anim_rate),
            trans: self.trans.unwrap_or(def.trans),
            pre_draw: self.pre_draw.unwrap_or(def.pre_draw),
            init_radius: self.init_radius.unwrap_or(def.init_radius),
            radius: self.radius.unwrap_or(def.radius),
            color: self.color.unwrap_or(def.color),
            offset: self.offset.unwrap_or(def.offset),
            heights: self.heights.unwrap_or(def.heights),
            ..def
        }
    }
}
