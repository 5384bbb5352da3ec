//! Each level keeps what was built on it, and a lost one goes back to its last dawn or arrival.

use std::rc::Rc;

use runemason::sync::StoredError;
use runemason::sync::storage::save;
use serde_json::json;

use super::table::{PACK, Table, changed, content};
use crate::support;

fn build(table: &mut Table, x: i32) {
    table.order("place", json!({ "kind": "foundation", "cell": [x, -3, 0] }));
    table.order("place", json!({ "kind": "wall", "cell": [x, -3, 1] }));
}

fn travel(table: &mut Table, level: &str) {
    table.order("travel", json!({ "level": level }));
    table.reload();
}

#[test]
fn going_back_finds_the_fort_and_the_materials_as_they_were_left() {
    let mut table = Table::new("drill");
    let friend = table.join(1, "squire");
    build(&mut table, 3);
    table.order("place", json!({ "actor": friend, "kind": "foundation", "cell": [5, -3, 0] }));
    table.win();
    let held = |table: &Table| (table.pieces(), table.materials(table.hero), table.materials(friend));
    let yard = held(&table);
    travel(&mut table, "orchard");
    assert_eq!(table.progress()["forts"], json!([{ "level": "yard", "pieces": 3 }]));
    build(&mut table, -3);
    let orchard = held(&table);
    assert_eq!(orchard.0.iter().map(|piece| piece.id.0).collect::<Vec<_>>(), [4, 5], "no id is used twice");

    for (level, expected) in [("yard", &yard), ("yard", &yard), ("orchard", &orchard), ("yard", &yard)] {
        travel(&mut table, level);
        assert_eq!(&held(&table), expected, "{level}");
    }
    assert_eq!(table.progress()["forts"], json!([{ "level": "orchard", "pieces": 2 }]));
    assert_eq!(table.ask("remove", json!({ "actor": friend, "piece": 2 })).as_deref(), Some("untrusted"));
}

#[test]
fn what_was_gathered_is_kept_even_with_nothing_built() {
    let mut table = Table::new("drill");
    table.cast("poke", super::table::id(&table.mode()["deposits"][0]["actor"]));
    table.win();
    travel(&mut table, "orchard");
    assert_eq!(table.progress()["forts"], json!([]));
    travel(&mut table, "yard");
    assert_eq!(table.materials(table.hero), [207, 0, 0]);
}

#[test]
fn a_lost_level_goes_back_to_its_last_dawn_or_else_its_arrival() {
    for mode_gives_materials in [true, false] {
        let changes = [("/modes/drill/materials", json!(null))];
        let mut table = Table::drill(if mode_gives_materials { &[] } else { &changes });
        let held = |table: &Table| (table.pieces(), table.materials(table.hero));
        build(&mut table, 3);
        table.hold_night();
        let dawn = held(&table);
        for _ in 0..2 {
            table.order("remove", json!({ "piece": 1 }));
            build(&mut table, 5);
            table.order("place", json!({ "kind": "foundation", "cell": [7, -3, 0] }));
            table.reload();
            table.lose();
            table.reload();
            travel(&mut table, "yard");
            assert_eq!(held(&table), dawn);
        }
    }
}

#[test]
fn a_level_that_is_lost_and_left_is_found_as_it_was_on_arrival() {
    let mut table = Table::new("drill");
    table.win();
    travel(&mut table, "orchard");
    build(&mut table, 3);
    let arrival = (table.pieces(), table.materials(table.hero));
    travel(&mut table, "orchard");
    table.order("remove", json!({ "piece": 1 }));
    table.lose();
    travel(&mut table, "yard");
    travel(&mut table, "orchard");
    assert_eq!((table.pieces(), table.materials(table.hero)), arrival);
}

#[test]
fn a_sandbox_keeps_its_monsters_too_and_any_player_may_travel() {
    let mut table = Table::new("playpen");
    let guest = table.join(1, "squire");
    build(&mut table, 3);
    table.order("summon", json!({ "monster": "ghoul", "at": [2.5, 1.5] }));
    table.order("travel", json!({ "actor": guest, "level": "lair" }));
    assert_eq!((table.pieces().len(), table.monsters().len()), (0, 0));
    travel(&mut table, "yard");
    table.run(50);
    let ghoul = table.actor(table.monsters()[0]);
    assert_eq!((table.pieces().len(), &ghoul["x"], &ghoul["y"]), (2, &json!(2.5), &json!(1.5)));
}

#[test]
fn a_fort_keeps_its_land_when_the_level_has_changed() {
    let mut table = Table::new("playpen");
    build(&mut table, 9);
    let (pieces, terrain) = (table.pieces(), table.world.terrain().digest());
    travel(&mut table, "lair");
    table.world = save::load(&save::save(&table.world), content(&[("/levels/yard/extent", json!(10))])).unwrap();
    travel(&mut table, "yard");
    assert_eq!((table.pieces(), table.world.terrain().digest()), (pieces, terrain));
}

#[test]
fn a_save_names_a_missing_kind_that_only_another_levels_fort_has() {
    let plinth = json!({ "plinth": {
        "title": "Plinth", "group": "foundations", "onGround": true, "occupies": [{ "at": [[0, 0, 0]] }],
        "solids": [{ "min": [-100, -100, 0], "max": [100, 100, 1280] }], "tiers": { "wood": { "life": 9, "cost": {} } },
    } });
    let mut table =
        Table::of(Rc::new(support::content(&[&changed(&[("/pieces", plinth)])])), "playpen", None, "squire");
    table.place("plinth", [3, 3, 0], 0);
    travel(&mut table, "lair");
    let error = save::load(&save::save(&table.world), Rc::new(support::content(&[PACK]))).err();
    assert_eq!(error, Some(StoredError::MissingContent("needs content that is not loaded: piece \"plinth\"".into())));
}

#[test]
fn progress_is_anything_built_gathered_earned_or_summoned() {
    type Change = fn(&mut Table);
    let deeds: [(&str, Change); 4] = [
        ("drill", |table| build(table, 3)),
        ("drill", |table| table.cast("poke", super::table::id(&table.mode()["deposits"][0]["actor"]))),
        ("drill", Table::hold_night),
        ("playpen", |table| table.order("summon", json!({ "monster": "ghoul", "at": [9, 9] }))),
    ];
    for (mode, deed) in deeds {
        let mut table = Table::of(content(&[]), mode, Some("orchard"), "squire");
        table.join(1, "squire");
        table.order("move", json!({ "direction": [0, 0.1] }));
        table.run(20);
        assert!(!table.world.has_progress());
        deed(&mut table);
        assert!(table.world.has_progress());
    }
}

#[test]
fn heroes_who_carry_their_materials_lose_none_with_a_first_day() {
    let mut table = Table::drill(&[("/modes/drill/materials", json!(null))]);
    build(&mut table, 3);
    let friend = table.join(1, "squire");
    table.order("place", json!({ "actor": friend, "kind": "foundation", "cell": [5, -3, 0] }));
    table.lose();
    travel(&mut table, "yard");
    assert_eq!((table.pieces(), [table.hero, friend].map(|hero| table.materials(hero))), (vec![], [[500, 150, 40]; 2]));
}

#[test]
fn a_guest_cannot_give_up_the_nights_that_were_held_with_no_fort() {
    let mut table = Table::new("drill");
    let guest = table.join(1, "squire");
    table.hold_night();
    assert_eq!(table.ask("travel", json!({ "actor": guest, "level": "yard" })).as_deref(), Some("underWay"));
}
