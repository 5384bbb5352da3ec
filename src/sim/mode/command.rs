//! The commands of seats and modes. Each checks all that it must before it changes anything.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Denial, MONSTERS, Role, Umpire};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::content::level::LevelDef;
use crate::content::mode::{MAX_PLACED, ModeDef, ModeKind};
use crate::content::skill::SkillDef;
use crate::math::Spot;
use crate::sim::{ActorId, Event, Happening, World};

/// What `join` takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Join {
    /// From 0, the default, to 255.
    #[serde(default)]
    pub seat: u8,
    /// The kind of hero, unless the seat has one already.
    #[tsify(type = "string")]
    pub actor: Id<ActorDef>,
    /// For a new seat in a world with no mode. A mode's heroes are all of team 0.
    #[serde(default)]
    pub team: u16,
}

/// The fields of a seat's or a mode's command, by its type.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PlayCommand {
    /// The host's only.
    Join(Join),
    /// The host's only. The seat keeps its hero.
    Leave { seat: u8 },
    /// Spends a point on a skill's next rank.
    Learn {
        actor: ActorId,
        #[tsify(type = "string | number")]
        skill: Id<SkillDef>,
    },
    /// The night comes early once all who are present are ready.
    Ready {
        actor: ActorId,
        /// True by default.
        #[tsify(optional)]
        ready: Option<bool>,
    },
    Travel {
        actor: ActorId,
        #[tsify(type = "string")]
        level: Id<LevelDef>,
    },
    /// Places a monster in a sandbox.
    Summon {
        actor: ActorId,
        #[tsify(type = "string")]
        monster: Id<ActorDef>,
        #[tsify(type = "Position")]
        at: Spot,
        /// Whether it hunts at once. Otherwise it stands until it is struck, as a dungeon's maker needs.
        #[serde(default)]
        awake: bool,
    },
    /// Removes a monster from a sandbox; by default, all of them.
    Dismiss {
        actor: ActorId,
        #[tsify(optional)]
        target: Option<ActorId>,
    },
}

impl PlayCommand {
    /// Who gives it. Nothing means the host.
    pub fn actor(&self) -> Option<ActorId> {
        match *self {
            Self::Join(_) | Self::Leave { .. } => None,
            Self::Learn { actor, .. }
            | Self::Ready { actor, .. }
            | Self::Travel { actor, .. }
            | Self::Summon { actor, .. }
            | Self::Dismiss { actor, .. } => Some(actor),
        }
    }

    /// Whether it can be far more work than a tick usually is.
    pub fn is_bulk(&self) -> bool {
        matches!(self, Self::Travel { .. })
    }
}

impl World {
    pub(in crate::sim) fn obey(&mut self, command: &PlayCommand, events: &mut Vec<Event>) {
        let done = match *command {
            PlayCommand::Join(join) => self.take_seat(join, events).map(drop),
            PlayCommand::Leave { seat } => self.umpire(events).leave(seat),
            PlayCommand::Learn { actor, skill } => self.umpire(events).learn(actor, skill),
            PlayCommand::Ready { actor, ready } => self.umpire(events).ready(actor, ready.unwrap_or(true)),
            PlayCommand::Travel { actor, level } => self.travel(actor, level, events),
            PlayCommand::Summon { actor, monster, at, awake } => self.umpire(events).summon(actor, monster, at, awake),
            PlayCommand::Dismiss { actor, target } => self.umpire(events).dismiss(actor, target),
        };
        if let Err(denial) = done {
            let (reason, message) = denial.words();
            let skill = match *command {
                PlayCommand::Learn { skill, .. } => Some(self.content.skills.name(skill).into()),
                _ => None,
            };
            let what = Happening::Rejected { actor: command.actor(), reason, message: message.into(), skill };
            events.push(Event { tick: self.state.tick, what });
        }
    }
}

impl<'a> Umpire<'a> {
    /// The rules, and the place among the seats of the hero who gives a command.
    pub(super) fn hear(&self, hero: ActorId) -> Result<(&'a ModeDef, usize), Denial> {
        let rules = self.rules().ok_or(Denial::NoMode)?;
        let seat = self.state.seats.iter().position(|seat| seat.hero == hero && seat.is_present());
        Ok((rules, seat.ok_or(Denial::NotHero)?))
    }

    fn hear_in_sandbox(&self, hero: ActorId) -> Result<&'a ModeDef, Denial> {
        Some(self.hear(hero)?.0).filter(|rules| rules.kind == ModeKind::Sandbox).ok_or(Denial::NoMode)
    }

    fn summon(&mut self, summoner: ActorId, kind: Id<ActorDef>, at: Spot, awake: bool) -> Result<(), Denial> {
        if !self.hear_in_sandbox(summoner)?.summons.contains(&kind) {
            return Err(Denial::NotSummonable);
        } else if !self.space.terrain.contains(at.flat) {
            return Err(Denial::OutOfRange);
        } else if self.state.monsters_left() >= MAX_PLACED {
            return Err(Denial::TooMany);
        }
        let monster = self.state.add_actor(self.space, kind, MONSTERS, self.space.locate(at)).ok_or(Denial::TooMany)?;
        if !awake {
            monster.role = Role::Guard { notice: 0 };
        }
        let actor = monster.id;
        self.tell(Happening::Summoned { actor, summoner });
        Ok(())
    }

    fn dismiss(&mut self, hero: ActorId, target: Option<ActorId>) -> Result<(), Denial> {
        self.hear_in_sandbox(hero)?;
        match (target, &mut self.state.play) {
            (Some(id), _) if self.state.actors.iter().all(|actor| actor.id != id || !actor.is_monster()) => {
                return Err(Denial::NoTarget);
            }
            (None, Some(play)) => play.arrivals.clear(),
            _ => {}
        }
        self.remove(&|actor| actor.is_monster() && target.is_none_or(|id| actor.id == id));
        Ok(())
    }
}
