//! What has to run in a browser: `wasm-pack test --headless --chrome`.

#![cfg(target_arch = "wasm32")]

mod render;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
