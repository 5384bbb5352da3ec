//! The end of a tick: deaths, staggers, freezes, regeneration and departures.

use super::{Combat, Source};
use crate::content::Content;
use crate::content::actor::Pools;
use crate::content::label::STUNNED;
use crate::content::status::Stat;
use crate::math::{Points, Sorting, TICKS_PER_SECOND, Tick};
use crate::sim::actor::StatContext;
use crate::sim::event::Events;
use crate::sim::seats::Earner;
use crate::sim::{Actor, ActorId, EventKind, Input, Mode};

impl Combat<'_> {
    pub(in crate::sim) fn apply_aftermath(&mut self) {
        for (index, killer) in std::mem::take(&mut self.pending.kills) {
            let actor = &self.state.actors[index];
            // A heal on the same tick may have saved it.
            if actor.pools.life <= Points::ZERO && !actor.is_dead() {
                self.slay(index, killer);
            }
        }
        let mut staggers = std::mem::take(&mut self.pending.staggers);
        staggers.order();
        staggers.dedup();
        for index in staggers {
            self.state.actors[index].stagger(self.content, self.events);
        }
        for index in 0..self.state.actors.len() {
            let actor = &self.state.actors[index];
            if actor.action.as_ref().is_some_and(|action| action.skill.is_some())
                && actor.has_tag(self.content, STUNNED)
            {
                self.state.actors[index].interrupt(self.content, self.events);
            }
        }
        for &(index, ticks) in &self.pending.freezes {
            let actor = &mut self.state.actors[index];
            actor.hit_stop = actor.hit_stop.max(ticks);
        }
    }

    fn slay(&mut self, index: usize, source: Source) {
        let (content, budget, actor) = (self.content, self.budget, &mut self.state.actors[index]);
        let killer = Some(source.actor).filter(|&killer| killer != Source::HOST.actor);
        actor.fall(content, self.state.tick, self.events);
        self.pending.results.unmanned.extend(actor.piece.take().map(|piece| (piece, killer)));
        if actor.bounty > 0 && source.team != actor.team {
            self.pending.results.experience.push((Earner::Team(source.team), actor.bounty));
        }
        let (died, drops, at) =
            (actor.death(content, killer, source.owner), &content.actors[actor.kind].drops, actor.position);
        self.end_statuses(index, |_| true);
        self.events.emit(died);
        self.items().drop_loot(drops, at, budget);
    }

    pub(in crate::sim) fn age_actors(&mut self) {
        let now = self.state.tick;
        let is_leaving = |actor: &Actor| actor.leaves_at.is_some_and(|tick| tick <= now);
        for index in 0..self.state.actors.len() {
            let leaving = is_leaving(&self.state.actors[index]);
            self.end_statuses(index, |status| leaving || status.ends.is_some_and(|tick| tick <= now));
            self.regenerate(index);
            let actor = &mut self.state.actors[index];
            actor.cooldowns.retain(|cooling| cooling.full_at > now);
            if leaving || actor.is_dead() {
                self.pending.results.unmanned.extend(actor.piece.take().map(|piece| (piece, None)));
            }
            if leaving {
                self.events.emit(EventKind::Despawned { actor: actor.id });
                if let Some(seat) = self.state.seats.iter_mut().find(|seat| seat.hero == actor.id) {
                    seat.remains = Some(Box::new(actor.clone()));
                }
            }
        }
        self.state.actors.retain(|actor| !is_leaving(actor));
    }

    fn regenerate(&mut self, index: usize) {
        let (content, actor) = (self.content, &mut self.state.actors[index]);
        let (def, most) = (&content.actors[actor.kind], actor.most(content));
        if actor.is_dead() || actor.pools == most {
            return;
        }
        let rate = |stat, base| actor.stat(content, stat, base, StatContext::default()).max(Points::ZERO);
        let resting = actor.motion.mode == Mode::Ground && actor.action.is_none();
        let casting = actor.action.as_ref().is_some_and(|action| action.skill.is_some());
        let own_rate = def.regeneration.mana.per_mille(actor.scaling.mana);
        let mana_rate = if casting { Points::ZERO } else { rate(Stat::ManaRegeneration, own_rate) };
        let gain = Pools {
            life: this_tick(
                rate(Stat::LifeRegeneration, def.regeneration.life.per_mille(actor.scaling.life)),
                self.state.tick,
            ),
            mana: this_tick(mana_rate, self.state.tick),
            stamina: if resting { this_tick(def.regeneration.stamina, self.state.tick) } else { Points::ZERO },
        };
        actor.pools.gain(gain, most);
    }
}

impl Actor {
    fn fall(&mut self, content: &Content, now: Tick, events: &mut Events) {
        (self.pools.life, self.input) = (Points::ZERO, Input::default());
        (self.died_at, self.leaves_at) = (Some(now), Some(now.saturating_add(content.actors[self.kind].corpse)));
        self.motion.let_go();
        self.interrupt(content, events);
    }

    fn death(&self, content: &Content, killer: Option<ActorId>, killer_owner: Option<ActorId>) -> EventKind {
        let kind = content.actors.name(self.kind).into();
        EventKind::Died { actor: self.id, kind, team: self.team, at: self.position.into(), killer, killer_owner }
    }

    /// It dies with no killer, outside a tick's blows.
    pub(in crate::sim) fn perish(&mut self, content: &Content, now: Tick, events: &mut Events) {
        self.fall(content, now, events);
        self.expire_statuses(now);
        events.emit(self.death(content, None, None));
    }

    /// It leaves at the end of the tick, without dying.
    pub(in crate::sim) fn dismiss(&mut self, now: Tick) {
        self.died_at.get_or_insert(now);
        (self.action, self.leaves_at) = (None, Some(now));
    }

    /// They end when the tick does, with their overlays.
    pub(in crate::sim) fn expire_statuses(&mut self, now: Tick) {
        self.statuses.iter_mut().for_each(|status| status.ends = Some(now));
    }
}

/// One tick's part of an amount a second, such that any 25 ticks add up to it exactly.
fn this_tick(per_second: Points, tick: Tick) -> Points {
    let by = |ticks: u32| crate::math::scale(per_second.0, ticks as i32, TICKS_PER_SECOND as i32);
    Points(by(tick % TICKS_PER_SECOND + 1) - by(tick % TICKS_PER_SECOND))
}
