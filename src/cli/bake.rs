//! `runemason bake`.

use js_sys::Function;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::host::HostFiles;
use crate::bake::log::Log;
use crate::bake::{Baked, Options};

#[derive(Serialize, Tsify)]
pub struct BakeReport {
    log: Log,
    /// Absent if there are faults.
    output: Option<BakeOutput>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct BakeOutput {
    /// The manifest comes last.
    files: Vec<BakedFile>,
    overlay_count: usize,
    skill_count: usize,
}

#[derive(Serialize, Tsify)]
struct BakedFile {
    name: String,
    #[serde(serialize_with = "as_byte_array")]
    #[tsify(type = "Uint8Array")]
    bytes: Vec<u8>,
}

fn as_byte_array<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

#[wasm_bindgen]
pub fn bake(
    files: &HostFiles,
    options: Ts<Options>,
    #[wasm_bindgen(unchecked_param_type = "(done: number, total: number, overlay: string) => void")]
    on_progress: &Function,
) -> Result<Ts<BakeReport>, JsError> {
    let progress = |done: usize, total: usize, overlay: &str| {
        // A display that fails is no reason to lose the work.
        let _ = on_progress.call3(&JsValue::UNDEFINED, &done.into(), &total.into(), &overlay.into());
    };
    let mut log = Log::default();
    let baked = crate::bake::bake(files, &options.to_rust()?, &progress, &mut log);
    let output = baked.map(|Baked { files, overlay_count, skill_count }| BakeOutput {
        files: files.into_iter().map(|file| BakedFile { name: file.name, bytes: file.bytes }).collect(),
        overlay_count,
        skill_count,
    });
    Ok(Ts::from_rust(&BakeReport { log, output })?)
}
