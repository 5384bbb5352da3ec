//! Stability: each piece has the best of its providers' values less the loss, and edits touch only what they change.

use super::check::is_grounded;
use super::grid::Grid;
use super::links::STABLE;
use super::record::Record;
use super::{FULL_STABILITY, PieceId};
use crate::content::piece::{Catalogue, SiteRole};
use crate::sim::Terrain;

/// Pieces that may have lost what held them up, by stability, each as its anchor and its id.
type Suspects = [Vec<([i16; 3], PieceId)>; FULL_STABILITY as usize + 1];

/// Works out stability on a grid.
pub struct Load<'a> {
    pub grid: &'a mut Grid,
    pub catalogue: &'a Catalogue,
    pub terrain: &'a Terrain,
}

impl Load<'_> {
    /// Values pieces that stand at 0, and pushes the increases outward, highest first. Tells whether any rose.
    pub fn raise(&mut self, pieces: &[Record]) -> bool {
        let mut buckets = [const { Vec::new() }; FULL_STABILITY as usize + 1];
        for record in pieces {
            let value = self.value(record);
            if value > 0 {
                buckets[usize::from(value)].push(*record);
            }
        }
        let any_rises = buckets.iter().any(|bucket| !bucket.is_empty());
        for stability in (1..=FULL_STABILITY).rev() {
            while let Some(record) = buckets[usize::from(stability)].pop() {
                if self.current(&record) >= stability {
                    continue;
                }
                let record = record.with_stability(stability);
                self.grid.set_stability(self.catalogue, &record, stability);
                self.grid.meeting(self.catalogue, &record, SiteRole::Provides, 0..stability, &mut |dependant, loss| {
                    let offered = stability.saturating_sub(loss);
                    if offered > dependant.stability {
                        buckets[usize::from(offered)].push(*dependant);
                    }
                });
            }
        }
        any_rises
    }

    /// Lowers what rested on pieces that were just taken out, and gives those that are left with nothing, in id order.
    pub fn lower(&mut self, gone: &[Record]) -> Vec<Record> {
        let (mut zeroed, mut still_offered) = (Vec::new(), Vec::new());
        let (mut suspects, mut dependants): (Suspects, _) = ([const { Vec::new() }; _], Vec::new());
        for provider in gone {
            self.grid.offer_and_dependants(self.catalogue, provider, &mut |it| {
                suspects[usize::from(it.stability)].push((it.anchor, it.id));
            });
        }
        // Highest first, so that most are valued once. One kept for an equal that is zeroed later is then suspected again.
        for stability in (1..suspects.len()).rev() {
            let mut next = 0;
            while let Some(&(anchor, id)) = suspects[stability].get(next) {
                next += 1;
                let Some(&suspect) = self.grid.find_at(anchor, id).filter(|it| it.stability > 0) else { continue };
                if self.needs_nothing(&suspect) {
                    continue;
                }
                dependants.clear();
                let value = self.grid.offer_and_dependants(self.catalogue, &suspect, &mut |it| {
                    dependants.push((it.stability, (it.anchor, it.id)));
                });
                if value < suspect.stability {
                    self.grid.set_stability(self.catalogue, &suspect, 0);
                    dependants.iter().for_each(|&(stability, it)| suspects[usize::from(stability)].push(it));
                    zeroed.push(suspect);
                    if value > 0 {
                        still_offered.push(suspect);
                    }
                }
            }
        }
        let any_rose = self.raise(&still_offered);
        let loose = (0..).zip(&zeroed).filter(|(_, record)| !any_rose || self.current(record) == 0);
        let mut order: Vec<u64> = loose.map(|(index, record)| u64::from(record.id.0) << 32 | index).collect();
        order.sort_unstable();
        order.into_iter().map(|key| zeroed[key as u32 as usize]).collect()
    }

    pub fn current(&self, record: &Record) -> u8 {
        self.grid.find_at(record.anchor, record.id).map_or(0, |found| found.stability)
    }

    /// Furniture carries no load, so it is as stable as can be for as long as it is backed.
    fn needs_nothing(&self, record: &Record) -> bool {
        record.furniture || is_grounded(&self.catalogue[record.form], record, self.terrain)
    }

    fn value(&self, record: &Record) -> u8 {
        if self.needs_nothing(record) {
            FULL_STABILITY
        } else {
            self.grid.best_offer(self.catalogue, record, STABLE).unwrap_or(0)
        }
    }
}
