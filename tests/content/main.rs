//! Reading packs, and their published schema.

mod faults;
mod layers;
#[path = "../support/mod.rs"]
mod support;
