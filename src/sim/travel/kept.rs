//! The actors of a level that the heroes have left for one trip.

use serde::{Deserialize, Serialize};

use crate::sim::event::Events;
use crate::sim::limits::{MAX_ACTORS, at_most};
use crate::sim::{Actor, State, World};

#[derive(Debug, Serialize, Deserialize)]
pub struct KeptActors {
    pub(super) level: String,
    #[serde(deserialize_with = "at_most::<MAX_ACTORS, _, _, _>")]
    actors: Vec<Actor>,
}

impl KeptActors {
    /// Pieces get their actors afresh, and those whose time is running out are let go.
    pub(super) fn of(world: &World) -> Self {
        let stays = |actor: &&Actor| {
            !actor.is_dead()
                && actor.leaves_at.is_none()
                && actor.piece.is_none()
                && world.state.seat_of(actor.id).is_none()
        };
        Self { level: world.terrain.id().into(), actors: world.state.actors.iter().filter(stays).cloned().collect() }
    }

    pub(in crate::sim) fn is_sound(&self, state: &State) -> bool {
        self.actors.iter().all(|actor| (1..=state.last_actor).contains(&actor.id.0) && actor.is_sound())
    }
}

impl World {
    /// They have the ids that they had.
    pub(super) fn bring_back(&mut self, kept: &KeptActors, events: &mut Events) {
        for actor in &kept.actors {
            if let Err(index) = self.state.actors.binary_search_by_key(&actor.id, |other| other.id)
                && self.state.actors.len() < MAX_ACTORS
                && self.state.seat_of(actor.id).is_none()
            {
                self.state.actors.insert(index, actor.clone());
                self.with_combat(events, |combat| combat.show_statuses(index));
            }
        }
    }
}
