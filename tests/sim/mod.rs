//! The action system, overlays, saves and replays.

mod abuse;
mod arena;
mod casting;
mod effects;
mod input;
mod movement;
mod overlays;
mod packs;
pub mod play;
mod scenarios;
mod selectors;
mod sorceress;
mod stored;
mod warden;

/// How long a sweep is, by whether `RUNEMASON_FULL` is set.
fn samples(quick: u64, full: u64) -> u64 {
    if std::env::var_os("RUNEMASON_FULL").is_some() { full } else { quick }
}
