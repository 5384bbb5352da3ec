//! Walls, steps, edges and ledges, whether terrain or building.

use runemason::sim::Mode;
use serde_json::json;

use super::arena::{A, Arena, B, NEVER, blocks, both, damage, instant};
use crate::support;

fn walked(block: ([i32; 3], [i32; 3], &str), direction: [i32; 2]) -> Arena {
    let mut arena = Arena::against(blocks(&[block]), &[]);
    arena.walk(0, A, direction).run(60);
    arena
}

#[test]
fn nothing_passes_the_thinnest_wall_at_any_speed() {
    for speed in (1..=10_240).step_by(211).chain([10_240]) {
        let dash = json!({ "effects": [{ "dash": { "speed": speed, "ticks": 20 } }, { "missile": "dart" }] });
        let dart = json!({ "speed": speed, "ticks": 20, "radius": 300, "onHit": [damage(1)] });
        let patch = json!({ "skills": { "dash": dash }, "missiles": { "dart": dart } });
        let wall = blocks(&[([1000, -81_920, 0], [1001, 81_920, 1280], "plain")]);
        let mut arena = Arena::against(both(patch, wall), &[[1100, 0]]).without_twin();
        arena.cast_at(0, A, "dash", [9000, speed % 2 * 2000]).run(21);
        assert_eq!((arena.when(A, |actor| actor.position.x > 904), arena.life(B)), (vec![], 100.0), "at {speed}");
    }
}

#[test]
fn an_actor_slides_along_a_wall_and_keeps_walking_against_it() {
    let wall = ([500, -9000, 0], [600, 9000, 1280], "plain");
    assert_eq!(walked(wall, [1, 1]).actor(A).position.to_array(), [404, 61 * 71, 0]);
    let pushing = walked(wall, [1, 0]);
    assert_eq!(pushing.track(A, 10..=60, |actor| (actor.position.x, actor.motion.wanted_speed)), [(404, 100); 51]);
}

#[test]
fn a_step_is_walked_up_and_down_and_anything_higher_is_a_wall() {
    let step = walked(([500, -500, 0], [1500, 500, 200], "plain"), [1, 0]);
    assert_eq!(step.track(A, [3, 4, 14, 15], |actor| actor.position.z), [0, 200, 200, 0]);
    assert_eq!(step.when(A, |actor| actor.motion.mode != Mode::Ground), NEVER);
    assert_eq!(walked(([500, -500, 0], [1500, 500, 201], "plain"), [1, 0]).actor(A).position.x, 404);
}

#[test]
fn an_actor_on_the_very_edge_stays_there_and_one_past_it_falls_once() {
    for (x, landings, z) in [(595, 0, 900), (596, 1, 0)] {
        let mut arena = Arena::empty(blocks(&[([-500, -500, 0], [500, 500, 900], "plain")]));
        arena.spawn("fighter", [x, 0, 900], 0);
        arena.run(40);
        assert!(arena.track(A, 0..=40, |actor| -actor.position.z).is_sorted());
        assert_eq!(arena.ticks(json!({ "type": "landed" })).len(), landings);
        assert_eq!(arena.actor(A).position.to_array(), [x, 0, z]);
    }
}

#[test]
fn a_jump_catches_a_ledge_within_reach_and_stops_at_a_ceiling() {
    let locomotion = json!({ "actors": { "fighter": { "locomotion": { "air": 20, "mantleReach": 300 } } } });
    for (top, z) in [(480, 480), (481, 0)] {
        let mut arena =
            Arena::against(both(locomotion.clone(), blocks(&[([96, -500, 0], [9000, 500, top], "plain")])), &[]);
        assert_eq!(arena.walk(0, A, [1, 0]).tap(0, A, "jump").run(30).actor(A).position.z, z);
    }
    let mut arena = Arena::against(blocks(&[([-500, -500, 1080], [500, 500, 1081], "plain")]), &[]);
    arena.tap(0, A, "jump").run(20);
    assert_eq!(arena.track(A, 0..=20, |actor| actor.position.z).into_iter().max(), Some(100));
}

#[test]
fn a_climber_hangs_still_and_comes_down_again() {
    let mut arena = Arena::against(blocks(&[([96, -500, 0], [300, 500, 2000], "ladder")]), &[]);
    arena.walk(0, A, [1, 0]).walk(5, A, [0, 0]).walk(10, A, [-1, 0]).run(15);
    assert_eq!(arena.track(A, [4, 9, 10, 14], |actor| actor.position.z), [200, 200, 160, 0]);
    assert_eq!(arena.after(14, A).motion.mode, Mode::Ground);
}

#[test]
fn a_spent_climber_rests_and_does_not_bob() {
    let wall = blocks(&[([96, -500, 0], [300, 500, 2000], "climbable")]);
    let mut arena =
        Arena::against(both(wall, json!({ "actors": { "fighter": { "regeneration": { "stamina": 50 } } } })), &[]);
    let landings = arena.walk(0, A, [1, 0]).run(100).ticks(json!({ "type": "landed" }));
    assert!(landings.len() > 1 && landings.windows(2).all(|pair| pair[1] - pair[0] > 20), "{landings:?}");
}

#[test]
fn a_piece_blocks_actors_missiles_and_sight_until_it_is_broken() {
    let ram = json!({ "speed": 300, "ticks": 30, "onHit": [damage(1_000_000)] });
    let throw = both(instant(&[json!({ "missile": "ram" })]), json!({ "learnedBy": ["sorceress"] }));
    let pack = json!({ "version": 1, "missiles": { "ram": ram }, "skills": { "throw": throw } });
    let mut arena = Arena::with_hero(&support::content(&[&pack.to_string()]), "sorceress", 0);
    arena.spawn("dummy", [2900, 0], 1);
    arena.send(0, json!({ "type": "place", "kind": "foundation", "cell": [1, 0, 0] }));
    arena.walk(1, A, [1, 0]).walk(20, A, [0, 0]).cast_on(20, A, "hydra", B).cast_on(30, A, "fire_bolt", B);
    arena.cast(50, A, "nova").cast_on(80, A, "throw", B).run(90);
    assert_eq!(arena.actor(A).position.x, 1280 - 32 - 200);
    assert_eq!((arena.rejections(), arena.hits_on(B)), (vec![(24, "noSight")], vec![]));
    assert_eq!(arena.ticks(json!({ "type": "pieceHit" })), [38, 81]);
    assert_eq!(arena.cast_on(91, A, "fire_bolt", B).run(120).hits_on(B).len(), 1);
}
