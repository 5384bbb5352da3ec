//! The variables of a maker's rules. They are kept as JSON text, so that numbers and the order of keys stay as they were.
//!
//! A patch is an object with a member for each key that changed: `[value]` sets it, `[]` removes it, and an object is a patch
//! for what it holds. An array is patched by its indices, and changes its length only at the end. A patch
//! that is `[object]` replaces everything.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::content::Pairs;

pub const MAX_VARS_BYTES: usize = 256 << 10;
/// A patch may hold both the old keys and the new values.
const MAX_PATCH_BYTES: usize = 4 * MAX_VARS_BYTES;
const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Vars {
    text: Rc<str>,
    /// How many patches it has had.
    revision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VarsError {
    #[error("vars may be at most {} kB of JSON", MAX_VARS_BYTES >> 10)]
    TooLarge,
    #[error("the change does not fit vars as they are")]
    Misfit,
}

impl Default for Vars {
    fn default() -> Self {
        Self { text: "{}".into(), revision: 0 }
    }
}

impl Vars {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn is_empty(&self) -> bool {
        &*self.text == "{}"
    }

    pub(super) fn patch(&mut self, patch: &str) -> Result<(), VarsError> {
        if patch.len() > MAX_PATCH_BYTES {
            return Err(VarsError::TooLarge);
        }
        let whole = || Some(entries(patch)?.first().filter(|object| object.starts_with('{'))?.to_string());
        let text =
            if patch.starts_with('[') { whole() } else { patched(&self.text, patch, 0) }.ok_or(VarsError::Misfit)?;
        if text.len() > MAX_VARS_BYTES {
            return Err(VarsError::TooLarge);
        }
        *self = Self { text: text.into(), revision: self.revision.wrapping_add(1) };
        Ok(())
    }

    pub(super) fn is_sound(&self) -> bool {
        self.text.len() <= MAX_VARS_BYTES && self.text.starts_with('{') && members(&self.text).is_some()
    }
}

/// An object's keys, as they are written, with their values.
fn members(object: &str) -> Option<Vec<(&str, &str)>> {
    let Pairs::<&RawValue, &RawValue>(pairs) = serde_json::from_str(object).ok()?;
    Some(pairs.into_iter().map(|(key, value)| (key.get(), value.get())).collect())
}

fn entries(array: &str) -> Option<Vec<&str>> {
    Some(serde_json::from_str::<Vec<&RawValue>>(array).ok()?.into_iter().map(RawValue::get).collect())
}

fn patched(old: &str, patch: &str, depth: usize) -> Option<String> {
    let is_array = old.starts_with('[');
    let indices: Vec<String>;
    let before = if is_array {
        let values = entries(old)?;
        indices = (0..values.len()).map(|index| format!("\"{index}\"")).collect();
        indices.iter().map(String::as_str).zip(values).collect()
    } else {
        members(old)?
    };
    let changes = members(patch).filter(|_| depth < MAX_DEPTH)?;
    let mut waiting = BTreeMap::new();
    waiting.extend(changes.iter().copied());
    let mut text = String::from(if is_array { '[' } else { '{' });
    let mut write = |key: &str, value: &str| {
        text.extend(
            [if text.len() > 1 { "," } else { "" }]
                .into_iter()
                .chain([key, ":"].into_iter().filter(|_| !is_array))
                .chain([value]),
        );
    };
    for (key, value) in before {
        match waiting.remove(key) {
            None => write(key, value),
            Some(inner) if inner.starts_with('{') => write(key, &patched(value, inner, depth + 1)?),
            Some(set) => entries(set)?.first().into_iter().for_each(|value| write(key, value)),
        }
    }
    for (key, _) in changes {
        if let Some(set) = waiting.remove(key) {
            write(key, entries(set)?.first()?);
        }
    }
    text.push(if is_array { ']' } else { '}' });
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(patches: &[&str]) -> Result<String, VarsError> {
        let mut vars = Vars::default();
        patches.iter().try_for_each(|patch| vars.patch(patch))?;
        Ok(vars.text().into())
    }

    #[test]
    fn a_patch_keeps_the_order_of_keys_and_the_spelling_of_numbers() {
        let first = r#"{"z":[0.30000000000000004],"a":[{"list":[1,2,3],"\ud800":true}],"gone":[null]}"#;
        let second = r#"{"gone":[],"new":["x"],"a":{"list":{"0":[[7]],"2":[]},"\ud800":[false]}}"#;
        let whole = r#"{"z":0.30000000000000004,"a":{"list":[[7],2],"\ud800":false},"new":"x"}"#;
        assert_eq!(after(&[first, second]).as_deref(), Ok(whole));
    }

    #[test]
    fn a_patch_for_something_else_is_refused() {
        for patch in ["[]", r#"{"a":{"b":[1]}}"#, r#"{"b":[]}"#, r#"{"a":5}"#, "{"] {
            assert_eq!(after(&[r#"{"a":[1]}"#, patch]), Err(VarsError::Misfit), "{patch}");
        }
    }
}
