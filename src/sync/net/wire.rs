//! What travels between a client and the server, as postcard.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::content::{Content, references_in};
use crate::games::World;
use crate::math::Tick;
use crate::sim::{ActorId, Command, Event, EventKind};
use crate::sync::Entry;
use crate::sync::storage::replay::RULES;

/// Goes up with any change to the types here.
const PROTOCOL: u32 = 4;
/// Three numbers, each padded as far as postcard allows.
const MAX_ORDER_HEAD: usize = 15;

/// From a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The command's own bytes follow, so that an order can be refused by number without being read.
    Order {
        /// Rises with each order on a connection, from 1.
        sequence: u32,
        /// The tick that the client predicted it at.
        tick: Tick,
    },
    /// Asks for a [`Notice::Pong`], and shows that the client is still there.
    Ping { stamp: u32 },
    /// Asks for no more ticks until the next snapshot.
    Rest,
    /// Asks for a snapshot and the ticks after it. A new connection gets nothing until it does.
    Snapshot,
    /// Asks for a snapshot, with the digests of the parts of a state whose hash was wrong.
    Mismatch { tick: Tick, parts: Vec<u32> },
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    /// The next tick's commands, and at times the hash after it.
    Tick {
        commands: Commands,
        hash: Option<[u8; 8]>,
    },
    /// Orders up to `settled` are in the save, or were refused.
    Snapshot {
        seat: u8,
        settled: u32,
        #[serde(with = "serde_bytes")]
        save: Vec<u8>,
    },
    /// `sequence` is 0 for a message that has none.
    Refused {
        sequence: u32,
        why: Denial,
    },
    Pong {
        stamp: u32,
    },
    /// Answers a [`Request::Mismatch`] with the first part that differed, if the server looked into it.
    Diagnosis {
        tick: Tick,
        part: Option<String>,
    },
}

/// One tick's commands. The host's run first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Commands {
    pub host: Vec<Command>,
    pub players: Vec<Command>,
    /// What rules did just before the tick.
    #[serde(default)]
    pub before: Vec<Entry>,
    /// What they did just after it.
    #[serde(default)]
    pub after: Vec<Entry>,
}

impl Commands {
    pub fn iter(&self) -> impl Iterator<Item = &Command> {
        self.host.iter().chain(&self.players)
    }

    pub(super) fn check_form(&self, content: &Content) -> Result<(), Denial> {
        self.iter().try_for_each(|command| check_form(command, content))?;
        self.before.iter().chain(&self.after).all(|entry| fits(entry, content)).then_some(()).ok_or(Denial::Malformed)
    }

    pub(super) fn drop_malformed(&mut self, content: &Content) {
        for commands in [&mut self.host, &mut self.players] {
            commands.retain(|command| check_form(command, content).is_ok());
        }
        for entries in [&mut self.before, &mut self.after] {
            entries.retain(|entry| fits(entry, content));
        }
    }

    pub(super) fn run(&self, world: &mut World, events: &mut Vec<Event>) {
        self.before.iter().for_each(|entry| entry.apply(world));
        world.step_with(events, |run| self.iter().cloned().for_each(run));
        self.after.iter().for_each(|entry| entry.apply(world));
    }
}

/// Why a player or a message was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "camelCase")]
pub enum Denial {
    #[error("That is someone else's actor.")]
    NotYours,
    #[error("Only the host may give that command.")]
    HostOnly,
    #[error("That message has been sent before.")]
    Repeated,
    #[error("That message cannot be read.")]
    Malformed,
    #[error("A command may have at most 64 kB and 4,096 pieces.")]
    TooLarge,
    #[error("Commands are coming too fast.")]
    TooFrequent,
    /// The connection must be closed.
    #[error("Far too many messages came at once.")]
    Flood,
    #[error("There is no connection to the server.")]
    Offline,
    #[error("The server runs another version of Runemason.")]
    Version,
    #[error("The server has other content packs or overlays.")]
    Content,
    #[error("The room has 16 players already.")]
    Full,
    #[error("The room keeps the heroes of 256 players, and takes no new ones.")]
    NoSeats,
    #[error("That hero cannot be played in this room.")]
    Hero,
    #[error("The room's founder has removed you from it.")]
    Banned,
    #[error("The room's founder has locked it to new players.")]
    Locked,
    /// The tick brings the rules' own message.
    #[error("The game's rules forbid that.")]
    Forbidden,
}

impl Denial {
    pub(super) fn rejection(self, actor: Option<ActorId>) -> EventKind {
        EventKind::Rejected { actor, reason: self.into(), message: self.to_string(), skill: None }
    }
}

/// What a client says of itself on joining. Only two ends with the same greeting can agree on a tick.
pub fn greeting(content: &Content) -> String {
    format!("{PROTOCOL}.{RULES} {:016x}", content.fingerprint())
}

pub fn check_greeting(theirs: &str, content: &Content) -> Result<(), Denial> {
    let ours = greeting(content);
    if theirs.split(' ').next() != ours.split(' ').next() {
        return Err(Denial::Version);
    }
    if theirs == ours { Ok(()) } else { Err(Denial::Content) }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

/// Nothing may be left over.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Denial> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Denial::Malformed),
    }
}

/// The message that gives a command.
pub fn order(sequence: u32, tick: Tick, command: &Command) -> Vec<u8> {
    [encode(&Request::Order { sequence, tick }), encode(command)].concat()
}

/// An order's number, or 0 for any other message. It reads only the first few bytes.
pub(super) fn sequence_of(bytes: &[u8]) -> u32 {
    match postcard::from_bytes(&bytes[..bytes.len().min(MAX_ORDER_HEAD)]) {
        Ok(Request::Order { sequence, .. }) => sequence,
        _ => 0,
    }
}

/// Holds a command that came as bytes to what the JSON reader asks. Positions were checked as they were read.
pub(super) fn check_form(command: &Command, content: &Content) -> Result<(), Denial> {
    if is_known(command, content) && command.malformation().is_none() { Ok(()) } else { Err(Denial::Malformed) }
}

fn fits(entry: &Entry, content: &Content) -> bool {
    is_known(entry, content) && entry.is_well_formed()
}

fn is_known(message: &impl Serialize, content: &Content) -> bool {
    references_in(|| drop(encode(message))).into_iter().all(|id| content.name_of(id).is_some())
}
