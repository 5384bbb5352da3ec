//! A safe, thin layer over glow. Each GL object is owned by one value, which deletes it when dropped.
//!
//! glow's calls are unsafe because a stale handle is undefined behaviour. Here a handle never leaves its owner, and
//! every owner keeps its own context alive, so none can be stale.

#![expect(unsafe_code, reason = "every call into glow is unsafe")]

mod geometry;
mod program;
mod state;
mod target;
mod texture;

use std::cell::Cell;
use std::rc::Rc;

use glam::{UVec2, Vec4};
use glow::HasContext;

pub use geometry::{Geometry, UniformBlock};
pub use program::{Program, Uniform};
pub use target::Target;
pub use texture::{Filter, Format, Sampling, Texture};

use self::state::State;
use crate::scene::camera::Rect;
use crate::scene::sprites::Blend;

/// The browser would not make a GL object, most often because the context is lost.
#[derive(Clone, Debug, thiserror::Error)]
#[error("WebGL2 failed: {0}")]
pub struct GlError(String);

/// One WebGL2 context. After the context is lost, drop this and everything made from it.
#[derive(Clone)]
pub struct Gpu(Rc<Shared>);

struct Shared {
    gl: glow::Context,
    state: State,
    objects: Cell<u32>,
    draw_calls: Cell<u32>,
}

/// What a draw does with the depth buffer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Ignore,
    Test,
    /// Draws only what is hidden.
    Behind,
    Write,
    /// Writes both sides of each face, a little further off than it is, for a shadow map.
    Cast,
}

impl Gpu {
    pub fn new(gl: glow::Context) -> Self {
        unsafe {
            // The world's axes are left-handed.
            gl.front_face(glow::CW);
            gl.disable(glow::DITHER);
            gl.polygon_offset(1.5, 2.0);
            gl.pixel_store_i32(glow::UNPACK_ALIGNMENT, 1);
        }
        Self(Rc::new(Shared { gl, state: State::default(), objects: Cell::new(0), draw_calls: Cell::new(0) }))
    }

    /// How many GL objects are alive.
    pub fn objects(&self) -> u32 {
        self.0.objects.get()
    }

    /// The draw calls since this was last asked.
    pub fn take_draw_calls(&self) -> u32 {
        self.0.draw_calls.take()
    }

    /// The longest side of a texture. A lost context gives the least that WebGL2 allows.
    pub fn max_texture_size(&self) -> usize {
        unsafe { self.gl().get_parameter_i32(glow::MAX_TEXTURE_SIZE) }.max(2048) as usize
    }

    pub fn can_draw_to_floats(&self) -> bool {
        let extensions = self.gl().supported_extensions();
        extensions.contains("EXT_color_buffer_float") || extensions.contains("EXT_color_buffer_half_float")
    }

    pub fn bind_canvas(&self, size: UVec2) {
        self.bind_framebuffer(None, size);
    }

    fn bind_framebuffer(&self, framebuffer: Option<glow::Framebuffer>, size: UVec2) {
        if self.state().framebuffer.becomes(framebuffer) {
            unsafe { self.gl().bind_framebuffer(glow::FRAMEBUFFER, framebuffer) };
        }
        if self.state().viewport.becomes(size) {
            unsafe { self.gl().viewport(0, 0, size.x as i32, size.y as i32) };
        }
    }

    fn bind_vertex_array(&self, array: glow::VertexArray) {
        if self.state().vertex_array.becomes(array) {
            unsafe { self.gl().bind_vertex_array(Some(array)) };
        }
    }

    /// Limits drawing and clearing to a rectangle whose y runs up.
    pub fn scissor(&self, area: Option<Rect>) {
        self.switch(glow::SCISSOR_TEST, area.is_some());
        if let Some(Rect { min, max }) = area {
            let (corner, size) = (min.floor().as_ivec2(), (max.ceil() - min.floor()).as_ivec2());
            unsafe { self.gl().scissor(corner.x, corner.y, size.x.max(0), size.y.max(0)) };
        }
    }

    pub fn clear_color(&self, color: Vec4) {
        if self.state().clear_color.becomes(color) {
            unsafe { self.gl().clear_color(color.x, color.y, color.z, color.w) };
        }
        unsafe { self.gl().clear(glow::COLOR_BUFFER_BIT) };
    }

    pub fn clear_integers(&self, value: i32) {
        unsafe { self.gl().clear_buffer_i32_slice(glow::COLOR, 0, &[value; 4]) };
    }

    pub fn clear_depth(&self) {
        self.depth(Depth::Write);
        unsafe { self.gl().clear(glow::DEPTH_BUFFER_BIT) };
    }

    /// Colours are multiplied by their alpha.
    pub fn blend(&self, blend: Option<Blend>) {
        if self.state().is_blending.becomes(blend.is_some()) {
            self.switch(glow::BLEND, blend.is_some());
        }
        let (source, destination) = match blend.filter(|&blend| self.state().blend.becomes(blend)) {
            None => return,
            Some(Blend::Add) => (glow::ONE, glow::ONE),
            Some(Blend::Cover) => (glow::ONE, glow::ONE_MINUS_SRC_ALPHA),
            Some(Blend::Multiply) => (glow::DST_COLOR, glow::ONE_MINUS_SRC_ALPHA),
        };
        unsafe { self.gl().blend_func(source, destination) };
    }

    /// Solids write depth, and only their faces toward the camera are drawn.
    pub fn depth(&self, depth: Depth) {
        if !self.state().depth.becomes(depth) {
            return;
        }
        self.switch(glow::DEPTH_TEST, depth != Depth::Ignore);
        self.sides(None);
        self.switch(glow::POLYGON_OFFSET_FILL, depth == Depth::Cast);
        unsafe {
            self.gl().depth_mask(matches!(depth, Depth::Write | Depth::Cast));
            self.gl().depth_func(if depth == Depth::Behind { glow::GREATER } else { glow::LEQUAL });
        }
    }

    /// Whether both sides of faces are drawn, in place of what the depth test implies. A shadow map always has both.
    pub fn sides(&self, is_double: Option<bool>) {
        let depth = self.state().depth.get();
        let usual = matches!(depth, Some(Depth::Behind | Depth::Write));
        let is_culling = is_double.map_or(usual, |is_double| !is_double && depth != Some(Depth::Cast));
        if self.state().is_culling.becomes(is_culling) {
            self.switch(glow::CULL_FACE, is_culling);
        }
    }

    pub fn write_color(&self, is_on: bool) {
        unsafe { self.gl().color_mask(is_on, is_on, is_on, is_on) };
    }

    fn switch(&self, capability: u32, is_on: bool) {
        unsafe { if is_on { self.gl().enable(capability) } else { self.gl().disable(capability) } }
    }

    fn gl(&self) -> &glow::Context {
        &self.0.gl
    }

    fn state(&self) -> &State {
        &self.0.state
    }

    fn count_draw_call(&self) {
        self.0.draw_calls.update(|count| count + 1);
    }

    fn own<T: Copy>(&self, made: Result<T, String>, delete: unsafe fn(&glow::Context, T)) -> Result<Owned<T>, GlError> {
        let handle = made.map_err(GlError)?;
        self.0.objects.update(|count| count + 1);
        Ok(Owned { gpu: self.clone(), handle, delete })
    }
}

struct Owned<T: Copy> {
    gpu: Gpu,
    handle: T,
    delete: unsafe fn(&glow::Context, T),
}

impl<T: Copy> Owned<T> {
    fn gl(&self) -> &glow::Context {
        self.gpu.gl()
    }
}

impl<T: Copy> Drop for Owned<T> {
    fn drop(&mut self) {
        self.gpu.0.objects.update(|count| count - 1);
        unsafe { (self.delete)(self.gpu.gl(), self.handle) };
    }
}
