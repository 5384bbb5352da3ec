//! Decodes a model's images, and reads them as its samplers say.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Affine2, Vec2, Vec4};
use gltf::accessor::Dimensions;
use gltf::texture::{Info, WrappingMode};
use gltf::{Primitive, Semantic};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::colour::linear;
use super::file::{Model, SHARES};
use crate::bake::art::image::Image;

const JPEG_SIGNATURE: &[u8] = b"\xff\xd8";
const MAX_JPEG_SIDE: usize = 8192;
/// Textures are kept while a model is read, up to this many bytes of pixels.
const MAX_TEXTURE_BYTES: usize = 256 << 20;

/// By the index of the image, or why it cannot be used.
#[derive(Default)]
pub struct Images(BTreeMap<usize, Result<Rc<Image>, String>>);

/// An image as it lies on one primitive.
pub struct Texture {
    image: Rc<Image>,
    wrapping: [WrappingMode; 2],
    /// For each point.
    places: Vec<Vec2>,
}

impl Images {
    /// Nothing if the image cannot be used, which [`Images::warnings`] then tells.
    pub fn texture(&mut self, model: &Model, primitive: &Primitive, info: &Info) -> Result<Option<Texture>, String> {
        let transform = info.texture_transform();
        let set = transform.as_ref().and_then(|own| own.tex_coord()).unwrap_or(info.tex_coord());
        let mapping = transform.map_or(Affine2::IDENTITY, |own| {
            Affine2::from_scale_angle_translation(own.scale().into(), -own.rotation(), own.offset().into())
        });
        // Viewers show a mesh that was never unwrapped in the colour at (0, 0).
        let mut places = vec![mapping.translation; super::file::point_count(primitive)];
        if model.has(primitive, &Semantic::TexCoords(set), &SHARES, &[Dimensions::Vec2])? {
            let given = primitive.reader(|buffer| model.buffer(&buffer)).read_tex_coords(set);
            for (place, given) in places.iter_mut().zip(given.into_iter().flat_map(|given| given.into_f32())) {
                *place = mapping.transform_point2(given.into());
            }
        }
        let (index, sampler) = (info.texture().source().index(), info.texture().sampler());
        if !self.0.contains_key(&index) {
            self.0.insert(index, self.decode(model, index).map(Rc::new));
        }
        let wrapping = [sampler.wrap_s(), sampler.wrap_t()];
        Ok(self.0[&index].clone().ok().map(|image| Texture { image, wrapping, places }))
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let causes = self.0.iter().filter_map(|(index, image)| Some((index, image.as_ref().err()?)));
        causes.map(|(index, cause)| format!("texture {index} was left out: {cause}"))
    }

    fn decode(&self, model: &Model, index: usize) -> Result<Image, String> {
        if self.0.values().flatten().map(|image| image.rgba.len()).sum::<usize>() >= MAX_TEXTURE_BYTES {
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

impl Texture {
    /// The texel under the middle of a face, with each channel from 0 to 1 as it is stored.
    pub fn data(&self, indices: [usize; 3]) -> Vec4 {
        let middle = indices.iter().map(|&index| self.places[index]).sum::<Vec2>() / 3.0;
        let [x, y] = [(0, self.image.width), (1, self.image.height)].map(|(axis, size)| {
            let share = match self.wrapping[axis] {
                WrappingMode::Repeat => middle[axis].rem_euclid(1.0),
                WrappingMode::MirroredRepeat => 1.0 - (middle[axis].rem_euclid(2.0) - 1.0).abs(),
                WrappingMode::ClampToEdge => middle[axis].clamp(0.0, 1.0),
            };
            ((share * size as f32) as u32).min(size - 1)
        });
        let texel = self.image.rgba.as_chunks::<4>().0[(y * self.image.width + x) as usize];
        Vec4::from(texel.map(f32::from)) / 255.0
    }

    /// The same as a colour, in linear light.
    pub fn color(&self, indices: [usize; 3]) -> Vec4 {
        let texel = self.data(indices);
        texel.truncate().map(linear).extend(texel.w)
    }
}
