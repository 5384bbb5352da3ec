//! Whom each shape finds, and in what order.

use serde_json::{Value, json};

use super::arena::{A, Arena, B, C, blocks, both, damage, instant, select};

fn yard(selector: Value, patch: Value, enemies: &[[i32; 2]]) -> Arena {
    let skill = instant(&[select(selector, &[damage(1)])]);
    Arena::against(both(json!({ "skills": { "probe": skill } }), patch), enemies)
}

fn probe(mut arena: Arena) -> Vec<u32> {
    arena.cast_at(0, A, "probe", [3000, 0]).run(0).victims()
}

fn circle(changes: Value) -> Value {
    both(json!({ "shape": { "circle": { "radius": 2000 } } }), changes)
}

#[test]
fn shapes_agree_with_floating_point_geometry() {
    type Distance = fn(f64, f64) -> f64;
    let to_cone: Distance = |x, y| {
        let outside = (y.abs().atan2(x) - 45f64.to_radians()).max(0.0);
        let (along, across) = (x.hypot(y) * outside.cos(), x.hypot(y) * outside.sin());
        (along - along.clamp(0.0, 1000.0)).hypot(across)
    };
    let shapes: [(Value, Distance); 3] = [
        (json!({ "circle": { "radius": 1000 } }), |x, y| x.hypot(y) - 1000.0),
        (json!({ "cone": { "radius": 1000, "degrees": 90 } }), to_cone),
        (json!({ "box": { "length": 1000, "width": 600, "behind": 200 } }), |x, y| {
            (x - x.clamp(-200.0, 1000.0)).hypot((y.abs() - 300.0).max(0.0))
        }),
    ];
    let grid: Vec<_> = (-12..=12).flat_map(|x| (-12..=12).map(move |y| [x * 97, y * 97])).collect();
    for (shape, distance) in shapes {
        let found = probe(yard(json!({ "shape": shape }), json!({}), &grid));
        for (id, &[x, y]) in (B..).zip(&grid) {
            let gap = distance(x.into(), y.into()) - 64.0;
            assert!(gap.abs() < 3.0 || found.contains(&id) == (gap < 0.0), "{shape} at {x}, {y}");
        }
    }
}

#[test]
fn order_limit_and_place_choose_and_ties_go_by_id() {
    let enemies = [[1500, 0], [0, 500], [500, 0], [3500, 0]];
    let cases = [
        (json!({}), vec![3, 4, 2]),
        (json!({ "order": "farthest" }), vec![2, 3, 4]),
        (json!({ "limit": 1 }), vec![3]),
        (json!({ "at": "aim" }), vec![5, 2]),
        (json!({ "team": "allies" }), vec![1]),
        (json!({ "team": "anyone", "limit": 2 }), vec![1, 3]),
    ];
    for (changes, found) in cases {
        assert_eq!(probe(yard(circle(changes), json!({}), &enemies)), found);
    }
    let mut arena = yard(circle(json!({ "order": "random", "limit": 1 })), json!({}), &enemies);
    for tick in 0..60 {
        arena.cast(tick, A, "probe");
    }
    arena.run(60);
    assert!([2, 3, 4].iter().all(|&id| (8..35).contains(&arena.hits_on(id).len())), "{:?}", arena.victims());
}

#[test]
fn tags_life_and_height_choose() {
    let actors = json!({
        "marked": { "life": 200, "tags": ["marked"] },
        "frail": { "life": 5 },
        "ghost": { "life": 1, "tags": ["invulnerable"] },
    });
    let cases = [
        (json!({ "requires": ["marked"] }), vec![2]),
        (json!({ "forbids": ["marked"] }), vec![3]),
        (json!({ "order": "weakest" }), vec![3, 2]),
        (json!({ "z": [1000, 1499] }), vec![]),
        (json!({ "z": [1000, 1500] }), vec![5]),
    ];
    for (changes, found) in cases {
        let mut arena = yard(circle(changes), json!({ "actors": actors }), &[]);
        for (kind, at) in
            [("marked", [500, 0, 0]), ("frail", [900, 0, 0]), ("ghost", [0, 500, 0]), ("frail", [0, 0, 1500])]
        {
            arena.spawn(kind, at, 1);
        }
        assert_eq!(probe(arena), found);
    }
}

#[test]
fn a_wall_shields_unless_sight_is_off() {
    for (sight, found) in [(true, vec![C]), (false, vec![B, C])] {
        let wall = blocks(&[([500, -500, 0], [501, 500, 1280], "plain")]);
        assert_eq!(probe(yard(circle(json!({ "sight": sight })), wall, &[[1000, 0], [-1500, 0]])), found);
    }
}

#[test]
fn a_chain_leaps_to_the_nearest_fresh_enemy_until_its_limit_or_a_gap() {
    let enemies = [[2400, 0], [800, 0], [1600, 0], [4000, 0]];
    for (limit, found) in [(2, vec![3, 4]), (9, vec![3, 4, 2])] {
        let chain = json!({ "shape": { "chain": { "radius": 1000, "leap": 900 } }, "limit": limit });
        assert_eq!(probe(yard(chain, json!({}), &enemies)), found);
    }
}

#[test]
fn a_hit_groups_limit_holds_over_all_its_frames() {
    let hit = json!({ "frame": 3, "scripts": [{ "hitOn": { "selector": circle(json!({ "limit": 1 })) } }] });
    let mut arena = Arena::against(json!({ "clips": { "slash": { "keyFrames": [hit] } } }), &[[400, 0], [500, 0]]);
    assert_eq!(arena.tap(0, A, "attack").run(20).victims(), [B]);
}
