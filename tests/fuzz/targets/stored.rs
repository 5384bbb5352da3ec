//! Saves, replays and blueprints. Inputs are their bodies, which are packed and given a good checksum here, since
//! damage alone would never get past that.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::IVec3;
use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};
use miniz_oxide::inflate::{decompress_to_vec, decompress_to_vec_zlib};
use runemason::games::World;
use runemason::sim::building::{Blueprint, Building};
use runemason::sync::Session;
use runemason::sync::request;
use runemason::sync::storage::replay::{self};
use runemason::sync::storage::save;
use serde_json::json;
use xxhash_rust::xxh64::xxh64;

use super::Target;
use crate::sim::play::Player;
use crate::support::content;

const HEADER_BYTES: usize = 18;

pub const TARGETS: &[Target] = &[
    Target { name: "save", seeds: || vec![body_of(&save::save(&busy_world()))], run: save },
    Target { name: "replay", seeds: replays, run: replay },
    Target { name: "blueprint", seeds: blueprints, run: blueprint },
];

pub fn busy_world() -> World {
    thread_local!(static WORLD: World = {
        let mut player = Player::new(3);
        let mut world = player.world(content(&[]));
        player.play(&mut world, 120);
        world
    });
    WORLD.with(World::clone)
}

pub fn body_of(file: &[u8]) -> Vec<u8> {
    decompress_to_vec(&file[HEADER_BYTES..]).expect("the body is deflated")
}

pub fn sealed(magic: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let packed = compress_to_vec(body, 0);
    [&magic[..], &[2, 0], &(packed.len() as u32).to_le_bytes(), &xxh64(&packed, 2).to_le_bytes(), &packed].concat()
}

fn save(body: &[u8]) -> bool {
    let content = busy_world().content().clone();
    drop(save::load(body, content.clone()));
    let Ok(mut world) = save::load(&sealed(b"RMSV", body), content) else { return false };
    Player::new(1).play(&mut world, 6);
    true
}

fn replays() -> Vec<Vec<u8>> {
    let (mut player, content) = (Player::new(5), busy_world().content().clone());
    let mut session = Session::new(player.world((*content).clone()));
    session.record();
    for command in (0..30).filter_map(|_| player.command(&content)) {
        session.send(command).expect("the queue has room");
    }
    (0..6).for_each(|_| session.step(&mut Vec::new()));
    vec![body_of(&session.replay().expect("it is recording"))]
}

fn replay(body: &[u8]) -> bool {
    replay::play(&sealed(b"RMRP", body), busy_world().content().clone()).is_ok()
}

fn blueprint_bytes() -> Vec<u8> {
    let world = busy_world();
    let blueprint = Blueprint::copy(world.site().building(), IVec3::new(-6, -6, 0), IVec3::splat(6));
    blueprint.expect("it is small").to_bytes(world.content())
}

pub fn blueprint_text() -> String {
    format!("1{}", STANDARD.encode(blueprint_bytes()))
}

fn blueprints() -> Vec<Vec<u8>> {
    let world = busy_world();
    let (blueprint, building) = (blueprint_bytes(), world.site().building().to_bytes(world.content()));
    let columns = |bytes: &[u8]| decompress_to_vec_zlib(&bytes[..bytes.len() - 4]).expect("the columns are deflated");
    vec![columns(&blueprint), columns(&building[1..])]
}

/// A save holds its building in the same columns, so they are tried as both.
fn blueprint(columns: &[u8]) -> bool {
    let (mut world, mut packed) = (busy_world(), compress_to_vec_zlib(columns, 0));
    packed.extend((packed.len() as u32).to_le_bytes());
    let is_building = Building::from_bytes(&[&[1][..], &packed].concat(), world.content(), world.terrain()).is_ok();
    let mut is_blueprint = false;
    for text in [format!("1{}", STANDARD.encode(&packed)), String::from_utf8_lossy(columns).into()] {
        let paste = json!({ "type": "paste", "blueprint": text, "cell": [20, 20, 0], "yaw": 1 });
        if let Ok(paste) = request::command(&paste.to_string(), world.content()) {
            world.send(paste).expect("the queue has room");
            is_blueprint |= Blueprint::from_bytes(&packed, world.content()).is_ok();
        }
    }
    world.step(&mut Vec::new());
    is_building || is_blueprint
}
