//! Gives each face one colour, from its material, its corners' colours and the middle of its patch of texture.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Affine2, Vec2, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::{Primitive, Semantic};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::file::Model;
use crate::bake::art::image::Image;

const SHARES: [DataType; 3] = [DataType::U8, DataType::U16, DataType::F32];
const GAMMA: f32 = 2.2;
const JPEG_SIGNATURE: &[u8] = b"\xff\xd8";
const MAX_JPEG_SIDE: usize = 8192;
/// Textures are kept while a model is read, up to this many bytes of pixels.
const MAX_TEXTURE_BYTES: usize = 256 << 20;

pub struct Painter<'a> {
    model: &'a Model<'a>,
    /// By the index of the image. Nothing for one that cannot be used.
    textures: BTreeMap<usize, Option<Rc<Image>>>,
    pub warnings: Vec<String>,
}

/// One primitive's colours, in linear light.
pub struct Paint {
    base: Vec3,
    /// For each point, or empty.
    corners: Vec<Vec3>,
    texture: Option<(Rc<Image>, Vec<Vec2>)>,
    pub glows: bool,
}

impl<'a> Painter<'a> {
    pub fn new(model: &'a Model<'a>) -> Self {
        Self { model, textures: BTreeMap::new(), warnings: Vec::new() }
    }

    pub fn paint(&mut self, primitive: &Primitive, points: usize) -> Result<Paint, String> {
        let (model, material) = (self.model, primitive.material());
        let reader = primitive.reader(|buffer| model.buffer(&buffer));
        let has = |semantic: Semantic, dimensions: &[Dimensions]| {
            let accessor = primitive.get(&semantic).filter(|accessor| accessor.count() == points);
            accessor.map_or(Ok(false), |accessor| model.check(&accessor, &SHARES, dimensions).map(|()| true))
        };
        let (surface, emitted) = (material.pbr_metallic_roughness(), Vec3::from(material.emissive_factor()));
        // With a texture of its own, only a part of the surface may shine.
        let glows = emitted.max_element() > 0.25 && material.emissive_texture().is_none();
        if glows {
            return Ok(Paint { base: emitted, corners: Vec::new(), texture: None, glows });
        }
        let base = Vec3::from_slice(&surface.base_color_factor());
        let mut paint = Paint { base, corners: Vec::new(), texture: None, glows };
        if has(Semantic::Colors(0), &[Dimensions::Vec3, Dimensions::Vec4])? {
            let colours = reader.read_colors(0).into_iter().flat_map(|colours| colours.into_rgb_f32());
            paint.corners = colours.map(Vec3::from).collect();
        }
        if let Some(info) = surface.base_color_texture()
            && has(Semantic::TexCoords(info.tex_coord()), &[Dimensions::Vec2])?
        {
            let places = reader.read_tex_coords(info.tex_coord()).into_iter().flat_map(|places| places.into_f32());
            let image = model.document.as_json().textures[info.texture().index()].source.value();
            let mapping = info.texture_transform().map_or(Affine2::IDENTITY, |own| {
                Affine2::from_scale_angle_translation(own.scale().into(), -own.rotation(), own.offset().into())
            });
            let places = places.map(|place| mapping.transform_point2(place.into()));
            paint.texture = self.texture(image).map(|image| (image, places.collect()));
        }
        Ok(paint)
    }

    fn texture(&mut self, index: usize) -> Option<Rc<Image>> {
        if !self.textures.contains_key(&index) {
            let warn = |cause| self.warnings.push(format!("texture {index} was left out: {cause}"));
            let image = Self::decode(self.model, index, &self.textures).map_err(warn).ok();
            self.textures.insert(index, image.map(Rc::new));
        }
        self.textures[&index].clone()
    }

    fn decode(model: &Model, index: usize, kept: &BTreeMap<usize, Option<Rc<Image>>>) -> Result<Image, String> {
        if kept.values().flatten().map(|image| image.rgba.len()).sum::<usize>() >= MAX_TEXTURE_BYTES {
            return Err(format!("those before it take {} MB", MAX_TEXTURE_BYTES >> 20));
        }
        let image = model.document.as_json().images.get(index).ok_or("it is missing")?;
        let view = image.buffer_view.and_then(|view| model.view(&model.document.views().nth(view.value())?));
        let bytes = match (view, &image.uri) {
            (Some(bytes), _) => bytes.to_vec(),
            (None, Some(uri)) => model.fetch(uri).map_err(|message| format!("the model {message}"))?,
            (None, None) => return Err("it is missing".into()),
        };
        let image = if bytes.starts_with(JPEG_SIGNATURE) { read_jpeg(&bytes) } else { Image::read(&bytes) };
        image.map_err(|message| format!("it {message}"))
    }
}

fn read_jpeg(bytes: &[u8]) -> Result<Image, String> {
    let options = DecoderOptions::default().set_max_width(MAX_JPEG_SIDE).set_max_height(MAX_JPEG_SIDE);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(bytes), options.jpeg_set_out_colorspace(ColorSpace::RGBA));
    let rgba = decoder.decode().map_err(|error| format!("is a JPEG that cannot be read: {error}"))?;
    let size = decoder.info().map(|info| [info.width, info.height].map(u32::from));
    let is_whole = |[width, height]: &[u32; 2]| !rgba.is_empty() && rgba.len() == 4 * (width * height) as usize;
    let [width, height] = size.filter(is_whole).ok_or("is a JPEG in colours that cannot be read")?;
    Ok(Image { width, height, rgba })
}

impl Paint {
    pub fn color(&self, indices: [usize; 3]) -> [u8; 3] {
        let mut light = self.base;
        if !self.corners.is_empty() {
            light *= indices.iter().map(|&index| self.corners[index]).sum::<Vec3>() / 3.0;
        }
        if let Some((image, places)) = &self.texture {
            let middle = (indices.iter().map(|&index| places[index]).sum::<Vec2>() / 3.0).fract_gl();
            let [x, y] = [(middle.x, image.width), (middle.y, image.height)]
                .map(|(share, size)| ((share * size as f32) as u32).min(size - 1));
            let texel = image.rgba.as_chunks::<4>().0[(y * image.width + x) as usize];
            light *= Vec3::from_slice(&texel.map(|channel| libm::powf(f32::from(channel) / 255.0, GAMMA)));
        }
        light.to_array().map(|channel| (libm::powf(channel.clamp(0.0, 1.0), 1.0 / GAMMA) * 255.0).round() as u8)
    }
}
