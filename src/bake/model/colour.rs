//! Gives each face one colour, from its material, its corners' colours and the middle of its patch of texture.

use std::collections::BTreeSet;

use glam::{Vec3, Vec4};
use gltf::accessor::Dimensions;
use gltf::material::AlphaMode;
use gltf::{Material, Primitive, Semantic};

use super::Look;
use super::file::{Model, SHARES};
use super::texture::{Images, Texture};
use crate::bake::log::quoted;

/// Emission above this outshines the surface's own colour.
const BRIGHT: f32 = 0.25;
/// A face whose alpha is outside this is as good as clear, or opaque.
const TRANSLUCENT: std::ops::Range<f32> = 0.05..0.95;

pub struct Painter<'a> {
    model: &'a Model<'a>,
    images: Images,
    warnings: BTreeSet<String>,
}

/// One primitive's colours, in linear light.
struct Paint {
    base: Layer<Vec4>,
    /// For each point, or empty.
    corners: Vec<Vec4>,
    emitted: Layer<Vec3>,
    transmitted: Layer<f32>,
}

/// A material's value is a factor times a texture.
struct Layer<T> {
    factor: T,
    texture: Option<Texture>,
}

impl<T> Layer<T> {
    fn texel(&self, indices: [usize; 3]) -> Vec4 {
        self.texture.as_ref().map_or(Vec4::ONE, |texture| texture.color(indices))
    }
}

impl<'a> Painter<'a> {
    pub fn new(model: &'a Model<'a>) -> Self {
        Self { model, images: Images::default(), warnings: BTreeSet::new() }
    }

    pub fn warnings(self) -> Vec<String> {
        self.images.warnings().chain(self.warnings).collect()
    }

    /// For each face, given as its points' indices, its look, or nothing if it cannot be seen.
    pub fn looks(&mut self, primitive: &Primitive, faces: &[[usize; 3]]) -> Result<Vec<Option<Look>>, String> {
        let (paint, material) = (self.paint(primitive)?, primitive.material());
        let bases: Vec<_> = faces.iter().map(|&face| paint.base(face)).collect();
        let mode = material.alpha_mode();
        let translucent = bases.iter().filter(|base| mode == AlphaMode::Blend && TRANSLUCENT.contains(&base.w)).count();
        let transmitting = faces.iter().filter(|&&face| paint.transmitted(face) >= TRANSLUCENT.start).count();
        // A few such faces are the soft edge of a cut-out.
        if 2 * translucent > faces.len() || transmitting > 0 {
            let cause = if transmitting > 0 { "KHR_materials_transmission" } else { "alphaMode BLEND" };
            let remedy = "make it opaque, or delete its faces";
            return Err(format!("{} is see-through ({cause}), which a shape cannot be: {remedy}", name(&material)));
        }
        let cutoff = match mode {
            AlphaMode::Opaque => f32::MIN,
            AlphaMode::Mask => material.alpha_cutoff().unwrap_or(0.5),
            AlphaMode::Blend => 0.5,
        };
        if translucent > 0 || bases.iter().any(|base| base.w < cutoff) {
            self.warnings.insert(format!("{} has alpha, so each face was kept or left out whole", name(&material)));
        }
        if material.normal_texture().is_some() || material.occlusion_texture().is_some() {
            self.warnings.insert("has normal or occlusion maps, which were left out: a face has one colour".into());
        }
        let look = |(&face, base): (&[usize; 3], Vec4)| {
            let emitted = paint.emitted.factor * paint.emitted.texel(face).truncate();
            (base.w >= cutoff).then(|| look(base.truncate(), emitted, material.unlit()))
        };
        Ok(faces.iter().zip(bases).map(look).collect())
    }

    fn paint(&mut self, primitive: &Primitive) -> Result<Paint, String> {
        let (model, material) = (self.model, primitive.material());
        let mut texture = |info: Option<gltf::texture::Info>| {
            info.map_or(Ok(None), |info| self.images.texture(model, primitive, &info))
        };
        let surface = material.pbr_metallic_roughness();
        let (factor, base) = match material.pbr_specular_glossiness() {
            Some(older) => (older.diffuse_factor(), texture(older.diffuse_texture())?),
            None => (surface.base_color_factor(), texture(surface.base_color_texture())?),
        };
        let mut emitted = Layer {
            factor: Vec3::from(material.emissive_factor()) * material.emissive_strength().unwrap_or(1.0),
            texture: texture(material.emissive_texture())?,
        };
        // Without the texture that says where, all of it would shine.
        if material.emissive_texture().is_some() && emitted.texture.is_none() {
            emitted.factor = Vec3::ZERO;
        }
        let transmitted = match material.transmission() {
            Some(own) => Layer { factor: own.transmission_factor(), texture: texture(own.transmission_texture())? },
            None => Layer { factor: 0.0, texture: None },
        };
        let mut corners = Vec::new();
        if model.has(primitive, &Semantic::Colors(0), &SHARES, &[Dimensions::Vec3, Dimensions::Vec4])? {
            let colours = primitive.reader(|buffer| model.buffer(&buffer)).read_colors(0);
            corners.extend(colours.into_iter().flat_map(|colours| colours.into_rgba_f32()).map(Vec4::from));
        }
        Ok(Paint { base: Layer { factor: factor.into(), texture: base }, corners, emitted, transmitted })
    }
}

impl Paint {
    fn base(&self, indices: [usize; 3]) -> Vec4 {
        let corners = indices.iter().map(|&index| self.corners.get(index).copied().unwrap_or(Vec4::ONE));
        self.base.factor * self.base.texel(indices) * corners.sum::<Vec4>() / 3.0
    }

    fn transmitted(&self, indices: [usize; 3]) -> f32 {
        self.transmitted.factor * self.transmitted.texture.as_ref().map_or(1.0, |texture| texture.data(indices).x)
    }
}

fn look(base: Vec3, emitted: Vec3, is_unlit: bool) -> Look {
    let (light, glow) = match emitted.max_element() {
        _ if is_unlit => (base, 1.0),
        // Cutting off each channel at 1 would change the hue.
        brightest if brightest > BRIGHT => (emitted / brightest.max(1.0), 1.0),
        brightest if brightest > 0.0 => (base + emitted, brightest / (base + emitted).max_element()),
        _ => (base, 0.0),
    };
    let color = light.to_array().map(|channel| (encoded(channel.clamp(0.0, 1.0)) * 255.0).round() as u8);
    Look { glow_tenths: (glow.clamp(0.0, 1.0) * 10.0).round() as u8, color }
}

fn name(material: &Material) -> String {
    format!("its material {}", material.name().map_or_else(|| material.index().unwrap_or(0).to_string(), quoted))
}

/// From sRGB.
pub fn linear(channel: f32) -> f32 {
    if channel <= 0.04045 { channel / 12.92 } else { libm::powf((channel + 0.055) / 1.055, 2.4) }
}

fn encoded(light: f32) -> f32 {
    if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * libm::powf(light, 1.0 / 2.4) - 0.055 }
}
