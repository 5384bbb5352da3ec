//! A room whose time, delays and storage are simulated, driven by the commands that users send.

use std::collections::VecDeque;
use std::rc::Rc;

use runemason::content::{Content, Id};
use runemason::games::World;
use runemason::sim::{ActorId, Command, Event, OverlayTiming};
use runemason::sync::net::wire::Denial;
use runemason::sync::net::{Authority, Connection, Record, Replica, Report};
use runemason::sync::request;
use serde_json::{Value, json};

use crate::support;

pub const TICK: u32 = 40;
/// Clients draw a frame this often, in milliseconds.
const FRAME: u32 = 10;

pub struct Client {
    pub replica: Replica,
    pub connection: Connection,
    /// Each way, in milliseconds, and the most that is added at random.
    pub delay: u32,
    pub jitter: u32,
    pub pings: bool,
    pub confirmed: Vec<Event>,
    /// What its picture and sound were told.
    pub shown: Vec<Event>,
    pub bytes_received: usize,
    up: VecDeque<(u32, Vec<u8>)>,
    down: VecDeque<(u32, Vec<u8>)>,
}

pub struct Room {
    pub content: Rc<Content>,
    pub authority: Authority,
    pub clients: Vec<Client>,
    /// A snapshot, and the entries since.
    pub stored: Vec<Vec<u8>>,
    pub reports: Vec<Report>,
    now: u32,
    dice: u32,
    last_connection: Connection,
}

pub fn flat(content: &Rc<Content>) -> World {
    World::new(content.clone(), Id::of("flat"), 1, OverlayTiming::default())
}

/// The events of a type, as users get them.
pub fn of_type(events: &[Event], kind: &str) -> Vec<Value> {
    events.iter().map(|event| json!(event)).filter(|event| event["type"] == kind).collect()
}

impl Client {
    pub fn hero(&self) -> ActorId {
        self.replica.hero().expect("it has joined")
    }

    pub fn take_reasons(&mut self) -> Vec<String> {
        let events = of_type(&std::mem::take(&mut self.confirmed), "rejected");
        events.iter().map(|event| event["reason"].as_str().expect("a refusal has a reason").into()).collect()
    }
}

impl Room {
    pub fn new() -> Self {
        Self::of(Authority::new(flat(&Rc::new(support::content(&[]))), false))
    }

    pub fn of(authority: Authority) -> Self {
        let (content, clients, stored, reports) = (authority.world().content().clone(), vec![], vec![], vec![]);
        Self { content, authority, clients, stored, reports, now: 0, dice: 1, last_connection: 0 }
    }

    pub fn world(&self) -> &World {
        self.authority.world()
    }

    /// Gives the client's place in `clients`, before anything has reached it.
    pub fn knock(&mut self, player: &str, hero: &str) -> Result<usize, Denial> {
        self.last_connection += 1;
        self.authority.admit(self.last_connection, player, hero)?;
        let mut replica = Replica::new(flat(&self.content));
        replica.rest(false);
        let (confirmed, shown, up, down) = Default::default();
        let connection = self.last_connection;
        self.clients.push(Client {
            replica,
            connection,
            delay: 0,
            jitter: 0,
            pings: true,
            confirmed,
            shown,
            bytes_received: 0,
            up,
            down,
        });
        Ok(self.clients.len() - 1)
    }

    pub fn join(&mut self, player: &str, hero: &str) -> usize {
        let client = self.knock(player, hero).expect("there is a seat");
        self.run(7);
        assert!(self.clients[client].replica.is_online(), "a snapshot came");
        client
    }

    pub fn command(&self, command: &Value) -> Command {
        request::command(&command.to_string(), &self.content).expect("the command is well formed")
    }

    /// Sends a command for the client's own hero.
    pub fn send(&mut self, client: usize, mut command: Value) {
        command["actor"] = self.clients[client].hero().0.into();
        let command = self.command(&command);
        self.clients[client].replica.send(command);
    }

    /// It ends just after a tick has been sealed, and has reached those with no delay.
    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks * TICK / FRAME {
            self.carry_up();
            self.now += FRAME;
            if self.now.is_multiple_of(TICK) {
                self.seal();
            }
            self.carry_down();
        }
    }

    fn seal(&mut self) {
        let seal = self.authority.seal();
        seal.record.into_iter().for_each(|record| self.store(record));
        for message in seal.outgoing {
            for client in 0..self.clients.len() {
                if message.to.contains(&self.clients[client].connection) {
                    self.post(client, message.bytes.clone());
                }
            }
        }
    }

    pub fn store(&mut self, record: Record) {
        if record.is_snapshot {
            self.stored.clear();
        }
        self.stored.push(record.bytes);
    }

    fn carry_up(&mut self) {
        for index in 0..self.clients.len() {
            if self.clients[index].pings && self.now.is_multiple_of(250) {
                self.clients[index].replica.ping(self.now.into());
            }
            for bytes in std::mem::take(&mut self.clients[index].replica.outbox) {
                let due = self.due(index);
                self.clients[index].up.push_back((due, bytes));
            }
            while let Some((_, bytes)) = self.clients[index].up.pop_front_if(|(due, _)| *due <= self.now) {
                let answer = self.authority.receive(self.clients[index].connection, &bytes);
                self.reports.extend(answer.report);
                answer.reply.into_iter().for_each(|reply| self.post(index, reply));
            }
        }
    }

    fn carry_down(&mut self) {
        for client in &mut self.clients {
            while let Some((_, bytes)) = client.down.pop_front_if(|(due, _)| *due <= self.now) {
                client.bytes_received += bytes.len();
                client.replica.receive(&bytes, self.now.into()).expect("the server's messages can be read");
            }
            client.replica.predict(self.now.into());
            client.confirmed.append(&mut client.replica.events);
            client.shown.extend(client.replica.take_shown_events());
        }
    }

    fn post(&mut self, client: usize, bytes: Vec<u8>) {
        let due = self.due(client);
        self.clients[client].down.push_back((due, bytes));
    }

    /// As on one TCP connection, a message waits for those before it.
    fn due(&mut self, client: usize) -> u32 {
        self.dice = self.dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.now + self.clients[client].delay + (self.dice >> 16) % (self.clients[client].jitter + 1)
    }

    #[track_caller]
    pub fn assert_agreed(&self, client: usize) {
        assert_eq!(self.clients[client].replica.confirmed().hash(), self.world().hash());
    }
}
