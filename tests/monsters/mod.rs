//! Monsters: their trees, the ways that they find, and those that are built in.

mod arena;
mod crowds;
mod kinds;
mod moves;
mod restoring;
mod trees;
mod ways;
