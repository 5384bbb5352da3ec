//! A game's exports for building by pointing. None of them changes the world: a plan holds the command that would.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{CoreGame, cells};
use crate::content::piece::{PieceDef, Tier};
use crate::content::{Content, Id};
use crate::math::IVec3;
use crate::scene::build_tool::Plan;
use crate::scene::building::stability_color;
use crate::scene::portrait::portrait;
use crate::sim::Command;
use crate::sim::build_commands::{BuildCommand, Place};
use crate::sim::building::{PieceId, Placement, Refusal};
use crate::sync::request;
use crate::sync::views::items::{Amounts, materials};
use crate::sync::views::pieces::PlacementInfo;
use crate::web::failure::Failure;
use crate::web::to_js;
use crate::web::world::CoreWorld;

const PICTURE_SIZES: std::ops::RangeInclusive<u32> = 1..=1024;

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

/// A kind of piece to portray.
#[derive(Deserialize, Tsify)]
pub struct Portrait {
    #[tsify(type = "string")]
    kind: Id<PieceDef>,
    #[tsify(type = "Tier", optional)]
    tier: Option<Tier>,
    /// Pixels along each side, up to 1,024.
    size: u16,
}

impl<'a> PlanInfo<'a> {
    fn new(content: &'a Content, plan: &Plan) -> Self {
        let shown = plan.ghosts.iter().filter(|ghost| plan.refusal.is_some() || ghost.stability.is_some());
        let pieces: Vec<_> = shown.map(|ghost| PlacementInfo::new(content, &ghost.at)).collect();
        let count = plan.marked.len();
        Self {
            command: plan.command.as_ref().map(|command| as_sent(content, command)),
            reason: plan.refusal.as_ref().map(Refusal::reason),
            message: plan.refusal.as_ref().or(plan.left_out.as_ref()).map(Refusal::to_string),
            left_out: plan.ghosts.len() - pieces.len(),
            pieces,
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

#[wasm_bindgen]
impl CoreGame {
    pub fn hold(&mut self, world: &CoreWorld, json: Option<String>) -> Result<(), Failure> {
        let tool = json.map(|json| world.argument("hold", &json)).transpose()?;
        self.scene.hand.hold(world.world(), tool).map_err(|error| Failure::Argument { message: error.to_string() })
    }

    /// Gives the plan only if it has changed. An empty `pixel` points at nothing.
    #[wasm_bindgen(unchecked_return_type = "PlanInfo | null")]
    pub fn point(&mut self, world: &CoreWorld, pixel: &[f32], gesture: &str) -> Result<JsValue, Failure> {
        let gesture = world.argument("aim", gesture)?;
        self.aim(world);
        let pixel = pixel.first_chunk().map(|&pixel| Vec2::from(pixel) * self.scene.camera.pixel_ratio);
        let is_new = self.scene.point(world.world(), pixel, gesture);
        Ok(to_js(&is_new.then(|| PlanInfo::new(world.world().content(), self.scene.hand.plan()))))
    }

    #[wasm_bindgen(js_name = turnHeld)]
    pub fn turn_held(&mut self, world: &CoreWorld, steps: i32) {
        self.scene.hand.turn(world.world(), steps);
    }

    #[wasm_bindgen(js_name = mirrorHeld)]
    pub fn mirror_held(&mut self) {
        self.scene.hand.mirror();
    }

    #[wasm_bindgen(js_name = showStability)]
    pub fn show_stability(&mut self, is_shown: bool) {
        self.scene.shows_stability = is_shown;
    }

    #[wasm_bindgen(js_name = stabilityColor)]
    pub fn stability_color(&self, stability: u8) -> Vec<u8> {
        stability_color(stability).into()
    }

    pub fn picture(&mut self, world: &CoreWorld, json: &str) -> Result<Vec<u8>, Failure> {
        let Portrait { kind, tier, size } = world.argument("picture", json)?;
        if !PICTURE_SIZES.contains(&size.into()) {
            return Err(Failure::argument("picture", "\"size\" should be from 1 to 1024"));
        }
        // A structure rises away from the viewer, and furniture turns its front.
        let content = world.world().content();
        self.aim(world);
        let yaw = if content.pieces[kind].is_furniture() { 2 } else { 0 };
        let mesh = self.scene.building.loose_mesh(
            content,
            &Placement { tier: tier.unwrap_or(Tier::NONE), yaw, ..Placement::new(kind, IVec3::ZERO) },
        );
        let draws = portrait(&mesh.expect("every kind can be turned by quarters"), size.into());
        // A fault of the context is reported by the next frame.
        let drawn = self.screen.as_mut().and_then(|screen| screen.picture(&draws, &self.images).ok()).flatten();
        Ok(drawn.unwrap_or_else(|| vec![0; 4 * usize::from(size).pow(2)]))
    }
}
