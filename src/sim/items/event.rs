//! What items tell the outside.

use serde::Serialize;
use tsify::Tsify;

use crate::content::item::Rarity;
use crate::math::Spot;
use crate::sim::ActorId;
use crate::sim::building::PieceId;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[serde(tag = "type", rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum ItemEvent {
    /// Items fell to the ground. `actor` is whoever dropped them on purpose. At the limit, `drop` may be an older one.
    Dropped {
        drop: u32,
        item: String,
        count: u32,
        actor: Option<ActorId>,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
        rarity: Rarity,
        /// The only one who can pick it up.
        owner: Option<ActorId>,
    },
    PickedUp {
        actor: ActorId,
        drop: u32,
        item: String,
        count: u32,
        rarity: Rarity,
    },
    /// Its time on the ground ran out, or the host removed it.
    DropRemoved {
        drop: u32,
        item: String,
        count: u32,
    },
    Used {
        actor: ActorId,
        item: String,
    },
    Equipped {
        actor: ActorId,
        item: String,
        slot: String,
    },
    Unequipped {
        actor: ActorId,
        item: String,
        slot: String,
    },
    Salvaged {
        actor: ActorId,
        item: String,
    },
    /// Only for a recipe that takes time.
    CraftStarted {
        actor: ActorId,
        recipe: String,
    },
    Crafted {
        actor: ActorId,
        recipe: String,
    },
    Stored {
        actor: ActorId,
        piece: PieceId,
        item: String,
        count: u32,
    },
    Withdrawn {
        actor: ActorId,
        piece: PieceId,
        item: String,
        count: u32,
    },
    /// It comes in place of `hit`.
    Harvested {
        actor: ActorId,
        target: ActorId,
        item: String,
        count: u32,
        #[tsify(type = "[number, number, number]")]
        at: Spot,
    },
    /// By the host.
    Given {
        actor: ActorId,
        item: String,
        count: u32,
    },
    /// By the host.
    Taken {
        actor: ActorId,
        item: String,
        count: u32,
    },
}
