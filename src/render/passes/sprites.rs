//! Draws overlays and missiles. In the isometric view a map of the scenery hides them, and in perspective its depth.

use glam::UVec2;

use super::{Device, Faces, kept};
use crate::render::frame::Frame;
use crate::render::gl::{Depth, Filter, Format, GlError, Target, Texture, Uniform};
use crate::render::programs::{Define, Source, Unit};
use crate::render::standing::StandingTexture;
use crate::scene::draws::Draws;
use crate::scene::sprites::{Batch, Blend, Layer};

#[derive(Default)]
pub struct Sprites {
    pub pages: Vec<Texture>,
    standing: StandingTexture,
    cover_map: Option<(UVec2, Target)>,
}

impl Sprites {
    /// Notes, for each pixel that a sprite touches, which solid shows there.
    pub fn prepare(&mut self, device: &mut Device, frame: &Frame) -> Result<(), GlError> {
        let (gpu, size) = (&device.gpu.clone(), frame.draws.camera.size);
        if let Some((standing, _)) = &frame.draws.sprites.standing {
            self.standing.hold(gpu, standing)?;
        }
        if frame.covers.is_empty() {
            return Ok(());
        }
        let make = || {
            let texture = Texture::blank(gpu, Unit::Cover as u32, Format::FourShorts, size, Filter::Nearest)?;
            Target::of_textures(gpu, size, vec![texture])?.with_depth(0)
        };
        kept(&mut self.cover_map, size, make)?.bind();
        gpu.scissor(Some(frame.scissor_for(frame.covered)));
        gpu.blend(None);
        gpu.clear_integers(i16::MIN.into());
        gpu.clear_depth();
        device.draw_scenery(frame, Source::Cover.into(), Faces::Opaque, &mut frame.covers.iter().copied())?;
        gpu.scissor(None);
        Ok(())
    }

    /// Draws those that go under the figures, while the stage is bound.
    pub(super) fn draw_on_stage(&self, device: &mut Device, frame: &Frame) -> Result<(), GlError> {
        self.draw(device, frame, frame.stage_size, &|batch| is_on_stage(frame, batch))
    }

    /// Draws the rest on the canvas, so that each pixel is exactly the finished background plus the sprite.
    pub fn draw_over_stage(&self, device: &mut Device, frame: &Frame) -> Result<(), GlError> {
        self.draw(device, frame, frame.draws.camera.size, &|batch| !is_on_stage(frame, batch))
    }

    /// `size` is that of the bound target.
    pub(super) fn draw(
        &self,
        device: &mut Device,
        frame: &Frame,
        size: UVec2,
        is_wanted: &dyn Fn(&Batch) -> bool,
    ) -> Result<(), GlError> {
        let Draws { sprites, camera, .. } = frame.draws;
        let is_covered = if frame.is_in_perspective() { frame.draws.has_solids() } else { !frame.covers.is_empty() };
        for (batch, span) in frame.sprites.iter().filter(|(batch, _)| is_wanted(batch)) {
            let Some(page) = self.pages.get(usize::from(batch.page)) else { continue };
            page.bind();
            device.gpu.depth(Depth::Ignore);
            device.gpu.blend(Some(batch.blend));
            let shader = Source::Sprite
                .with(Define::Perspective, frame.is_in_perspective())
                .with(Define::Added, batch.blend == Blend::Add)
                .with(Define::Exact, sprites.are_exact)
                .with(Define::Mixed, !sprites.are_exact && camera.keeps_pixels_whole())
                .with(Define::Covered, is_covered)
                .with(Define::Standing, batch.standing.is_some())
                .with(Define::Placed, span.count > 0);
            let (program, mut span) = (device.bind(shader)?, *span);
            program
                .set(Uniform::PerFragment, &[(camera.size.as_vec2() / size.as_vec2()).extend(0.0).extend(0.0).into()]);
            if let (Some(run), Some((_, tick))) = (batch.standing, &sprites.standing) {
                // A float holds only half of a tick's bits exactly.
                let first = [run.start as f32, run.count as f32, (tick >> 16) as f32, (tick & 0xffff) as f32];
                program.set(Uniform::Standing, &[first]);
                span.count += run.count;
            }
            device.draw_quads(shader, span)?;
        }
        Ok(())
    }
}

fn is_on_stage(frame: &Frame, batch: &Batch) -> bool {
    batch.layer == Layer::Behind && !frame.is_in_perspective() && frame.draws.has_solids()
}
