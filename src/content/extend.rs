//! A definition that has `extend` is a JSON merge patch (RFC 7386) on another, or on the earlier one of its own name.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::section::Section;
use super::unknown;

const MAX_DEPTH: usize = 16;

/// Merging cannot tell a choice, of which the later replaces the earlier, from fields, which add up. So it keeps both and
/// names the later under this key, and the reader, which knows the types, decides.
pub(super) const LATEST: &str = "\0latest";

/// The definitions that one may extend: the others of its file's section, and those of earlier files.
pub(super) struct Bases<'a> {
    pub own: &'a Map<String, Value>,
    pub earlier: &'a dyn Section,
}

impl Bases<'_> {
    /// The whole of a definition, or what is wrong with its `extend`.
    pub fn resolve<'v>(&self, name: &str, value: &'v Value) -> Result<Cow<'v, Value>, String> {
        self.resolve_at(name, value, 0)
    }

    fn resolve_at<'v>(&self, name: &str, value: &'v Value, depth: usize) -> Result<Cow<'v, Value>, String> {
        let Some(base) = value.get("extend") else { return Ok(Cow::Borrowed(value)) };
        let base = base.as_str().ok_or("should be a name")?;
        if depth == MAX_DEPTH {
            return Err(format!("leads in a circle, or through more than {MAX_DEPTH} definitions"));
        }
        let mut whole = match self.own.get(base).filter(|own| base != name && !own.is_null()) {
            Some(own) => self.resolve_at(base, own, depth + 1)?.into_owned(),
            None => self.earlier.json_of(base).ok_or_else(|| self.unknown(name, base))?,
        };
        if let Some(fields) = whole.as_object_mut().filter(|_| base != name) {
            fields.retain(|field, _| !self.earlier.own_fields().contains(&field.as_str()));
        }
        merge(&mut whole, value);
        if let Some(fields) = whole.as_object_mut() {
            fields.remove("extend");
            let nulls = self.earlier.nullable_fields().iter().filter(|&&field| value.get(field) == Some(&Value::Null));
            fields.extend(nulls.map(|&field| (field.to_owned(), Value::Null)));
        }
        Ok(Cow::Owned(whole))
    }

    fn unknown(&self, name: &str, base: &str) -> String {
        let others = self.own.keys().map(String::as_str).filter(|&other| other != name);
        let known = self.earlier.names().into_iter().chain(others).filter(|&other| other != base);
        unknown(&format!("earlier {}", &self.earlier.reference()[1..]), base, known)
    }
}

pub(super) fn merge(whole: &mut Value, patch: &Value) {
    if patch.is_object() && !whole.is_object() {
        *whole = Map::new().into();
    }
    let (Value::Object(fields), Value::Object(changes)) = (&mut *whole, patch) else { return whole.clone_from(patch) };
    for (key, change) in changes {
        match change {
            Value::Null => drop(fields.remove(key)),
            _ => merge(fields.entry(key).or_insert(Value::Null), change),
        }
    }
    if let Some(only) =
        changes.keys().next().filter(|&only| changes.len() == 1 && fields.len() > 1 && fields.contains_key(only))
    {
        fields.insert(LATEST.into(), only.as_str().into());
    }
}
