//! Runemason: one deterministic world of spells, actions and buildings.
//!
//! Dependencies run one way: `web -> render -> scene -> sync -> games -> sim -> content -> math`.
//! `stored` uses no other layer, and serves `content` and those above it.
//! `bake` uses `content` and `math`; `cli` sits on `bake` and `scene`.

pub mod content;
pub mod games;
pub mod math;
pub mod scene;
pub mod sim;
pub mod stored;
pub mod sync;

#[cfg(feature = "game")]
pub mod render;
#[cfg(all(feature = "game", target_arch = "wasm32"))]
pub mod web;

#[cfg(feature = "bake")]
pub mod bake;
#[cfg(all(feature = "bake", target_arch = "wasm32"))]
pub mod cli;
