//! The baker: its readers, its sources and its output.
#![cfg(all(feature = "bake", not(target_arch = "wasm32")))]

mod atlas;
mod damage;
mod dcc;
mod harness;
mod makers;
mod mpq;
mod own_art;
mod real_files;
mod sheets;
mod sources;
mod tables;
