//! How a wave's monsters get at the runestone.

use serde_json::{Value, json};

use super::table::{Table, id};

/// One monster comes for a runestone that outlasts it, and the hero stands far off.
fn raid(monster: &str) -> Table {
    raid_with(monster, &[])
}

fn raid_with(monster: &str, changes: &[(&str, Value)]) -> Table {
    let usual = [
        ("/sieges/drill/monsters/0/actor", json!(monster)),
        ("/sieges/drill/nights/0", json!({ "day": 5000, "threat": 1, "gates": 1, "packs": 1 })),
        ("/sieges/drill/patience", json!(2000)),
        ("/levels/yard/sites/gates", json!([[9, 0]])),
        ("/modes/drill/start", json!([-12, -12])),
        ("/actors/menhir/life", json!(50_000)),
    ];
    Table::drill(&[&usual, changes].concat())
}

/// Calls the night and runs until the runestone is hit. Gives the highest that the monster stood, in cells.
#[track_caller]
fn storm(table: &mut Table, most: u32) -> f64 {
    table.call_night();
    let (monster, mut highest) = (table.monsters()[0], 0.0_f64);
    for _ in 0..most {
        table.run(1);
        highest = highest.max(table.actor(monster)["z"].as_f64().expect("it is there"));
        if table.events("hit").iter().any(|hit| id(&hit["target"]) == table.runestone()) {
            return highest;
        }
    }
    panic!("the runestone was not hit: {}", table.actor(monster));
}

#[test]
fn every_kind_of_the_campaign_gets_at_a_runestone_that_is_walled_in() {
    let kinds = ["ghoul", "caster", "brute", "crawler", "scarab", "spitter", "imp", "rimehulk"];
    for kind in kinds.into_iter().chain(["boss", "sand_wyrm", "mire_queen", "cinder_tyrant", "frost_colossus"]) {
        let mut table = raid(kind);
        table.wall_in(1);
        storm(&mut table, 4000);
    }
}

#[test]
fn a_boss_too_wide_to_plan_through_a_fort_still_finds_its_way_round_a_cliff() {
    let cliff = json!([{ "min": [7000, -3000, 0], "max": [8000, 4000, 5000] }]);
    let mut table = raid_with("boss", &[("/levels/yard/blocks", cliff)]);
    table.wall_in(1);
    storm(&mut table, 1000);
}

#[test]
fn a_ghoul_breaks_a_wall_with_the_sieges_share_of_its_blows() {
    let mut table = raid("ghoul");
    table.wall_in(1);
    assert!(storm(&mut table, 600) < 1.1);
    // Half of 4 to 7, and of 50 more against pieces.
    assert!(table.events("pieceHit").iter().all(|hit| (27.0..=28.5).contains(&hit["damage"].as_f64().unwrap())));
    assert_eq!(table.events("removed").iter().map(|event| &event["broken"]).collect::<Vec<_>>(), [true]);
}

#[test]
fn a_ghoul_climbs_a_ladder_that_was_left_outside() {
    let mut table = raid("ghoul");
    table.wall_in(1);
    table.place("foundation", [2, 0, 0], 0);
    table.place("ladder", [2, 0, 1], 3);
    assert!(storm(&mut table, 400) >= 2.0);
    assert_eq!(table.events("pieceHit"), Vec::<&Value>::new());
}

#[test]
fn a_crawler_climbs_walls_of_any_height_and_only_a_roof_makes_it_break_in() {
    for storeys in [1, 3] {
        let mut table = raid("crawler");
        table.wall_in(storeys);
        assert!(storm(&mut table, 400) >= f64::from(storeys + 1));
        assert_eq!(table.events("pieceHit"), Vec::<&Value>::new());
    }
    let mut table = raid("crawler");
    table.wall_in(2);
    for cell in [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1], [0, 0]] {
        table.place("ceiling", [cell[0], cell[1], 3], 0);
    }
    storm(&mut table, 1000);
    assert!(!table.events("removed").is_empty());
}

#[test]
fn a_raider_turns_aside_for_a_hero_who_is_near_and_for_no_other() {
    for (y, turns) in [(2.0, true), (4.0, false)] {
        let mut table = Table::drill(&[
            ("/sieges/drill/monsters/0/actor", json!("ghoul")),
            ("/levels/yard/sites/gates", json!([[9, 0]])),
            ("/modes/drill/start", json!([5, y])),
        ]);
        table.call_night();
        assert_eq!(id(&table.until("hit", 300)["target"]), if turns { table.hero } else { table.runestone() });
    }
}

#[test]
fn a_lurker_waits_by_day_and_joins_the_first_wave() {
    let mut table = Table::drill(&[
        ("/sieges/drill/monsters/0/actor", json!("ghoul")),
        ("/sieges/drill/lurkers", json!(1)),
        ("/modes/drill/start", json!([-12, -12])),
    ]);
    let lurker = table.monsters()[0];
    let before = table.actor(lurker);
    table.run(90);
    assert_eq!(table.actor(lurker), before);
    let hit = table.until("hit", 300);
    assert_eq!((id(&hit["actor"]), id(&hit["target"])), (lurker, table.runestone()));
}

#[test]
fn a_hero_cannot_walk_through_the_runestone() {
    let mut table = Table::drill(&[("/modes/drill/start", json!([2.5, 0.5]))]);
    table.order("move", json!({ "direction": [-1, 0] }));
    table.run(40);
    assert!(table.actor(table.hero)["x"].as_f64().unwrap() > 0.9);
}
