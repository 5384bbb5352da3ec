//! What heroes start a level with, and the materials that they come back to.

use super::Play;
use super::runner::ModeRunner;
use crate::content::Content;
use crate::content::item::Counts;
use crate::sim::host::HostCommand;
use crate::sim::{ActorId, Command};

impl Play {
    /// What each hero starts the level with. No material is carried over, or a few levels' hoard would end all gathering.
    /// Nothing in a mode where heroes carry their own.
    pub(super) fn supplies(&self, content: &Content) -> Option<Counts> {
        let mode = self.mode(content);
        Some((0..self.pace).fold(mode.materials.clone()?, |sum, _| sum.plus(&mode.stipend)))
    }
}

impl ModeRunner<'_> {
    /// After a join, and on coming to a level.
    pub fn welcome(&mut self) {
        // Heroes who came late, or were away, get what the levels before this one would have given.
        let seats = self.world.state().seats.iter();
        for (to, amount) in
            seats.map(|seat| (seat.hero, self.play.earned.saturating_sub(seat.career.experience))).collect::<Vec<_>>()
        {
            self.quietly(Command::Host(HostCommand::GiveExperience { to, amount }));
        }
        let Some(supplies) = self.play.supplies(self.content) else { return };
        // A level supplies only as many seats as are present at once, or joining and leaving would make materials.
        let present: Vec<_> = self
            .world
            .state()
            .seats
            .iter()
            .filter(|seat| seat.is_present())
            .map(|seat| (seat.number, seat.hero))
            .collect();
        for &(seat, hero) in &present {
            if self.play.supplied.len() < present.len() && !self.play.supplied.contains(&seat) {
                self.play.supplied.push(seat);
                self.give(hero, &supplies);
            }
        }
    }

    pub fn give(&mut self, hero: ActorId, counts: &Counts) {
        for (item, count) in self.content.in_order(counts) {
            self.quietly(Command::Host(HostCommand::Give { to: Some(hero), piece: None, at: None, item, count }));
        }
    }

    /// Takes from each hero the materials that stay with the level, and gives them by seat.
    pub fn take_materials(&mut self, supplied: &[u8]) -> Vec<(u8, Counts)> {
        let Some(supplies) = self.play.supplies(self.content) else { return Vec::new() };
        let (content, state) = (self.content, self.world.state());
        let stays = |&(item, _): &_| content.supplies.materials.contains(&item) || supplies.get(item) > 0;
        let held = |hero| {
            state
                .anyone(hero)
                .map(|it| it.inventory(content).bag.counts().iter().filter(stays).collect())
                .unwrap_or_default()
        };
        let mut all: Vec<(_, _, Counts)> =
            state.seats.iter().map(|seat| (seat.number, seat.hero, held(seat.hero))).collect();
        all.retain(|(seat, _, held)| !held.is_empty() || supplied.contains(seat));
        for (_, hero, held) in &all {
            held.iter().for_each(|(item, count)| {
                self.quietly(Command::Host(HostCommand::Take { from: Some(*hero), piece: None, item, count }))
            });
        }
        all.into_iter().map(|(seat, _, held)| (seat, held)).collect()
    }

    /// Gives each seat what it had on this level.
    pub fn restore_materials(&mut self, materials: &[(u8, Counts)]) {
        for (seat, held) in materials {
            if let Some(hero) =
                self.world.state().seat(*seat).map(|seat| seat.hero).filter(|_| !self.play.supplied.contains(seat))
            {
                self.play.supplied.push(*seat);
                self.give(hero, held);
            }
        }
    }
}
