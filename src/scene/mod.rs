//! Turns a world into draw lists. Floats start here.

pub mod draws;
pub mod mesh;
