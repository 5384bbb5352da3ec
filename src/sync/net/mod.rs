//! Playing together: an authority seals each tick's commands, and replicas follow it and predict.
//!
//! Nothing here touches a socket, a clock or a database. Bytes and times are handed in, and bytes handed back.

mod authority;
mod client;
mod desync;
mod journal;
mod pace;
mod prediction;
mod rate;
mod replica;
mod seating;
mod seen_events;
pub mod wire;

pub use authority::{Answer, Authority, Outgoing, Seal};
pub use client::Connection;
pub use desync::Report;
pub use journal::{Record, players_of};
pub use replica::{Progress, Replica};

/// How far a prediction runs ahead of the last sealed tick, and how long an early command is held.
pub const MAX_LEAD: u32 = 8;
/// Hashes are compared whenever the count of ticks is a multiple of this.
pub const CHECK_TICKS: u32 = 10;
/// How long a silent client keeps its held keys.
pub const SILENCE_TICKS: u32 = 25;
/// How long the hero of a lost connection stays in the world.
pub const LINGER_TICKS: u32 = 250;
/// The longest message from a client.
pub const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// The most pieces in one command from a client.
pub const MAX_PIECES_AT_ONCE: usize = 4096;
