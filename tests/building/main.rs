//! Building: its rules, commands, blueprints and meshes.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/mod.rs"]
mod support;

mod blueprints;
mod commands;
mod furniture;
mod game;
mod lot;
mod meshes;
mod replacing;
mod rules;
mod scenarios;
mod walking;
