//! Runs effects. Whatever changes a subject is queued as an impact, so that all see the same world.

use super::Combat;
use super::Context;
use super::impact::{Change, Impact};
use crate::content::effect::{Cue, Effect, Mount, Spread};
use crate::content::selector::Place;
use crate::math::{Heading, IVec2, IVec3};
use crate::sim::budget::cost;
use crate::sim::limits::MAX_CHAIN_DEPTH;
use crate::sim::overlay::Start;
use crate::sim::space::{CHEST, chest};
use crate::sim::state::kept_in_world;
use crate::sim::{Cap, EventKind, OverlayForm};

impl Combat<'_> {
    pub(in crate::sim) fn run_effects(&mut self, effects: &[Effect], context: Context) {
        for effect in effects {
            if !self.budget.spend(self.cost_of(effect, context)) {
                return;
            }
            if let Some(change) = self.run_effect(effect, context) {
                self.pending.impacts.push_back(Impact { change, context });
            }
        }
    }

    fn cost_of(&self, effect: &Effect, context: Context) -> u32 {
        let weight = |index: Option<usize>| index.map_or(0, |index| self.state.actors[index].weight());
        match effect {
            Effect::Select { .. } | Effect::Spread(_) | Effect::If { .. } | Effect::Cast(_) | Effect::Cue(_) => {
                cost::EFFECT
            }
            Effect::Damage(_) => {
                let both =
                    weight(self.state.subject_index(context)) + weight(self.state.index_of(context.source.actor));
                cost::OUTCOME * both.max(1)
            }
            // Each looks for a free spot, and a summon for its kin too.
            Effect::Teleport | Effect::Summon { .. } => 16 * cost::OUTCOME + self.state.actors.len() as u32 / 4,
            _ => cost::OUTCOME,
        }
    }

    fn run_effect(&mut self, effect: &Effect, context: Context) -> Option<Change> {
        match *effect {
            Effect::Select { ref selector, ref effects } => {
                for found in self.select(selector, context, 1000, &[]) {
                    self.run_effects(effects, found);
                }
            }
            Effect::Spread(ref spread) => self.spread(spread, context),
            Effect::If { ref condition, chance, ref then, ref otherwise } => {
                let subject = self.state.subject_index(context);
                let holds = condition
                    .as_ref()
                    .is_none_or(|condition| subject.is_some_and(|it| self.view().holds(it, condition)));
                let effects = if holds && self.state.dice.chance(chance) { then } else { otherwise };
                self.run_effects(effects, context);
            }
            Effect::Cast(_) if context.casts >= MAX_CHAIN_DEPTH => self.events.cap(Cap::ChainDepth),
            Effect::Cast(skill) => {
                let source = super::Source { skill: Some(skill), ..context.source };
                self.run_effects(
                    &self.content.skills[skill].effects,
                    Context { source, casts: context.casts + 1, ..context },
                );
            }
            Effect::Jump { up, forward } => {
                let index = self.state.subject_index(context)?;
                let actor = &mut self.state.actors[index];
                let heading = actor.input.stick.heading().unwrap_or(context.aim.heading);
                actor.motion.leap(up, heading.times(forward));
            }
            Effect::Dash { speed, ticks } => {
                let index = self.state.subject_index(context)?;
                self.state.actors[index].motion.shove(context.aim.heading.times(speed), ticks);
            }
            Effect::Missile(missile) => self.volley(missile, context),
            Effect::Experience(amount) => return Some(Change::Experience(amount)),
            Effect::Area(area) => self.lay_area(area, context),
            Effect::Cue(ref cue) => self.cue(cue, context),
            Effect::Damage(ref damage) => return Some(self.roll(damage, context)),
            Effect::Heal(pools) => return Some(Change::Heal(pools)),
            Effect::Status { status, ticks } => return Some(Change::Status(status, ticks)),
            Effect::Dispel(tag) => return Some(Change::Dispel(tag)),
            Effect::Stagger => return Some(Change::Stagger),
            Effect::Push { speed, ticks, up } => return Some(Change::Push { speed, ticks, up }),
            Effect::Teleport => return Some(Change::Teleport),
            Effect::Summon { actor, ticks, limit } => return Some(Change::Summon { actor, ticks, limit }),
        }
        None
    }

    fn spread(&mut self, spread: &Spread, context: Context) {
        let center = if spread.at == Place::Aim { context.aim.point } else { context.here };
        let (count, fan, ahead) = (i32::from(spread.count), i32::from(spread.fan), context.aim.heading);
        let spin = i32::from(spread.spin) * (context.pulse % 360) as i32;
        for place in 0..count {
            if !self.budget.spend(4 * cost::EFFECT) {
                return;
            }
            // Twice the distance from the row's middle, which keeps it whole.
            let side = 2 * place - (count - 1);
            let turn = if fan == 360 { place * 360 / count } else { fan * side / (2 * (count - 1)).max(1) };
            let heading = ahead.turned(turn + spin);
            let across = ahead.times(side * i32::from(spread.spacing) / 2).perp();
            let offset = across + heading.times(spread.distance.into()) + self.scatter(spread.scatter.into());

            let mut moved = Context { here: kept_in_world(center + offset.extend(0)), ..context };
            moved.aim.heading = heading;
            self.run_effects(&spread.effects, moved);
        }
    }

    /// A point in a disc, all equally likely.
    fn scatter(&mut self, radius: i32) -> IVec2 {
        if radius == 0 {
            return IVec2::ZERO;
        }
        let dice = &mut self.state.dice;
        let distance = dice.between(0, radius).max(dice.between(0, radius));
        Heading::X.turned(dice.between(0, 359)).times(distance)
    }

    pub(in crate::sim) fn cue(&mut self, cue: &Cue, context: Context) {
        if !self.budget.spend(cost::OUTCOME) {
            return;
        }
        if let Some(name) = &cue.name {
            self.events.emit(EventKind::Cue {
                name: name.clone(),
                actor: context.source.actor,
                at: context.here.into(),
            });
        }
        let Some(kind) = cue.overlay else { return };
        let at = |position: IVec3| Start { facing: context.aim.heading, ..Start::at(kind, kept_in_world(position)) };
        let on_subject =
            || self.state.subject_index(context).map_or(at(context.here), |it| Start::on(kind, &self.state.actors[it]));
        let start = match cue.mount {
            Mount::Ground => at(self.space.floor_under(chest(context.here))),
            Mount::Impact => at(chest(context.here)),
            Mount::Body => on_subject(),
            Mount::Swing => {
                Start { form: OverlayForm::Flat { height: CHEST }, facing: context.aim.heading, ..on_subject() }
            }
            Mount::Beam => {
                let form = OverlayForm::Beam { to: kept_in_world(chest(context.here)) };
                Start { form, ..at(chest(context.from)) }
            }
        };
        self.overlays().start(Start { ticks: cue.ticks, ..start });
    }
}
