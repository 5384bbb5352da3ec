//! The server's side of a room: it checks what clients send, and seals one list of commands for each tick.

use std::rc::Rc;

use super::client::{Client, Connection, Feed};
use super::desync::{Report, TickHistory};
use super::journal::{self, Journal, Record};
use super::rate::Rate;
use super::seating::Seating;
use super::wire::{self, Commands, Denial, Notice, Request};
use super::{CHECK_TICKS, LINGER_TICKS};
use crate::content::Content;
use crate::games::World;
use crate::sim::build_commands::BuildEvent;
use crate::sim::seats::MAX_SEATS;
use crate::sim::{Command, Event, EventKind};
use crate::sync::storage::save;
use crate::sync::{Session, StoredError};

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
pub struct Outgoing {
    pub to: Vec<Connection>,
    pub bytes: Vec<u8>,
}

/// A tick that has run. Its messages may go only once its record, and every earlier one, is stored.
#[derive(Debug)]
pub struct Seal {
    pub record: Option<Record>,
    pub outgoing: Vec<Outgoing>,
}

pub struct Authority {
    /// Rules may act on it just before [`Authority::tick`], and between that and [`Authority::seal`].
    pub session: Session,
    seating: Seating,
    clients: Vec<Client>,
    /// By seat.
    rates: Vec<Rate>,
    /// Connections that were dismissed for a ban, and are yet to be closed.
    pub banned: Vec<Connection>,
    /// The host's commands for the next tick.
    host: Vec<Command>,
    /// Those of a tick that has run and is not sealed.
    ticked: Option<Commands>,
    /// For orders that rules have forbidden.
    refusals: Vec<Outgoing>,
    journal: Journal,
    history: TickHistory,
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
        Self::rebuild(snapshot, entries, &[], content)
    }

    /// The same, and then through the ticks that were sealed after the last entry, as they were sent to clients.
    pub fn rebuild(
        snapshot: &[u8],
        entries: &[Vec<u8>],
        ticks: &[Vec<u8>],
        content: Rc<Content>,
    ) -> Result<Self, StoredError> {
        let (mut world, seating) = journal::open(snapshot, entries, content)?;
        for message in ticks {
            let Ok(Notice::Tick { commands, .. }) = wire::decode(message) else { return Err(StoredError::Altered) };
            commands.check_form(world.content()).map_err(|_| StoredError::Altered)?;
            commands.run(&mut world, &mut Vec::new());
        }
        let present: Vec<_> =
            world.state().seats.iter().filter(|it| seating.is_players(it)).map(|it| it.number).collect();
        let mut authority = Self::seated(world, seating);
        present.into_iter().for_each(|seat| authority.vacate(seat, LINGER_TICKS));
        Ok(authority)
    }

    fn seated(world: World, seating: Seating) -> Self {
        let ((clients, banned, host, ticked, refusals, journal), rates) =
            (Default::default(), vec![Rate::default(); MAX_SEATS]);
        let (history, session) = (TickHistory::new(&world), Session::shared(world));
        Self {
            session,
            seating,
            clients,
            rates,
            banned,
            host,
            ticked,
            refusals,
            journal,
            history,
            snapshot_wait: 0,
            report_wait: 0,
        }
    }

    pub fn world(&self) -> &World {
        &self.session.world
    }

    /// Whether nobody is connected, and no hero is left in the world.
    pub fn is_idle(&self) -> bool {
        self.clients.is_empty() && !self.session.world.state().seats.iter().any(|seat| self.seating.is_players(seat))
    }

    /// Gives a player's seat to a connection, in place of any that had it. `hero` counts only on a first visit.
    pub fn admit(&mut self, connection: Connection, player: &str, hero: &str) -> Result<u8, Denial> {
        let seat = self.seating.take(player, hero, &self.session.world)?;
        self.clients.retain(|client| client.seat != seat);
        self.clients.push(Client::new(connection, seat));
        self.let_go(seat);
        Ok(seat)
    }

    /// Seats a connection that was open before the room was rebuilt, and sends it a snapshot unasked.
    pub fn readmit(&mut self, connection: Connection, player: &str) -> Result<u8, Denial> {
        let seat = self.admit(connection, player, "")?;
        self.clients.last_mut().into_iter().for_each(Client::resume);
        Ok(seat)
    }

    /// Ends a connection. If it was lost, and not closed, its hero stays a while.
    pub fn dismiss(&mut self, connection: Connection, is_lost: bool) {
        if let Some(place) = self.clients.iter().position(|client| client.connection == connection) {
            let seat = self.clients.remove(place).seat;
            self.vacate(seat, if is_lost { LINGER_TICKS } else { 0 });
        }
    }

    /// Takes any bytes from a client.
    pub fn receive(&mut self, connection: Connection, bytes: &[u8]) -> Answer {
        let Some(place) = self.clients.iter().position(|client| client.connection == connection) else {
            return Answer::default();
        };
        self.receive_message(place, bytes).unwrap_or_else(|why| Answer {
            reply: Some(wire::encode(&Notice::Refused { sequence: wire::sequence_of(bytes), why })),
            denial: Some(why),
            report: None,
        })
    }

    /// The orders that are due and that rules may forbid, each with its connection and its number.
    pub fn take_unjudged(&mut self) -> Vec<(Connection, u32, serde_json::Value)> {
        let of = |client: &mut Client| {
            client
                .take_unjudged(&self.session.world)
                .into_iter()
                .map(|(sequence, order)| (client.connection, sequence, order))
                .collect::<Vec<_>>()
        };
        self.clients.iter_mut().flat_map(of).collect()
    }

    pub fn forbid(&mut self, connection: Connection, sequence: u32, message: &str) {
        if let Some(client) = self.clients.iter_mut().find(|client| client.connection == connection) {
            client.forbid(sequence, message);
            self.refusals.push(Outgoing {
                to: vec![connection],
                bytes: wire::encode(&Notice::Refused { sequence, why: Denial::Forbidden }),
            });
        }
    }

    /// Runs the next tick with the orders that are due, and gives its events. It never waits for a client.
    pub fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.ticked.is_none() {
            self.ticked = Some(self.run_tick(&mut events));
            self.charge_builders(&events);
        }
        events
    }

    /// Closes the tick, and runs it first if that has not been done.
    pub fn seal(&mut self) -> Seal {
        self.tick();
        let commands = Commands { after: self.session.take_outbox(), ..self.ticked.take().unwrap_or_default() };
        self.history.note(&commands, &self.session.world);
        self.dismiss_banned();
        self.report_wait = self.report_wait.saturating_sub(1);

        let record = self.journal.note(&commands, &self.session.world, &self.seating);
        let hash = self
            .session
            .world
            .state()
            .tick
            .is_multiple_of(CHECK_TICKS)
            .then(|| self.session.world.hash().to_le_bytes());
        let to = self.clients.iter().filter(|client| client.feed == Feed::Following).map(|it| it.connection).collect();
        let mut outgoing = vec![Outgoing { to, bytes: wire::encode(&Notice::Tick { commands, hash }) }];
        outgoing.append(&mut self.refusals);
        self.add_snapshots(&mut outgoing);
        Seal { record, outgoing }
    }

    /// The whole room, to be stored in place of all its records so far.
    pub fn snapshot(&mut self) -> Record {
        // What rules did on opening the room is in it, and nobody follows yet.
        if !self.session.take_outbox().is_empty() {
            self.history = TickHistory::new(&self.session.world);
        }
        self.journal.snapshot(&self.session.world, &self.seating)
    }

    fn receive_message(&mut self, place: usize, bytes: &[u8]) -> Result<Answer, Denial> {
        let client = &mut self.clients[place];
        let rate = &mut self.rates[usize::from(client.seat)];
        client.receive_message(bytes, rate)?;
        let (request, rest) = postcard::take_from_bytes(bytes).map_err(|_| Denial::Malformed)?;
        let mut answer = Answer::default();
        match request {
            Request::Order { sequence, tick } => client.order(sequence, tick, rest, &self.session.world, rate)?,
            _ if !rest.is_empty() => return Err(Denial::Malformed),
            Request::Ping { stamp } => answer.reply = Some(wire::encode(&Notice::Pong { stamp })),
            Request::Rest => client.feed = Feed::Resting,
            Request::Snapshot => client.feed = Feed::Wanting,
            Request::Mismatch { tick, parts } => {
                client.feed = Feed::Wanting;
                if self.report_wait == 0 {
                    (self.report_wait, answer.report) = (REPORT_TICKS, self.history.report(tick, &parts));
                }
                let part = answer.report.as_ref().map(|report| report.part.clone());
                answer.reply = Some(wire::encode(&Notice::Diagnosis { tick, part }));
            }
        }
        Ok(answer)
    }

    /// The host's commands go first. Then players take turns to, so that no seat wins every tie.
    fn run_tick(&mut self, events: &mut Vec<Event>) -> Commands {
        let silent: Vec<_> = self.clients.iter_mut().filter_map(|client| client.age().then_some(client.seat)).collect();
        silent.into_iter().for_each(|seat| self.let_go(seat));
        self.seating.add_joins_and_leaves(&self.session.world, &mut self.host);
        let mut commands = Commands {
            host: std::mem::take(&mut self.host),
            before: self.session.take_outbox(),
            ..Commands::default()
        };
        let (tick, count) = (self.session.world.state().tick, self.clients.len());
        self.session.world.step_with(events, |run| {
            commands.host.iter().cloned().for_each(&mut *run);
            for turn in 0..count {
                let client = &mut self.clients[(tick as usize + turn) % count];
                client.run_due(tick, &mut self.rates[usize::from(client.seat)], &mut |command| {
                    commands.players.push(command.clone());
                    run(command);
                });
            }
        });
        self.rates.iter_mut().for_each(Rate::age);
        commands
    }

    fn dismiss_banned(&mut self) {
        let state = self.session.world.state();
        let banned = self.clients.extract_if(.., |client| state.seat(client.seat).is_some_and(|seat| seat.is_banned));
        self.banned.extend(banned.map(|client| client.connection));
    }

    /// One small command can take down or put back thousands of pieces.
    fn charge_builders(&mut self, events: &[Event]) {
        use BuildEvent::{Collapsed, Placed, Removed};
        let mut builder = None;
        for event in events {
            let pieces = match event.what {
                EventKind::Build(Placed { actor, .. }) => {
                    builder = actor;
                    1
                }
                EventKind::Build(Removed { actor, broken, .. }) => {
                    builder = actor.filter(|_| !broken);
                    1
                }
                EventKind::Build(Collapsed { ref pieces }) => pieces.len(),
                _ => continue,
            };
            if let Some(seat) = builder.and_then(|hero| self.session.world.state().seat_of(hero)) {
                self.rates[usize::from(seat.number)].charge(pieces as i32);
            }
        }
    }

    fn add_snapshots(&mut self, outgoing: &mut Vec<Outgoing>) {
        self.snapshot_wait = self.snapshot_wait.saturating_sub(1);
        if self.snapshot_wait > 0 {
            return;
        }
        let mut saved = None;
        for client in &mut self.clients {
            if client.is_owed_snapshot()
                && self.session.world.state().seat(client.seat).is_some_and(|seat| seat.is_present())
            {
                let save = saved.get_or_insert_with(|| save::save(&self.session.world)).clone();
                let notice = Notice::Snapshot { seat: client.seat, settled: client.start_following(), save };
                outgoing.push(Outgoing { to: vec![client.connection], bytes: wire::encode(&notice) });
                self.snapshot_wait = SNAPSHOT_TICKS;
            }
        }
    }

    fn vacate(&mut self, seat: u8, linger: u32) {
        self.seating.vacate(seat, linger, &self.session.world);
        self.let_go(seat);
    }

    fn let_go(&mut self, seat: u8) {
        let seat = self.session.world.state().seat(seat).filter(|seat| seat.is_present());
        self.host.extend(seat.map(|seat| Command::ReleaseAll { actor: seat.hero }));
    }
}
