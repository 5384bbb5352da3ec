//! The ways that monsters find through terrain and buildings.

use runemason::math::CELL;
use runemason::sim::Mode;
use serde_json::json;

use super::arena::{Arena, level};

#[test]
fn every_monster_walks_out_of_a_dead_end_and_round_a_wall() {
    let cup =
        [[[-4.0, 3.0, 0.0], [4.0, 3.3, 2.0]], [[-4.0, 3.0, 0.0], [-3.7, 9.0, 2.0]], [[3.7, 3.0, 0.0], [4.0, 9.0, 2.0]]];
    for kind in ["ghoul", "archer", "caster", "brute", "boss"] {
        let mut arena = Arena::with(&level(0, &cup));
        let (hero, monster) = (arena.spawn("quarry", &[0.0, 0.0], 0), arena.spawn(kind, &[0.3, 5.0], 1));
        // The way is about 18 cells, and the slowest takes 22 ticks over one.
        arena.until_hit(monster, hero, 520);
    }
}

#[test]
fn a_short_wall_is_walked_round_and_not_broken() {
    let mut arena = Arena::new();
    for x in -2..2 {
        arena.place("fence_foundation", [x, 2, 0], 0);
    }
    let (hero, ghoul) = (arena.spawn("quarry", &[0.0, 0.0], 0), arena.spawn("ghoul", &[0.0, 4.0], 1));
    arena.until_hit(ghoul, hero, 150);
    assert_eq!(arena.count("pieceHit"), 0);
}

#[test]
fn a_brute_breaks_a_wall_that_a_ghoul_would_walk_round() {
    for (kind, broken) in [("ghoul", 0), ("brute", 1)] {
        let mut arena = Arena::new();
        for x in -12..12 {
            arena.place("fence_foundation", [x, 2, 0], 0);
        }
        let (hero, monster) = (arena.spawn("quarry", &[0.5, 0.5], 0), arena.spawn(kind, &[0.5, 4.5], 1));
        arena.until_hit(monster, hero, 450);
        assert_eq!(24 - arena.pieces(), broken, "{kind}");
    }
}

#[test]
fn a_gap_lets_through_only_those_that_fit() {
    let wall = [[[-9.0, 2.0, 0.0], [0.25, 2.5, 2.0]], [[0.75, 2.0, 0.0], [9.0, 2.5, 2.0]]];
    for (kind, fits) in [("ghoul", true), ("brute", false)] {
        let mut arena = Arena::with(&level(0, &wall));
        let (hero, monster) = (arena.spawn("quarry", &[2.0, 0.0], 0), arena.spawn(kind, &[2.0, 4.0], 1));
        assert_eq!(arena.until_hit(monster, hero, 600) < 130, fits, "{kind}");
    }
}

#[test]
fn a_hero_on_an_upper_floor_is_reached_by_the_stairs() {
    for kind in ["ghoul", "brute"] {
        for start in [[0.5, -6.0], [5.0, -1.0], [-0.7, 0.4], [0.5, 6.0]] {
            let mut arena = Arena::with(&level(7, &[]));
            arena.place("foundation", [0, 0, 0], 0);
            arena.place("stairs", [0, 0, 1], 0);
            arena.place("stairs", [0, -1, 2], 0);
            arena.place("ceiling", [0, -2, 3], 0);
            arena.place("ceiling", [0, -3, 3], 0);
            let (hero, monster) = (arena.spawn("quarry", &[0.5, -2.5, 3.0], 0), arena.spawn(kind, &start, 1));
            arena.until_hit(monster, hero, 450);
            assert!(arena.at(monster).z > 2 * CELL, "{kind} from {start:?}");
        }
    }
}

#[test]
fn a_hero_on_a_tower_is_reached_by_the_ladder() {
    for start in [[0.5, 5.0], [0.5, -4.0], [4.0, 1.2]] {
        let mut arena = Arena::with(&level(7, &[]));
        for cell in [[0, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 2]] {
            arena.place("foundation", cell, 0);
        }
        arena.place("ladder", [0, 1, 1], 0);
        arena.place("ladder", [0, 1, 2], 0);
        let (hero, ghoul) = (arena.spawn("quarry", &[0.5, 0.2, 3.0], 0), arena.spawn("ghoul", &start, 1));
        arena.until_hit(ghoul, hero, 250);
        assert_eq!((arena.at(ghoul).z, arena.actor(ghoul).motion.mode), (3 * CELL, Mode::Ground));
        assert_eq!(arena.count("pieceHit"), 0);
    }
}

#[test]
fn a_ladder_leads_through_a_hatch_that_is_broken_if_it_is_shut() {
    for shut in [false, true] {
        let mut arena = Arena::with(&level(7, &[]));
        arena.room("door_frame");
        for cell in 0..9 {
            arena.place(if cell == 7 { "hatch_frame" } else { "ceiling" }, [cell % 3, cell / 3, 2], 0);
        }
        arena.place("ladder", [1, 2, 1], 2);
        arena.place("wall", [1, 2, 2], 2);
        let standing = arena.pieces();
        if shut {
            arena.place("hatch", [1, 2, 2], 0);
        }
        let (hero, ghoul) = (arena.spawn("quarry", &[0.5, 0.5, 2.0], 0), arena.spawn("ghoul", &[5.0, -3.0], 1));
        arena.until_hit(ghoul, hero, if shut { 800 } else { 300 });
        assert_eq!((arena.pieces(), arena.at(ghoul).z), (standing, 2 * CELL));
    }
}

#[test]
fn a_monster_drops_from_a_ledge() {
    let mut arena = Arena::with(&level(0, &[[[0.0, 0.0, 0.0], [3.0, 3.0, 2.0]], [[-0.3, -3.0, 0.0], [0.0, 6.0, 4.0]]]));
    let (hero, ghoul) = (arena.spawn("quarry", &[-2.0, 1.5], 0), arena.spawn("ghoul", &[1.5, 1.5, 2.0], 1));
    arena.until_hit(ghoul, hero, 250);
}

#[test]
fn an_open_door_is_walked_through() {
    for kind in ["ghoul", "archer"] {
        let mut arena = Arena::with(&level(7, &[]));
        arena.room("door_frame");
        let door = arena.place("door", [1, 0, 1], 0);
        arena.send(&json!({ "type": "door", "piece": door, "open": true }));
        let (hero, monster) = (arena.spawn("quarry", &[2.5, 2.5, 1.0], 0), arena.spawn(kind, &[-2.0, -1.3], 1));
        arena.until_hit(monster, hero, 250);
        assert_eq!(arena.count("pieceHit"), 0, "{kind}");
    }
}

#[test]
fn a_sealed_room_is_broken_into_at_its_door() {
    let mut arena = Arena::with(&level(7, &[]));
    arena.room("door_frame");
    let standing = arena.pieces();
    let door = arena.place("door", [1, 0, 1], 0);
    let (hero, ghoul) = (arena.spawn("quarry", &[1.5, 1.5, 1.0], 0), arena.spawn("ghoul", &[1.5, 7.0], 1));
    arena.until_hit(ghoul, hero, 900);
    assert_eq!((arena.pieces(), arena.world.site().building().piece(door)), (standing, None));
}

#[test]
fn every_monster_breaks_into_a_roofed_room_with_no_door() {
    for kind in ["ghoul", "archer", "caster", "brute", "boss"] {
        let mut arena = Arena::with(&level(7, &[]));
        arena.room("wall");
        for cell in 0..9 {
            arena.place("ceiling", [cell % 3, cell / 3, 2], 0);
        }
        let standing = arena.pieces();
        let (hero, monster) = (arena.spawn("quarry", &[1.5, 1.5, 1.0], 0), arena.spawn(kind, &[6.0, 2.0], 1));
        arena.until_hit(monster, hero, 2200);
        assert!(arena.pieces() < standing, "{kind}");
    }
}

#[test]
fn a_tower_with_no_way_up_is_knocked_down() {
    let mut arena = Arena::new();
    arena.place("foundation", [0, 0, 0], 0);
    arena.place("foundation", [0, 0, 1], 0);
    let (hero, brute) = (arena.spawn("quarry", &[0.5, 0.5, 2.0], 0), arena.spawn("brute", &[5.0, 2.0], 1));
    arena.until_hit(brute, hero, 500);
    assert_eq!(arena.pieces(), 0);
}

#[test]
fn a_wall_that_is_built_across_a_route_changes_it() {
    let wall = [[[-6.0, 1.9, 0.0], [3.0, 2.1, 2.0]], [[4.0, 1.9, 0.0], [20.0, 2.1, 2.0]]];
    let mut arena = Arena::with(&level(0, &wall));
    let (hero, ghoul) = (arena.spawn("quarry", &[0.0, 0.0], 0), arena.spawn("ghoul", &[0.0, 8.0], 1));
    arena.run(40);
    assert!(arena.at(ghoul).x > 0, "it should have set out for the gap");
    arena.place("fence_foundation", [3, 2, 0], 0);
    arena.until_hit(ghoul, hero, 400);
    assert_eq!(arena.count("pieceHit"), 0);
}

#[test]
fn a_monster_that_cannot_get_there_comes_to_rest() {
    let mut arena = Arena::with(&level(0, &[[[-2.0, -2.0, 0.0], [2.0, 2.0, 3.0]]]));
    let (_, ghoul) = (arena.spawn("quarry", &[0.0, 0.0, 3.0], 0), arena.spawn("ghoul", &[0.0, 6.0], 1));
    arena.run(100);
    let resting = arena.at(ghoul);
    arena.run(100);
    assert_eq!(arena.at(ghoul), resting);
    assert!(resting.y < 3 * CELL);
}

#[test]
fn a_hero_on_the_stairs_is_struck_from_above_and_below() {
    for start in [[0.5, -0.5, 2.0], [0.5, 3.0, 0.9]] {
        let mut arena = Arena::with(&level(7, &[]));
        arena.place("foundation", [0, 0, 0], 0);
        arena.place("stairs", [0, 0, 1], 0);
        arena.place("ceiling", [0, -1, 2], 0);
        let (hero, ghoul) = (arena.spawn("quarry", &[0.5, 0.55, 1.5], 0), arena.spawn("ghoul", &start, 1));
        arena.until_hit(ghoul, hero, 100);
    }
}
