//! Monsters that are stronger than their kind, and have modifiers.

use super::content::{MAX_WAVE, SiegeDef};
use super::runner::ModeRunner;
use crate::math::scale;
use crate::sim::host::HostCommand;
use crate::sim::{ActorId, Command, Scaling};

impl SiegeDef {
    pub(super) fn bounty(&self, usual: u32, is_elite: bool) -> u32 {
        let share = self.elites.as_ref().filter(|_| is_elite).map_or(1000, |elites| elites.experience);
        (u64::from(usual) * u64::from(share) / 1000) as u32
    }

    pub(super) fn elite_scaling(&self, usual: Scaling) -> Scaling {
        let Some(elites) = &self.elites else { return usual };
        let (life, damage) =
            (scale(usual.life, elites.life.into(), 1000), scale(usual.damage, elites.damage.into(), 1000));
        Scaling { life, damage, ..usual }
    }
}

impl ModeRunner<'_> {
    /// Makes a monster an elite, with the level's number of modifiers and so many more.
    pub fn promote(&mut self, siege: &SiegeDef, actor: ActorId, more: usize) {
        let Some(elites) = siege.elites.as_ref().filter(|_| self.play.elites.len() < MAX_WAVE) else { return };
        self.set_scale(actor, &siege.elite_scaling(self.monster_scaling(siege)));
        let count = 1 + more + elites.more_from.iter().filter(|&&from| from <= self.play.stage + 1).count();
        let mut unused = elites.modifiers.clone();
        let chosen: Vec<_> = (0..count.min(unused.len())).map(|_| unused.remove(self.random(unused.len()))).collect();
        for status in elites.mark.into_iter().chain(chosen) {
            self.quietly(Command::Host(HostCommand::GiveStatus { actor, status, ticks: None }));
        }
        self.refresh(actor);
        self.play.elites.push(actor);
    }
}
