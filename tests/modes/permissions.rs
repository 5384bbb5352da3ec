//! Who may take down a player's pieces, who is refunded, and the founder's powers.

use runemason::sim::ActorId;
use serde_json::{Value, json};

use super::table::Table;
use crate::building::materials::materials_in;

/// The founder, and three players with 200 wood and 50 stone. Ann has built a foundation (1) and a wall on it (2).
fn game() -> (Table, [ActorId; 3]) {
    let mut table =
        Table::drill(&[("/modes/drill/materials/stone", json!(50)), ("/sieges/drill/nights/0/day", json!(60_000))]);
    let players = [1, 2, 3].map(|seat| table.join(seat, "squire"));
    table.order("place", json!({ "actor": players[0], "kind": "foundation", "cell": [3, -3, 0] }));
    table.order("place", json!({ "actor": players[0], "kind": "wall", "cell": [3, -3, 1] }));
    (table, players)
}

fn by(table: &mut Table, actor: ActorId, kind: &str, mut fields: Value) -> Option<String> {
    fields["actor"] = json!(actor);
    table.ask(kind, fields)
}

#[test]
fn only_the_builder_the_founder_or_a_trusted_player_may_dismantle_move_or_replace() {
    let commands = [
        ("remove", json!({ "piece": 2 })),
        ("movePiece", json!({ "piece": 2, "yaw": 1 })),
        ("replace", json!({ "piece": 2, "with": { "kind": "window_wall", "cell": [3, -3, 1] } })),
    ];
    for (kind, fields) in commands {
        for asker in 0..4 {
            let (mut table, [ann, bob, cal]) = game();
            by(&mut table, ann, "trust", json!({ "target": bob }));
            by(&mut table, cal, "trust", json!({ "target": ann }));
            table.reload();
            let (actor, before) = ([table.hero, ann, bob, cal][asker], table.world.site().digest());
            let refusal = by(&mut table, actor, kind, fields.clone());
            assert_eq!(refusal.as_deref(), (actor == cal).then_some("untrusted"), "{kind} by {asker}");
            assert_eq!(table.world.site().digest() == before, actor == cal);
        }
    }
}

#[test]
fn trust_can_be_taken_back() {
    let (mut table, [ann, bob, _]) = game();
    by(&mut table, ann, "trust", json!({ "target": bob }));
    by(&mut table, ann, "trust", json!({ "target": bob, "trusted": false }));
    assert_eq!(by(&mut table, bob, "remove", json!({ "piece": 2 })).as_deref(), Some("untrusted"));
    for target in [ann, table.runestone()] {
        assert_eq!(by(&mut table, ann, "trust", json!({ "target": target })).as_deref(), Some("noTarget"));
    }
}

#[test]
fn nobody_makes_anothers_piece_fall_by_dismantling_undo_or_redo() {
    let (mut table, [ann, bob, _]) = game();
    let storey = json!({ "kind": "wall", "cell": [3, -3, 2] });
    assert_eq!(by(&mut table, bob, "place", storey.clone()), None);
    for (kind, fields) in [("remove", json!({ "piece": 1 })), ("undo", json!({}))] {
        assert_eq!(by(&mut table, ann, kind, fields).as_deref(), Some("untrusted"), "{kind}");
    }
    let steps = [(bob, "undo", json!({})), (ann, "remove", json!({ "piece": 2 })), (ann, "undo", json!({}))];
    for (actor, kind, fields) in steps.into_iter().chain([(bob, "place", storey)]) {
        assert_eq!(by(&mut table, actor, kind, fields), None, "{kind}");
    }
    assert_eq!(by(&mut table, ann, "redo", json!({})).as_deref(), Some("untrusted"));
    assert_eq!(table.pieces().len(), 3);
    by(&mut table, bob, "trust", json!({ "target": ann }));
    assert_eq!((by(&mut table, ann, "redo", json!({})), table.pieces().len()), (None, 1));
}

#[test]
fn refunds_go_to_whoever_paid_even_while_they_are_away() {
    let (mut table, [ann, bob, cal]) = game();
    by(&mut table, bob, "place", json!({ "kind": "wall", "cell": [3, -3, 2] }));
    assert_eq!(by(&mut table, cal, "upgrade", json!({ "piece": 2 })), None);
    assert!(table.materials(cal)[1] < 50);
    assert_eq!(by(&mut table, cal, "remove", json!({ "piece": 2 })).as_deref(), Some("untrusted"));
    table.host(&json!({ "type": "leave", "seat": 1 }));
    table.order("remove", json!({ "piece": 1 }));
    assert_eq!([table.hero, ann, bob, cal].map(|hero| table.materials(hero)), [[200, 50, 0]; 4]);
}

/// Whatever is done, each player's materials and the worth of what they have paid for add up to what they began with.
#[test]
fn no_run_of_builds_moves_materials_between_players() {
    let (mut table, [ann, bob, cal]) = game();
    let (players, mut dice, mut done) = ([table.hero, ann, bob, cal], 7u32, 0);
    let mut roll = |sides: u32| {
        dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (dice >> 16) % sides
    };
    for _ in 0..1500 {
        let standing = table.pieces();
        let piece = standing.get(roll(standing.len() as u32 + 1) as usize).map_or(0, |piece| piece.id.0);
        let (z, target) = (roll(3), players[roll(4) as usize]);
        let place =
            json!({ "kind": if z == 0 { "foundation" } else { "wall" }, "cell": [3 + roll(2), -3, z], "yaw": roll(2) });
        let (kind, fields) = match roll(10) {
            0..4 => ("place", place),
            4 => ("remove", json!({ "piece": piece })),
            5 => ("upgrade", json!({ "piece": piece })),
            6 => ("replace", json!({ "piece": piece, "with": place })),
            7 => ("trust", json!({ "target": target, "trusted": z > 0 })),
            other => (["undo", "redo"][other as usize % 2], json!({})),
        };
        done += u32::from(by(&mut table, players[roll(4) as usize], kind, fields).is_none());
        for (seat, hero) in (0..).zip(players) {
            let paid = table.pieces().into_iter().filter(|piece| piece.payer == Some(seat));
            let held = table.world.materials(Some(hero)).unwrap();
            let all = paid.fold(held, |sum, it| sum.plus(&it.worth(table.world.content())));
            assert_eq!(materials_in(&all), [200, 50, 0]);
        }
    }
    assert!(done > 400, "only {done} were allowed");
}

#[test]
fn only_the_founder_bans_and_locks_and_a_banned_player_keeps_hero_and_pieces() {
    let (mut table, [ann, bob, _]) = game();
    for (kind, fields) in [("ban", json!({ "target": ann })), ("lock", json!({}))] {
        assert_eq!(by(&mut table, bob, kind, fields).as_deref(), Some("notFounder"));
    }
    assert_eq!(table.ask("ban", json!({ "target": table.hero })).as_deref(), Some("noTarget"));
    table.order("ban", json!({ "target": ann }));
    table.reload();
    let rejoin = json!({ "type": "join", "seat": 1, "actor": "squire" });
    assert_eq!((table.actor(ann), table.host(&rejoin).as_deref()), (Value::Null, Some("banned")));
    table.order("ban", json!({ "target": ann, "banned": false }));
    assert_eq!((table.host(&rejoin), by(&mut table, ann, "remove", json!({ "piece": 2 }))), (None, None));
}

#[test]
fn a_frame_takes_its_door_along_but_nothing_else() {
    let mut table = Table::new("playpen");
    for (kind, cell) in
        [("foundation", [3, 3, 0]), ("foundation", [4, 3, 0]), ("door_frame", [3, 3, 1]), ("door", [3, 3, 1])]
    {
        table.place(kind, cell, 0);
    }
    let places = |table: &Table| table.pieces()[2..4].iter().map(|it| (it.at.cell.x, it.at.yaw)).collect::<Vec<_>>();
    table.order("movePiece", json!({ "piece": 3, "cell": [4, 3, 1], "yaw": 1 }));
    assert_eq!((places(&table), table.events("moved").len()), (vec![(4, 1); 2], 2));
    table.order("undo", json!({}));
    assert_eq!(places(&table), [(3, 0); 2]);
    table.place("wall", [3, 3, 2], 0);
    assert_eq!(table.ask("movePiece", json!({ "piece": 3, "yaw": 1 })).as_deref(), Some("bearing"));
}

#[test]
fn only_the_founder_and_whom_they_trust_dismiss_all_monsters() {
    let mut table = Table::of(std::rc::Rc::new(crate::support::content(&[])), "sandbox", Some("flat"), "warden");
    let guest = table.join(1, "warden");
    table.order("summon", json!({ "monster": "ghoul", "at": [9, 9] }));
    assert_eq!(by(&mut table, guest, "dismiss", json!({})).as_deref(), Some("notFounder"));
    table.order("trust", json!({ "target": guest }));
    assert_eq!((by(&mut table, guest, "dismiss", json!({})), table.monsters()), (None, vec![]));
}

#[test]
fn an_upgrade_that_can_no_longer_be_taken_back_does_not_block_earlier_steps() {
    let (mut table, [ann, bob, _]) = game();
    table.host(&json!({ "type": "giveMaterials", "to": ann, "materials": { "stone": 100, "iron": 100 } }));
    assert_eq!(by(&mut table, bob, "place", json!({ "kind": "foundation", "cell": [5, -3, 0] })), None);
    for actor in [bob, ann] {
        assert_eq!(by(&mut table, actor, "upgrade", json!({ "piece": 2 })), None);
    }
    let undos = [(); 2].map(|()| by(&mut table, bob, "undo", json!({})));
    assert_eq!((undos, table.pieces().len()), ([Some("untrusted".into()), None], 2));
}
