//! `runemason inspect`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::host::HostFiles;
use super::stored::{self, ContentPaths};
use crate::bake::log::Log;

#[derive(Serialize, Tsify)]
pub struct InspectReport {
    log: Log,
    /// Absent if there are faults.
    json: Option<String>,
}

#[wasm_bindgen]
pub fn inspect(files: &HostFiles, path: &str, content: Ts<ContentPaths>) -> Result<Ts<InspectReport>, JsError> {
    let mut log = Log::default();
    let content = content.to_rust()?;
    let described = stored::read(files, path, &mut log).and_then(|bytes| {
        match stored::inspect(files, path, &bytes, &content, &mut log) {
            None if !log.has_failed() => crate::bake::inspect(path, &bytes, &mut log),
            described => described,
        }
    });
    let json = described.map(|value| value.to_string());
    Ok(Ts::from_rust(&InspectReport { log, json })?)
}
