//! Every monster uses all its moves, and every boss gives fair warning of each.

use std::collections::BTreeSet;

use runemason::content::Id;
use runemason::math::{CELL, Points, length};
use runemason::sim::{ActorId, EventKind};
use serde_json::json;

use super::arena::{Arena, level};

const MONSTERS: [&str; 9] = ["ghoul", "archer", "caster", "brute", "crawler", "scarab", "spitter", "imp", "rimehulk"];
const BOSSES: [&str; 5] = ["boss", "sand_wyrm", "mire_queen", "cinder_tyrant", "frost_colossus"];
/// Cells from the hero at which fights begin.
const DISTANCES: [f64; 5] = [0.8, 1.6, 2.2, 3.2, 6.0];
/// The radii in the art.
const MARKS: [(&str, i32); 3] =
    [("danger_mark", CELL * 66 / 100), ("danger_ring", CELL * 6 / 5), ("danger_field", CELL * 2)];
const LEAST_WARNING: u32 = 20;
/// A third of a second.
const REACTION: u32 = 8;
/// No move's blow comes later than this after its start.
const LONGEST_MOVE: u32 = 66;

/// A hero with a sorceress's body and speed stands still, and outlasts the fight.
fn fight(kind: &str, distance: f64, wound: u16) -> (Arena, ActorId, ActorId) {
    let cut = json!({ "select": { "selector": { "shape": "aimed" }, "effects": [{ "damage": { "ofLife": wound } }] } });
    let mut arena = Arena::with(&json!({
        "actors": { "hero": { "life": 100000, "skills": ["wound"], "tags": ["armour"], "locomotion": { "run": 130 } } },
        "skills": { "wound": { "aim": { "unit": { "range": 20000 } }, "effects": [cut] } }
    }));
    let (hero, monster) = (arena.spawn("hero", &[0.0, 0.0], 0), arena.spawn(kind, &[distance, 0.0], 1));
    if wound > 0 {
        arena.send(&json!({ "type": "cast", "actor": hero, "skill": "wound", "target": monster }));
    }
    (arena, hero, monster)
}

fn fights(kind: &str) -> impl Iterator<Item = (Arena, ActorId, ActorId)> {
    let wounded = BOSSES.contains(&kind).then_some((4.0, 510));
    DISTANCES.map(|distance| (distance, 0)).into_iter().chain(wounded).map(move |(far, wound)| fight(kind, far, wound))
}

/// Its skills that take an action, less those for ladders, which `ways` tries.
fn moves(arena: &Arena, kind: &str) -> BTreeSet<String> {
    let content = arena.world.content();
    let actions = content.actors[Id::of(kind)].skills.iter().filter(|&&skill| content.skills[skill].clip.is_some());
    actions.map(|&skill| content.skills.name(skill).to_owned()).filter(|name| !name.ends_with("_rip")).collect()
}

/// The skills with which `monster` struck, from the event `since` on. Venom and embers that lie about do less than 5.
fn blows(arena: &Arena, monster: ActorId, since: usize) -> impl Iterator<Item = &String> {
    arena.events[since..].iter().filter_map(move |event| match &event.what {
        EventKind::Hit { actor, skill, damage, .. } if *actor == monster && *damage > Points::whole(5) => Some(skill),
        _ => None,
    })
}

#[test]
fn every_monster_and_boss_uses_each_of_its_moves_and_each_attack_lands() {
    for kind in MONSTERS.into_iter().chain(BOSSES) {
        let (mut used, mut wanted) = (BTreeSet::new(), BTreeSet::new());
        for (mut arena, _, monster) in fights(kind) {
            arena.run(400);
            wanted = moves(&arena, kind);
            assert_eq!(arena.count("rejected"), 0, "{kind}");
            for event in &arena.events {
                match &event.what {
                    EventKind::Hit { actor, skill, .. } if *actor == monster => used.insert(skill.clone()),
                    EventKind::Summoned { summoner, .. } if *summoner == monster => {
                        wanted.iter().find(|it| it.ends_with("_roar")).is_some_and(|it| used.insert(it.clone()))
                    }
                    _ => false,
                };
            }
            if used == wanted {
                break;
            }
        }
        assert!(!wanted.is_empty());
        assert_eq!(used, wanted, "{kind}");
    }
}

#[test]
fn every_blow_of_a_boss_lands_under_a_mark_that_gave_warning() {
    for kind in BOSSES {
        let (mut warned, mut wanted) = (BTreeSet::new(), BTreeSet::new());
        for (mut arena, hero, boss) in fights(kind) {
            wanted = moves(&arena, kind);
            // A mark goes as its blow lands, so those of the last two ticks count.
            let mut shown = [Vec::new(), Vec::new()];
            for _ in 0..400 {
                shown = [std::mem::take(&mut shown[1]), arena.world.state().overlays.to_vec()];
                let (seen, now, place) = (arena.events.len(), arena.world.state().tick, arena.at(hero));
                arena.run(1);
                for skill in blows(&arena, boss, seen) {
                    let is_warned = shown.iter().flatten().any(|overlay| {
                        let away = length((overlay.position - place).truncate());
                        let covers = |&(name, radius): &(&str, i32)| overlay.kind == Id::of(name) && away <= radius;
                        MARKS.iter().any(covers) && overlay.started + LEAST_WARNING <= now
                    });
                    assert!(is_warned, "{skill} at tick {now}, from {} cells", arena.distance(hero, boss));
                    warned.insert(skill.clone());
                }
            }
        }
        wanted.retain(|skill| !skill.ends_with("_roar"));
        assert_eq!(warned, wanted);
    }
}

#[test]
fn a_plain_run_escapes_every_blow_of_a_boss() {
    let directions = [[0, 1], [-1, 0], [-1, 1], [-1, -1], [0, -1], [1, 1], [1, -1]];
    for kind in BOSSES {
        let mut tried = BTreeSet::new();
        for (mut arena, hero, boss) in fights(kind) {
            for _ in 0..200 {
                let seen = arena.events.len();
                arena.run(1);
                let started = arena.events[seen..].iter().find_map(|event| match &event.what {
                    EventKind::CastStarted { actor, skill, .. } if *actor == boss => Some(skill),
                    _ => None,
                });
                let Some(skill) = started else { continue };
                let escapes = |direction: &[i32; 2]| {
                    let mut escape = Arena { world: arena.world.clone(), events: Vec::new() };
                    escape.run(REACTION);
                    escape.send(&json!({ "type": "move", "actor": hero, "direction": direction }));
                    escape.run(LONGEST_MOVE - REACTION);
                    blows(&escape, boss, 0).all(|blow| blow != skill)
                };
                assert!(directions.iter().any(escapes), "{skill} from {} cells", arena.distance(hero, boss));
                tried.insert(skill.clone());
            }
        }
        assert_eq!(tried.len(), 5, "{tried:?}");
    }
}

#[test]
fn cold_neither_holds_a_boss_nor_slows_its_blows() {
    for kind in BOSSES {
        let starts = |is_cold: bool| {
            let freeze = json!({ "select": { "selector": { "shape": { "circle": { "radius": 5000 } } }, "effects": [
                { "damage": { "amount": [1, 1], "element": "cold" } },
                { "status": { "status": "frozen" } }, { "status": { "status": "chilled" } }
            ] } });
            let mut arena = Arena::with(&json!({
                "actors": { "hero": { "life": 100000, "skills": ["freeze"], "tags": ["armour"] } },
                "skills": { "freeze": { "tags": ["cold"], "effects": [freeze] } }
            }));
            let (hero, boss) = (arena.spawn("hero", &[0.0, 0.0], 0), arena.spawn(kind, &[0.9, 0.0], 1));
            arena.run(3);
            if is_cold {
                arena.send(&json!({ "type": "cast", "actor": hero, "skill": "freeze" }));
            }
            arena.run(80);
            moves(&arena, kind).iter().map(|skill| arena.casts(boss, skill)).collect::<Vec<_>>()
        };
        let warm = starts(false);
        assert!(warm.concat().len() >= 2, "{kind}");
        assert_eq!(starts(true), warm, "{kind}");
    }
}

#[test]
fn a_scarab_bursts_a_second_after_it_dies() {
    let slay = json!({ "select": { "selector": { "shape": { "circle": { "radius": 2000 } } },
        "effects": [{ "damage": { "amount": [500, 500] } }] } });
    let mut arena = Arena::with(&json!({
        "actors": { "hero": { "life": 100, "skills": ["slay"] } }, "skills": { "slay": { "effects": [slay] } }
    }));
    let (hero, scarab) = (arena.spawn("hero", &[0.0, 0.0], 0), arena.spawn("scarab", &[0.5, 0.0], 1));
    arena.send(&json!({ "type": "cast", "actor": hero, "skill": "slay" }));
    assert!(arena.until_hit(scarab, hero, 40) >= 25);
    assert_eq!(arena.count("died"), 1);
}

#[test]
fn those_that_vanish_come_out_at_their_mark() {
    for kind in ["sand_wyrm", "cinder_tyrant", "imp"] {
        let (mut arena, hero, monster) = fight(kind, if kind == "imp" { 3.2 } else { 6.0 }, 0);
        let has_moved = (0..400).any(|_| {
            arena.run(1);
            arena.count("teleported") > 0
        });
        assert!(has_moved && arena.distance(hero, monster) < 0.7, "{kind}");
    }
}

#[test]
fn a_crawler_climbs_a_wall_and_leaves_it_standing() {
    let mut arena = Arena::new();
    arena.pen(3);
    let (hero, crawler) = (arena.spawn("quarry", &[1.5, 1.5], 0), arena.spawn("crawler", &[9.5, 1.5], 1));
    arena.until_hit(crawler, hero, 250);
    assert_eq!(arena.pieces(), 12);
}

#[test]
fn what_is_lobbed_comes_over_a_wall() {
    for kind in ["spitter", "rimehulk"] {
        let mut arena = Arena::new();
        arena.pen(3);
        let pieces = arena.pieces();
        let (hero, monster) = (arena.spawn("quarry", &[1.5, 1.5], 0), arena.spawn(kind, &[5.5, 1.5], 1));
        arena.until_hit(monster, hero, 80);
        assert_eq!(arena.pieces(), pieces, "{kind}");
    }
}

#[test]
fn a_roof_keeps_off_what_is_lobbed() {
    let mut arena = Arena::with(&level(7, &[]));
    arena.room("wall");
    for cell in [0, 1, 2, 3, 5, 6, 7, 8, 4] {
        arena.place("ceiling", [cell % 3, cell / 3, 2], 0);
    }
    let (_, spitter) = (arena.spawn("quarry", &[1.5, 1.5, 1.0], 0), arena.spawn("spitter", &[5.5, 1.5], 1));
    arena.run(120);
    assert_eq!((arena.casts(spitter, "spitter_lob").len(), arena.count("hit")), (1, 0));
}

#[test]
fn each_acts_monster_and_boss_reaches_a_hero_in_a_pen() {
    for kind in ["crawler", "scarab", "spitter", "imp", "rimehulk"].into_iter().chain(BOSSES) {
        let mut arena = Arena::new();
        arena.pen(3);
        let (hero, monster) = (arena.spawn("quarry", &[1.5, 1.5], 0), arena.spawn(kind, &[9.5, 1.5], 1));
        arena.until_hit(monster, hero, 2500);
    }
}
