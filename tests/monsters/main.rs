//! Monsters: their trees, the ways that they find, and those that are built in.

mod arena;
mod crowds;
mod kinds;
mod moves;
mod restoring;
#[path = "../support/mod.rs"]
mod support;
mod trees;
mod ways;
