//! Keeps a client's time far enough ahead of the server's that its commands arrive before their tick is sealed.

use super::MAX_LEAD;
use crate::math::{TICKS_PER_SECOND, Tick};

const TICK: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// Kept in hand beyond the worst recent round trip.
const MARGIN: f64 = 20.0;
/// The share of its error that the clock makes up at each tick. More would show as stutter.
const PULL: f64 = 0.05;
/// Beyond this error the clock is set, not pulled.
const MAX_ERROR: f64 = MAX_LEAD as f64 * TICK;

/// Times are in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pace {
    /// The usual round trip.
    pub delay: Option<f64>,
    /// The worst recent one.
    peak: f64,
    /// When the predicted world was at tick 0.
    origin: Option<f64>,
}

impl Pace {
    pub fn note_round_trip(&mut self, time: f64) {
        self.delay = Some(self.delay.map_or(time, |delay| delay + (time - delay) / 4.0));
        self.peak = time.max(self.peak + (time - self.peak) / 8.0).min(MAX_ERROR);
    }

    /// The confirmed world has just reached `tick`.
    pub fn note_tick(&mut self, tick: Tick, now: f64) {
        let wanted = now - f64::from(tick) * TICK - (self.peak + MARGIN).min(MAX_ERROR - TICK);
        let near = self.origin.filter(|origin| (wanted - origin).abs() < MAX_ERROR);
        self.origin = Some(near.map_or(wanted, |origin| origin + (wanted - origin) * PULL));
    }

    /// In ticks.
    pub fn time(&self, now: f64) -> f64 {
        self.origin.map_or(0.0, |origin| (now - origin) / TICK)
    }
}
