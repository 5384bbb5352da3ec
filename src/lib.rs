//! Runemason: one deterministic world of spells, actions and buildings.
//!
//! Dependencies run one way: `web -> render -> scene -> sync -> sim -> content -> math`.
//! `bake` uses `content` and `math`; `cli` sits on `bake` and `scene`.

pub mod content;
pub mod math;
pub mod scene;
pub mod sim;
pub mod sync;

#[cfg(feature = "game")]
pub mod render;
#[cfg(all(feature = "game", target_arch = "wasm32"))]
pub mod web;

#[cfg(feature = "bake")]
pub mod bake;
#[cfg(all(feature = "bake", target_arch = "wasm32"))]
pub mod cli;
