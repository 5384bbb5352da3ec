//! Games: who can be played and where, and which of the engine's parts are turned on.

use schemars::JsonSchema;
use serde::Deserialize;

use super::actor::ActorDef;
use super::hero::{Experience, HeroDef};
use super::item::Counts;
use super::level::LevelDef;
use super::piece::PieceDef;
use super::{Content, Definition, Id, MAX_ABOUT, MAX_LIST, MAX_NAME, Origin, Report};
use crate::math::{Sorting, Spot};

pub const MAX_LEVELS: usize = 1024;
const MAX_TEAMS: i64 = 16;
/// Ticks for which a hero lies dead, unless a game says otherwise.
pub const RESPAWN_TICKS: u16 = 250;
pub const FULL_DAYLIGHT: u16 = 1000;

/// A way to play. Its rules are the maker's own JavaScript.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GameDef {
    /// What players see it called.
    pub name: Option<String>,
    /// A line about it, for those who choose.
    pub about: Option<String>,
    /// Its place among games, lowest first.
    #[serde(default = "super::usual_order")]
    pub order: u16,
    /// Who can be played.
    pub heroes: Vec<Id<HeroDef>>,
    /// It starts in the first, and the founder can travel to the others.
    #[serde(default)]
    pub levels: Vec<Id<LevelDef>>,
    /// Teams are numbered from 0, and a new player joins the smallest.
    #[serde(default = "super::one::<u8>")]
    pub teams: u8,
    /// Red, green and blue for each team. They tint its actors, but for neutral ones.
    #[serde(default)]
    pub team_colors: Vec<[u8; 3]>,
    /// Where each team's heroes start, in cells. By default, beside the level's heart.
    #[serde(default)]
    #[schemars(with = "Vec<Vec<f64>>")]
    pub starts: Vec<Spot>,
    /// What a new hero has, in place of the items' own `start`.
    pub items: Option<Counts>,
    /// Without it, heroes stay at level 1.
    pub experience: Option<Experience>,
    /// The rank that every skill has for nothing, or its highest if that is lower.
    #[serde(default)]
    pub rank: u8,
    /// Ticks for which a hero lies dead. With `null`, only a `respawn` command brings one back.
    #[serde(default = "default_respawn", deserialize_with = "super::reader::nullable")]
    pub respawn: Option<u16>,
    /// Whether building costs and refunds nothing.
    #[serde(default)]
    pub free_building: bool,
    /// Thousandths of the level's light by day that there are, where there is no `day`.
    #[serde(default = "super::per_mille_whole")]
    pub daylight: u16,
    pub day: Option<Day>,
    /// Whether actors and the hour stand still while no player is present.
    #[serde(default)]
    pub waits_for_players: bool,
    /// The `book` of each set of recipes that it has, besides those that are in none.
    #[serde(default)]
    pub recipe_books: Vec<String>,
    /// Kinds of piece beside which a hero wakes.
    #[serde(default)]
    pub beds: Vec<Id<PieceDef>>,
    /// The price of taking one point back from a skill. Without it, none can be.
    pub unlearn: Option<Counts>,
    /// Thousandths of its full life that an actor loses to each piece that falls on it in a fight.
    #[serde(default)]
    pub crush: u16,
}

/// Turns on day and night. The sun rises from 5 to 7, and sets from 19 to 21.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Day {
    /// The length of all 24 hours.
    pub ticks: u32,
    /// The hour at which the game begins.
    #[serde(default = "default_hour")]
    pub start: u8,
}

fn default_respawn() -> Option<u16> {
    Some(RESPAWN_TICKS)
}

fn default_hour() -> u8 {
    8
}

impl GameDef {
    pub fn hero<'a>(&self, content: &'a Content, kind: Id<ActorDef>) -> Option<&'a HeroDef> {
        self.heroes.iter().map(|&hero| &content.heroes[hero]).find(|hero| hero.actor == kind)
    }

    pub fn level_at(&self, experience: u32) -> u8 {
        self.experience.map_or(1, |curve| curve.level_at(experience))
    }
}

impl Content {
    /// The game that is played unless another is named: the only one that a pack defines.
    pub fn default_game(&self) -> Option<Id<GameDef>> {
        let mut own = self.games.iter().filter(|(_, game)| game.origin == Origin::Pack);
        own.next().filter(|_| own.next().is_none()).map(|(id, _)| id)
    }

    /// The heroes that players may choose, in order: the game's or, where none is named, all.
    pub fn playable(&self, game: Option<&GameDef>) -> Vec<Id<HeroDef>> {
        let mut heroes = game.map_or_else(Vec::new, |game| game.heroes.clone());
        if heroes.is_empty() {
            heroes = self.heroes.iter().map(|(id, _)| id).collect();
            heroes.order_by(|&hero| self.heroes.name(hero));
        }
        heroes.order_by(|&hero| self.heroes[hero].order);
        heroes
    }
}

impl Definition for GameDef {
    const REFERENCE: &'static str = "@game";
    const NULLABLE_FIELDS: &'static [&'static str] = &["respawn"];

    fn check(&self, _: &Content, report: Report) {
        report.short("name", self.name.as_deref(), MAX_NAME);
        report.short("about", self.about.as_deref(), MAX_ABOUT);
        report.at_most("heroes", self.heroes.len(), MAX_LIST);
        report.at_most("levels", self.levels.len(), MAX_LEVELS);
        report.within("teams", self.teams, 1..=MAX_TEAMS);
        report.within("daylight", self.daylight, 0..=FULL_DAYLIGHT.into());
        if self.heroes.is_empty() {
            report.at("heroes").fault("needs at least one");
        }
        for (field, count) in [("starts", self.starts.len()), ("teamColors", self.team_colors.len())] {
            if count > 0 && count != usize::from(self.teams) {
                report.at(field).fault(format!("should have one for each team, and \"teams\" is {}", self.teams));
            }
        }
        self.items.iter().for_each(|items| items.check(&report, "items"));
        self.unlearn.iter().for_each(|price| price.check(&report, "unlearn"));
        report.at_most("recipeBooks", self.recipe_books.len(), MAX_LIST);
        report.at_most("beds", self.beds.len(), MAX_LIST);
        report.within("crush", self.crush, 0..=1000);
        self.experience.iter().for_each(|experience| experience.check(&report.at("experience")));
        if let Some(day) = self.day {
            report.at("day").within("ticks", day.ticks, 24..=i64::from(super::MAX_NUMBER));
            report.at("day").within("start", day.start, 0..=23);
        }
    }
}
