//! Amounts by item, as for a cost.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::Item;
use crate::content::{MAX_LIST, Pairs, Report};
use crate::math::Points;

/// How many of each item.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Counts(Pairs<Item, u32>);

/// It is kept in order of id and without zeros, so that equal amounts are equal.
impl Counts {
    pub const NONE: Self = Self(Pairs(Vec::new()));

    pub fn iter(&self) -> impl Iterator<Item = (Item, u32)> {
        self.0.0.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.0.is_empty()
    }

    pub fn get(&self, item: Item) -> u32 {
        self.0.0.binary_search_by_key(&item, |entry| entry.0).map_or(0, |index| self.0.0[index].1)
    }

    pub fn add(&mut self, item: Item, count: u32) {
        let entries = &mut self.0.0;
        match entries.binary_search_by_key(&item, |entry| entry.0) {
            Ok(index) => entries[index].1 = entries[index].1.saturating_add(count),
            Err(index) if count > 0 => entries.insert(index, (item, count)),
            Err(_) => {}
        }
    }

    #[must_use]
    pub fn plus(mut self, other: &Self) -> Self {
        other.iter().for_each(|(item, count)| self.add(item, count));
        self
    }

    /// What is left after taking away as much of `other` as there is.
    #[must_use]
    pub fn less(&self, other: &Self) -> Self {
        self.iter().map(|(item, count)| (item, count.saturating_sub(other.get(item)))).collect()
    }

    /// The share `part / whole` of each amount, rounded up.
    #[must_use]
    pub fn share(&self, part: Points, whole: Points) -> Self {
        let (part, whole) = (part.0.clamp(0, whole.0) as u64, whole.0.max(1) as u64);
        self.iter().map(|(item, count)| (item, (u64::from(count) * part).div_ceil(whole) as u32)).collect()
    }

    pub fn check(&self, report: &Report, field: &str) {
        report.at_most(field, self.0.0.len(), MAX_LIST);
    }
}

impl FromIterator<(Item, u32)> for Counts {
    fn from_iter<I: IntoIterator<Item = (Item, u32)>>(amounts: I) -> Self {
        let mut counts = Self::NONE;
        amounts.into_iter().for_each(|(item, count)| counts.add(item, count));
        counts
    }
}

impl<'de> Deserialize<'de> for Counts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Pairs(mut amounts) = Pairs::<Item, u32>::deserialize(deserializer)?;
        // In order, each goes in at the end, however long a forged list is.
        crate::math::Sorting::order_by(&mut amounts[..], |&(item, _)| item);
        Ok(amounts.into_iter().collect())
    }
}
