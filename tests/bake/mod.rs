//! The baker: its readers, its sources and its output.

mod aseprite;
mod atlas;
mod damage;
mod dcc;
pub mod harness;
pub mod makers;
mod mpq;
mod own_art;
mod packers;
mod real_files;
mod sheets;
mod sources;
mod tables;
