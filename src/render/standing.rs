//! The GPU's copy of the standing sprites, which is written only when they change.

use std::rc::Rc;

use super::gl::{GlError, Gpu};
use super::programs::Unit;
use super::records::Rows;
use crate::scene::standing::StandingSprites;

#[derive(Default)]
pub struct StandingTexture {
    rows: Rows,
    holds: Option<Rc<StandingSprites>>,
}

impl StandingTexture {
    pub fn hold(&mut self, gpu: &Gpu, sprites: &Rc<StandingSprites>) -> Result<(), GlError> {
        if !self.holds.as_ref().is_some_and(|held| Rc::ptr_eq(held, sprites)) {
            self.rows.upload(gpu, Unit::StandingRows as u32, &mut sprites.rows.clone())?;
            self.holds = Some(sprites.clone());
        }
        Ok(())
    }
}
