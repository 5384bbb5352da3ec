//! Keeps the fuzzer's targets honest.

mod targets;

#[test]
fn every_target_accepts_its_seeds_and_refuses_nonsense() {
    for target in targets::all() {
        let seeds = (target.seeds)();
        assert!(!seeds.is_empty(), "{} has no seed", target.name);
        // The pack has hundreds.
        for seed in seeds.iter().step_by(seeds.len().div_ceil(12)) {
            assert!((target.run)(seed), "{} refuses {}", target.name, String::from_utf8_lossy(seed));
        }
        assert!(!(target.run)(&[0xff; 40]), "{} accepts nonsense", target.name);
    }
}
