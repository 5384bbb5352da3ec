//! The commands of seats and modes. Each checks all that it must before it changes anything.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Denial, FOUNDER, MONSTERS, ModeTick, Role};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::content::level::LevelDef;
use crate::content::mode::{MAX_PLACED, ModeDef, ModeKind};
use crate::content::skill::SkillDef;
use crate::math::Spot;
use crate::sim::{ActorId, Event, EventKind, World};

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
    /// Lets another player dismantle, move and replace what this one has built.
    Trust {
        actor: ActorId,
        target: ActorId,
        /// True by default.
        #[tsify(optional)]
        trusted: Option<bool>,
    },
    /// The founder's only. It takes a player out, and keeps them out. Their hero and pieces are kept.
    Ban {
        actor: ActorId,
        target: ActorId,
        /// True by default.
        #[tsify(optional)]
        banned: Option<bool>,
    },
    /// The founder's only. A locked room takes only players who have been in it before.
    Lock {
        actor: ActorId,
        /// True by default.
        #[tsify(optional)]
        locked: Option<bool>,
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
            | Self::Dismiss { actor, .. }
            | Self::Trust { actor, .. }
            | Self::Ban { actor, .. }
            | Self::Lock { actor, .. } => Some(actor),
        }
    }

    /// Whether it can be far more work than a tick usually is.
    pub fn is_bulk(&self) -> bool {
        matches!(self, Self::Travel { .. })
    }

    /// Whether a crash must not take it back, as it may a few seconds of other play.
    pub fn is_lasting(&self) -> bool {
        use PlayCommand::{Ban, Dismiss, Lock, Summon, Travel, Trust};
        matches!(self, Trust { .. } | Ban { .. } | Lock { .. } | Summon { .. } | Dismiss { .. } | Travel { .. })
    }
}

impl World {
    pub(in crate::sim) fn run_mode_command(&mut self, command: &PlayCommand, events: &mut Vec<Event>) {
        let done = match *command {
            PlayCommand::Join(join) => self.take_seat(join, events).map(drop),
            PlayCommand::Leave { seat } => self.mode_tick(events).leave(seat),
            PlayCommand::Learn { actor, skill } => self.mode_tick(events).learn(actor, skill),
            PlayCommand::Ready { actor, ready } => self.mode_tick(events).ready(actor, ready.unwrap_or(true)),
            PlayCommand::Travel { actor, level } => self.travel(actor, level, events),
            PlayCommand::Summon { actor, monster, at, awake } => {
                self.mode_tick(events).summon(actor, monster, at, awake)
            }
            PlayCommand::Dismiss { actor, target } => self.mode_tick(events).dismiss(actor, target),
            PlayCommand::Trust { actor, target, trusted } => {
                self.mode_tick(events).trust(actor, target, trusted.unwrap_or(true))
            }
            PlayCommand::Ban { actor, target, banned } => {
                self.mode_tick(events).ban(actor, target, banned.unwrap_or(true))
            }
            PlayCommand::Lock { actor, locked } => self.mode_tick(events).lock(actor, locked.unwrap_or(true)),
        };
        if let Err(denial) = done {
            let (reason, message) = (denial.into(), denial.to_string());
            let skill = match *command {
                PlayCommand::Learn { skill, .. } => Some(self.content.skills.name(skill).into()),
                _ => None,
            };
            let what = EventKind::Rejected { actor: command.actor(), reason, message, skill };
            events.push(Event { tick: self.state.tick, what });
        }
    }
}

impl<'a> ModeTick<'a> {
    /// The rules, and the place among the seats of the hero who gives a command.
    pub(super) fn check_hero(&self, hero: ActorId) -> Result<(&'a ModeDef, usize), Denial> {
        Ok((self.rules().ok_or(Denial::NoMode)?, self.seat_index(hero)?))
    }

    pub(super) fn seat_index(&self, hero: ActorId) -> Result<usize, Denial> {
        self.state.seats.iter().position(|seat| seat.hero == hero && seat.is_present()).ok_or(Denial::NotHero)
    }

    fn check_sandbox_hero(&self, hero: ActorId) -> Result<&'a ModeDef, Denial> {
        Some(self.check_hero(hero)?.0).filter(|rules| rules.kind == ModeKind::Sandbox).ok_or(Denial::NoMode)
    }

    fn summon(&mut self, summoner: ActorId, kind: Id<ActorDef>, at: Spot, awake: bool) -> Result<(), Denial> {
        if !self.check_sandbox_hero(summoner)?.summons.contains(&kind) {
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
        self.tell(EventKind::Summoned { actor, summoner });
        Ok(())
    }

    fn dismiss(&mut self, hero: ActorId, target: Option<ActorId>) -> Result<(), Denial> {
        self.check_sandbox_hero(hero)?;
        if target.is_none() && !self.state.is_trusted(self.state.seats[self.seat_index(hero)?].number, FOUNDER) {
            return Err(Denial::NotFounder);
        }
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
