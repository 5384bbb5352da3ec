//! Heroes on what they have built: stairs, doors, ladders and roofs.

use serde_json::json;

use super::game::Game;

/// A corridor from y = 0 to -3 on foundations, walled at its far end, with stairs up to it from the ground at y = 1.
fn corridor() -> Game {
    let mut game = Game::new();
    (-3..=0).for_each(|y| _ = game.build(None, "foundation", [0, y, 0], 0));
    game.build(None, "stairs", [0, 1, 0], 0);
    game.build(None, "wall", [0, -3, 1], 0);
    game
}

#[test]
fn a_hero_takes_stairs_from_under_a_ceiling_and_comes_down_again() {
    for (hero, kind) in [("sorceress", "stairs"), ("warden", "ramp")] {
        let mut game = corridor();
        game.build(None, "door_frame", [0, 0, 1], 0);
        game.build(None, "ceiling", [0, 0, 2], 0);
        game.build(None, kind, [0, -1, 1], 0);
        game.build(None, kind, [0, -2, 2], 0);
        game.build(None, "ceiling", [0, -3, 3], 0);
        game.build(None, "railing", [0, -3, 3], 0);
        let hero = game.spawn(hero, &[0.5, 3.0], 0);
        let [_, y, z] = game.walk(hero, [0, -1], 200);
        assert!(y < -2.5 && z == 3.0, "{y}, {z}");
        let [_, y, z] = game.walk(hero, [0, 1], 200);
        assert!(y > 2.0 && z == 0.0, "{y}, {z}");
    }
}

#[test]
fn a_door_blocks_until_it_is_opened_and_will_not_shut_on_anyone() {
    let mut game = corridor();
    game.build(None, "door_frame", [0, 0, 1], 0);
    let door = game.build(None, "door", [0, 0, 1], 0);
    let hero = game.spawn("sorceress", &[0.5, 5.0], 0);
    let swing = json!({ "type": "door", "piece": door, "actor": hero });
    assert_eq!(game.refusal(swing.clone()), "reach");
    assert!((0.0..0.3).contains(&game.walk(hero, [0, -1], 200)[1]));
    assert_eq!(game.send(swing.clone())[0]["open"], true);
    assert!(game.walk(hero, [0, -1], 100)[1] < -2.5);
    game.spawn("dummy", &[0.5, 0.0, 1.0], 0);
    assert_eq!(game.refusal(json!({ "type": "door", "piece": door })), "occupied");
    assert_eq!(game.refusal(json!({ "type": "door", "piece": 1 })), "notDoor");
}

#[test]
fn a_hero_climbs_a_ladder_through_an_open_hatch() {
    let mut game = corridor();
    game.build(None, "ladder", [0, -3, 1], 0);
    game.build(None, "hatch_frame", [0, -3, 2], 0);
    game.build(None, "wall", [0, -3, 2], 0);
    let hatch = game.build(None, "hatch", [0, -3, 2], 0);
    let hero = game.spawn("warden", &[0.5, -1.5, 1.0], 0);
    assert!(game.walk(hero, [0, -1], 100)[2] < 1.5);
    game.send(json!({ "type": "door", "piece": hatch, "actor": hero }));
    assert_eq!(game.walk(hero, [0, -1], 100)[2], 2.0);
}

#[test]
fn a_hero_stands_on_a_roof_and_falls_when_it_goes() {
    let mut game = corridor();
    let roof = game.build(None, "roof", [0, -1, 1], 0);
    game.build(None, "wall", [0, -1, 1], 0);
    game.build(None, "wall", [0, -1, 2], 0);
    let hero = game.spawn("sorceress", &[0.5, 0.5, 1.0], 0);
    assert!(game.walk(hero, [0, -1], 100)[2] > 1.8);
    game.send(json!({ "type": "remove", "piece": roof }));
    assert_eq!(game.walk(hero, [0, 0], 50)[2], 1.0);
}
