//! What sets each built-in monster apart.

use crate::arena::Arena;

#[test]
fn every_monster_hunts_from_far_off() {
    for kind in ["ghoul", "archer", "caster", "brute", "boss"] {
        let mut arena = Arena::new();
        let (hero, monster) = (arena.spawn("quarry", &[0.0, 0.0], 0), arena.spawn(kind, &[32.0, 24.0], 1));
        assert!(arena.distance(hero, monster) >= 40.0);
        arena.until_hit(monster, hero, 1000);
    }
}
