//! The warden's moves, played by key against a warden who does little.

use serde_json::json;

use super::arena::{A, Arena, B, NEVER};
use crate::support;

fn spar(enemy: &str, x: i32) -> Arena {
    let mut arena = Arena::with_hero(&support::content(&[]), "warden", 1);
    arena.spawn(enemy, [x, 0], 1);
    arena
}

fn landed(arena: &Arena) -> Vec<&str> {
    arena.events(json!({ "type": "hit", "actor": A })).iter().filter_map(|hit| hit["skill"].as_str()).collect()
}

#[test]
fn the_combo_lands_at_any_steady_rhythm_and_cannot_be_escaped() {
    for gap in 3..=9 {
        let mut arena = spar("warden", 900);
        for tick in (0..26).step_by(gap) {
            arena.tap(tick, A, "attack");
        }
        for tick in 4..22 {
            arena.tap(tick, B, "dodge");
        }
        assert_eq!(landed(arena.run(60))[..3], ["slash", "back_slash", "whirl"], "every {gap} ticks");
    }
}

#[test]
fn the_heavy_blow_is_short_full_or_cancelled() {
    let mut short = spar("dummy", 900);
    short.tap(0, A, "heavy").run(60);
    assert!(short.hits_on(B) == [7] && (24.0..=30.0).contains(&short.damage_to(B)[0]));
    let mut full = spar("dummy", 900);
    full.press(0, A, "heavy").release(40, A, "heavy").run(80);
    assert!(full.hits_on(B) == [43] && (55.0..=70.0).contains(&full.damage_to(B)[0]));
    for cancel in [json!({ "type": "releaseAll", "actor": A }), json!({ "type": "press", "actor": A, "key": "dodge" })]
    {
        let mut arena = spar("dummy", 900);
        assert_eq!(arena.press(0, A, "heavy").send(25, cancel).release(26, A, "heavy").run(80).hits_on(B), NEVER);
    }
}

#[test]
fn the_air_follow_up_connects_from_any_range_and_over_a_wide_window() {
    for (x, pressed) in [450, 800, 1150].into_iter().flat_map(|x| (10..=22).map(move |pressed| (x, pressed))) {
        let mut arena = spar("dummy", x);
        arena.tap(0, A, "launch").tap(pressed, A, "attack").run(60);
        assert_eq!(landed(&arena), ["launcher", "air_slash"], "from {x}, pressed on {pressed}");
        assert!([A, B].iter().all(|&id| arena.after(arena.hits_on(B)[1], id).position.z > 400));
        assert_eq!([A, B].map(|id| arena.actor(id).position.z), [0, 0]);
    }
}

#[test]
fn a_dodge_slips_a_blow_and_has_two_charges() {
    let mut arena = spar("warden", 600);
    arena.walk(0, A, [1, 0]).tap(0, B, "attack").tap(2, A, "dodge").tap(13, A, "dodge").tap(24, A, "dodge").run(30);
    assert_eq!((arena.hits_on(A), arena.starts("dodge")), (vec![], vec![2, 13]));
    assert_eq!(arena.rejections(), [(28, "cooldown")]);
}

#[test]
fn a_late_guard_parries_and_an_early_one_blocks_with_thorns() {
    for raised in 19..=23 {
        let mut parry = spar("warden", 800);
        parry.press(raised, A, "block").tap(20, B, "attack").run(30);
        assert!(parry.life(A) == 220.0 && parry.has_status(B, "stunned") && parry.hits_on(B).is_empty());
    }
    let mut block = spar("warden", 800);
    block.press(0, A, "block").tap(20, B, "attack").run(30);
    assert!((2.25..=3.0).contains(&block.damage_to(A)[0]) && !block.has_status(B, "stunned"));
    assert_eq!((landed(&block), block.ticks(json!({ "type": "staggered" }))), (vec!["thorns"], vec![]));
}

#[test]
fn a_blow_from_a_held_guard_lands_and_the_guard_comes_back() {
    let mut arena = spar("dummy", 800);
    arena.press(0, A, "block").tap(20, A, "attack").run(50);
    assert_eq!((arena.hits_on(B), arena.starts("block")), (vec![23], vec![0, 34]));
}

#[test]
fn a_kill_brings_fury_and_low_life_a_second_wind() {
    let mut arena = spar("hydra", 9000);
    let victim = arena.spawn("sorceress", [600, 0], 1);
    for tick in (0..200).step_by(4) {
        arena.walk(tick, A, [1, 0]).tap(tick, A, "attack");
    }
    let died = arena.run(200).ticks(json!({ "type": "died", "actor": victim }));
    assert_eq!(arena.ticks(json!({ "type": "statusStarted", "status": "battle_fury" })), died);
    assert_eq!(died.len(), 1);

    let mut arena = spar("sorceress", 700);
    for cast in 0..4 {
        arena.cast(cast * 14, B, "static_field");
    }
    // Three quarters of 220, four times over, is the first below 35%.
    assert_eq!(arena.run(200).starts("second_wind"), [50]);
    assert!(arena.life_after(150, A) - arena.life_after(50, A) >= 70.0);
}
