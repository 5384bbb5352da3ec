//! The built-in games: the siege, the sandbox and the dungeon.
//!
//! They run between ticks, as a maker's rules do, and reach the engine only through its commands, events and queries. Unlike
//! those rules they run on every copy of a world, so a room's clients can predict them.

#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

mod camps;
#[allow(clippy::disallowed_types, reason = "the schema of a position has floats")]
pub mod content;
mod defences;
mod deposits;
mod dungeon;
mod elites;
mod event;
mod goals;
mod home;
mod loot;
mod monsters;
mod phases;
mod play;
mod plots;
mod runner;
mod sandbox;
mod sites;
mod supplies;
mod travel;
mod waves;
mod world;

pub use camps::Camp;
pub use deposits::Deposit;
pub use event::{ModeDenial, ModeEvent};
pub use goals::Goal;
pub use monsters::{HEROES, MONSTERS, is_monster, is_raider, monsters, placed_monsters};
pub use play::{Play, PlayPhase};
pub use sites::Sites;
pub use world::World;
