//! The host's files, as a JavaScript object.

use js_sys::{Error, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::bake::files::{FileStat, Files};

#[wasm_bindgen(typescript_custom_section)]
const HOST_FILES: &str = r#"
/** Paths use `/`. A method fails by throwing an `Error` whose message follows the path, such as "does not exist". */
export interface HostFiles {
    stat(path: string): FileStat;
    list(folder: string): string[];
    read(path: string, offset: number, length: number): Uint8Array;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "HostFiles")]
    pub type HostFiles;

    #[wasm_bindgen(method, catch, js_name = stat)]
    fn host_stat(this: &HostFiles, path: &str) -> Result<JsValue, Error>;

    #[wasm_bindgen(method, catch, js_name = list)]
    fn host_list(this: &HostFiles, folder: &str) -> Result<Vec<String>, Error>;

    #[wasm_bindgen(method, catch, js_name = read)]
    fn host_read(this: &HostFiles, path: &str, offset: f64, length: usize) -> Result<Uint8Array, Error>;
}

impl Files for HostFiles {
    fn stat(&self, path: &str) -> Result<FileStat, String> {
        serde_wasm_bindgen::from_value(self.host_stat(path).map_err(message)?).map_err(|error| error.to_string())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        self.host_list(folder).map_err(message)
    }

    fn read(&self, path: &str, offset: u64, length: usize) -> Result<Vec<u8>, String> {
        Ok(self.host_read(path, offset as f64, length).map_err(message)?.to_vec())
    }
}

fn message(error: Error) -> String {
    error.message().into()
}
