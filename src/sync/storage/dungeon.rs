//! A dungeon, as a content pack: the building stamped on its level, its doors, chests and traps, and the monsters where they stand.

use serde::Deserialize;
use serde_json::{Value, json};
use tsify::Tsify;

use crate::content::Content;
use crate::content::game::FULL_DAYLIGHT;
use crate::content::level::LevelDef;
use crate::content::{MAX_NAME, PACK_VERSION};
use crate::games::World;
use crate::games::content::{Fitting, MAX_FITTINGS, MAX_PLACED};
use crate::math::{IVec3, cell_of, in_cells};
use crate::sim::Actor;
use crate::sim::building::Blueprint;
use crate::sim::building::Placement;
use crate::sim::building::text::{BlueprintError, to_text};

/// The name of a dungeon's mode, and of its level.
const ID: &str = "dungeon";

/// What `exportDungeon` takes.
#[derive(Deserialize, Tsify)]
pub struct DungeonOptions {
    /// What players see it called.
    #[tsify(optional)]
    pub name: Option<String>,
    /// From 0 for night to 1 for day, which is the default.
    #[tsify(optional)]
    pub daylight: Option<f64>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unshareable {
    #[error("a dungeon needs at least one monster")]
    NoMonsters,
    #[error("a dungeon has at most {MAX_PLACED} monsters")]
    TooManyMonsters,
    #[error("a dungeon has at most {MAX_FITTINGS} doors, chests and traps, and as many keys")]
    TooManyFittings,
    #[error("a name has at most {MAX_NAME} bytes")]
    LongName,
    #[error("a name cannot be blank")]
    BlankName,
    #[error("\"daylight\" should be from 0 to 1")]
    Daylight,
    #[error("the dungeon cannot be won, since heroes cannot get from their start to: {0}")]
    Unreachable(String),
    #[error("the world's level is not in its content")]
    NoLevel,
    #[error("{0}")]
    Building(#[from] BlueprintError),
}

/// Heroes start where the first seat's stands, and have what the world's own mode gives them.
pub fn export(world: &World, DungeonOptions { name, daylight }: &DungeonOptions) -> Result<Value, Unshareable> {
    let (content, state) = (&**world.content(), world.state());
    let place = |actor: &Actor| actor.position.to_array().map(in_cells);
    let monsters: Vec<_> = world
        .dungeon_monsters()
        .map(|monster| json!({ "actor": content.actors.name(monster.kind), "at": place(monster) }))
        .collect();
    if monsters.is_empty() {
        return Err(Unshareable::NoMonsters);
    } else if monsters.len() > MAX_PLACED {
        return Err(Unshareable::TooManyMonsters);
    } else if name.as_ref().is_some_and(|name| name.len() > MAX_NAME) {
        return Err(Unshareable::LongName);
    } else if name.as_ref().is_some_and(|name| name.trim().is_empty()) {
        return Err(Unshareable::BlankName);
    } else if daylight.is_some_and(|share| !(0.0..=1.0).contains(&share)) {
        return Err(Unshareable::Daylight);
    }
    let describe = |monster: &Actor| {
        let IVec3 { x, y, z } = cell_of(monster.position);
        format!("{} (actor {}) at [{x}, {y}, {z}]", content.actors.name(monster.kind), monster.id.0)
    };
    let unreachable: Vec<_> = world.unreachable_monsters().into_iter().map(describe).collect();
    if !unreachable.is_empty() {
        return Err(Unshareable::Unreachable(unreachable.join(", ")));
    }
    let heroes = world.game().map(|game| game.heroes.iter().map(|&hero| content.heroes.name(hero)));
    let mut mode = json!({
        "name": name,
        "kind": "dungeon",
        "levels": [ID],
        "heroes": heroes.into_iter().flatten().collect::<Vec<_>>(),
        "rank": world.game().map_or(0, |game| game.rank),
        "materials": {},
        "start": state.seats.iter().find_map(|seat| state.actor(seat.hero)).map(place),
        "monsters": monsters,
    });
    let (fittings, keys) = (fittings(world), world.dungeon_keys());
    if fittings.len().max(keys.len()) > MAX_FITTINGS {
        return Err(Unshareable::TooManyFittings);
    }
    let keys =
        keys.iter().map(|(key, at)| json!({ "item": content.items.name(*key), "at": at.to_array().map(in_cells) }));
    (mode["fittings"], mode["items"]) = (content.to_json(&fittings), keys.collect());
    if let Some(own) = world.mode() {
        let loot = Vec::from_iter(own.spoils(0));
        (mode["locks"], mode["loot"]) = (content.to_json(&own.locks), content.to_json(&loot));
    }
    if let Some(share) = daylight {
        mode["daylight"] = ((share * f64::from(FULL_DAYLIGHT)).round() as u16).into();
    }
    Ok(json!({ "version": PACK_VERSION, "levels": { ID: level(world, name.as_deref())? }, "modes": { ID: mode } }))
}

/// Doors, chests and traps stay pieces, where the rest becomes terrain.
fn is_fitting(content: &Content, at: &Placement) -> bool {
    let def = &content.pieces[at.kind];
    def.door || def.storage > 0 || def.actor.is_some()
}

fn fittings(world: &World) -> Vec<Fitting> {
    let held = |id| world.state().goods.chest(id).map(|chest| chest.bag.counts()).unwrap_or_default();
    let pieces = world.site().building().pieces().filter(|piece| is_fitting(world.content(), &piece.at));
    pieces.map(|piece| Fitting::of(piece.at.into(), held(piece.id))).collect()
}

fn level(world: &World, name: Option<&str>) -> Result<Value, Unshareable> {
    let (content, building) = (&**world.content(), world.site().building());
    let id = content.levels.find(world.terrain().id()).ok_or(Unshareable::NoLevel)?;
    let mut level = json!({ "name": name, "over": content.levels.name(id), "stamps": [] });
    let mut stamps = Vec::new();
    // No level can be over one that is itself over another, so what such a one adds is carried along.
    if let LevelDef { over: Some(base), blocks, stamps: own, sites, ambient, sun, .. } = &content.levels[id] {
        level = json!({
            "name": name, "over": content.levels.name(*base), "blocks": blocks, "sites": content.to_json(sites), "ambient": ambient, "sun": sun,
        });
        stamps.extend(own.iter().map(|stamp| json!(stamp)));
    }
    let cells = || building.pieces().filter(|piece| !is_fitting(content, &piece.at)).map(|piece| piece.at.cell);
    if let Some((low, high)) = cells().reduce(IVec3::min).zip(cells().reduce(IVec3::max)) {
        let mut blueprint = Blueprint::copy(building, low, high).map_err(BlueprintError)?;
        blueprint.pieces.retain(|at| !is_fitting(content, at));
        stamps.push(json!({ "blueprint": to_text(&blueprint, content), "cell": low.to_array() }));
    }
    level["stamps"] = stamps.into();
    Ok(level)
}
