//! Items, on a small pack that has one of each kind.

mod conservation;
pub mod homestead;
