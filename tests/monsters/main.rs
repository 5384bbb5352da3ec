//! Monsters: their trees, the ways that they find, and the five that are built in.

mod arena;
mod crowds;
mod kinds;
mod restoring;
#[path = "../support/mod.rs"]
mod support;
mod trees;
mod ways;
