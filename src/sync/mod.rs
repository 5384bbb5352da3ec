//! Saves and replays.

pub mod blueprint;
