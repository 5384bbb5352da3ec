//! The sections that the built-in games add to a pack.

mod mode;
mod siege;

use schemars::{JsonSchema, Schema};

pub use mode::{MAX_PLACED, ModeDef, ModeKind};
pub use siege::{DepositDef, Growth, MAX_WAVE, Raider, SiegeDef};

use crate::content::{Content, SectionSchema, Table};

/// What the first packs are laid over.
pub fn empty() -> Content {
    Content::default().with_section::<ModeDef>("modes").with_section::<SiegeDef>("sieges")
}

/// The JSON Schema of a content pack.
pub fn pack_schema() -> Schema {
    #[derive(JsonSchema)]
    #[expect(dead_code, reason = "it gives the schema")]
    struct Sections {
        modes: Option<SectionSchema<ModeDef>>,
        sieges: Option<SectionSchema<SiegeDef>>,
    }
    crate::content::pack_schema::<Sections>()
}

/// For content that began as [`empty`].
pub trait Modes {
    fn modes(&self) -> &Table<ModeDef>;
    fn sieges(&self) -> &Table<SiegeDef>;
}

impl Modes for Content {
    fn modes(&self) -> &Table<ModeDef> {
        self.section().expect("the content has the games' sections")
    }

    fn sieges(&self) -> &Table<SiegeDef> {
        self.section().expect("the content has the games' sections")
    }
}
