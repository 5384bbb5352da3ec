//! Making items by recipe, at once or over time.

use super::{ItemEvent, Items, Job, Stack};
use crate::content::item::RecipeDef;
use crate::content::{Content, Id};
use crate::sim::build_commands::{USE_REACH, usable_pieces};
use crate::sim::building::Refusal;
use crate::sim::{Actor, ActorId, Denial, Rejection, Space};

/// The most recipes that one actor has under way or waiting.
pub(super) const MAX_JOBS: usize = 16;

impl Actor {
    /// The first reason why it cannot start a recipe now.
    pub fn may_craft(&self, space: Space, recipe: &RecipeDef) -> Result<(), Rejection> {
        let (content, inventory) = (space.content, self.inventory(space.content));
        let missing = recipe.takes.less(&inventory.bag.counts());
        let is_near = |kind| usable_pieces(space, self, USE_REACH).iter().any(|piece| piece.at.kind == kind);
        if !missing.is_empty() {
            Err(Refusal::Cost(content.describe(&missing)).into())
        } else if !recipe.station.is_none_or(is_near) {
            Err(Denial::NoStation.into())
        } else if recipe.ticks > 0 && inventory.jobs.len() >= MAX_JOBS {
            Err(Denial::TooManyJobs.into())
        } else if !self.has_room_after(content, recipe) {
            Err(Denial::BagFull.into())
        } else {
            Ok(())
        }
    }

    fn has_room_after(&self, content: &Content, recipe: &RecipeDef) -> bool {
        let (mut bag, slots) = (self.inventory(content).bag.clone(), content.actors[self.kind].slots());
        bag.spend(&recipe.takes);
        recipe.makes.iter().all(|(item, count)| bag.add(content, slots, Stack::plain(item, count)).is_none())
    }
}

impl Items<'_> {
    pub(super) fn craft(&mut self, index: usize, id: Id<RecipeDef>) -> Result<(), Rejection> {
        let (recipe, crafter) = (&self.content.recipes[id], &mut self.state.actors[index]);
        crafter.may_craft(self.space, recipe)?;
        crafter.spend(self.content, &recipe.takes);
        let actor = crafter.id;
        if recipe.ticks == 0 {
            self.finish(actor, id);
        } else {
            crafter.inventory_mut(self.content).jobs.push(Job { recipe: id, ticks_left: recipe.ticks });
            self.emit(ItemEvent::CraftStarted { actor, recipe: self.content.recipes.name(id).into() });
        }
        Ok(())
    }

    pub(super) fn advance_jobs(&mut self) {
        for index in 0..self.state.actors.len() {
            let actor = &mut self.state.actors[index];
            if actor.inventory.as_ref().is_none_or(|inventory| inventory.jobs.is_empty())
                || actor.is_dead()
                || actor.paused
            {
                continue;
            }
            let (id, jobs) = (actor.id, &mut actor.inventory_mut(self.content).jobs);
            jobs[0].ticks_left = jobs[0].ticks_left.saturating_sub(1);
            if jobs[0].ticks_left == 0 {
                let recipe = jobs.remove(0).recipe;
                self.finish(id, recipe);
            }
        }
    }

    fn finish(&mut self, actor: ActorId, recipe: Id<RecipeDef>) {
        for (item, count) in self.content.in_order(&self.content.recipes[recipe].makes) {
            self.make(item, count).into_iter().for_each(|stack| self.give(actor, stack));
        }
        self.emit(ItemEvent::Crafted { actor, recipe: self.content.recipes.name(recipe).into() });
    }
}
