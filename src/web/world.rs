//! A world's exports. Requests come in as JSON text, so that nothing in them can run or recurse inside a call.

use wasm_bindgen::prelude::*;

use super::content::CoreContent;
use super::failure::Failure;
use super::{hand_over, to_js};
use crate::games::World;
use crate::games::content::Modes;
use crate::math::{CELL, Spot, WORLD_LIMIT};
use crate::sim::limits::MAX_OVERLAYS;
use crate::sim::{Actor, ActorId, Command, Spawn, Terrain};
use crate::sync::storage::save;
use crate::sync::views::actors::{ActorInfo, SkillInfo};
use crate::sync::views::levels::{LevelInfo, LevelMap, LevelSummary};
use crate::sync::{Session, request};

#[wasm_bindgen]
pub struct CoreWorld {
    pub(super) session: Session,
    /// The commands of a handler that has yet to return.
    pub(super) staged: Vec<Command>,
}

impl From<World> for CoreWorld {
    fn from(world: World) -> Self {
        Self { session: Session::new(world), staged: Vec::new() }
    }
}

impl CoreWorld {
    pub(super) fn command(&self, json: &str) -> Result<Command, Failure> {
        request::command_in(json, self.world()).map_err(|message| Failure::Command { message })
    }

    pub(super) fn world(&self) -> &World {
        self.session.world()
    }
}

const NO_LEVEL: &str = concat!(
    r#"none is named, and the packs leave out the built-in "flat". Name one in this option or in the game's "levels", "#,
    r#"or add to a pack: "levels": { "flat": { "extent": 64 } }"#
);

#[wasm_bindgen]
impl CoreWorld {
    /// Without a mode or a game, it plays the only game that a pack has. An empty `game` means none.
    #[wasm_bindgen(constructor)]
    pub fn new(
        content: &CoreContent,
        mode: Option<String>,
        game: Option<String>,
        level: Option<String>,
        seed: f64,
        overlay_timing: &str,
    ) -> Result<Self, Failure> {
        let (content, seed) = (content.0.clone(), seed as i64 as u64);
        mode.as_ref()
            .map(|mode| content.modes().resolve(mode))
            .transpose()
            .map_err(|message| Failure::argument("mode", message))?;
        let game = match mode.or(game).as_deref() {
            None => content.default_game(),
            Some("") => None,
            Some(name) => Some(content.games.resolve(name).map_err(|message| Failure::argument("game", message))?),
        };
        let first = game.and_then(|game| content.games[game].levels.first().copied());
        let level = match level {
            Some(level) => content.resolve_level(&level),
            None => first.or(content.levels.find("flat")).ok_or_else(|| NO_LEVEL.into()),
        };
        let level = level.map_err(|message| Failure::argument("level", message))?;
        let timing = content.read("", &overlay_timing.into());
        let timing = timing.map_err(|faults| Failure::argument("overlayTiming", &faults[0].message))?;
        Ok(match game {
            Some(game) => World::with_game(content, game, level, seed, timing).into(),
            None => World::new(content, level, seed, timing).into(),
        })
    }

    pub fn load(content: &CoreContent, bytes: &[u8]) -> Result<Self, Failure> {
        Ok(save::load(bytes, content.0.clone())?.into())
    }

    pub fn tick(&self) -> u32 {
        self.world().state().tick
    }

    pub fn spawn(&mut self, json: &str) -> Result<u32, Failure> {
        let spawn: Spawn = self.argument("spawn", json)?;
        if let Some(message) = spawn.malformation() {
            return Err(Failure::argument("spawn", message));
        }
        Ok(self.session.spawn(&spawn)?.0)
    }

    pub fn send(&mut self, json: &str) -> Result<(), Failure> {
        Ok(self.session.send(self.command(json)?)?)
    }

    /// `at` has x, y and z for each, in cells. While a handler of the rules runs, the command `is_staged`.
    #[wasm_bindgen(js_name = playOverlays)]
    pub fn play_overlays(&mut self, overlay: &str, at: &[f32], loops: bool, is_staged: bool) -> Result<(), Failure> {
        let refuse = |message| Failure::Command { message: format!("playOverlays.{message}") };
        let overlay =
            self.world().content().overlays.resolve(overlay).map_err(|why| refuse(format!("overlay: {why}")))?;
        let (places, rest) = at.as_chunks();
        if !rest.is_empty() || places.len() > MAX_OVERLAYS {
            return Err(refuse(format!("at: should have x, y and z for each of at most {MAX_OVERLAYS} places")));
        }
        let mut at = Vec::with_capacity(places.len());
        for &cells in places {
            let too_far = || refuse(format!("at: should lie within {} cells of the origin", WORLD_LIMIT / CELL));
            at.push(Spot::in_cells(cells).ok_or_else(too_far)?);
        }
        let command = Command::PlayOverlays { overlay, at, loops };
        if is_staged { self.stage_command(command) } else { Ok(self.session.send(command)?) }
    }

    /// Throws as `send` would, and queues nothing.
    #[wasm_bindgen(js_name = checkCommand)]
    pub fn check_command(&self, json: &str) -> Result<(), Failure> {
        request::command(json, self.world().content()).map(drop).map_err(|message| Failure::Command { message })
    }

    /// With `wanted`, which is types with commas between, it gives only those events.
    #[wasm_bindgen(unchecked_return_type = "AnyEvent[]")]
    pub fn step(&mut self, count: u32, wanted: Option<String>) -> JsValue {
        let wanted: Option<Vec<_>> = wanted.as_ref().map(|types| types.split(',').collect());
        // Handed over a tick at a time, so that a long run does not grow the wasm memory.
        let (all, mut events) = (js_sys::Array::new(), Vec::new());
        for _ in 0..count {
            match &wanted {
                Some(wanted) => self.session.step_for(wanted, &mut events),
                None => self.session.step(&mut events),
            }
            hand_over(&events, &all);
            events.clear();
        }
        all.into()
    }

    #[wasm_bindgen(unchecked_return_type = "ActorInfo | null")]
    pub fn actor(&self, id: u32) -> JsValue {
        to_js(&self.world().state().actor(ActorId(id)).map(|actor| ActorInfo::new(self.world(), actor)))
    }

    #[wasm_bindgen(unchecked_return_type = "ActorInfo[]")]
    pub fn actors(&self) -> JsValue {
        list(self.world().state().actors.iter().map(|actor| ActorInfo::new(self.world(), actor)))
    }

    #[wasm_bindgen(js_name = overlayNames)]
    pub fn overlay_names(&self) -> Vec<String> {
        self.world().content().overlays.names().map(Into::into).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "SkillInfo[]")]
    pub fn skills(&self, id: u32) -> JsValue {
        let (world, actor) = (self.world(), self.world().state().actor(ActorId(id)));
        let skills = |actor| {
            Actor::skills(actor, world.content())
                .iter()
                .map(|&skill| SkillInfo::new(world, actor, skill))
                .collect::<Vec<_>>()
        };
        list(actor.into_iter().flat_map(skills))
    }

    #[wasm_bindgen(unchecked_return_type = "SkillInfo | null")]
    pub fn skill(&self, id: u32, name: &str) -> JsValue {
        let (world, actor) = (self.world(), self.world().state().actor(ActorId(id)));
        to_js(&actor.zip(world.content().skills.find(name)).map(|(actor, skill)| SkillInfo::new(world, actor, skill)))
    }

    #[wasm_bindgen(unchecked_return_type = "LevelInfo")]
    pub fn level(&self) -> JsValue {
        to_js(&LevelInfo::new(self.world().content(), self.world().terrain()))
    }

    #[wasm_bindgen(unchecked_return_type = "LevelSummary[]")]
    pub fn levels(&self) -> JsValue {
        list(LevelSummary::all(self.world().content()))
    }

    /// A map's pixels and then its open cells: five bytes to a cell in all.
    #[wasm_bindgen(js_name = levelMap)]
    pub fn level_map(&self, level: Option<String>) -> Result<Vec<u8>, Failure> {
        let content = self.world().content();
        let level = level.map(|level| content.resolve_level(&level)).transpose();
        let other = level.map_err(|message| Failure::argument("levelMap", message))?.map(|it| Terrain::of(content, it));
        let LevelMap { pixels, open } = LevelMap::new(other.as_ref().unwrap_or(self.world().terrain()));
        Ok([pixels, open].concat())
    }

    pub fn hash(&self) -> String {
        format!("{:016x}", self.world().hash())
    }

    pub fn save(&self) -> Vec<u8> {
        save::save(self.world())
    }

    pub fn record(&mut self) {
        self.session.record();
    }

    pub fn replay(&self) -> Option<Vec<u8>> {
        self.session.replay()
    }
}

pub(super) fn list(items: impl Iterator<Item = impl serde::Serialize>) -> JsValue {
    items.map(|item| to_js(&item)).collect::<js_sys::Array>().into()
}
