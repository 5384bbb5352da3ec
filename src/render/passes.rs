//! The passes of a frame, in the order in which they run.

use glam::Vec4;

use super::Renderer;
use super::frame::Frame;
use super::gl::{Depth, Filter, Format, GlError, Gpu, Target, Texture, Uniform};
use super::lights::{light_buffer, lit_part};
use super::programs::{COVER_UNIT, PATCHES_UNIT, PATTERNS_UNIT, Shader, TURF_UNIT};
use super::records::Span;
use crate::scene::draws::{Draws, FigureBatch, MeshDraw, finish_rows, matrix_rows};
use crate::scene::mesh::Bounds;
use crate::scene::sprites::{Blend, Layer};
use crate::scene::textures::{self, Tiles};

impl Renderer {
    pub(super) fn add_up_lights(&mut self, frame: &Frame) -> Result<(), GlError> {
        let Some(area) = frame.light_area else { return Ok(()) };
        kept(&mut self.light_buffer, |_| true, || light_buffer(&self.gpu))?.bind();
        self.gpu.clear_color(Vec4::ZERO);
        self.gpu.scissor(Some(area.texels()));
        self.gpu.depth(Depth::Ignore);
        self.gpu.blend(Some(Blend::Add));
        self.draw_quads(Shader::Light, frame.lights)?;
        self.gpu.scissor(None);
        Ok(())
    }

    /// Notes, for each pixel that a sprite touches, which solid shows there.
    pub(super) fn map_cover(&mut self, frame: &Frame) -> Result<(), GlError> {
        if frame.covers.is_empty() {
            return Ok(());
        }
        let (gpu, size) = (&self.gpu, frame.draws.camera.size);
        let make = || {
            let texture = Texture::blank(gpu, COVER_UNIT, Format::FourShorts, size, Filter::Nearest)?;
            Target::of_textures(gpu, size, vec![texture])?.with_depth(0)
        };
        kept(&mut self.cover_map, |map| map.size() == size, make)?.bind();
        gpu.scissor(Some(frame.scissor_for(frame.covered)));
        gpu.blend(None);
        gpu.clear_integers(i16::MIN.into());
        gpu.clear_depth();
        self.draw_scenery(Shader::Cover, frame.covers.iter().copied())?;
        self.gpu.scissor(None);
        Ok(())
    }

    /// Draws all that has depth, anti-aliased, and leaves it on the canvas. Sprites in front are added afterwards, so
    /// that each pixel is exactly the finished background plus the sprite.
    pub(super) fn draw_solids(&mut self, frame: &Frame) -> Result<(), GlError> {
        let (gpu, draws) = (self.gpu.clone(), frame.draws);
        let size = draws.camera.size;
        if draws.ground.is_none() {
            gpu.bind_canvas(size);
            gpu.clear_color(Vec4::ZERO);
            if !draws.has_solids() {
                return self.draw_sprites(frame, Layer::Behind);
            }
        }
        // Where pixels are this small, their steps do not show.
        let samples = if draws.camera.pixel_ratio < 2.0 { 4 } else { 0 };
        kept(&mut self.stage, |stage| stage.size() == size, || Target::for_canvas(&gpu, size, samples))?.bind();
        kept(&mut self.patterns, |_| true, || tiles(&gpu, PATTERNS_UNIT, textures::patterns()))?;
        gpu.clear_color(draws.ground.as_ref().map_or(Vec4::ZERO, |ground| ground.sky.extend(1.0)));
        gpu.clear_depth();
        gpu.blend(None);

        let opaque = frame.scenery.iter().copied().filter(|draw| draw.finish.opacity >= 1.0);
        if draws.ground.as_ref().is_some_and(|ground| ground.is_land) {
            self.draw_land(frame)?;
            self.draw_scenery(Shader::Scenery, opaque)?;
        } else {
            self.draw_scenery(Shader::Scenery, opaque)?;
            self.draw_ground(frame)?;
        }
        gpu.depth(Depth::Test);
        gpu.blend(Some(Blend::Cover));
        self.draw_quads(Shader::Shadow, frame.shadows)?;
        self.draw_sprites(frame, Layer::Behind)?;
        gpu.depth(Depth::Write);
        gpu.blend(None);
        self.draw_figures(frame, Shader::Figure, &|batch| !batch.is_translucent && !batch.is_marked)?;
        // A statue or a tree hides as much as a wall. Marked figures come last, or each would show through itself.
        self.draw_outlines(frame, true)?;
        self.draw_figures(frame, Shader::Figure, &|batch| !batch.is_translucent && batch.is_marked)?;
        self.draw_translucent(frame)?;
        self.stage.iter().for_each(Target::copy_to_canvas);
        Ok(())
    }

    fn draw_ground(&mut self, frame: &Frame) -> Result<(), GlError> {
        let (gpu, Some(ground)) = (&self.gpu, &frame.draws.ground) else { return Ok(()) };
        let turf = || Ok((ground.cover, tiles(gpu, TURF_UNIT, textures::turf(ground.cover))?));
        kept(&mut self.turf, |(cover, _)| *cover == ground.cover, turf)?;
        kept(&mut self.patches, |_| true, || tiles(gpu, PATCHES_UNIT, textures::patches()))?;
        let bounds = ground.meshes.iter().fold(Bounds::EMPTY, |bounds, mesh| bounds.union(mesh.bounds));
        let lit = frame.light_area.map(|_| frame.scissor_for(lit_part(frame.draws, bounds)));
        let is_all_lit = lit == Some(frame.draws.camera.canvas());
        for part in lit.map(Some).into_iter().chain((!is_all_lit).then_some(None)) {
            gpu.scissor(part);
            self.programs.bind(gpu, Shader::Ground { is_lit: part.is_some(), is_land: ground.is_land })?;
            for mesh in &ground.meshes {
                self.meshes.geometry(gpu, mesh)?.draw();
            }
        }
        gpu.scissor(None);
        Ok(())
    }

    /// Land goes before all other scenery, so that every figure shows through it, and only marked ones through the rest.
    fn draw_land(&mut self, frame: &Frame) -> Result<(), GlError> {
        self.draw_scenery(Shader::Scenery, frame.draws.land.iter())?;
        self.draw_ground(frame)?;
        self.draw_outlines(frame, false)
    }

    fn draw_outlines(&mut self, frame: &Frame, is_marked: bool) -> Result<(), GlError> {
        self.gpu.depth(Depth::Behind);
        self.gpu.blend(Some(Blend::Cover));
        self.draw_figures(frame, Shader::Outline, &|batch| !batch.is_translucent && batch.is_marked == is_marked)?;
        self.gpu.depth(Depth::Write);
        self.gpu.blend(None);
        Ok(())
    }

    /// Depth goes first, so that a ghost shows only its nearest surface.
    fn draw_translucent(&mut self, frame: &Frame) -> Result<(), GlError> {
        self.gpu.blend(Some(Blend::Cover));
        for is_seen in [false, true] {
            self.gpu.write_color(is_seen);
            self.draw_scenery(Shader::Scenery, frame.scenery.iter().copied().filter(|draw| draw.finish.opacity < 1.0))?;
            self.draw_figures(frame, Shader::Figure, &|batch| batch.is_translucent)?;
        }
        Ok(())
    }

    pub(super) fn draw_sprites(&mut self, frame: &Frame, layer: Layer) -> Result<(), GlError> {
        for (batch, span) in frame.sprites.iter().filter(|(batch, _)| batch.layer == layer) {
            let Some(page) = self.pages.get(usize::from(batch.page)) else { continue };
            page.bind();
            self.gpu.depth(Depth::Ignore);
            self.gpu.blend(Some(batch.blend));
            let (is_added, is_covered) = (batch.blend == Blend::Add, !frame.covers.is_empty());
            let Draws { sprites, camera, .. } = frame.draws;
            let (is_exact, has_standing, has_placed) = (sprites.are_exact, batch.standing.is_some(), span.count > 0);
            let is_mixed = !is_exact && camera.keeps_pixels_whole();
            let shader = Shader::Sprite { is_added, is_exact, is_mixed, is_covered, has_standing, has_placed };
            let (program, mut span) = (self.programs.bind(&self.gpu, shader)?, *span);
            if let (Some(run), Some((_, tick))) = (batch.standing, &sprites.standing) {
                // A float holds only half of a tick's bits exactly.
                let first = [run.start as f32, run.count as f32, (tick >> 16) as f32, (tick & 0xffff) as f32];
                program.set(Uniform::Standing, &[first]);
                span.count += run.count;
            }
            self.records.draw(&self.gpu, program, span)?;
        }
        Ok(())
    }

    pub(super) fn draw_lines(&mut self, frame: &Frame) -> Result<(), GlError> {
        self.gpu.depth(Depth::Ignore);
        self.gpu.blend(None);
        self.draw_quads(Shader::Line, frame.lines)
    }

    fn draw_scenery<'a>(&mut self, shader: Shader, draws: impl Iterator<Item = &'a MeshDraw>) -> Result<(), GlError> {
        let mut draws = draws.peekable();
        if draws.peek().is_none() {
            return Ok(());
        }
        let program = self.programs.bind(&self.gpu, shader)?;
        let mut last = None;
        for draw in draws {
            let model = (draw.finish, draw.transform);
            if last.replace(model) != Some(model) {
                program.set(Uniform::Model, &[&finish_rows(draw.finish)[..], &matrix_rows(&draw.transform)].concat());
            }
            self.meshes.geometry(&self.gpu, &draw.mesh)?.draw();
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
            span.select(self.programs.bind(&self.gpu, shader)?);
            self.meshes.geometry(&self.gpu, &batch.mesh)?.draw_copies(span.count);
        }
        Ok(())
    }

    fn draw_quads(&mut self, shader: Shader, span: Span) -> Result<(), GlError> {
        if span.count == 0 {
            return Ok(());
        }
        self.records.draw(&self.gpu, self.programs.bind(&self.gpu, shader)?, span)
    }
}

/// What is in the slot, made anew if it is missing or no longer fits.
fn kept<T>(
    slot: &mut Option<T>,
    fits: impl FnOnce(&T) -> bool,
    make: impl FnOnce() -> Result<T, GlError>,
) -> Result<&T, GlError> {
    let value = slot.take().filter(fits).map_or_else(make, Ok)?;
    Ok(slot.insert(value))
}

fn tiles(gpu: &Gpu, unit: u32, tiles: &Tiles) -> Result<Texture, GlError> {
    let format = if tiles.channels == 1 { Format::Byte } else { Format::TwoBytes };
    Texture::tiles(gpu, unit, format, tiles.size, tiles.layers, &tiles.bytes)
}
