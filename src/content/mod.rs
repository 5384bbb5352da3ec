//! Definitions: read from JSON, checked, and looked up by id.

pub mod actor;

pub mod brain;
pub mod clip;
mod duplicate_keys;
pub mod effect;
mod extend;
mod fault;
mod file;
mod fingerprint;
pub mod game;
pub mod hero;
mod id;
pub mod item;
mod kit;
pub mod label;
pub mod level;
mod list_or;
mod load;
pub mod missile;
mod named_files;
pub mod overlay;
mod pairs;
pub mod piece;
mod reader;
mod schema;
mod section;
mod sections;
pub mod selector;
pub mod shape;
pub mod sheet;
pub mod skill;
pub mod sound;
pub mod status;
mod table;
mod warnings;

pub use fault::{Fault, MAX_ABOUT, MAX_FAULTS, MAX_NAME, Report, unknown};
pub use file::{Layer, LayerKind, MAX_LAYER_BYTES, PACK_VERSION};
pub use id::{Id, Reference, references_in};
pub use kit::Kit;
pub use list_or::ListOr;
pub use pairs::Pairs;
pub use reader::MAX_NUMBER;
pub use schema::{SectionSchema, pack_schema};
pub use sections::Content;
pub use table::{Definition, Entry, Origin, Table};

/// The most entries in one list of effects, scripts or the like.
pub const MAX_LIST: usize = 64;
/// The most tags or modifiers on one actor, clip or status. They are looked through many times a tick.
pub const MAX_TRAITS: usize = 16;
/// The highest speed of anything, in units a tick.
pub const MAX_SPEED: i32 = 8 * crate::math::CELL;

/// The default of many a count.
pub fn one<T: From<u8>>() -> T {
    1.into()
}

/// A place in a list that leaves room before it.
pub fn usual_order() -> u16 {
    100
}

fn yes() -> bool {
    true
}

pub fn per_mille_whole() -> u16 {
    1000
}
