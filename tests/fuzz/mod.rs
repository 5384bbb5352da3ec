//! Keeps the fuzzer's targets honest, and gives the quick ones a short seeded run.

mod mutation;
mod targets;

use runemason::sim::Command;
use runemason::sync::Entry;
use runemason::sync::net::wire::{self, Denial};

use crate::sim::play::Player;
use crate::sim::samples;

#[test]
fn every_target_accepts_its_seeds_and_refuses_nonsense() {
    for target in targets::all() {
        let seeds = (target.seeds)();
        assert!(!seeds.is_empty(), "{} has no seed", target.name);
        // The pack has hundreds.
        for seed in seeds.iter().step_by(if target.name.starts_with("rules") { 1 } else { seeds.len().div_ceil(12) }) {
            assert!((target.run)(seed), "{} refuses {}", target.name, String::from_utf8_lossy(seed));
        }
        assert!(!(target.run)(&[0xff; 40]), "{} accepts nonsense", target.name);
    }
}

/// Runs a target on so many mutants of its seeds, of which some must be accepted and some refused.
fn mutate(name: &str, rounds: u64) {
    let target = targets::all().into_iter().find(|target| target.name == name).expect("there is such a target");
    let (seeds, mut dice, mut counts) = ((target.seeds)(), Player::new(1), [0; 2]);
    for seed in seeds.iter().cycle().take(rounds as usize) {
        let mutant = mutation::mutant(seed, &mut dice);
        let outcome = std::panic::catch_unwind(|| (target.run)(&mutant));
        counts[usize::from(outcome.unwrap_or_else(|_| panic!("{name} fails on {}", mutant.escape_ascii())))] += 1;
    }
    assert!(counts.iter().all(|&count| count > rounds / 20), "refused and accepted: {counts:?}");
}

#[test]
fn a_mutated_command_of_the_rules_is_refused_or_plays() {
    mutate("rules_command", samples(800, 20_000));
}

#[test]
fn mutated_entries_are_refused_or_play() {
    mutate("rules_entries", samples(600, 20_000));
}

#[test]
fn a_mutated_patch_is_refused_or_leaves_sound_vars() {
    mutate("rules_vars", samples(2000, 50_000));
}

#[test]
fn a_mutated_save_with_items_is_refused_or_plays() {
    mutate("rules_save", samples(600, 20_000));
}

#[test]
fn a_mutated_pack_of_items_patches_and_removals_is_refused_or_plays() {
    mutate("rules_pack", samples(150, 4000));
}

#[test]
fn batches_nested_in_bytes_are_refused_at_any_depth_and_spoil_no_later_read() {
    let empty = Command::Batch { commands: Vec::new() };
    let flat = wire::encode(&vec![Entry::Send(empty.clone())]);
    // An empty batch ends in its tag and a count of 0, so each tag with a count of 1 before those is one more level.
    let (head, batch) = flat.split_at(flat.len() - 2);
    let nested = |depth| [head, &[batch[0], 1].repeat(depth), batch].concat();
    assert_eq!(nested(1), wire::encode(&vec![Entry::Send(Command::Batch { commands: vec![empty] })]));
    for depth in [1, 2, 1 << 20] {
        assert_eq!(wire::decode::<Vec<Entry>>(&nested(depth)), Err(Denial::Malformed));
        assert!(wire::decode::<Vec<Entry>>(&flat).is_ok());
    }
}
