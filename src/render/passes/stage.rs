//! Draws all that has depth, off screen: land, scenery, the sky and figures. Its colours are as they are displayed, and
//! where there is bloom, what its alpha lacks is how much each pixel glows.

use glam::{UVec2, Vec4};

use super::{Device, Faces, Sprites, kept};
use crate::content::level::Cover;
use crate::render::frame::Frame;
use crate::render::gl::{Depth, Filter, Format, GlError, Gpu, Target, Texture};
use crate::render::programs::{Define, Source, Unit};
use crate::render::records::Span;
use crate::scene::draws::FigureBatch;
use crate::scene::quality::Quality;
use crate::scene::sprites::Blend;
use crate::scene::textures;

#[derive(Default)]
pub struct Stage {
    targets: Option<((UVec2, bool), Targets)>,
    surfaces: Surfaces,
}

struct Targets {
    multisampled: Option<Target>,
    resolved: Target,
}

/// The textures that give surfaces their detail.
#[derive(Default)]
struct Surfaces {
    patterns: Option<(Filter, Texture)>,
    patches: Option<(Filter, Texture)>,
    turf: Option<((Cover, Filter), Texture)>,
}

impl Stage {
    /// Gives the picture, unless there is nothing solid.
    pub fn draw(&mut self, device: &mut Device, frame: &Frame, sprites: &Sprites) -> Result<Option<&Target>, GlError> {
        let (draws, size) = (frame.draws, frame.stage_size);
        if !draws.has_solids() {
            return Ok(None);
        }
        // Where pixels are this small, their steps do not show.
        let is_fine = size.x as f32 * draws.camera.pixel_ratio >= 2.0 * draws.camera.size.x as f32;
        let is_smoothed = !is_fine && (draws.quality > Quality::Low || draws.ground.is_none());
        let targets = kept(&mut self.targets, (size, is_smoothed), || Targets::new(&device.gpu, size, is_smoothed))?;
        self.surfaces.prepare(&device.gpu, frame)?;
        targets.draw(device, frame, sprites).map(Some)
    }

    /// Draws on targets of its own, and reads them.
    pub fn draw_aside(&mut self, device: &mut Device, frame: &Frame, sprites: &Sprites) -> Result<Vec<u8>, GlError> {
        if self.surfaces.patterns.is_none() {
            self.surfaces.prepare(&device.gpu, frame)?;
        }
        Ok(Targets::new(&device.gpu, frame.stage_size, true)?.draw(device, frame, sprites)?.read())
    }
}

impl Surfaces {
    fn prepare(&mut self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        let filter = match (frame.is_in_perspective(), frame.draws.quality) {
            (false, _) => Filter::Tiled,
            (true, Quality::Low) => Filter::Trilinear,
            (true, _) => Filter::Anisotropic,
        };
        let tiles = |unit: Unit, tiles| Texture::tiles(gpu, unit as u32, tiles, filter);
        kept(&mut self.patterns, filter, || tiles(Unit::Patterns, textures::patterns()))?;
        if let Some(ground) = &frame.draws.ground {
            kept(&mut self.turf, (ground.cover, filter), || tiles(Unit::Turf, textures::turf(ground.cover)))?;
            kept(&mut self.patches, filter, || tiles(Unit::Patches, textures::patches()))?;
        }
        Ok(())
    }
}

impl Targets {
    fn new(gpu: &Gpu, size: UVec2, is_smoothed: bool) -> Result<Self, GlError> {
        let color = Texture::blank(gpu, Unit::StageColor as u32, Format::FourBytes, size, Filter::Linear)?;
        let depth = Texture::blank(gpu, Unit::StageDepth as u32, Format::Depth, size, Filter::Nearest)?;
        let resolved = Target::of_textures(gpu, size, vec![color])?.with_depth_texture(depth);
        Ok(Self { multisampled: is_smoothed.then(|| Target::multisampled(gpu, size)).transpose()?, resolved })
    }

    fn draw(&self, device: &mut Device, frame: &Frame, sprites: &Sprites) -> Result<&Target, GlError> {
        let (gpu, ground) = (device.gpu.clone(), frame.draws.ground.as_ref());
        self.multisampled.as_ref().unwrap_or(&self.resolved).bind();
        gpu.clear_color(ground.map_or(Vec4::ZERO, |ground| ground.sky.extend(1.0)));
        gpu.clear_depth();
        gpu.blend(None);
        draw_scenery(device, frame)?;
        gpu.depth(Depth::Test);
        if frame.is_in_perspective() && ground.is_some() {
            device.draw_quads(Source::Sky, Span::SCREEN)?;
        }
        gpu.blend(Some(Blend::Cover));
        device.draw_quads(Source::Blob, frame.blobs)?;
        sprites.draw_on_stage(device, frame)?;
        draw_figures(device, frame)?;
        draw_blended(device, frame)?;
        draw_translucent(device, frame)?;
        self.multisampled.iter().for_each(|target| target.resolve_into(&self.resolved));
        self.resolved.offer();
        Ok(&self.resolved)
    }
}

fn draw_scenery(device: &mut Device, frame: &Frame) -> Result<(), GlError> {
    let (solid, ground) = (frame.lit(Source::Solid), frame.draws.ground.as_ref());
    let mut opaque = frame.scenery.iter().copied().filter(|draw| draw.finish.opacity >= 1.0);
    // The ground is dear to shade, so it goes after what hides it. But every figure shows through land, and only
    // marked ones through the rest, so their outlines come between the two.
    let is_land = ground.is_some_and(|ground| ground.is_land);
    let has_outlines = is_land && !frame.is_in_perspective();
    if !has_outlines {
        device.draw_scenery(frame, solid, Faces::Opaque, &mut opaque)?;
    }
    device.draw_scenery(frame, solid.with(Define::Land, true), Faces::Opaque, &mut frame.draws.land.iter())?;
    for (meshes, is_wet) in ground.iter().flat_map(|ground| ground.meshes.iter().zip([false, true])) {
        let shader = frame.lit(Source::Ground).with(Define::Land, is_land).with(Define::Level, true);
        for mesh in meshes {
            device.bind(shader.with(Define::Wet, is_wet))?;
            device.meshes.uploaded(&device.gpu, mesh)?.plain.draw(false);
        }
    }
    if has_outlines {
        draw_outlines(device, frame, false)?;
    }
    device.draw_scenery(frame, solid, Faces::Opaque, &mut opaque)
}

fn is_opaque(batch: &FigureBatch) -> bool {
    !batch.is_translucent && !batch.is_unseen
}

fn draw_figures(device: &mut Device, frame: &Frame) -> Result<(), GlError> {
    device.gpu.depth(Depth::Write);
    device.gpu.blend(None);
    device
        .draw_figures(frame, frame.lit(Source::Solid), Faces::Opaque, &|batch| is_opaque(batch) && !batch.is_marked)?;
    // A statue or a tree hides as much as a wall. Marked figures come last, or each would show through itself.
    draw_outlines(device, frame, true)?;
    device.draw_figures(frame, frame.lit(Source::Solid), Faces::Opaque, &|batch| is_opaque(batch) && batch.is_marked)
}

fn draw_outlines(device: &mut Device, frame: &Frame, is_marked: bool) -> Result<(), GlError> {
    device.gpu.depth(Depth::Behind);
    device.gpu.blend(Some(Blend::Cover));
    device.draw_figures(frame, Source::Outline.into(), Faces::Opaque, &|batch| {
        is_opaque(batch) && batch.is_marked == is_marked
    })?;
    device.gpu.depth(Depth::Write);
    device.gpu.blend(None);
    Ok(())
}

/// Glass and the like. It hides nothing, so where two panes overlap, either may be on top.
fn draw_blended(device: &mut Device, frame: &Frame) -> Result<(), GlError> {
    let (solid, draws) = (frame.lit(Source::Solid), frame.draws);
    let figures = frame.figure_batches.iter().map(|(batch, _)| &batch.mesh);
    let mut meshes = frame.scenery.iter().copied().chain(&draws.land).map(|draw| &draw.mesh).chain(figures);
    if !meshes.any(|mesh| mesh.has_blended()) {
        return Ok(());
    }
    device.gpu.depth(Depth::Test);
    device.gpu.blend(Some(Blend::Cover));
    device.draw_scenery(frame, solid.with(Define::Land, true), Faces::Blended, &mut draws.land.iter())?;
    let mut scenery = frame.scenery.iter().copied().filter(|draw| draw.finish.opacity >= 1.0);
    device.draw_scenery(frame, solid, Faces::Blended, &mut scenery)?;
    device.draw_figures(frame, solid, Faces::Blended, &is_opaque)?;
    device.gpu.depth(Depth::Write);
    Ok(())
}

/// Depth goes first, so that a ghost shows only its nearest surface.
fn draw_translucent(device: &mut Device, frame: &Frame) -> Result<(), GlError> {
    device.gpu.blend(Some(Blend::Cover));
    for is_seen in [false, true] {
        device.gpu.write_color(is_seen);
        let mut scenery = frame.scenery.iter().copied().filter(|draw| draw.finish.opacity < 1.0);
        device.draw_scenery(frame, frame.lit(Source::Solid), Faces::All, &mut scenery)?;
        device.draw_figures(frame, frame.lit(Source::Solid), Faces::All, &|batch| {
            batch.is_translucent && !batch.is_unseen
        })?;
    }
    Ok(())
}
