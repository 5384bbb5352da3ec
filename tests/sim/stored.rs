//! Saves and replays: sound, damaged and forged.

use std::rc::Rc;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use runemason::games::World;
use runemason::sim::{Cap, EventKind};
use runemason::sync::Session;
use runemason::sync::storage::replay::{self, Verdict};
use runemason::sync::storage::save;
use runemason::sync::{StoredError, request};
use serde_json::json;
use xxhash_rust::xxh64::xxh64;

use super::arena::{A, Arena, fixture, instant};
use super::play::Player;
use super::samples;
use crate::support;

const HEADER: usize = 18;

fn busy_world(seed: u64, ticks: u32) -> World {
    let mut player = Player::new(seed);
    let mut world = player.world(support::content(&[]));
    player.play(&mut world, ticks);
    world
}

/// The file with its body changed and its length and checksum made good.
fn forged(file: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut body = decompress_to_vec(&file[HEADER..]).expect("the body is deflated");
    change(&mut body);
    let packed = compress_to_vec(&body, 1);
    let version = u16::from_le_bytes([file[4], file[5]]);
    [&file[..6], &(packed.len() as u32).to_le_bytes(), &xxh64(&packed, version.into()).to_le_bytes(), &packed].concat()
}

#[test]
fn under_random_play_a_world_restored_before_every_tick_goes_on_the_same() {
    for seed in 0..samples(3, 60) {
        let mut player = Player::new(seed);
        let mut arena = Arena::of(player.world(support::content(&[])));
        for tick in 0..400 {
            arena.send(tick, player.json());
        }
        arena.run(400);
        for kind in ["hit", "placed", "castStarted"] {
            assert!(!arena.events(json!({ "type": kind })).is_empty(), "no {kind} with seed {seed}");
        }
    }
}

#[test]
fn a_save_cut_at_any_length_or_altered_at_any_byte_is_refused_by_name() {
    let world = busy_world(1, 60);
    let (file, refusal) = (save::save(&world), |bytes: &[u8]| save::load(bytes, world.content().clone()).err());
    for place in 0..file.len() {
        assert_eq!(refusal(&file[..place]), Some(StoredError::Truncated));
        let mut altered = file.clone();
        altered[place] ^= 0x10;
        let allowed: &[&str] = match place {
            0..4 => &["foreign"],
            4..6 => &["newer"],
            6..10 => &["truncated", "altered"],
            _ => &["altered"],
        };
        assert!(refusal(&altered).is_some_and(|error| allowed.contains(&error.code())), "byte {place}");
    }
    assert_eq!(refusal(b"{\"version\":1}"), Some(StoredError::Foreign));
    assert_eq!(refusal(&forged(&file, |body| body.resize(65 << 20, 0))), Some(StoredError::TooLarge));
}

#[test]
fn a_save_names_missing_content_and_new_content_shifts_nothing() {
    let mut arena = Arena::duel(json!({ "actors": { "newt": { "life": 1 } } }));
    arena.spawn("newt", [0, 900], 0);
    let file = save::save(&arena.tap(0, A, "attack").run(1).world);
    let error = save::load(&file, Rc::new(fixture(json!({})))).err().unwrap();
    assert_eq!(error.to_string(), "needs content that is not loaded: actor \"newt\"");

    let more =
        json!({ "actors": { "newt": { "life": 1 }, "aardvark": { "life": 2 } }, "skills": { "abc": instant(&[]) } });
    let mut restored = Arena::of(save::load(&file, Rc::new(fixture(more))).unwrap());
    assert_eq!(restored.run(20).world.hash(), arena.run(20).world.hash());
}

#[test]
fn a_forged_save_is_refused_or_plays_without_a_panic() {
    let (mut player, mut opened) = (Player::new(7), 0);
    for world in [busy_world(2, 45), busy_world(3, 120)] {
        let file = save::save(&world);
        for _ in 0..samples(800, 30_000) {
            let forgery = forged(&file, |body| {
                let (place, byte) = (player.below(body.len()), player.below(256) as u8);
                // The largest and the smallest numbers, in place of the one that starts here.
                let extremes: [&[u8]; 4] = [&[byte], &[0], &[255, 255, 255, 255, 15], &[254, 255, 255, 255, 15]];
                let length = body[place..].iter().position(|byte| byte & 0x80 == 0).unwrap_or(0);
                body.splice(place..=place + length, player.pick(&extremes).iter().copied());
            });
            if let Ok(mut world) = save::load(&forgery, world.content().clone()) {
                player.play(&mut world, 8);
                opened += 1;
            }
        }
    }
    assert!(opened > 100, "only {opened} got past the reader");
}

#[test]
fn a_replay_matches_or_names_the_first_tick_that_differs_or_says_that_the_content_does() {
    let (mut player, mut session) = (Player::new(4), Session::new(busy_world(4, 10)));
    let (content, mut hashes) = (session.world().content().clone(), Vec::new());
    session.record();
    for _ in 0..100 {
        session.send(player.command(&content).unwrap()).unwrap();
        session.step(&mut Vec::new());
        hashes.push(session.world().hash());
    }
    let file = session.replay().unwrap();
    let played = replay::play(&file, content.clone()).unwrap();
    assert_eq!((played.verdict, played.ticks, played.world.hash()), (Verdict::Matches, 100, hashes[99]));

    let wrong = forged(&file, |body| {
        let place = body.windows(8).position(|bytes| bytes == hashes[40].to_le_bytes()).unwrap();
        body[place] ^= 1;
    });
    let differs = Verdict::Differs { tick: 50, recorded: hashes[40] ^ 1, found: hashes[40] };
    assert_eq!(replay::play(&wrong, content.clone()).unwrap().verdict, differs);

    let other = Rc::new(support::content(&[r#"{ "version": 1, "tags": { "new": "" } }"#]));
    let played = replay::play(&file, other).unwrap();
    assert_eq!((played.verdict, played.ticks), (Verdict::OtherContent, 100));
    assert_eq!(replay::play(&file[..file.len() - 1], content).err(), Some(StoredError::Truncated));
}

#[test]
fn a_recording_that_reaches_its_limit_says_so_once_and_still_plays() {
    let mut session = Session::new(busy_world(4, 1));
    let content = session.world().content().clone();
    let paste = json!({ "type": "paste", "blueprint": "?".repeat(7 << 20), "cell": [0, 0, 0] });
    let (paste, mut events) = (request::command(&paste.to_string(), &content).unwrap(), Vec::new());
    session.record();
    for _ in 0..11 {
        session.send(paste.clone()).unwrap();
        session.step(&mut events);
    }
    events.retain(|event| event.what == EventKind::CapReached { cap: Cap::Recording });
    // Eight commands of 7 MB fit in 60, and the world's first tick came before the recording.
    assert_eq!(events.iter().map(|event| event.tick).collect::<Vec<_>>(), [9]);
    let played = replay::play(&session.replay().unwrap(), content).unwrap();
    assert_eq!((played.verdict, played.ticks), (Verdict::Matches, 8));
}
