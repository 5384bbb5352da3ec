//! Experience, levels and ranks, and the figures that tooltips show.

use std::rc::Rc;

use serde_json::{Value, json};

use super::table::{Table, content};
use crate::support;

fn learn(table: &mut Table, skill: &str) -> Option<String> {
    table.ask("learn", json!({ "skill": skill }))
}

/// At level 4, with three points.
fn veteran() -> Table {
    Table::of(content(&[]), "drill", Some("lair"), "squire")
}

#[test]
fn a_level_gives_a_point_more_life_mana_and_damage() {
    let mut table = Table::new("drill");
    table.hold_night();
    assert_eq!(table.events("levelledUp")[0]["level"], 2);
    assert_eq!([&table.career(table.hero)["points"], &table.career(table.hero)["experienceNeeded"]], [1, 120]);
    let hero = table.actor(table.hero);
    assert_eq!([&hero["hp"], &hero["maxHp"], &hero["maxMana"]], [110.0, 110.0, 120.0]);
    let dummy = table.spawn("dummy", [3.0, 0.0], 2);
    table.cast("poke", dummy);
    assert_eq!(table.last_damage(), 3.0);
}

#[test]
fn levels_stop_at_the_top() {
    let mut table = Table::drill(&[("/sieges/drill/experience", json!(60_000))]);
    table.hold_night();
    assert_eq!(
        [&table.career(table.hero)["level"], &table.career(table.hero)["experienceNeeded"]],
        [&json!(6), &Value::Null]
    );
}

#[test]
fn learning_is_refused_for_the_first_reason_against_it() {
    let mut table = Table::new("drill");
    for (skill, reason) in
        [("poke", "unknownSkill"), ("call", "maxRank"), ("vigour", "prerequisite"), ("zap", "noPoints")]
    {
        assert_eq!(learn(&mut table, skill).as_deref(), Some(reason));
    }
    let stranger = table.spawn("squire", [3.0, 0.0], 0);
    assert_eq!(table.ask("learn", json!({ "actor": stranger, "skill": "zap" })).as_deref(), Some("notHero"));
    table.hold_night();
    assert_eq!(learn(&mut table, "zap"), None);
    assert_eq!(learn(&mut table, "zap").as_deref(), Some("heroLevel"));
    let zap = &table.career(table.hero)["skills"][0];
    assert_eq!([&zap["rank"], &zap["nextLevel"], &zap["refusal"]], [&json!(1), &json!(4), &json!("heroLevel")]);
}

#[test]
fn a_skill_cannot_be_cast_unlearned_and_each_rank_is_stronger_and_cheaper() {
    let mut table = veteran();
    let dummy = table.spawn("dummy", [3.0, 0.0], 2);
    table.order("cast", json!({ "skill": "zap", "target": dummy }));
    assert_eq!(table.until("rejected", 10)["reason"], "unlearned");

    // Three levels make 4 damage 10.
    for (damage, mana, cooldown) in [(10.0, 10.0, 10), (15.0, 8.0, 8)] {
        let promised = table.skill("zap")["next"].clone();
        assert_eq!(learn(&mut table, "zap"), None);
        for figures in [promised, table.skill("zap")] {
            assert_eq!([&figures["damage"][0]["max"], &figures["mana"]], [damage, mana]);
            assert_eq!(figures["cooldown"], cooldown);
        }
        let before = table.actor(table.hero)["mana"].as_f64().unwrap();
        table.cast("zap", dummy);
        assert_eq!((table.last_damage(), &table.actor(table.hero)["mana"]), (damage, &json!(before - mana)));
        assert_eq!(table.skill("zap")["cooldownLeft"], cooldown - 1);
        table.run(10);
    }
}

#[test]
fn a_passive_begins_when_it_is_learned_grows_by_rank_and_outlasts_death() {
    let mut table = veteran();
    let dummy = table.spawn("dummy", [3.0, 0.0], 2);
    for (skill, damage, percent) in [("zap", 5.0, 50.0), ("vigour", 7.5, 50.0), ("vigour", 10.0, 100.0)] {
        assert_eq!(learn(&mut table, skill), None);
        table.cast("poke", dummy);
        assert_eq!((table.last_damage(), &table.skill("poke")["damage"][0]["min"]), (damage, &json!(damage)));
        assert_eq!(table.skill("vigour")["bonuses"][0]["percent"], percent);
    }
    table.order("despawn", json!({}));
    table.until("respawned", 40);
    table.run(1);
    table.cast("poke", dummy);
    assert_eq!(table.last_damage(), 10.0);
}

#[test]
fn a_summon_has_its_summoners_strength_and_leaves_deposits_alone() {
    let mut table = veteran();
    let dummy = table.spawn("dummy", [12.0, 12.0], 2);
    table.order("cast", json!({ "skill": "call" }));
    let hit = table.until("hit", 10);
    assert_eq!([&hit["target"], &hit["damage"]], [&json!(dummy), &json!(7.5)]);
    assert_eq!([&table.skill("call")["damage"][0]["max"], &table.skill("call")["duration"]], [&json!(7.5), &json!(20)]);
}

#[test]
fn figures_are_read_from_content_that_refers_to_itself() {
    let effects = json!([{ "damage": { "amount": [1, 2] } }, { "cast": "poke" }]);
    let table = Table::drill(&[("/skills/poke/effects", effects)]);
    assert_eq!(table.skill("poke")["damage"].as_array().unwrap().len(), 1);
}

#[test]
fn every_rank_of_every_built_in_skill_changes_a_figure() {
    let content = Rc::new(support::content(&[]));
    for kind in ["sorceress", "warden"] {
        let table = Table::of(content.clone(), "sandbox", Some("flat"), kind);
        for talent in table.career(table.hero)["skills"].as_array().unwrap() {
            let skill = table.skill(talent["id"].as_str().unwrap());
            let differs = |next: &serde_json::Map<_, _>| next.iter().any(|(figure, value)| skill[figure] != *value);
            assert!(
                talent["rank"] != 0 && (talent["maxRank"] == 1 || differs(skill["next"].as_object().unwrap())),
                "{skill}"
            );
        }
    }
}
