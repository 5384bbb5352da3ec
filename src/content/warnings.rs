//! Finds names that are likely misspelt, where any name is allowed. So they are warnings, and not faults.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde_json::Value;

use super::file::{File, LayerKind};
use super::{Content, Fault, Origin, Report, unknown};

/// Only in the files' own definitions: replacing a shape says nothing about the clips under it.
pub(super) fn find(content: &Content, files: &[File]) -> Vec<Fault> {
    let animations = content.shapes.iter().flat_map(|(_, shape)| shape.def.animations.keys());
    // Only the host knows what a file has.
    let has_files = content.shapes.iter().any(|(_, shape)| shape.def.has_file());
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
                value["animation"].as_str().filter(|name| !has_files && !animations.contains(name) && !report.is_full())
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
    let Some(members) = members.as_object() else { return };
    for name in members.keys().filter(|name| !known.contains(&name.as_str())) {
        if let Some(near) = known.iter().find(|&&near| !members.contains_key(near) && is_typo(name, near)) {
            report.at(name).fault(format!("is a new name (did you mean \"{near}\"?)"));
        }
    }
}

/// Whether it is `known` in another case, or with a letter left out, doubled, or swapped with the next. A changed or an added
/// letter too often makes another word, as `heard` and `hearth` are made from `heart`.
fn is_typo(name: &str, known: &str) -> bool {
    if name.len().abs_diff(known.len()) > 1 {
        return false;
    }
    let (name, known) = (name.to_ascii_lowercase().into_bytes(), known.to_ascii_lowercase().into_bytes());
    let same = name.iter().zip(&known).take_while(|(a, b)| a == b).count();
    match (&name[same..], &known[same..]) {
        ([], []) => true,
        (rest, [_, wanted @ ..]) if rest == wanted => true,
        ([extra, rest @ ..], wanted) if rest == wanted => name[..same].last() == Some(extra),
        ([a, b, rest @ ..], [c, d, wanted @ ..]) => (a, b, rest) == (d, c, wanted),
        _ => false,
    }
}
