//! The built-in content, for native tests, benchmarks and tools.

use std::fs;
use std::path::Path;

use runemason::content::{Content, Fault, Layer, LayerKind};
use runemason::games;

/// The built-in content with these packs over it.
pub fn try_content(packs: &[&str]) -> Result<Content, Vec<Fault>> {
    thread_local!(static BUILT_IN: Content = built_in());
    let layers: Vec<_> = packs.iter().map(|json| Layer { kind: LayerKind::Pack, source: "test", json }).collect();
    BUILT_IN.with(|content| if layers.is_empty() { Ok(content.clone()) } else { content.with(&layers) })
}

pub fn content(packs: &[&str]) -> Content {
    try_content(packs).unwrap_or_else(|faults| panic!("{}", lines(&faults)))
}

fn built_in() -> Content {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/assets");
    let mut files = Vec::new();
    for folder in ["overlays", "effects", "content"] {
        let kind = if folder == "content" { LayerKind::Pack } else { LayerKind::Overlays };
        let mut paths: Vec<_> =
            fs::read_dir(assets.join(folder)).into_iter().flatten().flatten().map(|file| file.path()).collect();
        paths.sort();
        for path in paths.iter().filter(|path| path.extension().is_some_and(|ending| ending == "json")) {
            files.push((kind, path.display().to_string(), fs::read_to_string(path).expect("assets are UTF-8")));
        }
    }
    let layers: Vec<_> = files.iter().map(|(kind, source, json)| Layer { kind: *kind, source, json }).collect();
    games::content::empty().with(&layers).unwrap_or_else(|faults| panic!("{}", lines(&faults)))
}

fn lines(faults: &[Fault]) -> String {
    faults.iter().map(|fault| format!("{fault}\n")).collect()
}
