//! The action system, overlays, saves and replays.

mod arena;
mod scenarios;
#[path = "../support/mod.rs"]
mod support;
