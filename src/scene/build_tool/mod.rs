//! Building by pointing: what is held, where the pointer puts it, and the plan that a click would carry out.

mod drag;
mod furniture;
mod plan;
mod pointer;
mod ray;
mod roof;
mod select;
mod sight;
mod slot;
mod tool;

use glam::Vec2;

use self::drag::Grip;
use self::plan::Planner;
pub use self::plan::{Ghost, Plan};
use self::pointer::Pointer;
pub use self::ray::RayHand;
pub(super) use self::sight::Sight;
use self::slot::{Fit, Search};
use self::tool::Held;
pub use self::tool::{Gesture, Tool};
use super::Scene;
use crate::content::piece::TWISTS;
use crate::sim::building::text::BlueprintError;
use crate::sim::building::{Building, Placement};
use crate::sim::{ActorId, Space, World};

/// A builder's tool, and what it is about to do.
#[derive(Default)]
pub struct Hand {
    held: Option<Held>,
    /// Where the ghost of one piece, or the corner of a room, a selection or a blueprint, was last aimed.
    fit: Option<Fit>,
    /// Where the drag or sweep began.
    grip: Option<Grip>,
    /// The building as last aimed at, which tells what is new.
    seen: Option<Building>,
    /// The newest piece, round which slots are offered.
    latest: Option<Placement>,
    planner: Planner,
}

impl Scene {
    /// Points the hand at a pixel, or at nothing. Says whether its plan changed.
    pub fn point(&mut self, world: &World, pixel: Option<Vec2>, gesture: Gesture) -> bool {
        let sight = Sight {
            space: world.space(),
            camera: &self.camera,
            shown: &self.building,
            fixtures: &self.terrain.fixtures,
        };
        self.hand.point(world, self.hero, sight, pixel, gesture)
    }
}

impl Hand {
    /// Takes a tool, or none. A blueprint that cannot be read changes nothing.
    pub fn hold(&mut self, world: &World, tool: Option<Tool>) -> Result<(), BlueprintError> {
        let mut held = tool.map(|tool| Held::new(world, tool)).transpose()?;
        if let (Some(new), Some(old)) = (&mut held, &self.held) {
            new.keep_turn_of(old);
        }
        (self.held, self.fit, self.grip) = (held, None, None);
        self.seen = self.seen.take().filter(|_| self.held.is_some());
        self.planner.forget();
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_none()
    }

    pub fn repairs(&self) -> bool {
        self.held.as_ref().is_some_and(|held| matches!(held.tool, Tool::Repair {}))
    }

    pub fn plan(&self) -> &Plan {
        self.planner.plan()
    }

    /// Turns furniture by sixteenths, a blueprint by quarters, and any other piece to the next way that it fits.
    pub fn turn(&mut self, world: &World, steps: i32) {
        let Some(held) = &mut self.held else { return };
        let turned = |angle: u8, whole: u8| (i32::from(angle) + steps % 16).rem_euclid(whole.into()) as u8;
        match held.piece {
            Some(at) if world.content().pieces[at.kind].is_furniture() => {
                let yaw = held.yaw.or(self.fit.map(|fit| fit.at.yaw)).unwrap_or(0);
                let angle = turned(yaw * TWISTS + at.twist, 4 * TWISTS);
                (held.yaw, held.piece) = (Some(angle / TWISTS), Some(Placement { twist: angle % TWISTS, ..at }));
            }
            Some(at) => {
                let building = held.without_moved(world, self.fit.and_then(|fit| fit.replaces));
                let space = Space { building: &building, ..world.space() };
                let next = self.fit.map(|fit| Search::new(space, at, None, None).next_yaw(&fit.at, steps));
                held.yaw = Some(next.unwrap_or_else(|| turned(held.yaw.unwrap_or(0), 4)));
            }
            None => held.yaw = Some(turned(held.yaw.unwrap_or(0), 4)),
        }
        self.grip = None;
    }

    pub fn mirror(&mut self) {
        self.held.iter_mut().for_each(|held| held.mirror = !held.mirror);
        self.grip = None;
    }

    fn point(
        &mut self,
        world: &World,
        actor: Option<ActorId>,
        sight: Sight,
        pixel: Option<Vec2>,
        gesture: Gesture,
    ) -> bool {
        self.note_latest(world, actor);
        let mut offers = self.offers(sight);
        if gesture == Gesture::Hover {
            self.grip = None;
        } else {
            self.grip = self.grip.or_else(|| Some(Grip::new(self.fit?, sight, pixel?)));
            offers.clear();
        }
        let aimed = self.held.as_ref().zip(pixel).and_then(|(held, pixel)| {
            let far = self.grip.as_mut().and_then(|grip| grip.reach(sight, pixel));
            let anchor = self.grip.map(|grip| grip.fit);
            Pointer { held, pixel, gesture, offers: &offers, current: self.fit, anchor, far }.intent(world, sight)
        });
        let (fit, intent) = aimed.unzip();
        self.fit = fit.flatten();
        self.planner.update(world, actor, intent, offers.iter().map(|offer| offer.point.as_vec3()).collect())
    }

    fn note_latest(&mut self, world: &World, actor: Option<ActorId>) {
        let building = world.site().building();
        let Some(seen) = self.seen.replace(building.clone()) else {
            self.latest = None;
            return;
        };
        let team = actor.and_then(|id| world.state().actor(id)).map(|actor| actor.team);
        for change in building.changes_since(&seen) {
            match (change.before, change.after) {
                (None, Some(piece)) if piece.owner == team => self.latest = Some(piece.at),
                (Some(piece), None) if self.latest == Some(piece.at) => self.latest = None,
                _ => {}
            }
        }
    }

    /// A mark behind a wall would draw the ghost out of sight, so only those that show are offered.
    fn offers(&self, sight: Sight) -> Vec<Fit> {
        let held = self.held.as_ref().filter(|held| matches!(held.tool, Tool::Place { .. }));
        let search = held.and_then(|held| held.search(sight)).filter(|search| !search.def().is_furniture());
        let mut offers = search.zip(self.latest).map_or_else(Vec::new, |(search, latest)| search.beside(&latest));
        offers.retain(|offer| sight.shows(offer.point));
        offers
    }
}
