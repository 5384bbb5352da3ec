//! The passes of a frame. Each keeps its own targets, and draws through the [`Device`].

mod effects;
mod probes;
mod shadows;
mod sprites;
mod stage;

pub use effects::Effects;
pub use probes::Probes;
pub use shadows::ShadowMaps;
pub use sprites::Sprites;
pub use stage::Stage;

use super::frame::Frame;
use super::gl::{Depth, GlError, Gpu, Program, Uniform};
use super::meshes::Meshes;
use super::programs::{Define, Programs, Shader, Source};
use super::records::{Records, Span};
use crate::scene::draws::{FigureBatch, MeshDraw, finish_rows, matrix_rows};

/// What every pass draws with.
pub struct Device {
    pub gpu: Gpu,
    pub meshes: Meshes,
    pub records: Records,
    programs: Programs,
}

impl Device {
    pub fn new(gpu: Gpu) -> Self {
        Self { gpu, meshes: Meshes::default(), records: Records::default(), programs: Programs::default() }
    }

    fn bind(&mut self, shader: Shader) -> Result<&Program, GlError> {
        self.programs.bind(&self.gpu, shader)
    }

    fn draw_scenery(
        &mut self,
        frame: &Frame,
        shader: Shader,
        draws: &mut dyn Iterator<Item = &MeshDraw>,
    ) -> Result<(), GlError> {
        let mut last = None;
        for draw in draws {
            let model = (draw.finish, draw.transform);
            if last.replace(model) != Some(model) {
                let rows = [&finish_rows(draw.finish)[..], &matrix_rows(&draw.transform)].concat();
                self.bind(shader)?.set(Uniform::Model, &rows);
            }
            self.meshes.geometry(&self.gpu, &draw.mesh)?.draw(!frame.is_in_perspective());
        }
        Ok(())
    }

    fn draw_figures(
        &mut self,
        frame: &Frame,
        shader: Shader,
        is_wanted: &dyn Fn(&FigureBatch) -> bool,
    ) -> Result<(), GlError> {
        for (batch, span) in frame.figure_batches.iter().filter(|(batch, _)| is_wanted(batch)) {
            span.select(self.bind(shader.with(Define::Figure, true))?);
            self.meshes.geometry(&self.gpu, &batch.mesh)?.draw_copies(span.count);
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
