//! A world's exports for games, seats and modes.

use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::to_js;
use super::world::CoreWorld;
use crate::content::Id;
use crate::content::actor::ActorDef;

use crate::sim::{ActorId, Denial, LimitReached, World};
use crate::sync::request;
use crate::sync::storage::dungeon;
use crate::sync::views::games::{GameInfo, HeroKindInfo, SeatInfo};

use crate::sync::views::permissions::PermissionsInfo;
use crate::sync::views::play::{HeroInfo, ModeInfo, ProgressInfo};

#[wasm_bindgen]
impl CoreWorld {
    #[wasm_bindgen(unchecked_return_type = "GameInfo | null")]
    pub fn game(&self) -> JsValue {
        to_js(&self.world().state().game.map(|game| GameInfo::new(self.world().content(), game)))
    }

    #[wasm_bindgen(unchecked_return_type = "GameInfo[]")]
    pub fn games(&self) -> JsValue {
        to_js(&GameInfo::all(self.world().content()))
    }

    #[wasm_bindgen(unchecked_return_type = "HeroKindInfo[]")]
    pub fn heroes(&self) -> JsValue {
        to_js(&HeroKindInfo::all(self.world().content(), self.world().game()))
    }

    #[wasm_bindgen(unchecked_return_type = "SeatInfo[]")]
    pub fn seats(&self) -> JsValue {
        to_js(&SeatInfo::all(self.world()))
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
    let (content, heroes) = (world.content(), world.game().into_iter().flat_map(|game| &game.heroes));
    let heroes: Vec<_> = heroes.map(|&hero| content.actors.name(content.heroes[hero].actor)).collect();
    format!("\"{}\" is not one of this game's heroes, which are {}.", content.actors.name(kind), heroes.join(", "))
}
