//! A player's share of a tick, and a rate that joining again does not reset.

use std::rc::Rc;

use runemason::sim::building::visits_in;
use runemason::sync::net::Authority;
use runemason::sync::net::wire::{self, Denial};
use runemason::sync::request;
use serde_json::{Value, json};

use super::room::{Room, flat, of_type};
use crate::support;

/// A tower of 2,000 pieces on one foundation (1), which a second (2) beside it can hold up less well.
fn tower() -> Room {
    let content = Rc::new(support::content(&[]));
    let mut world = flat(&content);
    let mut pieces =
        vec![json!({ "kind": "foundation", "cell": [4, 4, 0] }), json!({ "kind": "foundation", "cell": [5, 4, 0] })];
    pieces.push(json!({ "kind": "wall", "cell": [5, 4, 1] }));
    for z in 1..=400 {
        pieces.extend((0..4).map(|yaw| json!({ "kind": "wall", "cell": [4, 4, z], "yaw": yaw })));
        pieces.push(json!({ "kind": "ceiling", "cell": [4, 4, z + 1] }));
    }
    world
        .send(
            request::command(&json!({ "type": "placeAll", "pieces": pieces }).to_string(), &content)
                .expect("it is well formed"),
        )
        .expect("the queue has room");
    world.step(&mut Vec::new());
    assert_eq!(world.site().building().len(), 2003);
    Room::of(Authority::new(world, false))
}

fn order(room: &mut Room, client: usize, sequence: u32, mut command: Value) -> Option<Denial> {
    command["actor"] = json!(room.clients[client].hero());
    let bytes = wire::order(sequence, 0, &room.command(&command));
    room.authority.receive(room.clients[client].connection, &bytes).denial
}

#[test]
fn a_burst_under_a_tower_is_spread_over_ticks_and_holds_no_other_player_up() {
    let mut room = tower();
    let (ann, bob) = (room.join("ann", "sorceress"), room.join("bob", "warden"));
    let remove = |piece| json!({ "type": "remove", "piece": piece });
    let one = visits_in(|| {
        let runemason::sim::Command::Build(command) = room.command(&remove(1)) else { panic!("it is a build") };
        room.world().preview_build(&command).expect("the tower stands");
    });
    assert!(one > 4000, "{one} visits are no burden");
    for round in 0..10 {
        order(&mut room, ann, 2 * round + 1, remove(if round == 0 { 1 } else { 2003 + round }));
        order(&mut room, ann, 2 * round + 2, json!({ "type": "place", "kind": "foundation", "cell": [4, 4, 0] }));
    }
    order(&mut room, bob, 1, json!({ "type": "move", "direction": [1, 0] }));

    // The records that are stored, and the two clients, do work of their own, so only the authority is counted.
    let mut ticks = Vec::new();
    for _ in 0..80 {
        ticks.push(visits_in(|| drop(room.authority.seal())));
        assert!(
            room.world().state().actor(room.clients[bob].hero()).unwrap().input.stick.heading().is_some()
                || ticks.len() > 24
        );
    }
    assert!(ticks.iter().all(|&visits| visits <= 8192 + one), "{ticks:?}");
    assert!(ticks[..10].iter().sum::<u32>() <= 10 * 8192 + one, "{ticks:?}");
    assert_eq!(room.world().site().building().pieces().last().map(|piece| piece.id.0), Some(2013));
}

#[test]
fn a_tick_runs_32_of_a_players_orders() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    (1..=70).for_each(|sequence| _ = order(&mut room, ann, sequence, json!({ "type": "remove", "piece": 1 })));
    room.run(4);
    let refusals = of_type(&room.clients[ann].confirmed, "rejected");
    assert_eq!(refusals.chunk_by(|a, b| a["tick"] == b["tick"]).map(<[_]>::len).collect::<Vec<_>>(), [32, 32, 6]);
}

#[test]
fn joining_again_does_not_reset_the_rate() {
    let mut room = Room::new();
    let (ann, stop) = (room.join("ann", "sorceress"), json!({ "type": "releaseAll" }));
    let sent = (1..).take_while(|&sequence| order(&mut room, ann, sequence, stop.clone()).is_none()).count();
    assert!(sent > 250);
    room.authority.dismiss(room.clients[ann].connection, false);
    room.clients[ann].connection = 99;
    room.authority.admit(99, "ann", "sorceress").expect("the seat is hers");
    assert_eq!(order(&mut room, ann, 1, stop), Some(Denial::TooFrequent));
}
