//! The world's dealings with the outside: commands from JSON, views, stored data and the network.

mod entry;
pub mod net;
pub mod request;
mod session;
pub mod storage;
#[cfg(target_arch = "wasm32")]
mod typescript;
pub mod views;

pub use entry::Entry;
pub use session::Session;

pub use crate::stored::StoredError;
