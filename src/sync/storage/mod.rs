//! A world as stored data: saves, replays and dungeons.

pub mod dungeon;
pub(super) mod names;
pub mod replay;
pub mod save;

mod version1;
