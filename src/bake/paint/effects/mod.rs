//! The art of skills and monsters.

use super::Painters;

pub const PAINTERS: Painters = &[];
