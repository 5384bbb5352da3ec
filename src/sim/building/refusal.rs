//! Why a piece cannot be placed or changed.

use super::text::BlueprintError;
use crate::content::piece::Materials;

/// Why a build was refused. Its `Display` is the message for people.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is no such kind of piece, or it cannot be turned or offset like that.")]
    Invalid,
    #[error("That is outside the land that can be built on.")]
    Bounds,
    #[error("The world holds as many pieces as it can.")]
    Full,
    #[error("That belongs to another team.")]
    Permission,
    #[error("That is out of reach.")]
    Reach,
    #[error("Another piece is there.")]
    Occupied,
    #[error("The ground is in the way.")]
    Rock,
    #[error("Someone is standing there.")]
    Actor,
    #[error("There is nothing there to attach it to.")]
    NoSocket,
    #[error("That is too far from a support.")]
    Unstable,
    #[error("Something is in the way.")]
    Collides,
    #[error("It needs something under every foot.")]
    Unbacked,
    #[error("That needs {0} more.")]
    Cost(Materials),
    #[error(transparent)]
    Blueprint(#[from] BlueprintError),
    #[error("There is no such actor.")]
    NoActor,
    #[error("The dead cannot build.")]
    Dead,
    #[error("That piece is gone.")]
    NoPiece,
    #[error("Only doors, hatches and gates open.")]
    NotDoor,
    #[error("That piece is not damaged.")]
    Undamaged,
    #[error("That piece has no such higher tier.")]
    NoUpgrade,
    #[error("That would bring other pieces down.")]
    Bearing,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
}

impl Refusal {
    /// The word that programs tell refusals by.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::Invalid => "invalid",
            Self::Bounds | Self::Full => "bounds",
            Self::Permission => "permission",
            Self::Reach => "reach",
            Self::Occupied | Self::Rock | Self::Actor => "occupied",
            Self::NoSocket => "noSocket",
            Self::Unstable => "unstable",
            Self::Collides | Self::Unbacked => "voxel",
            Self::Cost(_) => "cost",
            Self::Blueprint(_) => "blueprint",
            Self::NoActor => "noActor",
            Self::Dead => "dead",
            Self::NoPiece => "noPiece",
            Self::NotDoor => "notDoor",
            Self::Undamaged => "undamaged",
            Self::NoUpgrade => "noUpgrade",
            Self::Bearing => "bearing",
            Self::NothingToUndo => "nothingToUndo",
            Self::NothingToRedo => "nothingToRedo",
        }
    }
}
