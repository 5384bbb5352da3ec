//! The built-in figures, and animations that shapes share.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/mod.rs"]
mod support;

mod borrowing;
mod coverage;
mod footing;
