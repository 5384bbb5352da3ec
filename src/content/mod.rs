//! Definitions: read from JSON, checked, and looked up by id.

pub mod actor;
mod animations;
pub mod brain;
pub mod clip;
mod duplicate_keys;
pub mod effect;
mod fault;
mod file;
mod kit;
pub mod label;
pub mod level;
mod load;
pub mod missile;
pub mod mode;
pub mod overlay;
pub mod piece;
mod reader;
mod schema;
pub mod selector;
pub mod shape;
pub mod skill;
pub mod status;
mod table;

pub use fault::{Fault, MAX_FAULTS, MAX_NAME, Report, unknown};
pub use file::{Layer, LayerKind, MAX_LAYER_BYTES, PACK_VERSION};
pub use kit::Kit;
pub use load::Content;
pub use reader::MAX_NUMBER;
pub use schema::pack_schema;
pub use table::{Definition, Entry, Id, Reference, Table, references_in};

/// The most entries in one list of effects, scripts or the like.
pub const MAX_LIST: usize = 64;
/// The most tags or modifiers on one actor, clip or status. They are looked through many times a tick.
pub const MAX_TRAITS: usize = 16;
/// The highest speed of anything, in units a tick.
pub const MAX_SPEED: i32 = 8 * crate::math::CELL;

fn one() -> u8 {
    1
}

fn yes() -> bool {
    true
}

fn per_mille_whole() -> u16 {
    1000
}
