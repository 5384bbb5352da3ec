//! Shader programs.

use glow::HasContext;

use super::state::Setting;
use super::{GlError, Gpu, Owned};

/// The uniforms that change between draw calls. A program ignores those that it does not use.
#[derive(Clone, Copy)]
pub enum Uniform {
    /// Where the draw's records start, and how many rows each takes.
    Rows,
    /// A finish and a transform, laid out as one copy in a crowd.
    Model,
    /// Which standing sprites the draw starts with, and the tick that they show.
    Standing,
    /// The matrix of the shadow map that is drawn.
    Caster,
    /// The canvas's pixels to each of the target's.
    PerFragment,
    /// A material, as `model.glsl` lays it out.
    Surface,
}

pub struct Program {
    program: Owned<glow::Program>,
    uniforms: [Option<glow::UniformLocation>; 6],
    /// What each uniform that is one row holds.
    first_rows: [Setting<[f32; 4]>; 6],
}

impl Program {
    /// `samplers` names what each texture unit is to the shaders.
    pub fn new(gpu: &Gpu, vertex: &str, fragment: &str, samplers: &[&str]) -> Result<Self, GlError> {
        let gl = gpu.gl();
        unsafe {
            let program = gpu.own(gl.create_program(), HasContext::delete_program)?;
            let mut shaders = Vec::new();
            for (kind, source) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
                let shader = gpu.own(gl.create_shader(kind), HasContext::delete_shader)?;
                gl.shader_source(shader.handle, source);
                gl.compile_shader(shader.handle);
                gl.attach_shader(program.handle, shader.handle);
                shaders.push(shader);
            }
            gl.link_program(program.handle);
            if !gl.get_program_link_status(program.handle) {
                let logs: String = shaders.iter().map(|shader| gl.get_shader_info_log(shader.handle)).collect();
                return Err(GlError(logs + &gl.get_program_info_log(program.handle)));
            }
            let handle = program.handle;
            let uniforms = ["rows", "model", "standing", "caster", "perFragment", "surface"]
                .map(|name| gl.get_uniform_location(handle, name));
            let program = Self { program, uniforms, first_rows: Default::default() };
            program.bind();
            for (unit, name) in (0..).zip(samplers) {
                gl.uniform_1_i32(gl.get_uniform_location(handle, name).as_ref(), unit);
            }
            Ok(program)
        }
    }

    pub fn bind(&self) {
        if self.program.gpu.state().program.becomes(self.program.handle) {
            unsafe { self.program.gl().use_program(Some(self.program.handle)) };
        }
    }

    /// The program must be bound.
    pub fn set(&self, uniform: Uniform, rows: &[[f32; 4]]) {
        let (gl, location) = (self.program.gl(), self.uniforms[uniform as usize].as_ref());
        match *rows {
            [row] if !self.first_rows[uniform as usize].becomes(row) => {}
            [[x, y, z, w]] => unsafe { gl.uniform_4_f32(location, x, y, z, w) },
            _ => unsafe { gl.uniform_4_f32_slice(location, rows.as_flattened()) },
        }
    }
}
