//! The order of a tick. Each stage borrows only what it needs.
//!
//! Actors are known by their index in the state, which holds until the last stage removes some.

use super::action::Actions;
use super::actor_index::ActorIndex;
use super::ai::{Brains, Navigation, Planner};
use super::budget::Budget;
use super::combat::{Pending, TickResults};
use super::event::Events;
use super::movement::Movement;
use super::{Cap, Command, Space, State};

pub(super) struct Step<'a> {
    space: Space<'a>,
    state: &'a mut State,
    actor_index: &'a mut ActorIndex,
    events: &'a mut Events,
    pending: Pending,
    budget: Budget,
}

impl<'a> Step<'a> {
    pub fn new(
        space: Space<'a>,
        state: &'a mut State,
        actor_index: &'a mut ActorIndex,
        events: &'a mut Events,
    ) -> Self {
        Self { space, state, actor_index, events, pending: Pending::default(), budget: Budget::new() }
    }

    pub fn run(mut self, commands: &[Command], navigation: &mut Navigation) -> TickResults {
        let (content, space) = (self.space.content, self.space);

        // 1. Commands, from outside and then from brains.
        for command in commands {
            self.actions().inputs().take(command);
        }
        self.actor_index.rebuild(content, &self.state.actors);
        let is_deserted = self.state.is_deserted(content);
        if !is_deserted {
            Planner { content, space, state: self.state, navigation }.plan_routes();
            Brains(self.actions().inputs()).think();
        }

        // Their effects land with the tick's other blows. Items are spent before an action can spend them.
        commands.iter().for_each(|command| self.actions().combat().take(command));

        // 2. Who is frozen.
        for actor in &mut self.state.actors {
            (actor.previous, actor.previous_facing) = (actor.position, actor.facing);
            actor.frozen = is_deserted || actor.paused || actor.hit_stop > 0;
            actor.hit_stop = actor.hit_stop.saturating_sub((!actor.paused).into());
        }

        // 3. Clips advance, and actions are chosen.
        self.actions().for_unfrozen(|actions, index| {
            actions.advance_clip(index);
            actions.choose_action(index);
        });

        // 4. Motion. However much the choosing cost, what was chosen can still be done.
        self.budget.refill();
        self.actions().for_unfrozen(Actions::run_motion_scripts);
        let (actors, actor_index) = (&mut self.state.actors[..], &*self.actor_index);
        Movement { content, space, actors, actor_index, events: self.events }.move_actors();
        self.actions().combat().move_missiles();
        self.actor_index.rebuild(content, &self.state.actors);

        // 5. Everything picks its targets from the same positions.
        let mut actions = self.actions();

        actions.combat().pick_up_drops();
        actions.combat().strike_with_missiles();
        actions.combat().run_areas();
        actions.combat().land_rubble();
        actions.run_instant_skills();
        actions.for_unfrozen(Actions::run_effect_scripts);

        // 6. Hits and periodic effects, then passives.
        actions.combat().run_statuses();
        actions.combat().resolve_impacts();

        // 7. Deaths, staggers and new freezes.
        actions.combat().apply_aftermath();

        // 8. Ageing.
        actions.for_unfrozen(|actions, index| actions.inputs().age_input(index));
        actions.combat().items().age();
        actions.combat().age_actors();
        actions.combat().overlays().age();
        if self.budget.was_overrun() {
            self.events.cap(Cap::Work);
        }
        self.pending.results
    }

    fn actions(&mut self) -> Actions<'_> {
        Actions {
            content: self.space.content,
            space: self.space,
            state: self.state,
            actor_index: self.actor_index,
            budget: &self.budget,
            events: self.events,
            pending: &mut self.pending,
        }
    }
}
