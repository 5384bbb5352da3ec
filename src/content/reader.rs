//! Reads parsed JSON into definitions, reporting every fault where serde alone would stop at the first.
//!
//! Unknown fields and names are noted in passing. Any other fault aborts the attempt; its place is then blanked, and
//! the definition is read again with a stand-in value there, until an attempt gets through.
//!
//! Definitions must not use `flatten`, `untagged` or `tag`: those buffer their input, which hides paths and references.
//!
//! Structs are given to serde as lists of fields and choices as numbers, which it reads with half the code that names
//! take. A field that is left out is tried as `null`, so an `Option` whose default is not `None` needs [`nullable`].

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt;

use serde::Deserialize;
use serde::de::value::U32Deserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use serde_json::{Map, Value};

use super::extend::LATEST;
use super::list_or::LIST_OR;
use super::{Report, unknown};

/// No number in content is further from zero than this, which keeps the simulation's sums in range.
pub const MAX_NUMBER: i32 = 1_000_000;

/// Asks the reader for a value of any form, as JSON text.
pub(super) const ANY_JSON: &str = "$json";
/// Asks the reader for `None` only if the JSON says `null`.
const NULLABLE: &str = "$nullable";

/// For an `Option` that differs between `null` and being left out.
pub(super) fn nullable<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "$nullable")]
    struct Nullable<T>(Option<T>);
    Nullable::deserialize(deserializer).map(|it| it.0)
}

/// What the JSON may hold.
pub struct Names<'a> {
    /// Given a [`Definition::REFERENCE`](super::Definition::REFERENCE) and a name, says what is wrong with it.
    pub fault_in: &'a dyn Fn(&str, &str) -> Option<String>,
    pub max_number: f64,
}

/// What could be read of a faulty value, with two different sets of stand-ins for the rest.
pub struct Patched<T> {
    pub versions: Vec<T>,
    /// The paths of the stand-ins.
    gaps: BTreeSet<String>,
}

impl<T> Patched<T> {
    /// Whether there is a stand-in at, above or below the path.
    pub fn touches(&self, path: &str) -> bool {
        let holds = |outer: &str, inner: &str| {
            inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        self.gaps.iter().any(|gap| holds(gap, path) || holds(path, gap))
    }
}

/// Reads one value. If it needed a stand-in, gives what could be read of it, if anything.
pub fn read<T: DeserializeOwned>(value: &Value, names: &Names, report: &Report) -> Result<T, Option<Patched<T>>> {
    let mut versions = Vec::with_capacity(1);
    let gaps = Attempts::new(names).read(value, report, &mut |node| T::deserialize(node).map(|it| versions.push(it)));
    match gaps {
        Some(gaps) if gaps.is_empty() => versions.pop().ok_or(None),
        gaps => Err(gaps.map(|gaps| Patched { versions, gaps })),
    }
}

struct Attempts<'a> {
    names: &'a Names<'a>,
    blanked: RefCell<BTreeSet<String>>,
    missing: RefCell<BTreeSet<(String, &'static str)>>,
    progress: Cell<u32>,
    /// Whether the second set of stand-ins is in use.
    is_second: Cell<bool>,
}

impl<'a> Attempts<'a> {
    fn new(names: &'a Names<'a>) -> Self {
        let (blanked, missing, progress, is_second) = Default::default();
        Self { names, blanked, missing, progress, is_second }
    }

    /// Has `keep` read the value, and again with the second stand-ins if it needed any. Gives the paths of those.
    #[inline(never)]
    fn read(
        &self,
        value: &Value,
        report: &Report,
        keep: &mut dyn FnMut(&Node) -> Result<(), Stop>,
    ) -> Option<BTreeSet<String>> {
        let mut attempt = || {
            let node = Node::new(Some(value), report.clone(), self);
            keep(&node).map_err(|stop| node.record(stop)).is_ok()
        };
        loop {
            let before = self.progress.get();
            if report.is_full() {
                return None;
            } else if attempt() {
                break;
            } else if self.progress.get() == before {
                return None;
            }
        }
        self.is_second.set(true);
        if self.progress.get() > 0 && !attempt() {
            return None;
        }
        let mut gaps = self.blanked.take();
        gaps.extend(self.missing.take().into_iter().map(|(path, field)| format!("{path}.{field}")));
        Some(gaps)
    }
}

/// Boxed, because it is passed on at thousands of places in the derived readers, and each copy is code to download.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Stop(Box<Why>);

#[derive(Debug, thiserror::Error)]
enum Why {
    #[error("{0}")]
    Invalid(String),
    #[error("needs \"{0}\"")]
    Missing(&'static str),
    #[error("has only {0} entries")]
    Short(usize),
    #[error("is left out")]
    Absent,
    #[error("recorded; read again")]
    Retry,
}

impl Stop {
    #[cold]
    #[inline(never)]
    fn new(why: Why) -> Self {
        Self(Box::new(why))
    }

    /// A struct that runs short lacks a field that has no default.
    #[inline(never)]
    fn among(self, fields: &'static [&'static str]) -> Self {
        if let Why::Short(count) = *self.0 { Self::new(Why::Missing(fields[count])) } else { self }
    }
}

impl de::Error for Stop {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(Why::Invalid(message.to_string()))
    }

    #[inline(never)]
    fn invalid_length(length: usize, _: &dyn de::Expected) -> Self {
        Self::new(Why::Short(length))
    }
}

#[derive(Clone)]
struct Node<'a> {
    /// Nothing where a stand-in is wanted.
    value: Option<&'a Value>,
    /// A field that its object lacks. Its value is `null`, and nothing is wrong if that does not fit.
    is_absent: bool,
    report: Report<'a>,
    attempts: &'a Attempts<'a>,
}

impl<'a> Node<'a> {
    fn new(value: Option<&'a Value>, report: Report<'a>, attempts: &'a Attempts<'a>) -> Self {
        let value = value.filter(|_| !attempts.blanked.borrow().contains(report.path()));
        Self { value, is_absent: false, report, attempts }
    }

    fn field(&self, name: &str, value: Option<&'a Value>) -> Self {
        Self::new(value, self.report.at(name), self.attempts)
    }

    #[inline(never)]
    fn read<'de, S: DeserializeSeed<'de>>(&self, seed: S) -> Result<S::Value, Stop> {
        seed.deserialize(self).map_err(|stop| self.record(stop))
    }

    /// An absent field that cannot be `null` takes its default.
    #[inline(never)]
    fn excuse(&self, stop: Stop) -> Result<(), Stop> {
        if self.is_absent { Ok(()) } else { Err(self.record(stop)) }
    }

    /// Records a fault, and plans the next attempt round it. A stand-in that fails blanks its parent, silently.
    fn record(&self, stop: Stop) -> Stop {
        let path = self.report.path().to_owned();
        let planned = match &*stop.0 {
            _ if self.value.is_none() => return Stop::new(Why::Invalid(String::new())),
            Why::Retry => return stop,
            Why::Missing(field) => self.attempts.missing.borrow_mut().insert((path, field)),
            Why::Invalid(_) | Why::Short(_) | Why::Absent => self.attempts.blanked.borrow_mut().insert(path),
        };
        if !stop.to_string().is_empty() {
            self.report.fault(stop.to_string());
        }
        self.attempts.progress.set(self.attempts.progress.get() + u32::from(planned));
        Stop::new(Why::Retry)
    }

    fn expected(&self, what: fmt::Arguments) -> Stop {
        if self.is_absent {
            return Stop::new(Why::Absent);
        }
        Stop::new(Why::Invalid(match self.value {
            Some(Value::Array(items)) => format!("should be {what}, not a list of {}", items.len()),
            Some(Value::Object(_)) => format!("should be {what}, not an object"),
            Some(Value::String(_)) => format!("should be {what}, not text"),
            other => format!("should be {what}, not {}", other.unwrap_or(&Value::Null)),
        }))
    }

    fn number(&self, min: f64, max: f64, whole: bool) -> Result<f64, Stop> {
        let (min, max) = (min.max(-self.attempts.names.max_number), max.min(self.attempts.names.max_number));
        let fits = |number: &f64| (min..=max).contains(number) && (!whole || number.fract() == 0.0);
        let stand_in = if self.attempts.is_second.get() { 2.0 } else { 1.0 };
        let number = self.value.map_or(Some(stand_in), Value::as_f64).filter(fits);
        let kind = if whole { "whole number" } else { "number" };
        number.ok_or_else(|| self.expected(format_args!("a {kind} from {} to {}", min as i64, max as i64)))
    }

    fn text(&self) -> Result<&'a str, Stop> {
        self.value.map_or(Some(""), Value::as_str).ok_or_else(|| self.expected(format_args!("text")))
    }

    fn items(&self, length: Option<usize>) -> Result<Children<'a>, Stop> {
        let item = |index, value| (Value::Null, Self::new(value, self.report.item(index), self.attempts));
        let items: Vec<_> = match (self.value, length) {
            (None, _) => (0..length.unwrap_or(0)).map(|index| item(index, None)).collect(),
            (Some(Value::Array(items)), _) if length.is_none_or(|length| length == items.len()) => {
                items.iter().enumerate().map(|(index, value)| item(index, Some(value))).collect()
            }
            (_, Some(length)) => return Err(self.expected(format_args!("a list of {length}"))),
            _ => return Err(self.expected(format_args!("a list"))),
        };
        Ok(Children { nodes: items, taken: 0 })
    }

    fn object(&self) -> Result<Option<&'a Map<String, Value>>, Stop> {
        self.value.map(|value| value.as_object().ok_or_else(|| self.expected(format_args!("an object")))).transpose()
    }

    fn members(&self) -> Result<Children<'a>, Stop> {
        let mut members = Vec::new();
        for (key, value) in self.object()?.into_iter().flatten().filter(|(key, _)| *key != LATEST) {
            if self.report.is_full() {
                return Err(Stop::new(Why::Retry));
            }
            members.push((key.as_str().into(), self.field(key, Some(value))));
        }
        Ok(Children { nodes: members, taken: 0 })
    }

    /// A struct's, in order. Strangers are reported, and those that an earlier attempt missed are stood in for.
    #[inline(never)]
    fn fields(&self, names: &'static [&'static str]) -> Result<Children<'a>, Stop> {
        let object = self.object()?;
        for key in object.into_iter().flat_map(Map::keys) {
            if self.report.is_full() {
                return Err(Stop::new(Why::Retry));
            } else if key != LATEST && !names.contains(&key.as_str()) {
                self.report.at(key).fault(unknown("field", key, names.iter().copied()));
            }
        }
        let missing = self.attempts.missing.borrow();
        let field = |&name: &&'static str| match object.map(|members| members.get(name)) {
            Some(None) if missing.is_empty() || !missing.contains(&(self.report.path().to_owned(), name)) => {
                Self { value: Some(&Value::Null), is_absent: true, report: self.report.unplaced(), ..*self }
            }
            value => self.field(name, value.flatten()),
        };
        Ok(Children { nodes: names.iter().map(|name| (Value::Null, field(name))).collect(), taken: 0 })
    }

    /// Whether a newtype of this name wants what only a field that is given can have.
    fn lacks(&self, name: &str) -> bool {
        self.is_absent && [NULLABLE, ANY_JSON].contains(&name)
    }

    fn check_reference(&self, reference: &str) {
        if let Some(Value::String(name)) = self.value
            && !self.report.is_full()
            && let Some(message) = (self.attempts.names.fault_in)(reference, name)
        {
            self.report.fault(message);
        }
    }

    /// A choice is its name alone, or an object with the name as its one key.
    fn choice(&self, choices: &'static [&'static str]) -> Result<Choice<'a>, Stop> {
        static NO_FIELDS: std::sync::LazyLock<Value> = std::sync::LazyLock::new(|| Value::Object(Default::default()));
        let (name, value) = match self.value {
            None => (choices.first().copied().unwrap_or_default(), None),
            Some(Value::String(name)) => (name.as_str(), Some(&*NO_FIELDS)),
            Some(value) => match value.as_object().and_then(chosen) {
                Some((name, value)) => (name.as_str(), Some(value)),
                None if self.is_absent => return Err(Stop::new(Why::Absent)),
                None => return Err(self.expected(format_args!("exactly one of {}", choices.join(", ")))),
            },
        };
        let number = choices.iter().position(|&choice| choice == name);
        let number = number.ok_or_else(|| de::Error::custom(unknown("choice", name, choices.iter().copied())))?;
        Ok(Choice { number: number as u32, content: self.field(name, value) })
    }
}

/// An object's only member or, where one choice was laid over another, the later one.
fn chosen(members: &Map<String, Value>) -> Option<(&String, &Value)> {
    match members.get(LATEST).and_then(Value::as_str) {
        Some(latest) => members.get_key_value(latest),
        None => members.iter().next().filter(|_| members.len() == 1),
    }
}

macro_rules! whole_numbers {
    ($($method:ident $type:ty,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
            visitor.visit_i64(self.number(<$type>::MIN as f64, <$type>::MAX as f64, true)? as i64)
        }
    )*};
}

impl<'de> Deserializer<'de> for &Node<'_> {
    type Error = Stop;

    whole_numbers! {
        deserialize_i8 i8, deserialize_i16 i16, deserialize_i32 i32, deserialize_i64 i64,
        deserialize_u8 u8, deserialize_u16 u16, deserialize_u32 u32, deserialize_u64 u64,
    }

    serde::forward_to_deserialize_any! { char str string bytes byte_buf unit unit_struct identifier ignored_any }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let flag = self.value.map_or(Some(self.attempts.is_second.get()), Value::as_bool);
        visitor.visit_bool(flag.ok_or_else(|| self.expected(format_args!("true or false")))?)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_f64(self.number(f64::MIN, f64::MAX, false)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let is_stood_in_for =
            || self.attempts.is_second.get() && self.attempts.blanked.borrow().contains(self.report.path());
        let is_given = self.value.map_or_else(is_stood_in_for, |value| !value.is_null());
        if is_given { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, Stop> {
        if self.lacks(name) {
            return Err(Stop::new(Why::Absent));
        }
        if name == LIST_OR && self.value.is_some_and(Value::is_array) {
            return visitor.visit_some(self);
        }
        if name == ANY_JSON {
            return visitor.visit_str(&self.value.map_or("{}".into(), Value::to_string));
        }
        self.check_reference(name);
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_seq(&mut self.items(None)?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_seq(&mut self.items(Some(length))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Result<V::Value, Stop> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_map(&mut self.members()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_seq(&mut self.fields(fields)?).map_err(|stop| stop.among(fields))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_enum(self.choice(choices)?)
    }
}

/// The generic methods are compiled for every type that is read, so they leave all that they can to these.
struct Children<'a> {
    /// Each with its key, if it has one.
    nodes: Vec<(Value, Node<'a>)>,
    taken: usize,
}

impl<'a> Children<'a> {
    #[inline(never)]
    fn take(&mut self) -> Option<&Node<'a>> {
        self.taken += 1;
        self.nodes.get(self.taken - 1).map(|(_, node)| node)
    }

    #[inline(never)]
    fn coming_key(&self) -> Option<Node<'_>> {
        self.nodes.get(self.taken).map(|(key, node)| Node { value: Some(key), ..node.clone() })
    }
}

impl<'de> de::SeqAccess<'de> for Children<'_> {
    type Error = Stop;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Stop> {
        let Some(node) = self.take() else { return Ok(None) };
        match seed.deserialize(node) {
            Ok(value) => Ok(Some(value)),
            Err(stop) => node.excuse(stop).map(|()| None),
        }
    }
}

impl<'de> de::MapAccess<'de> for Children<'_> {
    type Error = Stop;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Stop> {
        self.coming_key().map(|key| seed.deserialize(&key)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Stop> {
        self.take().expect("serde asks for a key before its value").read(seed)
    }
}

struct Choice<'a> {
    number: u32,
    content: Node<'a>,
}

impl<'de, 'a> de::EnumAccess<'de> for Choice<'a> {
    type Error = Stop;
    type Variant = Node<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Node<'a>), Stop> {
        Ok((seed.deserialize(U32Deserializer::new(self.number))?, self.content))
    }
}

impl<'de> de::VariantAccess<'de> for Node<'_> {
    type Error = Stop;

    fn unit_variant(self) -> Result<(), Stop> {
        self.fields(&[]).map(drop).map_err(|stop| self.record(stop))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Stop> {
        self.read(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Stop> {
        self.deserialize_tuple(length, visitor).map_err(|stop| self.record(stop))
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &'static [&'static str], visitor: V) -> Result<V::Value, Stop> {
        self.deserialize_struct("", fields, visitor).map_err(|stop| self.record(stop))
    }
}
