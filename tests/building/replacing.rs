//! One piece in the place of another.

use runemason::content::Id;
use runemason::sim::ActorId;
use serde_json::{Value, json};

use super::game::Game;

/// A foundation, a wall on it, and a wall that only the first holds up.
fn stack() -> (Game, ActorId, u32) {
    let mut game = Game::new();
    let hero = game.spawn("sorceress", &[3.0, 3.0], 0);
    game.build(Some(hero), "foundation", [0, 0, 0], 0);
    let wall = game.build(Some(hero), "wall", [0, 0, 1], 0);
    game.build(Some(hero), "wall", [0, 0, 2], 0);
    (game, hero, wall)
}

fn replace(piece: u32, kind: &str, tier: &str, actor: ActorId) -> Value {
    json!({ "type": "replace", "piece": piece, "with": { "kind": kind, "cell": [0, 0, 1], "tier": tier }, "actor": actor })
}

#[test]
fn replacing_drops_nothing_and_is_one_step_back_and_forth() {
    let (mut game, hero, wall) = stack();
    let before = (game.pieces(), game.materials(hero));
    assert_eq!(game.outcome(replace(wall, "door_frame", "stone", hero)), "ok");
    let after = (game.pieces(), game.materials(hero));
    let kinds: Vec<_> = after.0.iter().map(|piece| (piece.id.0, piece.at.kind, piece.stability)).collect();
    assert_eq!(kinds, [(1, Id::of("foundation"), 100), (3, Id::of("wall"), 100), (4, Id::of("door_frame"), 100)]);
    assert!(after.1[0] > before.1[0] && after.1[1] < before.1[1], "wood is refunded, and stone spent");
    for (way, wanted) in [("undo", &before), ("redo", &after), ("undo", &before)] {
        assert_eq!(game.outcome(json!({ "type": way, "actor": hero })), "ok");
        assert_eq!(&(game.pieces(), game.materials(hero)), wanted);
    }
}

#[test]
fn a_replacement_is_refused_if_it_cannot_bear_the_load_or_the_piece_is_not_ones_own() {
    let (mut game, hero, wall) = stack();
    assert_eq!(game.refusal(replace(wall, "railing", "wood", hero)), "bearing");
    let rival = game.spawn("sorceress", &[3.0, -3.0], 2);
    assert_eq!(game.refusal(replace(wall, "window_wall", "wood", rival)), "permission");
    assert_eq!(game.refusal(replace(99, "window_wall", "wood", hero)), "noPiece");
}
