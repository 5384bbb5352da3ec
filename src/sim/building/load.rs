//! Stability: each piece has the best of its providers' values less the loss, and edits touch only what they change.

use super::FULL_STABILITY;
use super::check::is_grounded;
use super::grid::Grid;
use super::links::offer;
use super::record::Record;
use crate::content::piece::{Catalogue, SiteRole};
use crate::sim::Terrain;

/// Works out stability on a grid.
pub struct Load<'a> {
    pub grid: &'a mut Grid,
    pub catalogue: &'a Catalogue,
    pub terrain: &'a Terrain,
}

impl Load<'_> {
    /// Values pieces that stand at 0, and pushes the increases outward, highest first.
    pub fn raise(&mut self, pieces: &[Record]) {
        let mut buckets = [const { Vec::new() }; FULL_STABILITY as usize + 1];
        for record in pieces {
            let value = self.value(record);
            if value > 0 {
                buckets[usize::from(value)].push(*record);
            }
        }
        for stability in (1..=FULL_STABILITY).rev() {
            while let Some(record) = buckets[usize::from(stability)].pop() {
                if self.current(&record) >= stability {
                    continue;
                }
                let record = record.with_stability(stability);
                self.grid.set_stability(self.catalogue, &record, stability);
                self.grid.meeting(self.catalogue, &record, SiteRole::Provides, |dependant| {
                    if dependant.stability < stability {
                        let offered = offer(self.catalogue, &record, dependant);
                        if offered > dependant.stability {
                            buckets[usize::from(offered)].push(*dependant);
                        }
                    }
                });
            }
        }
    }

    /// Lowers what rested on pieces that were just taken out, and gives those that are left with nothing.
    pub fn lower(&mut self, gone: &[Record]) -> Vec<Record> {
        let mut zeroed = Vec::new();
        let mut still_offered = Vec::new();
        let mut lost = gone.to_vec();
        let mut suspects = Vec::new();
        while let Some(provider) = lost.pop() {
            self.grid.meeting(self.catalogue, &provider, SiteRole::Provides, |dependant| {
                let could_be = (1..=provider.stability).contains(&dependant.stability);
                if could_be && offer(self.catalogue, &provider, dependant) == dependant.stability {
                    suspects.push(*dependant);
                }
            });
            // A suspect kept for a provider that is zeroed later is then suspected again.
            for suspect in suspects.drain(..) {
                if self.current(&suspect) == 0 {
                    continue;
                }
                let value = self.value(&suspect);
                if value < suspect.stability {
                    self.grid.set_stability(self.catalogue, &suspect, 0);
                    zeroed.push(suspect);
                    lost.push(suspect);
                    still_offered.extend((value > 0).then_some(suspect));
                }
            }
        }
        self.raise(&still_offered);
        zeroed.retain(|record| self.current(record) == 0);
        zeroed
    }

    pub fn current(&self, record: &Record) -> u8 {
        self.grid.find_at(record.anchor, record.id).map_or(0, |found| found.stability)
    }

    /// Furniture carries no load, so it is as stable as can be for as long as it is backed.
    fn value(&self, record: &Record) -> u8 {
        if record.furniture || is_grounded(&self.catalogue[record.form], record, self.terrain) {
            FULL_STABILITY
        } else {
            self.grid.best_offer(self.catalogue, record).unwrap_or(0)
        }
    }
}
