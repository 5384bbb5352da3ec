//! The exports that the command line calls. Each has a module, and returns its faults as data.

mod authoring;
mod bake;
mod host;
mod inspect;
mod stored;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
