//! How much a frame may cost, and the choice of that from the time that frames take.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::math::Sorting;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Quality {
    #[default]
    Low,
    Medium,
    High,
}

/// A quality, and the share of its pixels each way that a level is drawn with.
pub type Detail = (Quality, f32);

/// From the dearest down.
const LADDER: [Detail; 6] = [
    (Quality::High, 1.0),
    (Quality::Medium, 1.0),
    (Quality::Medium, 0.75),
    (Quality::Low, 1.0),
    (Quality::Low, 0.8),
    (Quality::Low, 0.65),
];
/// Where drawing in software starts, and above which it never goes.
const SOFTWARE_RUNG: usize = 3;
/// In milliseconds: a frame that is too slow, and one that leaves room to try for more.
const SLOW: f64 = 24.0;
const SMOOTH: f64 = 18.0;
/// Frames are judged by their median over this long, and at least this many.
const WINDOW: f64 = 700.0;
const FEWEST_FRAMES: usize = 4;
/// A longer gap is a hidden tab.
const LONGEST_FRAME: f64 = 3000.0;
/// The smooth windows before the first try at a higher rung. Each try that fails doubles it.
const PATIENCE: u32 = 12;

/// Lowers the detail until play is smooth, and raises it again when it may be.
#[derive(Debug)]
pub struct Governor {
    rung: usize,
    highest: usize,
    last_frame: Option<f64>,
    /// In microseconds.
    frames: Vec<u32>,
    /// The rung and the frame time from which it has been going down.
    descent: Option<(usize, f64)>,
    /// A frame time that less detail did not shorten, as on a screen that is held to 30 a second.
    floor: f64,
    smooth_windows: u32,
    patience: u32,
    /// Whether it has gone up a rung, and has yet to see that hold.
    is_trying: bool,
}

impl Governor {
    pub fn new(is_software: bool) -> Self {
        let rung = if is_software { SOFTWARE_RUNG } else { 0 };
        let (last_frame, frames, descent, floor, smooth_windows, is_trying) = Default::default();
        Self { rung, highest: rung, last_frame, frames, descent, floor, smooth_windows, patience: PATIENCE, is_trying }
    }

    pub fn detail(&self) -> Detail {
        LADDER[self.rung]
    }

    /// The time until the next frame says nothing of its cost.
    pub fn pause(&mut self) {
        self.last_frame = None;
    }

    /// Takes the time of each frame of play, in milliseconds.
    pub fn note_frame(&mut self, now: f64) {
        let length = self.last_frame.replace(now).map(|before| now - before);
        self.frames.extend(length.filter(|&it| it > 0.0 && it < LONGEST_FRAME).map(|it| (it * 1000.0) as u32));
        if self.frames.len() >= FEWEST_FRAMES && f64::from(self.frames.iter().sum::<u32>()) >= WINDOW * 1000.0 {
            self.frames.order_by(|&length| length);
            self.judge(f64::from(self.frames[self.frames.len() / 2]) / 1000.0);
            self.frames.clear();
        }
    }

    fn judge(&mut self, median: f64) {
        if median <= SLOW.max(self.floor * 1.2) {
            self.descent = None;
            self.smooth_windows = if median <= SMOOTH { self.smooth_windows + 1 } else { 0 };
            self.floor = self.floor.min(median);
            if self.is_trying && self.smooth_windows >= PATIENCE {
                (self.is_trying, self.patience) = (false, PATIENCE);
            }
            if self.smooth_windows >= self.patience && self.rung > self.highest {
                (self.rung, self.smooth_windows, self.is_trying) = (self.rung - 1, 0, true);
            }
            return;
        }
        if std::mem::take(&mut self.is_trying) {
            self.patience = self.patience.saturating_mul(2);
        }
        self.smooth_windows = 0;
        let (from, before) = *self.descent.get_or_insert((self.rung, median));
        if self.rung + 1 < LADDER.len() {
            self.rung += 1;
        } else {
            self.descent = None;
            // From the lowest rung there is nothing to compare with.
            if from < self.rung && median > before * 0.9 {
                (self.rung, self.floor) = (from, median);
            }
        }
    }
}
