//! The world and its tick: a pure function of state, content and commands.

#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

pub mod building;
mod terrain;

pub use terrain::Terrain;
