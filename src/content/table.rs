//! Definitions by id. An id is the hash of a name, so new content shifts nothing that is stored.

use std::borrow::Cow;
use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;
use std::rc::Rc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use xxhash_rust::const_xxh64::xxh64;

use super::{Content, Report};

/// One kind of content.
pub trait Definition: DeserializeOwned {
    /// `@` and the word for one of these, such as `@skill`. It tells the reader that a string is a reference.
    const REFERENCE: &'static str;

    /// Reports what the types alone cannot rule out. Other definitions may be faulty and so absent: use `get`.
    fn check(&self, _content: &Content, _report: Report) {}
}

/// Names a definition. JSON gives the name, which the loader checks; binary formats hold the hash.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub const fn of(name: &str) -> Self {
        Self(xxh64(name.as_bytes(), 0) as u32, PhantomData)
    }

    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits, PhantomData)
    }

    pub fn bits(self) -> u32 {
        self.0
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:08x}", self.0)
    }
}

/// An id of any kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    /// Its [`Definition::REFERENCE`].
    pub kind: &'static str,
    pub bits: u32,
}

thread_local! {
    static SEEN: RefCell<Option<BTreeSet<Reference>>> = const { RefCell::new(None) };
}

/// Every id that `serialize` writes. Riding on serde means that no new field can be overlooked.
pub fn references_in(serialize: impl FnOnce()) -> BTreeSet<Reference> {
    SEEN.set(Some(BTreeSet::new()));
    serialize();
    SEEN.take().unwrap_or_default()
}

fn note(reference: Reference) {
    SEEN.with_borrow_mut(|seen| seen.as_mut().map(|seen| seen.insert(reference)));
}

impl<T: Definition> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        note(Reference { kind: T::REFERENCE, bits: self.0 });
        self.0.to_le_bytes().serialize(serializer)
    }
}

impl<'de, T: Definition> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_newtype_struct(T::REFERENCE, NameVisitor).map(|name| Self::of(&name))
        } else {
            Deserialize::deserialize(deserializer).map(|bytes| Self(u32::from_le_bytes(bytes), PhantomData))
        }
    }
}

struct NameVisitor;

impl<'de> Visitor<'de> for NameVisitor {
    type Value = String;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        String::deserialize(deserializer)
    }
}

impl<T: Definition> JsonSchema for Id<T> {
    fn schema_name() -> Cow<'static, str> {
        T::REFERENCE.into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "x-reference": &T::REFERENCE[1..] })
    }
}

/// A definition with its name and the file that it came from.
#[derive(Clone, Debug)]
pub struct Entry<T> {
    pub name: String,
    pub source: Rc<str>,
    pub def: T,
}

/// All definitions of one kind, in id order. Indexing panics on an id from other content.
#[derive(Debug)]
pub struct Table<T> {
    ids: Vec<Id<T>>,
    entries: Vec<Rc<Entry<T>>>,
    /// For each value of an id's top byte, how many ids have a lower one. Ids are hashes, so few share a value.
    starts: Vec<u32>,
}

impl<T> Table<T> {
    pub fn entry(&self, id: Id<T>) -> Option<&Entry<T>> {
        self.position(id).map(|index| &*self.entries[index])
    }

    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.entry(id).map(|entry| &entry.def)
    }

    /// Where the id comes in [`Table::iter`]. It differs between sets of content, so it is never stored.
    pub fn position(&self, id: Id<T>) -> Option<usize> {
        let top = (id.0 >> 24) as usize;
        let (start, end) = (self.starts[top] as usize, self.starts[top + 1] as usize);
        self.ids[start..end].binary_search(&id).ok().map(|offset| start + offset)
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

    pub(super) fn edit(&mut self, id: Id<T>) -> Option<&mut T>
    where
        T: Clone,
    {
        self.position(id).map(|index| &mut Rc::make_mut(&mut self.entries[index]).def)
    }

    /// Adds or replaces by name. Fails with the other name when two names share a hash.
    pub(super) fn insert(&mut self, entry: Entry<T>) -> Result<(), String> {
        let id = Id::of(&entry.name);
        match self.ids.binary_search(&id) {
            Ok(index) if self.entries[index].name != entry.name => return Err(self.entries[index].name.clone()),
            Ok(index) => self.entries[index] = Rc::new(entry),
            Err(index) => {
                self.starts[(id.0 >> 24) as usize + 1..].iter_mut().for_each(|start| *start += 1);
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
        self.get(id).expect("ids are checked when content, commands and saves are read")
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { ids: Vec::new(), entries: Vec::new(), starts: vec![0; 257] }
    }
}

impl<T> Clone for Table<T> {
    fn clone(&self) -> Self {
        Self { ids: self.ids.clone(), entries: self.entries.clone(), starts: self.starts.clone() }
    }
}
