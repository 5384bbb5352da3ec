//! Turns game files and art into atlases, ahead of time.

pub mod atlas;
pub mod frame;
pub mod paint;
