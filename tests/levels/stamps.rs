//! Blueprints as fixed terrain.

use std::rc::Rc;

use runemason::content::{Content, Layer, LayerKind};
use runemason::math::{CELL, IVec3};
use runemason::sim::EventKind;
use runemason::sim::building::Blueprint;
use runemason::sim::building::text::to_text;
use runemason::sim::terrain::stamps::layered;
use runemason::sync::storage::save;
use serde_json::{Value, json};

use super::place::Place;
use crate::support;

/// Three foundations along x. On their sides that face -y stand a wall, a shut door and a wall.
fn gatehouse() -> String {
    let mut place = Place::new(&Rc::new(support::content(&[])), "flat");
    for (x, kind) in ["wall", "door_frame", "wall"].into_iter().enumerate() {
        place.send(&json!({ "type": "place", "kind": "foundation", "cell": [x, 0, 0] }));
        place.send(&json!({ "type": "place", "kind": kind, "cell": [x, 0, 1] }));
    }
    place.send(&json!({ "type": "place", "kind": "door", "cell": [1, 0, 1] }));
    place.run(1);
    assert_eq!(place.pieces(), 7);
    let blueprint = Blueprint::copy(place.world.site().building(), IVec3::ZERO, IVec3::new(2, 0, 1));
    to_text(&blueprint.expect("it is small"), place.world.content())
}

fn with_levels(levels: &Value) -> Result<Rc<Content>, Vec<String>> {
    let json = json!({ "version": 1, "levels": levels }).to_string();
    let content = layered(&support::content(&[]), &[Layer { kind: LayerKind::Pack, source: "test", json: &json }]);
    content.map(Rc::new).map_err(|faults| faults.iter().map(|it| format!("{}: {}", it.path, it.message)).collect())
}

fn dungeon() -> Place {
    let level = json!({ "over": "hearthmoor", "stamps": [{ "blueprint": gatehouse(), "cell": [0, 0, 0] }] });
    Place::new(&with_levels(&json!({ "dungeon": level })).expect("the level is sound"), "dungeon")
}

/// Where heroes end up who walk at the wall and at the door.
fn walk_through(place: &mut Place) -> [i32; 2] {
    let heroes = [0, 1].map(|x| place.spawn("warden", IVec3::new(x * CELL + CELL / 2, 2 * CELL, 0), 0));
    heroes.iter().for_each(|hero| place.send(&json!({ "type": "move", "actor": hero, "direction": [0, -1] })));
    place.run(45);
    heroes.map(|hero| place.at(hero).y.div_euclid(CELL))
}

#[test]
fn stamped_walls_stop_bodies_and_spells_and_never_break_and_doors_stand_open() {
    let mut place = dungeon();
    let caster = place.spawn("sorceress", IVec3::new(5 * CELL / 2, 2 * CELL, 0), 0);
    place.spawn("dummy", IVec3::new(5 * CELL / 2, -2 * CELL, 0), 1);
    place.send(&json!({ "type": "cast", "actor": caster, "skill": "fire_bolt", "at": [2.5, -2] }));
    let [at_wall, at_door] = walk_through(&mut place);
    assert!(at_wall == 0 && at_door < -1, "{at_wall}, {at_door}");
    assert!(place.events.iter().any(|event| matches!(event.what, EventKind::CastStarted { .. })));
    assert!(!place.events.iter().any(|event| matches!(event.what, EventKind::Hit { .. })));
    assert_eq!((place.pieces(), place.world.terrain().fixtures().len()), (0, 7));

    place.send(&json!({ "type": "place", "kind": "foundation", "cell": [0, 0, 0] }));
    place.send(&json!({ "type": "place", "kind": "wall", "cell": [2, 0, 1] }));
    place.run(1);
    assert_eq!(place.pieces(), 0);
}

#[test]
fn a_save_keeps_its_land_and_stamps_whatever_becomes_of_its_level() {
    let mut place = dungeon();
    let changed = with_levels(&json!({ "hearthmoor": { "number": 1, "layout": "caves" } })).unwrap();
    let world = save::load(&save::save(&place.world), changed.clone()).unwrap();
    let mut restored = Place { world, events: Vec::new() };
    assert_eq!(restored.world.terrain().land(), place.world.terrain().land());
    assert_ne!(restored.world.terrain().land(), Place::new(&changed, 1).world.terrain().land());
    assert_eq!(walk_through(&mut restored), walk_through(&mut place));
    assert_eq!(restored.world.hash(), place.world.hash());
}

#[test]
fn a_faulty_level_is_refused_with_its_place_and_cause() {
    let text = gatehouse();
    let stamp = |text: &str, x: i32| json!({ "blueprint": text, "cell": [x, 0, 0] });
    let stamped = |stamps: Vec<Value>| json!({ "extent": 8, "stamps": stamps });
    for (level, fault) in [
        (stamped(vec![stamp(&text[..20], 0)]), ".stamps[0]: The blueprint is cut short."),
        (stamped(vec![stamp(&text, 6)]), ".stamps[0]: has a piece off the land, at [8, 0, 0]"),
        (
            stamped(vec![stamp(&text, 0), stamp(&text, 2)]),
            ".stamps[1]: has a piece where another is stamped, at [2, 0, 0]",
        ),
        (stamped(vec![stamp(&text, 0); 65]), ".stamps: has 65 entries, and the limit is 64"),
        (json!({ "over": "mine" }), ".over: names a level that is itself over another"),
        (json!({ "layout": "downs", "growth": 101 }), ".growth: 101 is not from 0 to 100"),
        (json!({ "layout": "downs", "number": 1 }), ".number: \"hearthmoor\" has it too"),
        (
            json!({ "layout": "downs", "extent": 9 }),
            ": should have only one of \"extent\" with \"ground\", \"layout\", \"over\" and \"map\" or \"grid\"",
        ),
        (
            json!({ "extent": 8, "sites": { "heart": [8, 0] } }),
            ".sites.heart: is off the land, which runs 8 cells from the origin",
        ),
    ] {
        let faults = with_levels(&json!({ "mine": level })).err().unwrap_or_default();
        assert!(faults.contains(&format!("levels.mine{fault}")), "{fault} is not among {faults:?}");
    }
}

#[test]
fn every_act_ships_levels_with_stamps_and_all_are_sound() {
    let content = support::content(&[]);
    let stamped: Vec<_> =
        content.levels.iter().filter(|(_, level)| level.def.act.is_some() && !level.def.stamps.is_empty()).collect();
    assert!((1..=5).all(|act| stamped.iter().any(|(_, level)| level.def.act == Some(act))));
    let content = Rc::new(content.clone());
    for (_, level) in stamped {
        let world = Place::new(&content, &level.name).world;
        let terrain = world.terrain();
        assert!(terrain.fixtures().len() >= 20, "{}", level.name);
        // Its lowest storey is a low step up from the land.
        for piece in
            terrain.fixtures().pieces().filter(|piece| piece.at.cell.z == i32::from(level.def.stamps[0].cell[2]))
        {
            assert_eq!(terrain.floor_at(piece.at.cell.truncate() * CELL) / CELL, piece.at.cell.z, "{}", level.name);
        }
    }
}
