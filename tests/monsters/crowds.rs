//! Many monsters with one goal.

use runemason::math::{CELL, length};
use runemason::sim::ActorId;

use super::arena::{Arena, level};

fn horde(arena: &mut Arena, kinds: &[&str], count: usize, [x, y]: [f64; 2]) -> Vec<ActorId> {
    let at = |number: usize| [x + (number % 6) as f64 * 0.6, y + (number / 6) as f64 * 0.6];
    (0..count).map(|number| arena.spawn(kinds[number % kinds.len()], &at(number), 1)).collect()
}

fn closest_pair(arena: &Arena, all: &[ActorId]) -> f64 {
    let pairs =
        all.iter().flat_map(|&one| all.iter().filter(move |&&other| other < one).map(move |&other| (one, other)));
    pairs.map(|(one, other)| arena.distance(one, other)).fold(f64::MAX, f64::min) * f64::from(CELL)
}

#[test]
fn a_horde_surrounds_its_prey_without_piling_up_or_jittering() {
    let mut arena = Arena::new();
    let hero = arena.spawn("quarry", &[0.0, 0.0], 0);
    let ghouls = horde(&mut arena, &["ghoul"], 30, [6.0, -1.0]);
    arena.run(400);
    assert!(closest_pair(&arena, &ghouls) > 340.0, "{}", closest_pair(&arena, &ghouls));
    let fighting = ghouls.iter().filter(|&&ghoul| !arena.casts(ghoul, "ghoul_claw").is_empty()).count();
    assert!(fighting >= 7, "{fighting}");
    assert!(ghouls.iter().any(|&ghoul| arena.at(ghoul).x < -300), "some should have gone round behind");
    assert!(ghouls.iter().all(|&ghoul| arena.distance(ghoul, hero) < 2.0));

    // Jitter is a step that undoes the one before.
    let (mut last, mut reversals) = (vec![runemason::math::IVec2::ZERO; ghouls.len()], 0);
    for _ in 0..100 {
        arena.run(1);
        for (&ghoul, last) in ghouls.iter().zip(&mut last) {
            let step = (arena.at(ghoul) - arena.actor(ghoul).previous).truncate();
            reversals += usize::from(step.dot(*last) < 0 && length(step) > 16 && length(*last) > 16);
            *last = step;
        }
    }
    assert!(reversals < 30, "{reversals} in 3,000 steps");
}

#[test]
fn monsters_spawned_on_one_spot_spread_out() {
    let mut arena = Arena::new();
    let brutes: Vec<_> = (0..20).map(|_| arena.spawn("brute", &[0.0, 0.0], 1)).collect();
    arena.run(100);
    assert!(closest_pair(&arena, &brutes) > 600.0, "{}", closest_pair(&arena, &brutes));
}

#[test]
fn a_horde_files_through_one_gap() {
    let wall = [[[-60.0, 1.9, 0.0], [0.2, 2.1, 2.0]], [[0.8, 1.9, 0.0], [60.0, 2.1, 2.0]]];
    for kinds in [&["ghoul"][..], &["brute"], &["ghoul", "brute", "ghoul"]] {
        let mut arena = Arena::with(&level(0, &wall));
        arena.spawn("quarry", &[8.0, -6.0], 0);
        let all = horde(&mut arena, kinds, 24, [-1.0, 4.0]);
        arena.run(700);
        let left: Vec<_> =
            all.iter().map(|&monster| arena.actor(monster)).filter(|it| it.position.y > 2 * CELL).collect();
        assert!(left.is_empty(), "{kinds:?}: {:?} is stuck", left.iter().min_by_key(|it| it.position.y));
    }
}

#[test]
fn a_horde_follows_up_one_ladder() {
    let mut pack = level(0, &[[[-4.0, -8.0, 0.0], [4.0, 0.0, 2.0]]]);
    let ladder = serde_json::json!({ "min": [360, 0, 0], "max": [920, 160, 2560], "surface": "ladder" });
    pack["levels"]["arena"]["blocks"].as_array_mut().unwrap().push(ladder);
    let mut arena = Arena::with(&pack);
    arena.spawn("quarry", &[0.0, -5.0, 2.0], 0);
    let ghouls = horde(&mut arena, &["ghoul"], 12, [-1.0, 3.0]);
    arena.run(600);
    assert_eq!(ghouls.iter().filter(|&&ghoul| arena.at(ghoul).z < 2 * CELL).count(), 0);
}

#[test]
fn a_horde_breaks_in_sooner_than_one_would() {
    let mut arena = Arena::new();
    arena.pen(4);
    arena.spawn("quarry", &[2.0, 2.0], 0);
    horde(&mut arena, &["ghoul"], 18, [7.0, 1.0]);
    // One ghoul deals at most 7 in 24 ticks, so it needs over 1,000 for 300 life.
    arena.run(750);
    assert!(arena.count("hit") > 0);
}
