//! Stacks of items, and the slots that hold them.

use serde::{Deserialize, Serialize};

use crate::content::item::{AffixDef, Counts, Item, MAX_AFFIXES, MAX_SLOTS, Rarity};
use crate::content::skill::SkillDef;
use crate::content::{Content, Id};
use crate::sim::limits::at_most;

/// Some of one item, all with the same affixes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub item: Item,
    pub count: u32,
    #[serde(deserialize_with = "at_most::<MAX_AFFIXES, _, _, _>")]
    pub affixes: Vec<Affix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Affix {
    pub kind: Id<AffixDef>,
    /// Thousandths of its modifiers.
    pub power: u16,
}

impl Stack {
    pub fn plain(item: Item, count: u32) -> Self {
        Self { item, count, affixes: Vec::new() }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.item == other.item && self.affixes == other.affixes
    }

    pub fn rarity(&self, content: &Content) -> Rarity {
        content.items[self.item].rarity.unwrap_or(match self.affixes.len() {
            0 => Rarity::Common,
            1 | 2 => Rarity::Magic,
            _ => Rarity::Rare,
        })
    }

    /// Those that its wearer has.
    pub fn skills<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Id<SkillDef>> {
        let of_affixes = self.affixes.iter().flat_map(|affix| &content.affixes[affix.kind].skills);
        content.items[self.item].skills.iter().chain(of_affixes)
    }

    /// What salvaging one of it gives.
    pub fn salvage(&self, content: &Content) -> Counts {
        let times = 1 + self.affixes.len() as u32;
        content.items[self.item].salvage.iter().map(|(item, count)| (item, count.saturating_mul(times))).collect()
    }

    /// The slot of one that is worn. If other content has taken that away, its name stands in, so that it can come off.
    pub fn worn_in<'a>(&self, content: &'a Content) -> &'a str {
        content.items[self.item].slot.as_deref().unwrap_or(content.items.name(self.item))
    }

    /// Takes up to so many off it.
    pub(super) fn split(&mut self, most: u32) -> Self {
        let count = most.min(self.count);
        self.count -= count;
        Self { count, ..self.clone() }
    }

    pub(in crate::sim) fn is_in(&self, content: &Content) -> bool {
        content.items.get(self.item).is_some()
            && self.affixes.iter().all(|affix| content.affixes.get(affix.kind).is_some())
    }
}

/// A stack keeps its place. Empty slots at the end are left out, so the size is the content's to say.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bag(#[serde(deserialize_with = "at_most::<MAX_SLOTS, _, _, _>")] Vec<Option<Stack>>);

impl Bag {
    pub fn slots(&self) -> &[Option<Stack>] {
        &self.0
    }

    pub fn stacks(&self) -> impl Iterator<Item = &Stack> {
        self.0.iter().flatten()
    }

    pub fn count(&self, item: Item) -> u32 {
        self.stacks().filter(|stack| stack.item == item).fold(0, |sum, stack| sum.saturating_add(stack.count))
    }

    pub fn counts(&self) -> Counts {
        self.stacks().map(|stack| (stack.item, stack.count)).collect()
    }

    pub fn has(&self, wanted: &Counts) -> bool {
        wanted.iter().all(|(item, count)| self.count(item) >= count)
    }

    /// The place that a command means by a name, a place or both. By name alone it is the item's first.
    pub fn find(&self, item: Option<Item>, place: Option<u16>) -> Option<(usize, &Stack)> {
        let mut filled = self.0.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.as_ref()?)));
        filled.find(|(index, stack)| {
            item.is_none_or(|item| item == stack.item) && place.is_none_or(|place| usize::from(place) == *index)
        })
    }

    /// Tops up like stacks, then fills empty slots, and gives back what is left.
    pub(in crate::sim) fn add(&mut self, content: &Content, size: usize, mut stack: Stack) -> Option<Stack> {
        let most = content.items[stack.item].most();
        for held in self.0.iter_mut().flatten() {
            if held.is_like(&stack) {
                held.count += stack.split(most.saturating_sub(held.count)).count;
            }
        }
        for index in 0..size.min(MAX_SLOTS) {
            if stack.count == 0 {
                break;
            } else if index == self.0.len() {
                self.0.push(None);
            }
            self.0[index].get_or_insert_with(|| stack.split(most));
        }
        (stack.count > 0).then_some(stack)
    }

    /// Takes up to so many from one place.
    pub(in crate::sim) fn take_at(&mut self, place: usize, most: u32) -> Option<Stack> {
        let taken = self.0.get_mut(place)?.as_mut()?.split(most);
        self.0[place].take_if(|rest| rest.count == 0);
        while self.0.pop_if(|last| last.is_none()).is_some() {}
        Some(taken)
    }

    /// Takes up to so many of an item: those without affixes first, and from the last slot back.
    pub(in crate::sim) fn remove(&mut self, item: Item, mut count: u32) -> Vec<Stack> {
        let mut taken = Vec::new();
        for is_plain in [true, false] {
            for place in (0..self.0.len()).rev() {
                let fits = |stack: &Stack| stack.item == item && stack.affixes.is_empty() == is_plain;
                if count > 0 && self.0.get(place).is_some_and(|slot| slot.as_ref().is_some_and(fits)) {
                    taken.extend(self.take_at(place, count).inspect(|stack| count -= stack.count));
                }
            }
        }
        taken
    }

    /// Takes as much of each amount as there is.
    pub(in crate::sim) fn spend(&mut self, counts: &Counts) {
        counts.iter().for_each(|(item, count)| drop(self.remove(item, count)));
    }

    /// Takes what a command asks for, or nothing if there are too few. Without a count, that is all of it.
    pub(super) fn pick(&mut self, item: Option<Item>, place: Option<u16>, count: Option<u32>) -> Option<Vec<Stack>> {
        let (index, &Stack { item, count: in_slot, .. }) = self.find(item, place)?;
        let held = if place.is_some() { in_slot } else { self.count(item) };
        let count = Some(count.unwrap_or(held)).filter(|&count| count <= held)?;
        Some(if place.is_some() { self.take_at(index, count).into_iter().collect() } else { self.remove(item, count) })
    }
}
