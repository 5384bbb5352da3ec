//! Statuses on actors: giving, stacking, running and ending them. They run on world time.

use serde::{Deserialize, Serialize};

use super::Combat;
use super::{Context, Source};
use crate::content::Id;
use crate::content::label::{STUNNED, Tag};
use crate::content::skill::{CombatEvent, SkillDef};
use crate::content::status::{Stacking, StatusDef};
use crate::math::Tick;
use crate::sim::action::Aim;
use crate::sim::budget::cost;
use crate::sim::limits::MAX_STATUSES;
use crate::sim::overlay::Start;
use crate::sim::{ActorId, Cap, EventKind, OverlayId};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Status {
    pub kind: Id<StatusDef>,
    pub stacks: u8,
    /// The last tick of it.
    pub ends: Option<Tick>,
    started: Tick,
    source: Source,
    overlay: Option<OverlayId>,
}

impl Status {
    /// The skill by which its bearer gave it to itself.
    pub(in crate::sim) fn own_skill(&self, bearer: ActorId) -> Option<Id<SkillDef>> {
        self.source.skill.filter(|_| self.source.actor == bearer)
    }
}

impl Combat<'_> {
    pub(in crate::sim) fn give_status(
        &mut self,
        index: usize,
        kind: Id<StatusDef>,
        ticks: Option<u32>,
        source: Source,
    ) {
        let (def, now) = (&self.content.statuses[kind], self.state.tick);
        let ends = ticks.or(def.ticks).map(|ticks| now.saturating_add(ticks));
        let actor = &mut self.state.actors[index];
        if actor.scaling.steadfast && def.tags.contains(&STUNNED) && source.actor != actor.id {
            return;
        }
        let existing = actor.statuses.iter_mut().find(|status| status.kind == kind);
        let shown = existing.as_ref().map(|existing| existing.overlay);

        if let Some(status) = existing.filter(|_| def.stacking != Stacking::Independent) {
            (status.source, status.ends) = (source, status.ends.zip(ends).map(|(old, new)| old.max(new)));
            if let Stacking::Add(most) = def.stacking {
                status.stacks = status.stacks.saturating_add(1).min(most);
            }
        } else if actor.statuses.len() >= MAX_STATUSES {
            self.events.cap(Cap::Statuses);
        } else {
            // Independent statuses of one kind share one overlay.
            let start = def.overlay.map(|overlay| Start { loops: true, ..Start::on(overlay, actor) });
            let actor = actor.id;
            let overlay = shown.unwrap_or_else(|| self.overlays().start(start?));
            self.state.actors[index].statuses.push(Status { kind, stacks: 1, ends, started: now, source, overlay });
            self.events.emit(EventKind::StatusStarted { actor, status: self.content.statuses.name(kind).into() });
        }
    }

    /// Starts the overlays of an actor's statuses again, after they went with a level.
    pub(in crate::sim) fn show_statuses(&mut self, index: usize) {
        for place in 0..self.state.actors[index].statuses.len() {
            let actor = &self.state.actors[index];
            let kind = actor.statuses[place].kind;
            let shown = actor.statuses[..place].iter().find(|status| status.kind == kind).map(|status| status.overlay);
            let start = self.content.statuses[kind].overlay.map(|it| Start { loops: true, ..Start::on(it, actor) });
            self.state.actors[index].statuses[place].overlay = shown.unwrap_or_else(|| self.overlays().start(start?));
        }
    }

    pub(super) fn dispel(&mut self, index: usize, tag: Tag) {
        let content = self.content;
        self.end_statuses(index, |status| content.statuses[status.kind].tags.contains(&tag));
    }

    pub(super) fn end_statuses(&mut self, index: usize, ending: impl Fn(&Status) -> bool) {
        while let Some(place) = self.state.actors[index].statuses.iter().position(&ending) {
            let actor = &mut self.state.actors[index];
            let (Status { kind, overlay, .. }, id) = (actor.statuses.remove(place), actor.id);
            if let Some(overlay) = overlay.filter(|_| actor.statuses.iter().all(|status| status.kind != kind)) {
                self.overlays().stop(overlay);
            }
            self.events.emit(EventKind::StatusEnded { actor: id, status: self.content.statuses.name(kind).into() });
        }
    }

    /// Runs the periodic effects that are due, and greets new actors' passives.
    pub(in crate::sim) fn run_statuses(&mut self) {
        let now = self.state.tick;
        for index in 0..self.state.actors.len() {
            if self.state.actors[index].spawned_at == now {
                self.notice_own(index, CombatEvent::Spawned, None);
            }
            for place in 0..self.state.actors[index].statuses.len() {
                let actor = &self.state.actors[index];
                let status = actor.statuses[place];
                let (def, age) = (&self.content.statuses[status.kind], now.saturating_sub(status.started));
                if def.period > 0 && age.is_multiple_of(def.period.into()) {
                    let pulse = (age / u32::from(def.period)).saturating_sub(1);
                    let context =
                        Context { source: status.source, pulse, ..Context::of_caster(actor, None, Aim::own(actor)) };
                    let stacks =
                        if self.budget.spend(cost::LOOK * u32::from(status.stacks)) { status.stacks } else { 0 };
                    for _ in 0..stacks {
                        self.run_effects(&def.effects, context);
                    }
                }
            }
        }
    }
}
