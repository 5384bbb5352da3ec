//! What the authority does with messages that it must not obey.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use runemason::sync::net::wire::{self, Denial, Notice, Request};
use runemason::sync::net::{MAX_MESSAGE_BYTES, MAX_PIECES_AT_ONCE};
use serde_json::{Value, json};

use super::room::{Room, of_type};
use crate::building::materials::materials_of;
use crate::support;

fn denial(room: &mut Room, client: usize, bytes: &[u8]) -> Option<Denial> {
    room.authority.receive(room.clients[client].connection, bytes).denial
}

fn stop(room: &Room, client: usize, sequence: u32) -> Vec<u8> {
    let command = json!({ "type": "move", "actor": room.clients[client].hero(), "direction": [0, 0] });
    wire::order(sequence, 0, &room.command(&command))
}

#[test]
fn others_actors_and_the_hosts_commands_are_refused_and_change_nothing() {
    let (mut room, mut untouched) = (Room::new(), Room::new());
    let [(ann, bob), _] = [&mut room, &mut untouched].map(|it| (it.join("ann", "warden"), it.join("bob", "warden")));
    let (own, other) = (room.clients[ann].hero(), room.clients[bob].hero());
    let cases: &[(Value, &str)] = &[
        (json!({ "type": "move", "actor": other, "direction": [1, 0] }), "notYours"),
        (json!({ "type": "place", "actor": other, "kind": "foundation", "cell": [4, 4, 0] }), "notYours"),
        (json!({ "type": "ready", "actor": other }), "notYours"),
        (json!({ "type": "place", "kind": "foundation", "cell": [4, 4, 0] }), "hostOnly"),
        (json!({ "type": "place", "kind": "foundation", "cell": [4, 4, 0], "team": 1 }), "hostOnly"),
        (json!({ "type": "resetHero", "actor": own }), "hostOnly"),
        (json!({ "type": "undo" }), "hostOnly"),
        (json!({ "type": "giveMaterials", "to": own, "materials": { "wood": 9 } }), "hostOnly"),
        (json!({ "type": "freeBuilding", "free": true }), "hostOnly"),
        (json!({ "type": "pause", "actor": own, "paused": true }), "hostOnly"),
        (json!({ "type": "despawn", "actor": own }), "hostOnly"),
        (json!({ "type": "playOverlay", "actor": own, "overlay": "teleport", "loop": true }), "hostOnly"),
        (json!({ "type": "stopOverlay", "id": 1 }), "hostOnly"),
        (json!({ "type": "join", "seat": 9, "actor": "boss" }), "hostOnly"),
        (json!({ "type": "leave", "seat": 1 }), "hostOnly"),
    ];
    for (command, reason) in cases {
        let typed = room.command(command);
        room.clients[ann].replica.send(typed);
        [&mut room, &mut untouched].into_iter().for_each(|it| it.run(2));
        assert_eq!(room.clients[ann].take_reasons(), [*reason], "{command}");
    }
    assert_eq!(room.clients[bob].take_reasons(), [""; 0]);
    assert_eq!(room.world().hash(), untouched.world().hash());
}

#[test]
fn a_repeated_order_runs_once() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    let (first, second) = (stop(&room, ann, 1), stop(&room, ann, 2));
    let denials = [&first, &first, &second, &first].map(|bytes| denial(&mut room, ann, bytes));
    assert_eq!(denials, [None, Some(Denial::Repeated), None, Some(Denial::Repeated)]);
    let Ok(Notice::Tick { commands, .. }) = wire::decode(&room.authority.seal().outgoing[0].bytes) else { panic!() };
    assert_eq!(commands.players.len(), 2);
}

#[test]
fn bytes_are_held_to_what_json_is_held_to() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    let hero = room.clients[ann].hero();
    let other = support::content(&[r#"{ "version": 1, "actors": { "rat": { "life": 1 } } }"#]);
    let intent = json!({ "type": "summon", "actor": hero, "monster": "rat", "at": [1, 1] }).to_string();
    let unknown = runemason::sync::request::command(&intent, &other).expect("that content has it");
    let mut askew = room.command(&json!({ "type": "place", "actor": hero, "kind": "wall", "cell": [4, 4, 0] }));
    if let runemason::sim::Command::Build(runemason::sim::build_commands::BuildCommand::Place(place)) = &mut askew {
        place.yaw = 4;
    }
    let cases = [
        vec![],
        vec![255; 9],
        wire::order(1, 0, &unknown),
        wire::order(2, 0, &askew),
        [stop(&room, ann, 3), vec![0]].concat(),
        stop(&room, ann, 4)[..4].to_vec(),
        [wire::encode(&Request::Rest), vec![0]].concat(),
    ];
    for bytes in cases {
        assert_eq!(denial(&mut room, ann, &bytes), Some(Denial::Malformed), "{bytes:?}");
    }
}

#[test]
fn a_message_may_have_64_kb_and_a_command_4096_pieces() {
    assert_eq!((MAX_MESSAGE_BYTES, MAX_PIECES_AT_ONCE), (65_536, 4096));
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    assert_eq!(denial(&mut room, ann, &vec![9; 65_537]), Some(Denial::TooLarge));
    room.run(100);
    assert_eq!(denial(&mut room, ann, &vec![9; 65_536]), Some(Denial::Malformed));
    for (count, is_too_large) in [(4096, false), (4097, true)] {
        room.run(100);
        let pieces = (0..count).map(|at| json!({ "kind": "foundation", "cell": [at % 64 - 32, at / 64 - 32, 0] }));
        room.send(ann, json!({ "type": "placeAll", "pieces": pieces.collect::<Vec<_>>() }));
        room.run(2);
        let reasons = room.clients[ann].take_reasons();
        assert_eq!(reasons.len(), 1);
        assert_eq!(reasons[0] == "tooLarge", is_too_large, "{reasons:?}");
    }
}

#[test]
fn a_client_may_send_100_messages_a_second_and_256_at_once_and_a_flood_is_named() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    room.clients[ann].pings = false;
    room.run(2);
    let mut sequence = 0;
    let mut burst = |room: &mut Room, count: usize| -> Vec<_> {
        let next = |_| {
            sequence += 1;
            let bytes = stop(room, ann, sequence);
            denial(room, ann, &bytes)
        };
        (0..count).map(next).collect()
    };
    assert_eq!(burst(&mut room, 257), [vec![None; 256], vec![Some(Denial::TooFrequent)]].concat());
    for _ in 0..50 {
        room.run(1);
        assert_eq!(burst(&mut room, 4), [None; 4]);
    }
    assert_eq!(burst(&mut room, 1025), [vec![Some(Denial::TooFrequent); 1024], vec![Some(Denial::Flood)]].concat());
}

#[test]
fn of_two_who_take_one_slot_on_one_tick_one_pays_and_neither_always_wins() {
    let mut room = Room::new();
    let players = [room.join("ann", "sorceress"), room.join("bob", "sorceress")];
    let wood = |room: &Room| players.map(|client| materials_of(room.world(), room.clients[client].hero())[0]);
    let mut winners = Vec::new();
    for x in 4..6 {
        let before = wood(&room);
        for client in players {
            room.send(client, json!({ "type": "place", "kind": "foundation", "cell": [x, 4, 0] }));
        }
        room.run(3);
        let placed = of_type(&room.clients[0].confirmed, "placed");
        let winner = usize::from(placed[0]["actor"] == json!(room.clients[1].hero()));
        let after = wood(&room);
        assert_eq!((placed.len(), after[1 - winner]), (1, before[1 - winner]));
        assert!(after[winner] < before[winner]);
        assert_eq!(room.clients[1 - winner].take_reasons(), ["occupied"]);
        assert_eq!(room.clients[winner].take_reasons(), [""; 0]);
        winners.push(winner);
    }
    assert_ne!(winners[0], winners[1]);
}

/// Either can try out the fall of a whole building, and be refused at no other cost.
#[test]
fn a_tick_takes_one_move_or_replacement_of_a_piece_from_a_player() {
    let replace = json!({ "type": "replace", "piece": 9, "with": { "kind": "wall", "cell": [4, 4, 1] } });
    for mut command in [json!({ "type": "movePiece", "piece": 9, "yaw": 1 }), replace] {
        let mut room = Room::new();
        let client = room.join("ann", "sorceress");
        command["actor"] = json!(room.clients[client].hero());
        for sequence in 1..=5 {
            let order = wire::order(sequence, 0, &room.command(&command));
            assert_eq!(denial(&mut room, client, &order), None);
        }
        room.run(12);
        let ticks: Vec<_> =
            of_type(&room.clients[client].confirmed, "rejected").iter().map(|it| it["tick"].as_u64()).collect();
        assert!(ticks.len() == 5 && ticks.is_sorted_by(|a, b| a < b), "{ticks:?}");
    }
}

#[test]
fn damaged_messages_never_panic_either_end_or_part_the_others() {
    let mut room = Room::new();
    let (ann, bob) = (room.join("ann", "sorceress"), room.join("bob", "warden"));
    let actor = room.clients[ann].hero();
    let commands = [
        json!({ "type": "cast", "actor": actor, "skill": "teleport", "at": [3, 3, 1], "target": 2, "key": "cast" }),
        json!({ "type": "move", "actor": actor, "direction": [1, 1] }),
        json!({ "type": "placeAll", "actor": actor, "pieces": [{ "kind": "foundation", "cell": [4, 4, 0] }] }),
        json!({ "type": "movePiece", "actor": actor, "piece": 1, "cell": [5, 5, 0], "offset": [1, 1, 1] }),
        json!({ "type": "paste", "actor": actor, "blueprint": "1eNpjYGBgAAAABQAB", "cell": [0, 0, 0] }),
    ]
    .map(|command| wire::encode(&room.command(&command)));
    let state = std::cell::RefCell::new((room, 0));
    let mut runner = TestRunner::new(Config {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    });
    let damage = prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..3);
    let outcome = runner.run(&(prop::sample::select(commands.to_vec()), damage), |(mut bytes, damage)| {
        let (room, sequence) = &mut *state.borrow_mut();
        damage.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
        *sequence += 1;
        denial(room, ann, &[&wire::encode(&Request::Order { sequence: *sequence, tick: 0 })[..], &bytes].concat());
        let mut stray = runemason::sync::net::Replica::new(room.world().clone());
        _ = stray.receive(&bytes, 0.0);
        room.run(1);
        prop_assert_eq!(room.clients[bob].replica.confirmed().hash(), room.world().hash());
        Ok(())
    });
    outcome.expect("no case fails");
}
