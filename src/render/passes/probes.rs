//! Keeps the GPU's copy of the voxels that stop light, and adds point lights up in the grid of probes.

use std::rc::Rc;

use glam::{IVec3, UVec2, Vec2, Vec4};

use super::{Device, kept};
use crate::render::frame::Frame;
use crate::render::gl::{Depth, Filter, Format, GlError, Gpu, Target, Texture};
use crate::render::lights::{SLICE, TILES};
use crate::render::programs::{Define, Source, Unit};
use crate::render::records::Span;
use crate::scene::camera::Rect;
use crate::scene::occupancy::{CHUNK, Chunk, Occupancy, SLOTS};
use crate::scene::sprites::Blend;

/// The voxels in a texel.
const TEXEL: IVec3 = IVec3::new(1, 1, 8);

#[derive(Default)]
pub struct Probes {
    voxels: Option<((), Texture)>,
    /// What each slot of that holds.
    chunks: Vec<Option<Rc<Chunk>>>,
    /// By whether it has the lights' directions, which low does without.
    target: Option<(bool, Target)>,
}

impl Probes {
    pub fn fill(&mut self, device: &mut Device, frame: &Frame) -> Result<(), GlError> {
        let (gpu, lights) = (&device.gpu.clone(), &frame.lights);
        if lights.are_near_solids {
            self.copy_voxels(gpu, &frame.draws.occupancy)?;
        }
        let Some(grid) = lights.grid else { return Ok(()) };
        let make = || {
            let planes = [(Unit::ProbeLight, Format::FourHalves), (Unit::ProbeDirection, Format::TwoHalves)];
            let plane = |(unit, format)| Texture::blank(gpu, unit as u32, format, TILES * SLICE, Filter::Linear);
            Target::of_textures(
                gpu,
                TILES * SLICE,
                planes.into_iter().take(1 + usize::from(frame.has_effects())).map(plane).collect::<Result<_, _>>()?,
            )
        };
        kept(&mut self.target, frame.has_effects(), make)?.bind();
        let used = UVec2::new(grid.slices.min(TILES.x), grid.slices.div_ceil(TILES.x)) * SLICE;
        gpu.scissor(Some(Rect { min: Vec2::ZERO, max: used.as_vec2() }));
        gpu.clear_color(Vec4::ZERO);
        gpu.scissor(None);
        gpu.depth(Depth::Ignore);
        gpu.blend(Some(Blend::Add));
        device.draw_quads(
            Source::Probes.with(Define::Medium, frame.has_effects()),
            Span { count: lights.gathered.count * grid.slices as usize, ..lights.gathered },
        )
    }

    fn copy_voxels(&mut self, gpu: &Gpu, occupancy: &Occupancy) -> Result<(), GlError> {
        let make = || Texture::blank_bits(gpu, Unit::Occupancy as u32, CHUNK * SLOTS / TEXEL);
        let texture = kept(&mut self.voxels, (), make)?;
        self.chunks.resize(SLOTS.element_product() as usize, None);
        for ((corner, chunk), held) in occupancy.chunks().zip(&mut self.chunks) {
            if chunk.map(Rc::as_ptr) != held.as_ref().map(Rc::as_ptr) {
                let blank = vec![0; if chunk.is_some() { 0 } else { (CHUNK / TEXEL).element_product() as usize }];
                texture.write_bits(corner / TEXEL, CHUNK / TEXEL, chunk.map_or(&blank, |chunk| &chunk.bytes));
                *held = chunk.cloned();
            }
        }
        Ok(())
    }
}
