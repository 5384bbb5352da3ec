//! A dungeon is shared only if its heroes can get to every monster.

use std::rc::Rc;

use runemason::sim::ActorId;
use runemason::sync::storage::dungeon::{DungeonOptions, export};
use serde_json::json;

use super::table::Table;
use crate::support;

/// A built-in sandbox with a ghoul on the foundation at [6, 6], inside walls of this many storeys.
fn pen(storeys: i32) -> Table {
    let mut table = Table::of(Rc::new(support::content(&[])), "sandbox", Some("flat"), "warden");
    table.place("foundation", [6, 6, 0], 0);
    (1..=storeys).for_each(|z| (0..4).for_each(|yaw| table.place("wall", [6, 6, z], yaw)));
    table.order("summon", json!({ "monster": "ghoul", "at": [6.5, 6.5, 1] }));
    table
}

fn unreachable(table: &Table) -> Vec<ActorId> {
    table.world.unreachable_monsters().iter().map(|monster| monster.id).collect()
}

#[test]
fn export_names_a_sealed_monster_and_no_other_until_it_has_a_door() {
    let mut table = pen(1);
    table.place("ceiling", [6, 6, 2], 0);
    table.order("summon", json!({ "monster": "archer", "at": [-9, 4] }));
    let exported = |table: &Table| export(&table.world, &DungeonOptions { name: None, daylight: None });
    let message = exported(&table).unwrap_err().to_string();
    assert!(message.ends_with(&format!(": ghoul (actor {}) at [6, 6, 1]", table.monsters()[0].0)), "{message}");

    table.order("replace", json!({ "piece": 2, "with": { "kind": "door_frame", "cell": [6, 6, 1] } }));
    table.place("door", [6, 6, 1], 0);
    assert!(exported(&table).is_ok(), "a dungeon's doors are open");
}

/// A hero jumps 560 units and catches a ledge 800 above that, which is one storey and not two.
#[test]
fn heroes_get_over_a_wall_of_one_storey_from_a_foundation_and_a_higher_one_by_ladder() {
    for (storeys, count) in [(1, 0), (2, 1)] {
        let mut table = pen(storeys);
        table.place("foundation", [6, 5, 0], 0);
        assert_eq!(unreachable(&table).len(), count, "{storeys} storeys");
    }
    let mut table = pen(3);
    table.place("foundation", [6, 5, 0], 0);
    (1..=3).for_each(|z| table.place("ladder", [6, 5, z], 2));
    assert_eq!(unreachable(&table).len(), 0);
}

#[test]
fn a_monster_on_a_tower_needs_a_way_up_and_a_gap_can_be_jumped() {
    let mut table = pen(0);
    table.order("dismiss", json!({}));
    for x in [-6, -8, -12] {
        (0..3).for_each(|z| table.place("foundation", [x, 6, z], 0));
        table.order("summon", json!({ "monster": "archer", "at": [f64::from(x) + 0.5, 6.5, 3] }));
    }
    assert_eq!(unreachable(&table).len(), 3);
    (0..3).for_each(|z| table.place("ladder", [-6, 5, z], 2));
    assert_eq!(unreachable(&table), table.monsters()[2..], "a jump covers two cells");
}

#[test]
fn a_hero_who_starts_sealed_in_reaches_nothing_outside() {
    let mut table = Table::new("playpen");
    table.wall_in(1);
    table.order("summon", json!({ "monster": "statue", "at": [9, 9] }));
    assert_eq!(unreachable(&table).len(), 1);
}
