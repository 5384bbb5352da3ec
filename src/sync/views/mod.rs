//! The world as the API and the command line show it: positions in cells, content by name.

pub mod actors;
pub mod effects;
pub mod figures;
pub mod games;
pub mod items;
pub mod levels;
pub mod outings;
pub mod permissions;
pub mod pieces;
pub mod play;
