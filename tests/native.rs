//! Every native test outside `src`, in one program, so that what they share is compiled and linked once.

#![cfg(not(target_arch = "wasm32"))]

mod aiming;
#[cfg(feature = "bake")]
mod bake;
mod building;
mod content;
mod figures;
#[cfg(feature = "bake")]
mod fuzz;
mod items;
mod levels;
mod modes;
mod monsters;
mod net;
#[cfg(feature = "bake")]
mod paint;
mod scene;
mod sim;
mod stored;
mod support;
