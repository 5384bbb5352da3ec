//! A field that takes a list or something else. `untagged` would hide its paths and references from the reader.

use std::fmt;
use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::de::Visitor;
use serde::{Deserialize, Deserializer};

/// Asks the reader to visit a list as `Some`, and anything else as a newtype.
pub(super) const LIST_OR: &str = "$listOr";

#[derive(Clone, Copy, Debug, PartialEq, JsonSchema)]
#[schemars(untagged, inline)]
pub enum ListOr<L, O> {
    List(L),
    Other(O),
}

impl<'de, L: Deserialize<'de>, O: Deserialize<'de>> Deserialize<'de> for ListOr<L, O> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(LIST_OR, Either(PhantomData))
    }
}

struct Either<L, O>(PhantomData<(L, O)>);

impl<'de, L: Deserialize<'de>, O: Deserialize<'de>> Visitor<'de> for Either<L, O> {
    type Value = ListOr<L, O>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or one value")
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        L::deserialize(deserializer).map(ListOr::List)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        O::deserialize(deserializer).map(ListOr::Other)
    }
}
