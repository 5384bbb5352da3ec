//! Each effect, statuses, modifiers and passives.

use serde_json::{Value, json};

use super::arena::{A, Arena, B, C, NEVER, blocks, both, cells, damage, instant, on_aimed, select};

/// A casts these effects at B on each of the ticks.
fn trial(effects: &[Value], patch: Value, ticks: &[u32]) -> Arena {
    let mut arena = Arena::duel(both(json!({ "skills": { "trial": instant(effects) } }), patch));
    for &tick in ticks {
        arena.cast_on(tick, A, "trial", B);
    }
    arena.run(40);
    arena
}

fn give(status: &str) -> Value {
    json!({ "status": { "status": status } })
}

#[test]
fn healing_stops_at_full() {
    let heal = |life| json!({ "heal": { "life": life } });
    let arena = trial(&[on_aimed(&[damage(30), heal(10), heal(50)])], json!({}), &[0]);
    let healed: Vec<_> = arena.events(json!({ "type": "healed" })).iter().map(|event| event["life"].clone()).collect();
    assert_eq!((healed, arena.life(B)), (vec![json!(10.0), json!(20.0)], 100.0));
}

#[test]
fn if_asks_about_the_subject_and_cast_borrows_effects_for_free() {
    let choice = json!({ "if": { "condition": { "lifeBelow": 900 }, "then": [damage(1)], "else": [damage(6)] } });
    assert_eq!(trial(&[on_aimed(&[choice])], json!({}), &[0, 1, 2]).damage_to(B), [6.0, 6.0, 1.0]);
    let arena = trial(&[json!({ "cast": "bolt" })], json!({}), &[0, 1]);
    assert_eq!((arena.life(B), arena.mana(A)), (60.0, 50.0));
}

#[test]
fn a_teleport_lands_beside_what_is_in_the_way() {
    let wall = blocks(&[([2000, -500, 0], [2100, 500, 1280], "plain")]);
    let mut arena = Arena::duel(both(wall, json!({ "skills": { "blink": instant(&[json!("teleport")]) } })));
    arena.cast_at(0, A, "blink", [4000, 300]).cast_at(1, A, "blink", [1990, 0]).run(1);
    assert_eq!(arena.after(0, A).position.to_array(), [4000, 300, 0]);
    assert!((1800..=1904).contains(&arena.actor(A).position.x) && arena.actor(A).position.z == 0);
}

#[test]
fn summons_join_the_team_and_leave_by_time_or_for_a_newer_one() {
    let summon = json!({ "summon": { "actor": "fighter", "ticks": 20, "limit": 2 } });
    let arena = trial(&[summon], json!({}), &[0, 1, 2]);
    assert_eq!(arena.after(0, C).team, 0);
    assert_eq!(arena.numbers("actor", json!({ "type": "despawned" })), [3, 4, 5]);
    assert_eq!(arena.ticks(json!({ "type": "despawned" })), [2, 21, 22]);
}

#[test]
fn a_spread_makes_rings_and_rows() {
    let ring = (json!({ "count": 4, "fan": 360, "distance": 100 }), vec![[100, 0], [0, 100], [-100, 0], [0, -100]]);
    let row = (json!({ "count": 3, "spacing": 50, "at": "aim" }), vec![[400, -50], [400, 0], [400, 50]]);
    for (pattern, places) in [ring, row] {
        let spread = both(pattern, json!({ "effects": [{ "cue": { "name": "here" } }] }));
        let arena = trial(&[json!({ "spread": spread })], json!({}), &[0]);
        let found: Vec<_> = arena.events(json!({ "type": "cue" })).iter().map(|cue| cue["at"].clone()).collect();
        assert_eq!(found, places.iter().map(|&[x, y]| cells([x, y, 0])).collect::<Vec<_>>());
    }
}

#[test]
fn a_missile_pierces_so_many_and_passes_over_nobody_small() {
    let dart = json!({ "speed": 5000, "ticks": 3, "pierce": 1, "onHit": [damage(1)] });
    let rat = json!({ "life": 9, "body": { "height": 100 } });
    let skills = json!({ "throw": instant(&[json!({ "missile": "dart" })]) });
    let patch = json!({ "missiles": { "dart": dart }, "actors": { "rat": rat }, "skills": skills });
    let mut arena = Arena::against(patch, &[[3000, 0], [2000, 0]]);
    let rat = arena.spawn("rat", [1000, 0], 1);
    assert_eq!(arena.cast_at(0, A, "throw", [9000, 0]).run(5).victims(), [rat, C]);
    assert!(arena.world.state().missiles.is_empty());
}

#[test]
fn an_area_acts_each_period_or_once() {
    for (once, hits) in [(false, vec![1, 5, 9]), (true, vec![1])] {
        let selector = json!({ "shape": { "circle": { "radius": 500 } } });
        let pool = json!({ "ticks": 10, "period": 4, "once": once, "selector": selector, "effects": [damage(1)] });
        assert_eq!(trial(&[json!({ "area": "pool" })], json!({ "areas": { "pool": pool } }), &[0]).hits_on(B), hits);
    }
}

#[test]
fn an_area_that_has_struck_all_that_it_may_loses_its_overlay() {
    for (limit, ended) in [(1, 1), (2, 20)] {
        let selector = json!({ "shape": { "circle": { "radius": 500 } }, "limit": limit });
        let trap = json!({ "ticks": 20, "once": true, "overlay": "danger_mark", "selector": selector, "effects": [damage(1)] });
        let lay = json!({ "learnedBy": ["sorceress"], "aim": "direction", "effects": [{ "area": "trap" }] });
        let pack = json!({ "version": 1, "areas": { "trap": trap }, "skills": { "lay": lay } }).to_string();
        let mut arena = Arena::with_hero(&crate::support::content(&[&pack]), "sorceress", 0);
        arena.spawn("dummy", [400, 0], 1);
        arena.cast_on(0, A, "lay", B).run(40);
        assert_eq!((arena.hits_on(B), arena.ticks(json!({ "type": "overlayExpired" }))), (vec![1], vec![ended]));
    }
}

#[test]
fn a_status_refreshes_adds_or_runs_by_itself() {
    let cases = [
        (json!("refresh"), vec![5, 10], vec![12]),
        (json!({ "add": 2 }), vec![5, 5, 10, 10], vec![12]),
        (json!("independent"), vec![5, 6, 7, 10, 11, 12], vec![10, 11, 12]),
    ];
    for (stacking, hits, ends) in cases {
        let burn = json!({ "ticks": 10, "period": 5, "stacking": stacking, "effects": [damage(1)] });
        let arena = trial(&[on_aimed(&[give("burn")])], json!({ "statuses": { "burn": burn } }), &[0, 1, 2]);
        assert_eq!((arena.hits_on(B), arena.ticks(json!({ "type": "statusEnded" }))), (hits, ends));
    }
}

#[test]
fn a_stun_blocks_acting_and_walking_until_it_is_dispelled() {
    let skills = json!({
        "stun": instant(&[on_aimed(&[give("daze")])]),
        "cure": instant(&[on_aimed(&[json!({ "dispel": "stunned" })])]),
    });
    let mut arena = Arena::duel(json!({ "statuses": { "daze": { "tags": ["stunned"] } }, "skills": skills }));
    arena.tap(0, B, "attack").cast_on(1, A, "stun", B).walk(2, B, [1, 0]).tap(2, B, "dodge");
    arena.cast_on(20, A, "cure", B).run(22);
    assert_eq!((arena.hits_on(A), arena.rejections()), (vec![], vec![(6, "blocked")]));
    assert_eq!(arena.track(B, 20..=22, |actor| actor.position.x), [400, 500, 600]);
}

#[test]
fn modifiers_sum_before_they_multiply_and_heed_their_tags() {
    let modifiers = json!([
        { "stat": "damage", "flat": 6, "perMille": 200 },
        { "stat": "damage", "tag": "fire", "flat": 4, "perMille": 300 },
        { "stat": "damage", "while": "marked", "flat": 50 },
        { "stat": "resistance", "tag": "fire", "flat": 50 },
    ]);
    let fire = json!({ "damage": { "amount": [10, 10], "element": "fire" } });
    let patch = json!({ "actors": { "fighter": { "modifiers": modifiers } } });
    assert_eq!(trial(&[on_aimed(&[fire, damage(4)])], patch, &[0]).damage_to(B), [15.0, 12.0]);
}

/// Passives that each answer a blow with a blow on their own owner.
fn self_harmers(count: usize, reactions: bool) -> Value {
    let trigger = json!({ "passive": { "event": "struck", "reactions": reactions } });
    let skill = json!({ "learnedBy": ["fighter"], "trigger": trigger, "effects": [damage(0)] });
    json!({ "skills": (0..count).map(|index| (format!("echo{index}"), skill.clone())).collect::<Value>() })
}

#[test]
fn a_passive_comes_once_in_a_chain_and_chains_are_capped() {
    let caps = |arena: &Arena, cap: &str| arena.ticks(json!({ "type": "capReached", "cap": cap }));
    // Each order of distinct passives is one chain: 3 + 3 x 2 + 3 x 2 x 1.
    for (count, reactions, echoes) in [(1, true, 1), (3, false, 3), (3, true, 15), (9, true, 256)] {
        let arena = trial(&[on_aimed(&[damage(1)])], self_harmers(count, reactions), &[0]);
        assert_eq!(arena.hits_on(B).len(), 1 + echoes);
        assert_eq!(caps(&arena, "chainSize").len(), usize::from(echoes == 256));
        assert_eq!(caps(&arena, "chainDepth"), NEVER);
    }
    // Each in a row of twelve passes the blow on to the next.
    let ahead = json!({ "shape": { "circle": { "radius": 1 } }, "team": "anyone" });
    let relay = json!([{ "spread": { "distance": -400, "effects": [select(ahead, &[damage(1)])] } }]);
    let trigger = json!({ "passive": { "reactions": true } });
    let reflect = json!({ "learnedBy": ["fighter"], "trigger": trigger, "effects": relay });
    let row: Vec<_> = (1..=12).map(|place| [place * 400, 0]).collect();
    let mut arena = Arena::against(json!({ "skills": { "reflect": reflect } }), &row);
    arena.tap(0, A, "attack").run(9);
    assert_eq!((arena.victims(), caps(&arena, "chainDepth")), ((2..=10).collect(), vec![3]));
}

#[test]
fn a_passive_heeds_its_filter_and_fires_while_its_owner_is_frozen() {
    let reflect = json!({ "learnedBy": ["fighter"], "trigger": { "passive": { "filter": ["fire"] } } });
    let mut arena = Arena::duel(json!({ "skills": { "reflect": reflect, "bolt": { "tags": ["fire"] } } }));
    arena.send(0, json!({ "type": "pause", "actor": B, "paused": true }));
    arena.tap(0, A, "attack").tap(10, A, "bolt").run(30);
    assert_eq!((arena.hits_on(A), arena.life(A)), (vec![15], 90.0));
}
