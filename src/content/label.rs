//! Tags and keys: names that only need declaring, so that a misspelt one is a fault.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Content, Definition, Id};

/// Says what a tag means. Tags mark actors, skills, statuses and kinds of damage.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct TagDef(pub String);

/// Says what a key is for. Devices, brains and the network press keys; skills answer them.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct KeyDef(pub String);

pub type Tag = Id<TagDef>;
pub type Key = Id<KeyDef>;

/// Its bearer is neither staggered nor pushed.
pub const ARMOUR: Tag = Id::of("armour");
/// Enemies' selectors and missiles pass its bearer by.
pub const INVULNERABLE: Tag = Id::of("invulnerable");
/// Its bearer can neither act nor walk.
pub const STUNNED: Tag = Id::of("stunned");
/// Nothing attacks its bearer unasked.
pub const NEUTRAL: Tag = Id::of("neutral");
/// Its bearer stands in its friends' way, and draws no guard or marching monster aside.
pub const OBJECTIVE: Tag = Id::of("objective");

/// Content has these whatever its packs say, since the engine acts on them.
pub(super) fn declare_engine_tags(content: &mut Content) {
    for name in ["armour", "invulnerable", "stunned", "neutral", "objective"] {
        content.tags.derive(name, "".into(), TagDef(String::new()));
    }
}

impl Definition for TagDef {
    const REFERENCE: &'static str = "@tag";
}

impl Definition for KeyDef {
    const REFERENCE: &'static str = "@key";
}
