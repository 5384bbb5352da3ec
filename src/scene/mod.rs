//! Turns a world into draw lists. Floats start here.

pub mod atlas;
pub mod building;
pub mod camera;
pub mod draws;
pub mod figure;
pub mod mesh;
pub mod sprites;
pub mod terrain;
pub mod textures;
