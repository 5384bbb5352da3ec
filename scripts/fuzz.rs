//! The program behind `npm run fuzz`. Built for libFuzzer, it runs the target that `RUNEMASON_TARGET` names. Built
//! plainly, it writes each target's seeds into a folder of its name under the one given.

#![cfg_attr(fuzzing, no_main)]

#[path = "../tests/bake"]
#[expect(dead_code, reason = "the baker's tests use the rest")]
mod bake {
    pub mod harness;
    pub mod makers;
}
#[path = "../tests/items"]
mod items {
    pub mod homestead;
}
#[path = "../tests/sim"]
mod sim {
    pub mod play;
}
#[path = "../tests/support/mod.rs"]
mod support;
#[path = "../tests/fuzz/targets/mod.rs"]
mod targets;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    static RUN: std::sync::LazyLock<fn(&[u8]) -> bool> = std::sync::LazyLock::new(|| {
        let name = std::env::var("RUNEMASON_TARGET").expect("a target is named");
        targets::all().into_iter().find(|target| target.name == name).expect("there is such a target").run
    });
    RUN(bytes);
});

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    let corpus = std::path::PathBuf::from(std::env::args_os().nth(1).expect("a folder is given"));
    for target in targets::all() {
        let folder = corpus.join(target.name);
        std::fs::create_dir_all(&folder)?;
        for (index, seed) in (target.seeds)().iter().enumerate().filter(|(_, seed)| (target.run)(seed)) {
            std::fs::write(folder.join(format!("seed-{index}")), seed)?;
        }
    }
    Ok(())
}
