//! Games, heroes, seats and the hour, as the API shows them.

use serde::Serialize;
use tsify::Tsify;

use crate::content::game::{FULL_DAYLIGHT, GameDef};
use crate::content::{Content, Id, Origin};
use crate::games::content::{ModeDef, ModeKind};
use crate::math::{Fixed, Share, Sorting};
use crate::sim::seats::Seat;
use crate::sim::{ActorId, World};

/// A pack's game, or a mode.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameInfo<'a> {
    id: &'a str,
    /// What players see it called.
    name: &'a str,
    about: Option<&'a str>,
    /// The kind of a mode, whose rules are built in.
    mode: Option<ModeKind>,
    /// The kinds of actor that can be played, the default first.
    heroes: Vec<&'a str>,
    levels: Vec<&'a str>,
    teams: u8,
}

/// A kind of actor that can be played.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct HeroKindInfo<'a> {
    /// The kind, as `player`, `join` and `connect` take it.
    actor: &'a str,
    /// What players see it called.
    name: &'a str,
    about: Option<&'a str>,
    built_in: bool,
}

#[derive(Serialize, Tsify)]
pub struct SeatInfo<'a> {
    seat: u8,
    /// Its hero.
    actor: ActorId,
    kind: &'a str,
    team: u16,
    present: bool,
    ready: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TimeInfo {
    /// From 1. It changes at midnight.
    day: u32,
    /// From 0 to below 24. Null in a world that has no hours.
    #[tsify(type = "number | null")]
    hour: Option<Share>,
    /// From 0 at night to 1 by day.
    daylight: f64,
}

impl<'a> GameInfo<'a> {
    pub fn new(content: &'a Content, game: Id<GameDef>) -> Self {
        let (def, id) = (&content.games[game], content.games.name(game));
        Self {
            id,
            name: def.name.as_deref().filter(|name| !name.trim().is_empty()).unwrap_or(id),
            about: def.about.as_deref(),
            mode: content.section::<ModeDef>().and_then(|modes| modes.get(Id::of(id))).map(|mode| mode.kind),
            heroes: HeroKindInfo::all(content, Some(def)).into_iter().map(|hero| hero.actor).collect(),
            levels: def.levels.iter().map(|&level| content.levels.name(level)).collect(),
            teams: def.teams,
        }
    }

    pub fn all(content: &'a Content) -> Vec<Self> {
        let mut games: Vec<_> = content.games.iter().collect();
        games.order_by(|(_, game)| (game.def.order, game.name.as_str()));
        games.into_iter().map(|(id, _)| Self::new(content, id)).collect()
    }
}

impl<'a> HeroKindInfo<'a> {
    /// Those of a game or, without one, all. The default comes first.
    pub fn all(content: &'a Content, game: Option<&GameDef>) -> Vec<Self> {
        let mut heroes: Vec<Self> = Vec::new();
        for hero in content.playable(game).into_iter().filter_map(|hero| content.heroes.entry(hero)) {
            let actor = content.actors.name(hero.def.actor);
            let (name, about) =
                (content.actors[hero.def.actor].name.as_deref().unwrap_or(actor), hero.def.about.as_deref());
            if heroes.iter().all(|other| other.actor != actor) {
                heroes.push(Self { actor, name, about, built_in: hero.origin == Origin::BuiltIn });
            }
        }
        heroes
    }
}

impl<'a> SeatInfo<'a> {
    pub fn all(world: &'a World) -> Vec<Self> {
        let describe = |seat: &Seat| {
            let kind = world.content().actors.name(seat.kind);
            Self {
                seat: seat.number,
                actor: seat.hero,
                kind,
                team: seat.team,
                present: seat.is_present(),
                ready: seat.ready,
            }
        };
        world.state().seats.iter().map(describe).collect()
    }
}

impl TimeInfo {
    pub fn of(world: &World) -> Self {
        let sky = world.state().sky;
        Self {
            day: sky.day(),
            hour: sky.hour().map(Fixed),
            daylight: f64::from(world.daylight()) / f64::from(FULL_DAYLIGHT),
        }
    }
}
