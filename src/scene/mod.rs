//! Turns a world into draw lists. Floats start here.

mod actors;
pub mod atlas;
pub mod build_tool;
pub mod building;
pub mod camera;
mod climber;
pub mod clock;
pub mod debug;
pub mod draws;
mod effect;
pub mod figure;
pub mod ghost;
pub mod mesh;
mod models;
mod moment;
mod overlays;
pub mod pick;
pub mod sprites;
mod stage;
pub mod standing;
mod terrain;
pub mod textures;

pub use stage::Scene;
