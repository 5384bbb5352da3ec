//! Building: its rules, commands, blueprints and meshes.

mod blueprints;
mod commands;
mod furniture;
pub mod game;
mod lot;
pub mod materials;
mod meshes;
mod replacing;
mod rules;
mod scenarios;
mod walking;
