//! One connection as the authority sees it: the checks on what it sends, and its orders that wait for a tick.

use std::collections::VecDeque;

use serde_json::Value;

use super::rate::{BULK, MAX_DEBT, Rate};
use super::wire::{self, Denial};
use super::{MAX_LEAD, MAX_MESSAGE_BYTES, MAX_PIECES_AT_ONCE, SILENCE_TICKS};
use crate::content::Content;
use crate::math::Tick;
use crate::sim::build_commands::BuildCommand;
use crate::sim::building::visits_in;
use crate::sim::host::HostCommand;
use crate::sim::{Command, World};
use crate::sync::request;

/// Orders wait behind a bulk one, which has a tick to itself, and once a player's share of a tick is spent.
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
    /// Whether rules have been shown it.
    is_judged: bool,
}

pub(super) struct Client {
    pub connection: Connection,
    pub seat: u8,
    pub feed: Feed,
    last_sequence: u32,
    waiting: VecDeque<Order>,
    /// Whether it took over a live connection, whose earlier orders will never be answered.
    has_lost_orders: bool,
    silent_ticks: u32,
    snapshot_wait: u32,
}

impl Client {
    pub fn new(connection: Connection, seat: u8) -> Self {
        Self {
            connection,
            seat,
            feed: Feed::Resting,
            last_sequence: 0,
            waiting: VecDeque::new(),
            has_lost_orders: false,
            silent_ticks: 0,
            snapshot_wait: 0,
        }
    }

    pub fn resume(&mut self) {
        (self.feed, self.has_lost_orders) = (Feed::Wanting, true);
    }

    /// Charges for a message before it is read. Only an order is refused for its rate alone.
    pub fn receive_message(&mut self, bytes: &[u8], rate: &mut Rate) -> Result<(), Denial> {
        self.silent_ticks = 0;
        let is_too_soon = !rate.admit(bytes.len(), self.waiting.len() < MAX_WAITING);
        if rate.is_flood() {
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
    pub fn order(
        &mut self,
        sequence: u32,
        tick: Tick,
        bytes: &[u8],
        world: &World,
        rate: &mut Rate,
    ) -> Result<(), Denial> {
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
            (charge_for_bulk(&command, world.content(), rate)?, tick.min(state.tick.saturating_add(MAX_LEAD)));
        self.waiting.push_back(Order { sequence, tick, command, is_bulk, is_judged: false });
        Ok(())
    }

    /// The orders that are due and that rules may forbid, each once, with their numbers.
    pub fn take_unjudged(&mut self, world: &World) -> Vec<(u32, Value)> {
        let due = self.waiting.iter_mut().filter(|order| order.tick <= world.state().tick && !order.is_judged);
        due.filter_map(|order| {
            order.is_judged = true;
            Some((order.sequence, request::for_judgement(&mut order.command, world)?))
        })
        .collect()
    }

    /// Puts its refusal in an order's place, so that rules hear of that as they would alone.
    pub fn forbid(&mut self, sequence: u32, message: &str) {
        if let Some(order) = self.waiting.iter_mut().find(|order| order.sequence == sequence)
            && let Some(actor) = order.command.sender()
        {
            order.command = Command::Host(HostCommand::refuse(actor, message));
        }
    }

    /// Runs the orders that are due, in the order that they came, for as long as the player's share of the tick lasts.
    pub fn run_due(&mut self, tick: Tick, rate: &mut Rate, run: &mut dyn FnMut(Command)) {
        let is_build = |order: &Order| order.is_bulk || matches!(order.command, Command::Build(_));
        while let Some(order) = self.waiting.pop_front_if(|order| order.tick <= tick && rate.may_run(is_build(order))) {
            rate.note_order(visits_in(|| run(order.command)));
            if order.is_bulk {
                break;
            }
        }
    }

    /// Counts a tick, and says whether it is the one on which silence lets go of the held keys.
    pub fn age(&mut self) -> bool {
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
        let latest = if std::mem::take(&mut self.has_lost_orders) { u32::MAX } else { self.last_sequence };
        self.waiting.front().map_or(latest, |order| order.sequence - 1)
    }
}

/// Says whether the command is a bulk one.
fn charge_for_bulk(command: &Command, content: &Content, rate: &mut Rate) -> Result<bool, Denial> {
    use BuildCommand::{MovePiece, Paste, PlaceAll, Plan, Redo, Replace, Undo};
    let pieces = match command {
        // Moving or replacing a piece tries out the fall of all that it holds up, even when it is refused.
        Command::Build(
            build @ (Paste(_)
            | Plan(_)
            | PlaceAll { .. }
            | Undo { .. }
            | Redo { .. }
            | MovePiece { .. }
            | Replace { .. }),
        ) => build.placements(content).ok().map(|pieces| pieces.len()),
        Command::Seat(command) if command.is_bulk() => None,
        _ => return Ok(false),
    };
    // Finding that a blueprint is unreadable can be as much work as reading the largest.
    rate.charge(pieces.map_or(MAX_DEBT, |count| BULK + count as i32));
    if pieces.is_some_and(|count| count > MAX_PIECES_AT_ONCE) { Err(Denial::TooLarge) } else { Ok(true) }
}
