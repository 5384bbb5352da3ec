//! The exports that the JavaScript shell calls. They return values and never call back, so listeners may re-enter.

mod aiming;
mod building;
mod content;
mod effects;
mod failure;
mod game;
mod items;
mod net;
mod pieces;
mod play;
mod routes;
mod rules;
mod world;

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Has the next call run in a new instance. It touches no memory, so it is safe after a panic.
#[wasm_bindgen(js_name = startAfresh)]
pub fn start_afresh() {
    wasm_bindgen::handler::schedule_reinit();
}

/// Of this instance, which is not the first one after a panic.
#[wasm_bindgen(js_name = wasmMemory, unchecked_return_type = "WebAssembly.Memory")]
pub fn wasm_memory() -> JsValue {
    wasm_bindgen::memory()
}

/// Adds events to a list. They cross as one text, which is several times quicker than field by field.
fn hand_over(events: &[crate::sim::Event], list: &js_sys::Array) {
    for some in events.chunks(4096) {
        let text = serde_json::to_string(some).expect("events are plain data");
        for event in js_sys::JSON::parse(&text).expect("that is JSON").unchecked_into::<js_sys::Array>().iter() {
            list.push(&event);
        }
    }
}

/// Plain objects and arrays, with `null` for nothing.
fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("views are plain data")
}
