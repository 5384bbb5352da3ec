//! Turns game files and art into atlases, ahead of time.
//!
//! A bake opens its sources as layers (`source`), decides what to take (`plan`), then reads each overlay's art (`run`)
//! and packs it (`atlas`). It touches files only through [`files::Files`], and writes none.

mod art;
pub mod atlas;
mod dc6;
pub mod dcc;
pub mod files;
mod finder;
pub mod frame;
pub mod json;
pub mod log;
pub mod palette;

pub use art::cutter;

#[cfg(feature = "bake")]
pub mod brush;
#[cfg(feature = "bake")]
pub mod fits;
#[cfg(feature = "bake")]
mod inspect;
#[cfg(feature = "bake")]
mod kinds;
#[cfg(feature = "bake")]
pub mod model;
#[cfg(feature = "bake")]
pub mod mpq;
#[cfg(feature = "bake")]
pub mod paint;
#[cfg(feature = "bake")]
mod plan;
#[cfg(feature = "bake")]
mod run;
#[cfg(feature = "bake")]
mod source;
#[cfg(feature = "bake")]
mod table;
#[cfg(feature = "bake")]
pub mod voxel;

#[cfg(feature = "bake")]
pub use self::{
    inspect::inspect,
    run::{Baked, Options, Progress, bake},
};
