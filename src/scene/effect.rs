//! Sets one frame of an overlay's art in the world, with its light.

use glam::{Mat2, Vec3};

use super::atlas::Art;
use super::billboards;
use super::camera::ART_PIXEL;
use super::draws::{Draws, Light};
use super::moment::direction;
use super::sprites::{Layer, Placement};
use crate::math::{Heading, SUBTILE};

/// A light hangs at least this far above its floor.
const LIGHT_HEIGHT: f32 = 600.0;
/// A beam's art runs from (0, 0) to this x.
pub const BEAM_PIXELS: f32 = 128.0;

/// How art is set in the world.
#[derive(Clone, Copy, Debug)]
pub enum Stance {
    /// With one of the art's four heights, if an actor wears it.
    Upright { size: Option<usize> },
    /// A missile, with the velocity to turn it along if its art flies toward +x.
    Flying { along: Option<Vec3> },
    /// Level, with its +x along the heading.
    Flat,
    /// Stretched to another point.
    Beam { to: Vec3 },
}

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub frame: u32,
    pub at: Vec3,
    /// The height of the floor under it.
    pub floor: f32,
    /// It picks among the art's directions.
    pub heading: Heading,
    pub stance: Stance,
    /// In subtiles.
    pub light_radius: f32,
}

impl Effect {
    #[inline(always)]
    pub fn draw(&self, art: &Art, draws: &mut Draws) {
        if draws.camera.perspective.is_some() {
            billboards::add(self, art, draws)
        } else {
            self.add_sprite(art, draws)
        }
        self.shine(art, draws);
    }

    #[inline(always)]
    fn add_sprite(&self, art: &Art, draws: &mut Draws) {
        let mut placement = Placement {
            at: self.at,
            floor: self.floor,
            offset: art.offset,
            axes: None,
            layer: art.layer(),
            blend: art.blend,
            opacity: art.opacity,
        };
        let camera = &draws.camera;
        match self.stance {
            Stance::Upright { size } => placement.offset.y += size.map_or(0.0, |size| art.heights[size]),
            Stance::Flying { along } => {
                placement.layer = Layer::Missiles;
                // Art with a picture for each direction is already turned.
                let along =
                    along.filter(|_| art.def.directions == 1).and_then(|along| camera.span_of(along).try_normalize());
                placement.axes = along.map(|along| Mat2::from_cols(along, along.perp()));
            }
            Stance::Flat => {
                let heading = direction(self.heading);
                let [ahead, right] = [heading, heading.perp()].map(|axis| axis.extend(0.0) * ART_PIXEL);
                placement.axes = Some(Mat2::from_cols(camera.span_of(ahead), camera.span_of(right)));
            }
            Stance::Beam { to } => {
                let span = camera.span_of(to - self.at);
                placement.axes = Some(Mat2::from_cols(span / BEAM_PIXELS, span.normalize_or_zero().perp()));
            }
        }
        let side =
            if art.def.directions == 1 { 0 } else { art.direction_of(camera.rotor().rotate(direction(self.heading))) };
        if let Some(frame) = art.frame(side, self.frame) {
            draws.sprites.add(camera, frame, &placement);
        }
    }

    #[inline(always)]
    pub fn shine(&self, art: &Art, draws: &mut Draws) {
        let mut light_at = if let Stance::Beam { to } = self.stance { to.midpoint(self.at) } else { self.at };
        if light_at.z < self.floor + LIGHT_HEIGHT {
            light_at.z = self.floor + LIGHT_HEIGHT;
        }
        draws.light(Light {
            at: light_at,
            radius: self.light_radius * SUBTILE as f32,
            color: art.light * draws.glare(),
        });
    }
}
