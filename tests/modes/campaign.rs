//! Days and nights, gathering, winning, losing and travel.

use serde_json::{Value, json};

use super::table::{Table, changed, content, id};
use crate::support;

fn phases(table: &Table) -> Vec<String> {
    let changes = table.events("phaseChanged").into_iter();
    changes.map(|event| format!("{} {}", event["phase"].as_str().unwrap_or("?"), event["night"])).collect()
}

#[test]
fn the_day_runs_out_with_a_warning_and_the_light_fails_before_it_does() {
    let mut table = Table::new("drill");
    assert_eq!([&table.mode()["ticksLeft"], &table.mode()["dayTicks"]], [100, 100]);
    assert_eq!(table.until("dusk", 100)["tick"], 89);
    table.run(4);
    assert_eq!(table.mode()["daylight"], 0.5);
    assert_eq!(table.until("phaseChanged", 100)["tick"], 99);
    assert_eq!((table.world.daylight(), &table.mode()["ticksLeft"]), (0, &Value::Null));
    assert_eq!(table.ask("ready", json!({})).as_deref(), Some("notDay"));
}

#[test]
fn holding_every_night_wins_the_level_and_opens_only_the_next() {
    let mut table = Table::new("drill");
    assert_eq!(table.ask("travel", json!({ "level": "orchard" })).as_deref(), Some("locked"));
    table.win();
    assert_eq!(phases(&table), ["night 1", "day 2", "night 2", "won 2"]);
    assert_eq!(
        table.progress(),
        json!({ "won": ["yard"], "open": ["yard", "orchard"], "bosses": ["lair"], "forts": [], "goals": {} })
    );
    assert_eq!(table.ask("travel", json!({ "level": "lair" })).as_deref(), Some("locked"));
    assert_eq!(table.ask("travel", json!({ "level": "flat" })).as_deref(), Some("locked"));
    table.run(500);
    assert_eq!((&table.mode()["phase"], table.world.daylight()), (&json!("won"), 1000));
}

#[test]
fn travel_to_a_new_level_keeps_the_hero_and_starts_all_else_afresh() {
    let mut table = Table::new("drill");
    table.order("place", json!({ "kind": "foundation", "cell": [3, 0, 0] }));
    table.win();
    let (career, stone) = (table.career(table.hero), table.runestone());
    table.order("travel", json!({ "level": "orchard" }));

    assert_eq!(table.events("travelled")[0]["level"], "orchard");
    assert_eq!((table.world.terrain().id(), &table.mode()["night"]), ("orchard", &json!(1)));
    assert_eq!(table.career(table.hero), career);
    assert!(table.world.site().building().is_empty() && table.actor(stone).is_null());
    // The first level's 16 threat gives 160 experience, and so two levels' stipend.
    assert_eq!(table.materials(table.hero), [200, 10, 0]);
    assert_eq!(table.ask("undo", json!({})).as_deref(), Some("nothingToUndo"));
    table.order("place", json!({ "kind": "foundation", "cell": [3, 0, 0] }));
    assert_eq!(table.events("placed")[1]["piece"], 2);
}

#[test]
fn the_level_is_lost_with_the_runestone_and_can_be_tried_again_with_what_was_learned() {
    let mut table = Table::new("drill");
    table.hold_night();
    table.call_night();
    let foe = table.spawn("rogue", [7.0, 5.0], 2);
    for _ in 0..50 {
        table.order("cast", json!({ "actor": foe, "skill": "poke", "target": table.runestone() }));
    }
    assert_eq!(phases(&table).last().unwrap(), "lost 2");
    assert_eq!((table.monsters(), &table.progress()["won"]), (vec![], &json!([])));
    assert_eq!(table.career(table.hero)["experience"], 0, "those who perish give nothing");

    table.order("travel", json!({ "level": "yard" }));
    assert_eq!((&table.mode()["phase"], &table.career(table.hero)["level"]), (&json!("day"), &json!(2)));
    assert_eq!(table.actor(table.runestone())["hp"], 100.0);
    table.win();
}

#[test]
fn each_blow_gathers_until_the_deposit_is_spent_and_dawn_restores_it() {
    let mut table = Table::new("drill");
    assert_eq!(table.mode()["deposits"].as_array().unwrap().len(), 1, "the siege has no deposit of stone");
    let stump = id(&table.mode()["deposits"][0]["actor"]);
    let stranger = table.spawn("rogue", [3.0, 3.0], 0);
    table.order("cast", json!({ "actor": stranger, "skill": "poke", "target": stump }));
    table.cast("daze", stump);
    assert_eq!((table.events("gathered").len(), &table.actor(stump)["statuses"]), (0, &json!([])));

    for (wood, life) in [(207, 20.0), (214, 10.0), (221, 0.0)] {
        table.cast("poke", stump);
        assert_eq!((table.materials(table.hero)[0], &table.actor(stump)["hp"]), (wood, &json!(life)));
    }
    assert!(table.events("hit").is_empty() && table.actor(stump)["dead"] == true);
    assert_eq!(table.career(table.hero)["experience"], 0);
    table.hold_night();
    let stump = id(&table.mode()["deposits"][0]["actor"]);
    assert_eq!((&table.actor(stump)["hp"], &table.mode()["deposits"][0]["blowsLeft"]), (&json!(30.0), &json!(3)));
}

#[test]
fn a_deposit_that_was_built_over_does_not_grow_back() {
    let mut table = Table::new("drill");
    let stump = id(&table.mode()["deposits"][0]["actor"]);
    (0..3).for_each(|_| table.cast("poke", stump));
    table.place("foundation", [4, 4, 0], 0);
    table.hold_night();
    assert_eq!(table.mode()["deposits"][0]["blowsLeft"], 0);
}

#[test]
fn dawn_mends_a_share_of_the_runestone_and_all_of_a_hero() {
    let mut table = Table::drill(&[("/modes/drill/experience", Value::Null)]);
    let foe = table.spawn("rogue", [7.0, 5.0], 2);
    for target in [table.runestone(), table.hero] {
        table.order("cast", json!({ "actor": foe, "skill": "halve", "target": target }));
    }
    (0..20).for_each(|_| table.order("cast", json!({ "actor": foe, "skill": "poke", "target": table.runestone() })));
    // Of the half that a blow would take, 15% reaches the runestone: 7 points.
    assert_eq!([&table.actor(table.runestone())["hp"], &table.actor(table.hero)["hp"]], [53.0, 50.0]);
    table.hold_night();
    assert_eq!([&table.actor(table.runestone())["hp"], &table.actor(table.hero)["hp"]], [78.0, 100.0]);
}

#[test]
fn a_game_that_begins_late_has_the_earlier_levels_open_and_a_hero_to_match() {
    let table = Table::of(content(&[]), "drill", Some("lair"), "squire");
    assert_eq!(
        table.progress(),
        json!({ "won": [], "open": ["yard", "orchard", "lair"], "bosses": ["lair"], "forts": [], "goals": {} })
    );
    // 16 and 24 threat give 400 experience. Level 4 takes 40 + 120 + 200.
    let career = table.career(table.hero);
    assert_eq!(
        [&career["level"], &career["points"], &career["experience"], &career["experienceNeeded"]],
        [4, 3, 40, 280]
    );
}

#[test]
fn a_faulty_mode_is_refused_with_the_place_of_the_fault() {
    let cases = [
        ("/modes/drill/siege", Value::Null, "modes.drill.siege"),
        ("/modes/drill/levels", json!([]), "modes.drill.levels"),
        ("/modes/drill/levels", json!(["yard", "yard"]), "modes.drill.levels[1]"),
        ("/modes/drill/heroes", json!(["knave"]), "modes.drill.heroes[0]"),
        ("/modes/drill/experience/top", json!(0), "modes.drill.experience.top"),
        ("/modes/playpen/kind", json!("dungeon"), "modes.playpen.siege"),
        ("/sieges/drill/nights", json!([]), "sieges.drill.nights"),
        ("/sieges/drill/nights/0/packs", json!(0), "sieges.drill.nights[0].packs"),
        ("/sieges/drill/twilight", json!(0), "sieges.drill.twilight"),
        ("/sieges/drill/monsters", json!([]), "sieges.drill.monsters"),
        ("/sieges/drill/monsters/1/threat", json!(0), "sieges.drill.monsters[1].threat"),
        ("/sieges/drill/deposits/0/blows", json!(0), "sieges.drill.deposits[0].blows"),
        ("/heroes/squire/skills/0/skill", json!("peck"), "heroes.squire.skills[0].skill"),
        ("/heroes/squire/skills/0/requires", json!(["call"]), "heroes.squire.skills[0].requires"),
        ("/heroes/squire/skills/0/ease", json!(501), "heroes.squire.skills[0].ease"),
    ];
    for (pointer, value, path) in cases {
        let faults = support::try_content(&[&changed(&[(pointer, value)])]).err().unwrap_or_default();
        assert!(faults.iter().any(|fault| fault.path.ends_with(path)), "{pointer}: {faults:?}");
    }
}
