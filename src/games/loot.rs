//! What the heroes find on monsters and in chests.

use super::MONSTERS;
use super::content::Spoils;
use super::runner::ModeRunner;
use crate::content::Id;
use crate::content::item::LootTableDef;
use crate::math::{Points, Spot};
use crate::sim::host::HostCommand;
use crate::sim::{ActorId, EventKind};

/// A monster draws once for each so much of its kind's life, up to as many times.
const LIFE_A_DRAW: i32 = 20;

impl ModeRunner<'_> {
    /// Gives each hero who is present a draw of their own.
    pub fn share_loot(&mut self, table: fn(Spoils) -> Id<LootTableDef>, count: u32, at: Spot) {
        let Some(table) = self.mode.spoils(self.play.stage).map(table) else { return };
        let present = self.world.state().seats.iter().filter(|seat| seat.is_present());
        for hero in present.map(|seat| seat.hero).collect::<Vec<_>>() {
            self.host(HostCommand::DropLoot { table, count, at: Some(at), piece: None, owner: Some(hero) });
        }
    }

    /// Looks through the events from the `first`.
    pub fn loot_the_slain(&mut self, first: usize) {
        for place in first..self.events.len() {
            if let EventKind::Died { actor, team: MONSTERS, at, killer: Some(_), .. } = self.events[place].what {
                self.loot(actor, at);
            }
        }
        let state = self.world.state();
        self.play.elites.retain(|&elite| state.actor(elite).is_some_and(|elite| !elite.is_dead()));
    }

    /// Those that were summoned give nothing, or a summoner would be worth keeping alive.
    fn loot(&mut self, slain: ActorId, at: Spot) {
        let Some(monster) = self.world.state().actor(slain).filter(|it| it.owner.is_none()) else { return };
        let def = &self.content.actors[monster.kind];
        if self.play.boss == Some(slain) {
            self.share_loot(|spoils| spoils.boss, 1, at);
        } else if self.play.elites.contains(&slain) {
            self.share_loot(|spoils| spoils.elite, 1, at);
        } else if def.brain.is_some() && def.locomotion.run > 0 && self.mode.spoils(self.play.stage).is_some() {
            // More players meet more monsters, and each should find as much as one alone.
            let crowding = self.siege().map_or(1000, |siege| siege.strength(0, self.world.state().players()).threat);
            if self.random(crowding.max(1000) as usize) < 1000 {
                let draws = (def.life.0 / Points::ONE.0 / LIFE_A_DRAW).clamp(1, LIFE_A_DRAW);
                self.share_loot(|spoils| spoils.monster, draws as u32, at);
            }
        }
    }
}
