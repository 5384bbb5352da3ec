//! Reads postcard data by the schema that it was written with, matching fields and variants to today's types by name.
//!
//! So fields can be reordered, widened or made optional, and a new one needs only `#[serde(default)]`. One whose type
//! has changed is converted `from` an untagged enum of its old and new types.

use std::mem::discriminant;
use std::{fmt, slice, vec};

use serde::de::value::{BorrowedStrDeserializer, U32Deserializer};
use serde::de::{self, Deserialize, DeserializeSeed, Visitor};

use super::schema::Schema;
use super::{BY_NAME, StoredError};

/// It carries nothing, which keeps the reader of each stored type small.
#[derive(Debug, thiserror::Error)]
#[error("the data does not fit its type")]
struct Misfit;

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

/// Slots for the structs that are known to be unchanged. A world has about 30.
const MEMO: usize = 61;

type Result<T> = std::result::Result<T, Misfit>;

/// Which of a file's fields the type that is read must have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fields {
    /// All but the retired ones, whose names begin with `_`.
    All,
    Named,
}

/// Nothing may be left over.
pub fn read<'de, T: Deserialize<'de>>(
    schema: &'de Schema,
    bytes: &'de [u8],
    fields: Fields,
) -> std::result::Result<T, StoredError> {
    let mut input = Input { bytes, fields, unknown: None, unchanged: [[0; 2]; MEMO] };
    let value = T::deserialize(Reader { schema, input: &mut input }).ok().filter(|_| input.bytes.is_empty());
    value.ok_or_else(|| input.unknown.map_or(StoredError::Altered, |name| StoredError::Unknown(name.into())))
}

struct Input<'de> {
    bytes: &'de [u8],
    fields: Fields,
    /// A field or variant that today's type lacks. Opening the file without it would lose it.
    unknown: Option<&'de str>,
    /// The addresses of stored lists of fields, each with that of today's list, which has the same names.
    unchanged: [[usize; 2]; MEMO],
}

impl<'de> Input<'de> {
    fn take<T: Deserialize<'de>>(&mut self) -> Result<T> {
        let value;
        (value, self.bytes) = postcard::take_from_bytes(self.bytes).map_err(|_| Misfit)?;
        Ok(value)
    }

    /// Most numbers take one byte.
    #[inline(always)]
    fn unsigned(&mut self) -> Result<u64> {
        match *self.bytes {
            [small @ ..0x80, ref rest @ ..] => {
                self.bytes = rest;
                Ok(small.into())
            }
            _ => self.take(),
        }
    }

    /// Comparing names costs more than reading the data, so it is done once for each struct.
    fn is_unchanged(&mut self, fields: &[(String, Schema)], wanted: &[&str]) -> bool {
        let pair = [fields.as_ptr().addr(), wanted.as_ptr().addr() + wanted.len()];
        let known = &mut self.unchanged[pair[0] % MEMO];
        if *known != pair && fields.iter().map(|(name, _)| name).eq(wanted) {
            *known = pair;
        }
        *known == pair
    }
}

struct Reader<'a, 'de> {
    schema: &'de Schema,
    input: &'a mut Input<'de>,
}

/// These are not generic, so that the binary has one copy of each however many types are stored.
impl<'a, 'de> Reader<'a, 'de> {
    #[inline(always)]
    fn resolve(&mut self) -> Result<&'de Schema> {
        loop {
            self.schema = match self.schema {
                Schema::Named(named) => &named.1,
                Schema::Sized(inner) => self.input.take::<u64>().map(|_| inner)?,
                schema => return Ok(schema),
            };
        }
    }

    #[inline(never)]
    fn integer<T: TryFrom<u64> + TryFrom<i64>>(mut self) -> Result<T> {
        match self.resolve()? {
            Schema::Byte => {
                u64::from(*self.input.bytes.split_off_first().ok_or(Misfit)?).try_into().map_err(|_| Misfit)
            }
            Schema::Unsigned => self.input.unsigned()?.try_into().map_err(|_| Misfit),
            Schema::Signed => {
                let zigzag = self.input.unsigned()?;
                ((zigzag >> 1) as i64 ^ -((zigzag & 1) as i64)).try_into().map_err(|_| Misfit)
            }
            _ => Err(Misfit),
        }
    }

    #[inline(never)]
    fn primitive<T: Deserialize<'de>>(mut self, wanted: &Schema) -> Result<T> {
        if discriminant(self.resolve()?) == discriminant(wanted) { self.input.take() } else { Err(Misfit) }
    }

    #[inline(never)]
    fn optional(mut self) -> Result<Option<Self>> {
        let Schema::Option(schema) = self.resolve()? else { return Ok(Some(self)) };
        Ok(self.input.take::<bool>()?.then_some(Self { schema, ..self }))
    }

    #[inline(never)]
    fn items(mut self) -> Result<Items<'a, 'de>> {
        let rest = match self.resolve()? {
            Schema::List(entry) => {
                let count = self.input.take::<u32>()? as usize;
                (count <= self.input.bytes.len()).then_some(Rest::Entries(entry, count)).ok_or(Misfit)?
            }
            Schema::Tuple(items) => Rest::Tuple(items.iter()),
            _ => return Err(Misfit),
        };
        Ok(Items { rest, input: self.input })
    }

    /// A struct's fields in the order of today's type, which serde reads with half the code that a map takes.
    #[inline(never)]
    fn fields(mut self, wanted: &[&str]) -> Result<Items<'a, 'de>> {
        let (Schema::Struct(fields), input) = (self.resolve()?, self.input) else { return Err(Misfit) };
        if input.is_unchanged(fields, wanted) {
            return Ok(Items { rest: Rest::Fields(fields.iter()), input });
        }
        let mut found = vec![None; wanted.len()];
        for (name, schema) in fields {
            match wanted.iter().position(|other| other == name) {
                Some(position) => found[position] = Some((schema, input.bytes)),
                None if input.fields == Fields::Named || name.starts_with('_') => {}
                None => {
                    input.unknown = Some(name);
                    return Err(Misfit);
                }
            }
            Reader { schema, input }.skip()?;
        }
        Ok(Items { rest: Rest::Found(found.into_iter(), input.bytes), input })
    }

    #[inline(never)]
    fn variant(mut self) -> Result<Variant<'a, 'de>> {
        let Schema::Enum(variants) = self.resolve()? else { return Err(Misfit) };
        let variant = variants
            .get(usize::try_from(self.input.unsigned()?).map_err(|_| Misfit)?)
            .filter(|(name, _)| !name.is_empty());
        let (name, payload) = variant.ok_or(Misfit)?;
        Ok(Variant { name, payload: payload.as_ref(), input: self.input })
    }

    /// With its place among today's variants, since serde reads a number with less code than a name.
    #[inline(never)]
    fn variant_among(self, wanted: &[&str]) -> Result<Numbered<'a, 'de>> {
        let variant = self.variant()?;
        let number = wanted.iter().position(|&name| name == variant.name);
        variant.input.unknown = number.is_none().then_some(variant.name);
        Ok(Numbered(number.ok_or(Misfit)? as u32, variant))
    }

    fn skip(mut self) -> Result<()> {
        match self.resolve()? {
            Schema::Bool | Schema::Byte => self.input.take::<u8>().map(drop),
            Schema::Unsigned | Schema::Signed => self.input.take::<u64>().map(drop),
            Schema::Text | Schema::Bytes => self.input.take::<&[u8]>().map(drop),
            Schema::Option(_) => self.optional()?.map_or(Ok(()), Reader::skip),
            Schema::Enum(_) => self.variant()?.payload().map_or(Ok(()), Reader::skip),
            Schema::Struct(fields) => {
                fields.iter().try_for_each(|(_, schema)| Reader { schema, input: self.input }.skip())
            }
            _ => {
                let mut items = self.items()?;
                while let Some(item) = items.next() {
                    item.skip()?;
                }
                Ok(())
            }
        }
    }
}

macro_rules! integers {
    ($($method:ident => $visit:ident),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            visitor.$visit(self.integer()?)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader<'_, 'de> {
    type Error = Misfit;

    integers! {
        deserialize_u8 => visit_u8, deserialize_u16 => visit_u16, deserialize_u32 => visit_u32,
        deserialize_u64 => visit_u64, deserialize_i16 => visit_i16, deserialize_i32 => visit_i32,
        deserialize_i64 => visit_i64
    }

    serde::forward_to_deserialize_any! { i8 f32 f64 char unit unit_struct map identifier ignored_any }

    fn deserialize_any<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
        match self.resolve()? {
            Schema::Bool => self.deserialize_bool(visitor),
            Schema::Byte | Schema::Unsigned => self.deserialize_u64(visitor),
            Schema::Signed => self.deserialize_i64(visitor),
            Schema::Text => self.deserialize_str(visitor),
            Schema::Bytes => self.deserialize_bytes(visitor),
            Schema::Option(_) => self.deserialize_option(visitor),
            Schema::Struct(fields) => visitor.visit_map(Items { rest: Rest::Fields(fields.iter()), input: self.input }),
            Schema::Enum(_) => match self.variant()? {
                Variant { name, payload: None, .. } => visitor.visit_borrowed_str(name),
                variant => visitor.visit_map(variant),
            },
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.primitive(&Schema::Bool)?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_borrowed_str(self.primitive(&Schema::Text)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_borrowed_bytes(self.primitive(&Schema::Bytes)?)
    }

    fn deserialize_byte_buf<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_bytes(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.optional()? {
            Some(inner) => visitor.visit_some(inner),
            None => visitor.visit_none(),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(mut self, name: &str, visitor: V) -> Result<V::Value> {
        match self.resolve()? {
            Schema::Enum(_) if name == BY_NAME => visitor.visit_borrowed_str(self.variant()?.name),
            Schema::Struct(fields) if name == BY_NAME => {
                visitor.visit_map(Items { rest: Rest::Fields(fields.iter()), input: self.input })
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.items()?.visit(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: &[&str], visitor: V) -> Result<V::Value> {
        self.fields(fields)?.visit(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(self.variant_among(variants)?)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

struct Items<'a, 'de> {
    rest: Rest<'de>,
    input: &'a mut Input<'de>,
}

enum Rest<'de> {
    Entries(&'de Schema, usize),
    Tuple(slice::Iter<'de, Schema>),
    Fields(slice::Iter<'de, (String, Schema)>),
    /// Where each of today's fields begins, if the file has it, and what follows the struct.
    Found(vec::IntoIter<Option<(&'de Schema, &'de [u8])>>, &'de [u8]),
}

impl<'de> Items<'_, 'de> {
    /// Nothing at the end, or for a field that the file lacks.
    #[inline(never)]
    fn next(&mut self) -> Option<Reader<'_, 'de>> {
        let schema = match &mut self.rest {
            Rest::Entries(schema, count) => {
                *count = count.checked_sub(1)?;
                *schema
            }
            Rest::Tuple(items) => items.next()?,
            Rest::Fields(fields) => &fields.next()?.1,
            Rest::Found(found, _) => {
                let schema;
                (schema, self.input.bytes) = found.next()??;
                schema
            }
        };
        Some(Reader { schema, input: self.input })
    }

    fn len(&self) -> usize {
        match &self.rest {
            Rest::Entries(_, count) => *count,
            Rest::Tuple(items) => items.len(),
            Rest::Fields(fields) => fields.len(),
            Rest::Found(found, _) => found.len(),
        }
    }

    #[inline(never)]
    fn finish(self) -> Result<()> {
        if let Rest::Found(_, after) = self.rest {
            self.input.bytes = after;
        }
        if self.len() == 0 { Ok(()) } else { Err(Misfit) }
    }

    fn visit<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
        let value = visitor.visit_seq(&mut self);
        self.finish().and(value)
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_, 'de> {
    type Error = Misfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        self.next().map(|item| seed.deserialize(item)).transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.len())
    }
}

/// For a reader that does not say what it expects, a struct is a map.
impl<'de> de::MapAccess<'de> for Items<'_, 'de> {
    type Error = Misfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        let Rest::Fields(fields) = &self.rest else { return Err(Misfit) };
        fields.as_slice().first().map(|(name, _)| seed.deserialize(BorrowedStrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value> {
        seed.deserialize(self.next().ok_or(Misfit)?)
    }
}

struct Variant<'a, 'de> {
    name: &'de str,
    payload: Option<&'de Schema>,
    input: &'a mut Input<'de>,
}

impl<'de> Variant<'_, 'de> {
    fn payload(&mut self) -> Result<Reader<'_, 'de>> {
        Ok(Reader { schema: self.payload.take().ok_or(Misfit)?, input: self.input })
    }
}

struct Numbered<'a, 'de>(u32, Variant<'a, 'de>);

impl<'a, 'de> de::EnumAccess<'de> for Numbered<'a, 'de> {
    type Error = Misfit;
    type Variant = Variant<'a, 'de>;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Self::Variant)> {
        Ok((seed.deserialize(U32Deserializer::new(self.0))?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_, 'de> {
    type Error = Misfit;

    fn unit_variant(self) -> Result<()> {
        if self.payload.is_none() { Ok(()) } else { Err(Misfit) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(mut self, seed: T) -> Result<T::Value> {
        seed.deserialize(self.payload()?)
    }

    fn tuple_variant<V: Visitor<'de>>(mut self, _: usize, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_seq(self.payload()?, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(mut self, fields: &[&str], visitor: V) -> Result<V::Value> {
        if fields.is_empty() && self.payload.is_none() {
            return visitor.visit_seq(de::value::SeqDeserializer::new(std::iter::empty::<()>()));
        }
        self.payload()?.fields(fields)?.visit(visitor)
    }
}

/// And a variant is a map of one entry.
impl<'de> de::MapAccess<'de> for Variant<'_, 'de> {
    type Error = Misfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        self.payload.is_some().then(|| seed.deserialize(BorrowedStrDeserializer::new(self.name))).transpose()
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value> {
        seed.deserialize(self.payload()?)
    }
}
