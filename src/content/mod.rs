//! Definitions: read from JSON, checked, and looked up by id.

mod fault;
pub mod level;
mod load;
pub mod overlay;
pub mod piece;
mod reader;
pub mod shape;
mod table;

pub use fault::{Fault, MAX_FAULTS, MAX_NAME, Report, unknown};
pub use load::{Content, Layer, LayerKind, MAX_LAYER_BYTES, PACK_VERSION, pack_schema};
pub use reader::MAX_NUMBER;
pub use table::{Definition, Entry, Id, Table};
