//! Textures. Each belongs to one texture unit.

use glam::{IVec3, UVec2};
use glow::{HasContext, PixelUnpackData};

use super::{GlError, Gpu, Owned};
use crate::scene::textures::Tiles;

#[derive(Clone, Copy)]
pub enum Format {
    Byte,
    TwoBytes,
    FourBytes,
    /// Read as a whole number.
    Bits,
    TwoHalves,
    FourHalves,
    FourShorts,
    FourWords,
    ShortDepth,
    Depth,
}

impl Format {
    /// GL's internal format, channels and type.
    fn codes(self) -> (u32, u32, u32) {
        match self {
            Self::Byte => (glow::R8, glow::RED, glow::UNSIGNED_BYTE),
            Self::TwoBytes => (glow::RG8, glow::RG, glow::UNSIGNED_BYTE),
            Self::FourBytes => (glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE),
            Self::Bits => (glow::R8UI, glow::RED_INTEGER, glow::UNSIGNED_BYTE),
            Self::TwoHalves => (glow::RG16F, glow::RG, glow::HALF_FLOAT),
            Self::ShortDepth => (glow::DEPTH_COMPONENT16, glow::DEPTH_COMPONENT, glow::UNSIGNED_SHORT),
            Self::Depth => (glow::DEPTH_COMPONENT24, glow::DEPTH_COMPONENT, glow::UNSIGNED_INT),
            Self::FourHalves => (glow::RGBA16F, glow::RGBA, glow::HALF_FLOAT),
            Self::FourShorts => (glow::RGBA16I, glow::RGBA_INTEGER, glow::SHORT),
            Self::FourWords => (glow::RGBA32UI, glow::RGBA_INTEGER, glow::UNSIGNED_INT),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filter {
    Nearest,
    Linear,
    /// Gives the share of the nearest depths that are not before the one asked for.
    Shadow,
    /// These repeat, with mipmaps. Each stays sharper and smoother at a slant than the last, and costs more.
    Tiled,
    Trilinear,
    Anisotropic,
}

/// How a maker's picture is read.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    /// Whether its texels keep hard edges when they are enlarged.
    pub is_pixelated: bool,
    /// Across and down, by GL's numbers, which glTF shares.
    pub wrapping: [u32; 2],
    /// The most halvings that are used. In an atlas, more would mix neighbours.
    pub mipmaps: u8,
}

pub struct Texture {
    pub(super) texture: Owned<glow::Texture>,
    kind: u32,
    unit: u32,
}

impl Texture {
    pub fn blank(gpu: &Gpu, unit: u32, format: Format, size: UVec2, filter: Filter) -> Result<Self, GlError> {
        let texture = Self::new(gpu, glow::TEXTURE_2D, unit, filter)?;
        unsafe { gpu.gl().tex_storage_2d(glow::TEXTURE_2D, 1, format.codes().0, size.x as i32, size.y as i32) };
        Ok(texture)
    }

    /// A stack of empty [`Format::Bits`] pictures.
    pub fn blank_bits(gpu: &Gpu, unit: u32, size: IVec3) -> Result<Self, GlError> {
        let texture = Self::new(gpu, glow::TEXTURE_2D_ARRAY, unit, Filter::Nearest)?;
        unsafe { gpu.gl().tex_storage_3d(texture.kind, 1, Format::Bits.codes().0, size.x, size.y, size.z) };
        Ok(texture)
    }

    /// Fills a box of a texture from [`Texture::blank_bits`].
    pub fn write_bits(&self, IVec3 { x, y, z }: IVec3, size: IVec3, bytes: &[u8]) {
        let ((_, channels, number), data) = (Format::Bits.codes(), PixelUnpackData::Slice(Some(bytes)));
        self.bind();
        let gl = self.texture.gl();
        unsafe { gl.tex_sub_image_3d(self.kind, 0, x, y, z, size.x, size.y, size.z, channels, number, data) };
    }

    pub fn tiles(gpu: &Gpu, unit: u32, tiles: &Tiles, filter: Filter) -> Result<Self, GlError> {
        let (kind, Tiles { size, layers, bytes, .. }) = (glow::TEXTURE_2D_ARRAY, tiles);
        let (format, layers) = (if tiles.channels == 1 { Format::Byte } else { Format::TwoBytes }, *layers);
        let texture = Self::new(gpu, kind, unit, filter)?;
        let (internal, channels, number) = format.codes();
        let [width, height, layers] = [size.x, size.y, layers].map(|length| length as i32);
        let data = PixelUnpackData::Slice(Some(bytes));
        unsafe {
            gpu.gl().tex_image_3d(kind, 0, internal as i32, width, height, layers, 0, channels, number, data);
            gpu.gl().generate_mipmap(kind);
        }
        Ok(texture)
    }

    /// WebGL takes a bitmap's bytes as they are, so colour and alpha are settled when the bitmap is made.
    #[cfg(target_arch = "wasm32")]
    pub fn of_bitmap(gpu: &Gpu, unit: u32, bitmap: &web_sys::ImageBitmap) -> Result<Self, GlError> {
        let kind = glow::TEXTURE_2D;
        let texture = Self::new(gpu, kind, unit, Filter::Linear)?;
        unsafe {
            gpu.gl().tex_image_2d_with_image_bitmap(
                kind,
                0,
                glow::RGBA8 as i32,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                bitmap,
            );
        }
        Ok(texture)
    }

    /// The texture must be bound.
    #[cfg(target_arch = "wasm32")]
    pub fn sample_by(&self, Sampling { is_pixelated, wrapping, mipmaps }: Sampling) {
        let gl = self.texture.gl();
        let set = |name, value: u32| unsafe { gl.tex_parameter_i32(self.kind, name, value as i32) };
        set(glow::TEXTURE_MAG_FILTER, if is_pixelated { glow::NEAREST } else { glow::LINEAR });
        set(glow::TEXTURE_WRAP_S, wrapping[0]);
        set(glow::TEXTURE_WRAP_T, wrapping[1]);
        if mipmaps > 0 {
            set(glow::TEXTURE_MAX_LEVEL, mipmaps.into());
            set(glow::TEXTURE_MIN_FILTER, glow::LINEAR_MIPMAP_LINEAR);
            unsafe { gl.generate_mipmap(self.kind) };
        }
    }

    pub fn white(gpu: &Gpu, unit: u32) -> Result<Self, GlError> {
        let (texture, data) = (Self::blank(gpu, unit, Format::FourBytes, UVec2::ONE, Filter::Nearest)?, [255; 4]);
        let data = PixelUnpackData::Slice(Some(&data));
        unsafe { gpu.gl().tex_sub_image_2d(texture.kind, 0, 0, 0, 1, 1, glow::RGBA, glow::UNSIGNED_BYTE, data) };
        Ok(texture)
    }

    fn new(gpu: &Gpu, kind: u32, unit: u32, filter: Filter) -> Result<Self, GlError> {
        let gl = gpu.gl();
        let texture =
            Self { texture: gpu.own(unsafe { gl.create_texture() }, HasContext::delete_texture)?, kind, unit };
        let (smaller, larger, edge) = match filter {
            Filter::Nearest => (glow::NEAREST, glow::NEAREST, glow::CLAMP_TO_EDGE),
            Filter::Linear | Filter::Shadow => (glow::LINEAR, glow::LINEAR, glow::CLAMP_TO_EDGE),
            Filter::Tiled => (glow::LINEAR_MIPMAP_NEAREST, glow::LINEAR, glow::REPEAT),
            Filter::Trilinear | Filter::Anisotropic => (glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR, glow::REPEAT),
        };
        texture.bind();
        let set = |name, value: u32| unsafe { gl.tex_parameter_i32(kind, name, value as i32) };
        set(glow::TEXTURE_MIN_FILTER, smaller);
        set(glow::TEXTURE_MAG_FILTER, larger);
        set(glow::TEXTURE_WRAP_S, edge);
        set(glow::TEXTURE_WRAP_T, edge);
        if filter == Filter::Shadow {
            set(glow::TEXTURE_COMPARE_MODE, glow::COMPARE_REF_TO_TEXTURE);
        } else if filter == Filter::Anisotropic && gl.supported_extensions().contains("EXT_texture_filter_anisotropic")
        {
            set(glow::TEXTURE_MAX_ANISOTROPY, 8);
        }
        Ok(texture)
    }

    /// Also makes its unit the one that is written to.
    pub fn bind(&self) {
        self.bind_to(self.unit);
    }

    pub fn bind_to(&self, unit: u32) {
        let Owned { gpu, handle, .. } = &self.texture;
        if gpu.state().unit.becomes(unit) {
            unsafe { gpu.gl().active_texture(glow::TEXTURE0 + unit) };
        }
        if gpu.state().textures[unit as usize].becomes(*handle) {
            unsafe { gpu.gl().bind_texture(self.kind, Some(*handle)) };
        }
    }

    /// Fills the first rows of a [`Format::FourWords`] texture. `texels` holds a whole number of rows.
    pub fn write_rows(&self, width: usize, texels: &[[u32; 4]]) {
        let (_, channels, number) = Format::FourWords.codes();
        let (width, height) = (width as i32, (texels.len() / width) as i32);
        let data = PixelUnpackData::Slice(Some(bytemuck::cast_slice(texels)));
        self.bind();
        unsafe { self.texture.gl().tex_sub_image_2d(self.kind, 0, 0, 0, width, height, channels, number, data) };
    }
}
