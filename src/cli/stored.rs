//! `runemason check` and `replay`, and `inspect` for the files that a world writes.

use std::rc::Rc;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::host::HostFiles;
use crate::bake::files::{Node, text};
use crate::bake::log::{Log, fault};
use crate::content::{Content, Layer, LayerKind};
use crate::games::World;
use crate::sim::building::ReadError;
use crate::sim::building::text::{BlueprintError, from_text};
use crate::sim::terrain::stamps;
use crate::sync::storage::replay::{self, Verdict};
use crate::sync::storage::save;
use crate::sync::views::actors::ActorInfo;
use crate::sync::views::effects::{MissileInfo, OverlayInfo};
use crate::sync::views::items::DropInfo;
use crate::sync::views::pieces::{BlueprintInfo, PieceInfo};

/// Paths of content. Each set is laid over the ones before it, as `createWorld` lays a caller's over the built-in.
#[derive(Deserialize, Tsify)]
pub struct ContentPaths(Vec<ContentSet>);

#[derive(Deserialize, Tsify)]
pub struct ContentSet {
    overlays: Vec<String>,
    packs: Vec<String>,
    /// A pack, as text, of the rules that were read from the files that those name.
    #[tsify(optional)]
    measured: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct ReplayReport {
    log: Log,
    /// Absent if there are faults.
    outcome: Option<String>,
}

#[wasm_bindgen]
pub fn check(files: &HostFiles, content: Ts<ContentPaths>) -> Result<Ts<Log>, JsError> {
    let mut log = Log::default();
    content.to_rust()?.load(files, &mut log);
    Ok(Ts::from_rust(&log)?)
}

#[wasm_bindgen]
pub fn replay(files: &HostFiles, path: &str, content: Ts<ContentPaths>) -> Result<Ts<ReplayReport>, JsError> {
    let mut log = Log::default();
    let outcome = play(files, path, &content.to_rust()?, &mut log);
    Ok(Ts::from_rust(&ReplayReport { log, outcome })?)
}

fn play(files: &HostFiles, path: &str, content: &ContentPaths, log: &mut Log) -> Option<String> {
    let (bytes, content) = (read(files, path, log)?, content.load(files, log)?);
    let played = log.keep(replay::play(&bytes, content).map_err(|error| fault(path, format!("the replay {error}"))))?;
    let other = match played.verdict {
        Verdict::Matches => return Some(format!("{} ticks played, and every hash matches.", played.ticks)),
        Verdict::Differs { tick, recorded, found } => {
            log.fail(fault(path, format!("tick {tick} differs: its hash is {found:016x}, and was {recorded:016x}")));
            return None;
        }
        Verdict::OtherRules => "another version's rules",
        Verdict::OtherContent => "other content (see --content and --overlays)",
    };
    Some(format!("{} ticks played. It was made under {other}, so its hashes cannot be compared.", played.ticks))
}

/// Describes a save, a replay or a blueprint. Gives nothing, and logs nothing, for any other file.
pub(super) fn inspect(
    files: &HostFiles,
    path: &str,
    bytes: &[u8],
    content: &ContentPaths,
    log: &mut Log,
) -> Option<Value> {
    if save::is_save(bytes) {
        let world = save::load(bytes, content.load(files, log)?);
        let world = log.keep(world.map_err(|error| fault(path, format!("the save {error}"))))?;
        return Some(json!({ "save": describe(&world) }));
    }
    if replay::is_replay(bytes) {
        let played = replay::play(bytes, content.load(files, log)?);
        let played = log.keep(played.map_err(|error| fault(path, format!("the replay {error}"))))?;
        return Some(json!({ "replay": { "ticks": played.ticks, "end": describe(&played.world) } }));
    }
    let words = text(bytes);
    // No table or sprite is one run of base64, so this is a blueprint unless it says that it is foreign.
    let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "+/=\r\n ".contains(letter);
    if !words.trim().trim_matches(['"', '\'']).chars().all(is_base64) || words.trim().is_empty() {
        return None;
    }
    let content = content.load(files, log)?;
    match from_text(&words, &content) {
        Err(BlueprintError(ReadError::Foreign)) => None,
        read => {
            let blueprint = log.keep(read.map_err(|error| fault(path, format!("the blueprint {}", error.0))))?;
            Some(json!({ "blueprint": BlueprintInfo::new(&content, &blueprint) }))
        }
    }
}

fn describe(world: &World) -> Value {
    let (state, pieces) = (world.state(), world.site().building().pieces());
    json!({
        "tick": state.tick,
        "hash": format!("{:016x}", world.hash()),
        "actors": state.actors.iter().map(|actor| ActorInfo::new(world, actor)).collect::<Vec<_>>(),
        "missiles": state.missiles.iter().map(|missile| MissileInfo::new(world, missile, Vec2::X)).collect::<Vec<_>>(),
        "overlays": state.overlays.iter().map(|overlay| OverlayInfo::new(world, overlay, Vec2::X)).collect::<Vec<_>>(),
        "pieces": pieces.map(|piece| PieceInfo::new(world, &piece)).collect::<Vec<_>>(),
        "drops": state.goods.drops.iter().map(|drop| DropInfo::new(world.content(), drop)).collect::<Vec<_>>(),
        "vars": serde_json::from_str::<Value>(state.vars.text()).ok(),
    })
}

pub(super) fn read(files: &HostFiles, path: &str, log: &mut Log) -> Option<Vec<u8>> {
    log.keep(Node::open(files, path).and_then(|node| node.read(files)))
}

impl ContentPaths {
    fn load(&self, files: &HostFiles, log: &mut Log) -> Option<Rc<Content>> {
        let mut content = crate::games::content::empty();
        for ContentSet { overlays, packs, measured } in &self.0 {
            let kinds = overlays
                .iter()
                .map(|path| (LayerKind::Overlays, path))
                .chain(packs.iter().map(|path| (LayerKind::Pack, path)));
            let read: Vec<_> = kinds
                .filter_map(|(kind, path)| Some((kind, path, text(&read(files, path, log)?).into_owned())))
                .collect();
            if log.has_failed() {
                return None;
            }
            let mut layers: Vec<_> =
                read.iter().map(|(kind, source, json)| Layer { kind: *kind, source, json }).collect();
            layers.extend(measured.iter().map(|json| Layer {
                kind: LayerKind::Pack,
                source: "the packs' files",
                json,
            }));
            content = stamps::layered(&content, &layers).map_err(|faults| log.faults.extend(faults)).ok()?;
            log.warnings.extend_from_slice(content.warnings());
        }
        Some(Rc::new(content))
    }
}
