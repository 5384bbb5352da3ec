//! Works out a value's schema by serialising it, so that no field can be left out of the description.

use std::fmt::Error;

use serde::ser::{self, Impossible, Serialize};

use super::schema::Schema;

/// Fails for a type that has no notation: a float, a map, or one of no bytes.
pub fn trace(value: &impl Serialize) -> Result<Schema, Error> {
    let mut schema = Schema::Unused;
    value.serialize(&mut schema).map(|()| schema)
}

fn unsupported<T>() -> Result<T, Error> {
    Err(Error)
}

/// Values that share a place, such as the entries of a list, each fill in the parts of it that they use.
impl Schema {
    fn or(&mut self, first: impl FnOnce() -> Self) -> &mut Self {
        if matches!(self, Self::Unused) {
            *self = first();
        }
        self
    }

    #[inline(never)]
    fn primitive(&mut self, kind: &Self) -> Result<(), Error> {
        self.or(|| kind.clone());
        Ok(())
    }

    #[inline(never)]
    fn variant(&mut self, index: u32, name: &str) -> Result<&mut Option<Self>, Error> {
        let Self::Enum(variants) = self.or(|| Self::Enum(Vec::new())) else { return unsupported() };
        if variants.len() <= index as usize {
            variants.resize(index as usize + 1, Default::default());
        }
        let (known, payload) = &mut variants[index as usize];
        if known.is_empty() {
            known.push_str(name);
        }
        Ok(payload)
    }

    fn payload(&mut self, index: u32, name: &str) -> Result<&mut Self, Error> {
        Ok(self.variant(index, name)?.get_or_insert_default())
    }

    #[inline(never)]
    fn optional(&mut self) -> Result<&mut Self, Error> {
        let Self::Option(inner) = self.or(|| Self::Option(Box::default())) else { return unsupported() };
        Ok(inner)
    }

    #[inline(never)]
    fn entry(&mut self) -> Result<&mut Self, Error> {
        let Self::List(entry) = self.or(|| Self::List(Box::default())) else { return unsupported() };
        Ok(entry)
    }

    #[inline(never)]
    fn items(&mut self, count: usize) -> Result<Items<'_>, Error> {
        match self.or(|| Self::Tuple(vec![Self::Unused; count])) {
            Self::Tuple(items) if count > 0 && items.len() == count => Ok(Items(items.iter_mut())),
            _ => unsupported(),
        }
    }

    #[inline(never)]
    fn fields(&mut self, count: usize) -> Result<Fields<'_>, Error> {
        match self.or(|| Self::Struct(vec![Default::default(); count])) {
            Self::Struct(fields) if count > 0 && fields.len() == count => Ok(Fields(fields.iter_mut())),
            _ => unsupported(),
        }
    }
}

macro_rules! primitives {
    ($($method:ident($type:ty) => $schema:ident),*) => {$(
        fn $method(self, _: $type) -> Result<(), Error> {
            self.primitive(&Schema::$schema)
        }
    )*};
}

macro_rules! refused {
    ($($method:ident($($type:ty)?) -> $ok:ty),*) => {$(
        fn $method(self $(, _: $type)?) -> Result<$ok, Error> {
            unsupported()
        }
    )*};
}

impl<'a> ser::Serializer for &'a mut Schema {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Items<'a>;
    type SerializeTupleStruct = Items<'a>;
    type SerializeTupleVariant = Items<'a>;
    type SerializeMap = Impossible<(), Error>;
    type SerializeStruct = Fields<'a>;
    type SerializeStructVariant = Fields<'a>;

    primitives! {
        serialize_bool(bool) => Bool, serialize_str(&str) => Text, serialize_bytes(&[u8]) => Bytes,
        serialize_u8(u8) => Byte, serialize_u16(u16) => Unsigned, serialize_u32(u32) => Unsigned,
        serialize_u64(u64) => Unsigned,
        serialize_i16(i16) => Signed, serialize_i32(i32) => Signed, serialize_i64(i64) => Signed
    }

    refused! {
        serialize_i8(i8) -> (), serialize_f32(f32) -> (), serialize_f64(f64) -> (), serialize_char(char) -> (),
        serialize_unit() -> (), serialize_unit_struct(&'static str) -> (),
        serialize_map(Option<usize>) -> Self::SerializeMap
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.optional().map(drop)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        value.serialize(self.optional()?)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Error> {
        self.entry()
    }

    fn serialize_tuple(self, count: usize) -> Result<Items<'a>, Error> {
        self.items(count)
    }

    fn serialize_tuple_struct(self, _: &str, count: usize) -> Result<Items<'a>, Error> {
        self.items(count)
    }

    fn serialize_struct(self, _: &str, count: usize) -> Result<Fields<'a>, Error> {
        self.fields(count)
    }

    fn serialize_unit_variant(self, _: &str, index: u32, name: &str) -> Result<(), Error> {
        self.variant(index, name).map(drop)
    }

    fn serialize_newtype_variant<T>(self, _: &str, index: u32, name: &str, value: &T) -> Result<(), Error>
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self.payload(index, name)?)
    }

    fn serialize_tuple_variant(self, _: &str, index: u32, name: &str, count: usize) -> Result<Items<'a>, Error> {
        self.payload(index, name)?.items(count)
    }

    fn serialize_struct_variant(self, _: &str, index: u32, name: &str, count: usize) -> Result<Fields<'a>, Error> {
        // With no fields it has the bytes of a unit variant, and so its notation.
        if count == 0 {
            return self.variant(index, name).map(|_| Fields([].iter_mut()));
        }
        self.payload(index, name)?.fields(count)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

pub struct Items<'a>(std::slice::IterMut<'a, Schema>);

impl Items<'_> {
    fn next(&mut self) -> Result<&mut Schema, Error> {
        self.0.next().map_or_else(unsupported, Ok)
    }
}

pub struct Fields<'a>(std::slice::IterMut<'a, (String, Schema)>);

impl Fields<'_> {
    #[inline(never)]
    fn next(&mut self, name: &str) -> Result<&mut Schema, Error> {
        let Some((known, schema)) = self.0.next() else { return unsupported() };
        if known.is_empty() {
            known.push_str(name);
        }
        Ok(schema)
    }
}

macro_rules! compound {
    ($trait:ident for $type:ty, $method:ident($this:ident $(, $name:ident)?) => $place:expr) => {
        impl ser::$trait for $type {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Result<(), Error> {
                let $this = self;
                value.serialize($place)
            }

            fn end(self) -> Result<(), Error> {
                Ok(())
            }
        }
    };
}

compound!(SerializeSeq for &mut Schema, serialize_element(entry) => &mut **entry);
compound!(SerializeTuple for Items<'_>, serialize_element(items) => items.next()?);
compound!(SerializeTupleStruct for Items<'_>, serialize_field(items) => items.next()?);
compound!(SerializeTupleVariant for Items<'_>, serialize_field(items) => items.next()?);
compound!(SerializeStruct for Fields<'_>, serialize_field(fields, name) => fields.next(name)?);
compound!(SerializeStructVariant for Fields<'_>, serialize_field(fields, name) => fields.next(name)?);
