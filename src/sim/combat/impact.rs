//! Settles what effects do to their subjects.

use super::passive::Notice;
use super::{Combat, PieceBlow};
use super::{Context, Source};
use crate::content::Id;
use crate::content::actor::{ActorDef, Pools};
use crate::content::effect::Damage;
use crate::content::label::{ARMOUR, Tag};
use crate::content::skill::CombatEvent;
use crate::content::status::{Stat, StatusDef};
use crate::math::{Heading, IVec2, IVec3, Points, scale};
use crate::sim::action::Subject;
use crate::sim::actor::StatContext;
use crate::sim::event::Events;
use crate::sim::seats::Earner;
use crate::sim::space::chest;
use crate::sim::{Actor, Cap, EventKind, Motion, Order, Space};

const ALL: Points = Points::whole(100);
/// A blow is frontal within this many degrees of where its victim faces.
const FRONT_DEGREES: i32 = 90;
/// The thousandths of a blow that takes a share of life which reach one who is steadfast.
pub(super) const STEADFAST_SHARE: i32 = 150;

pub(super) struct Impact {
    pub change: Change,
    pub context: Context,
}

#[derive(Clone, Copy)]
pub(super) enum Change {
    Damage { amount: Points, element: Option<Tag> },
    Heal(Pools),
    Status(Id<StatusDef>, Option<u32>),
    Dispel(Tag),
    Stagger,
    Push { speed: i32, ticks: u8, up: i32 },
    Experience(u32),
    Teleport,
    Summon { actor: Id<ActorDef>, ticks: Option<u32>, limit: u8 },
}

impl<'a> Combat<'a> {
    pub(super) fn stat_context(&self, context: Context, element: Option<Tag>) -> StatContext<'a> {
        let skill_tags = context.source.skill.map_or(&[][..], |skill| &self.content.skills[skill].tags);
        StatContext { skill_tags, element, frontal: false }
    }

    /// A stat of whoever set the effect going, if it is still there.
    fn source_stat(&self, context: Context, stat: Stat, base: Points, element: Option<Tag>) -> Points {
        let actor = self.state.actor(context.source.actor);
        actor.map_or(base, |actor| actor.stat(self.content, stat, base, self.stat_context(context, element)))
    }

    pub(super) fn roll(&mut self, damage: &Damage, context: Context) -> Change {
        let rolled = Points(self.state.dice.between(damage.amount[0].0, damage.amount[1].0));
        let life = self.state.subject_index(context).map_or(Points::ZERO, |index| {
            let victim = &self.state.actors[index];
            victim.pools.life.per_mille(if victim.scaling.steadfast { STEADFAST_SHARE } else { 1000 })
        });
        let shares = context.event_damage.per_mille(damage.of_event.into()).floor()
            + life.per_mille(damage.of_life.into()).floor();
        let (attacker, skill) = (self.state.actor(context.source.actor), context.source.skill);
        let dealt = attacker.filter(|_| rolled > Points::ZERO).map_or(rolled, |attacker| {
            attacker.dealt(self.content, rolled, attacker.power(self.content, skill), skill, damage.element)
        });
        let mut amount = dealt + shares;
        if matches!(context.subject, Some(Subject::Piece(_))) {
            let share = attacker.map_or(1000, |attacker| attacker.scaling.to_pieces);
            amount = (amount + Points::whole(damage.to_pieces.into())).per_mille(share);
        }
        Change::Damage { amount, element: damage.element }
    }

    /// Impacts give passives their events, and passives give more impacts, until both have run dry.
    pub(in crate::sim) fn resolve_impacts(&mut self) {
        loop {
            if let Some(impact) = self.pending.impacts.pop_front() {
                self.resolve(impact);
            } else if let Some(notice) = self.pending.notices.pop_front() {
                self.answer(notice);
            } else {
                return;
            }
        }
    }

    fn resolve(&mut self, Impact { change, context }: Impact) {
        match (change, context.subject, self.state.subject_index(context)) {
            (Change::Summon { actor, ticks, limit }, ..) => self.summon(actor, ticks, limit, context),
            (Change::Damage { amount, .. }, Some(Subject::Piece(piece)), _) => {
                let (attacker, team) = (context.source.actor, context.source.team);
                self.pending.results.piece_blows.push(PieceBlow { piece, damage: amount, attacker, team });
            }
            (_, _, None) => {}
            (_, _, Some(index))
                if context.source.actor != Source::HOST.actor && self.state.actors[index].resource.is_some() =>
            {
                if let (Change::Damage { .. }, Some(resource)) = (change, self.state.actors[index].resource) {
                    let is_felled = self.items().harvest(context.source.actor, index, resource);
                    self.pending.kills.extend(is_felled.then_some((index, context.source)));
                    self.connect(context.source);
                }
            }
            (Change::Experience(amount), _, Some(index)) => {
                self.pending.results.experience.push((Earner::Hero(self.state.actors[index].id), amount));
            }
            (Change::Damage { amount, element }, _, Some(index)) => {
                self.hurt(index, amount, element, context);
                if let Some(attacker) = self.state.index_of(context.source.actor) {
                    self.state.actors[attacker].note_actor_hit();
                }
            }
            (Change::Heal(pools), _, Some(index)) => self.heal(index, pools, context),
            (Change::Status(status, ticks), _, Some(index)) => self.give_status(index, status, ticks, context.source),
            (Change::Dispel(tag), _, Some(index)) => self.dispel(index, tag),
            (Change::Stagger, _, Some(index)) => self.pending.staggers.push(index),
            (Change::Push { speed, ticks, up }, _, Some(index)) => self.push(index, speed, ticks, up, context),
            (Change::Teleport, _, Some(index)) => {
                self.state.actors[index].teleport(self.space, context.aim.point, self.events)
            }
        }
    }

    fn hurt(&mut self, index: usize, amount: Points, element: Option<Tag>, context: Context) {
        let (content, victim) = (self.content, &self.state.actors[index]);
        let frontal = victim.facing.covers((context.from - victim.position).truncate(), FRONT_DEGREES);
        let stat_context = StatContext { frontal, ..self.stat_context(context, element) };
        let stat = |stat, base| victim.stat(content, stat, base, stat_context);
        let percent = |amount: Points, share: Points| Points(scale(amount.0, share.0, ALL.0));

        let resistance =
            stat(Stat::Resistance, Points::ZERO) - self.source_stat(context, Stat::Pierce, Points::ZERO, element);
        let taken = stat(Stat::DamageTaken, resisted(amount, resistance)).max(Points::ZERO);
        let price = stat(Stat::ManaShieldCost, Points::ONE).0.max(1);
        let shield = stat(Stat::ManaShield, Points::ZERO).clamp(Points::ZERO, ALL);
        let absorbed = percent(taken, shield).min(Points(scale(victim.pools.mana.0, Points::ONE.0, price)));
        let damage = taken - absorbed;

        let victim = &mut self.state.actors[index];
        let was_alive = victim.pools.life > Points::ZERO;
        victim.pools.mana -= Points(scale(absorbed.0, price, Points::ONE.0));
        victim.pools.life -= damage;
        if damage > Points::ZERO {
            victim.hurt_at = Some(self.state.tick);
        }
        let (target, at, slain) = (victim.id, chest(victim.position), was_alive && victim.pools.life <= Points::ZERO);
        let (actor, skill) =
            (context.source.actor, context.source.skill.map_or("", |skill| content.skills.name(skill)));
        let named = element.map(|tag| content.tags.name(tag).into());
        self.events.emit(EventKind::Hit { actor, target, skill: skill.into(), damage, element: named, at: at.into() });

        self.connect(context.source);
        let cause = self.cause(context, element, damage);
        let mut events = vec![(CombatEvent::Struck, target, actor), (CombatEvent::Hit, actor, target)];
        if slain {
            self.pending.kills.push((index, context.source));
            events.extend([(CombatEvent::Died, target, actor), (CombatEvent::Killed, actor, target)]);
        }
        let notices =
            events.into_iter().map(|(event, owner, other)| Notice { event, owner, other: Some(other), cause });
        self.pending.notices.extend(notices);
    }

    /// Any damage of a skill counts as a hit for its caster's cancel windows, with or without a hit group.
    fn connect(&mut self, source: Source) {
        let action = self.state.index_of(source.actor).and_then(|index| self.state.actors[index].action.as_mut());
        if let Some(action) = action.filter(|action| action.committed && action.skill == source.skill) {
            action.connected = true;
        }
    }

    fn heal(&mut self, index: usize, gain: Pools, context: Context) {
        let healer = self.state.actor(context.source.actor);
        let power = healer.map_or(1000, |healer| {
            // A piece's actor has no ranks to gain, so its healing grows as its damage does.
            let growth = if healer.piece.is_some() { healer.scaling.damage } else { 1000 };
            scale(healer.power(self.content, context.source.skill), growth, 1000)
        });
        let actor = &mut self.state.actors[index];
        let before = actor.pools.life;
        actor.pools.gain(Pools { life: gain.life.per_mille(power), ..gain }, actor.most(self.content));
        let (target, life) = (actor.id, actor.pools.life - before);
        if life > Points::ZERO {
            self.events.emit(EventKind::Healed { actor: context.source.actor, target, life });
        }
    }

    fn push(&mut self, index: usize, speed: i32, ticks: u8, up: i32, context: Context) {
        let actor = &mut self.state.actors[index];
        if actor.has_tag(self.content, ARMOUR) {
            return;
        }
        let away = Heading::of((actor.position - context.from).truncate()).unwrap_or(context.aim.heading);
        actor.motion.shove(away.times(speed), ticks);
        if up != 0 {
            actor.motion.leap(up, IVec2::ZERO);
        }
    }

    fn summon(&mut self, kind: Id<ActorDef>, ticks: Option<u32>, limit: u8, context: Context) {
        let (now, summoner) = (self.state.tick, context.source.actor);
        let heritage = self.state.actor(summoner).map(|parent| {
            let order = parent.order.filter(|order| matches!(order, Order::Attack { .. }));
            (parent.summon_scaling(parent.power(self.content, context.source.skill)), order)
        });
        let Some(actor) = self.state.add_actor(self.space, kind, context.source.team, context.here) else {
            return self.events.cap(Cap::Actors);
        };
        let (scaling, order) = heritage.unwrap_or_default();
        actor.train(self.content, scaling);
        actor.order = order;
        (actor.owner, actor.facing, actor.previous_facing) = (Some(summoner), context.aim.heading, context.aim.heading);
        // This tick has passed the stage at which actors are greeted.
        (actor.spawned_at, actor.leaves_at) = (now.saturating_add(1), ticks.map(|ticks| now.saturating_add(ticks)));
        let actor = actor.id;
        self.events.emit(EventKind::Summoned { actor, summoner });

        let kin = self
            .state
            .actors
            .iter_mut()
            .rev()
            .filter(|other| other.owner == Some(summoner) && other.kind == kind && other.piece.is_none());
        for oldest in kin.filter(|other| !other.is_dead()).skip(limit.into()) {
            oldest.leaves_at = Some(now);
        }
    }
}

impl Actor {
    /// To the nearest free spot.
    pub(in crate::sim) fn teleport(&mut self, space: Space, point: IVec3, events: &mut Events) {
        let (from, to) = (self.position, space.free_spot(point, space.content.actors[self.kind].body));
        (self.position, self.previous) = (to, to);
        self.motion = Motion { stride: self.motion.stride, ..Motion::default() };
        events.emit(EventKind::Teleported { actor: self.id, from: from.into(), to: to.into() });
    }
}

/// What is left of some damage after a percentage of resistance, which may be below zero.
pub fn resisted(amount: Points, resistance: Points) -> Points {
    Points(scale(amount.0, (ALL - resistance.clamp(-ALL, ALL)).0, ALL.0))
}

impl Pools {
    pub(in crate::sim) fn gain(&mut self, gain: Self, most: Self) {
        self.life = (self.life + gain.life).min(most.life);
        self.mana = (self.mana + gain.mana).clamp(Points::ZERO, most.mana);
        self.stamina = (self.stamina + gain.stamina).clamp(Points::ZERO, most.stamina);
    }
}
