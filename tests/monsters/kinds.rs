//! What sets each built-in monster apart.

use runemason::content::Id;
use runemason::math::{CELL, IVec3, Points, length};
use runemason::sim::{ActorId, EventKind};
use serde_json::json;

use super::arena::Arena;

/// The radius of the ring in the art.
const RING: i32 = CELL * 6 / 5;

fn duel(hero: &str, kind: &str, distance: f64) -> (Arena, ActorId, ActorId) {
    let mut arena = Arena::new();
    let (hero, monster) = (arena.spawn(hero, &[0.0, 0.0], 0), arena.spawn(kind, &[distance, 0.0], 1));
    (arena, hero, monster)
}

fn rings(arena: &Arena) -> Vec<IVec3> {
    let overlays = arena.world.state().overlays.iter();
    overlays.filter(|overlay| overlay.kind == Id::of("danger_ring")).map(|overlay| overlay.position).collect()
}

#[test]
fn every_monster_hunts_from_far_off() {
    for kind in ["ghoul", "archer", "caster", "brute", "boss"] {
        let (mut arena, hero, monster) = duel("quarry", kind, 40.0);
        arena.until_hit(monster, hero, 1000);
        assert_eq!(arena.count("rejected"), 0);
    }
}

#[test]
fn light_hits_never_stagger_a_hero() {
    for kind in ["ghoul", "archer", "caster"] {
        let (mut arena, ..) = duel("warden", kind, 2.0);
        arena.run(300);
        assert!(arena.count("hit") >= 3 && arena.count("staggered") == 0, "{kind}");
    }
}

#[test]
fn heroes_passives_answer_claws_and_arrows() {
    for (kind, armour) in [("ghoul", "shiver_armor"), ("archer", "chilling_armor")] {
        let (mut arena, hero, monster) = duel("sorceress", kind, 4.0);
        arena.send(&json!({ "type": "cast", "actor": hero, "skill": armour }));
        arena.until_hit(hero, monster, 150);
    }
}

#[test]
fn an_archer_keeps_its_distance() {
    for start in [0.6, 15.0] {
        let (mut arena, hero, archer) = duel("quarry", "archer", start);
        arena.run(300);
        assert!((3.0..6.2).contains(&arena.distance(hero, archer)), "from {start}");
        arena.until_hit(archer, hero, 70);
    }
}

#[test]
fn a_caster_shows_its_cast_overlays() {
    let (mut arena, _, caster) = duel("quarry", "caster", 2.4);
    let mut seen = Vec::new();
    for _ in 0..600 {
        arena.run(1);
        seen.extend(arena.world.state().overlays.iter().map(|overlay| overlay.kind));
    }
    for (skill, overlay) in [("shaman_fire", "fire_cast_1"), ("shaman_frost", "ice_cast_2")] {
        assert!(!arena.casts(caster, skill).is_empty() && seen.contains(&Id::of(overlay)), "{skill}");
    }
}

#[test]
fn a_brutes_wind_up_cannot_be_interrupted_and_a_ghouls_can() {
    for (kind, interruptions) in [("brute", 0), ("ghoul", 1)] {
        let (mut arena, hero, _) = duel("warden", kind, 0.5);
        arena.send(&json!({ "type": "press", "actor": hero, "key": "attack" }));
        arena.run(8);
        assert_eq!((arena.count("hit"), arena.count("castInterrupted")), (1, interruptions), "{kind}");
    }
}

#[test]
fn each_of_the_bosss_blows_lands_under_its_warning_and_can_be_escaped() {
    for (skill, distance) in [("boss_sweep", 0.7), ("boss_slam", 1.3), ("boss_charge", 3.5)] {
        let (mut arena, hero, boss) = duel("sorceress", "boss", distance);
        arena.run(1);
        assert_eq!(arena.casts(boss, skill), [0]);
        assert!(rings(&arena).iter().any(|&ring| length(ring.truncate()) < RING), "{skill}");
        let mut escape = Arena { world: arena.world.clone(), events: Vec::new() };
        assert!(arena.until_hit(boss, hero, 45) >= 20, "{skill}");

        // A third of a second to notice, and then a plain run.
        escape.run(8);
        let direction = if skill == "boss_sweep" { [-1, 0] } else { [0, 1] };
        escape.send(&json!({ "type": "move", "actor": hero, "direction": direction }));
        escape.run(40);
        assert_eq!(escape.count("hit"), 0, "{skill}");
    }
}

#[test]
fn at_half_life_the_boss_roars_calls_ghouls_and_quakes() {
    let wound = json!({ "select": { "selector": { "shape": "aimed" }, "effects": [{ "damage": { "ofLife": 510 } }] } });
    let mut arena = Arena::with(&json!({
        "actors": { "slayer": { "life": 100000, "skills": ["wound"], "tags": ["armour"] } },
        "skills": { "wound": { "aim": { "unit": { "range": 9000 } }, "effects": [wound] } }
    }));
    let (hero, boss) = (arena.spawn("slayer", &[0.0, 0.0], 0), arena.spawn("boss", &[3.0, 0.0], 1));
    arena.run(400);
    assert!(arena.casts(boss, "boss_roar").is_empty() && arena.casts(boss, "boss_quake").is_empty());
    arena.send(&json!({ "type": "cast", "actor": hero, "skill": "wound", "target": boss }));
    arena.run(200);
    assert!(arena.actor(boss).pools.life < Points::whole(700));
    assert_eq!((arena.casts(boss, "boss_roar").len(), arena.count("summoned")), (1, 3));
    let quaked = |what: &EventKind| matches!(what, EventKind::Hit { skill, .. } if skill == "boss_quake");
    assert!(arena.events.iter().any(|event| quaked(&event.what)));
}
