//! Draws meshes, sprites and lights through WebGL2.

mod frame;
mod gl;
mod lights;
mod meshes;
mod passes;
mod programs;
mod records;
mod standing;

pub use gl::GlError;

use self::frame::Frame;
use self::gl::{Gpu, Target, Texture, UniformBlock};
use crate::content::level::Cover;
use crate::scene::draws::Draws;
use crate::scene::sprites::Layer;

/// Everything on the GPU, all of it a cache that is filled as frames need it.
/// When the context is lost, drop this and make another.
///
/// The context needs an alpha channel, and neither anti-aliasing nor depth.
pub struct Renderer {
    gpu: Gpu,
    can_light: bool,
    uniforms: UniformBlock,
    programs: programs::Programs,
    records: records::Records,
    standing: standing::StandingTexture,
    meshes: meshes::Meshes,
    pages: Vec<Texture>,
    patterns: Option<Texture>,
    turf: Option<(Cover, Texture)>,
    patches: Option<Texture>,
    light_buffer: Option<Target>,
    cover_map: Option<Target>,
    stage: Option<Target>,
}

impl Renderer {
    pub fn new(context: glow::Context) -> Result<Self, GlError> {
        let gpu = Gpu::new(context);
        Ok(Self {
            can_light: gpu.can_draw_to_floats(),
            uniforms: UniformBlock::new(&gpu)?,
            programs: Default::default(),
            records: Default::default(),
            standing: Default::default(),
            meshes: Default::default(),
            pages: Vec::new(),
            patterns: None,
            turf: None,
            patches: None,
            light_buffer: None,
            cover_map: None,
            stage: None,
            gpu,
        })
    }

    /// Adds the next atlas page. Its colours must already be multiplied by their alpha.
    #[cfg(target_arch = "wasm32")]
    pub fn add_page(&mut self, bitmap: &web_sys::ImageBitmap) -> Result<(), GlError> {
        self.pages.push(Texture::of_bitmap(&self.gpu, programs::PAGE_UNIT, bitmap)?);
        Ok(())
    }

    /// Draws a frame on the canvas, and says how many draw calls it took. Blending is left off.
    pub fn draw(&mut self, draws: &Draws) -> Result<u32, GlError> {
        self.meshes.forget_dropped();
        let frame = Frame::new(draws, self.can_light, &mut self.records);
        self.records.upload(&self.gpu)?;
        if let Some((standing, _)) = &draws.sprites.standing {
            self.standing.hold(&self.gpu, standing)?;
        }
        self.uniforms.write(&frame.uniforms());
        self.add_up_lights(&frame)?;
        self.map_cover(&frame)?;
        self.draw_solids(&frame)?;
        self.draw_sprites(&frame, Layer::Front)?;
        self.draw_sprites(&frame, Layer::Missiles)?;
        self.draw_lines(&frame)?;
        Ok(self.gpu.take_draw_calls())
    }

    pub fn forget_pages(&mut self) {
        self.pages.clear();
    }

    /// How many GL objects are alive.
    pub fn objects(&self) -> u32 {
        self.gpu.objects()
    }
}
