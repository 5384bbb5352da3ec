//! JSON that people and programs write: packs and commands.

use std::path::Path;
use std::rc::Rc;

use glam::UVec2;
use runemason::content::{Content, Id, Layer, LayerKind};
use runemason::games::World;
use runemason::scene::Scene;
use runemason::sim::{ActorId, OverlayTiming};
use runemason::sync::request;
use serde_json::{Value, json};

use super::Target;
use crate::sim::play::Player;
use crate::support::content;

const SOURCE: &str = "fuzzed";
/// Small seeds keep each run short.
const MAX_SEED_BYTES: usize = 3000;

pub const TARGETS: &[Target] =
    &[Target { name: "pack", seeds: packs, run: pack }, Target { name: "command", seeds: commands, run: command }];

/// Each small built-in definition, as a pack of its own.
fn packs() -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/assets/content");
    let mut packs = Vec::new();
    for file in folder.read_dir().expect("the content is there").flatten() {
        let text = std::fs::read(file.path()).expect("it can be read");
        let root: serde_json::Map<String, Value> = serde_json::from_slice(&text).expect("it is a pack");
        for (section, members) in root.iter().filter_map(|(name, members)| Some((name, members.as_object()?))) {
            let alone = |(name, def): (&String, _)| json!({ "version": 1, section: { name: def } }).to_string();
            packs.extend(members.iter().map(alone).filter(|pack| pack.len() < MAX_SEED_BYTES).take(3).map(Vec::from));
        }
    }
    packs
}

fn pack(bytes: &[u8]) -> bool {
    let layer = Layer { kind: LayerKind::Pack, source: SOURCE, json: &String::from_utf8_lossy(bytes) };
    let Ok(content) = content(&[]).with(&[layer]) else { return false };
    let mut world = using_what_is_new(&Rc::new(content));
    for _ in 0..30 {
        world.step(&mut Vec::new());
    }
    true
}

/// A world in which the pack's level, actors, skills and pieces are in play.
fn using_what_is_new(content: &Rc<Content>) -> World {
    macro_rules! new_in {
        ($section:ident) => {
            content.$section.iter().filter(|(_, entry)| &*entry.source == SOURCE).take(2)
        };
    }
    let level = new_in!(levels).next().map_or(Id::of("none"), |(id, _)| id);
    let mut world = World::new(content.clone(), level, 1, OverlayTiming::PerSecond);
    let actors = ["sorceress", "ghoul"].into_iter().chain(new_in!(actors).map(|(_, entry)| entry.name.as_str()));
    for (team, actor) in actors.enumerate() {
        if let Ok(spawn) =
            request::argument(&json!({ "actor": actor, "at": [team, 0], "team": team }).to_string(), content)
        {
            world.spawn(&spawn).expect("there is room");
        }
    }
    let casts = new_in!(skills).map(|(_, it)| json!({ "type": "cast", "actor": 1, "skill": it.name, "at": [1, 0] }));
    let builds = new_in!(pieces).map(|(_, it)| json!({ "type": "place", "kind": it.name, "cell": [0, 2, 0] }));
    for command in casts.chain(builds).filter_map(|json| request::command(&json.to_string(), content).ok()) {
        world.send(command).expect("the queue has room");
    }
    if new_in!(shapes).next().is_some() {
        draw(&world);
    }
    world
}

pub fn draw(world: &World) {
    let mut scene = Scene::new(world);
    (scene.hero, scene.camera.size) = (Some(ActorId(1)), UVec2::new(640, 360));
    scene.build(world, 0.5);
}

fn commands() -> Vec<Vec<u8>> {
    let mut player = Player::new(1);
    let others = [
        json!({ "type": "remove", "piece": 1 }),
        json!({ "type": "undo", "actor": 1 }),
        json!({ "type": "despawn", "actor": 2 }),
        json!({ "type": "paste", "blueprint": super::stored::blueprint_text(), "cell": [9, 9, 0], "mirror": true }),
    ];
    (0..40).map(|_| player.json()).chain(others).map(|command| command.to_string().into()).collect()
}

fn command(bytes: &[u8]) -> bool {
    let mut world = super::stored::busy_world();
    let Ok(command) = request::command(&String::from_utf8_lossy(bytes), world.content()) else { return false };
    world.send(command).expect("the queue has room");
    for _ in 0..12 {
        world.step(&mut Vec::new());
    }
    true
}
