//! A world's exports for asking about its building. None of them changes it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::to_js;
use super::world::{CoreWorld, list};
use crate::math::{CELL, Spot};
use crate::sim::build_commands::{BuildCommand, BuildEvent, Preview};
use crate::sim::building::{Blueprint, PieceId, Placement, Refusal, text};
use crate::sim::{ActorId, Command};
use crate::sync::request;
use crate::sync::views::items::{Amounts, materials};
use crate::sync::views::pieces::{BlueprintInfo, BuildPlanInfo, KindInfo, PieceInfo};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type AnyBuildCommand = Typed<BuildCommand>;
export type Verdict = { ok: true; stability: number } | { ok: false; reason: string };
"#;

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Fits { ok: bool, stability: u8 },
    Refused { ok: bool, reason: &'static str },
}

/// What a build command would do if it ran now.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BuildPreview<'a> {
    ok: bool,
    reason: Option<&'static str>,
    message: Option<String>,
    /// The pieces that would be added or changed, if only in stability, as they would then be.
    pieces: Vec<PieceInfo<'a>>,
    /// The pieces that would be dismantled or would fall.
    gone: Vec<PieceId>,
    /// Those of them that would fall.
    falling: Vec<PieceId>,
    /// What the builder would have left.
    #[tsify(type = "Materials | null")]
    materials: Option<Amounts<'a>>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BuilderInfo<'a> {
    /// Nothing for the host, or while building is free.
    #[tsify(type = "Materials | null")]
    materials: Option<Amounts<'a>>,
    /// How many steps can be undone.
    undo: usize,
    redo: usize,
}

/// Where a command would put a piece.
#[derive(Serialize, Tsify)]
pub struct PlacementInfo<'a> {
    kind: &'a str,
    cell: [i32; 3],
    yaw: u8,
}

/// A ball, in cells.
#[derive(Deserialize, Tsify)]
pub struct PieceRange {
    #[tsify(type = "Position")]
    center: Spot,
    radius: f64,
}

/// A box of cells, both ends included.
#[derive(Deserialize, Tsify)]
pub struct CellBox {
    min: [i32; 3],
    max: [i32; 3],
}

impl From<Result<u8, Refusal>> for Verdict {
    fn from(outcome: Result<u8, Refusal>) -> Self {
        match outcome {
            Ok(stability) => Self::Fits { ok: true, stability },
            Err(refusal) => Self::Refused { ok: false, reason: refusal.reason() },
        }
    }
}

impl CoreWorld {
    pub(super) fn argument<T: DeserializeOwned>(&self, call: &str, json: &str) -> Result<T, Failure> {
        request::argument(json, self.world().content()).map_err(|message| Failure::argument(call, message))
    }

    fn build_command(&self, json: &str) -> Result<BuildCommand, Failure> {
        match request::command(json, self.world().content()).map_err(|message| Failure::Command { message })? {
            Command::Build(command) => Ok(command),
            _ => Err(Failure::Command { message: "Only a build command can be previewed.".into() }),
        }
    }
}

#[wasm_bindgen]
impl CoreWorld {
    #[wasm_bindgen(unchecked_return_type = "BuildPlanInfo[]")]
    pub fn plans(&self) -> JsValue {
        list(self.world().state().goods.plans.iter().map(|plan| BuildPlanInfo::new(self.world().content(), plan)))
    }

    #[wasm_bindgen(unchecked_return_type = "PieceInfo[]")]
    pub fn pieces(&self) -> JsValue {
        list(self.world().site().building().pieces().map(|piece| PieceInfo::new(self.world(), &piece)))
    }

    #[wasm_bindgen(unchecked_return_type = "PieceInfo | null")]
    pub fn piece(&self, id: u32) -> JsValue {
        to_js(&self.world().site().building().piece(PieceId(id)).map(|piece| PieceInfo::new(self.world(), &piece)))
    }

    #[wasm_bindgen(js_name = pieceKinds, unchecked_return_type = "KindInfo[]")]
    pub fn piece_kinds(&self) -> JsValue {
        to_js(&KindInfo::all(self.world()))
    }

    /// Takes a command that places, and gives the lowest stability among its pieces.
    #[wasm_bindgen(js_name = checkBuild, unchecked_return_type = "Verdict")]
    pub fn check_build(&self, json: &str) -> Result<JsValue, Failure> {
        let world = self.world();
        let outcome = match self.build_command(json)? {
            BuildCommand::Place(place) => world.check_placement(&place.placement(world.content()), place.actor),
            command => world.preview_build(&command).map(|Preview { site, events, .. }| {
                let stability = |event: &BuildEvent| match event {
                    BuildEvent::Placed { piece, .. } => Some(site.building().piece(*piece)?.stability),
                    _ => None,
                };
                events.iter().filter_map(stability).fold(100, u8::min)
            }),
        };
        Ok(to_js(&Verdict::from(outcome)))
    }

    #[wasm_bindgen(js_name = previewBuild, unchecked_return_type = "BuildPreview")]
    pub fn preview_build(&self, json: &str) -> Result<JsValue, Failure> {
        let (world, command) = (self.world(), self.build_command(json)?);
        let mut preview = BuildPreview::default();
        match world.preview_build(&command) {
            Ok(Preview { site, events, materials: left }) => {
                for event in events {
                    if let BuildEvent::Collapsed { pieces } = event {
                        preview.falling.extend(pieces);
                    }
                }
                for change in site.building().changes_since(world.site().building()) {
                    match change.after {
                        Some(piece) => preview.pieces.push(PieceInfo::new(world, &piece)),
                        None => preview.gone.extend(change.before.map(|piece| piece.id)),
                    }
                }
                (preview.ok, preview.materials) = (true, left.map(|left| materials(world.content(), &left)));
            }
            Err(refusal) => (preview.reason, preview.message) = (Some(refusal.reason()), Some(refusal.to_string())),
        }
        Ok(to_js(&preview))
    }

    /// Takes any command, so that rules need not ask what kind it is.
    #[wasm_bindgen(unchecked_return_type = "PlacementInfo[]")]
    pub fn placements(&self, json: &str) -> Result<JsValue, Failure> {
        let (world, content) = (self.world(), self.world().content());
        let places = match request::command_in(json, world).map_err(|message| Failure::Command { message })? {
            Command::Build(command) => world.placements(&command),
            _ => Vec::new(),
        };
        let info =
            |at: Placement| PlacementInfo { kind: content.pieces.name(at.kind), cell: at.cell.into(), yaw: at.yaw };
        Ok(list(places.into_iter().map(info)))
    }

    #[wasm_bindgen(unchecked_return_type = "BuilderInfo | null")]
    pub fn builder(&self, actor: Option<u32>) -> JsValue {
        let (site, builder) = (self.world().site(), actor.map(ActorId));
        let [undo, redo] = site.steps(builder);
        let exists = builder.is_none_or(|id| self.world().state().actor(id).is_some());
        to_js(&exists.then(|| BuilderInfo {
            materials: self.world().materials(builder).map(|held| materials(self.world().content(), &held)),
            undo,
            redo,
        }))
    }

    #[wasm_bindgen(js_name = piecesInRange)]
    pub fn pieces_in_range(&self, json: &str) -> Result<Vec<u32>, Failure> {
        let (world, PieceRange { center, radius }) = (self.world(), self.argument("piecesInRange", json)?);
        if radius < 0.0 {
            return Err(Failure::argument("piecesInRange", "\"radius\" should be 0 or more"));
        }
        let center = center.flat.extend(center.z.unwrap_or_else(|| world.terrain().floor_at(center.flat)));
        let found =
            world.site().building().pieces_in_range(world.content(), center, (radius * f64::from(CELL)).round() as i32);
        Ok(found.iter().map(|id| id.0).collect())
    }

    #[wasm_bindgen(js_name = exportBlueprint)]
    pub fn export_blueprint(&self, json: &str) -> Result<String, Failure> {
        let CellBox { min, max } = self.argument("exportBlueprint", json)?;
        let blueprint = Blueprint::copy(self.world().site().building(), min.into(), max.into());
        let blueprint =
            blueprint.map_err(|error| Failure::Limit { message: text::BlueprintError(error).to_string() })?;
        Ok(text::to_text(&blueprint, self.world().content()))
    }

    #[wasm_bindgen(js_name = describeBlueprint, unchecked_return_type = "BlueprintInfo")]
    pub fn describe_blueprint(&self, text: &str) -> Result<JsValue, Failure> {
        let content = self.world().content();
        let blueprint =
            text::from_text(text, content).map_err(|error| Failure::Argument { message: error.to_string() })?;
        Ok(to_js(&BlueprintInfo::new(content, &blueprint)))
    }
}
