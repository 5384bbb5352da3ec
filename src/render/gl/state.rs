//! What the context was last told, so that a frame tells it only what differs.

use std::cell::Cell;

use glam::{UVec2, Vec4};

use super::Depth;
use crate::scene::sprites::Blend;

/// WebGL2 has at least this many.
const TEXTURE_UNITS: usize = 32;

/// One piece of the context's state, which is unknown at first.
pub struct Setting<T>(Cell<Option<T>>);

impl<T> Default for Setting<T> {
    fn default() -> Self {
        Self(Cell::new(None))
    }
}

impl<T: Copy + PartialEq> Setting<T> {
    pub fn get(&self) -> Option<T> {
        self.0.get()
    }

    /// Notes the value, and says whether the context has to be told of it.
    pub fn becomes(&self, value: T) -> bool {
        self.0.replace(Some(value)) != Some(value)
    }
}

/// glow's handles for WebGL are never used twice, so a deleted object is not mistaken for a new one.
#[derive(Default)]
pub struct State {
    pub framebuffer: Setting<Option<glow::Framebuffer>>,
    pub viewport: Setting<UVec2>,
    pub clear_color: Setting<Vec4>,
    pub is_blending: Setting<bool>,
    pub blend: Setting<Blend>,
    pub depth: Setting<Depth>,
    pub is_culling: Setting<bool>,
    pub program: Setting<glow::Program>,
    pub vertex_array: Setting<glow::VertexArray>,
    pub unit: Setting<u32>,
    pub textures: [Setting<glow::Texture>; TEXTURE_UNITS],
}
