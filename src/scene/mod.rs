//! Turns a world into draw lists. Floats start here.

mod action;
mod actors;
pub mod assets;
pub mod atlas;
mod billboards;
pub mod build_tool;
pub mod building;
pub mod camera;
mod climber;
pub mod clock;
pub mod daylight;
pub mod debug;
pub mod draws;
mod drops;
mod effect;
pub mod figure;
mod follow;
pub mod ghost;
mod impact;
pub mod mesh;
mod models;
mod moment;
pub mod occupancy;
mod overlays;
mod particles;
pub mod pick;
pub mod portrait;
pub mod primitives;
pub mod quality;
pub mod routes;
pub mod sprites;
mod stage;
pub mod standing;
mod terrain;
pub mod textures;

pub use stage::Scene;
