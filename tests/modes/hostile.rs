//! Dungeons and modes come from strangers, so each number in them is made extreme in turn.

use std::rc::Rc;

use runemason::content::{Layer, LayerKind};
use runemason::games::World;
use runemason::sim::terrain::stamps;
use runemason::sync::storage::save;
use serde_json::{Value, json};

use super::table::{PACK, Table, start};
use crate::support;

const DUNGEON: &str = include_str!("../fixtures/undercroft.dungeon.json");

fn pointers_to_numbers(value: &Value, pointer: String) -> Vec<String> {
    let below = |step: &dyn std::fmt::Display, inner| pointers_to_numbers(inner, format!("{pointer}/{step}"));
    match value {
        Value::Array(items) => items.iter().enumerate().flat_map(|(index, item)| below(&index, item)).collect(),
        Value::Object(fields) => fields.iter().flat_map(|(name, field)| below(name, field)).collect(),
        Value::Number(_) => vec![pointer],
        _ => Vec::new(),
    }
}

/// Plays each forgery that is accepted, and checks that the game could be saved. All of them under `RUNEMASON_FULL`.
fn forge(pack: &str, sections: &[&str], extremes: &[i64], mode: (&str, Option<&str>), play: impl Fn(World) -> Table) {
    let pack: Value = serde_json::from_str(pack).expect("the pack is JSON");
    let pointers = sections.iter().flat_map(|section| pointers_to_numbers(&pack[section], format!("/{section}")));
    let cases = pointers.flat_map(|pointer| extremes.iter().map(move |&extreme| (pointer.clone(), extreme)));
    let stride = if std::env::var_os("RUNEMASON_FULL").is_some() { 1 } else { 7 };
    let (built_in, mut refused, mut played) = (support::content(&[]), 0, 0);
    for (pointer, extreme) in cases.step_by(stride) {
        println!("{pointer} = {extreme}");
        let mut forgery = pack.clone();
        *forgery.pointer_mut(&pointer).expect("it was found there") = extreme.into();
        let json = forgery.to_string();
        let Ok(content) =
            stamps::layered(&built_in, &[Layer { kind: LayerKind::Pack, source: "forged", json: &json }]).map(Rc::new)
        else {
            refused += 1;
            continue;
        };
        let table = play(start(content.clone(), mode.0, mode.1, 1));
        drop((table.mode(), table.progress(), table.career(table.hero)));
        let restored = save::load(&save::save(&table.world), content).expect("its save opens");
        assert_eq!(restored.hash(), table.world.hash());
        played += 1;
    }
    assert!(refused > 0 && played > 0, "{refused} were refused and {played} played");
}

#[test]
fn a_forged_dungeon_is_refused_or_plays() {
    forge(DUNGEON, &["levels", "modes"], &[-512, -38, 0, 255, 512, 32_767], ("dungeon", None), |world| {
        let mut table = Table::seated(world, "sorceress");
        table.ask("cast", json!({ "skill": "fire_ball", "at": [5, 0] }));
        table.run(30);
        table.ask("travel", json!({ "level": "dungeon" }));
        table
    });
}

#[test]
fn a_forged_siege_is_refused_or_plays() {
    let extremes = [0, 255, 65_535, u32::MAX.into()];
    forge(PACK, &["levels", "heroes", "sieges", "modes"], &extremes, ("drill", Some("lair")), |world| {
        let mut table = Table::seated(world, "squire");
        let friend = table.join(1, "squire");
        for skill in ["zap", "vigour", "call"] {
            table.ask("learn", json!({ "skill": skill }));
            table.ask("cast", json!({ "skill": skill, "target": table.mode()["deposits"][0]["actor"] }));
            drop(table.skill(skill));
        }
        for _ in 0..2 {
            table.ask("ready", json!({}));
            table.ask("ready", json!({ "actor": friend }));
            table.run(120);
            table.ask("cast", json!({ "skill": "smite" }));
        }
        table
    });
}
