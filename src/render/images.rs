//! The GPU's copies of a maker's pictures, and the materials that show them.

use super::gl::{GlError, Gpu, Program, Texture, Uniform};
use super::programs::Unit;
use crate::math::SmallMap;
use crate::scene::mesh::{ImageId, Material};

#[derive(Default)]
pub struct Images {
    pub textures: SmallMap<ImageId, Texture>,
    white: Option<Texture>,
}

impl Images {
    /// Has the next draw of a bound program use a material.
    pub fn apply(&mut self, gpu: &Gpu, program: &Program, material: &Material) -> Result<(), GlError> {
        let white = match &mut self.white {
            Some(white) => white,
            missing => missing.insert(Texture::white(gpu, Unit::BaseColor as u32)?),
        };
        for (image, unit) in [(material.color, Unit::BaseColor), (material.emissive, Unit::Emissive)] {
            self.textures.get(&image).unwrap_or(white).bind_to(unit as u32);
        }
        let flags = [material.is_unlit, material.is_billboard, material.is_blended, false].map(f32::from);
        program.set(Uniform::Surface, &[material.emission.extend(material.cutoff).into(), flags]);
        gpu.sides(Some(material.is_double_sided));
        Ok(())
    }
}
