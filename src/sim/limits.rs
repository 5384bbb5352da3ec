//! How much a world holds, and how much one tick does. Together they bound a tick's time, whatever the content.

pub const MAX_QUEUED_COMMANDS: usize = 1 << 18;
pub const MAX_ACTORS: usize = 16_384;
pub const MAX_OVERLAYS: usize = 1 << 17;
pub const MAX_MISSILES: usize = 8192;
pub const MAX_AREAS: usize = 4096;
/// On one actor.
pub const MAX_STATUSES: usize = 32;
/// Presses waiting on one actor.
pub const MAX_PRESSES: usize = 8;
/// Effects run, plus actors looked at by selectors and missiles, in one tick.
pub const MAX_WORK: u32 = 1 << 20;
/// Passives answering passives, and skills casting skills.
pub const MAX_CHAIN_DEPTH: u8 = 8;
/// Passives that follow from one blow.
pub const MAX_CHAIN_SIZE: u16 = 256;
