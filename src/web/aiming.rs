//! Building by pointing, with a game or without one. Nothing here changes the world: a plan holds the command that would.

use glam::Vec3;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::game::cells;
use super::to_js;
use super::world::CoreWorld;
use crate::content::Content;
use crate::math::Spot;
use crate::scene::build_tool::{Ghost, Hand, Plan, RayHand};
use crate::sim::build_commands::{BuildCommand, Place};
use crate::sim::building::{PieceId, Refusal};
use crate::sim::{ActorId, Command};
use crate::sync::request;
use crate::sync::views::items::{Amounts, materials};
use crate::sync::views::pieces::PlacementInfo;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export type AnyTool = Typed<Tool>;";

/// What a click would do.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PlanInfo<'a> {
    /// What to send for it. Tools that only point or select have none.
    #[tsify(type = "AnyBuildCommand | null")]
    command: Option<serde_json::Value>,
    /// Why it would be refused, as in a `rejected` event.
    reason: Option<&'static str>,
    /// That reason for people or, for a drag that leaves pieces out, why it does.
    message: Option<String>,
    /// The ghost's pieces, without those that a drag leaves out.
    pieces: Vec<PlacementInfo<'a>>,
    left_out: usize,
    /// Every piece to show, with those that a drag leaves out.
    ghosts: Vec<GhostInfo<'a>>,
    /// The lowest that they would have.
    stability: Option<u8>,
    #[tsify(type = "Materials")]
    cost: Amounts<'a>,
    #[tsify(type = "Materials")]
    refund: Amounts<'a>,
    /// The piece that the tool points at, moves or replaces.
    piece: Option<PieceId>,
    /// How many more would fall.
    falling: usize,
    /// The selection, for `exportBlueprint`.
    #[tsify(type = "(CellBox & { count: number }) | null")]
    selection: Option<Selection>,
    /// Where to mark the offered slots, in cells. Pointing at a mark takes its slot.
    offers: Vec<[f64; 3]>,
}

#[derive(Serialize)]
struct Selection {
    min: [i32; 3],
    max: [i32; 3],
    count: usize,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GhostInfo<'a> {
    #[serde(flatten)]
    at: PlacementInfo<'a>,
    /// Null if it is refused.
    stability: Option<u8>,
}

/// A builder that is aimed by rays. It lies beside its world, since a room replaces that on every tick.
#[wasm_bindgen]
#[derive(Default)]
pub struct CoreBuilder(RayHand);

impl<'a> PlanInfo<'a> {
    fn new(content: &'a Content, plan: &Plan) -> Self {
        let shown = plan.ghosts.iter().filter(|ghost| plan.refusal.is_some() || ghost.stability.is_some());
        let pieces: Vec<_> = shown.map(|ghost| PlacementInfo::new(content, &ghost.at)).collect();
        let ghost = |it: &Ghost| GhostInfo { at: PlacementInfo::new(content, &it.at), stability: it.stability };
        let count = plan.marked.len();
        Self {
            command: plan.command.as_ref().map(|command| as_sent(content, command)),
            reason: plan.refusal.as_ref().map(Refusal::reason),
            message: plan.refusal.as_ref().or(plan.left_out.as_ref()).map(Refusal::to_string),
            left_out: plan.ghosts.len() - pieces.len(),
            pieces,
            ghosts: plan.ghosts.iter().map(ghost).collect(),
            stability: plan.ghosts.iter().filter_map(|ghost| ghost.stability).min(),
            cost: materials(content, &plan.cost),
            refund: materials(content, &plan.refund),
            piece: plan.piece,
            falling: plan.falling.len(),
            selection: plan.cells.map(|cells| Selection { min: cells.min.into(), max: (cells.max - 1).into(), count }),
            offers: plan.offers.iter().copied().map(cells).collect(),
        }
    }
}

/// A command in the form that `send` takes, with its pieces as `pieces` has them.
fn as_sent(content: &Content, command: &BuildCommand) -> serde_json::Value {
    let plain =
        |place: &Place| Place { offset: place.offset.filter(|_| content.pieces[place.kind].is_furniture()), ..*place };
    let mut command = command.clone();
    match &mut command {
        BuildCommand::Place(place) | BuildCommand::Replace { with: place, .. } => *place = plain(place),
        BuildCommand::PlaceAll { pieces, .. } => pieces.iter_mut().for_each(|place| *place = plain(place)),
        _ => {}
    }
    request::as_sent(&Command::Build(command), content)
}

pub(super) fn hold(hand: &mut Hand, world: &CoreWorld, json: Option<String>) -> Result<(), Failure> {
    let tool = json.map(|json| world.argument("hold", &json)).transpose()?;
    hand.hold(world.world(), tool).map_err(|error| Failure::Argument { message: error.to_string() })
}

/// A hand's plan, or null if it is the one that was last given.
pub(super) fn new_plan(hand: &Hand, world: &CoreWorld, is_new: bool) -> JsValue {
    to_js(&is_new.then(|| PlanInfo::new(world.world().content(), hand.plan())))
}

#[wasm_bindgen(js_name = stabilityColor)]
pub fn stability_color(stability: u8) -> Vec<u8> {
    crate::scene::building::stability_color(stability).into()
}

#[wasm_bindgen]
impl CoreBuilder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn hold(&mut self, world: &CoreWorld, json: Option<String>) -> Result<(), Failure> {
        hold(&mut self.0.hand, world, json)
    }

    /// Gives the plan only if it has changed. `way` is of length 1. Without an origin, it points at nothing.
    #[wasm_bindgen(unchecked_return_type = "PlanInfo | null")]
    pub fn point(
        &mut self,
        world: &CoreWorld,
        actor: Option<u32>,
        origin: Option<String>,
        way: &[f32],
        gesture: &str,
    ) -> Result<JsValue, Failure> {
        let gesture = world.argument("aim", gesture)?;
        let origin: Option<Spot> = origin.map(|json| world.argument("aim's origin", &json)).transpose()?;
        let ray = origin.map(|origin| (world.world().space().locate(origin), Vec3::from_slice(way)));
        let is_new = self.0.point(world.world(), actor.map(ActorId), ray, gesture);
        Ok(new_plan(&self.0.hand, world, is_new))
    }

    #[wasm_bindgen(js_name = turnHeld)]
    pub fn turn_held(&mut self, world: &CoreWorld, steps: i32) {
        self.0.hand.turn(world.world(), steps);
    }

    #[wasm_bindgen(js_name = mirrorHeld)]
    pub fn mirror_held(&mut self) {
        self.0.hand.mirror();
    }
}
