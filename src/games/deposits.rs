//! Trees, boulders and veins: each blow gathers from one, and the dawn makes it whole.

use serde::{Deserialize, Serialize};

use super::content::SiegeDef;
use super::monsters::monster;
use super::runner::ModeRunner;
use super::{ModeEvent, Sites};
use crate::content::item::Item;
use crate::math::{Heading, Stick};
use crate::sim::items::ItemEvent;
use crate::sim::{ActorId, Event, EventKind, Spawn};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Deposit {
    /// It is gone from the world while it is spent, and grows back as a new one. It is 0 if it has never stood.
    pub actor: ActorId,
    pub material: Item,
    /// Its place among the level's deposits.
    site: u16,
}

impl ModeRunner<'_> {
    pub fn lay_deposits(&mut self, siege: &SiegeDef) {
        let sites = (0..=u16::MAX)
            .zip(Sites::of(self.world.terrain()).deposits)
            .filter(|&(_, (material, _))| siege.deposit(material).is_some());
        self.play.deposits = sites.map(|(site, (material, _))| Deposit { actor: ActorId(0), material, site }).collect();
        self.refill_deposits(siege);
    }

    /// One that has been built over does not grow back.
    pub fn refill_deposits(&mut self, siege: &SiegeDef) {
        let sites = Sites::of(self.world.terrain());
        for index in 0..self.play.deposits.len() {
            let Deposit { actor, material, site } = self.play.deposits[index];
            let Some((def, &(_, at))) = siege.deposit(material).zip(sites.deposits.get(usize::from(site))) else {
                continue;
            };
            if self.is_alive(actor) {
                self.refresh(actor);
            } else if self.world.free_spot(def.actor, at.into()) == at {
                // Each faces its own way, so that a grove is not a row of copies.
                let facing = Stick::new(Heading::X.turned((i32::from(site) + 2) * 137), 1000);
                let spawn = Spawn { facing, resource: Some(def.resource()), ..monster(def.actor, at) };
                self.play.deposits[index].actor = self.world.spawn(&spawn).unwrap_or(actor);
            }
        }
    }

    /// Looks through the events from the `first`.
    pub fn note_gathering(&mut self, first: usize) {
        for place in (first..self.events.len()).rev() {
            if let Event { tick, what: EventKind::Item(ItemEvent::Harvested { actor, target, ref item, count, at }) } =
                self.events[place]
                && self.play.deposits.iter().any(|deposit| deposit.actor == target)
            {
                let what =
                    ModeEvent::Gathered { actor, deposit: target, material: item.clone(), amount: count, at }.into();
                self.events.insert(place + 1, Event { tick, what });
            }
        }
    }
}
