//! The materials that heroes start a level with, and those that they come back to.

use std::rc::Rc;

use super::Play;
use super::forts::Holdings;
use crate::content::Content;
use crate::content::piece::Materials;
use crate::sim::build_commands::STARTING_MATERIALS;
use crate::sim::{ActorId, World};

impl Play {
    /// What each hero starts the level with. Nothing is carried over, or a few levels' hoard would end all gathering.
    fn materials(&self, content: &Content) -> Option<Materials> {
        let rules = &content.modes[self.mode];
        Some((0..self.pace).fold(rules.materials?, |sum, _| sum.plus(rules.stipend)))
    }
}

impl World {
    fn starting_materials(&self) -> Option<Materials> {
        self.state.play.as_ref()?.materials(&self.content)
    }

    /// Whether any hero has more of a material than heroes start with.
    pub(super) fn has_gathered(&self, materials: &[(u8, Materials)]) -> bool {
        let start = self.starting_materials().unwrap_or(STARTING_MATERIALS);
        materials.iter().any(|&(_, held)| held.less(start) != Materials::NONE)
    }

    pub(super) fn holdings(&self) -> Holdings {
        let supplied = self.state.play.as_ref().filter(|_| self.starting_materials().is_some()).map(|it| &it.supplied);
        let materials = self.state.seats.iter().map(|seat| (seat.number, self.site.materials(seat.hero)));
        let has_any = |&(seat, held): &_| held != Materials::NONE || supplied.is_none_or(|all| all.contains(&seat));
        Holdings { building: self.site.building().clone(), materials: materials.filter(has_any).collect() }
    }

    /// Where heroes carry their materials, a lost level gives a newcomer back what they came with.
    pub(super) fn add_to_checkpoint(&mut self, seat: u8, hero: ActorId) {
        let carries = self.starting_materials().is_none();
        if let Some(checkpoint) = self.forts.checkpoint.as_mut().filter(|_| carries) {
            Rc::make_mut(checkpoint).materials.push((seat, self.site.materials(hero)));
        }
    }

    /// Gives each seat what it had on this level. In a mode that gives no materials, heroes carry their own.
    pub(super) fn restore_materials(&mut self, materials: &[(u8, Materials)]) {
        let is_supplied = self.starting_materials().is_some();
        let Some(play) = self.state.play.as_mut().filter(|_| is_supplied) else { return };
        for seat in &self.state.seats {
            let held = materials.iter().find(|&&(number, _)| number == seat.number);
            play.supplied.extend(held.map(|_| seat.number));
            self.site.set_materials(seat.hero, held.map_or(Materials::NONE, |&(_, held)| held));
        }
        self.supply(None);
    }

    /// A level supplies only as many seats as are present at once, or joining and leaving would make materials.
    pub(super) fn supply(&mut self, newcomer: Option<u8>) {
        let (start, players) = (self.starting_materials(), self.state.players());
        let Some((play, start)) = self.state.play.as_mut().zip(start) else { return };
        for seat in self.state.seats.iter().filter(|seat| seat.is_present()) {
            if Some(seat.number) == newcomer {
                self.site.set_materials(seat.hero, Materials::NONE);
            }
            if play.supplied.len() < players && !play.supplied.contains(&seat.number) {
                play.supplied.push(seat.number);
                self.site.give(seat.hero, start);
            }
        }
    }
}
