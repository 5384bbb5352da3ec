//! The action system's fifteen reference scenarios, tick for tick.

use runemason::content::Id;
use runemason::sim::Mode;
use serde_json::{Value, json};

use super::arena::{A, Arena, B, NEVER, blocks, cells};

/// A patch that gives both slashes this hit-stop.
pub fn hit_stop(attacker: u8, victim: u8) -> Value {
    let selector = json!({ "shape": { "circle": { "radius": 600 } } });
    let hit = json!({ "hitOn": { "selector": selector, "stop": { "attacker": attacker, "victim": victim } } });
    let clip =
        |on, off| json!({ "keyFrames": [{ "frame": on, "scripts": [hit] }, { "frame": off, "scripts": ["hitOff"] }] });
    json!({ "clips": { "slash": clip(3, 5), "slash2": clip(2, 3) } })
}

fn alone() -> Arena {
    Arena::against(json!({}), &[[3000, 0]])
}

#[test]
fn s01_timeline() {
    let mut arena = Arena::duel(json!({}));
    arena.tap(10, A, "attack").run(30);
    assert_eq!([12, 13, 30].map(|tick| arena.life_after(tick, B)), [100.0, 90.0, 90.0]);
    assert_eq!(arena.free_at(A), 20);
}

#[test]
fn s02_buffer_edge() {
    let mut arena = alone();
    arena.tap(10, A, "attack").tap(16, A, "attack").run(40);
    assert_eq!((arena.starts("slash"), arena.rejections()), (vec![10, 20], vec![]));

    let mut arena = alone();
    arena.tap(10, A, "attack").tap(15, A, "attack").run(40);
    assert_eq!((arena.starts("slash"), arena.rejections()), (vec![10], vec![(19, "busy")]));
}

#[test]
fn s03_hit_stop() {
    let mut arena = Arena::duel(hit_stop(3, 3));
    arena.tap(10, A, "attack").run(30);
    assert_eq!(arena.hits_on(B), [13]);
    assert_eq!(arena.when(A, |actor| actor.frozen), [14, 15, 16]);
    assert_eq!(arena.when(A, |actor| actor.action.as_ref().is_some_and(|action| action.frame() == 4)), [17]);
    assert_eq!((arena.free_at(A), arena.life(B)), (23, 90.0));
}

#[test]
fn s04_a_press_during_hit_stop() {
    let mut arena = Arena::duel(hit_stop(6, 6));
    arena.tap(10, A, "attack").tap(14, A, "attack").run(40);
    assert_eq!(arena.when(A, |actor| actor.frozen)[..7], [14, 15, 16, 17, 18, 19, 24]);
    assert_eq!(arena.starts("slash2"), [21]);
    assert_eq!([22, 23].map(|tick| arena.life_after(tick, B)), [90.0, 75.0]);
    assert_eq!(arena.free_at(A), 35);
}

#[test]
fn s05_reordering() {
    for (keys, rejections) in [(["attack", "dodge"], vec![]), (["dodge", "attack"], vec![(14, "busy")])] {
        let mut arena = Arena::duel(json!({}));
        arena.tap(10, A, keys[0]).tap(10, A, keys[1]).run(30);
        assert_eq!((arena.starts("dodge"), arena.starts("slash")), (vec![10], vec![]));
        assert_eq!(arena.when(A, |actor| actor.action.is_some()), [10, 11, 12, 13, 14, 15]);
        assert_eq!((arena.rejections(), arena.life(B)), (rejections, 100.0));
    }
}

#[test]
fn s06_cancels() {
    for (pressed, starts, life, free) in [(12, 12, 100.0, 18), (13, 15, 90.0, 21)] {
        let mut arena = Arena::duel(json!({}));
        arena.tap(10, A, "attack").tap(pressed, A, "dodge").run(30);
        assert_eq!((arena.starts("dodge"), arena.life(B), arena.free_at(A)), (vec![starts], life, free));
    }
}

#[test]
fn s07_gates() {
    let mut arena = Arena::duel(json!({}));
    arena.tap(0, A, "bolt").run(0);
    assert_eq!(arena.mana(A), 30.0);
    arena.tap(20, A, "bolt").run(40);
    assert_eq!((arena.hits_on(B), arena.life(B), arena.free_at(A)), (vec![5], 80.0, 12));
    assert_eq!(arena.rejections(), [(24, "cooldown")]);

    let mut arena = Arena::duel(json!({}));
    arena.tap(0, A, "bolt").tap(21, A, "bolt").tap(50, A, "bolt").run(60);
    assert_eq!((arena.starts("bolt"), arena.hits_on(B)), (vec![0, 25], vec![5, 30]));
    assert_eq!((arena.mana(A), arena.life(B)), (10.0, 60.0));
    assert_eq!(arena.rejections(), [(54, "resource")]);
}

#[test]
fn s08_trade() {
    for order in [[A, B], [B, A]] {
        let mut arena = Arena::duel(json!({ "actors": { "fighter": { "life": 10 } } }));
        arena.tap(10, order[0], "attack").tap(10, order[1], "attack").run(20);
        assert_eq!(arena.ticks(json!({ "type": "died", "actor": A, "killer": B })), [13]);
        assert_eq!(arena.ticks(json!({ "type": "died", "actor": B, "killer": A })), [13]);
    }
}

#[test]
fn s09_two_reflectors() {
    for (reactions, victims, life) in [(false, vec![B, A], 90.0), (true, vec![B, A, B], 88.0)] {
        let reflect = json!({ "learnedBy": ["fighter"], "trigger": { "passive": { "reactions": reactions } } });
        let mut arena = Arena::duel(json!({ "skills": { "reflect": reflect } }));
        arena.tap(10, A, "attack").run(30);
        assert_eq!(arena.victims(), victims);
        assert_eq!([A, B].map(|id| arena.life_after(13, id)), [95.0, life]);
        assert_eq!([A, B].map(|id| arena.life(id)), [95.0, life]);
    }
}

#[test]
fn s10_auto() {
    for (attack, starts) in [(false, vec![7, 32, 57]), (true, vec![7, 42])] {
        let patch = json!({ "skills": { "zap": { "learnedBy": ["fighter"] } }, "actors": { "post": { "life": 100 } } });
        let mut arena = Arena::against(patch, &[]);
        arena.run(6).spawn("post", [400, 0], 1);
        if attack {
            arena.tap(32, A, "attack");
        }
        arena.run(60);
        assert_eq!(arena.starts("zap"), starts);
        assert_eq!(arena.starts("slash"), if attack { vec![32] } else { vec![] });
    }
}

#[test]
fn s11_splits() {
    let splits = [(0, 6, 3), (6, 8, 2), (8, 12, 5)];
    let splits = splits.map(|(start, end, length)| json!({ "start": start, "end": end, "length": length }));
    let mut arena = Arena::duel(json!({ "clips": { "slash": { "renderFrames": 12, "splits": splits } } }));
    arena.tap(0, A, "attack").run(20);
    let clip = &arena.world.content().clips[Id::of("slash")];
    let pictures = arena.track(A, 0..10, |actor| actor.action.as_ref().map(|it| clip.picture(it.progress) / 1000));
    assert_eq!(pictures, [0, 2, 4, 6, 7, 8, 8, 9, 10, 11].map(Some));
    assert_eq!((arena.hits_on(B), arena.free_at(A)), (vec![3], 10), "the logic is untouched");
}

#[test]
fn s12_wall() {
    let mut arena = Arena::empty(blocks(&[([2560, -2000, 0], [2624, 2000, 1280], "plain")]));
    arena.spawn("fighter", [2000, 0], 0);
    arena.cast_at(0, A, "dash", [9000, 0]).run(2);
    assert_eq!(arena.track(A, 0..3, |actor| actor.position.x), [2400, 2464, 2464]);
}

#[test]
fn s13_jumps() {
    for (key, travels) in [("jump", 0), ("leap", 880)] {
        let mut arena = alone();
        arena.send(0, json!({ "type": "press", "actor": A, "key": key, "at": cells([9000, 0]) })).run(15);
        let heights = arena.track(A, 0..=10, |actor| actor.position.z);
        assert_eq!(heights, [60, 108, 144, 168, 180, 180, 168, 144, 108, 60, 0]);
        assert_eq!(arena.actor(A).position.to_array(), [travels, 0, 0]);
    }
    for (pressed, starts, rejections) in [(7, vec![0, 11], vec![]), (6, vec![0], vec![(10, "blocked")])] {
        let mut arena = alone();
        arena.tap(0, A, "jump").tap(pressed, A, "jump").run(15);
        assert_eq!((arena.starts("jump"), arena.rejections()), (starts, rejections));
    }
}

#[test]
fn s13_coyote_time() {
    for pressed in 21..=24 {
        // At 100 a tick the body, with its margin 96 to a side, leaves this edge during tick 20.
        let mut arena = Arena::empty(blocks(&[([-500, -500, 0], [1950, 500, 2000], "plain")]));
        arena.spawn("fighter", [0, 0], 0);
        arena.walk(0, A, [1, 0]).tap(pressed, A, "jump").run(30);
        assert_eq!(arena.when(A, |actor| actor.motion.mode != Mode::Ground)[0], 20);
        assert_eq!(arena.starts("jump"), if pressed <= 23 { vec![pressed] } else { vec![] });
    }
}

#[test]
fn s14_climbing() {
    let climbed = |height, surface| {
        let mut arena = Arena::against(blocks(&[([96, -500, 0], [3000, 500, height], surface)]), &[]);
        arena.walk(0, A, [1, 0]).run(25);
        arena
    };
    let ladder = climbed(512, "ladder");
    assert_eq!(ladder.track(A, [11, 12], |actor| actor.position.z), [480, 512]);
    assert_eq!(ladder.track(A, [12, 13, 25], |actor| actor.motion.mode.name()), ["ladder", "mantle", "ground"]);
    assert_eq!(ladder.actor(A).position.z, 512);

    let wall = climbed(2000, "climbable");
    assert_eq!(wall.track(A, [9, 10], |actor| actor.motion.mode), [Mode::Wall, Mode::Fall]);
    assert_eq!(wall.after(9, A).position.z, 300);
    assert!(wall.after(10, A).position.z < 300);
    assert_eq!(wall.actor(A).position.z, 0);
}

#[test]
fn s15_orphan_releases() {
    let mut arena = Arena::duel(json!({}));
    arena.release(1, A, "attack").release(2, A, "attack").run(9);
    assert_eq!(arena.events(json!({})).len(), 0);
    assert_eq!(arena.when(A, |actor| actor.input.is_down(Id::of("attack"), 4, actor.clock - 1)), NEVER);

    arena.tap(10, A, "attack").run(40);
    assert_eq!((arena.starts("slash"), arena.starts("slash2")), (vec![10], vec![]));
    let pressed_lately = arena.when(A, |actor| actor.input.is_down(Id::of("attack"), 4, actor.clock - 1));
    assert_eq!(pressed_lately, [10, 11, 12, 13, 14]);
}
