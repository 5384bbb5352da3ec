//! Draws meshes, sprites and lights through WebGL2. [`Renderer::draw`] lists the passes of a frame.

mod cascades;
mod frame;
mod gl;
mod images;
mod lights;
mod meshes;
mod passes;
mod programs;
mod records;
mod standing;
mod uniforms;

pub use gl::{GlError, Sampling};

use self::frame::Frame;
use self::gl::{Gpu, UniformBlock};
use crate::scene::draws::Draws;

#[cfg(target_arch = "wasm32")]
pub type Bitmaps = crate::math::SmallMap<crate::scene::mesh::ImageId, (web_sys::ImageBitmap, Sampling)>;

/// Everything on the GPU, all of it a cache that is filled as frames need it.
/// When the context is lost, drop this and make another.
///
/// The context needs an alpha channel, and neither anti-aliasing nor depth.
pub struct Renderer {
    device: passes::Device,
    can_draw_to_floats: bool,
    uniforms: UniformBlock,
    shadows: passes::ShadowMaps,
    probes: passes::Probes,
    stage: passes::Stage,
    sprites: passes::Sprites,
    effects: passes::Effects,
    drawn_pages: Vec<u16>,
}

impl Renderer {
    pub fn new(context: glow::Context) -> Result<Self, GlError> {
        let gpu = Gpu::new(context);
        let (shadows, probes, stage, sprites, effects) = Default::default();
        let (can_draw_to_floats, uniforms) = (gpu.can_draw_to_floats(), UniformBlock::new(&gpu)?);
        Ok(Self {
            device: passes::Device::new(gpu),
            can_draw_to_floats,
            uniforms,
            shadows,
            probes,
            stage,
            sprites,
            effects,
            drawn_pages: Vec::new(),
        })
    }

    /// Adds the next atlas page. Its colours must already be multiplied by their alpha.
    #[cfg(target_arch = "wasm32")]
    pub fn add_page(&mut self, bitmap: &web_sys::ImageBitmap) -> Result<(), GlError> {
        self.sprites.pages.push(gl::Texture::of_bitmap(&self.device.gpu, programs::Unit::Page as u32, bitmap)?);
        Ok(())
    }

    /// Replaces a page that [`Renderer::add_page`] has added.
    #[cfg(target_arch = "wasm32")]
    pub fn set_page(&mut self, index: usize, bitmap: &web_sys::ImageBitmap) -> Result<(), GlError> {
        self.sprites.pages[index] = gl::Texture::of_bitmap(&self.device.gpu, programs::Unit::Page as u32, bitmap)?;
        Ok(())
    }

    /// Whether the latest frame had a sprite from this page.
    pub fn has_drawn_page(&self, page: u16) -> bool {
        self.drawn_pages.contains(&page)
    }

    /// Holds just these pictures of a maker's. Their colours must not be multiplied by their alpha.
    #[cfg(target_arch = "wasm32")]
    pub fn hold_images(&mut self, images: &Bitmaps) -> Result<(), GlError> {
        let (gpu, textures) = (&self.device.gpu, &mut self.device.images.textures);
        textures.retain(|id, _| images.contains_key(id));
        for (&id, (bitmap, sampling)) in images {
            if !textures.contains_key(&id) {
                let texture = gl::Texture::of_bitmap(gpu, programs::Unit::BaseColor as u32, bitmap)?;
                texture.sample_by(*sampling);
                textures.insert(id, texture);
            }
        }
        Ok(())
    }

    /// Draws a frame on the canvas, and says how many draw calls it took. Blending is left off.
    pub fn draw(&mut self, draws: &Draws) -> Result<u32, GlError> {
        let frame = &self.begin(draws)?;
        self.drawn_pages.clear();
        self.drawn_pages.extend(frame.sprites.iter().map(|(batch, _)| batch.page));
        let Self { device, shadows, probes, stage, sprites, effects, .. } = self;
        shadows.draw(device, frame)?;
        probes.fill(device, frame)?;
        sprites.prepare(device, frame)?;
        let solids = stage.draw(device, frame, sprites)?;
        effects.present(device, frame, solids, sprites)?;
        sprites.draw_over_stage(device, frame)?;
        passes::draw_lines(device, frame)?;
        Ok(device.gpu.take_draw_calls())
    }

    /// Draws solids with no level behind them, off the canvas. Gives RGBA from the top row down, as `ImageData` has it.
    pub fn picture(&mut self, draws: &Draws) -> Result<Vec<u8>, GlError> {
        let frame = &self.begin(draws)?;
        let solids = self.stage.draw_aside(&mut self.device, frame, &self.sprites)?;
        self.device.gpu.take_draw_calls();
        let unmultiplied = |&[red, green, blue, alpha]: &[u8; 4]| {
            let [red, green, blue] = [red, green, blue].map(|it| (u32::from(it) * 255 / u32::from(alpha.max(1))) as u8);
            [red, green, blue, alpha]
        };
        let rows = solids.as_chunks().0.chunks(draws.camera.size.x as usize);
        Ok(rows.rev().flatten().flat_map(unmultiplied).collect())
    }

    pub fn forget_pages(&mut self) {
        self.sprites.pages.clear();
    }

    /// How many GL objects are alive.
    pub fn objects(&self) -> u32 {
        self.device.gpu.objects()
    }

    fn begin<'a>(&mut self, draws: &'a Draws) -> Result<Frame<'a>, GlError> {
        let passes::Device { gpu, meshes, records, .. } = &mut self.device;
        meshes.forget_dropped();
        let frame = Frame::new(draws, self.can_draw_to_floats, records);
        records.upload(gpu)?;
        self.uniforms.write(&uniforms::of(&frame));
        Ok(frame)
    }
}
