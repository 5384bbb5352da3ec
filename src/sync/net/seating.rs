//! Which player has which seat, and the joins and leaves that make the world agree.

use super::wire::Denial;
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::sim::seats::{Join, MAX_PRESENT, Seat, SeatCommand};
use crate::sim::{Command, World};

/// A seat whose hero belongs in the world.
struct Presence {
    seat: u8,
    kind: Id<ActorDef>,
    /// Nothing while its player is connected.
    ticks_left: Option<u32>,
}

pub(super) struct Seating {
    /// By seat. A player keeps one for good.
    pub players: Vec<String>,
    pub has_rivals: bool,
    presences: Vec<Presence>,
}

impl Seating {
    pub fn new(players: Vec<String>, has_rivals: bool) -> Self {
        Self { players, has_rivals, presences: Vec::new() }
    }

    /// Whether a seat's hero is in the world for a player. Rules may fill the seats past the players' with heroes of their own.
    pub fn is_players(&self, seat: &Seat) -> bool {
        seat.is_present() && usize::from(seat.number) < self.players.len()
    }

    pub fn take(&mut self, player: &str, hero: &str, world: &World) -> Result<u8, Denial> {
        let place = self.players.iter().position(|known| known == player).unwrap_or(self.players.len());
        let seat = u8::try_from(place).map_err(|_| Denial::NoSeats)?;
        if world.state().seat(seat).is_some_and(|seat| seat.is_banned) {
            return Err(Denial::Banned);
        } else if world.state().is_locked && place == self.players.len() {
            return Err(Denial::Locked);
        } else if self.presences.iter().filter(|presence| presence.seat != seat).count() >= MAX_PRESENT {
            return Err(Denial::Full);
        }
        let kind = world.state().seat(seat).map(|seat| seat.kind).or_else(|| playable(hero, world));
        let kind = kind.ok_or(Denial::Hero)?;
        if place == self.players.len() {
            self.players.push(player.into());
        }
        self.presences.retain(|presence| presence.seat != seat);
        self.presences.push(Presence { seat, kind, ticks_left: None });
        Ok(seat)
    }

    /// The seat's hero, if it has come, leaves after so many ticks.
    pub fn vacate(&mut self, seat: u8, ticks: u32, world: &World) {
        self.presences.retain(|presence| presence.seat != seat);
        let present = world.state().seat(seat).filter(|seat| seat.is_present() && ticks > 0);
        self.presences.extend(present.map(|it| Presence { seat, kind: it.kind, ticks_left: Some(ticks) }));
    }

    /// Counts a tick, and adds its leaves and then its joins.
    pub fn add_joins_and_leaves(&mut self, world: &World, commands: &mut Vec<Command>) {
        let state = world.state();
        self.presences.retain(|presence| {
            presence.ticks_left != Some(0) && state.seat(presence.seat).is_none_or(|it| !it.is_banned)
        });
        for seat in state.seats.iter().filter(|seat| self.is_players(seat)) {
            if self.presences.iter().all(|presence| presence.seat != seat.number) {
                commands.push(Command::Seat(SeatCommand::Leave { seat: seat.number }));
            }
        }
        for Presence { seat, kind, ticks_left } in &mut self.presences {
            ticks_left.iter_mut().for_each(|ticks| *ticks -= 1);
            if state.seat(*seat).is_none_or(|seat| !seat.is_present()) {
                let team = self.has_rivals.then(|| (*seat).into());
                commands.push(Command::Seat(SeatCommand::Join(Join { seat: *seat, actor: *kind, team, at: None })));
            }
        }
    }
}

/// Only a hero, or a player could come as a boss. With no name, it is the first.
fn playable(name: &str, world: &World) -> Option<Id<ActorDef>> {
    let content = world.content();
    let mut kinds = content.playable(world.game()).into_iter().map(|hero| content.heroes[hero].actor);
    kinds.find(|&kind| name.is_empty() || content.actors.name(kind) == name)
}
