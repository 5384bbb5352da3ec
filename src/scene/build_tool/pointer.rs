//! What each tool would do at one place of the pointer.

use glam::Vec2;

use super::plan::Intent;
use super::sight::Sight;
use super::slot::Fit;
use super::tool::{Gesture, Held, Tool};
use super::{drag, furniture};
use crate::content::piece::Orientation;
use crate::math::{IVec3, cell_of};
use crate::sim::{Space, World};

/// A ghost stays where it is until the pointer is this many CSS pixels into a rival's ground.
const STEADY_PIXELS: f32 = 6.0;
/// Voxels lie so close together that furniture must give way sooner.
const STEADY_FURNITURE_PIXELS: f32 = 2.0;
/// An offered slot is tapped within this many CSS pixels of its mark.
const OFFER_PIXELS: f32 = 11.0;

pub struct Pointer<'a> {
    pub held: &'a Held,
    pub pixel: Vec2,
    pub gesture: Gesture,
    pub offers: &'a [Fit],
    /// What was aimed at last.
    pub current: Option<Fit>,
    /// Where a drag or a sweep began.
    pub anchor: Option<Fit>,
    /// Where it has reached, once it has moved.
    pub far: Option<IVec3>,
}

impl Pointer<'_> {
    /// With what it aimed at, if the tool aims at a place.
    pub fn intent(&self, world: &World, sight: Sight) -> Option<(Option<Fit>, Intent)> {
        let pointed = |intent: fn(_) -> Intent| Some((None, intent(sight.piece(self.pixel)?)));
        let (fit, intent) = match self.held.tool {
            Tool::Place { .. } => self.placing(sight)?,
            Tool::Room { .. } => {
                let fit = self.anchor.or_else(|| self.floor(sight))?;
                (
                    fit,
                    Intent::Batch(drag::room(sight.space, self.held.piece?, fit.point, self.far.unwrap_or(fit.point))),
                )
            }
            Tool::MovePiece { piece } => {
                let building = self.held.without_moved(world, None);
                let fit = self.piece(Sight { space: Space { building: &building, ..sight.space }, ..sight })?;
                (fit, Intent::Move(piece, fit.at))
            }
            Tool::Paste { ref blueprint } => {
                let turn = Orientation { yaw: self.held.yaw.unwrap_or(0), mirror: self.held.mirror };
                let (fit, size) = (self.floor(sight)?, turn.apply(self.held.size).abs().with_z(0));
                (fit, Intent::Paste(blueprint.clone(), fit.at.cell - size / 2, turn))
            }
            Tool::Select {} => {
                let fit = self.anchor.or_else(|| self.floor(sight))?;
                let clicked = sight.piece(self.pixel).filter(|_| self.far.is_none());
                (
                    fit,
                    clicked.map_or(Intent::Columns(fit.at.cell, self.far.map_or(fit.at.cell, cell_of)), Intent::Joined),
                )
            }
            Tool::Pick {} => return pointed(Intent::Point),
            Tool::Remove {} => return pointed(Intent::Remove),
            Tool::Repair {} => return pointed(Intent::Repair),
            Tool::Upgrade {} => return pointed(Intent::Upgrade),
        };
        Some((Some(fit), intent))
    }

    fn placing(&self, sight: Sight) -> Option<(Fit, Intent)> {
        let search = furniture::facing_the_eye(self.held.search(sight)?, sight);
        let is_furniture = search.def().is_furniture();
        // Dragging furniture only carries it.
        let Some(fit) = self.anchor.filter(|_| !is_furniture || self.gesture == Gesture::Sweep) else {
            return self.piece(sight).map(|fit| (fit, fit.intent()));
        };
        let intent = match self.far {
            None => fit.intent(),
            Some(far) if is_furniture => Intent::Place(furniture::standing_at(&search, far)),
            Some(far) if self.gesture == Gesture::Sweep => Intent::Place(drag::swept(fit.at, far)),
            Some(far) => Intent::Batch(drag::spread(sight.space.content, fit.at, far)),
        };
        Some((fit, intent))
    }

    fn piece(&self, sight: Sight) -> Option<Fit> {
        let search = furniture::facing_the_eye(self.held.search(sight)?, sight);
        if search.def().is_furniture() {
            return self.steadied(sight, STEADY_FURNITURE_PIXELS, &|pixel| Some(furniture::aim(&search, sight, pixel)));
        }
        let may_replace = matches!(self.held.tool, Tool::Place { .. });
        self.steadied(sight, STEADY_PIXELS, &|pixel| {
            let away = |offer: &Fit| sight.camera.pixel_of(offer.point.as_vec3()).distance(pixel);
            let near = self.offers.iter().filter(|offer| away(offer) <= OFFER_PIXELS * sight.camera.pixel_ratio);
            near.min_by_key(|offer| away(offer) as i32).copied().or_else(|| search.aim(sight, pixel, may_replace))
        })
    }

    fn floor(&self, sight: Sight) -> Option<Fit> {
        self.steadied(sight, STEADY_PIXELS, &|pixel| Some(Fit::on_floor(sight.floor(pixel))))
    }

    /// What the pointer aims at, unless the current ghost would still be aimed at from `slack` pixels away.
    fn steadied(&self, sight: Sight, slack: f32, aim: &dyn Fn(Vec2) -> Option<Fit>) -> Option<Fit> {
        let place = |fit: &Fit| (fit.at.cell, fit.at.offset, fit.at.yaw, fit.replaces);
        let fresh = aim(self.pixel)?;
        let Some(current) = self.current.filter(|current| place(current) != place(&fresh)) else { return Some(fresh) };
        let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter();
        let mut nearby = sides.filter_map(|side| aim(self.pixel + side * slack * sight.camera.pixel_ratio));
        nearby.find(|fit| place(fit) == place(&current)).or(Some(fresh))
    }
}
