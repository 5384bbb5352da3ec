//! An id is the hash of a definition's name, so new content shifts nothing that is stored.

use std::borrow::Cow;
use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Visitor;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use xxhash_rust::const_xxh64::xxh64;

use super::{Content, Definition};
use crate::stored::BY_NAME;

/// Names a definition. JSON gives the name, which the loader checks; binary formats hold the hash.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// Names nothing. It is never stored.
    pub const NONE: Self = Self(0, PhantomData);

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
    static NAMES: RefCell<Vec<(Reference, String)>> = const { RefCell::new(Vec::new()) };
}

/// Every id that `serialize` writes. Riding on serde means that no new field can be overlooked.
pub fn references_in(serialize: impl FnOnce()) -> BTreeSet<Reference> {
    SEEN.set(Some(BTreeSet::new()));
    serialize();
    SEEN.take().unwrap_or_default()
}

impl Content {
    /// A value as JSON, with its ids as names.
    pub fn to_json(&self, value: &impl Serialize) -> Value {
        let references = references_in(|| drop(postcard::to_allocvec(value))).into_iter();
        NAMES.set(references.filter_map(|reference| Some((reference, self.name_of(reference)?.into()))).collect());
        let json = serde_json::to_value(value).expect("it is plain data");
        NAMES.take();
        json
    }
}

impl Serialize for Reference {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return NAMES.with_borrow(|names| {
                names.iter().find(|(it, _)| it == self).map(|(_, name)| name).serialize(serializer)
            });
        }
        note(*self);
        self.bits.to_le_bytes().serialize(serializer)
    }
}

fn note(reference: Reference) {
    SEEN.with_borrow_mut(|seen| seen.as_mut().map(|seen| seen.insert(reference)));
}

impl<T: Definition> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Reference { kind: T::REFERENCE, bits: self.0 }.serialize(serializer)
    }
}

impl<'de, T: Definition> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = if deserializer.is_human_readable() { T::REFERENCE } else { BY_NAME };
        deserializer.deserialize_newtype_struct(name, BitsVisitor).map(Self::from_bits)
    }
}

struct BitsVisitor;

impl<'de> Visitor<'de> for BitsVisitor {
    type Value = u32;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name")
    }

    fn visit_str<E>(self, name: &str) -> Result<u32, E> {
        Ok(Id::<()>::of(name).0)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<u32, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_str(self)
        } else {
            Deserialize::deserialize(deserializer).map(u32::from_le_bytes)
        }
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
