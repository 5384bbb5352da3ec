//! Turns the times of frames into ticks to run, and into how far the picture is between two ticks.

use crate::math::TICKS_PER_SECOND;

/// After a longer gap, such as a hidden tab, the rest of the time is dropped.
pub const MAX_CATCH_UP: u32 = 5;
const TICK_MILLISECONDS: f64 = 1000.0 / TICKS_PER_SECOND as f64;

/// A new clock shows the last tick, and runs the next on its first frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    last_frame: Option<f64>,
    /// Milliseconds that have passed and that no tick has used.
    owed: f64,
}

impl Clock {
    /// For a world whose time is kept elsewhere. `between` is from 0 to 1.
    pub fn stopped_at(between: f32) -> Self {
        Self { last_frame: Some(0.0), owed: f64::from(between) * TICK_MILLISECONDS }
    }

    /// How many ticks are due at a frame's time, in milliseconds.
    pub fn advance(&mut self, now: f64) -> u32 {
        self.owed += self.last_frame.replace(now).map_or(TICK_MILLISECONDS, |before| (now - before).max(0.0));
        let due = (self.owed / TICK_MILLISECONDS).floor();
        self.owed -= due * TICK_MILLISECONDS;
        (due as u32).min(MAX_CATCH_UP)
    }

    /// From 0, the tick before last, to 1, the last.
    pub fn between(&self) -> f32 {
        self.last_frame.map_or(1.0, |_| (self.owed / TICK_MILLISECONDS) as f32)
    }
}
