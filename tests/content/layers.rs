//! Packs over packs, and the schema that describes them.

use std::path::Path;
use std::{env, fs};

use runemason::content::{Id, Layer, LayerKind};
use runemason::games::content::pack_schema;
use serde_json::Value;

use crate::support;

#[test]
fn a_skill_is_learned_once_and_forgotten_when_it_is_replaced() {
    let taught = r#"{ "version": 1, "skills": { "extra": { "learnedBy": ["dummy", "dummy"] } } }"#;
    let content = support::content(&[taught]);
    assert_eq!(content.actors[Id::of("dummy")].skills, [Id::of("extra")]);
    let later = |json| content.with(&[Layer { kind: LayerKind::Pack, source: "later", json }]).unwrap();
    assert_eq!(later(r#"{ "version": 1 }"#).actors[Id::of("dummy")].skills, [Id::of("extra")]);
    assert_eq!(later(r#"{ "version": 1, "skills": { "extra": {} } }"#).actors[Id::of("dummy")].skills, []);
}

#[test]
fn the_published_schema_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/assets/pack.schema.json");
    let schema = pack_schema();
    if env::var_os("RUNEMASON_REWRITE").is_some() {
        fs::write(&path, serde_json::to_string_pretty(&schema).unwrap() + "\n").unwrap();
    }
    let published: Value = serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap();
    assert!(&published == schema.as_value(), "rewrite it: RUNEMASON_REWRITE=1 cargo test --all-features content::");
}

#[test]
fn no_rust_code_names_a_skill() {
    let content = support::content(&[]);
    let numbered = content.skills.iter().filter(|(_, skill)| skill.def.number.is_some());
    let names: Vec<_> = numbered.map(|(_, skill)| format!("\"{}\"", skill.name)).collect();
    assert_eq!(names.len(), 30);
    // The baker's painters name overlays, some of which are called after skills.
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut paths = Vec::from(["content", "sim", "games", "sync", "scene", "web"].map(|layer| source.join(layer)));
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            assert_eq!(names.iter().find(|name| text.contains(*name)), None, "{}", path.display());
        }
    }
}
