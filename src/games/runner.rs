//! A mode at work on a world: it takes the players' commands that mean something to it, and gives the host's.

use super::content::{ModeDef, SiegeDef};
use super::{ModeEvent, Play};
use crate::content::Content;
use crate::math::{IVec2, length};
use crate::sim::host::HostCommand;
use crate::sim::seats::{Seat, SeatCommand};
use crate::sim::{ActorId, Command, Denial, Event, EventKind, Rejection, World};

pub(super) struct ModeRunner<'a> {
    pub content: &'a Content,
    pub mode: &'a ModeDef,
    pub world: &'a mut World,
    pub play: &'a mut Play,
    pub events: &'a mut Vec<Event>,
}

impl<'a> ModeRunner<'a> {
    pub fn handle(&mut self, command: Command) {
        let subject = command.subject();
        if let Err(rejection) = self.try_handle(command) {
            self.emit_engine_event(rejection.event(subject));
        }
    }

    fn try_handle(&mut self, command: Command) -> Result<(), Rejection> {
        let is_join = matches!(command, Command::Seat(SeatCommand::Join(_)));
        match command {
            Command::Seat(SeatCommand::Travel { actor, level }) => return self.travel(actor, level),
            Command::Seat(SeatCommand::Summon { actor, monster, at, awake }) => {
                return self.summon(actor, monster, at, awake);
            }
            Command::Seat(SeatCommand::Dismiss { actor, target }) => return self.dismiss(actor, target),
            Command::Host(HostCommand::ChangeLevel { level, restore, .. }) => return self.go_to(level, restore),
            Command::Build(ref build) => self.check_build(build)?,
            Command::Seat(SeatCommand::Ready { actor, .. }) => self.check_ready(actor)?,
            Command::Host(HostCommand::Checkpoint {}) => self.play.supplied_before.clone_from(&self.play.supplied),
            _ => {}
        }
        self.world.try_run(command, self.events)?;
        if is_join {
            self.welcome();
        }
        Ok(())
    }

    pub fn siege(&self) -> Option<&'a SiegeDef> {
        self.mode.siege(self.content)
    }

    /// The seat of the hero who gives a command.
    pub fn seat_of(&self, hero: ActorId) -> Result<&Seat, Denial> {
        self.world.state().seat_of(hero).filter(|seat| seat.is_present()).ok_or(Denial::NotHero)
    }

    pub fn heroes(&self) -> Vec<ActorId> {
        self.world.state().seats.iter().map(|seat| seat.hero).collect()
    }

    /// The nearest that lives within so many units of a place, at any height.
    pub fn hero_near(&self, at: IVec2, reach: i32) -> Option<ActorId> {
        let state = self.world.state();
        let living = state.seats.iter().filter_map(|seat| state.actor(seat.hero)).filter(|hero| !hero.is_dead());
        let gaps = living.map(|hero| (length(hero.position.truncate() - at), hero.id));
        gaps.min().filter(|&(gap, _)| gap <= reach).map(|(_, hero)| hero)
    }

    pub fn is_alive(&self, id: ActorId) -> bool {
        self.world.state().actor(id).is_some_and(|actor| !actor.is_dead())
    }

    /// A refusal, as for an actor that is dead, is of no concern.
    pub fn host(&mut self, command: HostCommand) {
        _ = self.world.try_run(Command::Host(command), self.events);
    }

    /// For the mode's own bookkeeping, whose events would be no news to players.
    pub fn quietly(&mut self, command: Command) {
        _ = self.world.try_run(command, &mut Vec::new());
    }

    pub fn emit(&mut self, event: ModeEvent) {
        self.emit_engine_event(event.into());
    }

    pub fn emit_engine_event(&mut self, what: EventKind) {
        self.events.push(Event { tick: self.world.state().tick, what });
    }

    /// From 0 to `count - 1`. A sure outcome uses no roll.
    pub fn random(&mut self, count: usize) -> usize {
        if count > 1 { self.world.random(count as u32) as usize } else { 0 }
    }
}
