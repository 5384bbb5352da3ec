//! What a dungeon has besides its terrain and its monsters.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::actor::ActorDef;
use crate::content::item::{Counts, Item};
use crate::content::piece::{PieceDef, Tier};
use crate::content::{Id, Report};
use crate::math::Spot;
use crate::sim::build_commands::Place;

/// The most doors, chests and traps in a dungeon, and the most items on its floors.
pub const MAX_FITTINGS: usize = 1024;

/// A monster in its place.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Placed {
    pub actor: Id<ActorDef>,
    /// In cells.
    #[schemars(with = "Vec<f64>")]
    pub at: Spot,
}

/// An item that lies ready.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlacedItem {
    pub item: Item,
    /// In cells.
    #[schemars(with = "Vec<f64>")]
    pub at: Spot,
}

/// In a dungeon, a kind of door opens only once some hero has its key.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "DoorLock")]
pub struct Lock {
    pub door: Id<PieceDef>,
    pub key: Item,
    /// When a sandbox becomes a dungeon, the key is laid on each piece of this kind.
    pub stand: Option<Id<PieceDef>>,
}

/// A door, a chest or a trap, placed as by `place`. It needs no support. One that has an actor is the monsters'.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fitting {
    pub kind: Id<PieceDef>,
    pub cell: [i32; 3],
    #[serde(default)]
    pub yaw: u8,
    #[serde(default)]
    pub mirror: bool,
    pub tier: Option<Tier>,
    pub offset: Option<[u8; 3]>,
    #[serde(default)]
    pub twist: u8,
    /// What a chest holds. Without any, it holds a draw from the mode's `loot`.
    #[serde(default)]
    pub items: Counts,
}

impl Fitting {
    pub fn of(Place { kind, cell, yaw, mirror, tier, offset, twist, .. }: Place, items: Counts) -> Self {
        Self { kind, cell, yaw, mirror, tier, offset, twist, items }
    }

    pub fn place(&self) -> Place {
        let Self { kind, cell, yaw, mirror, tier, offset, twist, .. } = *self;
        Place { kind, cell, yaw, mirror, tier, offset, twist, actor: None, team: None }
    }

    pub(super) fn check(&self, report: &Report) {
        self.place().malformation().into_iter().for_each(|fault| report.fault(fault));
        self.items.check(report, "items");
    }
}
