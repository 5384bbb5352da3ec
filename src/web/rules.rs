//! A world's exports for the shell's runner of rules, and the queries that rules need.

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::to_js;
use super::world::CoreWorld;
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::math::{Cells, Spot, in_cells};
use crate::sim::host::HostCommand;
use crate::sim::limits::MAX_QUEUED_COMMANDS;
use crate::sim::{Actor, ActorId, Command, LimitReached};
use crate::sync::request;
use crate::sync::views::games::TimeInfo;

/// The living whose feet are in a ball, in cells. If the centre has no height, any height will do.
#[derive(Deserialize, Tsify)]
pub struct ActorRange {
    #[tsify(type = "Position")]
    center: Spot,
    #[tsify(type = "number")]
    radius: Cells,
    /// Only those of this team.
    #[tsify(optional)]
    team: Option<u16>,
    /// Only those of this kind.
    #[tsify(type = "string", optional)]
    actor: Option<Id<ActorDef>>,
}

/// A kind of actor, and where it should stand.
#[derive(Deserialize, Tsify)]
pub struct Stand {
    #[tsify(type = "string")]
    actor: Id<ActorDef>,
    #[tsify(type = "Position")]
    at: Spot,
}

#[wasm_bindgen]
impl CoreWorld {
    pub fn vars(&self) -> String {
        self.world().state().vars.text().into()
    }

    #[wasm_bindgen(js_name = varsRevision)]
    pub fn vars_revision(&self) -> u32 {
        self.world().state().vars.revision()
    }

    #[wasm_bindgen(js_name = patchVars)]
    pub fn patch_vars(&mut self, patch: &str) -> Result<(), Failure> {
        self.session
            .patch_vars(patch)
            .map_err(|error| Failure::Limit { message: format!("The latest changes were dropped, since {error}.") })
    }

    #[wasm_bindgen(js_name = rulesVersion)]
    pub fn rules_version(&self) -> u32 {
        self.world().state().rules_version
    }

    #[wasm_bindgen(js_name = setRulesVersion)]
    pub fn set_rules_version(&mut self, version: u32) {
        self.session.set_rules_version(version);
    }

    pub fn random(&mut self, count: u32) -> u32 {
        self.session.random(count)
    }

    /// Reads a command, and holds it until [`CoreWorld::settle`].
    pub fn stage(&mut self, json: &str) -> Result<(), Failure> {
        self.stage_command(self.command(json)?)
    }

    /// Sends the commands that are held, or drops them.
    pub fn settle(&mut self, keep: bool) {
        for command in self.staged.drain(..).filter(|_| keep) {
            _ = self.session.send(command);
        }
    }

    /// The command's JSON as `allow` is given it, if it is one that rules may forbid.
    #[wasm_bindgen(js_name = forJudgement)]
    pub fn for_judgement(&self, json: &str) -> Result<Option<String>, Failure> {
        Ok(request::for_judgement(&mut self.command(json)?, self.world()).map(|command| command.to_string()))
    }

    pub fn forbid(&mut self, actor: u32, message: &str) -> Result<(), Failure> {
        Ok(self.session.send(Command::Host(HostCommand::refuse(ActorId(actor), message)))?)
    }

    #[wasm_bindgen(unchecked_return_type = "TimeInfo")]
    pub fn time(&self) -> JsValue {
        to_js(&TimeInfo::of(self.world()))
    }

    #[wasm_bindgen(js_name = actorsInRange)]
    pub fn actors_in_range(&self, json: &str) -> Result<Vec<u32>, Failure> {
        let ActorRange { center, radius, team, actor: kind } = self.argument("actorsInRange", json)?;
        if radius.0 < 0 {
            return Err(Failure::argument("actorsInRange", "\"radius\" should be 0 or more"));
        }
        let is_wanted = |actor: &&Actor| {
            let offset = center.flat.extend(center.z.unwrap_or(actor.position.z)) - actor.position;
            offset.as_i64vec3().length_squared() <= i64::from(radius.0).pow(2)
                && !actor.is_dead()
                && team.is_none_or(|team| team == actor.team)
                && kind.is_none_or(|kind| kind == actor.kind)
        };
        Ok(self.world().state().actors.iter().filter(is_wanted).map(|actor| actor.id.0).collect())
    }

    #[wasm_bindgen(js_name = freeSpot)]
    pub fn free_spot(&self, json: &str) -> Result<Vec<f64>, Failure> {
        let Stand { actor, at } = self.argument("freeSpot", json)?;
        Ok(self.world().free_spot(actor, at).to_array().map(in_cells).into())
    }
}

impl CoreWorld {
    pub(super) fn stage_command(&mut self, command: Command) -> Result<(), Failure> {
        if self.world().queue().len() + self.staged.len() >= MAX_QUEUED_COMMANDS {
            return Err(LimitReached::Commands.into());
        }
        self.staged.push(command);
        Ok(())
    }
}
