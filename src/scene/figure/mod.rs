//! Jointed figures: a shape made ready to pose, and the memory that blends one animation into the next.

mod animator;
mod flipping;
mod rig;
mod sampled;

pub use animator::{Animator, Gait, Motion, Movement};
pub use flipping::flip;
pub use rig::Rig;
pub use sampled::JointState;

/// Whether an animation from a file goes round. The others hold their last frame.
pub fn is_loop(name: &str) -> bool {
    matches!(name, "idle" | "walk" | "run" | "fall" | "ladder" | "wall")
}
