//! An authority and its replicas, over a network and a store that the tests keep in hand.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/mod.rs"]
mod support;

mod prediction;
mod refusals;
mod room;
mod seats;
mod storage;
