//! Takes what the shell has read from a maker's files. The shell has checked that every index is in range.

use glam::{Affine3A, Mat4, Vec2, Vec3, Vec3A, Vec4};
use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

use super::CoreGame;
use crate::content::{Id, Layer, LayerKind};
use crate::render::Sampling;
use crate::scene::assets::{
    Asset, Flipbook, Interpolation, Joint, Key, ModelAnimation, Node, Picture, Property, Track, lacks_props,
};
use crate::scene::camera::Rect;
use crate::scene::figure::JointState;
use crate::scene::mesh::{Material, Surface, TexturedVertex, Vertex};
use crate::web::content::CoreContent;
use crate::web::failure::Failure;
use crate::web::world::CoreWorld;

/// The numbers of one vertex: its position, normal, colour with alpha, places in two pictures, joints and weights.
const VERTEX_NUMBERS: usize = 22;

/// One shape's or one map's, while it is being filled.
#[wasm_bindgen]
#[derive(Default)]
pub struct CoreAsset(Asset);

#[wasm_bindgen]
impl CoreAsset {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `rest` is a translation, a quaternion and a scale.
    #[wasm_bindgen(js_name = addNode)]
    pub fn add_node(&mut self, parent: Option<usize>, rest: &[f32]) {
        let (shift, turn, scale) =
            (Vec3A::from_slice(rest), Vec4::from_slice(&rest[3..]), Vec3A::from_slice(&rest[7..]));
        self.0.model.nodes.push(Node { parent, rest: JointState { turn, shift, scale } });
    }

    #[wasm_bindgen(js_name = addJoint)]
    pub fn add_joint(&mut self, node: usize, bind: &[f32], name: String) {
        self.0.model.joints.push(Joint { node, bind: Affine3A::from_mat4(Mat4::from_cols_slice(bind)), name });
    }

    /// `material` has its two images, its emission, its cutoff, and whether it is blended, double-sided and unlit.
    #[wasm_bindgen(js_name = addSurface)]
    pub fn add_surface(&mut self, material: &[f32], vertices: &[f32], indices: &[u32]) {
        let material = Material {
            color: material[0] as u32,
            emissive: material[1] as u32,
            emission: Vec3::from_slice(&material[2..]),
            cutoff: material[5],
            is_blended: material[6] == 1.0,
            is_double_sided: material[7] == 1.0,
            is_unlit: material[8] == 1.0,
            is_billboard: false,
        };
        let surface = Surface::among(&mut self.0.model.surfaces, material);
        let first = surface.vertices.len() as u32;
        surface.indices.extend(indices.iter().map(|index| first + index));
        surface.vertices.extend(vertices.as_chunks().0.iter().map(vertex));
    }

    #[wasm_bindgen(js_name = addAnimation)]
    pub fn add_animation(&mut self, name: String, seconds: f32) {
        self.0.model.animations.push(ModelAnimation { name, seconds, tracks: Vec::new() });
    }

    /// To the last animation, in order of node. Each value has four numbers.
    #[wasm_bindgen(js_name = addTrack)]
    pub fn add_track(&mut self, node: usize, property: usize, interpolation: usize, times: Vec<f32>, values: &[f32]) {
        let kinds = Property::from_repr(property).zip(Interpolation::from_repr(interpolation));
        if let Some((animation, (property, interpolation))) = self.0.model.animations.last_mut().zip(kinds) {
            let values = values.as_chunks().0.iter().copied().map(Vec4::from).collect();
            animation.tracks.push(Track { node, property, interpolation, times, values });
        }
    }

    /// Each picture has its image, and then two corners of its place and of its extent.
    #[wasm_bindgen(js_name = addFlipbook)]
    pub fn add_flipbook(&mut self, name: String, ends: Vec<f32>, pictures: &[f32]) {
        let rect = |corners: &[f32]| Rect { min: Vec2::from_slice(corners), max: Vec2::from_slice(&corners[2..]) };
        let picture = |it: &[f32; 9]| Picture { image: it[0] as u32, place: rect(&it[1..]), extent: rect(&it[5..]) };
        self.0.flipbooks.push(Flipbook { name, ends, pictures: pictures.as_chunks().0.iter().map(picture).collect() });
    }

    #[wasm_bindgen(js_name = setGround)]
    pub fn set_ground(&mut self, width: i32, ground: Vec<u32>, is_isometric: bool) {
        (self.0.map.width, self.0.map.ground, self.0.map.is_isometric) = (width, ground, is_isometric);
    }

    #[wasm_bindgen(js_name = addUpright)]
    pub fn add_upright(&mut self, x: f32, y: f32, flipbook: usize) {
        self.0.map.uprights.push((Vec2::new(x, y), flipbook));
    }

    #[wasm_bindgen(js_name = addProp)]
    pub fn add_prop(&mut self, x: f32, y: f32, shape: &str, yaw: u8) {
        self.0.map.props.push((Vec2::new(x, y), Id::of(shape), yaw));
    }
}

fn vertex(numbers: &[f32; VERTEX_NUMBERS]) -> TexturedVertex {
    let byte = |share: f32| (share * 255.0).round() as u8;
    let white = TexturedVertex::white(Vec3::from_slice(numbers), Vec3::from_slice(&numbers[3..]), Vec2::ZERO);
    let mut weights: [u8; 4] = std::array::from_fn(|at| byte(numbers[18 + at]));
    // They must add up exactly, or the vertex would be drawn toward the world's origin.
    weights[0] = weights[1..].iter().fold(255, |left: u8, &weight| left.saturating_sub(weight));
    TexturedVertex {
        plain: Vertex { color: std::array::from_fn(|at| byte(numbers[6 + at])), ..white.plain },
        alpha: numbers[9],
        places: std::array::from_fn(|at| numbers[10 + at]),
        joints: std::array::from_fn(|at| numbers[14 + at] as u16 + 1),
        weights,
    }
}

#[wasm_bindgen]
impl CoreGame {
    /// `section` is `shapes` or `levels`.
    #[wasm_bindgen(js_name = addAsset)]
    pub fn add_asset(&mut self, section: &str, name: &str, asset: CoreAsset) {
        self.scene
            .add_asset(if section == "shapes" { Key::Shape(Id::of(name)) } else { Key::Map(Id::of(name)) }, asset.0);
    }

    /// Takes the built-in shapes that the world's content has left empty.
    #[wasm_bindgen(js_name = setShapes)]
    pub fn set_shapes(&mut self, world: &CoreWorld, whole: &CoreContent) {
        self.scene.set_shapes(world.world(), whole.0.clone());
    }

    /// Whether the level cannot be drawn well without those.
    #[wasm_bindgen(js_name = lacksProps)]
    pub fn lacks_props(world: &CoreWorld) -> bool {
        lacks_props(world.world())
    }

    #[wasm_bindgen(js_name = addImage)]
    pub fn add_image(&mut self, id: u32, bitmap: ImageBitmap, is_pixelated: bool, across: u32, down: u32, mipmaps: u8) {
        self.images.insert(id, (bitmap, Sampling { is_pixelated, wrapping: [across, down], mipmaps }));
    }

    /// A section and then a name, for each asset that is missed. Each is given once.
    #[wasm_bindgen(js_name = takeWanted)]
    pub fn take_wanted(&self, world: &CoreWorld) -> Vec<String> {
        let content = world.world().content();
        let named = |key| match key {
            Key::Shape(shape) => ["shapes", content.shapes.name(shape)],
            Key::Map(level) => ["levels", content.levels.name(level)],
        };
        self.scene.take_wanted().into_iter().flat_map(named).map(Into::into).collect()
    }

    /// Takes manifests that have the pictures of the packs' overlays. Their pages join [`CoreGame::pages`].
    #[wasm_bindgen(js_name = setOverlayArt)]
    pub fn set_overlay_art(
        &mut self,
        world: &CoreWorld,
        sources: Vec<String>,
        texts: Vec<String>,
    ) -> Result<(), Failure> {
        let layers: Vec<_> = sources
            .iter()
            .zip(&texts)
            .map(|(source, json)| Layer { kind: LayerKind::Overlays, source, json })
            .collect();
        let mut content = crate::content::Content::clone(world.world().content());
        // Or each would take its overlay's place again.
        content.overlay_sheets = Default::default();
        self.scene.set_atlas(&content.with(&layers)?);
        Ok(())
    }
}
