//! Definitions: read from JSON, checked, and looked up by id.

pub mod actor;
pub mod brain;
pub mod clip;
pub mod effect;
mod fault;
mod kit;
pub mod label;
pub mod level;
mod load;
pub mod missile;
pub mod overlay;
pub mod piece;
mod reader;
pub mod selector;
pub mod shape;
pub mod skill;
pub mod status;
mod table;

pub use fault::{Fault, MAX_FAULTS, MAX_NAME, Report, unknown};
pub use kit::Kit;
pub use load::{Content, Layer, LayerKind, MAX_LAYER_BYTES, PACK_VERSION, pack_schema};
pub use reader::MAX_NUMBER;
pub use table::{Definition, Entry, Id, Reference, Table, references_in};

/// The most entries in one list of effects, scripts, tags or the like.
pub const MAX_LIST: usize = 64;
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
