//! A world's exports for seats and modes.

use wasm_bindgen::prelude::*;

use super::content::CoreContent;
use super::failure::Failure;
use super::to_js;
use super::world::CoreWorld;
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::sim::mode::Denial;
use crate::sim::{ActorId, LimitReached, World};
use crate::sync::request;
use crate::sync::storage::dungeon;
use crate::sync::storage::replay::Session;
use crate::sync::views::permissions::PermissionsInfo;
use crate::sync::views::play::{HeroInfo, ModeInfo, ProgressInfo};

#[wasm_bindgen]
impl CoreWorld {
    #[wasm_bindgen(js_name = withMode)]
    pub fn with_mode(
        content: &CoreContent,
        mode: &str,
        level: Option<String>,
        seed: f64,
        overlay_timing: &str,
    ) -> Result<Self, Failure> {
        let mode = content.0.modes.resolve(mode).map_err(|message| Failure::argument("mode", message))?;
        let level = level.map(|level| content.0.resolve_level(&level)).transpose();
        let level = level.map_err(|message| Failure::argument("level", message))?;
        let timing = content.0.read("", &overlay_timing.into());
        let timing = timing.map_err(|faults| Failure::argument("overlayTiming", &faults[0].message))?;
        Ok(Self { session: Session::new(World::with_mode(content.0.clone(), mode, level, seed as i64 as u64, timing)) })
    }

    pub fn join(&mut self, json: &str) -> Result<u32, Failure> {
        let join =
            request::argument(json, self.world().content()).map_err(|message| Failure::argument("join", message))?;
        let hero = self.session.join(join).map_err(|denial| match denial {
            Denial::TooManyActors => LimitReached::Actors.into(),
            Denial::NotPlayable => Failure::argument("join", unplayable(self.world(), join.actor)),
            _ => Failure::argument("join", denial.to_string()),
        })?;
        Ok(hero.0)
    }

    #[wasm_bindgen(unchecked_return_type = "ModeInfo | null")]
    pub fn mode(&self) -> JsValue {
        to_js(&ModeInfo::of(self.world()))
    }

    #[wasm_bindgen(unchecked_return_type = "HeroInfo | null")]
    pub fn hero(&self, id: u32) -> JsValue {
        to_js(&HeroInfo::of(self.world(), ActorId(id)))
    }

    #[wasm_bindgen(unchecked_return_type = "ProgressInfo | null")]
    pub fn progress(&self) -> JsValue {
        to_js(&ProgressInfo::of(self.world()))
    }

    #[wasm_bindgen(unchecked_return_type = "PermissionsInfo")]
    pub fn permissions(&self) -> JsValue {
        to_js(&PermissionsInfo::of(self.world().state()))
    }

    #[wasm_bindgen(js_name = unreachableMonsters)]
    pub fn unreachable_monsters(&self) -> Vec<u32> {
        self.world().unreachable_monsters().iter().map(|monster| monster.id.0).collect()
    }

    /// The pack's JSON.
    #[wasm_bindgen(js_name = exportDungeon)]
    pub fn export_dungeon(&self, json: &str) -> Result<String, Failure> {
        let refuse = |message: String| Failure::argument("exportDungeon", message);
        let options = request::argument(json, self.world().content()).map_err(refuse)?;
        Ok(dungeon::export(self.world(), &options).map_err(|error| refuse(error.to_string()))?.to_string())
    }
}

fn unplayable(world: &World, kind: Id<ActorDef>) -> String {
    let (content, heroes) = (world.content(), world.rules().into_iter().flat_map(|rules| &rules.heroes));
    let heroes: Vec<_> = heroes.map(|&hero| content.actors.name(content.heroes[hero].actor)).collect();
    format!("\"{}\" is not one of this game's heroes, which are {}.", content.actors.name(kind), heroes.join(", "))
}
