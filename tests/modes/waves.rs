//! Who comes in a wave, where, and how strong.

use std::collections::BTreeSet;

use runemason::content::Id;
use runemason::games::content::{MAX_WAVE, Modes};
use serde_json::{Value, json};

use super::table::{Table, content, id, start};

fn kinds(table: &Table) -> Vec<Value> {
    table.monsters().into_iter().map(|monster| table.actor(monster)["actor"].clone()).collect()
}

#[test]
fn packs_come_in_turn_at_the_gates_that_were_shown_by_day() {
    let mut table = Table::new("drill");
    for (gates, counts) in [(1, vec![2, 2]), (2, vec![6, 6])] {
        let (shown, seen) = (table.mode()["gates"].as_array().unwrap().clone(), table.events("packArrived").len());
        assert_eq!(shown.iter().map(Value::to_string).collect::<BTreeSet<_>>().len(), gates);
        table.call_night();
        let packs = &table.events("packArrived")[seen..];
        assert_eq!(packs.iter().map(|pack| pack["count"].clone()).collect::<Vec<_>>(), counts);
        assert!(packs.iter().all(|pack| shown.contains(&pack["at"])));
        for monster in table.monsters().into_iter().map(|monster| table.actor(monster)) {
            let gap = |gate: &Value, axis: usize, name| {
                (gate[axis].as_f64().unwrap() - monster[name].as_f64().unwrap()).abs()
            };
            assert!(shown.iter().any(|gate| gap(gate, 0, "x").max(gap(gate, 1, "y")) < 0.5));
        }
        table.order("cast", json!({ "skill": "smite" }));
    }
    let ticks: Vec<_> = table.events("packArrived").iter().map(|pack| pack["tick"].clone()).collect();
    assert_eq!(ticks[..2], [3, 20]);
}

#[test]
fn a_later_level_brings_more_threat_stronger_monsters_and_its_new_kind() {
    let mut table = Table::of(content(&[]), "drill", Some("orchard"), "squire");
    table.call_night();
    // Threat 4 and half again: the idol that is sure to come, and two statues. Heroes have gained two levels.
    assert_eq!(kinds(&table), ["statue", "statue", "idol"]);
    let lives: Vec<_> = table.monsters().into_iter().map(|monster| table.actor(monster)["hp"].clone()).collect();
    assert_eq!(lives, [12.0, 12.0, 60.0]);
    assert_eq!(table.actor(table.runestone())["maxHp"], 150.0);
}

#[test]
fn more_players_bring_more_and_tougher_monsters_but_no_more_experience() {
    let mut table = Table::new("drill");
    let friend = table.join(1, "squire");
    table.call_night();
    assert_eq!((table.monsters().len(), &table.actor(table.monsters()[0])["maxHp"]), (8, &json!(15.0)));
    table.order("cast", json!({ "skill": "smite" }));
    for hero in [table.hero, friend] {
        assert_eq!([&table.career(hero)["level"], &table.career(hero)["experience"]], [2, 0]);
    }
}

#[test]
fn a_wave_has_a_limit() {
    let mut table = Table::drill(&[("/sieges/drill/nights/0/threat", json!(60_000))]);
    table.order("ready", json!({}));
    assert_eq!(table.mode()["monsters"], MAX_WAVE - 1);
}

#[test]
fn a_wave_that_is_stuck_perishes_unless_it_is_being_fought() {
    let mut table = Table::new("drill");
    table.call_night();
    table.run(150);
    table.cast("poke", table.monsters()[0]);
    let struck = table.world.state().tick - 1;
    assert_eq!(table.until("phaseChanged", 300)["tick"], struck + 201);
    assert_eq!((table.monsters(), &table.career(table.hero)["experience"]), (vec![], &json!(0)));
}

#[test]
fn a_boss_ends_its_level_shrugs_off_stuns_and_must_be_killed() {
    let mut table = Table::of(content(&[]), "drill", Some("lair"), "squire");
    table.hold_night();
    assert!(table.events("bossAppeared").is_empty());
    table.call_night();
    let boss = id(&table.events("bossAppeared")[0]["actor"]);
    // Twice its kind's 200, and 30% for three levels.
    assert_eq!((id(&table.mode()["boss"]), &table.actor(boss)["hp"]), (boss, &json!(520.0)));
    table.cast("daze", boss);
    assert_eq!(table.actor(boss)["statuses"], json!([]));
    table.cast("halve", boss);
    assert_eq!(table.last_damage(), 39.0);
    table.run(600);
    assert_eq!(table.mode()["phase"], "night");
    table.order("cast", json!({ "skill": "smite" }));
    assert_eq!([&table.mode()["phase"], &table.mode()["next"]], [&json!("won"), &Value::Null]);
}

#[test]
fn the_campaign_has_136_levels_and_each_act_a_new_monster_and_a_boss_at_its_end() {
    let content = content(&[]);
    let rules = &content.modes()[Id::of("campaign")];
    let (road, siege) = (rules.road(&content), rules.siege(&content).unwrap());
    assert_eq!((road.len(), siege.nights.len()), (136, 3));
    let acts = [1..=39, 40..=74, 75..=102, 103..=108, 109..=136];
    assert_eq!(siege.bosses.iter().map(|boss| boss.level).collect::<Vec<_>>(), acts.clone().map(|act| *act.end()));
    assert_eq!(siege.bosses.iter().map(|boss| boss.actor).collect::<BTreeSet<_>>().len(), 5);
    assert!(acts.iter().all(|act| siege.monsters.iter().any(|raider| raider.from == [*act.start(), 1])));

    let curve = rules.experience.unwrap();
    let levels: Vec<_> = (0..=136).map(|stage| curve.level_at(siege.experience_before(stage))).collect();
    assert!(levels.windows(6).all(|run| run[0] < run[5]), "a hero stops growing: {levels:?}");
}

#[test]
fn a_level_without_sites_gets_gates_on_its_land() {
    let content = content(&[("/levels/yard/sites", Value::Null), ("/levels/yard/extent", json!(6))]);
    let mut table = Table::seated(start(content, "drill", None, 3), "squire");
    assert!(table.mode()["gates"][0].as_array().unwrap().iter().all(|at| at.as_f64().unwrap().abs() < 6.0));
    table.win();
}
