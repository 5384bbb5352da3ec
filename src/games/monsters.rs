//! Which actors a mode counts as monsters, and how it makes them.

use super::runner::ModeRunner;
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::math::{Cells, Fixed, IVec3, Spot};
use crate::sim::host::HostCommand;
use crate::sim::{Actor, ActorId, Order, Scaling, Spawn, World};

/// The team of a mode's seats, and of the runestone.
pub const HEROES: u16 = 0;
/// The team of monsters, and of deposits, so that only heroes strike those.
pub const MONSTERS: u16 = 1;

pub fn is_monster(world: &World, actor: &Actor) -> bool {
    actor.team == MONSTERS && !actor.is_dead() && actor.piece.is_none() && !actor.is_neutral(world.content())
}

/// One of a night's wave.
pub fn is_raider(world: &World, actor: &Actor) -> bool {
    matches!(actor.order, Some(Order::Attack { .. } | Order::Break { .. })) && is_monster(world, actor)
}

pub fn monsters(world: &World) -> impl Iterator<Item = &Actor> {
    world.state().actors.iter().filter(|actor| is_monster(world, actor))
}

/// Those that a dungeon is made of: not a wave's, and not those that another monster called.
pub fn placed_monsters(world: &World) -> impl Iterator<Item = &Actor> {
    monsters(world).filter(|monster| monster.owner.is_none() && !is_raider(world, monster))
}

pub(super) fn monster(kind: Id<ActorDef>, at: IVec3) -> Spawn {
    Spawn::new(kind, Some(at.into()), MONSTERS)
}

impl ModeRunner<'_> {
    pub fn raiders(&self) -> Vec<ActorId> {
        self.world.state().actors.iter().filter(|actor| is_raider(self.world, actor)).map(|raider| raider.id).collect()
    }

    pub fn set_scale(&mut self, actor: ActorId, scaling: &Scaling) {
        let [life, damage, to_pieces] =
            [scaling.life, scaling.damage, scaling.to_pieces].map(|share| Some(Fixed(share)));
        self.host(HostCommand::SetScale { actor, life, damage, to_pieces, steadfast: Some(scaling.steadfast) });
    }

    /// Sends it against a target or, with none, has it stand guard.
    pub fn order(&mut self, actor: ActorId, target: Option<ActorId>, notice: u16) {
        let notice: Cells = Fixed(notice.into());
        self.host(HostCommand::Order {
            actor,
            target,
            at: None,
            guard: target.is_none(),
            notice,
            within: None,
            piece: None,
        });
    }

    pub fn send_to(&mut self, actor: ActorId, at: Spot, within: i32, notice: u16) {
        let (at, within, notice) = (Some(at), Some(Fixed(within)), Fixed(notice.into()));
        self.host(HostCommand::Order { actor, target: None, at, guard: false, notice, within, piece: None });
    }

    /// Leaves it to its brain.
    pub fn release(&mut self, actor: ActorId) {
        let notice = Fixed(0);
        self.host(HostCommand::Order {
            actor,
            target: None,
            at: None,
            guard: false,
            notice,
            within: None,
            piece: None,
        });
    }

    /// Makes a monster that stands still until it is struck, or sees a hero this near.
    pub fn post_guard(&mut self, spawn: &Spawn, notice: u16) -> Option<ActorId> {
        self.world.spawn(spawn).ok().inspect(|&guard| self.order(guard, None, notice))
    }
}
