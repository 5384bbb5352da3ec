//! The GPU's copy of the standing sprites, which is written only when they change.

use super::gl::{GlError, Gpu};
use super::programs::Unit;
use super::records::Rows;
use crate::scene::standing::StandingSprites;

#[derive(Default)]
pub struct StandingTexture {
    rows: Rows,
    revision: Option<u64>,
}

impl StandingTexture {
    pub fn hold(&mut self, gpu: &Gpu, sprites: &StandingSprites) -> Result<(), GlError> {
        if self.revision != Some(sprites.revision) {
            self.rows.upload(gpu, Unit::StandingRows as u32, &sprites.rows)?;
            self.revision = Some(sprites.revision);
        }
        Ok(())
    }
}
