//! Turns a world into draw lists. Floats start here.

pub mod building;
pub mod camera;
pub mod draws;
pub mod mesh;
pub mod sprites;
pub mod textures;
