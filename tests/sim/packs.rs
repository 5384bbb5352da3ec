//! The built-in packs, changed at random: whatever loads must run.

use std::fs;

use serde_json::{Value, json};

use super::play::Player;
use super::{pointers, samples};
use crate::support;

const PACKS: [&str; 7] =
    ["common", "monsters", "sorceress", "sorceress-cold", "sorceress-fire", "sorceress-lightning", "warden"];

#[test]
fn a_mutated_pack_is_refused_or_plays_without_a_panic() {
    let (mut player, mut counts) = (Player::new(11), [0; 2]);
    for name in PACKS {
        let text =
            fs::read_to_string(format!("{}/www/assets/content/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let pack: Value = serde_json::from_str(&text).unwrap();
        let places = pointers(&pack, "");
        let numbers: Vec<_> = places.iter().filter(|place| pack.pointer(place).unwrap().is_number()).collect();
        for round in 0..samples(24, 600) {
            let mut mutant = pack.clone();
            if round % 3 == 0 {
                let other = pack.pointer(&player.pick(&places)).unwrap().clone();
                let strange = player.pick(&[other, json!(null), json!([]), json!({}), json!(""), json!(-0.5)]);
                *mutant.pointer_mut(&player.pick(&places)).unwrap() = strange;
            } else {
                let extreme = player.pick(&[0, 1, -1, 255, 10_240, -10_240, 32_767, 65_535, 1_000_000]);
                *mutant.pointer_mut(player.pick(&numbers).as_str()).unwrap() = extreme.into();
            }
            let loaded = support::try_content(&[&mutant.to_string()]);
            counts[usize::from(loaded.is_ok())] += 1;
            if let Ok(content) = loaded {
                let mut world = player.world(content);
                player.play(&mut world, 100);
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "refused and loaded: {counts:?}");
}
