//! The one data texture that carries a frame's sprites, lights, poses, shadows and lines to the shaders.
//!
//! Reading records by `gl_VertexID` in one indexed draw is several times faster than instancing without a GPU.

use bytemuck::Pod;
use glam::UVec2;

use super::gl::{Filter, Format, Geometry, GlError, Gpu, Program, Texture, Uniform};
use super::programs::Unit;
use crate::scene::standing::ROWS_ACROSS;

/// A start reaches the shaders as a float, which counts exactly only so far.
const MOST_ROWS: usize = 1 << 24;
const FEWEST_QUADS: usize = 1024;

/// A run of equal records in the texture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: usize,
    pub rows_each: usize,
    pub count: usize,
}

impl Span {
    /// For a pass that covers its target with one quad.
    pub const SCREEN: Self = Self { start: 0, rows_each: 0, count: 1 };

    pub fn select(self, program: &Program) {
        program.set(Uniform::Rows, &[[self.start as f32, self.rows_each as f32, 0.0, 0.0]]);
    }
}

/// A texture of rows, with how many it has room for.
#[derive(Default)]
pub struct Rows(Option<(Texture, usize)>);

impl Rows {
    pub fn bind(&self) {
        self.0.iter().for_each(|(texture, _)| texture.bind());
    }

    pub fn pad_and_upload(&mut self, gpu: &Gpu, unit: u32, rows: &mut Vec<[u32; 4]>) -> Result<(), GlError> {
        rows.resize(rows.len().max(1).next_multiple_of(ROWS_ACROSS), [0; 4]);
        self.upload(gpu, unit, rows)
    }

    /// They must fill whole lines of the texture.
    pub fn upload(&mut self, gpu: &Gpu, unit: u32, rows: &[[u32; 4]]) -> Result<(), GlError> {
        debug_assert!(!rows.is_empty() && rows.len().is_multiple_of(ROWS_ACROSS));
        let texture = match &mut self.0 {
            Some((texture, room)) if *room >= rows.len() => texture,
            outgrown => {
                let room = rows.len().next_power_of_two();
                let size = UVec2::new(ROWS_ACROSS as u32, (room / ROWS_ACROSS) as u32);
                &outgrown.insert((Texture::blank(gpu, unit, Format::FourWords, size, Filter::Nearest)?, room)).0
            }
        };
        texture.write_rows(ROWS_ACROSS, rows);
        Ok(())
    }
}

pub struct Records {
    rows: Vec<[u32; 4]>,
    /// The rows of the tallest texture that the device takes.
    capacity: usize,
    texture: Rows,
    quads: Option<Geometry>,
}

impl Records {
    pub fn new(gpu: &Gpu) -> Self {
        let capacity = (ROWS_ACROSS << gpu.max_texture_size().ilog2()).min(MOST_ROWS);
        Self { rows: Vec::new(), capacity, texture: Rows::default(), quads: None }
    }

    pub fn clear(&mut self) {
        self.rows.clear();
    }

    /// Where the next record will start.
    pub fn end(&self) -> usize {
        self.rows.len()
    }

    /// How many more rows fit.
    pub fn free(&self) -> usize {
        self.capacity.saturating_sub(self.end())
    }

    /// Adds values that each fill whole rows of 16 bytes.
    pub fn write<T: Pod>(&mut self, values: &[T]) {
        self.rows.extend_from_slice(bytemuck::cast_slice(values));
    }

    /// Takes at most half of the free rows, and leaves out the records past that.
    pub fn write_each<const N: usize>(&mut self, records: impl ExactSizeIterator<Item = [glam::Vec4; N]>) -> Span {
        let records = records.take(self.free() / 2 / N);
        let span = Span { start: self.end(), rows_each: N, count: records.len() };
        records.for_each(|record| self.write(&record.map(<[f32; 4]>::from)));
        span
    }

    pub fn upload(&mut self, gpu: &Gpu) -> Result<(), GlError> {
        if self.rows.is_empty() && self.texture.0.is_some() {
            return Ok(());
        }
        self.texture.pad_and_upload(gpu, Unit::Records as u32, &mut self.rows)
    }

    /// Draws a quad for each record, with the bound program.
    pub fn draw(&mut self, gpu: &Gpu, program: &Program, span: Span) -> Result<(), GlError> {
        let quads = match &mut self.quads {
            Some(quads) if quads.quads() >= span.count => quads,
            outgrown => outgrown.insert(Geometry::of_quads(gpu, span.count.next_power_of_two().max(FEWEST_QUADS))?),
        };
        span.select(program);
        quads.draw_quads(span.count);
        Ok(())
    }
}
