//! Build commands: materials, reach, claims, undo, and what is left after a refusal.

use runemason::content::Id;
use runemason::math::IVec3;
use runemason::sim::build_commands::{Site, UNDO_STEPS};
use runemason::sim::building::{Blueprint, ReadError, text};
use runemason::sim::{ActorId, Terrain, World};
use runemason::sync::request;
use runemason::sync::storage::save;
use serde_json::{Value, json};

use super::game::Game;
use super::materials::{STONE, WOOD};

/// A builder beside a foundation with two ceilings off it: pieces 1, 2 and 3, for 16 wood.
fn arm() -> (Game, ActorId) {
    let mut game = Game::new();
    let hero = game.spawn("sorceress", &[0.5, 3.5], 0);
    for (kind, cell) in [("foundation", [0, 0, 0]), ("ceiling", [1, 0, 1]), ("ceiling", [2, 0, 1])] {
        game.build(Some(hero), kind, cell, 0);
    }
    (game, hero)
}

fn spent(game: &Game, hero: ActorId) -> [u32; 3] {
    let (start, held) = ([500_u32, 150, 40], game.materials(hero));
    std::array::from_fn(|index| start[index].checked_sub(held[index]).expect("no materials were made"))
}

fn place(kind: &str, cell: [i32; 3], actor: ActorId) -> Value {
    json!({ "type": "place", "kind": kind, "cell": cell, "actor": actor })
}

fn arm_blueprint(game: &Game) -> String {
    let blueprint = Blueprint::copy(game.0.site().building(), IVec3::ZERO, IVec3::new(2, 0, 1));
    text::to_text(&blueprint.expect("it is small"), game.0.content())
}

/// An enemy bolts the foundation until it has lost life, or until it breaks.
fn shell(game: &mut Game, to_the_end: bool) -> Vec<Value> {
    let mut events = Vec::new();
    while game.piece(1).is_some_and(|piece| to_the_end || piece.damage.0 == 0) {
        assert!(game.0.state().tick < 50_000, "bolts do the foundation no harm");
        let enemy = game.spawn("sorceress", &[-3.0, 0.5], 1);
        events = game.send(json!({ "type": "cast", "actor": enemy, "skill": "Fire Bolt", "at": [0.5, 0.5, 0.4] }));
        events.extend(game.wait(30));
        game.send(json!({ "type": "despawn", "actor": enemy }));
    }
    events
}

#[test]
fn dismantling_tells_what_fell_and_refunds_it_and_undo_restores_it() {
    let (mut game, hero) = arm();
    let standing = game.pieces();
    assert_eq!(spent(&game, hero), [16, 0, 0]);
    let events = game.send(json!({ "type": "remove", "piece": 1, "actor": hero }));
    assert_eq!((&events[0]["type"], &events[0]["piece"]), (&json!("removed"), &json!(1)));
    assert_eq!((&events[1]["type"], &events[1]["pieces"]), (&json!("collapsed"), &json!([2, 3])));
    assert_eq!(spent(&game, hero), [0; 3]);
    assert_eq!(game.send(json!({ "type": "undo", "actor": hero })).len(), 3);
    assert_eq!((game.pieces(), spent(&game, hero)), (standing, [16, 0, 0]));
    game.send(json!({ "type": "redo", "actor": hero }));
    assert_eq!(game.pieces(), []);
}

#[test]
fn undo_goes_back_sixty_four_of_a_builders_own_steps_even_after_loading() {
    let (mut game, hero) = arm();
    (1..=70).for_each(|z| _ = game.build(None, "pillar", [0, 0, z], 0));
    let loaded = save::load(&save::save(&game.0), game.0.content().clone()).unwrap();
    assert_eq!(loaded.hash(), game.0.hash());
    game.0 = loaded;
    (0..UNDO_STEPS).for_each(|_| assert_eq!(game.outcome(json!({ "type": "undo" })), "ok"));
    assert_eq!(game.refusal(json!({ "type": "undo" })), "nothingToUndo");
    assert_eq!(game.pieces().len(), 3 + 6);
    game.send(json!({ "type": "undo", "actor": hero }));
    assert!(game.piece(3).is_none() && game.piece(9).is_some());
    game.build(None, "wall", [0, 0, 1], 0);
    assert_eq!(game.refusal(json!({ "type": "redo" })), "nothingToRedo");
}

#[test]
fn all_builders_together_remember_a_million_pieces() {
    /// A builder, its steps for undo and redo, and their pieces.
    type Account = (Option<u32>, [Vec<[u32; 4]>; 2], Vec<u8>);
    let mut game = Game::new();
    let floor = (0..10_000).map(|index| json!({ "kind": "foundation", "cell": [index % 100, index / 100, 0] }));
    game.send(json!({ "type": "placeAll", "pieces": floor.collect::<Vec<_>>() }));
    game.send(json!({ "type": "undo" }));
    let builders: Vec<_> = (0..101).map(|row| game.spawn("dummy", &[-5.0, row.into()], 0)).collect();
    let (content, terrain) = (game.0.content().clone(), Terrain::of(game.0.content(), Id::of("flat")));
    let (building, is_free, accounts): (Vec<u8>, bool, Vec<Account>) =
        postcard::from_bytes(&postcard::to_allocvec(&game.0.site().stored(&content)).unwrap()).unwrap();
    let with_builders = |count: usize| {
        let (_, steps, pieces) = &accounts[0];
        let copies: Vec<_> = builders[..count].iter().map(|actor| (Some(actor), steps, pieces)).collect();
        let bytes = postcard::to_allocvec(&(&building, is_free, copies)).unwrap();
        Site::from_stored(postcard::from_bytes(&bytes).unwrap(), &content, &terrain)
    };
    assert_eq!(with_builders(101).err(), Some(ReadError::Altered));

    let site = with_builders(100).expect("that is just the limit");
    *game.0 = World::from_parts(content.clone(), terrain, site, Default::default(), game.0.state().clone(), Vec::new());
    let piece = game.build(None, "foundation", [0, 0, 0], 0);
    game.send(json!({ "type": "remove", "piece": piece }));
    assert_eq!(game.0.site().steps(None), [2, 0]);
    assert_eq!(builders.iter().map(|&actor| game.0.site().steps(Some(actor))[1]).sum::<usize>(), 99);
    assert_eq!(save::load(&save::save(&game.0), content).unwrap().hash(), game.0.hash());
}

#[test]
fn an_undo_that_is_blocked_waits_until_the_way_is_clear() {
    let (mut game, hero) = arm();
    game.send(json!({ "type": "remove", "piece": 2, "actor": hero }));
    let rival = game.build(None, "ceiling", [1, 0, 1], 0);
    assert_eq!(game.refusal(json!({ "type": "undo", "actor": hero })), "occupied");
    game.send(json!({ "type": "remove", "piece": rival }));
    assert_eq!(game.outcome(json!({ "type": "undo", "actor": hero })), "ok");
    assert_eq!(game.pieces().len(), 3);
}

#[test]
fn undo_never_undoes_combat() {
    let (mut game, hero) = arm();
    shell(&mut game, false);
    let damaged = game.pieces();
    game.send(json!({ "type": "remove", "piece": 1, "actor": hero }));
    assert_eq!(spent(&game, hero), [1, 0, 0], "the damage is not refunded");
    game.send(json!({ "type": "undo", "actor": hero }));
    assert_eq!(game.pieces(), damaged);
    let events = shell(&mut game, true);
    assert!(events.iter().any(|event| event["type"] == "removed" && event["broken"] == true));
    assert!(events.iter().any(|event| event["pieces"] == json!([2, 3])));
    for step in ["redo", "undo", "undo", "undo"] {
        assert_eq!(game.outcome(json!({ "type": step, "actor": hero })), "noPiece");
    }
    assert_eq!((game.pieces(), spent(&game, hero)), (vec![], [16, 0, 0]));
}

#[test]
fn repair_costs_the_share_that_was_lost() {
    let (mut game, hero) = arm();
    let repair = json!({ "type": "repair", "piece": 1, "actor": hero });
    assert_eq!(game.refusal(repair.clone()), "undamaged");
    shell(&mut game, false);
    assert_eq!(game.outcome(repair), "ok");
    assert_eq!((game.piece(1).unwrap().damage.0, spent(&game, hero)), (0, [17, 0, 0]));
}

#[test]
fn an_upgrade_costs_the_difference_and_can_be_undone() {
    let (mut game, hero) = arm();
    game.send(json!({ "type": "upgrade", "piece": 2, "actor": hero }));
    assert_eq!((game.piece(2).unwrap().at.tier, spent(&game, hero)), (STONE, [13, 4, 0]));
    assert_eq!(game.refusal(json!({ "type": "upgrade", "piece": 2, "tier": "wood", "actor": hero })), "noUpgrade");
    game.send(json!({ "type": "undo", "actor": hero }));
    assert_eq!((game.piece(2).unwrap().at.tier, spent(&game, hero), game.pieces().len()), (WOOD, [16, 0, 0], 3));
}

#[test]
fn only_what_holds_nothing_up_can_be_moved() {
    let (mut game, hero) = arm();
    let shift = |piece, cell| json!({ "type": "movePiece", "piece": piece, "cell": cell, "actor": hero });
    assert_eq!(game.refusal(shift(2, [0, 1, 1])), "bearing");
    assert_eq!(game.refusal(shift(3, [3, 0, 1])), "noSocket", "it cannot rest on where it was");
    assert_eq!(game.outcome(shift(3, [-1, 0, 1])), "ok");
    assert_eq!((game.piece(3).unwrap().stability, spent(&game, hero)), (80, [16, 0, 0]));
}

#[test]
fn reasons_come_in_order_and_cost_nothing() {
    let (mut game, hero) = arm();
    let stranger = game.spawn("sorceress", &[20.5, 0.5], 1);
    assert_eq!(game.refusal(place("foundation", [400, 0, 0], stranger)), "bounds");
    assert_eq!(game.refusal(place("foundation", [0, 0, 0], stranger)), "permission");
    assert_eq!(game.refusal(place("wall", [40, 0, 0], stranger)), "reach");
    assert_eq!(game.refusal(place("foundation", [0, 3, 0], hero)), "occupied", "she stands there");
    assert_eq!(game.refusal(place("foundation", [5, 5, 0], ActorId(99))), "noActor");
    let iron = |cell| json!({ "type": "place", "kind": "gate_frame", "tier": "iron", "cell": cell, "actor": hero });
    assert_eq!([game.outcome(iron([0, 6, 0])), game.outcome(iron([0, 7, 0]))], ["ok", "ok"]);
    assert_eq!(game.refusal(iron([0, 8, 3])), "noSocket");
    assert_eq!(game.send(iron([0, 8, 0]))[0]["message"], "That needs 20 iron more.");
    game.send(json!({ "type": "giveMaterials", "to": hero, "materials": { "iron": 20 } }));
    assert_eq!([game.outcome(iron([0, 8, 0])), game.refusal(iron([0, 9, 0]))], ["ok", "cost"]);
    let purse = game.materials(hero);
    game.send(json!({ "type": "freeBuilding", "free": true }));
    assert_eq!((game.outcome(iron([0, 9, 0])), game.materials(hero)), ("ok".into(), purse));
}

#[test]
fn a_teams_pieces_claim_four_cells_round_them_while_they_stand() {
    let (mut game, _) = arm();
    let [friend, stranger] = [0, 1].map(|team| game.spawn("sorceress", &[-2.5, f64::from(team) - 3.5], team));
    assert_eq!(game.refusal(place("foundation", [-4, 4, 0], stranger)), "permission");
    for change in ["remove", "upgrade", "repair", "movePiece", "door"] {
        assert_eq!(game.refusal(json!({ "type": change, "piece": 1, "actor": stranger })), "permission");
    }
    assert_eq!(game.outcome(place("foundation", [7, 0, 0], stranger)), "ok");
    assert_eq!(game.outcome(json!({ "type": "remove", "piece": 1, "actor": friend })), "ok");
    assert_eq!(game.outcome(place("foundation", [0, 0, 0], stranger)), "ok");
}

#[test]
fn a_paste_is_all_or_nothing_and_one_step_to_undo() {
    let (mut game, hero) = arm();
    let blueprint = arm_blueprint(&game);
    let paste = |text: &str, cell| json!({ "type": "paste", "blueprint": text, "cell": cell, "yaw": 2, "actor": hero });
    assert_eq!(game.refusal(paste(&blueprint, [2, 0, 0])), "occupied");
    assert_eq!(game.refusal(paste(&blueprint, [4, 4, 1])), "noSocket");
    assert_eq!(game.refusal(paste(&blueprint, [i32::MAX, i32::MIN, 0])), "bounds");
    assert_eq!(game.refusal(paste(&blueprint, [30, 0, 0])), "reach");
    assert_eq!(game.send(paste(&blueprint[..40], [4, 4, 0]))[0]["message"], "The blueprint is cut short.");
    assert_eq!(game.send(paste(&blueprint, [4, 4, 0])).len(), 3);
    assert_eq!((game.piece(4).unwrap().at.cell, spent(&game, hero)), (IVec3::new(6, 4, 0), [32, 0, 0]));
    game.send(json!({ "type": "undo", "actor": hero }));
    assert_eq!((game.pieces().len(), spent(&game, hero)), (3, [16, 0, 0]));
    let floor = (0..64).map(|index| json!({ "kind": "foundation", "cell": [index % 8 + 3, index / 8, 0] }));
    assert_eq!(game.refusal(json!({ "type": "placeAll", "pieces": floor.collect::<Vec<_>>(), "actor": hero })), "cost");
}

#[test]
fn malformed_commands_say_what_is_wrong() {
    let content = Game::new().0.content().clone();
    let fault = |command: Value| request::command(&command.to_string(), &content).unwrap_err();
    assert!(fault(json!({ "type": "place", "kind": "wal", "cell": [0, 0, 0] })).contains("did you mean \"wall\""));
    assert!(fault(json!({ "type": "place", "kind": "wall", "cell": [0.5, 0, 0] })).contains("cell"));
    assert!(fault(json!({ "type": "place", "kind": "wall", "cell": [0, 0, 0], "yaw": 4 })).contains("yaw"));
    assert!(
        fault(json!({ "type": "place", "kind": "bed", "cell": [0, 0, 0], "offset": [8, 0, 0] })).contains("offset")
    );
}

#[test]
fn an_idle_tick_touches_no_piece() {
    let (mut game, _) = arm();
    let before = game.0.site().clone();
    game.wait(50);
    assert!(game.0.site().building().is_copy_of(before.building()));
}
