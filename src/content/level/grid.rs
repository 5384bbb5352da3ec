//! Land that is given cell by cell: by a pack, or by the host from a Tiled map.

use std::fmt;

use schemars::JsonSchema;
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::{GeneratorDef, MAX_EXTENT, Site, Sites};
use crate::content::actor::ActorDef;
use crate::content::piece::PieceDef;
use crate::content::reader::ANY_JSON;
use crate::content::shape::ShapeDef;
use crate::content::{Content, Id, ListOr, MAX_LIST, Pairs, Report};
use crate::math::{CELL, IVec2};

/// In voxels.
pub const MAX_HEIGHT: u8 = 64;
const MAX_MARKERS: usize = 16_384;
const MAX_PIECES: usize = 65_536;
const MAX_RULES: usize = 1024;

/// Rows of cells. Column c of row r is the cell [c - floor(width / 2), r - floor(height / 2)].
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Grid {
    /// Each cell's height in voxels, from 0 to 64.
    #[serde(default)]
    pub heights: Vec<Vec<u8>>,
    /// A letter for each cell: `.` is open, `#` stops bodies and missiles, `~` stops only bodies, and a space is no land.
    #[serde(default)]
    pub cells: Vec<String>,
    #[serde(default)]
    pub markers: Vec<Marker>,
    /// They are part of the terrain, as a stamp's are.
    #[serde(default)]
    pub pieces: Vec<FixedPiece>,
}

/// A place that a game may give a meaning to. Lengths are in cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct Marker {
    #[serde(default)]
    pub name: String,
    /// An actor's name spawns it, and heroes begin at `start`.
    #[serde(default, rename = "type")]
    pub kind: String,
    /// A point's place, or a rectangle's low corner.
    pub at: [f64; 2],
    #[serde(default)]
    pub size: [f64; 2],
    /// The corners of a polygon or a line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<Vec<[f64; 2]>>,
    #[serde(default, deserialize_with = "any_object")]
    #[tsify(type = "Record<string, any>")]
    pub properties: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FixedPiece {
    pub kind: Id<PieceDef>,
    /// By default, its lowest.
    pub tier: Option<String>,
    pub cell: [i16; 2],
    /// Quarter turns, from 0 to 3.
    #[serde(default)]
    pub yaw: u8,
}

/// What some of a map's tiles are. It picks them by any of `layer`, `tileset` and `tile`. Later rules win.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TileRule {
    /// The name of a layer, or of a group of them.
    pub layer: Option<String>,
    pub tileset: Option<String>,
    /// Ids in their tileset, as Tiled shows them; or the tiles' class.
    pub tile: Option<ListOr<Vec<u32>, String>>,
    /// Whether they stop bodies and missiles.
    pub solid: Option<bool>,
    /// Whether they stop only bodies.
    pub water: Option<bool>,
    /// In voxels, from 0 to 64.
    pub height: Option<u8>,
    /// Whether they stand up and face the viewer. By default, those taller than the grid do.
    pub upright: Option<bool>,
    /// It stands on each, in place of the tile's picture.
    pub shape: Option<Id<ShapeDef>>,
    /// It stands on each as part of the terrain, in place of the tile's picture.
    pub piece: Option<Id<PieceDef>>,
    pub tier: Option<String>,
    /// Quarter turns of the shape or the piece, from 0 to 3.
    pub yaw: Option<u8>,
}

pub(in crate::content) fn any_object<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Map<String, Value>, D::Error> {
    struct Text;
    impl Visitor<'_> for Text {
        type Value = Map<String, Value>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_str<E: Error>(self, json: &str) -> Result<Self::Value, E> {
            match serde_json::from_str(json) {
                Ok(Value::Object(members)) => Ok(members),
                _ => Err(E::custom("should be an object")),
            }
        }
    }
    deserializer.deserialize_newtype_struct(ANY_JSON, Text)
}

impl Marker {
    /// In units, and within any world.
    pub fn middle(&self) -> IVec2 {
        let reach = MAX_EXTENT as f64;
        let along = |axis: usize| (self.at[axis] + self.size[axis] / 2.0).clamp(-reach, reach) * f64::from(CELL);
        IVec2::new(along(0).round() as i32, along(1).round() as i32)
    }

    /// People type `Ghoul` or `Frost colossus` for `ghoul` and `frost_colossus`.
    fn word(&self) -> String {
        self.kind.trim().to_ascii_lowercase().replace(' ', "_")
    }

    /// The actor that it spawns, and its team.
    pub fn actor(&self, content: &Content) -> Option<(Id<ActorDef>, u16)> {
        let actor = content.actors.find(&self.kind).or_else(|| content.actors.find(&self.word()))?;
        Some((actor, self.team().flatten().unwrap_or(1)))
    }

    /// A property is text unless it is given another type.
    fn team(&self) -> Option<Option<u16>> {
        let team = self.properties.get("team")?;
        Some(team.as_str().map_or_else(|| team.to_string(), |text| text.trim().into()).parse().ok())
    }
}

impl Grid {
    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        let width = self.cells.first().map(String::len).or(self.heights.first().map(Vec::len));
        IVec2::new(width.unwrap_or(0) as i32, self.cells.len().max(self.heights.len()) as i32)
    }

    pub fn extent(&self) -> u16 {
        ((self.size().max_element() + 1) / 2).min(MAX_EXTENT as i32) as u16
    }

    /// A cell's letter and its height.
    pub fn cell(&self, cell: IVec2) -> (u8, u8) {
        let place = cell + self.size() / 2;
        if place.min_element() < 0 || place.cmpge(self.size()).any() {
            return (b' ', 0);
        }
        let (column, row) = (place.x as usize, place.y as usize);
        (self.cells.get(row).map_or(b'.', |it| it.as_bytes()[column]), self.heights.get(row).map_or(0, |it| it[column]))
    }

    pub fn start(&self) -> Option<IVec2> {
        self.markers.iter().find(|marker| marker.word() == "start").map(Marker::middle)
    }

    /// The groups that `generator` would give, from markers of their type in the singular or the plural.
    pub fn sites(&self, content: &Content, generator: Option<&GeneratorDef>) -> Option<Sites> {
        let extent = IVec2::splat(self.extent().into());
        let cell = |at: IVec2| at.div_euclid(IVec2::splat(CELL)).clamp(-extent, extent - 1).as_i16vec2().to_array();
        let of_type = |name: &str| -> Vec<_> {
            let is_one = |marker: &&Marker| [Some(name), name.strip_suffix('s')].contains(&Some(&marker.word()));
            let site = |marker: &Marker| Site {
                cell: cell(marker.middle()),
                material: marker.properties.get("material").and_then(|it| content.items.find(it.as_str()?)),
            };
            self.markers.iter().filter(is_one).take(MAX_LIST).map(site).collect()
        };
        let mut groups: Vec<(String, Vec<Site>)> = Vec::new();
        for name in generator.into_iter().flat_map(GeneratorDef::site_names) {
            if groups.iter().all(|(known, _)| known != name) {
                groups.push((name.into(), of_type(name)));
            }
        }
        groups.retain(|(_, sites)| !sites.is_empty());
        let heart = of_type("heart").first().map(|site| site.cell).or(self.start().map(cell));
        (heart.is_some() || !groups.is_empty())
            .then(|| Sites { heart: heart.unwrap_or_default(), groups: Pairs(groups) })
    }

    pub(super) fn check(&self, content: &Content, report: &Report) {
        let (size, most) = (self.size(), 2 * MAX_EXTENT as i32);
        if size.min_element() < 1 || size.max_element() > most {
            return report.fault(format!("has {} x {} cells, and each should be from 1 to {most}", size.x, size.y));
        }
        let (heights, cells): (Vec<_>, Vec<_>) =
            (self.heights.iter().map(Vec::len).collect(), self.cells.iter().map(String::len).collect());
        for (field, rows) in [("heights", heights), ("cells", cells)] {
            if !rows.is_empty() && rows != vec![size.x as usize; size.y as usize] {
                report.at(field).fault(format!("should have {} rows of {}", size.y, size.x));
            }
        }
        if let Some(row) = self.heights.iter().position(|row| row.iter().any(|&height| height > MAX_HEIGHT)) {
            report.at("heights").item(row).fault(format!("has a height above {MAX_HEIGHT}"));
        }
        if let Some(row) = self.cells.iter().position(|row| !row.bytes().all(|letter| b".#~ ".contains(&letter))) {
            report.at("cells").item(row).fault("should have only \".\", \"#\", \"~\" and spaces");
        }
        report.at_most("markers", self.markers.len(), MAX_MARKERS);
        report.at_most("pieces", self.pieces.len(), MAX_PIECES);
        for (index, marker) in self.markers.iter().enumerate().filter(|(_, marker)| marker.team() == Some(None)) {
            if marker.actor(content).is_some() {
                report.at("markers").item(index).at("properties").at("team").fault("should be a whole number from 0");
            }
        }
        if let Some(index) = self.pieces.iter().position(|piece| piece.yaw > 3) {
            report.at("pieces").item(index).within("yaw", self.pieces[index].yaw, 0..=3);
        }
    }
}

pub(super) fn check_rules(rules: &[TileRule], report: &Report) {
    report.at_most("tiles", rules.len(), MAX_RULES);
    for (index, rule) in rules.iter().enumerate() {
        let report = report.at("tiles").item(index);
        report.within("height", rule.height.unwrap_or(0), 0..=MAX_HEIGHT.into());
        report.within("yaw", rule.yaw.unwrap_or(0), 0..=3);
        if rule.layer.is_none() && rule.tileset.is_none() && rule.tile.is_none() {
            report.fault("should pick its tiles by \"layer\", \"tileset\" or \"tile\"");
        }
    }
}
