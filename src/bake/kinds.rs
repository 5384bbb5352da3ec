//! Knows files that are given to the wrong command, and says what to do with each.

use super::files::extension;

/// A phrase that follows the path, or nothing for a file of no such kind. Only the first bytes are needed.
pub fn misplaced(path: &str, bytes: &[u8]) -> Option<&'static str> {
    let ending = if bytes.starts_with(b"glTF") { "glb".into() } else { extension(path) };
    Some(match ending.as_str() {
        "glb" | "gltf" => "is a glTF model: drop it on the studio, or read it with importModel from runemason/bake",
        "blend" | "fbx" | "obj" => "is a model: export it as glTF 2.0, and drop that on the studio",
        "ase" | "aseprite" => "is Aseprite's own file: use File > Export Sprite Sheet, with JSON Data, and bake that",
        "tps" => "is TexturePacker's project: publish it as JSON, and bake that",
        "jpg" | "jpeg" | "gif" | "webp" | "psd" => "is a picture, but not a PNG: export it as PNG, and bake that",
        _ => return None,
    })
}
