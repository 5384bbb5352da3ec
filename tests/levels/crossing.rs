//! Levels crossed and built on, by the real movement, path finding and placing.

use std::rc::Rc;

use runemason::math::{CELL, IVec2, IVec3, length};
use runemason::sim::terrain::Kind;
use serde_json::json;

use super::place::Place;
use super::sample;
use crate::support;

/// The giant is twice as wide as any boss.
const WALKERS: &str = r#"{ "version": 1,
    "actors": {
        "post": { "life": 1000 },
        "runner": { "life": 1, "brain": "seeker", "locomotion": { "run": 160 } },
        "giant": { "life": 1, "brain": "seeker", "locomotion": { "run": 160 }, "body": { "radius": 1100, "height": 2400, "step": 340 } }
    },
    "brains": { "seeker": { "tree": { "while": { "test": { "acquire": { "range": 64000 } }, "do": { "chase": { "within": 1500 } } } } } } }"#;

#[test]
fn a_small_monster_and_a_giant_walk_from_every_gate_to_the_heart() {
    let content = Rc::new(support::content(&[WALKERS]));
    let mut stuck = Vec::new();
    for (number, kind) in sample().into_iter().flat_map(|number| [(number, "runner"), (number, "giant")]) {
        let mut place = Place::new(&content, number);
        let terrain = place.world.terrain();
        let sites = terrain.sites().expect("it has sites");
        let heart = terrain.place_of(sites.heart);
        let gates: Vec<_> = sites.groups.list("gates").iter().map(|gate| terrain.place_of(gate.cell)).collect();
        place.spawn("post", heart, 0);
        let mut walkers: Vec<_> = gates.iter().map(|&gate| place.spawn(kind, gate, 1)).collect();
        assert!(walkers.iter().map(|&walker| place.at(walker)).eq(gates), "level {number}");
        // Enough for 75 cells.
        for _ in 0..600 {
            walkers.retain(|&walker| length((place.at(walker) - heart).truncate()) > 4 * CELL);
            if !walkers.is_empty() {
                place.run(1);
            }
        }
        stuck.extend(walkers.iter().map(|&walker| (number, kind, place.at(walker) / CELL)));
    }
    assert_eq!(stuck, []);
}

#[test]
fn a_keep_can_be_built_round_the_heart_and_a_hero_steps_onto_it() {
    let content = Rc::new(support::content(&[]));
    for number in sample() {
        let mut place = Place::new(&content, number);
        let heart = place.world.terrain().place_of([0, 0]);
        let storey = heart.z / CELL;
        for index in 0..49 {
            place.send(
                &json!({ "type": "place", "kind": "foundation", "cell": [index % 7 - 3, index / 7 - 3, storey] }),
            );
        }
        for x in -3..=3 {
            place.send(&json!({ "type": "place", "kind": "wall", "cell": [x, -3, storey + 1] }));
        }
        place.run(1);
        assert_eq!(place.pieces(), 56, "level {number}");
        let hero = place.spawn("warden", heart + IVec3::X * 4 * CELL, 0);
        place.send(&json!({ "type": "move", "actor": hero, "direction": [-1, 0] }));
        place.run(25);
        assert_eq!(place.at(hero).z, (storey + 1) * CELL, "level {number}");
    }
}

#[test]
fn no_walk_jump_teleport_or_spawn_ends_in_water_rock_or_a_wall() {
    let content = Rc::new(support::content(&[]));
    for number in [2, 4, 13, 18] {
        let mut place = Place::new(&content, number);
        let spots = (0..36).map(|index| IVec2::new(index % 6 * 13 - 33, index / 6 * 13 - 33) * CELL);
        let heroes: Vec<_> = spots.map(|spot| place.spawn("sorceress", spot.extend(0), 0)).collect();
        for tick in 0..240 {
            for (turn, &hero) in (tick / 60..).zip(&heroes) {
                let way = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1]][turn % 5];
                let far = (place.at(hero).truncate() / CELL + IVec2::from(way) * 4).to_array();
                match tick % 60 {
                    0 => place.send(&json!({ "type": "move", "actor": hero, "direction": way })),
                    15 => place.send(&json!({ "type": "press", "actor": hero, "key": "jump" })),
                    40 => place.send(&json!({ "type": "cast", "actor": hero, "skill": "teleport", "at": far })),
                    _ => {}
                }
                let (at, terrain) = (place.at(hero), place.world.terrain());
                let kind = terrain.land().tile(at.truncate().div_euclid(IVec2::splat(CELL))).kind;
                assert!(!matches!(kind, Kind::Water | Kind::Crag | Kind::Wall), "level {number}: {kind:?} at {at}");
                assert!((0..3 * CELL).contains(&(at.z - terrain.floor_at(at.truncate()))), "level {number}: {at}");
            }
            place.run(1);
        }
    }
}
