//! Buffers: meshes, bare quads, and the frame's uniform block.

use std::mem::offset_of;

use glow::HasContext;

use super::{GlError, Gpu, Owned};
use crate::scene::mesh::{Mesh, Surface, TexturedVertex, Vertex};

/// Offset, count and type for each of `model.glsl`'s inputs. A plain vertex has the first four.
const ATTRIBUTES: [(usize, i32, u32); 8] = [
    (offset_of!(Vertex, position), 3, glow::FLOAT),
    (offset_of!(Vertex, normal), 4, glow::BYTE),
    (offset_of!(Vertex, color), 4, glow::UNSIGNED_BYTE),
    (offset_of!(Vertex, reach), 4, glow::UNSIGNED_BYTE),
    (offset_of!(TexturedVertex, places), 4, glow::FLOAT),
    (offset_of!(TexturedVertex, joints), 4, glow::UNSIGNED_SHORT),
    (offset_of!(TexturedVertex, weights), 4, glow::UNSIGNED_BYTE),
    (offset_of!(TexturedVertex, alpha), 1, glow::FLOAT),
];

pub struct Geometry {
    array: Owned<glow::VertexArray>,
    _buffers: Vec<Owned<glow::Buffer>>,
    indices: usize,
    /// The last of them, which cannot be seen from above.
    undersides: usize,
}

impl Geometry {
    pub fn of_mesh(gpu: &Gpu, mesh: &Mesh) -> Result<Self, GlError> {
        let vertices = (bytemuck::cast_slice(&mesh.vertices), size_of::<Vertex>());
        Ok(Self { undersides: mesh.undersides, ..Self::new(gpu, Some(vertices), &mesh.indices)? })
    }

    pub fn of_surface(gpu: &Gpu, surface: &Surface) -> Result<Self, GlError> {
        Self::new(gpu, Some((bytemuck::cast_slice(&surface.vertices), size_of::<TexturedVertex>())), &surface.indices)
    }

    /// Quads with no attributes: vertex `4 * n + corner` belongs to record `n`.
    pub fn of_quads(gpu: &Gpu, count: usize) -> Result<Self, GlError> {
        let indices: Vec<_> = (0..count as u32).flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|at| 4 * quad + at)).collect();
        Self::new(gpu, None, &indices)
    }

    /// `vertices` has their bytes, and the size of each.
    fn new(gpu: &Gpu, vertices: Option<(&[u8], usize)>, indices: &[u32]) -> Result<Self, GlError> {
        let gl = gpu.gl();
        unsafe {
            let array = gpu.own(gl.create_vertex_array(), HasContext::delete_vertex_array)?;
            gpu.bind_vertex_array(array.handle);
            let mut buffers = vec![filled(gpu, glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(indices))?];
            if let Some((bytes, stride)) = vertices {
                buffers.push(filled(gpu, glow::ARRAY_BUFFER, bytes)?);
                for (index, (offset, count, kind)) in (0..).zip(ATTRIBUTES).take_while(|(_, it)| it.0 < stride) {
                    gl.enable_vertex_attrib_array(index);
                    gl.vertex_attrib_pointer_f32(index, count, kind, false, stride as i32, offset as i32);
                }
            }
            Ok(Self { array, _buffers: buffers, indices: indices.len(), undersides: 0 })
        }
    }

    pub fn quads(&self) -> usize {
        self.indices / 6
    }

    pub fn draw(&self, is_from_above: bool) {
        let indices = self.indices - if is_from_above { self.undersides } else { 0 };
        unsafe { self.bound().draw_elements(glow::TRIANGLES, indices as i32, glow::UNSIGNED_INT, 0) };
    }

    pub fn draw_copies(&self, copies: usize) {
        let (indices, copies) = (self.indices as i32, copies as i32);
        unsafe { self.bound().draw_elements_instanced(glow::TRIANGLES, indices, glow::UNSIGNED_INT, 0, copies) };
    }

    pub fn draw_quads(&self, count: usize) {
        unsafe { self.bound().draw_elements(glow::TRIANGLES, 6 * count as i32, glow::UNSIGNED_INT, 0) };
    }

    fn bound(&self) -> &glow::Context {
        self.array.gpu.count_draw_call();
        self.array.gpu.bind_vertex_array(self.array.handle);
        self.array.gl()
    }
}

unsafe fn filled(gpu: &Gpu, kind: u32, bytes: &[u8]) -> Result<Owned<glow::Buffer>, GlError> {
    let gl = gpu.gl();
    unsafe {
        let buffer = gpu.own(gl.create_buffer(), HasContext::delete_buffer)?;
        gl.bind_buffer(kind, Some(buffer.handle));
        gl.buffer_data_u8_slice(kind, bytes, glow::STATIC_DRAW);
        Ok(buffer)
    }
}

/// The one uniform block, which every program reads.
pub struct UniformBlock {
    buffer: Owned<glow::Buffer>,
    holds: Vec<[f32; 4]>,
}

impl UniformBlock {
    pub fn new(gpu: &Gpu) -> Result<Self, GlError> {
        unsafe {
            let buffer = gpu.own(gpu.gl().create_buffer(), HasContext::delete_buffer)?;
            gpu.gl().bind_buffer_base(glow::UNIFORM_BUFFER, 0, Some(buffer.handle));
            Ok(Self { buffer, holds: Vec::new() })
        }
    }

    pub fn write(&mut self, rows: &[[f32; 4]]) {
        if self.holds != rows {
            rows.clone_into(&mut self.holds);
            let bytes = bytemuck::cast_slice(rows);
            unsafe { self.buffer.gl().buffer_data_u8_slice(glow::UNIFORM_BUFFER, bytes, glow::DYNAMIC_DRAW) };
        }
    }
}
