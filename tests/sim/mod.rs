//! The action system, overlays, saves and replays.

mod abuse;
mod arena;
mod casting;
mod effects;
mod input;
mod movement;
mod overlays;
mod packs;
pub mod play;
mod scenarios;
mod selectors;
mod sorceress;
mod stored;
mod warden;

use serde_json::Value;

/// How long a sweep is, by whether `RUNEMASON_FULL` is set.
pub fn samples(quick: u64, full: u64) -> u64 {
    if std::env::var_os("RUNEMASON_FULL").is_some() { full } else { quick }
}

/// The JSON pointer of everything in a value that is `here`.
pub fn pointers(value: &Value, here: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(name, child)| (format!("{here}/{name}"), child)).collect(),
        Value::Array(items) => (0..).zip(items).map(|(index, child)| (format!("{here}/{index}"), child)).collect(),
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(pointer, child)| pointers(child, &pointer).into_iter().chain([pointer])).collect()
}
