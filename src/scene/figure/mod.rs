//! Jointed figures: a shape made ready to pose, and the memory that blends one animation into the next.

mod animator;
mod rig;
mod sampled;

pub use animator::{Animator, Gait, Motion, Movement};
pub use rig::Rig;
pub use sampled::JointState;
