//! The hour, and how much of the level's light it gives.

use serde::{Deserialize, Serialize};

use super::event::Events;
use super::{EventKind, State};
use crate::content::Content;
use crate::content::game::{FULL_DAYLIGHT, GameDef};

/// Time is counted in parts of which a day has this many, so that a day of any length in ticks keeps its pace.
const DAY: u64 = 24_000 << 20;
const THOUSANDTH_OF_AN_HOUR: u64 = DAY / 24_000;
/// In thousandths of an hour.
const SUNRISE: i32 = 5000;
const SUNSET: i32 = 21_000;
const TWILIGHT: i32 = 2000;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Sky {
    /// Since the first midnight. Nothing in a world that has no hours.
    time: Option<u64>,
    /// In thousandths, in place of the hour's.
    pub daylight: Option<u16>,
}

impl Sky {
    pub(super) fn at_start(game: &GameDef) -> Self {
        Self { time: game.day.map(|day| u64::from(day.start) * DAY / 24), daylight: None }
    }

    /// From 1. It changes at midnight.
    pub fn day(self) -> u32 {
        (self.time.unwrap_or(0) / DAY + 1) as u32
    }

    /// In thousandths, from 0 to below 24,000.
    pub fn hour(self) -> Option<i32> {
        self.time.map(|time| (time % DAY / THOUSANDTH_OF_AN_HOUR) as i32)
    }

    /// Goes forward to the next such hour.
    pub(super) fn set_hour(&mut self, hour: i32) {
        let (now, wanted) = (self.time.unwrap_or(0), hour.rem_euclid(24_000) as u64 * THOUSANDTH_OF_AN_HOUR);
        let midnight = (now - now % DAY).saturating_add(if wanted < now % DAY { DAY } else { 0 });
        *self = Self { time: Some(midnight.saturating_add(wanted)), daylight: None };
    }
}

impl State {
    /// How much of the level's light there is, from 0 at night to 1,000 by day.
    pub fn daylight(&self, content: &Content) -> u16 {
        let of_hour = |hour: i32| ((hour - SUNRISE).min(SUNSET - hour).clamp(0, TWILIGHT) * 1000 / TWILIGHT) as u16;
        let of_game = || self.game(content).map_or(FULL_DAYLIGHT, |game| game.daylight);
        self.sky.daylight.or(self.sky.hour().map(of_hour)).unwrap_or_else(of_game).min(FULL_DAYLIGHT)
    }

    pub(super) fn pass_time(&mut self, content: &Content, events: &mut Events) {
        let Some(day) = self.game(content).and_then(|game| game.day) else { return };
        let before = self.sky.time.unwrap_or(u64::from(day.start) * DAY / 24);
        let now = *self.sky.time.insert(before.saturating_add(DAY.div_ceil(day.ticks.into())));
        if now / (DAY / 24) > before / (DAY / 24) {
            events.emit(EventKind::HourChanged { hour: (now % DAY / (DAY / 24)) as u8, day: self.sky.day() });
        }
    }
}
