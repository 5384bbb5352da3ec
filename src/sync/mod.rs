//! The world's dealings with the outside: commands from JSON, saves, replays and blueprints.

pub mod dungeon;
mod envelope;
pub mod figures;
pub mod levels;
mod names;
pub mod net;
pub mod pieces;
pub mod play;
pub mod replay;
pub mod request;
pub mod save;
pub mod views;

pub use envelope::StoredError;
