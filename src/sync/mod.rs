//! The world's dealings with the outside: commands from JSON, views, stored data and the network.

pub mod net;
pub mod request;
pub mod storage;
pub mod views;

pub use crate::stored::StoredError;
