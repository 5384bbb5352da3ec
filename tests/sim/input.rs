//! The key table, the buffer, triggers, and pausing.

use serde_json::{Value, json};

use super::arena::{A, Arena, B, NEVER, both};
use super::scenarios::hit_stop;

fn special(active: Value) -> Arena {
    let skill = json!({ "learnedBy": ["fighter"], "trigger": { "active": active }, "clip": "dodge" });
    Arena::duel(json!({ "skills": { "special": skill } }))
}

#[test]
fn auto_repeat_is_one_press() {
    let mut arena = Arena::duel(json!({}));
    for tick in 0..40 {
        arena.press(tick, A, "attack");
    }
    arena.run(50);
    assert_eq!((arena.starts("slash"), arena.starts("slash2"), arena.rejections()), (vec![0], vec![], vec![]));
}

#[test]
fn a_held_key_repeats_and_a_release_fires_once() {
    for (on, starts) in [("hold", vec![2, 8, 14]), ("release", vec![15])] {
        let mut arena = special(json!({ "key": "up", "on": on }));
        arena.press(2, A, "up").release(15, A, "up").run(40);
        assert_eq!(arena.starts("special"), starts);
    }
}

#[test]
fn losing_focus_lets_go_of_everything_and_fires_nothing() {
    let mut arena = special(json!({ "key": "up", "on": "release" }));
    arena.press(0, A, "up").walk(0, A, [0, 1]).send(3, json!({ "type": "releaseAll", "actor": A }));
    arena.release(5, A, "up").run(20);
    assert_eq!((arena.starts("special"), arena.actor(A).position.y), (vec![], 300));
}

#[test]
fn losing_focus_cancels_a_charge_even_in_its_lead_in() {
    let clips = json!({
        "raise": { "frames": 4, "next": [{ "when": "end", "clip": "charge" }] },
        "charge": { "frames": 2, "loop": true, "next": [{ "when": "released", "clip": "slash" }] },
    });
    for (tick, kind, life) in [(2, "releaseAll", 100.0), (9, "releaseAll", 100.0), (9, "release", 90.0)] {
        let mut arena = Arena::duel(json!({ "clips": clips, "skills": { "slash": { "clip": "raise" } } }));
        let key = if kind == "release" { json!({ "key": "attack" }) } else { json!({}) };
        arena.press(0, A, "attack").send(tick, both(json!({ "type": kind, "actor": A }), key)).run(30);
        assert_eq!((arena.life(B), arena.actor(A).action.is_none()), (life, true));
    }
}

#[test]
fn a_sequence_beats_the_single_key_if_it_is_in_order_and_in_time() {
    let cases = [(["down", "up"], 4, true), (["up", "down"], 4, false), (["down", "up"], 5, false)];
    for (keys, gap, matches) in cases {
        let mut arena = special(json!({ "key": "attack", "after": ["down", "up"], "within": 4 }));
        arena.tap(0, A, keys[0]).tap(2, A, keys[1]).tap(2 + gap, A, "attack").run(20);
        assert_eq!(arena.starts(if matches { "special" } else { "slash" }), [2 + gap]);
        assert_eq!(arena.events(json!({ "type": "castStarted" })).len(), 1);
    }
}

#[test]
fn a_chord_takes_its_keys_in_either_order_and_half_of_one_is_no_error() {
    let chord = || special(json!({ "key": "attack", "with": ["up"], "within": 2 }));
    assert_eq!(chord().press(0, A, "up").tap(30, A, "attack").run(40).starts("special"), [30]);
    assert_eq!(chord().tap(3, A, "attack").tap(3, A, "up").run(40).starts("special"), [3]);
    let mut late = chord();
    late.tap(0, A, "up").tap(10, A, "attack").run(40);
    assert_eq!((late.starts("slash"), late.rejections()), (vec![10], vec![]));
}

#[test]
fn a_full_buffer_drops_the_oldest_of_the_lowest_priority() {
    let mut arena = Arena::duel(json!({}));
    arena.cast(0, A, "dodge");
    for skill in ["bolt", "slash2", "bolt", "slash", "bolt", "bolt", "bolt", "bolt", "bolt"] {
        arena.cast(1, A, skill);
    }
    arena.run(1);
    assert_eq!(arena.rejections(), [(1, "bufferFull")]);
    assert_eq!(arena.ticks(json!({ "type": "rejected", "skill": "slash2" })), [1]);
    assert_eq!(arena.actor(A).input.buffer.len(), 8);
}

#[test]
fn a_dropping_phase_refuses_at_once_what_another_would_buffer() {
    for (pressed, starts, rejections) in [(4, vec![], vec![(4, "busy")]), (5, vec![5], vec![])] {
        let mut arena = Arena::duel(json!({ "clips": { "slash": { "phases": { "drop": ["active"] } } } }));
        arena.tap(0, A, "attack").tap(pressed, A, "dodge").run(20);
        assert_eq!((arena.starts("dodge"), arena.rejections()), (starts, rejections));
    }
}

#[test]
fn priority_opens_no_window() {
    let mut arena = Arena::duel(json!({}));
    arena.tap(0, A, "attack").tap(1, A, "bolt").run(20);
    assert_eq!((arena.starts("bolt"), arena.rejections()), (vec![], vec![(5, "busy")]));
}

#[test]
fn a_pause_stops_one_actors_time_and_not_its_cooldowns() {
    let mut arena = Arena::duel(json!({}));
    let pause = |paused| json!({ "type": "pause", "actor": A, "paused": paused });
    arena.tap(0, A, "bolt").send(2, pause(true)).tap(3, B, "attack").send(22, pause(false));
    arena.tap(32, A, "bolt").run(40);
    assert_eq!((arena.hits_on(A), arena.hits_on(B)), (vec![6], vec![25, 37]));
    assert_eq!(arena.when(B, |actor| actor.frozen), NEVER);
}

#[test]
fn hit_stop_is_the_same_whoever_has_the_lower_id_and_the_longest_wins() {
    for (attacker, victim) in [(A, B), (B, A)] {
        let mut arena = Arena::duel(hit_stop(2, 5));
        arena.tap(0, attacker, "attack").run(20);
        assert_eq!(arena.when(attacker, |actor| actor.frozen), [4, 5]);
        assert_eq!(arena.when(victim, |actor| actor.frozen), [4, 5, 6, 7, 8]);
    }
    let mut trade = Arena::duel(hit_stop(2, 5));
    trade.tap(0, A, "attack").tap(0, B, "attack").run(20);
    assert_eq!([A, B].map(|id| trade.when(id, |actor| actor.frozen)), [[4, 5, 6, 7, 8]; 2]);
}
