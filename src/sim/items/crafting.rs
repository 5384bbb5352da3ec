//! Making items by recipe, at once or over time.

use super::stations::{chests_beside, station_for};
use super::{ItemEvent, Items, Job, Stack};
use crate::content::item::{Counts, RecipeDef};
use crate::content::{Content, Id};
use crate::sim::building::{PieceId, Refusal};
use crate::sim::{Actor, ActorId, Denial, Rejection, Space, State};

/// The most recipes that one actor has under way or waiting.
pub(super) const MAX_JOBS: usize = 16;

/// How an actor stands toward a recipe.
pub struct Prospect {
    /// Why no station here will do.
    pub station: Option<Denial>,
    /// All that it could draw on.
    pub stock: Counts,
    /// Nearest to the station first.
    chests: Vec<PieceId>,
}

impl State {
    pub fn has_recipe(&self, content: &Content, recipe: &RecipeDef) -> bool {
        self.has_book(content, recipe.book.as_ref())
    }

    /// What is in no book is in every game.
    pub fn has_book(&self, content: &Content, book: Option<&String>) -> bool {
        book.is_none_or(|book| self.game(content).is_some_and(|game| game.recipe_books.contains(book)))
    }
}

impl Actor {
    pub fn prospect(&self, space: Space, state: &State, recipe: &RecipeDef) -> Prospect {
        let station = recipe.station.map(|kind| station_for(space, self, kind, recipe));
        let chests = match &station {
            Some(Ok(station)) if recipe.from_chests => chests_beside(space, state, self, station),
            _ => Vec::new(),
        };
        let held = chests.iter().filter_map(|&chest| state.goods.chest(chest));
        let stock = held.fold(self.inventory(space.content).bag.counts(), |sum, chest| sum.plus(&chest.bag.counts()));
        Prospect { station: station.and_then(Result::err), stock, chests }
    }

    /// The first reason why it cannot start a recipe now.
    pub fn may_craft(&self, content: &Content, recipe: &RecipeDef, prospect: &Prospect) -> Result<(), Rejection> {
        let missing = recipe.takes.less(&prospect.stock);
        match prospect.station {
            // Until a station serves, it is not known what its chests would add.
            Some(denial) if recipe.from_chests || missing.is_empty() => Err(denial.into()),
            _ if !missing.is_empty() => Err(Refusal::Cost(content.describe(&missing)).into()),
            _ if recipe.ticks > 0 && self.inventory(content).jobs.len() >= MAX_JOBS => Err(Denial::TooManyJobs.into()),
            _ if !self.has_room_after(content, recipe) => Err(Denial::BagFull.into()),
            _ => Ok(()),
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
        let (recipe, crafter) = (&self.content.recipes[id], &self.state.actors[index]);
        if !self.state.has_recipe(self.content, recipe) {
            return Err(Denial::NoMode.into());
        }
        let prospect = crafter.prospect(self.space, self.state, recipe);
        crafter.may_craft(self.content, recipe, &prospect)?;
        for (item, mut owed) in recipe.takes.less(&crafter.inventory(self.content).bag.counts()).iter() {
            for &chest in &prospect.chests {
                let count = self.state.goods.chest(chest).map_or(0, |chest| chest.bag.count(item)).min(owed);
                if count > 0 {
                    self.take_from_chest(chest, item, count)?;
                    owed -= count;
                }
            }
        }
        let crafter = &mut self.state.actors[index];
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
