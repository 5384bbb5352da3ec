//! Joining, leaving, dying and coming back.

use runemason::content::Id;
use runemason::games::World;
use runemason::sim::OverlayTiming;
use serde_json::json;

use super::table::{Table, content, id};

fn join(table: &mut Table, seat: u8, actor: &str) -> Option<String> {
    table.host(&json!({ "type": "join", "seat": seat, "actor": actor }))
}

fn leave(table: &mut Table, seat: u8) -> Option<String> {
    table.host(&json!({ "type": "leave", "seat": seat }))
}

#[test]
fn sixteen_can_be_present_and_a_seat_is_refused_with_its_reason() {
    let mut table = Table::new("drill");
    assert_eq!(join(&mut table, 0, "squire").as_deref(), Some("seatTaken"));
    assert_eq!(join(&mut table, 1, "ghoul").as_deref(), Some("notPlayable"));
    assert_eq!(leave(&mut table, 1).as_deref(), Some("noSeat"));
    (1..16).for_each(|seat| assert_eq!(join(&mut table, seat, "squire"), None));
    assert_eq!(join(&mut table, 255, "squire").as_deref(), Some("full"));
    assert_eq!([leave(&mut table, 3), join(&mut table, 255, "squire")], [None, None]);
    assert_eq!(join(&mut table, 3, "squire").as_deref(), Some("full"));
}

#[test]
fn a_seat_keeps_its_hero_wounds_materials_and_undo_while_its_player_is_away() {
    let mut table = Table::new("drill");
    let (friend, foe) = (table.join(1, "squire"), table.spawn("rogue", [7.0, 5.0], 2));
    table.order("place", json!({ "actor": friend, "kind": "foundation", "cell": [3, 0, 0] }));
    table.order("cast", json!({ "actor": foe, "skill": "poke", "target": friend }));
    let before = table.actor(friend);
    assert_eq!(leave(&mut table, 1), None);
    assert!(table.actor(friend).is_null());
    assert_eq!(table.ask("ready", json!({ "actor": friend })).as_deref(), Some("notHero"));
    table.order("place", json!({ "kind": "foundation", "cell": [4, 0, 0] }));

    assert_eq!(join(&mut table, 1, "warden"), None);
    assert_eq!((table.actor(friend), table.materials(friend)), (before, [192, 0, 0]));
    table.order("undo", json!({ "actor": friend }));
    assert_eq!(table.materials(friend), [200, 0, 0]);
}

#[test]
fn the_night_comes_early_only_when_all_who_are_present_are_ready() {
    let mut table = Table::new("drill");
    let friend = table.join(1, "squire");
    table.join(2, "squire");
    table.order("ready", json!({}));
    table.order("ready", json!({ "ready": false }));
    table.order("ready", json!({ "actor": friend }));
    table.order("ready", json!({}));
    assert_eq!(table.mode()["phase"], "day");
    leave(&mut table, 2);
    assert_eq!((&table.mode()["phase"], &table.career(friend)["ready"]), (&json!("night"), &json!(false)));
}

#[test]
fn a_game_stands_still_while_nobody_is_present() {
    let mut table = Table::drill(&[("/sieges/drill/monsters/0/actor", json!("ghoul"))]);
    table.call_night();
    leave(&mut table, 0);
    let look = |table: &Table| (table.mode(), table.actor(table.monsters()[0]));
    let before = look(&table);
    table.run(1000);
    assert_eq!(look(&table), before);
    join(&mut table, 0, "squire");
    table.until("hit", 200);
}

#[test]
fn a_dead_hero_comes_back_whole_under_its_own_id_and_leaving_does_not_hasten_that() {
    let mut table = Table::new("drill");
    table.join(1, "squire");
    let (start, foe) = (table.actor(table.hero), table.spawn("rogue", [7.0, 5.0], 2));
    table.order("move", json!({ "direction": [1, 0] }));
    for _ in 0..50 {
        table.order("cast", json!({ "actor": foe, "skill": "poke", "target": table.hero }));
    }
    let died = table.events("died")[0]["tick"].as_u64().unwrap();
    assert_eq!(table.career(table.hero)["respawnIn"], 30);
    assert_eq!([leave(&mut table, 0), join(&mut table, 0, "squire")], [None, None]);
    assert_eq!(table.actor(table.hero)["dead"], true);
    assert_eq!(table.until("respawned", 40), json!({ "type": "respawned", "tick": died + 30, "actor": table.hero }));
    assert_eq!(table.actor(table.hero), start);
}

#[test]
fn only_the_founder_can_leave_a_shared_level_before_it_is_over() {
    let mut table = Table::new("drill");
    let friend = table.join(1, "squire");
    table.order("place", json!({ "actor": friend, "kind": "foundation", "cell": [3, 0, 0] }));
    assert_eq!(table.ask("travel", json!({ "actor": friend, "level": "yard" })).as_deref(), Some("underWay"));
    table.order("travel", json!({ "level": "yard" }));
    leave(&mut table, 1);
    table.win();
    table.order("travel", json!({ "level": "orchard" }));
    assert_eq!(table.join(1, "squire"), friend);
    assert_eq!((&table.career(friend)["level"], table.materials(friend)), (&json!(3), [200, 10, 0]));
}

#[test]
fn seats_need_no_mode_and_only_then_have_teams_of_their_own() {
    let plain = Table::seated(World::new(content(&[]), Id::of("flat"), 0, OverlayTiming::default()), "ghoul");
    for (mut table, team, refusal) in [(plain, 7, Some("noMode")), (Table::new("drill"), 0, None)] {
        table.host(&json!({ "type": "join", "seat": 9, "actor": "squire", "team": 7 }));
        let rival = id(&table.events("joined")[0]["actor"]);
        table.order("despawn", json!({ "actor": rival }));
        table.until("respawned", 300);
        assert_eq!(table.actor(rival)["team"], team);
        assert_eq!(table.ask("learn", json!({ "skill": "zap" })).filter(|it| it == "noMode").as_deref(), refusal);
    }
}

#[test]
fn a_level_supplies_only_as_many_seats_as_are_present_at_once() {
    let mut table = Table::new("drill");
    let visitors: Vec<_> = (1..=20).map(|seat| (table.join(seat, "squire"), leave(&mut table, seat)).0).collect();
    assert_eq!(visitors.iter().map(|&hero| table.materials(hero)[0]).sum::<u32>(), 200);
    [1, 20].into_iter().for_each(|seat| _ = table.join(seat, "squire"));
    assert_eq!([visitors[0], visitors[19], visitors[5]].map(|hero| table.materials(hero)[0]), [200, 200, 0]);
}

/// The first night is 4 statues of 10 life, and each further player adds as many again, and half their life.
#[test]
fn a_wave_grows_to_meet_those_who_come_back_after_the_night_is_called() {
    let mut table = Table::new("drill");
    (1..3).for_each(|seat| _ = (table.join(seat, "squire"), leave(&mut table, seat)));
    table.call_night();
    assert_eq!(table.mode()["monsters"], 4);
    for _ in 0..2 {
        (1..3).for_each(|seat| _ = table.join(seat, "squire"));
        table.run(40);
        assert_eq!(table.monsters().iter().map(|&it| table.actor(it)["hp"].clone()).collect::<Vec<_>>(), [20.0; 12]);
        (1..3).for_each(|seat| _ = leave(&mut table, seat));
    }
    table.order("cast", json!({ "skill": "smite" }));
    assert_eq!(table.world.state().seats[0].career.experience, 40, "more players give no more experience");
}
