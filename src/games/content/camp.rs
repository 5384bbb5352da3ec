//! Camps: places away from the runestone that are worth the walk, and the goals that are found in them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Modes;
use crate::content::actor::ActorDef;
use crate::content::status::StatusDef;
use crate::content::{Content, Definition, Id, MAX_LIST, MAX_NAME, Report};
use crate::math::{CELL, Spot};
use crate::sim::building::text::from_text;

/// On one level.
pub const MAX_CAMPS: usize = 8;
/// The longest side of a camp's box, in cells.
const MAX_SIDE: i32 = 16;

/// A camp, a ruin or a small dungeon. Its places are in cells from the low corner of its blueprint's box.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CampDef {
    /// What players see it called.
    pub name: Option<String>,
    /// It is stamped as terrain.
    pub blueprint: String,
    /// A blueprint from the same low corner, which is built as the monsters' own pieces. Those can be broken.
    pub works: Option<String>,
    /// The numbers of the first and the last level that may have it.
    #[serde(default = "everywhere")]
    pub levels: [u16; 2],
    /// Whether it is only for levels indoors, or only outdoors. By default, for both.
    pub indoors: Option<bool>,
    /// Where its pack stands. The first is its leader's place.
    #[serde(default)]
    #[schemars(with = "Vec<Vec<f64>>")]
    pub guards: Vec<Spot>,
    #[serde(default)]
    #[schemars(with = "Vec<Vec<f64>>")]
    pub chests: Vec<Spot>,
    #[serde(default)]
    #[schemars(with = "Vec<Vec<f64>>")]
    pub shrines: Vec<Spot>,
    /// Where a goal's actor stands. By default, in the middle.
    #[schemars(with = "Option<Vec<f64>>")]
    pub prize: Option<Spot>,
}

fn everywhere() -> [u16; 2] {
    [1, u16::MAX]
}

/// The camps that a siege's levels have.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Outings {
    pub camps: Vec<Id<CampDef>>,
    /// The fewest and the most on a level, besides its goal's.
    pub count: [u8; 2],
    /// It opens for a hero who comes near, once its guards are dead.
    pub chest: Id<ActorDef>,
    #[serde(default)]
    pub shrines: Vec<Shrine>,
}

/// A hero who comes near spends it, and every hero gets its status.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shrine {
    pub actor: Id<ActorDef>,
    pub status: Id<StatusDef>,
}

/// Monsters that lead packs. Shares are in thousandths of an ordinary one's figures.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Elites {
    /// Each has one of these, and its followers in a camp have `follower`.
    pub modifiers: Vec<Id<StatusDef>>,
    /// Every one has it, to be told by.
    pub mark: Option<Id<StatusDef>>,
    pub follower: Option<Id<StatusDef>>,
    /// The numbers of the levels from which they have one more modifier.
    #[serde(default)]
    pub more_from: Vec<u16>,
    /// The number of the first level whose waves have them.
    #[serde(default = "crate::content::one::<u16>")]
    pub waves_from: u16,
    pub life: u16,
    pub damage: u16,
    pub experience: u16,
}

/// What wins some levels, in place of holding every night. The nights go on until it is done.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GoalDef {
    pub kind: GoalKind,
    /// The numbers of the first and the last level that may have it. A boss's level never does.
    pub levels: [u16; 2],
    /// It comes in the first, and again after every so many.
    #[schemars(range(min = 1))]
    pub every: u16,
    /// The quarry, the traveller, or what stands at the heart of the monsters' fort.
    pub actor: Id<ActorDef>,
    /// Where that is found.
    pub camp: Id<CampDef>,
    /// How many nights must be held as well.
    #[serde(default)]
    pub nights: u8,
    /// How many times monsters come to its defence, or waylay the traveller.
    #[serde(default)]
    pub ambushes: u8,
    /// Of each of those, as a share of the first night's.
    #[serde(default = "crate::content::per_mille_whole")]
    pub threat: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GoalKind {
    /// Kill a beast that flees across the land as it is hurt.
    Hunt,
    /// Bring a captive to the runestone alive.
    Escort,
    /// Destroy what the monsters' fort guards.
    Breach,
}

impl GoalDef {
    pub(super) fn comes_in(&self, number: u16) -> bool {
        (self.levels[0]..=self.levels[1]).contains(&number) && (number - self.levels[0]).is_multiple_of(self.every)
    }
}

impl Outings {
    pub(super) fn check(&self, report: &Report) {
        report.at_most("camps", self.camps.len(), MAX_LIST);
        report.at_most("shrines", self.shrines.len(), MAX_LIST);
        if self.count[0] > self.count[1] || usize::from(self.count[1]) >= MAX_CAMPS {
            report.at("count").fault(format!("should be the fewest, then the most, and at most {}", MAX_CAMPS - 1));
        }
    }
}

impl Definition for CampDef {
    const REFERENCE: &'static str = "@camp";

    fn check(&self, content: &Content, report: Report) {
        report.short("name", self.name.as_deref(), MAX_NAME);
        // A pack may take away pieces that a built-in camp has. That camp is then not stamped.
        let is_inherited = content.camps().iter().any(|(_, it)| std::ptr::eq(&it.def, self) && content.inherits(it));
        for (field, text) in [("blueprint", Some(&self.blueprint)), ("works", self.works.as_ref())] {
            match text.map(|text| from_text(text, content)) {
                Some(Err(error)) if !is_inherited => report.at(field).fault(error.to_string()),
                Some(Ok(blueprint)) if blueprint.size.max_element() > MAX_SIDE => {
                    report.at(field).fault(format!("should be at most {MAX_SIDE} cells each way"));
                }
                _ => {}
            }
        }
        let prize = self.prize.as_slice();
        for (field, places) in
            [("guards", &self.guards[..]), ("chests", &self.chests), ("shrines", &self.shrines), ("prize", prize)]
        {
            report.at_most(field, places.len(), MAX_LIST);
            if places
                .iter()
                .any(|at| at.flat.min_element() < 0 || at.flat.max_element().max(at.z.unwrap_or(0)) > MAX_SIDE * CELL)
            {
                report.at(field).fault(format!("should lie from 0 to {MAX_SIDE} cells from the low corner"));
            }
        }
    }
}
