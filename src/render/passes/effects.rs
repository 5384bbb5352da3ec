//! Puts the stage on the canvas. Above low, its corners are darkened and its bright things bloom on the way.

use glam::{UVec2, Vec4};

use super::{Device, Sprites, kept};
use crate::render::frame::Frame;
use crate::render::gl::{Depth, Filter, Format, GlError, Gpu, Target, Texture};
use crate::render::programs::{Define, Source, Unit};
use crate::render::records::Span;
use crate::scene::quality::Quality;
use crate::scene::sprites::Blend;

/// The first level of bloom is at most this high, so that it spreads as far over any screen. Each is half the last.
const BLOOM_HEIGHT: u32 = 360;
const BLOOM_LEVELS: u32 = 5;

#[derive(Default)]
pub struct Effects {
    occlusion: Option<(UVec2, Target)>,
    bloom: Option<(UVec2, Vec<Target>)>,
}

impl Effects {
    /// Leaves the canvas bound.
    pub fn present(
        &mut self,
        device: &mut Device,
        frame: &Frame,
        stage: Option<&Target>,
        sprites: &Sprites,
    ) -> Result<(), GlError> {
        let (gpu, size) = (device.gpu.clone(), frame.draws.camera.size);
        if frame.has_effects() {
            gpu.depth(Depth::Ignore);
            gpu.blend(None);
            self.darken_corners(device, frame)?;
            self.bloom(device, frame, sprites)?;
            gpu.bind_canvas(size);
            gpu.blend(None);
            return device.draw_quads(Source::Composite, Span::SCREEN);
        }
        *self = Self::default();
        if let Some(stage) = stage {
            stage.copy_to_canvas(size);
        } else {
            gpu.bind_canvas(size);
            gpu.clear_color(Vec4::ZERO);
        }
        Ok(())
    }

    fn darken_corners(&mut self, device: &mut Device, frame: &Frame) -> Result<(), GlError> {
        let size = (frame.stage_size + 1) / 2;
        kept(&mut self.occlusion, size, || plain_target(&device.gpu, Unit::Occlusion, Format::Byte, size))?.bind();
        let shader = Source::Occlusion.with(Define::Perspective, frame.is_in_perspective());
        device.draw_quads(shader.with(Define::High, frame.draws.quality == Quality::High), Span::SCREEN)
    }

    /// Gathers what glows, blurs it down through ever smaller levels, and adds those up again into the first.
    fn bloom(&mut self, device: &mut Device, frame: &Frame, sprites: &Sprites) -> Result<(), GlError> {
        let gpu = device.gpu.clone();
        let size = frame.stage_size * (frame.stage_size.y / 2).min(BLOOM_HEIGHT) / frame.stage_size.y;
        let level = |level: u32| plain_target(&gpu, Unit::Bloom, Format::FourBytes, (size >> level).max(UVec2::ONE));
        let levels = kept(&mut self.bloom, size, || (0..BLOOM_LEVELS).map(level).collect())?;
        levels[0].bind();
        device.draw_quads(Source::Bloom.with(Define::First, true), Span::SCREEN)?;
        sprites.draw(device, frame, levels[0].size(), &|batch| batch.blend == Blend::Add)?;

        let pairs = levels.iter().zip(&levels[1..]);
        let steps = pairs.clone().map(|pair| (pair, false)).chain(pairs.rev().map(|(up, from)| ((from, up), true)));
        for ((from, onto), enlarges) in steps {
            from.offer();
            onto.bind();
            gpu.blend(enlarges.then_some(Blend::Cover));
            device.draw_quads(Source::Bloom.with(Define::Enlarge, enlarges), Span::SCREEN)?;
        }
        levels[0].offer();
        Ok(())
    }
}

fn plain_target(gpu: &Gpu, unit: Unit, format: Format, size: UVec2) -> Result<Target, GlError> {
    Target::of_textures(gpu, size, vec![Texture::blank(gpu, unit as u32, format, size, Filter::Linear)?])
}
