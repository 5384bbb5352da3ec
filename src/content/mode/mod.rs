//! Modes: the rules of a whole game, laid over a world.

mod hero;
mod siege;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use hero::{Experience, HeroDef, MAX_TALENTS, Talent};
pub use siege::{Boss, DepositDef, Growth, MAX_WAVE, Night, Raider, SiegeDef};

use super::actor::ActorDef;
use super::level::LevelDef;
use super::piece::Materials;
use super::{Content, Definition, Id, MAX_LIST, MAX_NAME, Report};
use crate::math::{Sorting, Spot};

pub const MAX_LEVELS: usize = 1024;
/// Fixed monsters in a dungeon, and summoned ones in a sandbox.
pub const MAX_PLACED: usize = 256;
/// Ticks for which a hero lies dead, unless a mode says otherwise.
pub const RESPAWN_TICKS: u16 = 250;

pub const FULL_DAYLIGHT: u16 = 1000;

/// A way to play.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ModeDef {
    /// What players see it called.
    pub name: Option<String>,
    pub kind: ModeKind,
    /// Winning one opens the next. By default, every level that has a number, in order.
    pub levels: Option<Vec<Id<LevelDef>>>,
    /// Who can be played. Without any, every kind of actor can.
    #[serde(default)]
    pub heroes: Vec<Id<HeroDef>>,
    /// The rank that every skill has for nothing, or its highest if that is lower.
    #[serde(default)]
    pub rank: u8,
    /// Without it, heroes stay at level 1.
    pub experience: Option<Experience>,
    /// What a hero has on coming to a level. Without it, heroes keep what they have.
    pub materials: Option<Materials>,
    /// What is added to `materials` for each level that a hero gains by holding every night before.
    #[serde(default)]
    pub stipend: Materials,
    /// Ticks for which a hero lies dead.
    #[serde(default = "default_respawn")]
    pub respawn: u16,
    /// Where heroes start, in cells. By default, beside the level's heart.
    #[schemars(with = "Option<Vec<f64>>")]
    pub start: Option<Spot>,
    /// They stand still until a hero comes near and in sight, or strikes them.
    #[serde(default)]
    pub monsters: Vec<Placed>,
    /// What `summon` can make in a sandbox.
    #[serde(default)]
    pub summons: Vec<Id<ActorDef>>,
    pub siege: Option<Id<SiegeDef>>,
    /// Thousandths of the level's light by day that there are on arrival. Without a siege, that is how it stays.
    #[serde(default = "default_daylight")]
    pub daylight: u16,
}

fn default_daylight() -> u16 {
    FULL_DAYLIGHT
}

fn default_respawn() -> u16 {
    RESPAWN_TICKS
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ModeKind {
    /// Won by holding every night, and lost with the runestone.
    Siege,
    /// Neither won nor lost. Building is free, every level is open, and a wave comes only when called.
    Sandbox,
    /// Won by killing its `monsters`, and lost when all heroes lie dead at once.
    Dungeon,
}

/// A monster in its place.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Placed {
    pub actor: Id<ActorDef>,
    /// In cells.
    #[schemars(with = "Vec<f64>")]
    pub at: Spot,
}

impl ModeDef {
    pub fn hero<'a>(&self, content: &'a Content, kind: Id<ActorDef>) -> Option<&'a HeroDef> {
        self.heroes.iter().map(|&hero| &content.heroes[hero]).find(|hero| hero.actor == kind)
    }

    pub fn siege<'a>(&self, content: &'a Content) -> Option<&'a SiegeDef> {
        self.siege.map(|siege| &content.sieges[siege])
    }

    /// Its levels, in the order that they open.
    pub fn road(&self, content: &Content) -> Vec<Id<LevelDef>> {
        self.levels.clone().unwrap_or_else(|| {
            let mut numbered: Vec<_> =
                content.levels.iter().filter_map(|(id, level)| Some((level.def.number?, id))).collect();
            numbered.order_by(|&level| level);
            numbered.into_iter().map(|(_, id)| id).take(MAX_LEVELS).collect()
        })
    }

    /// How many levels come before this one. One that is not listed is played as the first is.
    pub fn stage(&self, content: &Content, level: Id<LevelDef>) -> u16 {
        self.road(content).iter().position(|&other| other == level).unwrap_or(0) as u16
    }

    /// The levels whose last night brings a boss, in the order that they open.
    pub fn boss_levels(&self, content: &Content) -> Vec<Id<LevelDef>> {
        let has_boss = |stage| self.siege(content).is_some_and(|siege| siege.boss_in(stage).is_some());
        (0..).zip(self.road(content)).filter(|&(stage, _)| has_boss(stage)).map(|(_, level)| level).collect()
    }

    pub fn level_at(&self, experience: u32) -> u8 {
        self.experience.map_or(1, |curve| curve.level_at(experience))
    }
}

impl Definition for ModeDef {
    const REFERENCE: &'static str = "@mode";

    fn check(&self, content: &Content, report: Report) {
        let levels = self.levels.as_deref().unwrap_or_default();
        report.at_most("levels", levels.len(), MAX_LEVELS);
        report.at_most("heroes", self.heroes.len(), MAX_LIST);
        report.at_most("monsters", self.monsters.len(), MAX_PLACED);
        report.at_most("summons", self.summons.len(), MAX_PLACED);
        report.within("daylight", self.daylight, 0..=FULL_DAYLIGHT.into());
        if self.name.as_ref().is_some_and(|name| name.len() > MAX_NAME) {
            report.at("name").fault(format!("should have at most {MAX_NAME} bytes"));
        }
        if self.road(content).is_empty() {
            report.at("levels").fault("needs at least one");
        }
        for (index, &level) in levels.iter().enumerate().take(MAX_LEVELS) {
            if content.levels.get(level).is_some() && levels[..index].contains(&level) {
                report.at("levels").item(index).fault(format!("\"{}\" is listed twice", content.levels.name(level)));
            }
        }
        if let Some(experience) = self.experience {
            experience.check(&report.at("experience"));
        }
        match (self.siege, self.kind) {
            (None, ModeKind::Siege) => report.at("siege").fault("is missing, and a mode of this kind needs it"),
            (Some(_), ModeKind::Dungeon) => report.at("siege").fault("has no place in a dungeon"),
            (None, ModeKind::Dungeon) if self.monsters.is_empty() => {
                report.at("monsters").fault("a dungeon needs at least one");
            }
            _ => {}
        }
    }
}
