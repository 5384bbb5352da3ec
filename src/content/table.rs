//! Definitions by id.

use std::fmt;
use std::ops::Index;
use std::rc::Rc;

use serde::de::DeserializeOwned;

use super::{Content, Id, Report};

/// One kind of content.
pub trait Definition: DeserializeOwned + fmt::Debug + 'static {
    /// `@` and the word for one of these, such as `@skill`. It tells the reader that a string is a reference.
    const REFERENCE: &'static str;
    /// The fields that a definition does not pass on to one that extends it.
    const OWN_FIELDS: &'static [&'static str] = &[];
    /// The fields whose `null` is not their default, so that one which extends another must be able to say it.
    const NULLABLE_FIELDS: &'static [&'static str] = &[];
    /// The fields in which a built-in definition may name what a pack has removed, since it can do without.
    const DISPENSABLE_FIELDS: &'static [&'static str] = &[];

    /// Reports what the types alone cannot rule out. Other definitions may be faulty and so absent: use `get`.
    fn check(&self, _content: &Content, _report: Report) {}

    /// Works out what follows from all the definitions of this kind. It runs after each load, before the checks.
    fn derive(_content: &mut Content) {}
}

/// A definition with its name and the file that it came from.
#[derive(Clone, Debug)]
pub struct Entry<T> {
    pub name: String,
    pub source: Rc<str>,
    pub origin: Origin,
    /// What it was read from, for those that extend it. It is empty for one that was in no pack.
    pub(super) json: Rc<str>,
    pub def: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// In the first files that were loaded.
    BuiltIn,
    Pack,
    /// It follows from other definitions.
    Derived,
}

/// All definitions of one kind, in id order. Indexing panics on an id from other content.
#[derive(Debug)]
pub struct Table<T> {
    ids: Vec<Id<T>>,
    entries: Vec<Rc<Entry<T>>>,
    /// For each value of an id's top byte, how many ids have a lower one. Ids are hashes, so few share a value.
    starts: Box<[u32; 257]>,
}

impl<T> Table<T> {
    pub fn entry(&self, id: Id<T>) -> Option<&Entry<T>> {
        self.search(id).map(|index| &*self.entries[index])
    }

    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.entry(id).map(|entry| &entry.def)
    }

    /// Where the id comes in [`Table::iter`]. It differs between sets of content, so it is never stored.
    pub fn position(&self, id: Id<T>) -> Option<usize> {
        self.search(id)
    }

    /// A tick does this many times for each actor.
    #[inline(always)]
    fn search(&self, id: Id<T>) -> Option<usize> {
        let top = (id.bits() >> 24) as usize;
        let (mut start, mut end) = (self.starts[top] as usize, self.starts[top + 1] as usize);
        while start < end {
            let middle = start.midpoint(end - 1);
            let found = self.ids[middle].bits();
            if found == id.bits() {
                return Some(middle);
            }
            (start, end) = if found < id.bits() { (middle + 1, end) } else { (start, middle) };
        }
        None
    }

    pub fn find(&self, name: &str) -> Option<Id<T>> {
        let id = Id::of(name);
        self.entry(id).is_some_and(|entry| entry.name == name).then_some(id)
    }

    /// The name, or nothing for an id from other content.
    pub fn name(&self, id: Id<T>) -> &str {
        self.entry(id).map_or("", |entry| &entry.name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &Entry<T>)> {
        self.ids.iter().copied().zip(self.entries.iter().map(Rc::as_ref))
    }

    pub(super) fn edit(&mut self, id: Id<T>) -> Option<&mut Entry<T>>
    where
        T: Clone,
    {
        self.position(id).map(|index| Rc::make_mut(&mut self.entries[index]))
    }

    /// Adds a definition that follows from others, unless a pack has one of that name.
    pub fn derive(&mut self, name: &str, source: Rc<str>, def: T) {
        if self.entry(Id::of(name)).is_none() {
            _ = self.insert(Entry { name: name.into(), source, origin: Origin::Derived, json: "".into(), def });
        }
    }

    pub fn retain(&mut self, keep: &dyn Fn(&str, Origin) -> bool) {
        self.entries.retain(|entry| keep(&entry.name, entry.origin));
        if self.entries.len() < self.ids.len() {
            self.ids = self.entries.iter().map(|entry| Id::of(&entry.name)).collect();
            for (top, start) in (0..).zip(&mut *self.starts) {
                *start = self.ids.partition_point(|id| id.bits() >> 24 < top) as u32;
            }
        }
    }

    /// Adds or replaces by name. Fails with the other name when two names share a hash.
    pub(super) fn insert(&mut self, entry: Entry<T>) -> Result<(), String> {
        let id = Id::of(&entry.name);
        match self.ids.binary_search(&id) {
            Ok(index) if self.entries[index].name != entry.name => return Err(self.entries[index].name.clone()),
            Ok(index) => self.entries[index] = Rc::new(entry),
            Err(index) => {
                self.starts[(id.bits() >> 24) as usize + 1..].iter_mut().for_each(|start| *start += 1);
                self.ids.insert(index, id);
                self.entries.insert(index, Rc::new(entry));
            }
        }
        Ok(())
    }
}

impl<T: Definition> Table<T> {
    /// Looks a name up, or says that it is unknown and gives the nearest one.
    pub fn resolve(&self, name: &str) -> Result<Id<T>, String> {
        self.find(name).ok_or_else(|| super::unknown(&T::REFERENCE[1..], name, self.names()))
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.entries[self.search(id).expect("ids are checked when content, commands and saves are read")].def
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { ids: Vec::new(), entries: Vec::new(), starts: Box::new([0; 257]) }
    }
}

impl<T> Clone for Table<T> {
    fn clone(&self) -> Self {
        Self { ids: self.ids.clone(), entries: self.entries.clone(), starts: self.starts.clone() }
    }
}
