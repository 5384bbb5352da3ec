//! The built-in figures, and animations that shapes share.

mod borrowing;
mod coverage;
mod footing;
