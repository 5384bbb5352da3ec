//! Keeps the fuzzer's targets honest, and runs every input that it once found a fault with.

#![cfg(all(feature = "bake", not(target_arch = "wasm32")))]

mod targets;

use std::path::Path;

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

/// A file's name starts with its target's, and the rest says what it showed.
#[test]
fn no_finding_comes_back() {
    let targets = targets::all();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/findings");
    for file in folder.read_dir().expect("the findings are there").flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        let target = targets.iter().find(|target| name.starts_with(&format!("{}-", target.name)));
        println!("{name}");
        (target.expect("the name starts with a target's").run)(&std::fs::read(file.path()).expect("it can be read"));
    }
}
