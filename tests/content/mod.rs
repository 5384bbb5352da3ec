//! Reading packs, and their published schema.

mod defaults;
mod faults;
mod layers;
