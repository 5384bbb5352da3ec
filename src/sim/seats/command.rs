//! The commands of seats. Each checks all that it must before it changes anything.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{FOUNDER, SeatEvent, Seats};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::content::level::LevelDef;
use crate::content::skill::SkillDef;
use crate::math::Spot;
use crate::sim::building::PieceId;
use crate::sim::event::Events;
use crate::sim::{ActorId, Denial, Rejection, World};

/// What `join` takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Join {
    /// From 0, the default, to 255.
    #[serde(default)]
    pub seat: u8,
    /// The kind of hero, unless the seat has one already.
    #[tsify(type = "string")]
    pub actor: Id<ActorDef>,
    /// For a new seat. In a game it must be one of the game's teams, and by default it is the smallest.
    #[tsify(optional)]
    pub team: Option<u16>,
    /// Where a new seat's hero first stands. By default, at the start.
    #[serde(default)]
    #[tsify(type = "Position")]
    pub at: Option<Spot>,
}

/// The fields of a seat's command, by its type.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SeatCommand {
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
    /// Says that the player is ready, for whatever the game waits for.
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
    /// Places a monster, in a mode that lets players do so.
    Summon {
        actor: ActorId,
        #[tsify(type = "string")]
        monster: Id<ActorDef>,
        #[tsify(type = "Position")]
        at: Spot,
        /// Whether it hunts at once. Otherwise it stands until it is struck.
        #[serde(default)]
        awake: bool,
    },
    /// Removes a monster, in such a mode; by default, all of them.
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
    /// Takes a point back from a skill, for the game's price.
    Unlearn {
        actor: ActorId,
        #[tsify(type = "string | number")]
        skill: Id<SkillDef>,
    },
    /// Chooses the bed beside which the hero wakes.
    ClaimBed { actor: ActorId, piece: PieceId },
}

impl SeatCommand {
    /// Who gives it. Nothing means the host.
    pub fn actor(&self) -> Option<ActorId> {
        match *self {
            Self::Join(_) | Self::Leave { .. } => None,
            Self::Learn { actor, .. }
            | Self::Unlearn { actor, .. }
            | Self::ClaimBed { actor, .. }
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
        use SeatCommand::{Ban, Dismiss, Lock, Summon, Travel, Trust};
        matches!(self, Trust { .. } | Ban { .. } | Lock { .. } | Summon { .. } | Dismiss { .. } | Travel { .. })
    }
}

impl World {
    pub(in crate::sim) fn run_seat_command(
        &mut self,
        command: SeatCommand,
        events: &mut Events,
    ) -> Result<(), Rejection> {
        let done = match command {
            SeatCommand::Join(join) => self.take_seat(join, events).map(drop),
            SeatCommand::Leave { seat } => self.seats(events).leave(seat),
            SeatCommand::Learn { actor, skill } => {
                let (learned, skill) =
                    (self.seats(events).learn(actor, skill), Some(self.content.skills.name(skill).into()));
                return learned.map_err(|denial| Rejection { skill, ..denial.into() });
            }
            SeatCommand::Unlearn { actor, skill } => {
                let (done, skill) =
                    (self.seats(events).unlearn(actor, skill), Some(self.content.skills.name(skill).into()));
                return done.map_err(|rejection| Rejection { skill, ..rejection });
            }
            SeatCommand::ClaimBed { actor, piece } => return self.seats(events).claim_bed(actor, piece),
            SeatCommand::Ready { actor, ready } => self.seats(events).ready(actor, ready.unwrap_or(true)),
            SeatCommand::Travel { actor, level } => self
                .seats(events)
                .check_travel(actor, level)
                .and_then(|()| self.change_level(level, false, false, events)),
            SeatCommand::Summon { .. } | SeatCommand::Dismiss { .. } => Err(Denial::NoMode),
            SeatCommand::Trust { actor, target, trusted } => {
                self.seats(events).trust(actor, target, trusted.unwrap_or(true))
            }
            SeatCommand::Ban { actor, target, banned } => self.seats(events).ban(actor, target, banned.unwrap_or(true)),
            SeatCommand::Lock { actor, locked } => self.seats(events).lock(actor, locked.unwrap_or(true)),
        };
        Ok(done?)
    }
}

impl Seats<'_> {
    fn ready(&mut self, actor: ActorId, ready: bool) -> Result<(), Denial> {
        let (_, index) = self.check_hero(actor)?;
        self.state.seats[index].ready = ready;
        self.emit(SeatEvent::Readied { actor, ready });
        Ok(())
    }

    /// It moves everyone, so it is for the founder and those whom the founder trusts.
    fn check_travel(&self, hero: ActorId, level: Id<LevelDef>) -> Result<(), Denial> {
        let (game, index) = self.check_hero(hero)?;
        if !game.levels.contains(&level) || self.space.terrain.id() == self.content.levels.name(level) {
            Err(Denial::Locked)
        } else if self.state.is_trusted(self.state.seats[index].number, FOUNDER) {
            Ok(())
        } else {
            Err(Denial::NotFounder)
        }
    }
}
