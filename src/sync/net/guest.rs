//! One connection as the authority sees it: the checks on what it sends, and its orders that wait for a tick.

use std::collections::VecDeque;

use super::wire::{self, Denial};
use super::{MAX_LEAD, MAX_MESSAGE_BYTES, MAX_PIECES_AT_ONCE, SILENCE_TICKS};
use crate::content::Content;
use crate::math::Tick;
use crate::sim::build::BuildCommand;
use crate::sim::{Command, World};

/// What a plain message costs. Each piece that is checked, placed or taken down costs 1.
const MESSAGE: i32 = 64;
const BYTES_FOR_ONE: usize = 4;
const ALLOWANCE_A_TICK: i32 = 4 * MESSAGE;
const MAX_ALLOWANCE: i32 = 256 * MESSAGE;
const MAX_DEBT: i32 = 128 * MESSAGE;
/// The least that a command which can move many pieces costs.
const BULK: i32 = 8 * MESSAGE;
/// Once refused messages have cost this much, less what time forgives, the connection is a flood.
const MAX_EXCESS: i32 = 1024 * MESSAGE;
/// Bulk orders go one to a tick, and those behind them wait.
const MAX_WAITING: usize = 512;
/// The fewest ticks between two snapshots for one connection.
const SNAPSHOT_TICKS: u32 = 25;

/// Names a connection for as long as its room runs.
pub type Connection = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feed {
    Resting,
    /// It gets a snapshot after the next tick that allows one.
    Wanting,
    Following,
}

struct Order {
    sequence: u32,
    tick: Tick,
    command: Command,
    is_bulk: bool,
}

pub(super) struct Guest {
    pub connection: Connection,
    pub seat: u8,
    pub feed: Feed,
    last_sequence: u32,
    waiting: VecDeque<Order>,
    /// A dear command may leave it below zero.
    allowance: i32,
    excess: i32,
    silent_ticks: u32,
    snapshot_wait: u32,
}

impl Guest {
    pub fn new(connection: Connection, seat: u8) -> Self {
        Self {
            connection,
            seat,
            feed: Feed::Resting,
            last_sequence: 0,
            waiting: VecDeque::new(),
            allowance: MAX_ALLOWANCE,
            excess: 0,
            silent_ticks: 0,
            snapshot_wait: 0,
        }
    }

    /// Charges for a message before it is read. Only an order is refused for its rate alone.
    pub fn hear(&mut self, bytes: &[u8]) -> Result<(), Denial> {
        self.silent_ticks = 0;
        let cost = MESSAGE.max((bytes.len().min(MAX_MESSAGE_BYTES) / BYTES_FOR_ONE) as i32);
        let is_too_soon = self.allowance <= 0 || self.waiting.len() >= MAX_WAITING;
        if is_too_soon {
            self.excess = self.excess.saturating_add(cost);
        } else {
            self.charge(cost);
        }
        if self.excess > MAX_EXCESS {
            Err(Denial::Flood)
        } else if bytes.len() > MAX_MESSAGE_BYTES {
            Err(Denial::TooLarge)
        } else if is_too_soon && wire::sequence_of(bytes) > 0 {
            Err(Denial::TooFrequent)
        } else {
            Ok(())
        }
    }

    /// Checks an order, and holds it for its tick. One that is late goes on the next open tick.
    pub fn order(&mut self, sequence: u32, tick: Tick, bytes: &[u8], world: &World) -> Result<(), Denial> {
        if sequence <= self.last_sequence {
            return Err(Denial::Repeated);
        }
        self.last_sequence = sequence;
        let (command, state): (Command, _) = (wire::decode(bytes)?, world.state());
        wire::check_form(&command, world.content())?;
        if Some(command.sender().ok_or(Denial::HostOnly)?) != state.seat(self.seat).map(|seat| seat.hero) {
            return Err(Denial::NotYours);
        }
        let (is_bulk, tick) =
            (self.charge_for_bulk(&command, world.content())?, tick.min(state.tick.saturating_add(MAX_LEAD)));
        self.waiting.push_back(Order { sequence, tick, command, is_bulk });
        Ok(())
    }

    fn charge_for_bulk(&mut self, command: &Command, content: &Content) -> Result<bool, Denial> {
        use BuildCommand::{MovePiece, Paste, PlaceAll, Redo, Replace, Undo};
        let pieces = match command {
            // Moving or replacing a piece tries out the fall of all that it holds up, even when it is refused.
            Command::Build(
                build @ (Paste(_) | PlaceAll { .. } | Undo { .. } | Redo { .. } | MovePiece { .. } | Replace { .. }),
            ) => build.placements(content).ok().map(|pieces| pieces.len()),
            Command::Play(play) if play.is_bulk() => None,
            _ => return Ok(false),
        };
        // Finding that a blueprint is unreadable can be as much work as reading the largest.
        self.charge(pieces.map_or(MAX_DEBT, |count| BULK + count as i32));
        if pieces.is_some_and(|count| count > MAX_PIECES_AT_ONCE) { Err(Denial::TooLarge) } else { Ok(true) }
    }

    pub fn charge_for_pieces(&mut self, count: usize) {
        self.charge(count as i32);
    }

    fn charge(&mut self, cost: i32) {
        self.allowance = (self.allowance - cost).max(-MAX_DEBT);
    }

    /// Hands over the orders that are due, in the order that they came.
    pub fn take_due(&mut self, tick: Tick, commands: &mut Vec<Command>) {
        while let Some(order) = self.waiting.pop_front_if(|order| order.tick <= tick) {
            commands.push(order.command);
            if order.is_bulk {
                break;
            }
        }
    }

    /// Counts a tick, and says whether it is the one on which silence lets go of the held keys.
    pub fn age(&mut self) -> bool {
        self.allowance = (self.allowance + ALLOWANCE_A_TICK).min(MAX_ALLOWANCE);
        self.excess = (self.excess - ALLOWANCE_A_TICK).max(0);
        self.snapshot_wait = self.snapshot_wait.saturating_sub(1);
        self.silent_ticks = self.silent_ticks.saturating_add(1);
        self.silent_ticks == SILENCE_TICKS + 1
    }

    pub fn is_owed_snapshot(&self) -> bool {
        self.feed == Feed::Wanting && self.snapshot_wait == 0
    }

    /// Notes that a snapshot is on its way, and gives the last order that is settled in it.
    pub fn start_following(&mut self) -> u32 {
        (self.feed, self.snapshot_wait) = (Feed::Following, SNAPSHOT_TICKS);
        self.waiting.front().map_or(self.last_sequence, |order| order.sequence - 1)
    }
}
