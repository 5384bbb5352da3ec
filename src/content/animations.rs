//! Finds misspelt animations in clips.
//!
//! A shape need not have a clip's animation, and a pack that is not loaded may bring it. So one that no shape has is a
//! warning, and not a fault.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::file::{File, LayerKind};
use super::{Content, Fault, Report, unknown};

/// Only for the files' own clips: replacing a shape says nothing about the clips under it.
pub(super) fn unplayable(content: &Content, files: &[File]) -> Vec<Fault> {
    let known = content.shapes.iter().flat_map(|(_, shape)| shape.def.animations.keys());
    let known: BTreeSet<_> = known.map(String::as_str).collect();
    let warnings = RefCell::new(Vec::new());
    for file in files.iter().filter(|file| file.layer.kind == LayerKind::Pack) {
        let report = Report::new(&warnings, file.layer.source).at("clips");
        for (clip, value, _) in file.members("clips") {
            if let Some(name) = value["animation"].as_str().filter(|name| !known.contains(name) && !report.is_full()) {
                report.at(clip).at("animation").fault(unknown("shape has the animation", name, known.iter().copied()));
            }
        }
    }
    warnings.take()
}
