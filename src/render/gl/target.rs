//! Off-screen surfaces to draw on.

use glam::UVec2;
use glow::{HasContext, PixelPackData};

use super::{GlError, Gpu, Owned, Texture};

pub struct Target {
    framebuffer: Owned<glow::Framebuffer>,
    buffers: Vec<Owned<glow::Renderbuffer>>,
    textures: Vec<Texture>,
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
        Ok(Self { framebuffer, buffers: Vec::new(), textures, size })
    }

    /// Colour and depth, to be resolved into another. Every WebGL2 device takes 4 samples.
    pub fn multisampled(gpu: &Gpu, size: UVec2) -> Result<Self, GlError> {
        let samples = 4;
        let target = Self::of_textures(gpu, size, Vec::new())?;
        target.with_buffer(glow::COLOR_ATTACHMENT0, glow::RGBA8, samples)?.with_depth(samples)
    }

    pub fn with_depth(self, samples: i32) -> Result<Self, GlError> {
        self.with_buffer(glow::DEPTH_ATTACHMENT, glow::DEPTH_COMPONENT24, samples)
    }

    pub fn with_depth_texture(mut self, depth: Texture) -> Self {
        let (gl, handle) = (self.framebuffer.gl(), Some(depth.texture.handle));
        unsafe { gl.framebuffer_texture_2d(glow::FRAMEBUFFER, glow::DEPTH_ATTACHMENT, glow::TEXTURE_2D, handle, 0) };
        self.textures.push(depth);
        self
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

    /// Puts its textures on their units.
    pub fn offer(&self) {
        self.textures.iter().for_each(Texture::bind);
    }

    /// Copies its colour and its depth to a target of the same size.
    pub fn resolve_into(&self, other: &Self) {
        let buffers = glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT;
        self.blit(Some(other.framebuffer.handle), other.size, buffers);
    }

    /// Stretches its colour over the canvas, and binds that.
    pub fn copy_to_canvas(&self, size: UVec2) {
        self.blit(None, size, glow::COLOR_BUFFER_BIT);
    }

    fn blit(&self, onto: Option<glow::Framebuffer>, size: UVec2, buffers: u32) {
        let (gl, from, to) = (self.framebuffer.gl(), self.size.as_ivec2(), size.as_ivec2());
        let filter = if from == to { glow::NEAREST } else { glow::LINEAR };
        self.bind();
        unsafe {
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, onto);
            gl.blit_framebuffer(0, 0, from.x, from.y, 0, 0, to.x, to.y, buffers, filter);
        }
        self.framebuffer.gpu.bind_framebuffer(onto, size);
    }

    /// Its pixels, from the bottom row up.
    pub fn read(&self) -> Vec<u8> {
        let (mut bytes, size) = (vec![0; 4 * self.size.element_product() as usize], self.size.as_ivec2());
        self.bind();
        let into = PixelPackData::Slice(Some(&mut bytes));
        unsafe { self.framebuffer.gl().read_pixels(0, 0, size.x, size.y, glow::RGBA, glow::UNSIGNED_BYTE, into) };
        bytes
    }
}
