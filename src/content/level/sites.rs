//! The places that a level offers to a game, and the blueprints that are part of it.

use std::fmt;

use schemars::JsonSchema;
use serde::de::{Error, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::content::item::Item;
use crate::content::{ListOr, MAX_LIST, MAX_NAME, Pairs, Report};
use crate::math::SmallMap;

/// JSON has the groups beside `heart`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Sites {
    pub heart: [i16; 2],
    pub groups: Pairs<String, Vec<Site>>,
}

/// Cells on which a game puts its actors. A level holds none itself. Any other field is a group of sites.
#[derive(JsonSchema)]
#[schemars(rename = "Sites")]
#[expect(dead_code, reason = "it gives the schema")]
pub(super) struct SitesSchema {
    /// The middle of the level, where heroes start.
    heart: [i16; 2],
    #[schemars(flatten)]
    groups: SmallMap<String, Vec<WrittenSite>>,
}

/// A cell, and the item that can be gathered there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub cell: [i16; 2],
    #[serde(default)]
    pub material: Option<Item>,
}

type WrittenSite = ListOr<[i16; 2], Site>;

/// A blueprint as fixed terrain. It needs no support, and its doors stand open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Stamp {
    /// Text from `exportBlueprint`.
    pub blueprint: String,
    /// The low corner of its box, after turning.
    pub cell: [i16; 3],
    /// Quarter turns, from 0 to 3.
    #[serde(default)]
    pub yaw: u8,
    #[serde(default)]
    pub mirror: bool,
    /// What a game knows it by.
    #[serde(default)]
    pub name: Option<String>,
}

impl Sites {
    pub(super) fn check(&self, extent: u16, report: &Report) {
        let check = |cell: [i16; 2], report: Report| {
            if !cell.iter().all(|&at| (-i32::from(extent)..extent.into()).contains(&at.into())) {
                report.fault(format!("is off the land, which runs {extent} cells from the origin"));
            }
        };
        check(self.heart, report.at("heart"));
        if self.groups.0.len() > MAX_LIST {
            report.fault(format!("should have at most {MAX_LIST} groups"));
        }
        for (name, sites) in &self.groups.0 {
            report.short(name, Some(name), MAX_NAME);
            report.at_most(name, sites.len(), MAX_LIST);
            for (index, site) in sites.iter().enumerate() {
                let report = report.at(name).item(index);
                check(site.cell, if site.material.is_some() { report.at("cell") } else { report });
            }
        }
    }
}

impl Serialize for Sites {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return Self::serialize(self, serializer);
        }
        let mut members = serializer.serialize_map(None)?;
        members.serialize_entry("heart", &self.heart)?;
        self.groups.0.iter().try_for_each(|(name, sites)| members.serialize_entry(name, sites))?;
        members.end()
    }
}

impl<'de> Deserialize<'de> for Sites {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_map(Written)
        } else {
            Self::deserialize(deserializer)
        }
    }
}

struct Written;

impl<'de> Visitor<'de> for Written {
    type Value = Sites;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Sites, A::Error> {
        let (mut heart, mut groups) = (None, Vec::new());
        let site = |written| match written {
            ListOr::List(cell) => Site { cell, material: None },
            ListOr::Other(site) => site,
        };
        while let Some(name) = members.next_key::<String>()? {
            if name == "heart" {
                heart = Some(members.next_value()?);
            } else {
                groups.push((name, members.next_value::<Vec<WrittenSite>>()?.into_iter().map(site).collect()));
            }
        }
        Ok(Sites { heart: heart.ok_or_else(|| Error::missing_field("heart"))?, groups: Pairs(groups) })
    }
}
