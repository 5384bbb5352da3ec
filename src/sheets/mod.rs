//! The exports with which a game reads its packs' sprite sheets. A fault is thrown as a file's name and a message.

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::bake::cutter::{self, Cutter, Run};
use crate::bake::log::fault;
use crate::content::Fault;
use crate::content::overlay::file_order;

#[wasm_bindgen]
#[derive(Default)]
pub struct CoreCutter(Cutter);

/// Each `open` gives the file's contents as JSON.
#[wasm_bindgen]
impl CoreCutter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self::default()
    }

    pub fn links(&self, name: &str, text: &str) -> Result<String, Array> {
        cutter::links(text).map(json).map_err(|message| thrown(fault(name, message)))
    }

    #[wasm_bindgen(js_name = openJson)]
    pub fn open_json(&mut self, name: &str, pages: Vec<String>, texts: Vec<String>) -> Result<String, Array> {
        self.0.open_json(name, &pages.into_iter().zip(texts).collect()).map(json).map_err(thrown)
    }

    /// `cell` may be empty.
    #[wasm_bindgen(js_name = openGrid)]
    pub fn open_grid(&mut self, name: &str, png: Vec<u8>, cell: &[u32]) -> Result<String, Array> {
        self.0.open_grid(name, png, cell.try_into().ok()).map(json).map_err(thrown)
    }

    #[wasm_bindgen(js_name = openIndexed)]
    pub fn open_indexed(&mut self, name: &str, bytes: &[u8]) -> Result<String, Array> {
        self.0.open_indexed(name, bytes).map(json).map_err(thrown)
    }

    #[wasm_bindgen(js_name = givePicture)]
    pub fn give_picture(&mut self, sheet: usize, name: &str, png: Vec<u8>) {
        self.0.give_picture(sheet, name, png);
    }

    #[wasm_bindgen(js_name = givePalette)]
    pub fn give_palette(&mut self, sheet: usize, name: &str, bytes: &[u8]) -> Result<(), Array> {
        self.0.give_palette(sheet, name, bytes).map_err(thrown)
    }

    /// `frames` has an equal run for each of `flips`. `anchor` may be empty.
    pub fn pack(
        &mut self,
        name: &str,
        sheet: usize,
        frames: &[u32],
        flips: &[u8],
        anchor: &[i32],
    ) -> Result<(), Array> {
        let runs = frames.chunks(frames.len() / flips.len()).zip(flips);
        let runs: Vec<_> = runs.map(|(frames, &flip)| Run { frames, is_flipped: flip != 0 }).collect();
        self.0.pack(name, sheet, &runs, anchor.try_into().ok()).map_err(thrown)
    }

    /// What was packed, as JSON, and then each page with its name.
    #[wasm_bindgen(unchecked_return_type = "[string, [string, Uint8Array<ArrayBuffer>][]]")]
    pub fn finish(&mut self) -> Array {
        let (pages, packed) = self.0.finish();
        let pages = pages.iter().map(|page| Array::of2(&page.name.as_str().into(), &Uint8Array::from(&page.bytes[..])));
        Array::of2(&json(packed).into(), &pages.collect::<Array>())
    }

    /// Frames a second, and then how many times each frame is shown.
    pub fn steady(&self, milliseconds: &[u32]) -> Vec<usize> {
        let (rate, repeats) = cutter::steady(milliseconds);
        [vec![rate.into()], repeats].concat()
    }

    /// For each of an overlay's directions, clockwise from straight down the screen, its place in the file.
    #[wasm_bindgen(js_name = fileOrder)]
    pub fn file_order(&self, count: u32) -> Vec<u32> {
        (0..count).map(|clockwise| file_order(clockwise, count)).collect()
    }
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("it holds only text and whole numbers")
}

fn thrown(fault: Fault) -> Array {
    Array::of2(&fault.source.into(), &fault.message.into())
}
