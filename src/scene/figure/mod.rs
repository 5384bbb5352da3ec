//! Jointed figures: a shape made ready to pose, and the memory that blends one animation into the next.

mod animator;
mod reel;
mod rig;

pub use animator::{Animator, Gait, Motion, Movement};
pub use reel::JointState;
pub use rig::Rig;
