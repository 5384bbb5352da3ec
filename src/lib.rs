//! Runemason: one deterministic world of spells, actions and buildings.
//!
//! Dependencies run one way: `web -> render -> scene -> sync -> games -> sim -> content -> math`.
//! `stored` uses no other layer, and serves `content` and those above it.
//! `bake` uses `content` and `math`; `cli` sits on `bake` and `scene`, and `sheets` on `bake`.

pub mod content;
#[cfg(feature = "world")]
pub mod games;
pub mod math;
#[cfg(feature = "world")]
pub mod scene;
#[cfg(feature = "world")]
pub mod sim;
pub mod stored;
#[cfg(feature = "world")]
pub mod sync;

#[cfg(feature = "game")]
pub mod render;
#[cfg(all(feature = "game", target_arch = "wasm32"))]
pub mod web;

#[cfg(feature = "art")]
#[cfg_attr(not(feature = "bake"), allow(dead_code))]
pub mod bake;
#[cfg(all(feature = "bake", target_arch = "wasm32"))]
pub mod cli;
#[cfg(all(feature = "sheets", target_arch = "wasm32"))]
pub mod sheets;
