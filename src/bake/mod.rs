//! Turns game files and art into atlases, ahead of time.
//!
//! A bake opens its sources as layers (`source`), decides what to take (`plan`), then reads each overlay's art (`run`)
//! and packs it (`atlas`). It touches files only through [`files::Files`], and writes none.

mod art;
pub mod atlas;
pub mod brush;
pub mod dcc;
pub mod files;
pub mod fits;
pub mod frame;
mod inspect;
pub mod json;
mod kinds;
pub mod log;
pub mod model;
pub mod mpq;
pub mod paint;
pub mod palette;
mod plan;
mod run;
mod source;
mod table;
pub mod voxel;

pub use inspect::inspect;
pub use run::{Baked, Options, Progress, bake};
