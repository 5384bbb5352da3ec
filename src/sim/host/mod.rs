//! Carries out the host's commands, but for the blows, which combat takes in their turn.

mod command;

pub use command::{GameOutcome, HostCommand};

use super::actor::MAX_OWN_MODIFIERS;
use super::budget::Budget;
use super::building::Refusal;
use super::combat::Source;
use super::event::Events;
use super::items::{ItemEvent, Items};
use super::seats::Earner;
use super::{Actor, ActorId, Denial, EventKind, Order, Rejection, Scaling, Space, State, World};
use crate::content::actor::{MAX_SKILLS, Pools};
use crate::content::item::{Item, Loot};
use crate::content::level::Stamp;
use crate::content::skill::{CombatEvent, SkillDef};
use crate::content::status::Modifier;
use crate::content::{Content, Id};
use crate::math::{CELL, Points, Share};

impl World {
    pub(super) fn run_host_command(&mut self, command: HostCommand, events: &mut Events) -> Result<(), Rejection> {
        let (content, space) = (&*self.content, Space::new(&self.content, &self.terrain, self.site.building()));
        let (now, state) = (self.state.tick, &mut self.state);
        match command {
            HostCommand::Give { to: Some(to), item, count, .. } => self.items(events).grant(to, item, count)?,
            HostCommand::Give { piece: Some(piece), item, count, .. } => {
                self.items(events).stock(piece, |items| items.make(item, count))?
            }
            HostCommand::Give { at, item, count, .. } => {
                let (at, mut items) = (at.map(|at| space.locate(at)).unwrap_or_default(), self.items(events));
                items.make(item, count).into_iter().for_each(|stack| items.lay_at(stack, at, None));
            }
            HostCommand::Take { piece: Some(piece), item, count, .. } if count > 0 => {
                self.items(events).take_from_chest(piece, item, count)?
            }
            HostCommand::Take { from: Some(actor), item, count, .. } if count > 0 => {
                let mut items = self.items(events);
                items.take(actor, item, count)?;
                items.emit(ItemEvent::Taken { actor, item: items.name(item), count });
            }
            HostCommand::Take { .. } => {}
            HostCommand::DropLoot { table, count, at, piece, owner } => {
                let roll = |items: &mut Items| items.roll_loot(&[Loot::draws(table, count)], &Budget::new());
                let (at, mut items) = (at.map(|at| space.locate(at)).unwrap_or_default(), self.items(events));
                match piece {
                    Some(piece) => items.stock(piece, roll)?,
                    None => roll(&mut items).into_iter().for_each(|stack| items.scatter(stack, at, owner)),
                }
            }
            HostCommand::GiveStatus { actor, status, ticks } => {
                state.alive(actor)?;
                let index = state.living(actor).ok_or(Denial::NoActor)?;
                self.with_combat(events, |combat| {
                    let source = Source { actor, team: combat.state.actors[index].team, ..Source::HOST };
                    combat.give_status(index, status, ticks, source);
                });
            }
            HostCommand::Stamp { blueprint, cell, yaw, mirror, name } => {
                self.stamp(Stamp { blueprint, cell, yaw, mirror, name })?
            }
            HostCommand::Fit { piece, team } => self.fit(&piece, team, events)?,
            HostCommand::RemoveDrop { drop } => self.items(events).remove_drop(drop)?,
            HostCommand::Kill { actor } => state.alive(actor)?.perish(content, now, events),
            HostCommand::Teleport { actor, at } => state.present(actor)?.teleport(space, space.locate(at), events),
            HostCommand::SetPools { actor, life, mana, stamina } => {
                let actor = state.anyone_mut(actor).ok_or(Denial::NoActor)?;
                if actor.is_dead() {
                    return Err(Denial::Dead.into());
                }
                let Pools { life: had, mana: mana_had, stamina: stamina_had } = std::mem::take(&mut actor.pools);
                let wanted = Pools {
                    life: life.unwrap_or(had).max(Points(1)),
                    mana: mana.unwrap_or(mana_had),
                    stamina: stamina.unwrap_or(stamina_had),
                };
                actor.pools.gain(wanted, actor.most(content));
            }
            HostCommand::SetStat { actor, stat, flat, per_mille, tag, add } => {
                let modifier = Modifier { stat, flat, per_mille, tag, during: None, frontal: false };
                state.anyone_mut(actor).ok_or(Denial::NoActor)?.set_stat(content, modifier, add)?;
            }
            HostCommand::SetScale { actor, life, damage, to_pieces, steadfast } => {
                let actor = state.present(actor)?;
                let (or, old) = (|given: Option<Share>, own| given.map_or(own, |share| share.0), actor.scaling.clone());
                let (life, damage, to_pieces) =
                    (or(life, old.life), or(damage, old.damage), or(to_pieces, old.to_pieces));
                actor.train(
                    content,
                    Scaling { life, damage, to_pieces, steadfast: steadfast.unwrap_or(old.steadfast), ..old },
                );
            }
            HostCommand::SetTeam { actor, team } => state.set_team(actor, team)?,
            HostCommand::Teach { actor, skill, known } => state.teach(content, actor, skill, known.unwrap_or(true))?,
            HostCommand::GiveExperience { to, amount } => {
                state.seat_of(to).ok_or(Denial::NotHero)?;
                state.game.ok_or(Denial::NoMode)?;
                self.seats(events).award(Earner::Hero(to), amount);
            }
            HostCommand::Order { actor, target, at, guard, notice, within, piece } => {
                let piece = piece.map(|id| space.building.piece(id).ok_or(Refusal::NoPiece)).transpose()?;
                target.map(|target| state.alive(target).map(drop)).transpose()?;
                let (actor, notice) = (state.alive(actor)?, notice.0 as u16);
                let (def, within) = (&content.actors[actor.kind], within.map_or(CELL / 2, |within| within.0) as u16);
                let order = match (target, at) {
                    _ if let Some(piece) = piece => {
                        Some(Order::Break { piece: piece.id, from: actor.stand_beside(space, &piece), notice })
                    }
                    (Some(target), _) => Some(Order::Attack { target, notice }),
                    (_, Some(at)) => {
                        Some(Order::Move { to: space.free_spot(space.locate(at), def.body), within, notice })
                    }
                    _ => guard.then_some(Order::Guard { notice }),
                };
                actor.take_order(order);
            }
            HostCommand::Respawn { actor, at } => self.seats(events).respawn(actor, at)?,
            HostCommand::ResetHero { actor, at } => self.seats(events).reset_hero(actor, at)?,
            HostCommand::HoldRespawns { held } => state.holds_respawns = held,
            HostCommand::SetHour { hour } => state.sky.set_hour(hour.0),
            HostCommand::SetDaylight { daylight } => state.sky.daylight = daylight.map(|share| share.0 as u16),
            HostCommand::Checkpoint {} => self.checkpoint(),
            HostCommand::ChangeLevel { level, restore, keep_actors } => {
                self.change_level(level, restore, keep_actors, events)?
            }
            HostCommand::End { outcome, team } => events.emit(EventKind::Ended { outcome, team }),
            HostCommand::Refuse { message, .. } => {
                return Err(Rejection { actor: None, reason: "forbidden", message, skill: None });
            }
            HostCommand::Damage { .. } | HostCommand::Heal { .. } | HostCommand::RunEffects { .. } => {
                unreachable!("they are deferred")
            }
        }
        Ok(())
    }
}

impl Items<'_> {
    fn grant(&mut self, actor: ActorId, item: Item, count: u32) -> Result<(), Denial> {
        self.state.anyone(actor).ok_or(Denial::NoActor)?;
        if count > 0 {
            self.emit(ItemEvent::Given { actor, item: self.name(item), count });
            self.make(item, count).into_iter().for_each(|stack| self.give(actor, stack));
        }
        Ok(())
    }
}

impl State {
    fn present(&mut self, id: ActorId) -> Result<&mut Actor, Denial> {
        self.index_of(id).map(|index| &mut self.actors[index]).ok_or(Denial::NoActor)
    }

    fn alive(&mut self, id: ActorId) -> Result<&mut Actor, Denial> {
        Some(self.present(id)?).filter(|actor| !actor.is_dead()).ok_or(Denial::Dead)
    }

    /// Those who hunt it, and it too, look for a target afresh.
    fn set_team(&mut self, id: ActorId, team: u16) -> Result<(), Denial> {
        self.anyone_mut(id).ok_or(Denial::NoActor)?.team = team;
        self.seats.iter_mut().filter(|seat| seat.hero == id).for_each(|seat| seat.team = team);
        self.actors
            .iter_mut()
            .filter(|actor| actor.id == id || actor.mind.hunts(id))
            .for_each(|actor| actor.mind.forget_target());
        Ok(())
    }

    fn teach(&mut self, content: &Content, id: ActorId, skill: Id<SkillDef>, known: bool) -> Result<(), Denial> {
        let taught = &mut self.anyone_mut(id).ok_or(Denial::NoActor)?.taught;
        if !known {
            taught.retain(|&other| other != skill);
        } else if !taught.contains(&skill) {
            (taught.len() < MAX_SKILLS).then(|| taught.push(skill)).ok_or(Denial::TooManyTraits)?;
            self.greet_again(content, id, skill);
        }
        Ok(())
    }

    /// A passive that actors are born with has missed its moment when it is learned later.
    pub(super) fn greet_again(&mut self, content: &Content, id: ActorId, skill: Id<SkillDef>) {
        let is_inborn = content.skills[skill].passive().is_some_and(|it| it.event == CombatEvent::Spawned);
        if let Some(index) = self.living(id).filter(|_| is_inborn) {
            self.actors[index].spawned_at = self.tick;
        }
    }
}

impl Actor {
    fn set_stat(&mut self, content: &Content, mut modifier: Modifier, add: bool) -> Result<(), Denial> {
        let place = self.modifiers.iter().position(|own| (own.stat, own.tag) == (modifier.stat, modifier.tag));
        if place.is_none() && self.modifiers.len() >= MAX_OWN_MODIFIERS {
            return Err(Denial::TooManyTraits);
        }
        self.grow(content, |actor| {
            if let Some(old) = place.map(|place| actor.modifiers.remove(place)).filter(|_| add) {
                (modifier.flat, modifier.per_mille) =
                    (modifier.flat + old.flat, modifier.per_mille.saturating_add(old.per_mille));
            }
            actor.modifiers.extend((modifier.flat != Points::ZERO || modifier.per_mille != 0).then_some(modifier));
        });
        Ok(())
    }
}
