//! The server's side of a room: it checks what clients send, and seals one list of commands for each tick.

use std::rc::Rc;

use super::desync::{Report, Trail};
use super::guest::{Connection, Feed, Guest};
use super::journal::{self, Journal, Record};
use super::seating::Seating;
use super::wire::{self, Commands, Denial, Notice, Request};
use super::{CHECK_TICKS, LINGER_TICKS};
use crate::content::Content;
use crate::sim::build::BuildEvent;
use crate::sim::{Command, Event, Happening, World};
use crate::sync::{StoredError, save};

/// The fewest ticks between two snapshots of a room, however many players ask.
const SNAPSHOT_TICKS: u32 = 5;
/// The fewest ticks between two reports, since any client can claim a mismatch.
const REPORT_TICKS: u32 = 250;

/// What a client's message came to.
#[derive(Debug, Default)]
pub struct Answer {
    /// For the sender, at once.
    pub reply: Option<Vec<u8>>,
    pub denial: Option<Denial>,
    pub report: Option<Report>,
}

/// One message, and who gets it.
#[derive(Debug)]
pub struct Letter {
    pub to: Vec<Connection>,
    pub bytes: Vec<u8>,
}

/// A tick that has run. Its letters may go only once its record, and every earlier one, is stored.
#[derive(Debug)]
pub struct Seal {
    pub record: Option<Record>,
    pub letters: Vec<Letter>,
}

pub struct Authority {
    world: World,
    seating: Seating,
    guests: Vec<Guest>,
    /// The host's commands for the next tick.
    host: Vec<Command>,
    journal: Journal,
    trail: Trail,
    snapshot_wait: u32,
    report_wait: u32,
}

impl Authority {
    /// Among rivals, each seat is a team of its own.
    pub fn new(world: World, has_rivals: bool) -> Self {
        Self::seated(world, Seating::new(Vec::new(), has_rivals))
    }

    /// Goes on from a stored snapshot and the entries since. Heroes that were present wait for their players.
    pub fn open(snapshot: &[u8], entries: &[Vec<u8>], content: Rc<Content>) -> Result<Self, StoredError> {
        let (world, seating) = journal::open(snapshot, entries, content)?;
        let present: Vec<_> = world.state().seats.iter().filter(|it| it.is_present()).map(|it| it.number).collect();
        let mut authority = Self::seated(world, seating);
        present.into_iter().for_each(|seat| authority.vacate(seat, LINGER_TICKS));
        Ok(authority)
    }

    fn seated(world: World, seating: Seating) -> Self {
        let (guests, host, journal, trail) = Default::default();
        Self { world, seating, guests, host, journal, trail, snapshot_wait: 0, report_wait: 0 }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Whether nobody is connected, and no hero is left in the world.
    pub fn is_idle(&self) -> bool {
        self.guests.is_empty() && !self.world.state().seats.iter().any(|seat| seat.is_present())
    }

    /// Gives a player's seat to a connection, in place of any that had it. `hero` counts only on a first visit.
    pub fn admit(&mut self, connection: Connection, player: &str, hero: &str) -> Result<u8, Denial> {
        let seat = self.seating.take(player, hero, &self.world)?;
        self.guests.retain(|guest| guest.seat != seat);
        self.guests.push(Guest::new(connection, seat));
        self.let_go(seat);
        Ok(seat)
    }

    /// Ends a connection. If it was lost, and not closed, its hero stays a while.
    pub fn dismiss(&mut self, connection: Connection, is_lost: bool) {
        if let Some(place) = self.guests.iter().position(|guest| guest.connection == connection) {
            let seat = self.guests.remove(place).seat;
            self.vacate(seat, if is_lost { LINGER_TICKS } else { 0 });
        }
    }

    /// Takes any bytes from a client.
    pub fn receive(&mut self, connection: Connection, bytes: &[u8]) -> Answer {
        let Some(place) = self.guests.iter().position(|guest| guest.connection == connection) else {
            return Answer::default();
        };
        self.hear(place, bytes).unwrap_or_else(|why| Answer {
            reply: Some(wire::encode(&Notice::Refused { sequence: wire::sequence_of(bytes), why })),
            denial: Some(why),
            report: None,
        })
    }

    /// Runs the next tick with the orders that are due. It never waits for a client.
    pub fn seal(&mut self) -> Seal {
        let commands = self.gather();
        let mut events = Vec::new();
        self.trail.note(&self.world, &commands);
        commands.run(&mut self.world, &mut events);
        self.charge_builders(&events);
        self.report_wait = self.report_wait.saturating_sub(1);

        let record = self.journal.note(&commands, &self.world, &self.seating);
        let hash = self.world.state().tick.is_multiple_of(CHECK_TICKS).then(|| self.world.hash().to_le_bytes());
        let to = self.guests.iter().filter(|guest| guest.feed == Feed::Following).map(|it| it.connection).collect();
        let mut letters = vec![Letter { to, bytes: wire::encode(&Notice::Tick { commands, hash }) }];
        self.add_snapshots(&mut letters);
        Seal { record, letters }
    }

    /// The whole room, to be stored in place of all its records so far.
    pub fn snapshot(&mut self) -> Record {
        self.journal.snapshot(&self.world, &self.seating)
    }

    fn hear(&mut self, place: usize, bytes: &[u8]) -> Result<Answer, Denial> {
        let guest = &mut self.guests[place];
        guest.hear(bytes)?;
        let (request, rest) = postcard::take_from_bytes(bytes).map_err(|_| Denial::Malformed)?;
        let mut answer = Answer::default();
        match request {
            Request::Order { sequence, tick } => guest.order(sequence, tick, rest, &self.world)?,
            _ if !rest.is_empty() => return Err(Denial::Malformed),
            Request::Ping { stamp } => answer.reply = Some(wire::encode(&Notice::Pong { stamp })),
            Request::Rest => guest.feed = Feed::Resting,
            Request::Snapshot => guest.feed = Feed::Wanting,
            Request::Mismatch { tick, parts } => {
                guest.feed = Feed::Wanting;
                if self.report_wait == 0 {
                    (self.report_wait, answer.report) = (REPORT_TICKS, self.trail.report(tick, &parts));
                }
                let part = answer.report.as_ref().map(|report| report.part.clone());
                answer.reply = Some(wire::encode(&Notice::Diagnosis { tick, part }));
            }
        }
        Ok(answer)
    }

    /// Players take turns to go first, so that no seat wins every tie.
    fn gather(&mut self) -> Commands {
        let (tick, count) = (self.world.state().tick, self.guests.len());
        let mut players = Vec::new();
        for turn in 0..count {
            let guest = &mut self.guests[(tick as usize + turn) % count];
            guest.take_due(tick, &mut players);
            if guest.age() {
                let seat = guest.seat;
                self.let_go(seat);
            }
        }
        self.seating.usher(&self.world, &mut self.host);
        Commands { host: std::mem::take(&mut self.host), players }
    }

    /// One small command can take down or put back thousands of pieces.
    fn charge_builders(&mut self, events: &[Event]) {
        use BuildEvent::{Collapsed, Placed, Removed};
        let mut builder = None;
        for event in events {
            let pieces = match event.what {
                Happening::Build(Placed { actor, .. }) => {
                    builder = actor;
                    1
                }
                Happening::Build(Removed { actor, broken, .. }) => {
                    builder = actor.filter(|_| !broken);
                    1
                }
                Happening::Build(Collapsed { ref pieces }) => pieces.len(),
                _ => continue,
            };
            let seat = builder.and_then(|hero| self.world.state().seat_of(hero)).map(|seat| seat.number);
            if let Some(guest) = self.guests.iter_mut().find(|guest| Some(guest.seat) == seat) {
                guest.charge_for_pieces(pieces);
            }
        }
    }

    fn add_snapshots(&mut self, letters: &mut Vec<Letter>) {
        self.snapshot_wait = self.snapshot_wait.saturating_sub(1);
        if self.snapshot_wait > 0 {
            return;
        }
        let mut saved = None;
        for guest in &mut self.guests {
            if guest.is_owed_snapshot() && self.world.state().seat(guest.seat).is_some_and(|seat| seat.is_present()) {
                let save = saved.get_or_insert_with(|| save::save(&self.world)).clone();
                let notice = Notice::Snapshot { seat: guest.seat, settled: guest.start_following(), save };
                letters.push(Letter { to: vec![guest.connection], bytes: wire::encode(&notice) });
                self.snapshot_wait = SNAPSHOT_TICKS;
            }
        }
    }

    fn vacate(&mut self, seat: u8, linger: u32) {
        self.seating.vacate(seat, linger, &self.world);
        self.let_go(seat);
    }

    fn let_go(&mut self, seat: u8) {
        let seat = self.world.state().seat(seat).filter(|seat| seat.is_present());
        self.host.extend(seat.map(|seat| Command::ReleaseAll { actor: seat.hero }));
    }
}
