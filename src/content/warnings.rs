//! Finds names that are likely misspelt, where any name is allowed. So they are warnings, and not faults.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde_json::Value;

use super::fault::nearest;
use super::file::{File, LayerKind};
use super::{Content, Fault, Origin, Report, unknown};

/// Only in the files' own definitions: replacing a shape says nothing about the clips under it.
pub(super) fn find(content: &Content, files: &[File]) -> Vec<Fault> {
    let animations = content.shapes.iter().flat_map(|(_, shape)| shape.def.animations.keys());
    let animations: BTreeSet<_> = animations.map(String::as_str).collect();
    let tiers = content.tiers.iter().filter(|(_, tier)| tier.origin != Origin::Derived);
    let tiers: Vec<_> = tiers.map(|(_, tier)| tier.name.as_str()).collect();
    let sites: Vec<_> = content.generators.iter().flat_map(|(_, it)| it.def.site_names()).chain(["heart"]).collect();
    let warnings = RefCell::new(Vec::new());
    for file in files.iter().filter(|file| file.layer.kind == LayerKind::Pack) {
        let report = Report::new(&warnings, file.layer.source);
        // A shape need not have a clip's animation, and a pack that is not loaded may bring it.
        for (clip, value, _) in file.members("clips") {
            if let Some(name) =
                value["animation"].as_str().filter(|name| !animations.contains(name) && !report.is_full())
            {
                let message = unknown("shape has the animation", name, animations.iter().copied());
                report.at("clips").at(clip).at("animation").fault(message);
            }
        }
        for (section, field, known) in [("pieces", "tiers", &tiers), ("levels", "sites", &sites)] {
            for (name, value, _) in file.members(section) {
                near_misses(&value[field], known, &report.at(section).at(name).at(field));
            }
        }
    }
    warnings.take()
}

fn near_misses(members: &Value, known: &[&str], report: &Report) {
    for name in members.as_object().into_iter().flat_map(|members| members.keys()) {
        if let Some(near) = nearest(name, known.iter().copied()).filter(|_| !known.contains(&name.as_str())) {
            report.at(name).fault(format!("is a new name (did you mean \"{near}\"?)"));
        }
    }
}
