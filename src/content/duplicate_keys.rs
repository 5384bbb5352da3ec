//! Finds names that appear twice in one JSON object, of which a parser would silently keep the last.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::Report;

/// Takes text that is known to be JSON.
pub(super) fn report_twins(json: &str, report: &Report) {
    drop(Walk { report, place: None }.deserialize(&mut serde_json::Deserializer::from_str(json)));
}

/// Paths are linked, and are written out only for a fault.
#[derive(Clone, Copy)]
struct Walk<'a> {
    report: &'a Report<'a>,
    place: Option<(&'a Walk<'a>, Step<'a>)>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Field(&'a str),
    Item(usize),
}

impl<'a> Walk<'a> {
    fn down(&'a self, step: Step<'a>) -> Self {
        Self { report: self.report, place: Some((self, step)) }
    }

    fn here(&self) -> Report<'a> {
        match self.place {
            None => self.report.clone(),
            Some((parent, Step::Field(name))) => parent.here().at(name),
            Some((parent, Step::Item(index))) => parent.here().item(index),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! pass_over {
    ($($method:ident($($type:ty)?),)*) => {$(
        fn $method<E: Error>(self $(, _: $type)?) -> Result<(), E> {
            Ok(())
        }
    )*};
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    pass_over! { visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str), }

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let mut index = 0;
        while items.next_element_seed(self.down(Step::Item(index)))?.is_some() {
            index += 1;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let mut seen = BTreeSet::new();
        while let Some(name) = members.next_key::<String>()? {
            let member = self.down(Step::Field(&name));
            if seen.contains(&name) && !self.report.is_full() {
                member.here().fault("appears twice, and the second would hide the first");
            }
            members.next_value_seed(member)?;
            seen.insert(name);
        }
        Ok(())
    }
}
