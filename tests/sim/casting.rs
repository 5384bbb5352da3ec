//! Gates, aims, commits and clips.

use serde_json::{Value, json};

use super::arena::{A, Arena, B, C, blocks, both, cells, damage, instant, on_aimed};
use super::scenarios::hit_stop;

fn bolt(changes: Value) -> Value {
    json!({ "skills": { "bolt": changes } })
}

fn at_speed(per_mille: i32) -> Value {
    json!({ "actors": { "fighter": { "modifiers": [{ "stat": "actionSpeed", "perMille": per_mille - 1000 }] } } })
}

#[test]
fn the_gate_and_then_the_aim_give_the_first_reason_and_nothing_is_paid() {
    let (dear, unmet) = (json!({ "mana": 51 }), json!(["moving"]));
    let cases = [
        (json!({ "requires": ["marked"], "cost": dear, "conditions": unmet }), "blocked"),
        (json!({ "states": ["air"] }), "blocked"),
        (json!({ "cost": dear, "conditions": unmet }), "resource"),
        (json!({ "cost": { "life": 100 } }), "resource"),
        (json!({ "conditions": unmet }), "condition"),
        (json!({}), "noTarget"),
    ];
    for (gate, reason) in cases {
        let mut arena = Arena::against(bolt(json!({ "gate": gate })), &[]);
        arena.tap(0, A, "bolt").run(9);
        assert_eq!((arena.rejections(), arena.mana(A)), (vec![(4, reason)], 50.0));
    }
    let wall = blocks(&[([1000, -500, 0], [1100, 500, 1280], "plain")]);
    let patch = both(wall, bolt(json!({ "aim": { "unit": { "sight": true } } })));
    for (x, reason) in [(5065, "outOfRange"), (5064, "noSight")] {
        let mut arena = Arena::against(patch.clone(), &[[x, 0]]);
        arena.cast_on(0, A, "bolt", B).run(9);
        assert_eq!((arena.rejections(), arena.mana(A)), (vec![(4, reason)], 50.0));
    }
    let mut arena = Arena::against(patch, &[[1500, 0], [-3000, 0]]);
    assert_eq!(arena.cast(0, A, "bolt").run(9).victims(), [C], "unasked, it takes the nearest that it can see");
}

#[test]
fn an_auto_skill_finds_its_target_wherever_the_actor_points() {
    let mut arena = Arena::duel(json!({ "skills": { "zap": { "learnedBy": ["fighter"] } } }));
    arena.send(0, json!({ "type": "aim", "actor": A, "at": cells([-9000, 0]) })).run(5);
    assert_eq!(arena.hits_on(B), [1]);
}

#[test]
fn charges_come_back_one_at_a_time_and_a_group_shares_them() {
    let gate = json!({ "gate": { "cooldown": { "ticks": 20, "charges": 2, "group": "fire" } } });
    let skill = both(instant(&[]), gate);
    let mut arena = Arena::duel(json!({ "skills": { "one": skill, "other": skill } }));
    arena.cast(0, A, "one").cast(1, A, "other").cast(2, A, "one").cast(17, A, "one").cast(37, A, "other").run(50);
    assert_eq!((arena.starts("one"), arena.starts("other")), (vec![0, 20], vec![1, 40]));
    assert_eq!(arena.rejections(), [(6, "cooldown")]);
}

#[test]
fn a_cancel_before_the_commit_frame_is_free() {
    let cancels = json!({ "clips": { "bolt": { "cancels": [{ "frames": [0, 11], "into": ["dodge"] }] } } });
    for (cancelled, mana, starts) in [(3, 50.0, vec![0, 12]), (4, 30.0, vec![0])] {
        let mut arena = Arena::duel(both(cancels.clone(), bolt(json!({ "commit": 3 }))));
        arena.tap(0, A, "bolt").tap(cancelled, A, "dodge").tap(12, A, "bolt").run(20);
        assert_eq!((arena.after(11, A).pools.mana.to_number(), arena.starts("bolt")), (mana, starts));
    }
}

#[test]
fn the_cost_is_checked_again_at_the_commit_frame() {
    let ward = json!({ "learnedBy": ["fighter"], "gate": { "cost": { "mana": 40 } }, "effects": [] });
    let mut arena = Arena::duel(json!({ "skills": { "reflect": ward, "bolt": { "commit": 5 } } }));
    arena.tap(0, A, "bolt").tap(0, B, "attack").run(20);
    assert_eq!((arena.rejections(), arena.mana(A), arena.life(B)), (vec![(5, "resource")], 10.0, 100.0));
}

#[test]
fn an_aim_follows_until_it_locks_and_a_lost_one_fizzles_or_keeps_the_last_position() {
    let mark = json!([{ "spread": { "at": "aim", "effects": [{ "cue": { "name": "mark" } }] } }]);
    let cases = [
        (json!({ "lock": "start" }), false, Some(0)),
        (json!({ "lock": "commit" }), false, Some(400)),
        (json!({ "lock": "commit" }), true, Some(200)),
        (json!({ "lock": "commit", "ifLost": "fizzle" }), true, None),
    ];
    for (aim, goes, y) in cases {
        let mut arena = Arena::duel(bolt(json!({ "aim": { "unit": aim }, "commit": 4, "effects": mark })));
        if goes {
            arena.send(3, json!({ "type": "despawn", "actor": B }));
        }
        arena.cast_on(0, A, "bolt", B).walk(0, B, [0, 1]).run(20);
        let marked = arena.events(json!({ "type": "cue" })).first().map(|cue| cue["at"].clone());
        assert_eq!(marked, y.map(|y| cells([400, y, 0])));
        assert_eq!(arena.mana(A), if y.is_some() { 30.0 } else { 50.0 });
    }
}

#[test]
fn a_target_can_step_out_during_the_wind_up() {
    let mut arena = Arena::duel(json!({}));
    assert_eq!(arena.tap(0, A, "attack").walk(0, B, [1, 0]).run(20).life(B), 100.0);
}

#[test]
fn at_any_speed_every_key_frame_runs_once_and_in_order() {
    let cue = |frame: u32| json!({ "frame": frame, "scripts": [{ "cue": { "name": frame.to_string() } }] });
    let clip = json!({ "clips": { "dodge": { "frames": 10, "keyFrames": (0..10).map(cue).collect::<Value>() } } });
    for speed in [300, 1000, 1500, 3000, 16_000] {
        let mut arena = Arena::duel(both(clip.clone(), at_speed(speed)));
        arena.tap(0, A, "dodge").tap(0, B, "attack").run(40);
        let cues = arena.events(json!({ "type": "cue" }));
        let found: Vec<_> = cues.iter().map(|cue| json!([cue["name"], cue["tick"]])).collect();
        let due = |frame: u32| json!([frame.to_string(), (frame * 1000).div_ceil(speed as u32)]);
        assert_eq!(found, (0..10).map(due).collect::<Vec<_>>());
        assert_eq!(arena.life(A), 90.0, "the hit lands once at {speed}");
    }
}

#[test]
fn a_lunge_is_as_long_at_half_speed() {
    let lunge = json!({ "keyFrames": [{ "frame": 0, "scripts": [{ "velocity": { "forward": 100 } }] }] });
    for speed in [500, 1000, 2000] {
        let mut arena = Arena::against(both(json!({ "clips": { "dodge": lunge } }), at_speed(speed)), &[]);
        arena.walk(0, A, [1, 0]).tap(0, A, "dodge").walk(1, A, [0, 0]).run(20);
        assert_eq!(arena.actor(A).position.x, 600);
    }
}

#[test]
fn a_stagger_ends_the_clip_with_its_tags_and_groups_unless_there_is_armour() {
    for (tag, staggers, life) in [("marked", vec![1], 100.0), ("armour", vec![], 90.0)] {
        let hit = json!({ "hitOn": { "selector": { "shape": { "circle": { "radius": 600 } } } } });
        let keys = json!([{ "frame": 0, "scripts": [{ "tagOn": tag }] }, { "frame": 3, "scripts": [hit] }]);
        let shove = instant(&[on_aimed(&[json!("stagger"), json!({ "push": { "speed": 10, "ticks": 1 } })])]);
        let mut arena =
            Arena::duel(json!({ "clips": { "slash": { "keyFrames": keys } }, "skills": { "shove": shove } }));
        arena.tap(0, A, "attack").cast_on(1, B, "shove", A).run(20);
        assert_eq!((arena.ticks(json!({ "type": "staggered" })), arena.life(B)), (staggers.clone(), life));
        assert_eq!(arena.actor(A).position.x, -10 * staggers.len() as i32);
        let tagged = arena.when(A, |actor| actor.action.as_ref().is_some_and(|action| !action.tags.is_empty()));
        assert_eq!((tagged.len(), arena.free_at(A)), if staggers.is_empty() { (10, 10) } else { (1, 7) });
    }
}

#[test]
fn knock_back_starts_after_the_freeze() {
    let effects = json!([damage(10), { "push": { "speed": 50, "ticks": 2 } }]);
    let mut arena = Arena::duel(both(hit_stop(1, 3), json!({ "skills": { "slash": { "effects": effects } } })));
    arena.tap(0, A, "attack").run(10);
    assert_eq!(arena.track(B, 3..10, |actor| actor.position.x), [400, 400, 400, 400, 450, 500, 500]);
}

#[test]
fn hit_and_whiff_windows_open_on_their_outcome_with_or_without_a_hit_group() {
    for (when, x, starts) in [("hit", 400, 6), ("whiff", 4000, 6), ("hit", 4000, 10), ("whiff", 400, 10)] {
        let cancels = json!([{ "frames": [6, 9], "into": ["dodge"], "when": when }]);
        let mut arena = Arena::against(json!({ "clips": { "slash": { "cancels": cancels } } }), &[[x, 0]]);
        assert_eq!(arena.tap(0, A, "attack").tap(6, A, "dodge").run(20).starts("dodge"), [starts]);
    }
    let cancels = json!([{ "frames": [0, 11], "into": ["dodge"], "when": "hit" }]);
    let mut arena = Arena::duel(json!({ "clips": { "bolt": { "cancels": cancels } } }));
    assert_eq!(arena.tap(0, A, "bolt").tap(3, A, "dodge").run(20).starts("dodge"), [6]);
}
