//! Off-screen surfaces to draw on.

use glam::UVec2;
use glow::HasContext;

use super::{GlError, Gpu, Owned, Texture};

pub struct Target {
    framebuffer: Owned<glow::Framebuffer>,
    buffers: Vec<Owned<glow::Renderbuffer>>,
    _textures: Vec<Texture>,
    size: UVec2,
}

impl Target {
    /// Draws into these textures, all at once.
    pub fn of_textures(gpu: &Gpu, size: UVec2, textures: Vec<Texture>) -> Result<Self, GlError> {
        let gl = gpu.gl();
        let framebuffer = gpu.own(unsafe { gl.create_framebuffer() }, HasContext::delete_framebuffer)?;
        let attachments: Vec<_> = (glow::COLOR_ATTACHMENT0..).take(textures.len()).collect();
        gpu.bind_framebuffer(Some(framebuffer.handle), size);
        unsafe {
            for (&attachment, texture) in attachments.iter().zip(&textures) {
                let texture = Some(texture.texture.handle);
                gl.framebuffer_texture_2d(glow::FRAMEBUFFER, attachment, glow::TEXTURE_2D, texture, 0);
            }
            if attachments.len() > 1 {
                gl.draw_buffers(&attachments);
            }
        }
        Ok(Self { framebuffer, buffers: Vec::new(), _textures: textures, size })
    }

    /// Colour and depth, to be copied to the canvas. Every WebGL2 device takes 4 samples.
    pub fn for_canvas(gpu: &Gpu, size: UVec2, samples: i32) -> Result<Self, GlError> {
        let target = Self::of_textures(gpu, size, Vec::new())?;
        target.with_buffer(glow::COLOR_ATTACHMENT0, glow::RGBA8, samples)?.with_depth(samples)
    }

    pub fn with_depth(self, samples: i32) -> Result<Self, GlError> {
        self.with_buffer(glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24, samples)
    }

    fn with_buffer(mut self, attachment: u32, format: u32, samples: i32) -> Result<Self, GlError> {
        let (gl, size) = (self.framebuffer.gl(), self.size.as_ivec2());
        unsafe {
            let buffer = self.framebuffer.gpu.own(gl.create_renderbuffer(), HasContext::delete_renderbuffer)?;
            gl.bind_renderbuffer(glow::RENDERBUFFER, Some(buffer.handle));
            gl.renderbuffer_storage_multisample(glow::RENDERBUFFER, samples, format, size.x, size.y);
            gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, glow::RENDERBUFFER, Some(buffer.handle));
            self.buffers.push(buffer);
        }
        Ok(self)
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn bind(&self) {
        self.framebuffer.gpu.bind_framebuffer(Some(self.framebuffer.handle), self.size);
    }

    /// Resolves this target, which must be bound, onto the canvas, and binds that.
    pub fn copy_to_canvas(&self) {
        let (gl, [width, height]) = (self.framebuffer.gl(), self.size.as_ivec2().to_array());
        unsafe {
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, None);
            gl.blit_framebuffer(0, 0, width, height, 0, 0, width, height, glow::COLOR_BUFFER_BIT, glow::NEAREST);
        }
        self.framebuffer.gpu.bind_canvas(self.size);
    }
}
