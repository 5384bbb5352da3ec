//! The sandbox, and the dungeons that are made in it.

use std::rc::Rc;

use runemason::games::content::MAX_PLACED;
use runemason::sync::storage::dungeon::{DungeonOptions, Unshareable, export};
use serde_json::{Value, json};

use super::table::{PACK, Table, changed, content};
use crate::support;

fn summon(table: &mut Table, monster: &str, at: [f64; 2]) -> Option<String> {
    table.ask("summon", json!({ "monster": monster, "at": at }))
}

fn exported(table: &Table) -> Result<Value, Unshareable> {
    export(&table.world, &DungeonOptions { name: None, daylight: None })
}

fn enter(base: &str, pack: &Value) -> Table {
    Table::of(Rc::new(support::content(&[base, &pack.to_string()])), "dungeon", None, "squire")
}

#[test]
fn a_sandbox_has_free_building_every_skill_and_level_and_no_night_until_it_is_called() {
    let mut table = Table::new("playpen");
    table.order("place", json!({ "kind": "foundation", "cell": [3, 0, 0], "tier": "iron" }));
    assert_eq!(table.world.materials(Some(table.hero)), None);
    assert_eq!(["zap", "vigour", "call"].map(|skill| table.skill(skill)["rank"].clone()), [2, 2, 1]);
    table.run(300);
    assert_eq!(table.mode()["phase"], "day");
    (0..3).for_each(|_| table.hold_night());
    assert_eq!([&table.mode()["phase"], &table.mode()["night"]], [&json!("day"), &json!(4)]);
    table.order("travel", json!({ "level": "lair" }));
}

#[test]
fn a_sandbox_cannot_be_lost() {
    let mut table = Table::new("playpen");
    table.call_night();
    table.order("despawn", json!({ "actor": table.runestone() }));
    assert_eq!((&table.mode()["phase"], &table.actor(table.runestone())["hp"]), (&json!("day"), &json!(100.0)));
}

#[test]
fn a_summoned_monster_sleeps_until_it_is_struck_and_can_be_dismissed() {
    let mut table = Table::new("playpen");
    assert_eq!(summon(&mut table, "ghoul", [2.5, 1.5]), None);
    table.run(100);
    assert!(table.events("hit").is_empty());
    table.cast("poke", table.monsters()[0]);
    assert_eq!(table.until("hit", 100)["skill"], "ghoul_claw");

    table.order("summon", json!({ "monster": "ghoul", "at": [9, 9], "awake": true }));
    table.order("dismiss", json!({ "target": table.monsters()[0] }));
    assert_eq!(table.until("hit", 300)["actor"], json!(table.monsters()[0]));
    assert_eq!(table.ask("dismiss", json!({ "target": table.runestone() })).as_deref(), Some("noTarget"));
    table.order("ready", json!({}));
    table.order("dismiss", json!({}));
    assert_eq!([&table.mode()["monsters"], &table.mode()["phase"]], [&json!(0), &json!("day")]);
}

#[test]
fn summoning_is_refused_with_its_reason() {
    assert_eq!(summon(&mut Table::new("drill"), "statue", [3.0, 3.0]).as_deref(), Some("noMode"));
    let mut table = Table::new("playpen");
    assert_eq!(summon(&mut table, "titan", [3.0, 3.0]).as_deref(), Some("notSummonable"));
    assert_eq!(summon(&mut table, "statue", [30.0, 3.0]).as_deref(), Some("outOfRange"));
    (0..MAX_PLACED).for_each(|_| assert_eq!(summon(&mut table, "statue", [9.0, 9.0]), None));
    assert_eq!(summon(&mut table, "statue", [9.0, 9.0]).as_deref(), Some("tooMany"));
    assert_eq!(enter(PACK, &exported(&table).unwrap()).monsters().len(), MAX_PLACED);
    table.spawn("statue", [0.0, 5.0], 1);
    assert!(matches!(exported(&table), Err(Unshareable::TooManyMonsters)));
}

#[test]
fn a_dungeon_has_the_building_as_fixed_terrain_and_is_won_by_killing_its_monsters() {
    let mut maker = Table::new("playpen");
    assert!(matches!(exported(&maker), Err(Unshareable::NoMonsters)));
    for (kind, z) in [("fence_foundation", 0), ("wall", 1)] {
        maker.place(kind, [3, 1, z], 1);
    }
    summon(&mut maker, "ghoul", [4.5, 1.5]);
    let mut table = enter(PACK, &exported(&maker).unwrap());
    let (ghoul, place) = (table.monsters()[0], |actor: Value| ["x", "y", "z"].map(|axis| actor[axis].clone()));
    assert_eq!(place(table.actor(ghoul)), place(maker.actor(maker.monsters()[0])));
    assert_eq!(place(table.actor(table.hero)), place(maker.actor(maker.hero)));
    assert_eq!((table.world.terrain().fixtures().len(), table.world.site().building().len()), (2, 0));
    assert_eq!(table.ask("place", json!({ "kind": "foundation", "cell": [0, 0, 0] })).as_deref(), Some("cost"));
    assert_eq!(table.skill("zap")["rank"], 2);

    table.run(100);
    assert!(table.events("castStarted").is_empty(), "the wall hides the hero");
    table.order("move", json!({ "direction": [0.5, 1] }));
    table.run(25);
    table.order("move", json!({ "direction": [0, 0] }));
    table.until("hit", 150);
    table.order("cast", json!({ "skill": "smite" }));
    assert_eq!(table.mode()["phase"], "won");
}

#[test]
fn a_dungeon_is_lost_when_all_its_heroes_lie_dead_and_can_be_tried_again() {
    let mut maker = Table::new("playpen");
    summon(&mut maker, "statue", [9.0, 9.0]);
    let mut table = enter(PACK, &exported(&maker).unwrap());
    let friend = table.join(1, "squire");
    table.order("despawn", json!({}));
    assert_eq!(table.mode()["phase"], "day");
    table.order("despawn", json!({ "actor": friend }));
    table.run(300);
    assert_eq!((&table.mode()["phase"], table.events("respawned").len()), (&json!("lost"), 0));
    table.order("travel", json!({ "level": "dungeon" }));
    assert_eq!([&table.mode()["phase"], &table.actor(friend)["dead"]], [&json!("day"), &json!(false)]);
}

#[test]
fn a_dungeon_made_in_a_level_that_is_over_another_keeps_what_that_adds() {
    let changes = [("/levels/orchard/blocks", json!([{ "min": [6400, 0, 0], "max": [7680, 1280, 2560] }]))];
    let mut maker = Table::of(content(&changes), "playpen", Some("orchard"), "squire");
    summon(&mut maker, "statue", [5.5, 0.5]);
    let mut table = enter(&changed(&changes), &exported(&maker).unwrap());
    table.run(20);
    assert_eq!(table.actor(table.monsters()[0])["z"], 2.0);
}

#[test]
fn a_dungeon_has_the_daylight_that_it_was_made_with_and_no_blank_name() {
    let mut maker = Table::new("playpen");
    summon(&mut maker, "statue", [9.0, 9.0]);
    let with = |name: &str, daylight| export(&maker.world, &DungeonOptions { name: Some(name.into()), daylight });
    assert!(matches!(with(" ", None), Err(Unshareable::BlankName)));
    assert!(matches!(with("Crypt", Some(1.5)), Err(Unshareable::Daylight)));
    let mut table = enter(PACK, &with("Crypt", Some(0.25)).unwrap());
    table.run(50);
    assert_eq!(table.mode()["daylight"], 0.25);
}
