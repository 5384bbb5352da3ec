//! A client's side of a room: the confirmed world, the orders on their way, and a prediction for the picture.

use std::rc::Rc;

use super::pace::Pace;
use super::prediction::{Pending, Prediction, is_control};
use super::wire::{self, Commands, Denial, Notice, Request};
use super::{MAX_MESSAGE_BYTES, desync};
use crate::games::World;
use crate::math::{Stick, Tick};
use crate::sim::build_commands::BuildCommand;
use crate::sim::{ActorId, Command, Event, EventKind, Signal};
use crate::sync::storage::save;

/// More orders than a server would take at once.
const MAX_PENDING: usize = 512;
/// A pointer moves on every frame, and each aim goes to every player. So only one is sent in this many ticks.
const AIM_TICKS: u32 = 3;
/// So does a stick. Further moves wait for the next tick, when only the latest is sent.
const MOVES_A_TICK: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    None,
    Stepped,
    /// A snapshot took its place, so the events in between were never emitted.
    Loaded,
}

/// Times are in milliseconds, on any steady clock.
pub struct Replica {
    confirmed: World,
    seat: Option<u8>,
    /// Whether the present connection has brought a snapshot.
    is_online: bool,
    has_complained: bool,
    last_sequence: u32,
    pending: Vec<Pending>,
    /// The way that the player means to go, to be said again if the server lets go of it.
    stick: Stick,
    held_aim: Option<Command>,
    aim_wait: u32,
    /// Since the last tick.
    moves: u32,
    pace: Pace,
    prediction: Option<Prediction>,
    /// Messages for the server.
    pub outbox: Vec<Vec<u8>>,
    /// Confirmed events, less the refusals and signals that are for others.
    pub events: Vec<Event>,
    /// What the server found after a mismatch: the tick, and the first part that differed.
    pub diagnosis: Option<(Tick, Option<String>)>,
}

impl Replica {
    /// Takes any world of the client's content, to stand in until the first snapshot.
    pub fn new(world: World) -> Self {
        Self {
            confirmed: world,
            seat: None,
            is_online: false,
            has_complained: false,
            last_sequence: 0,
            pending: Vec::new(),
            stick: Stick::STILL,
            held_aim: None,
            aim_wait: 0,
            moves: 0,
            pace: Pace::default(),
            prediction: None,
            outbox: Vec::new(),
            events: Vec::new(),
            diagnosis: None,
        }
    }

    pub fn confirmed(&self) -> &World {
        &self.confirmed
    }

    /// The confirmed world, unless [`Replica::predict`] has been called.
    pub fn predicted(&self) -> &World {
        self.prediction.as_ref().map_or(&self.confirmed, |prediction| &prediction.world)
    }

    pub fn hero(&self) -> Option<ActorId> {
        self.confirmed.state().seat(self.seat?).map(|seat| seat.hero)
    }

    pub fn is_online(&self) -> bool {
        self.is_online
    }

    /// The usual round trip.
    pub fn delay(&self) -> Option<f64> {
        self.pace.delay
    }

    /// The builds that the server has not answered yet.
    pub fn pending_builds(&self) -> impl Iterator<Item = &BuildCommand> + Clone {
        self.pending
            .iter()
            .filter_map(|order| if let Command::Build(build) = &order.command { Some(build) } else { None })
    }

    /// Takes any bytes from the server, and says what they did to the confirmed world. Unreadable ones change nothing.
    pub fn receive(&mut self, bytes: &[u8], now: f64) -> Result<Progress, Denial> {
        match wire::decode(bytes)? {
            Notice::Tick { commands, hash } if self.is_online => {
                commands.check_form(self.confirmed.content())?;
                self.run(&commands, hash);
                self.pace.note_tick(self.confirmed.state().tick, now);
                return Ok(Progress::Stepped);
            }
            Notice::Tick { .. } => return Err(Denial::Malformed),
            Notice::Snapshot { seat, settled, save } => {
                let content = Rc::clone(self.confirmed.content());
                self.confirmed = save::load(&save, content).map_err(|_| Denial::Malformed)?;
                (self.seat, self.is_online, self.has_complained) = (Some(seat), true, false);
                self.pending.retain(|order| order.sequence > settled);
                self.pace.note_tick(self.confirmed.state().tick, now);
                self.prediction.iter_mut().for_each(Prediction::outdate);
                self.move_again();
                return Ok(Progress::Loaded);
            }
            Notice::Refused { sequence, why } => {
                self.pending.retain(|order| order.sequence != sequence);
                self.prediction.iter_mut().for_each(Prediction::outdate);
                if why != Denial::Forbidden {
                    self.refuse(why);
                }
            }
            Notice::Pong { stamp } => self.pace.note_round_trip(stamp_of(now).wrapping_sub(stamp).into()),
            Notice::Diagnosis { tick, part } => self.diagnosis = Some((tick, part)),
        }
        Ok(Progress::None)
    }

    /// Sends a well-formed command. Whether it is allowed is for the server to say.
    pub fn send(&mut self, command: Command) {
        let is_own_control = is_control(&command) && command.sender() == self.hero();
        match command {
            Command::Move { direction, .. } if is_own_control => {
                (self.stick, self.moves) = (direction, self.moves.saturating_add(1));
                if self.moves > MOVES_A_TICK {
                    return;
                }
            }
            Command::ReleaseAll { .. } if is_own_control => self.stick = Stick::STILL,
            Command::Aim { .. } if is_own_control && self.aim_wait > 0 => return self.held_aim = Some(command),
            _ => {}
        }
        // A press or a release acts on the latest direction and, unless it brings its own, on the latest aim.
        let is_aimed = matches!(command, Command::Press { at: Some(_), .. } | Command::Cast { at: Some(_), .. });
        if !matches!(command, Command::Move { .. }) {
            self.send_held_move();
            if let Some(aim) = self.held_aim.take_if(|_| !is_aimed) {
                self.order(aim, true);
            }
        }
        self.order(command, is_own_control);
    }

    /// Asks for the round trip. A client that does not call this at least once a second is taken to be silent.
    pub fn ping(&mut self, now: f64) {
        self.outbox.push(wire::encode(&Request::Ping { stamp: stamp_of(now) }));
    }

    /// Stops the ticks, as for a hidden tab, or starts them with a snapshot, as on each new connection.
    pub fn rest(&mut self, is_resting: bool) {
        self.outbox.push(wire::encode(if is_resting { &Request::Rest } else { &Request::Snapshot }));
    }

    /// The connection is lost. What was on its way may have arrived, so it is never sent again.
    pub fn disconnect(&mut self) {
        (self.is_online, self.last_sequence, self.held_aim) = (false, 0, None);
        self.pending.clear();
        self.outbox.clear();
    }

    /// Brings the predicted world to a time. Says whether it changed, and how far the time is into its next tick.
    pub fn predict(&mut self, now: f64) -> (bool, f32) {
        let (time, prediction) =
            (self.pace.time(now), self.prediction.get_or_insert_with(|| Prediction::new(&self.confirmed)));
        let has_changed = prediction.run_to(time as Tick, &self.confirmed, &self.pending);
        (has_changed, (time - f64::from(prediction.world.state().tick)).clamp(0.0, 1.0) as f32)
    }

    /// The events for the picture and the sound since the last call: each once, whether predicted or confirmed.
    pub fn take_shown_events(&mut self) -> Vec<Event> {
        self.prediction.as_mut().map(|prediction| std::mem::take(&mut prediction.untold)).unwrap_or_default()
    }

    pub fn stop_predicting(&mut self) {
        self.prediction = None;
    }

    fn run(&mut self, commands: &Commands, hash: Option<[u8; 8]>) {
        let mut events = Vec::new();
        commands.run(&mut self.confirmed, &mut events);
        let hero = self.hero();
        events.retain(|event| match event.what {
            EventKind::Rejected { actor, .. } => actor == hero,
            EventKind::Signal(Signal { actor, to: to @ Some(_), .. }) => to == hero || actor == hero,
            _ => true,
        });
        self.tell(events);

        for command in commands.players.iter().filter(|command| command.sender() == hero) {
            if let Some(place) = self.pending.iter().position(|order| order.command == *command) {
                self.pending.remove(place);
            }
        }
        if hero.is_some_and(|actor| commands.host.contains(&Command::ReleaseAll { actor })) {
            self.move_again();
        }
        self.send_held_move();
        (self.moves, self.aim_wait) = (0, self.aim_wait.saturating_sub(1));
        if let Some(aim) = self.held_aim.take_if(|_| self.aim_wait == 0) {
            self.order(aim, true);
        }
        if !self.has_complained && hash.is_some_and(|hash| hash != self.confirmed.hash().to_le_bytes()) {
            self.has_complained = true;
            let (tick, parts) = (self.confirmed.state().tick, desync::digests(&self.confirmed));
            self.outbox.push(wire::encode(&Request::Mismatch { tick, parts }));
        }
    }

    fn order(&mut self, command: Command, is_predicted: bool) {
        let (sequence, tick) = (self.last_sequence + 1, self.predicted().state().tick);
        let bytes = wire::order(sequence, tick, &command);
        if !self.is_online {
            // The controls go on sending while the connection is down, which is no news to the player.
            if !is_predicted {
                self.refuse(Denial::Offline);
            }
            return;
        }
        if bytes.len() > MAX_MESSAGE_BYTES {
            return self.refuse(Denial::TooLarge);
        }
        if self.pending.len() >= MAX_PENDING {
            return self.refuse(Denial::TooFrequent);
        }
        if matches!(command, Command::Aim { .. }) {
            self.aim_wait = AIM_TICKS;
        }
        self.last_sequence = sequence;
        self.pending.push(Pending { sequence, tick, command, is_predicted });
        self.outbox.push(bytes);
    }

    fn send_held_move(&mut self) {
        if let Some(actor) = self.hero().filter(|_| self.moves > MOVES_A_TICK) {
            self.moves = MOVES_A_TICK;
            self.order(Command::Move { actor, direction: self.stick }, true);
        }
    }

    fn move_again(&mut self) {
        if let Some(actor) = self.hero().filter(|_| self.stick != Stick::STILL) {
            self.order(Command::Move { actor, direction: self.stick }, true);
        }
    }

    fn refuse(&mut self, why: Denial) {
        self.tell(vec![Event { tick: self.confirmed.state().tick, what: why.rejection(self.hero()) }]);
    }

    fn tell(&mut self, mut events: Vec<Event>) {
        self.prediction.iter_mut().for_each(|prediction| prediction.confirm(&events));
        self.events.append(&mut events);
    }
}

fn stamp_of(now: f64) -> u32 {
    now as u64 as u32
}
