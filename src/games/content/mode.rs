//! Modes: games whose rules are built in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fitting, Lock, MAX_FITTINGS, Modes, Placed, PlacedItem, SiegeDef};
use crate::content::actor::ActorDef;
use crate::content::game::{FULL_DAYLIGHT, GameDef, MAX_LEVELS, RESPAWN_TICKS};
use crate::content::hero::{Experience, HeroDef};
use crate::content::item::{Counts, Item, LootTableDef};
use crate::content::level::LevelDef;
use crate::content::piece::PieceDef;
use crate::content::{Content, Definition, Id, MAX_ABOUT, MAX_LIST, MAX_NAME, Origin, Report};
use crate::math::{Sorting, Spot};
use crate::sim::building::text::from_text;

/// Fixed monsters in a dungeon, and summoned ones in a sandbox.
pub const MAX_PLACED: usize = 256;

/// A way to play.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ModeDef {
    /// What players see it called.
    pub name: Option<String>,
    /// A line about it, for those who choose.
    pub about: Option<String>,
    /// Its place among games, lowest first.
    #[serde(default = "crate::content::usual_order")]
    pub order: u16,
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
    pub materials: Option<Counts>,
    /// What is added to `materials` for each level that a hero gains by holding every night before.
    #[serde(default)]
    pub stipend: Counts,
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
    pub home: Option<Home>,
    /// In the order of their levels.
    #[serde(default)]
    pub loot: Vec<Spoils>,
    #[serde(default)]
    pub locks: Vec<Lock>,
    #[serde(default)]
    pub fittings: Vec<Fitting>,
    #[serde(default)]
    pub items: Vec<PlacedItem>,
    /// As a game's.
    #[serde(default)]
    pub recipe_books: Vec<String>,
    /// As a game's.
    #[serde(default)]
    pub beds: Vec<Id<PieceDef>>,
    /// As a game's.
    pub unlearn: Option<Counts>,
    /// As a game's.
    #[serde(default)]
    pub crush: u16,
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

/// A level with no nights, which heroes can go to by day and come back from with nothing lost.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Home {
    pub level: Id<LevelDef>,
    /// It is built for the heroes on their first visit.
    pub blueprint: Option<String>,
    /// The x and y of its low corner, in cells from the level's heart.
    #[serde(default)]
    pub cell: [i16; 2],
    /// What waits there for each hero, for each level that has been won for the first time since the last visit.
    #[serde(default)]
    pub tribute: Counts,
}

/// The tables that loot is drawn from. Each hero who is present has a draw, and drops, of their own.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spoils {
    /// The number of the first level that has them.
    #[serde(default = "crate::content::one::<u16>")]
    pub from: u16,
    /// A monster draws once for each 20 of its kind's life, and at most 20 times.
    pub monster: Id<LootTableDef>,
    pub elite: Id<LootTableDef>,
    /// For a boss, and for a goal that is done.
    pub boss: Id<LootTableDef>,
    pub chest: Id<LootTableDef>,
}

impl ModeDef {
    /// What it asks of the engine, as a pack's own game would.
    fn game(&self, content: &Content) -> GameDef {
        GameDef {
            name: self.name.clone(),
            about: self.about.clone(),
            order: self.order,
            heroes: self.heroes.clone(),
            levels: self.road(content),
            teams: 1,
            team_colors: Vec::new(),
            starts: self.start.into_iter().collect(),
            // Each level supplies them.
            items: self.materials.as_ref().map(|_| Counts::NONE),
            experience: self.experience,
            rank: self.rank,
            respawn: Some(self.respawn),
            free_building: self.kind == ModeKind::Sandbox,
            daylight: self.daylight,
            day: None,
            waits_for_players: true,
            recipe_books: self.recipe_books.clone(),
            beds: self.beds.clone(),
            unlearn: self.unlearn.clone(),
            crush: self.crush,
        }
    }

    /// Those of the level that `stage` others come before.
    pub fn spoils(&self, stage: u16) -> Option<Spoils> {
        self.loot.iter().rfind(|spoils| spoils.from <= stage + 1).copied()
    }

    /// The key that a kind of door needs.
    pub fn key_to(&self, door: Id<PieceDef>) -> Option<Item> {
        self.locks.iter().find(|lock| lock.door == door).map(|lock| lock.key)
    }

    pub fn siege<'a>(&self, content: &'a Content) -> Option<&'a SiegeDef> {
        self.siege.map(|siege| &content.sieges()[siege])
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
}

impl Definition for ModeDef {
    const REFERENCE: &'static str = "@mode";
    const DISPENSABLE_FIELDS: &'static [&'static str] = &["beds"];

    fn derive(content: &mut Content) {
        content.games.retain(&|_, origin| origin != Origin::Derived);
        for (_, mode) in content.modes().clone().iter() {
            content.games.derive(&mode.name, mode.source.clone(), mode.def.game(content));
        }
    }

    fn check(&self, content: &Content, report: Report) {
        let levels = self.levels.as_deref().unwrap_or_default();
        report.at_most("levels", levels.len(), MAX_LEVELS);
        report.at_most("heroes", self.heroes.len(), MAX_LIST);
        report.at_most("monsters", self.monsters.len(), MAX_PLACED);
        report.at_most("summons", self.summons.len(), MAX_PLACED);
        report.within("daylight", self.daylight, 0..=FULL_DAYLIGHT.into());
        report.short("name", self.name.as_deref(), MAX_NAME);
        report.short("about", self.about.as_deref(), MAX_ABOUT);
        self.materials.iter().for_each(|materials| materials.check(&report, "materials"));
        self.stipend.check(&report, "stipend");
        self.unlearn.iter().for_each(|price| price.check(&report, "unlearn"));
        report.within("crush", self.crush, 0..=1000);
        for (field, count) in [
            ("loot", self.loot.len()),
            ("locks", self.locks.len()),
            ("recipeBooks", self.recipe_books.len()),
            ("beds", self.beds.len()),
        ] {
            report.at_most(field, count, MAX_LIST);
        }
        report.at_most("fittings", self.fittings.len(), MAX_FITTINGS);
        report.at_most("items", self.items.len(), MAX_FITTINGS);
        self.fittings.iter().enumerate().for_each(|(index, it)| it.check(&report.at("fittings").item(index)));
        if !self.loot.is_sorted_by(|a, b| a.from < b.from) {
            report.at("loot").fault("should be in the order of \"from\"");
        }
        if let Some(home) = &self.home {
            home.tribute.check(&report.at("home"), "tribute");
            // A pack may take away pieces that the built-in home has. That then starts bare.
            let is_inherited =
                content.modes().iter().any(|(_, it)| std::ptr::eq(&it.def, self) && content.inherits(it));
            if let Some(Err(error)) = home.blueprint.as_ref().filter(|_| !is_inherited).map(|it| from_text(it, content))
            {
                report.at("home").at("blueprint").fault(error.to_string());
            }
            if self.road(content).contains(&home.level) {
                report.at("home").at("level").fault("cannot be one of the mode's levels");
            }
        }
        let own = content.modes().iter().find(|(_, mode)| std::ptr::eq(&mode.def, self));
        if own
            .and_then(|(_, mode)| content.games.entry(Id::of(&mode.name)))
            .is_some_and(|game| game.origin != Origin::Derived)
        {
            report.fault("has the name of an entry in \"games\": rename one of them");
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
