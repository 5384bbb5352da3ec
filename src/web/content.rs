//! Loaded content, which worlds share.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::failure::Failure;
use crate::content::{Content, Layer, LayerKind};
use crate::sim::terrain::stamps;

#[wasm_bindgen]
pub struct CoreContent(pub(in crate::web) Rc<Content>);

#[wasm_bindgen]
impl CoreContent {
    #[wasm_bindgen(constructor)]
    pub fn empty() -> Self {
        Self(Rc::new(crate::games::content::empty()))
    }

    /// This content under more files, of which the first `manifests` are baked overlays and the rest packs.
    pub fn with(&self, sources: Vec<String>, texts: Vec<String>, manifests: usize) -> Result<Self, Failure> {
        Ok(Self(Rc::new(stamps::layered(&self.0, &layers(&sources, &texts, manifests))?)))
    }

    /// The same for built-in files, which were checked when they were compiled.
    #[wasm_bindgen(js_name = addCompiled)]
    pub fn add_compiled(&self, sources: Vec<String>, texts: Vec<String>, manifests: usize) -> Result<Self, Failure> {
        Ok(Self(Rc::new(self.0.with_compiled(&layers(&sources, &texts, manifests))?)))
    }

    pub fn share(&self) -> Self {
        Self(self.0.clone())
    }

    /// The definitions that name files, as JSON, if there are any.
    #[wasm_bindgen(js_name = namedFiles)]
    pub fn named_files(&self) -> Option<String> {
        self.0.named_files().map(|files| files.to_string())
    }

    /// What is likely a mistake in the files that were added last, a line each.
    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings().iter().map(ToString::to_string).collect()
    }
}

fn layers<'a>(sources: &'a [String], texts: &'a [String], manifests: usize) -> Vec<Layer<'a>> {
    let kind = |place| if place < manifests { LayerKind::Overlays } else { LayerKind::Pack };
    let files = sources.iter().zip(texts).enumerate();
    files.map(|(place, (source, json))| Layer { kind: kind(place), source, json }).collect()
}
