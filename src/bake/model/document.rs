//! Reads a glTF file's JSON. The `gltf` crate refuses some of what Blender writes, so it gets only what a shape needs.

use gltf::json::validation::Checked;
use gltf::{Document, json};
use serde::Deserialize;

use crate::bake::files::text;
use crate::bake::log::quoted;

/// Extensions that are read, or without which a model keeps its form, by how their names begin.
const HARMLESS: [&str; 3] = ["KHR_lights_", "KHR_materials_", "KHR_texture_transform"];
/// Blender does not call this one required, though without it all copies but one are lost.
const INSTANCES: &str = "EXT_mesh_gpu_instancing";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
struct Needed {
    asset: Option<json::Asset>,
    extensions_used: Vec<String>,
    extensions_required: Vec<String>,
    scene: Option<json::Index<json::Scene>>,
    scenes: Vec<Scene>,
    nodes: Vec<json::Node>,
    skins: Vec<json::Skin>,
    meshes: Vec<json::Mesh>,
    accessors: Vec<json::Accessor>,
    buffer_views: Vec<json::buffer::View>,
    buffers: Vec<json::Buffer>,
    materials: Vec<json::Material>,
    textures: Vec<json::Texture>,
    samplers: Vec<json::texture::Sampler>,
    images: Vec<json::Image>,
}

#[derive(Deserialize)]
struct Scene {
    #[serde(default)]
    nodes: Vec<json::Index<json::Node>>,
}

pub fn read(bytes: &[u8]) -> Result<Document, String> {
    if bytes.starts_with(b"BLENDER") {
        return Err("is Blender's own file: use File > Export > glTF 2.0".into());
    }
    let file: Needed = serde_json::from_str(&text(bytes)).map_err(|error| format!("is not glTF 2.0: {error}"))?;
    file.check_extensions()?;
    let scene = |Scene { nodes }| json::Scene { nodes, extensions: None, extras: json::Extras::default() };
    validate(json::Root {
        asset: file.asset.ok_or("is not glTF 2.0: it has no \"asset\"")?,
        scene: file.scene,
        scenes: file.scenes.into_iter().map(scene).collect(),
        nodes: file.nodes.into_iter().map(|node| json::Node { camera: None, ..node }).collect(),
        skins: file.skins,
        meshes: file.meshes,
        accessors: file.accessors,
        buffer_views: file.buffer_views,
        buffers: file.buffers,
        materials: file.materials,
        textures: file.textures,
        samplers: file.samplers,
        images: file.images,
        ..json::Root::default()
    })
}

impl Needed {
    fn check_extensions(&self) -> Result<(), String> {
        let required = self.extensions_required.iter().filter(|name| !HARMLESS.iter().any(|one| name.starts_with(one)));
        let Some(name) = required.chain(self.extensions_used.iter().filter(|name| *name == INSTANCES)).next() else {
            return Ok(());
        };
        let how = match name.as_str() {
            INSTANCES => "without GPU instances",
            name if name.contains("_texture_") => "with PNG or JPEG images",
            _ => "without compression",
        };
        Err(format!("needs the extension {}: export it {how}", quoted(name)))
    }
}

fn validate(mut root: json::Root) -> Result<Document, String> {
    for primitive in root.meshes.iter_mut().flat_map(|mesh| &mut mesh.primitives) {
        // The modeller's own attributes, whose names begin with an underscore.
        primitive.attributes.remove(&Checked::Invalid);
        // The crate's own validation looks these up before it checks them.
        if primitive.attributes.values().any(|index| index.value() >= root.accessors.len()) {
            return Err("is damaged: a mesh names an accessor that it does not have".into());
        }
    }
    Document::from_json(root).map_err(|error| match error {
        gltf::Error::Validation(faults) => {
            let first = faults.iter().take(3).map(|(path, error)| format!("{path}: {error}"));
            format!("is damaged: {}", first.collect::<Vec<_>>().join("; "))
        }
        error => format!("is damaged: {error}"),
    })
}
