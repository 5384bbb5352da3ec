//! The monsters that players place and remove in a sandbox.

use super::content::{MAX_PLACED, ModeKind};
use super::runner::ModeRunner;
use super::{MONSTERS, ModeDenial, monsters};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::math::Spot;
use crate::sim::seats::FOUNDER;
use crate::sim::{ActorId, Command, Denial, EventKind, Rejection, Spawn};

impl ModeRunner<'_> {
    /// The seat's number.
    fn check_sandbox_hero(&self, hero: ActorId) -> Result<u8, Denial> {
        Some(self.seat_of(hero)?.number).filter(|_| self.mode.kind == ModeKind::Sandbox).ok_or(Denial::NoMode)
    }

    pub fn summon(&mut self, summoner: ActorId, kind: Id<ActorDef>, at: Spot, awake: bool) -> Result<(), Rejection> {
        self.check_sandbox_hero(summoner)?;
        if !self.mode.summons.contains(&kind) {
            return Err(ModeDenial::NotSummonable.into());
        } else if !self.world.terrain().contains(at.flat) {
            return Err(ModeDenial::OutOfRange.into());
        } else if self.play.monsters_left(self.world) >= MAX_PLACED {
            return Err(ModeDenial::TooMany.into());
        }
        let spawn = Spawn::new(kind, Some(at), MONSTERS);
        let actor = if awake { self.world.spawn(&spawn).ok() } else { self.post_guard(&spawn, 0) }
            .ok_or(ModeDenial::TooMany)?;
        self.emit_engine_event(EventKind::Summoned { actor, summoner });
        Ok(())
    }

    pub fn dismiss(&mut self, hero: ActorId, target: Option<ActorId>) -> Result<(), Rejection> {
        let seat = self.check_sandbox_hero(hero)?;
        let going: Vec<_> =
            monsters(self.world).map(|it| it.id).filter(|&id| target.is_none_or(|target| id == target)).collect();
        match target {
            Some(_) if going.is_empty() => return Err(ModeDenial::NoTarget.into()),
            Some(_) => {}
            None if self.world.state().is_trusted(seat, FOUNDER) => self.play.arrivals.clear(),
            None => return Err(Denial::NotFounder.into()),
        }
        going.into_iter().for_each(|actor| self.quietly(Command::Despawn { actor }));
        Ok(())
    }
}
