//! The predicted world: the confirmed one, run on a few ticks with the player's own unconfirmed commands.

use super::MAX_LEAD;
use super::seen_events::SeenEvents;
use crate::games::World;
use crate::math::Tick;
use crate::sim::{Command, Event};

/// If no frame takes them, as in a paused game, events are dropped after this many ticks.
const UNTOLD_TICKS: Tick = 250;

/// A command that has been sent, and is neither sealed nor refused.
pub(super) struct Pending {
    pub sequence: u32,
    pub tick: Tick,
    pub command: Command,
    pub is_predicted: bool,
}

pub(super) struct Prediction {
    pub world: World,
    /// For the picture and the sound: each event once, and as early as it can be trusted.
    pub untold: Vec<Event>,
    seen: SeenEvents,
    /// The confirmed tick that it starts from, unless it must start again.
    start: Option<Tick>,
}

impl Prediction {
    pub fn new(confirmed: &World) -> Self {
        Self { world: confirmed.clone(), untold: Vec::new(), seen: SeenEvents::default(), start: None }
    }

    /// The confirmed world, or what is pending, has changed.
    pub fn outdate(&mut self) {
        self.start = None;
    }

    pub fn confirm(&mut self, events: &[Event]) {
        self.outdate();
        self.untold.extend(events.iter().filter(|event| self.seen.confirmed(event)).cloned());
        if let Some(latest) = events.last() {
            self.untold.retain(|event| event.tick.saturating_add(UNTOLD_TICKS) > latest.tick);
        }
    }

    /// Runs to a tick, or as near as it may without going back. Says whether the world changed.
    pub fn run_to(&mut self, wanted: Tick, confirmed: &World, pending: &[Pending]) -> bool {
        let (start, reached) = (confirmed.state().tick, self.world.state().tick);
        let end = wanted.max(reached).clamp(start, start.saturating_add(MAX_LEAD));
        let is_outdated = self.start.replace(start).is_none();
        if is_outdated {
            self.world = confirmed.clone();
            let awaited = pending.iter().filter(|order| order.is_predicted).map(|order| order.tick);
            self.seen.start_again(awaited.fold(start, Tick::min));
        }
        let mut events = Vec::new();
        for tick in self.world.state().tick..end {
            // One that has missed its tick will be placed on the next open one, which is `start` at the earliest.
            for order in pending.iter().filter(|order| order.is_predicted && order.tick.max(start) == tick) {
                _ = self.world.send(order.command.clone());
            }
            self.world.step(&mut events);
        }
        self.untold.extend(events.into_iter().filter(|event| self.seen.predicted(event)));
        is_outdated || end != reached
    }
}

/// Whether a command is one of a player's controls, whose effect shows at once. The rest wait for the server.
pub(super) fn is_control(command: &Command) -> bool {
    use Command::{Aim, Cast, Move, Press, Release, ReleaseAll};
    matches!(command, Press { .. } | Release { .. } | ReleaseAll { .. } | Move { .. } | Aim { .. } | Cast { .. })
}
