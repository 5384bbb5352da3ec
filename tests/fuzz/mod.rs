//! Keeps the fuzzer's targets honest, and gives the quick ones a short seeded run.

mod mutation;
mod targets;

use runemason::sim::Command;
use runemason::sync::Entry;
use runemason::sync::net::wire::{self, Denial};

use self::targets::Target;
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

fn target(name: &str) -> Target {
    targets::all().into_iter().find(|target| target.name == name).expect("there is such a target")
}

fn is_accepted(target: Target, input: &[u8]) -> bool {
    let outcome = std::panic::catch_unwind(|| (target.run)(input));
    outcome.unwrap_or_else(|_| panic!("{} fails on {}", target.name, input.escape_ascii()))
}

/// Runs a target on so many mutants of its seeds, of which some must be accepted and some refused.
fn mutate(name: &str, rounds: u64) {
    let target = target(name);
    let (seeds, mut dice, mut counts) = ((target.seeds)(), Player::new(1), [0; 2]);
    for seed in seeds.iter().cycle().take(rounds as usize) {
        counts[usize::from(is_accepted(target, &mutation::mutant(seed, &mut dice)))] += 1;
    }
    assert!(counts.iter().all(|&count| count > rounds / 20), "refused and accepted: {counts:?}");
}

#[test]
fn a_mutated_command_of_the_rules_is_refused_or_plays() {
    mutate("rules_commands", samples(400, 10_000));
}

/// One extreme may be harmless until another meets it.
#[test]
fn a_run_of_mutated_commands_plays() {
    let (target, mut dice) = (target("rules_commands"), Player::new(2));
    let seeds = (target.seeds)();
    for _ in 0..samples(40, 2000) {
        let lines: Vec<_> = (0..64)
            .map(|_| {
                let seed = dice.pick(&seeds);
                (0..dice.below(3)).fold(seed, |line, _| mutation::mutant(&line, &mut dice))
            })
            .collect();
        is_accepted(target, &lines.join(&b'\n'));
    }
}

#[test]
fn mutated_entries_are_refused_or_play() {
    mutate("rules_entries", samples(600, 10_000));
}

#[test]
fn a_mutated_patch_is_refused_or_leaves_sound_vars() {
    mutate("rules_vars", samples(2000, 50_000));
}

#[test]
fn a_mutated_save_with_items_is_refused_or_plays() {
    mutate("rules_save", samples(600, 10_000));
}

#[test]
fn a_mutated_pack_of_items_patches_and_removals_is_refused_or_plays() {
    mutate("rules_pack", samples(60, 1000));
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
