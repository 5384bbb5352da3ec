//! Why a piece cannot be placed or changed.

use super::text::BlueprintError;

/// Why a build was refused. Its `Display` is the message for people.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("There is no such kind of piece, or it cannot be turned or offset like that.")]
    Invalid,
    #[error("That is outside the land that can be built on.")]
    Bounds,
    #[error("The world holds as many pieces as it can.")]
    #[strum(serialize = "bounds")]
    Full,
    #[error("That belongs to another team.")]
    Permission,
    #[error("Another player built that, and has not trusted you with it.")]
    Untrusted,
    #[error("That would bring down what another player built, who has not trusted you with it.")]
    #[strum(serialize = "untrusted")]
    UntrustedFall,
    #[error("That is out of reach.")]
    Reach,
    #[error("Another piece is there.")]
    Occupied,
    #[error("The ground is in the way.")]
    #[strum(serialize = "occupied")]
    Rock,
    #[error("Someone is standing there.")]
    #[strum(serialize = "occupied")]
    Actor,
    #[error("There is nothing there to attach it to.")]
    NoSocket,
    #[error("That is too far from a support.")]
    Unstable,
    #[error("Something is in the way.")]
    #[strum(serialize = "voxel")]
    Collides,
    #[error("It needs something under every foot.")]
    #[strum(serialize = "voxel")]
    Unbacked,
    #[error("That needs {0} more.")]
    Cost(String),
    #[error(transparent)]
    Blueprint(#[from] BlueprintError),
    #[error("There is no such actor.")]
    NoActor,
    #[error("The dead cannot build.")]
    Dead,
    #[error("That piece is gone.")]
    NoPiece,
    #[error("That piece does not open.")]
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
    #[error("A plan holds at most 4,096 pieces.")]
    #[strum(serialize = "blueprint")]
    LargePlan,
    #[error("There is no plan to cancel.")]
    NoPlan,
}

impl Refusal {
    /// The word that programs tell refusals by.
    pub fn reason(&self) -> &'static str {
        self.into()
    }
}
