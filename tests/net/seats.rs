//! Coming, going and coming back.

use std::rc::Rc;

use runemason::content::Id;
use runemason::games::monsters;
use runemason::math::Stick;
use runemason::sync::net::Authority;
use runemason::sync::net::wire::{self, Denial};
use serde_json::json;

use super::room::{Room, flat};
use crate::building::materials::materials_of;
use crate::modes::table::start;
use crate::support;

#[test]
fn a_late_joiner_agrees_with_a_campaign_under_way() {
    let content = Rc::new(support::content(&[]));
    let world = start(content, "campaign", None, 3);
    let mut room = Room::of(Authority::new(world, false));
    let ann = room.join("ann", "sorceress");
    room.send(ann, json!({ "type": "ready" }));
    room.run(400);
    assert!(monsters(room.world()).count() > 2);
    let bob = room.join("bob", "warden");
    room.run(100);
    [ann, bob].into_iter().for_each(|client| room.assert_agreed(client));
    assert!(room.reports.is_empty());
}

#[test]
fn silence_keeps_the_held_keys_for_25_ticks_and_the_client_then_takes_them_up_again() {
    let mut room = Room::new();
    let ann = room.join("ann", "sorceress");
    let is_moving = |room: &Room| room.world().state().actors[0].input.stick != Stick::STILL;
    room.clients[ann].pings = false;
    room.send(ann, json!({ "type": "move", "direction": [1, 0] }));
    room.run(25);
    assert!(is_moving(&room));
    room.run(1);
    assert!(!is_moving(&room));
    room.run(2);
    assert!(is_moving(&room));
}

#[test]
fn a_lost_hero_stays_250_ticks_and_one_that_left_does_not() {
    let mut room = Room::new();
    let (ann, bob) = (room.join("ann", "sorceress"), room.join("bob", "warden"));
    room.authority.dismiss(room.clients[ann].connection, true);
    room.authority.dismiss(room.clients[bob].connection, false);
    let present = |room: &Room| room.world().state().actors.iter().map(|actor| actor.id).collect::<Vec<_>>();
    room.run(1);
    assert_eq!(present(&room), [room.clients[ann].hero()]);
    room.run(249);
    assert!(!room.authority.is_idle());
    room.run(1);
    assert!(room.authority.is_idle() && present(&room).is_empty());
}

#[test]
fn a_player_who_comes_back_has_the_same_hero_and_materials_and_the_old_connection_is_deaf() {
    let mut room = Room::new();
    let first = room.join("ann", "warden");
    room.send(first, json!({ "type": "place", "kind": "foundation", "cell": [4, 4, 0] }));
    room.run(2);
    let hero = room.clients[first].hero();
    let materials = materials_of(room.world(), hero);
    room.authority.dismiss(room.clients[first].connection, false);
    let bob = room.join("bob", "sorceress");
    room.send(bob, json!({ "type": "place", "kind": "foundation", "cell": [5, 4, 0] }));
    let (second, third) = (room.join("ann", "sorceress"), room.join("ann", "nobody"));
    room.send(second, json!({ "type": "undo" }));
    room.run(2);

    assert_eq!([second, third].map(|client| room.clients[client].hero()), [hero; 2]);
    assert_eq!(room.world().state().actor(hero).map(|actor| actor.kind), Some(Id::of("warden")));
    assert_eq!((materials_of(room.world(), hero), room.world().site().building().len()), (materials, 2));
}

#[test]
fn a_room_takes_16_at_once_and_256_in_all_and_only_as_heroes() {
    let mut room = Room::new();
    assert_eq!(room.knock("cheat", "boss"), Err(Denial::Hero));
    for number in 0..16 {
        room.knock(&number.to_string(), "warden").expect("there is a seat");
    }
    assert_eq!(room.knock("late", "warden"), Err(Denial::Full));
    room.run(2);
    assert_eq!(room.world().state().actors.len(), 16);
    for number in 16..256 {
        let oldest = room.clients.remove(0);
        room.authority.dismiss(oldest.connection, false);
        room.knock(&number.to_string(), "warden").expect("there is a seat");
    }
    room.authority.dismiss(room.clients.remove(0).connection, false);
    assert_eq!(room.knock("late", "warden"), Err(Denial::NoSeats));
    room.join("0", "warden");
    assert_eq!(room.world().state().actors.len(), 16);
}

#[test]
fn rivals_cannot_build_on_each_others_land() {
    for (has_rivals, reasons) in [(true, &["permission"][..]), (false, &[])] {
        let mut room = Room::of(Authority::new(flat(&Rc::new(support::content(&[]))), has_rivals));
        let (ann, bob) = (room.join("ann", "sorceress"), room.join("bob", "sorceress"));
        for (client, x) in [(ann, 4), (bob, 5)] {
            room.send(client, json!({ "type": "place", "kind": "foundation", "cell": [x, 4, 0] }));
            room.run(2);
        }
        assert_eq!(room.clients[bob].take_reasons(), reasons);
    }
}

#[test]
fn a_greeting_tells_another_version_from_other_content() {
    let ours = support::content(&[]);
    let theirs = support::content(&[r#"{ "version": 1, "actors": { "rat": { "life": 1 } } }"#]);
    assert_eq!(wire::check_greeting(&wire::greeting(&ours), &ours), Ok(()));
    assert_eq!(wire::check_greeting(&wire::greeting(&theirs), &ours), Err(Denial::Content));
    assert_eq!(wire::check_greeting(&format!("9{}", wire::greeting(&ours)), &ours), Err(Denial::Version));
}
