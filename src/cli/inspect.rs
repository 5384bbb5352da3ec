//! `runemason inspect`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::host::HostFiles;
use crate::bake::files::Node;
use crate::bake::log::Log;

#[derive(Serialize, Tsify)]
pub struct InspectReport {
    log: Log,
    /// Absent if there are faults.
    json: Option<String>,
}

#[wasm_bindgen]
pub fn inspect(files: &HostFiles, path: &str) -> Result<Ts<InspectReport>, JsError> {
    let mut log = Log::default();
    let bytes = log.keep(Node::open(files, path).and_then(|node| node.read(files)));
    let json = bytes.and_then(|bytes| crate::bake::inspect(path, &bytes, &mut log)).map(|value| value.to_string());
    Ok(Ts::from_rust(&InspectReport { log, json })?)
}
