//! The brushes that all painters share. Each adds light to a canvas.

mod blast;
mod crystal;
mod lightning;
mod rune;
mod spark;
mod stroke;
mod vapour;
mod whirl;

pub use crystal::Shard;
pub use lightning::Bolt;
pub use spark::Spray;
pub use stroke::nib;
pub use vapour::Flow;
