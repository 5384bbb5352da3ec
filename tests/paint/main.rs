//! The shipped art: its figures, its look as far as numbers can tell, and that the painters still produce it.
#![cfg(all(feature = "bake", not(target_arch = "wasm32")))]

mod figures;
mod look;
mod repaint;
mod shipped;
