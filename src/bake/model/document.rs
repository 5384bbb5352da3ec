//! Reads a glTF file's JSON. The `gltf` crate refuses some of what Blender writes, so it gets only what a shape needs.

use gltf::json::validation::Checked;
use gltf::{Document, json};
use serde::Deserialize;

use crate::bake::files::text;
use crate::bake::json::parse;
use crate::bake::log::quoted;
use crate::content::MAX_FAULTS;

pub const VISIBILITY: &str = "KHR_node_visibility";
/// Extensions that are read.
const READ: [&str; 6] = [
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_texture_transform",
    VISIBILITY,
];
/// Extensions that do not change a still model's own look, by how their names begin.
const UNSEEN: [&str; 5] = ["EXT_lights_", "KHR_animation_", "KHR_lights_", "KHR_materials_variants", "KHR_xmp"];
/// These change how a surface shines, and the game lights all of them alike.
const FINISHES: [&str; 8] =
    ["anisotropy", "clearcoat", "dispersion", "ior", "iridescence", "sheen", "specular", "volume"];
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

pub fn read(bytes: &[u8], warnings: &mut Vec<String>) -> Result<Document, String> {
    if bytes.starts_with(b"BLENDER") {
        return Err("is Blender's own file: use File > Export > glTF 2.0".into());
    }
    let file: Needed = parse(&text(bytes)).map_err(|error| format!("is not glTF 2.0: {error}"))?;
    let asset = file.asset.clone().ok_or("is not glTF 2.0: it has no \"asset\"")?;
    if !asset.version.starts_with("2.") || asset.min_version.as_ref().is_some_and(|least| least != "2.0") {
        let version = asset.min_version.as_ref().unwrap_or(&asset.version);
        return Err(format!("is not glTF 2.0: it needs version {}", quoted(version)));
    }
    file.check_extensions(warnings)?;
    let scene = |Scene { nodes }| json::Scene { nodes, name: None, extensions: None, extras: json::Extras::default() };
    validate(json::Root {
        asset,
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
    /// An extension that a file does not require has plain data to fall back on.
    fn check_extensions(&self, warnings: &mut Vec<String>) -> Result<(), String> {
        let is_unread =
            |name: &&String| !READ.contains(&name.as_str()) && !UNSEEN.iter().any(|one| name.starts_with(one));
        let is_finish = |name: &str| name.strip_prefix("KHR_materials_").is_some_and(|rest| FINISHES.contains(&rest));
        let required = self.extensions_required.iter().filter(is_unread).filter(|name| !is_finish(name));
        if let Some(name) = required.chain(self.extensions_used.iter().filter(|name| *name == INSTANCES)).next() {
            let how = match name.as_str() {
                INSTANCES => "without GPU instances",
                name if name.contains("_texture_") => "with PNG or JPEG images",
                name if name.contains("compression") || name.contains("quantization") => "without compression",
                _ => "without that",
            };
            return Err(format!("needs the extension {}: export it {how}", quoted(name)));
        }
        let unread = self.extensions_used.iter().filter(is_unread).take(MAX_FAULTS);
        warnings.extend(unread.map(|name| format!("uses the extension {}, which was left out", quoted(name))));
        Ok(())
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
