//! Every reader of outside bytes, as something that a fuzzer can drive. The fuzzer and the tests share this.

mod game_files;
mod models;
mod network;
mod rules;
mod stored;
mod written;

#[derive(Clone, Copy)]
pub struct Target {
    pub name: &'static str,
    /// Sound inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Reads the bytes, uses whatever it made of them, and says whether they were accepted.
    pub run: fn(&[u8]) -> bool,
}

pub fn all() -> Vec<Target> {
    [game_files::TARGETS, models::TARGETS, written::TARGETS, stored::TARGETS, network::TARGETS, rules::TARGETS].concat()
}
