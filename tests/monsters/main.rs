//! Monsters: their trees, the ways that they find, and the five that are built in.

mod arena;
mod kinds;
#[path = "../support/mod.rs"]
mod support;
