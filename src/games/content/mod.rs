//! The sections that the built-in games add to a pack.

mod camp;
mod dungeon;
mod mode;
mod siege;

use schemars::{JsonSchema, Schema};

pub use camp::{CampDef, Elites, GoalDef, GoalKind, MAX_CAMPS, Outings};
pub use dungeon::{Fitting, Lock, MAX_FITTINGS, Placed, PlacedItem};
pub use mode::{Home, MAX_PLACED, ModeDef, ModeKind, Spoils};
pub use siege::{DepositDef, Growth, MAX_WAVE, Raider, SiegeDef};

use crate::content::{Content, SectionSchema, Table};

/// What the first packs are laid over.
pub fn empty() -> Content {
    Content::default()
        .with_section::<ModeDef>("modes")
        .with_section::<SiegeDef>("sieges")
        .with_section::<CampDef>("camps")
}

/// The JSON Schema of a content pack.
pub fn pack_schema() -> Schema {
    #[derive(JsonSchema)]
    #[expect(dead_code, reason = "it gives the schema")]
    struct Sections {
        modes: Option<SectionSchema<ModeDef>>,
        sieges: Option<SectionSchema<SiegeDef>>,
        camps: Option<SectionSchema<CampDef>>,
    }
    crate::content::pack_schema::<Sections>()
}

/// For content that began as [`empty`].
pub trait Modes {
    fn modes(&self) -> &Table<ModeDef>;
    fn sieges(&self) -> &Table<SiegeDef>;
    fn camps(&self) -> &Table<CampDef>;
}

impl Modes for Content {
    fn camps(&self) -> &Table<CampDef> {
        self.section().expect("the content has the games' sections")
    }

    fn modes(&self) -> &Table<ModeDef> {
        self.section().expect("the content has the games' sections")
    }

    fn sieges(&self) -> &Table<SiegeDef> {
        self.section().expect("the content has the games' sections")
    }
}
