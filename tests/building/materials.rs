//! The built-in materials and tiers, and short ways to count them.

use runemason::content::Id;
use runemason::content::item::Counts;
use runemason::content::piece::Tier;
use runemason::sim::{ActorId, World};

pub const WOOD: Tier = Id::of("wood");
pub const STONE: Tier = Id::of("stone");
pub const IRON: Tier = Id::of("iron");

/// Wood, stone and iron.
pub fn materials_in(counts: &Counts) -> [u32; 3] {
    ["wood", "stone", "iron"].map(|item| counts.get(Id::of(item)))
}

/// What is in the bag of an actor, or of a hero who is away.
pub fn materials_of(world: &World, actor: ActorId) -> [u32; 3] {
    materials_in(&world.state().anyone(actor).expect("it is known").inventory(world.content()).bag.counts())
}
