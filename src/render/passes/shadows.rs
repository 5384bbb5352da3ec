//! Draws the depth of things as the sun and the sky see them. What stands still is drawn only when it or its map changes.

use std::rc::{Rc, Weak};

use glam::{UVec2, Vec3};

use super::{Device, Faces, kept};
use crate::render::cascades::Cascade;
use crate::render::frame::Frame;
use crate::render::gl::{Depth, Filter, Format, GlError, Program, Target, Texture, Uniform};
use crate::render::programs::{Define, Source, Unit};
use crate::scene::mesh::Mesh;

#[derive(Default)]
pub struct ShadowMaps {
    near: ShadowMap,
    far: ShadowMap,
    sky: ShadowMap,
    figures: ShadowMap,
}

#[derive(Default)]
struct ShadowMap {
    target: Option<(u32, Target)>,
    /// What it shows. A `Weak` keeps its address from going to another mesh.
    holds: Option<(Cascade, Vec<Weak<Mesh>>)>,
}

impl ShadowMaps {
    pub fn draw(&mut self, device: &mut Device, frame: &Frame) -> Result<(), GlError> {
        let Some(cascades) = &frame.cascades else { return Ok(()) };
        self.near.draw_scenery(device, frame, Unit::NearShadows, cascades.near)?;
        for (map, unit, cascade) in
            [(&mut self.far, Unit::FarShadows, cascades.far), (&mut self.sky, Unit::SkyShadows, cascades.sky)]
        {
            match cascade {
                Some(cascade) => map.draw_scenery(device, frame, unit, cascade)?,
                None => *map = ShadowMap::default(),
            }
        }
        if !frame.has_effects() {
            self.figures = ShadowMap::default();
            return Ok(());
        }
        self.figures.begin(device, Unit::FigureShadows, cascades.near)?;
        // Figures' matrices are in the world, and their shader takes the centre off.
        let rows = cascades.near.rows(frame.draws.camera.center).map(Into::into);
        for (batch, span) in frame.figure_batches.iter().filter(|(batch, _)| !batch.is_translucent) {
            let prepare = &mut |program: &Program, _| {
                program.set(Uniform::Caster, &rows);
                span.select(program);
            };
            let shader = Source::Caster.with(Define::Figure, true);
            device.draw_mesh(shader, &batch.mesh, Faces::Casting, prepare, &|it| it.draw_copies(span.count))?;
        }
        Ok(())
    }
}

impl ShadowMap {
    fn begin(&mut self, device: &Device, unit: Unit, cascade: Cascade) -> Result<(), GlError> {
        let (gpu, size) = (&device.gpu, UVec2::splat(cascade.size));
        let make = || {
            let depth = Texture::blank(gpu, unit as u32, Format::ShortDepth, size, Filter::Shadow)?;
            Ok(Target::of_textures(gpu, size, Vec::new())?.with_depth_texture(depth))
        };
        kept(&mut self.target, cascade.size, make)?.bind();
        gpu.clear_depth();
        gpu.depth(Depth::Cast);
        Ok(())
    }

    fn draw_scenery(
        &mut self,
        device: &mut Device,
        frame: &Frame,
        unit: Unit,
        cascade: Cascade,
    ) -> Result<(), GlError> {
        let casters = frame.draws.casters.iter().filter(|mesh| cascade.holds(mesh.bounds));
        let is_current = |(own, meshes): &(Cascade, Vec<Weak<Mesh>>)| {
            *own == cascade && meshes.iter().map(Weak::as_ptr).eq(casters.clone().map(Rc::as_ptr))
        };
        if self.holds.as_ref().is_some_and(is_current) {
            return Ok(());
        }
        self.begin(device, unit, cascade)?;
        let (rows, mut is_set) = (cascade.rows(Vec3::ZERO).map(Into::into), [false; 3]);
        let prepare = &mut |program: &Program, which: usize| {
            if !std::mem::replace(&mut is_set[which], true) {
                program.set(Uniform::Caster, &rows);
            }
        };
        for mesh in casters.clone() {
            device.draw_mesh(Source::Caster.into(), mesh, Faces::Casting, prepare, &|it| it.draw(true))?;
        }
        self.holds = Some((cascade, casters.map(Rc::downgrade).collect()));
        Ok(())
    }
}
