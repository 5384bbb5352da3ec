//! One tick: its working state, and the order in which things happen.

use super::actor_index::ActorIndex;
use super::ai::Navigation;
use super::budget::Budget;
use super::building::PieceId;
use super::combat::Combat;
use super::{Cap, Command, Event, EventKind, Space, State};
use crate::content::Content;
use crate::math::Points;

/// A blow to a building piece, which the world deals once the tick no longer reads the building.
pub(super) struct PieceBlow {
    pub piece: PieceId,
    pub damage: Points,
    pub attacker: super::ActorId,
    pub team: u16,
}

/// A blow to a deposit.
pub(super) struct Gathering {
    pub gatherer: super::ActorId,
    pub deposit: super::ActorId,
}

/// What a tick leaves for the world to settle.
#[derive(Default)]
pub(super) struct TickResults {
    pub piece_blows: Vec<PieceBlow>,
    pub gatherings: Vec<Gathering>,
    /// The experience for those who were killed.
    pub bounty: u32,
}

/// Actors are known by their index in the state, which holds until the tick's last stage removes some.
pub(super) struct Step<'a> {
    pub content: &'a Content,
    pub space: Space<'a>,
    pub state: &'a mut State,
    pub actor_index: &'a mut ActorIndex,
    pub navigation: &'a mut Navigation,
    pub combat: Combat,
    pub budget: Budget,
    events: &'a mut Vec<Event>,
    caps_told: Vec<Cap>,
}

impl<'a> Step<'a> {
    pub fn new(
        space: Space<'a>,
        state: &'a mut State,
        actor_index: &'a mut ActorIndex,
        navigation: &'a mut Navigation,
        events: &'a mut Vec<Event>,
    ) -> Self {
        let (content, combat) = (space.content, Combat::default());
        Self {
            content,
            space,
            state,
            actor_index,
            navigation,
            combat,
            budget: Budget::new(),
            events,
            caps_told: Vec::new(),
        }
    }

    pub fn run(mut self, commands: &[Command]) -> TickResults {
        // 1. Commands, from outside and then from brains.
        for command in commands {
            self.take(command);
        }
        self.actor_index.rebuild(self.content, &self.state.actors);
        let is_deserted = self.state.is_deserted();
        if !is_deserted {
            self.think();
        }

        // 2. Who is frozen.
        for actor in &mut self.state.actors {
            (actor.previous, actor.previous_facing) = (actor.position, actor.facing);
            actor.frozen = is_deserted || actor.paused || actor.hit_stop > 0;
            actor.hit_stop = actor.hit_stop.saturating_sub((!actor.paused).into());
        }

        // 3. Clips advance, and actions are chosen.
        self.for_unfrozen(|step, index| {
            step.advance_clip(index);
            step.choose_action(index);
        });

        // 4. Motion. However much the choosing cost, what was chosen can still be done.
        self.budget.refill();
        self.for_unfrozen(Self::run_motion_scripts);
        self.for_unfrozen(Self::move_actor);
        self.move_missiles();
        self.actor_index.rebuild(self.content, &self.state.actors);

        // 5. Everything picks its targets from the same positions.
        self.strike_with_missiles();
        self.run_areas();
        self.run_instant_skills();
        self.for_unfrozen(Self::run_effect_scripts);

        // 6. Hits and periodic effects, then passives.
        self.run_statuses();
        self.resolve_impacts();

        // 7. Deaths, staggers and new freezes.
        self.apply_aftermath();

        // 8. Ageing.
        self.for_unfrozen(Self::age_input);
        self.age_actors();
        self.age_overlays();
        if self.budget.was_overrun() {
            self.cap(Cap::Work);
        }
        self.combat.results
    }

    fn for_unfrozen(&mut self, stage: impl Fn(&mut Self, usize)) {
        for index in 0..self.state.actors.len() {
            if !self.state.actors[index].frozen {
                stage(self, index);
            }
        }
    }

    pub fn emit(&mut self, what: EventKind) {
        self.events.push(Event { tick: self.state.tick, what });
    }

    pub fn cap(&mut self, cap: Cap) {
        if !self.caps_told.contains(&cap) {
            self.caps_told.push(cap);
            self.emit(EventKind::CapReached { cap });
        }
    }
}
