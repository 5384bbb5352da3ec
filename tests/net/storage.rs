//! What is stored of a room, and what comes back.

use std::rc::Rc;

use runemason::content::Content;
use runemason::games::World;
use runemason::sync::StoredError;
use runemason::sync::net::Authority;
use runemason::sync::net::wire::Denial;
use serde_json::json;

use super::room::Room;
use crate::building::materials::materials_of;
use crate::modes::table::start;
use crate::support;

fn reopen(room: &Room, content: Rc<Content>) -> Result<Authority, StoredError> {
    Authority::open(&room.stored[0], &room.stored[1..], content)
}

fn pieces(world: &World) -> Vec<String> {
    world.site().building().pieces().map(|piece| format!("{:?}", (piece.id, piece.at, piece.open))).collect()
}

/// Each step changes the building in another way.
fn build(room: &mut Room, client: usize, mut after_each_tick: impl FnMut(&Room)) {
    let steps = [
        json!({ "type": "placeAll", "pieces": [{ "kind": "foundation", "cell": [3, 3, 0] }, { "kind": "foundation", "cell": [4, 3, 0] }] }),
        json!({ "type": "place", "kind": "wall", "cell": [3, 3, 1] }),
        json!({ "type": "place", "kind": "wall", "cell": [4, 3, 1] }),
        json!({ "type": "upgrade", "piece": 3 }),
        json!({ "type": "movePiece", "piece": 3, "yaw": 2 }),
        json!({ "type": "remove", "piece": 2 }),
        json!({ "type": "undo" }),
        json!({ "type": "remove", "piece": 4 }),
    ];
    for step in steps {
        let before = room.world().site().building().digest();
        room.send(client, step.clone());
        for _ in 0..3 {
            room.run(1);
            after_each_tick(room);
        }
        assert_ne!(room.world().site().building().digest(), before, "{step}");
    }
}

#[test]
fn after_any_tick_the_store_has_every_build() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    build(&mut room, ann, |room| {
        let opened = reopen(room, room.content.clone()).expect("it opens");
        assert_eq!(opened.world().site().digest(), room.world().site().digest());
    });
}

#[test]
fn a_crash_and_then_other_rules_keep_every_build_and_what_was_paid_for_it() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    room.join("bob", "warden");
    // Any other content makes the stored commands unfit to be run again.
    let other = Rc::new(support::content(&[r#"{ "version": 1, "actors": { "rat": { "life": 1 } } }"#]));
    build(&mut room, ann, |room| {
        let opened = reopen(room, other.clone()).expect("it opens");
        let held = |world: &World| {
            (pieces(world), world.state().seats.iter().map(|seat| materials_of(world, seat.hero)).collect::<Vec<_>>())
        };
        assert_eq!(held(opened.world()), held(room.world()));
    });
    let mut later = Room::of(reopen(&room, other).expect("it opens"));
    let ann = later.join("ann", "sorceress");
    later.send(ann, json!({ "type": "place", "kind": "foundation", "cell": [5, 3, 0] }));
    later.run(2);
    assert_eq!(later.world().site().building().pieces().last().map(|piece| piece.id.0), Some(5));
}

#[test]
fn a_crash_loses_under_125_ticks_of_play_and_opening_runs_under_750() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    room.send(ann, json!({ "type": "move", "direction": [0.1, 0] }));
    for _ in 0..17 {
        room.run(97);
        let opened = reopen(&room, room.content.clone()).expect("it opens");
        let snapshot = Authority::open(&room.stored[0], &[], room.content.clone()).expect("it opens");
        let [now, stored, first] = [room.world(), opened.world(), snapshot.world()].map(|world| world.state().tick);
        assert!(now - stored < 125 && stored - first < 750, "{now} {stored} {first}");
    }
}

#[test]
fn a_reopened_room_knows_its_players_and_sends_away_those_who_do_not_come_back() {
    let mut room = Room::new();
    let (_, bob) = (room.join("ann", "sorceress"), room.join("bob", "warden"));
    let mut later = Room::of(reopen(&room, room.content.clone()).expect("it opens"));
    let again = later.join("bob", "sorceress");
    assert_eq!((later.clients[again].hero(), later.world().state().actors.len()), (room.clients[bob].hero(), 2));
    later.run(250);
    assert_eq!(later.world().state().actors.len(), 1);
}

#[test]
fn a_damaged_record_is_refused() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    build(&mut room, ann, |_| ());
    for record in [0, 3] {
        *room.stored[record].last_mut().expect("it has bytes") ^= 1;
        assert_eq!(reopen(&room, room.content.clone()).err(), Some(StoredError::Altered));
        *room.stored[record].last_mut().expect("it has bytes") ^= 1;
    }
}

#[test]
fn travel_and_the_founders_decisions_are_stored_on_their_tick() {
    let content = Rc::new(support::content(&[]));
    let world = start(content.clone(), "sandbox", Some("flat"), 1);
    let mut room = Room::of(Authority::new(world, false));
    let (ann, bob) = (room.join("ann", "sorceress"), room.join("bob", "warden"));
    build(&mut room, ann, |_| ());
    let (fort, target) = (pieces(room.world()), room.clients[bob].hero());
    for command in [
        json!({ "type": "travel", "level": "hearthmoor" }),
        json!({ "type": "trust", "target": target }),
        json!({ "type": "lock" }),
        json!({ "type": "ban", "target": target }),
    ] {
        let before = room.stored.clone();
        room.send(ann, command.clone());
        for _ in 0..12 {
            if room.stored == before {
                room.run(1);
            }
        }
        assert_eq!(reopen(&room, content.clone()).unwrap().world().hash(), room.world().hash(), "{command}");
    }
    assert_eq!(room.authority.banned, [room.clients[bob].connection]);

    let mut later = Room::of(reopen(&room, content).unwrap());
    assert_eq!(
        [later.knock("bob", "warden"), later.knock("cal", "warden")],
        [Err(Denial::Banned), Err(Denial::Locked)]
    );
    let ann = later.join("ann", "sorceress");
    later.send(ann, json!({ "type": "travel", "level": "flat" }));
    later.run(3);
    assert_eq!(pieces(later.world()), fort);
    later.assert_agreed(ann);
}
