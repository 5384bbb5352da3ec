//! The passes of a frame. Each keeps its own targets, and draws through the [`Device`].

mod effects;
mod probes;
mod shadows;
mod sprites;
mod stage;

use std::rc::Rc;

pub use effects::Effects;
pub use probes::Probes;
pub use shadows::ShadowMaps;
pub use sprites::Sprites;
pub use stage::Stage;

use super::frame::Frame;
use super::gl::{Depth, Geometry, GlError, Gpu, Program, Uniform};
use super::images::Images;
use super::meshes::{INSTANCE_ROWS, Meshes};
use super::programs::{Define, Programs, Shader, Source};
use super::records::{Records, Span};
use crate::scene::draws::{FigureBatch, MeshDraw, finish_rows, matrix_rows};
use crate::scene::mesh::{Material, Mesh};

/// What every pass draws with.
pub struct Device {
    pub gpu: Gpu,
    pub meshes: Meshes,
    pub records: Records,
    pub images: Images,
    programs: Programs,
}

/// Which of a mesh's triangles a pass draws.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Faces {
    Opaque,
    Blended,
    All,
    /// Those that cast shadows, which a billboard would cast as a sliver.
    Casting,
}

impl Faces {
    fn has(self, material: &Material) -> bool {
        match self {
            Self::Opaque => !material.is_blended,
            Self::Blended => material.is_blended,
            Self::All => true,
            Self::Casting => !material.is_billboard,
        }
    }
}

impl Device {
    pub fn new(gpu: Gpu) -> Self {
        Self {
            records: Records::new(&gpu),
            gpu,
            meshes: Meshes::default(),
            images: Images::default(),
            programs: Programs::default(),
        }
    }

    fn bind(&mut self, shader: Shader) -> Result<&Program, GlError> {
        self.programs.bind(&self.gpu, shader)
    }

    /// `prepare` sets the uniforms of a program that the mesh needs, and is told which of three that is.
    fn draw_mesh(
        &mut self,
        shader: Shader,
        mesh: &Rc<Mesh>,
        faces: Faces,
        prepare: &mut dyn FnMut(&Program, usize),
        draw: &dyn Fn(&Geometry),
    ) -> Result<(), GlError> {
        let textured = shader.with(Define::Textured, true);
        if faces != Faces::Blended && !mesh.indices.is_empty() {
            prepare(self.programs.bind(&self.gpu, shader)?, 0);
            draw(&self.meshes.uploaded(&self.gpu, mesh)?.plain);
        }
        self.draw_surfaces(textured, mesh, faces, &mut |program| prepare(program, 1), draw)?;
        let mut span = Span { start: 0, rows_each: INSTANCE_ROWS, count: 0 };
        for (other, instances) in &mesh.instances {
            span = Span { start: span.start + span.count * INSTANCE_ROWS, count: instances.len(), ..span };
            self.meshes.uploaded(&self.gpu, mesh)?.instances.bind();
            let prepare = &mut |program: &Program| {
                prepare(program, 2);
                span.select(program);
            };
            self.draw_surfaces(textured.with(Define::Instanced, true), other, faces, prepare, &|it| {
                it.draw_copies(span.count)
            })?;
        }
        Ok(())
    }

    fn draw_surfaces(
        &mut self,
        shader: Shader,
        mesh: &Rc<Mesh>,
        faces: Faces,
        prepare: &mut dyn FnMut(&Program),
        draw: &dyn Fn(&Geometry),
    ) -> Result<(), GlError> {
        for (index, surface) in mesh.surfaces.iter().enumerate().filter(|(_, it)| faces.has(&it.material)) {
            let program = self.programs.bind(&self.gpu, shader)?;
            prepare(program);
            self.images.apply(&self.gpu, program, &surface.material)?;
            draw(&self.meshes.uploaded(&self.gpu, mesh)?.surfaces[index]);
        }
        self.gpu.sides(None);
        Ok(())
    }

    fn draw_scenery(
        &mut self,
        frame: &Frame,
        shader: Shader,
        faces: Faces,
        draws: &mut dyn Iterator<Item = &MeshDraw>,
    ) -> Result<(), GlError> {
        let mut last = [None; 3];
        for draw in draws {
            let model = (draw.finish, draw.transform);
            let mut prepare = |program: &Program, which: usize| {
                if last[which].replace(model) != Some(model) {
                    program
                        .set(Uniform::Model, &[&finish_rows(draw.finish)[..], &matrix_rows(&draw.transform)].concat());
                }
            };
            self.draw_mesh(shader, &draw.mesh, faces, &mut prepare, &|it| it.draw(!frame.is_in_perspective()))?;
        }
        Ok(())
    }

    fn draw_figures(
        &mut self,
        frame: &Frame,
        shader: Shader,
        faces: Faces,
        is_wanted: &dyn Fn(&FigureBatch) -> bool,
    ) -> Result<(), GlError> {
        for (batch, span) in frame.figure_batches.iter().filter(|(batch, _)| is_wanted(batch)) {
            let (shader, prepare) =
                (shader.with(Define::Figure, true), &mut |program: &Program, _| span.select(program));
            self.draw_mesh(shader, &batch.mesh, faces, prepare, &|it| it.draw_copies(span.count))?;
        }
        Ok(())
    }

    fn draw_quads(&mut self, shader: impl Into<Shader>, span: Span) -> Result<(), GlError> {
        if span.count == 0 {
            return Ok(());
        }
        self.records.draw(&self.gpu, self.programs.bind(&self.gpu, shader.into())?, span)
    }
}

/// They go over everything.
pub fn draw_lines(device: &mut Device, frame: &Frame) -> Result<(), GlError> {
    device.gpu.depth(Depth::Ignore);
    device.gpu.blend(None);
    device.draw_quads(Source::Line, frame.lines)
}

/// What is in the slot, made anew if it is missing or was made for another key.
fn kept<K: PartialEq, T>(
    slot: &mut Option<(K, T)>,
    key: K,
    make: impl FnOnce() -> Result<T, GlError>,
) -> Result<&mut T, GlError> {
    let value = slot.take().filter(|(own, _)| *own == key).map_or_else(make, |(_, value)| Ok(value))?;
    Ok(&mut slot.insert((key, value)).1)
}
