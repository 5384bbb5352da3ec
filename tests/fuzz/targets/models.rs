//! glTF models, with their textures.

use std::path::Path;

use runemason::bake::log::Log;
use runemason::bake::{model, voxel};
use runemason::content::{Content, Layer, LayerKind};
use runemason::scene::building::triangles;
use serde_json::json;

use super::Target;
use crate::bake::harness::Memory;

pub const TARGETS: &[Target] = &[Target { name: "gltf", seeds: exports, run: gltf }];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/models").join(name)).expect("it is there")
}

fn exports() -> Vec<Vec<u8>> {
    ["lectern.glb", "jpeg.glb", "rigged.glb", "embedded.gltf", "in parts.gltf"].map(fixture).into()
}

fn gltf(bytes: &[u8]) -> bool {
    let beside = ["in parts.bin", "wood.png"].iter().fold(Memory::default(), |all, name| all.with(name, fixture(name)));
    let mut log = Log::default();
    let shape = model::import(&beside.with("model", bytes), "model", None, &mut log);
    assert_eq!(shape.is_none(), log.has_failed());
    let Some(model::Imported { shape, .. }) = shape else { return false };
    let json = json!({ "version": 1, "shapes": { "model": shape } }).to_string();
    let layer = Layer { kind: LayerKind::Pack, source: "imported", json: &json };
    let content = Content::default().with(&[layer]).expect("what is imported loads");
    content.shapes.iter().all(|(_, shape)| voxel::masks_of_sheets(&triangles(&shape.def)).is_ok())
}
