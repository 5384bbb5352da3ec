//! What monsters do follows from the saved state, whatever the navigation has seen before.

use runemason::games::World;
use runemason::sync::request;
use runemason::sync::storage::save;
use serde_json::json;

use super::arena::{Arena, level};

/// A seeded generator that is independent of the world's.
fn roll(seed: &mut u64, sides: u64) -> i64 {
    *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    ((*seed >> 33) % sides) as i64
}

fn send(world: &mut World, command: &serde_json::Value) {
    let command = request::command(&command.to_string(), world.content()).expect("the command is well formed");
    world.send(command).expect("the queue has room");
}

#[test]
fn restored_and_copied_worlds_go_on_alike_while_the_building_changes() {
    let mut arena = Arena::with(&level(7, &[[[-3.0, -2.0, 0.0], [-2.5, 5.0, 3.0]]]));
    arena.room("door_frame");
    arena.place("stairs", [0, 1, 1], 0);
    arena.place("ceiling", [0, 0, 2], 0);
    arena.place("ladder", [2, 2, 1], 2);
    let hero = arena.spawn("quarry", &[1.5, 1.5, 1.0], 0);
    for (number, kind) in ["ghoul", "ghoul", "ghoul", "archer", "caster", "brute", "boss"].into_iter().enumerate() {
        arena.spawn(kind, &[-6.0 + number as f64 * 2.0, 7.0], 1);
    }
    let mut seed = 7;
    for tick in 0..500 {
        let mut random = |sides| roll(&mut seed, sides);
        if tick % 20 == 0 {
            arena.send(&json!({ "type": "move", "actor": hero, "direction": [random(3) - 1, random(3) - 1] }));
        }
        let kind = ["foundation", "wall", "wall", "ladder", "stairs", "pillar"][random(6) as usize];
        let cell = [random(12) - 4, random(12) - 4, i64::from(kind != "foundation")];
        arena.send(&json!({ "type": "place", "kind": kind, "cell": cell, "yaw": random(4) }));

        let mut restored = save::load(&save::save(&arena.world), arena.world.content().clone()).unwrap();
        let mut copy = arena.world.clone();
        // A copy that goes another way shares the navigation, and must leave no trace in it.
        if tick % 25 == 0 {
            let mut stray = arena.world.clone();
            for x in -4..8 {
                send(&mut stray, &json!({ "type": "place", "kind": "foundation", "cell": [x, 5, 0] }));
                send(&mut stray, &json!({ "type": "place", "kind": "wall", "cell": [x, 5, 1] }));
            }
            (0..13).for_each(|_| stray.step(&mut Vec::new()));
        }
        arena.run(1);
        for other in [&mut restored, &mut copy] {
            other.step(&mut Vec::new());
            assert_eq!(other.hash(), arena.world.hash(), "tick {tick}");
        }
    }
    assert!(arena.count("placed") > 80 && arena.count("hit") > 0);
}

#[test]
fn a_search_that_takes_many_ticks_goes_on_alike_after_a_load_and_a_change() {
    let mut arena = Arena::new();
    for (ring, along) in (1..10).flat_map(|ring| (-ring..=ring).map(move |along| (ring, along))) {
        for (x, y, yaw) in [(along, -ring, 0), (ring, along, 1), (along, ring, 2), (-ring, along, 3)] {
            arena.send(&json!({ "type": "place", "kind": "fence_foundation", "cell": [x, y, 0], "yaw": yaw }));
        }
    }
    arena.spawn("quarry", &[0.5, 0.5], 0);
    for kind in ["ghoul", "brute", "archer"] {
        arena.spawn(kind, &[14.0, 3.0], 1);
    }
    let mut searching = 0;
    for tick in 0..80 {
        if tick % 7 == 6 {
            arena.send(&json!({ "type": "remove", "piece": 3 * tick }));
        }
        searching += u32::from(arena.world.route_search().is_some());
        let mut restored = save::load(&save::save(&arena.world), arena.world.content().clone()).unwrap();
        arena.run(1);
        restored.step(&mut Vec::new());
        assert_eq!(restored.hash(), arena.world.hash(), "tick {tick}");
    }
    assert!(searching > 5, "only {searching} ticks began in the middle of a search");
}
