//! Each node of a behaviour tree, and the limits on trees.

use runemason::sim::ActorId;
use serde_json::{Value, json};

use super::arena::Arena;
use crate::support;

/// A monster that thinks on every tick. Its skills a, b and c are instant, `slow` takes 10 ticks, and `bleed` costs life.
fn pack(tree: &Value) -> Value {
    json!({
        "version": 1,
        "actors": { "subject": {
            "life": 100, "brain": "subject", "locomotion": { "run": 100 },
            "skills": ["a", "b", "c", "slow", "bleed", "mend", "slash", "back_slash", "heavy_blow"], "stamina": 100,
            "transitions": [{ "during": "slash", "key": "attack", "skill": "back_slash" }]
        } },
        "brains": { "subject": { "every": 1, "tree": tree } },
        "skills": {
            "a": {}, "b": {}, "c": { "gate": { "cooldown": { "ticks": 10 } } }, "slow": { "clip": "slow" },
            "bleed": { "gate": { "cost": { "life": 30 } } }, "mend": { "effects": [{ "heal": { "life": 100 } }] }
        },
        "clips": { "slow": { "frames": 10 } }
    })
}

fn watch(tree: &Value, ticks: u32) -> (Arena, ActorId) {
    let mut arena = Arena::with(&pack(tree));
    let subject = arena.spawn("subject", &[0.0, 0.0], 1);
    arena.run(ticks);
    (arena, subject)
}

fn cast(skill: &str) -> Value {
    json!({ "cast": { "skill": skill } })
}

#[test]
fn a_sequence_goes_on_from_where_it_was() {
    let (arena, it) = watch(&json!({ "sequence": [cast("a"), { "wait": [5, 5] }, cast("b")] }), 16);
    // A cast is seen to be over on the thought after it, and the tree starts again on the thought after its end.
    assert_eq!((arena.casts(it, "a"), arena.casts(it, "b")), (vec![0, 8], vec![6, 14]));
}

#[test]
fn an_earlier_branch_cuts_in_once_its_gate_opens_and_nothing_is_rejected() {
    let (arena, it) = watch(&json!({ "select": [cast("c"), { "wait": [99, 99] }] }), 25);
    assert_eq!((arena.casts(it, "c"), arena.count("rejected")), (vec![0, 10, 20], 0));
}

#[test]
fn a_cast_is_seen_through_before_the_next() {
    let (arena, it) = watch(&json!({ "sequence": [cast("slow"), cast("a")] }), 12);
    assert_eq!((arena.casts(it, "slow"), arena.casts(it, "a")), (vec![0], vec![11]));
}

#[test]
fn cooldown_and_once_hold_their_nodes_back() {
    let tree = json!({ "select": [{ "cooldown": { "ticks": 7, "do": cast("a") } }, { "once": cast("b") }] });
    let (arena, it) = watch(&tree, 20);
    assert_eq!((arena.casts(it, "a"), arena.casts(it, "b")), (vec![0, 7, 14], vec![2]));
}

#[test]
fn not_and_try_change_outcomes() {
    let never = json!({ "chance": 0 });
    let tree = json!({ "sequence": [{ "not": never }, { "try": never }, cast("a"), never, cast("b")] });
    let (arena, it) = watch(&tree, 4);
    assert_eq!((arena.casts(it, "a"), arena.casts(it, "b")), (vec![0, 2], vec![]));
}

#[test]
fn chance_succeeds_about_as_often_as_it_says() {
    let (arena, it) = watch(&json!({ "sequence": [{ "chance": 250 }, cast("a")] }), 2000);
    // Four thoughts on average to succeed, and one to see the cast over.
    assert!((350..450).contains(&arena.casts(it, "a").len()));
}

#[test]
fn while_drops_its_node_when_its_test_fails() {
    let tree = json!({ "while": { "test": { "not": { "check": { "enemyWithin": 2000 } } }, "do": { "sequence": [{ "wait": [9, 9] }, cast("a")] } } });
    let (mut arena, it) = watch(&tree, 5);
    arena.spawn("quarry", &[1.0, 0.0], 0);
    arena.run(20);
    assert_eq!(arena.casts(it, "a"), Vec::<u32>::new());
}

#[test]
fn phases_follow_life_down_and_never_back() {
    let second = json!({ "select": [{ "once": cast("mend") }, cast("b")] });
    let (arena, it) = watch(&json!({ "phases": [{ "do": cast("bleed") }, { "lifeBelow": 500, "do": second }] }), 30);
    assert_eq!((arena.casts(it, "bleed").len(), arena.casts(it, "mend").len()), (2, 1));
    assert!(arena.casts(it, "b").len() > 10);
}

#[test]
fn presses_play_a_heros_combo() {
    let tap = json!({ "press": { "key": "attack" } });
    let (arena, it) = watch(&json!({ "once": { "sequence": [tap, { "wait": [8, 8] }, tap] } }), 30);
    assert_eq!((arena.casts(it, "slash"), arena.casts(it, "back_slash")), (vec![0], vec![8]));
}

#[test]
fn a_held_key_is_let_go_in_time_or_when_another_branch_cuts_in() {
    let hold = json!({ "once": { "press": { "key": "heavy", "ticks": 30 } } });
    for (interrupted, ticks) in [(false, 20), (true, 0)] {
        let (mut arena, it) = watch(&json!({ "select": [{ "check": { "enemyWithin": 4000 } }, hold] }), 10);
        if interrupted {
            arena.spawn("quarry", &[3.0, 0.0], 0);
        }
        arena.run(ticks);
        assert_eq!(arena.actor(it).input.held.len(), 1);
        arena.run(1);
        assert_eq!(arena.actor(it).input.held.len(), 0);
    }
}

#[test]
fn the_nearest_enemy_in_range_is_chased_and_then_the_next() {
    let tree = json!({ "while": { "test": { "acquire": { "range": 25600 } }, "do": { "chase": { "within": 640 } } } });
    let (mut arena, it) = watch(&tree, 0);
    arena.spawn("quarry", &[0.0, 3.0], 1);
    arena.spawn("hydra", &[0.0, -3.0], 0);
    let (far, near) = (arena.spawn("quarry", &[-7.0, 0.0], 0), arena.spawn("quarry", &[6.0, 0.0], 2));
    let beyond = arena.spawn("quarry", &[-30.0, 0.0], 0);
    for prey in [near, far] {
        arena.run(200);
        assert!(arena.distance(it, prey) < 0.7);
        arena.send(&json!({ "type": "despawn", "actor": prey }));
    }
    arena.run(200);
    assert!(arena.distance(it, beyond) > 23.0);
}

#[test]
fn a_wanderer_stays_near_home() {
    let (mut arena, it) = watch(&json!({ "wander": 2560 }), 0);
    let home = arena.spawn("hydra", &[0.0, 0.0], 1);
    let mut farthest: f64 = 0.0;
    for _ in 0..1000 {
        arena.run(1);
        farthest = farthest.max(arena.distance(it, home));
    }
    assert!((1.0..2.2).contains(&farthest), "{farthest}");
}

#[test]
fn faulty_trees_are_refused_with_their_paths() {
    let deep = (0..12).fold(json!("targetInSight"), |node, _| json!({ "not": node }));
    let wide = json!({ "select": vec![json!({ "select": vec!["targetInSight"; 30] }); 9] });
    for (tree, words) in [
        (deep, "at most 12 nodes deep"),
        (wide, "brains.subject.tree: has 280 nodes"),
        (json!({ "select": vec!["targetInSight"; 31] }), "tree.select: has 31 entries"),
        (json!({ "sequence": [{ "wait": [3, 2] }] }), "tree.sequence[0].wait"),
        (json!({ "phases": [{ "lifeBelow": 5, "do": cast("a") }, { "do": cast("a") }] }), "tree.phases"),
        (json!({ "chaes": {} }), "did you mean \"chase\""),
        (cast("fire_bolt"), "actors.subject.brain: casts \"fire_bolt\", which is not among"),
    ] {
        let faults = support::try_content(&[&pack(&tree).to_string()]).err().unwrap();
        assert!(faults.iter().any(|fault| fault.to_string().contains(words)), "{faults:?}");
    }
}

#[test]
fn a_spent_budget_puts_thoughts_off_and_starves_nobody() {
    let idle = json!({ "select": vec![json!({ "chance": 0 }); 30] });
    let mut branches = vec![idle; 8];
    branches.push(json!({ "once": cast("a") }));
    let mut arena = Arena::with(&pack(&json!({ "select": branches })));
    for number in 0..1500 {
        arena.spawn("subject", &[f64::from(number % 40), f64::from(number / 40)], 1);
    }
    arena.run(1);
    assert!(arena.count("castStarted") < 1500 && arena.count("capReached") == 1);
    arena.run(7);
    assert_eq!(arena.count("castStarted"), 1500);
}

#[test]
fn the_manuals_hound_bites_and_runs_when_it_is_hurt() {
    let manual = include_str!("../../docs/monsters.md");
    let pack = manual.split("```").nth(1).unwrap().trim_start_matches("json");
    let mut pack: Value = serde_json::from_str(pack).unwrap();
    let wound =
        json!({ "select": { "selector": { "shape": "aimed" }, "effects": [{ "damage": { "amount": [20, 20] } }] } });
    pack["skills"] = json!({ "wound": { "aim": { "unit": { "range": 2000 } }, "effects": [wound] } });
    pack["actors"]["slayer"] = json!({ "life": 100, "skills": ["wound"] });
    let mut arena = Arena::with(&pack);
    let (hero, hound) = (arena.spawn("slayer", &[0.0, 0.0], 0), arena.spawn("hound", &[5.0, 0.0], 1));
    arena.until_hit(hound, hero, 100);
    arena.send(&json!({ "type": "cast", "actor": hero, "skill": "wound" }));
    arena.run(100);
    assert!(arena.distance(hero, hound) > 5.0);
}
