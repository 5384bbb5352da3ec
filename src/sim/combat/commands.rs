//! Effects that come from no skill: the host's blows, and items that are used or picked up.

use super::impact::{Change, Impact};
use super::{Combat, Context, Source};
use crate::content::ListOr;
use crate::content::actor::Pools;
use crate::content::effect::Effect;
use crate::content::item::Item;
use crate::content::label::STUNNED;
use crate::math::Spot;
use crate::sim::action::{Aim, Subject};
use crate::sim::host::HostCommand;
use crate::sim::items::{ItemCommand, ItemEvent};
use crate::sim::{ActorId, Command, Denial, Json, Rejection};

impl Combat<'_> {
    /// Takes a deferred command, if it is one of these. Input has refused any whose actor is gone.
    pub(in crate::sim) fn take(&mut self, command: &Command) {
        if !matches!(command, Command::Host(_) | Command::Item(_)) {
            return;
        }
        let Some(index) = command.subject().and_then(|actor| self.state.index_of(actor)) else { return };
        let outcome = match *command {
            _ if self.state.actors[index].is_dead()
                && !matches!(command, Command::Host(HostCommand::RunEffects { .. })) =>
            {
                Err(Denial::Dead.into())
            }
            Command::Host(HostCommand::Damage { amount, by, element, .. }) => {
                self.strike(index, by, Change::Damage { amount, element })
            }
            Command::Host(HostCommand::Heal { amount, .. }) => {
                self.strike(index, None, Change::Heal(Pools { life: amount, ..Pools::default() }))
            }
            Command::Host(HostCommand::RunEffects { ref effects, target, at, .. }) => {
                self.run_written(index, effects, target, at)
            }
            Command::Item(ItemCommand::Use { item, place, at, target, .. }) => {
                self.use_item(index, item, place, target, at).map_err(Into::into)
            }
            _ => Ok(()),
        };
        if let Err(rejection) = outcome {
            self.events.emit(rejection.event(command.subject()));
        }
    }

    fn strike(&mut self, index: usize, by: Option<ActorId>, change: Change) -> Result<(), Rejection> {
        let (victim, dealer) = (&self.state.actors[index], by.and_then(|id| self.state.anyone(id)));
        let context = dealer.map_or(Context::at(Source::HOST, victim.position, Aim::own(victim)), |it| {
            Context::of_caster(it, None, Aim::own(it))
        });
        self.pending.impacts.push_back(Impact {
            change,
            context: context.on(Subject::Actor(victim.id), victim.position, context.here),
        });
        Ok(())
    }

    /// The actor casts, aiming at a unit or a point, or else ahead.
    fn aimed(&self, index: usize, target: Option<ActorId>, at: Option<Spot>) -> Context {
        let (actor, unit) = (&self.state.actors[index], target.and_then(|id| self.state.actor(id)));
        let point = unit.map(|unit| unit.position).or(at.map(|at| self.space.locate(at)));
        Context::of_caster(
            actor,
            None,
            point.map_or(Aim::own(actor), |point| Aim::from(actor, point, unit.map(|unit| unit.id))),
        )
    }

    fn run_written(
        &mut self,
        index: usize,
        effects: &Json,
        target: Option<ActorId>,
        at: Option<Spot>,
    ) -> Result<(), Rejection> {
        // They were read when they were sent, so they fail only under other content.
        let effects: Vec<Effect> = serde_json::from_str(&effects.0)
            .ok()
            .and_then(|json| self.content.read_effects(&json).ok())
            .ok_or(Denial::NoMode)?;
        let mut context = self.aimed(index, target, at);
        if let Some(target) = target {
            let feet = self.state.actor(target).ok_or(Denial::NoActor)?.position;
            context = context.on(Subject::Actor(target), feet, context.here);
            context.aim.point = at.map_or(feet, |at| self.space.locate(at));
        }
        self.run_effects(&effects, context);
        Ok(())
    }

    /// One whose use is a skill has been buffered as a press.
    fn use_item(
        &mut self,
        index: usize,
        item: Option<Item>,
        place: Option<u16>,
        target: Option<ActorId>,
        at: Option<Spot>,
    ) -> Result<(), Denial> {
        let (content, actor) = (self.content, &self.state.actors[index]);
        let (place, item) = actor
            .inventory(content)
            .bag
            .find(item, place)
            .map(|(place, stack)| (place, stack.item))
            .ok_or(Denial::NoItem)?;
        let ListOr::List(effects) = content.items[item].usage.as_ref().ok_or(Denial::NotUsable)? else { return Ok(()) };
        if actor.has_tag(content, STUNNED) {
            return Err(Denial::Stunned);
        }
        let (context, actor) = (self.aimed(index, target, at), actor.id);
        if !content.items[item].reusable {
            self.state.actors[index].inventory_mut(content).bag.take_at(place, 1);
        }
        self.items().emit(ItemEvent::Used { actor, item: content.items.name(item).into() });
        self.run_effects(effects, context);
        Ok(())
    }

    pub(in crate::sim) fn pick_up_drops(&mut self) {
        let budget = self.budget;
        for (index, item) in self.items().pick_up(budget) {
            self.run_effects(
                self.content.items[item].on_pick_up.as_deref().unwrap_or_default(),
                self.aimed(index, None, None),
            );
        }
    }
}
