//! What a player sees before the server has spoken, and how it is put right.

use std::rc::Rc;

use runemason::math::Spot;
use runemason::sim::Spawn;
use runemason::sync::net::wire::{self, Commands, Notice};
use runemason::sync::net::{Authority, MAX_LEAD};
use runemason::sync::storage::replay::{self, Verdict};
use serde_json::json;

use super::room::{Room, flat, of_type};
use crate::support;

/// A warden, and a dummy within its reach.
fn sparring() -> (Room, usize) {
    let mut probe = Room::new();
    let client = probe.join("ann", "warden");
    let hero = probe.world().state().actor(probe.clients[client].hero()).expect("it is there").position;
    let mut world = flat(&Rc::new(support::content(&[])));
    let actor = world.content().actors.find("dummy").expect("it is built in");
    world.spawn(&Spawn::new(actor, Some(Spot::on_ground(hero.x + 800, hero.y)), 1)).expect("there is room");
    let mut room = Room::of(Authority::new(world, false));
    let client = room.join("ann", "warden");
    (room, client)
}

#[test]
fn an_action_shows_on_the_next_tick_and_once_over_a_slow_line() {
    let mut room = Room::new();
    let (ann, bob) = (room.join("ann", "sorceress"), room.join("bob", "sorceress"));
    (room.clients[ann].delay, room.clients[ann].jitter) = (60, 30);
    room.run(50);
    for round in 1..=12 {
        let next = room.clients[ann].replica.predicted().state().tick;
        room.send(ann, json!({ "type": "cast", "skill": "fire_bolt", "at": [9, 9] }));
        room.send(bob, json!({ "type": "cast", "skill": "ice_bolt", "at": [-9, -9] }));
        room.run(2);
        let own = |event: &&serde_json::Value| event["skill"] == "fire_bolt";
        let shown = of_type(&room.clients[ann].shown, "castStarted");
        assert_eq!(shown.iter().rfind(own).expect("it has shown")["tick"], next);
        assert_eq!(of_type(&room.clients[ann].confirmed, "castStarted").iter().filter(own).count(), round - 1);
        room.run(20 + round as u32);
    }
    room.run(60);
    let Room { clients, reports, .. } = &room;
    for kind in ["castStarted", "overlayStarted"] {
        let confirmed = of_type(&clients[ann].confirmed, kind).len();
        assert!(confirmed >= 24);
        assert_eq!(of_type(&clients[ann].shown, kind).len(), confirmed, "{kind}");
    }
    assert!((120.0..=200.0).contains(&clients[ann].replica.delay().expect("it has been measured")));
    assert!(reports.is_empty());
}

#[test]
fn a_slash_that_is_placed_two_ticks_late_hits_two_ticks_late_and_shows_once() {
    let (mut room, ann) = sparring();
    room.run(30);
    let predicted_at = room.clients[ann].replica.predicted().state().tick;
    assert_eq!(predicted_at, room.world().state().tick);
    room.clients[ann].delay = 90;
    let dummy = room.world().state().actors[0].id;
    room.send(ann, json!({ "type": "cast", "skill": "slash", "target": dummy }));
    room.run(40);

    let client = &room.clients[ann];
    let ticks = |events, kind| of_type(events, kind).iter().map(|event| event["tick"].clone()).collect::<Vec<_>>();
    assert_eq!(ticks(&client.shown, "castStarted"), [predicted_at]);
    assert_eq!(ticks(&client.confirmed, "castStarted"), [predicted_at + 2]);
    assert_eq!(ticks(&client.confirmed, "hit"), [predicted_at + 5]);
    for kind in ["hit", "cue", "overlayStarted"] {
        assert_eq!(ticks(&client.shown, kind).len(), ticks(&client.confirmed, kind).len(), "{kind}");
    }
}

#[test]
fn a_prediction_stops_eight_ticks_ahead() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    room.clients[ann].delay = 5000;
    room.run(40);
    let replica = &room.clients[ann].replica;
    assert_eq!((MAX_LEAD, replica.predicted().state().tick), (8, replica.confirmed().state().tick + 8));
}

#[test]
fn a_build_is_only_awaited_until_the_server_answers() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    room.clients[ann].delay = 75;
    room.run(30);
    room.send(ann, json!({ "type": "place", "kind": "foundation", "cell": [4, 4, 0] }));
    room.send(ann, json!({ "type": "place", "kind": "foundation", "cell": [90, 4, 0] }));
    let seen = |room: &Room| {
        let replica = &room.clients[ann].replica;
        (replica.pending_builds().count(), replica.predicted().site().building().len())
    };
    room.run(2);
    assert_eq!(seen(&room), (2, 0));
    room.run(10);
    assert_eq!(seen(&room), (0, 1));
    assert_eq!(of_type(&room.clients[ann].shown, "placed").len(), 1);
    assert_eq!(room.clients[ann].take_reasons(), ["reach"]);
}

#[test]
fn a_stick_and_a_pointer_that_never_rest_stay_within_the_rate_and_end_where_they_were_left() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    for step in 0..2000 {
        let (y, x) = (f64::from(step) / 50.0).sin_cos();
        room.send(ann, json!({ "type": "move", "direction": [x, y] }));
        room.send(ann, json!({ "type": "aim", "at": [x * 5.0, y * 5.0] }));
        room.run(u32::from(step % 10 == 0));
    }
    room.send(ann, json!({ "type": "move", "direction": [0, 0] }));
    room.run(12);
    let place = |room: &Room| room.world().state().actors[0].position;
    let stopped_at = place(&room);
    room.run(5);
    assert_eq!(place(&room), stopped_at);
    assert_eq!(room.clients[ann].take_reasons(), [""; 0]);
}

#[test]
fn a_mismatch_is_reported_with_its_part_and_replay_and_is_mended() {
    let mut room = Room::new();
    let (ann, bob) = (room.join("ann", "sorceress"), room.join("bob", "warden"));
    room.run(30);
    // Ann alone hears of a tick in which Bob moves, and misses the real one.
    let hero = room.clients[bob].hero();
    let players = vec![room.command(&json!({ "type": "move", "actor": hero, "direction": [1, 0] }))];
    let forged = wire::encode(&Notice::Tick { commands: Commands { players, ..Commands::default() }, hash: None });
    room.clients[ann].replica.receive(&forged, 0.0).expect("it is well formed");
    let connection = std::mem::replace(&mut room.clients[ann].connection, 0);
    room.run(1);
    room.clients[ann].connection = connection;
    room.run(20);

    let [report] = &room.reports[..] else { panic!("{} reports", room.reports.len()) };
    assert_eq!((report.tick, report.part.as_str()), (50, format!("actor {} (warden)", hero.0).as_str()));
    let playback = replay::play(&report.replay, room.content.clone()).expect("it is a replay");
    assert_eq!((playback.verdict, playback.world.state().tick), (Verdict::Matches, 50));
    assert_eq!(room.clients[ann].replica.diagnosis, Some((50, Some(report.part.clone()))));
    room.assert_agreed(ann);
}

#[test]
fn a_resting_client_gets_no_ticks_and_comes_back_by_a_snapshot() {
    let mut room = Room::new();
    let (ann, bob) = (room.join("ann", "sorceress"), room.join("bob", "sorceress"));
    room.clients[ann].replica.rest(true);
    let left_at = room.world().state().tick;
    room.send(bob, json!({ "type": "place", "kind": "foundation", "cell": [4, 4, 0] }));
    room.run(100);
    assert_eq!(room.clients[ann].replica.confirmed().state().tick, left_at);
    room.clients[ann].replica.rest(false);
    room.run(2);
    room.assert_agreed(ann);
    assert_eq!(room.clients[ann].replica.predicted().site().building().len(), 1);
}
