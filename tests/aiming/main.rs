//! Building by pointing, from a pixel to the pieces that stand afterwards.
#![cfg(not(target_arch = "wasm32"))]

mod drags;
#[expect(dead_code, reason = "the building suite uses the rest")]
#[path = "../building/game.rs"]
mod game;
mod mason;
mod slots;
#[path = "../support/mod.rs"]
mod support;
mod tools;
