//! Building by pointing: what is held, where the pointer puts it, and the plan that a click would carry out.

mod drag;
mod furniture;
mod plan;
mod roof;
mod select;
mod sight;
mod slot;
mod tool;

use glam::{Vec2, Vec3};

use self::drag::Grip;
pub use self::plan::{Ghost, Plan};
use self::plan::{Planner, Wish};
pub(super) use self::sight::Sight;
use self::slot::{Fit, Search};
use self::tool::Held;
pub use self::tool::{Gesture, Tool};
use super::Scene;
use crate::content::piece::{Orientation, TWISTS};
use crate::math::cell_of;
use crate::sim::building::text::BlueprintError;
use crate::sim::building::{Building, Placement};
use crate::sim::{ActorId, Space, World};

/// A ghost stays where it is until the pointer is this many CSS pixels into a rival's ground.
const STEADY_PIXELS: f32 = 6.0;
/// Voxels lie so close together that furniture must give way sooner.
const STEADY_FURNITURE_PIXELS: f32 = 2.0;
/// An offered slot is tapped within this many CSS pixels of its mark.
const OFFER_PIXELS: f32 = 11.0;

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
        let sight = Sight { space: world.space(), camera: &self.camera, shown: &self.building };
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

    pub fn plan(&self) -> &Plan {
        self.planner.plan()
    }

    /// Turns furniture by sixteenths, a blueprint by quarters, and any other piece to the next way that it fits.
    pub fn turn(&mut self, world: &World, steps: i32) {
        let Some(held) = &mut self.held else { return };
        let turned = |angle: u8, whole: u8| (i32::from(angle) + steps % 16).rem_euclid(whole.into()) as u8;
        match held.piece {
            Some(at) if world.content().pieces[at.kind].is_furniture() => {
                let angle = turned(held.yaw.unwrap_or(0) * TWISTS + at.twist, 4 * TWISTS);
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
        let offers = self.offers(sight).into_iter().filter(|_| gesture == Gesture::Hover).collect::<Vec<_>>();
        if gesture == Gesture::Hover {
            self.grip = None;
        } else if self.grip.is_none() {
            self.grip = self.fit.zip(pixel).map(|(fit, pixel)| Grip::new(fit, sight, pixel));
        }
        let wish = pixel.and_then(|pixel| self.wish(world, sight, pixel, gesture, &offers));
        self.fit = self.fit.filter(|_| wish.is_some());
        let marks = offers.iter().map(|offer| offer.point.as_vec3()).collect::<Vec<Vec3>>();
        self.planner.update(world, actor, wish, marks)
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

    fn offers(&self, sight: Sight) -> Vec<Fit> {
        let held = self.held.as_ref().filter(|held| matches!(held.tool, Tool::Place { .. }));
        let search = held.and_then(|held| held.search(sight)).filter(|search| !search.def().is_furniture());
        search.zip(self.latest).map_or_else(Vec::new, |(search, latest)| search.beside(&latest))
    }

    fn wish(&mut self, world: &World, sight: Sight, pixel: Vec2, gesture: Gesture, offers: &[Fit]) -> Option<Wish> {
        let (held, content) = (self.held.as_ref()?, sight.space.content);
        let current = self.fit;
        let steady = |aim: &dyn Fn(Vec2) -> Option<Fit>, slack: f32| steadied(aim, current, sight, pixel, slack);
        let aim_piece = |sight: Sight| {
            let search = held.search(sight)?;
            if search.def().is_furniture() {
                return steady(&|pixel| Some(furniture::aim(&search, sight, pixel)), STEADY_FURNITURE_PIXELS);
            }
            let reach = OFFER_PIXELS * sight.camera.pixel_ratio;
            let may_replace = matches!(held.tool, Tool::Place { .. });
            let aim = |pixel: Vec2| {
                let away = |offer: &Fit| sight.camera.pixel_of(offer.point.as_vec3()).distance(pixel);
                let tapped = offers.iter().filter(|offer| away(offer) <= reach).min_by_key(|offer| away(offer) as i32);
                tapped.copied().or_else(|| search.aim(sight, pixel, may_replace))
            };
            steady(&aim, STEADY_PIXELS)
        };
        let corner = || steady(&|pixel| Some(Fit::on_floor(sight.floor(pixel))), STEADY_PIXELS);
        let far = self.grip.as_mut().and_then(|grip| grip.reach(sight, pixel));
        let anchor = self.grip.map(|grip| grip.fit);
        let (fit, wish) = match held.tool {
            Tool::Place { .. } => {
                let is_furniture = held.search(sight)?.def().is_furniture();
                match (anchor.filter(|_| !is_furniture), far, gesture) {
                    (Some(fit), Some(far), Gesture::Drag) => (fit, Wish::Batch(drag::spread(content, fit.at, far))),
                    (Some(fit), Some(far), _) => {
                        (fit, Fit { at: drag::swept(fit.at, far), replaces: None, ..fit }.wish())
                    }
                    (Some(fit), None, _) => (fit, fit.wish()),
                    (None, ..) => aim_piece(sight).map(|fit| (fit, fit.wish()))?,
                }
            }
            Tool::Room { .. } => {
                let fit = anchor.or_else(corner)?;
                (fit, Wish::Batch(drag::room(sight.space, held.piece?, fit.point, far.unwrap_or(fit.point))))
            }
            Tool::MovePiece { piece } => {
                let building = held.without_moved(world, None);
                let fit = aim_piece(Sight { space: Space { building: &building, ..sight.space }, ..sight })?;
                (fit, Wish::Move(piece, fit.at))
            }
            Tool::Paste { ref blueprint } => {
                let (fit, turn) = (corner()?, Orientation { yaw: held.yaw.unwrap_or(0), mirror: held.mirror });
                let size = turn.apply(held.size).abs().with_z(0);
                (fit, Wish::Paste(blueprint.clone(), cell_of(fit.point) - size / 2, turn))
            }
            Tool::Select {} => {
                let fit = anchor.or_else(corner)?;
                let wish = match far {
                    Some(far) => Wish::Columns(cell_of(fit.point), cell_of(far)),
                    None => {
                        sight.piece(pixel).map_or(Wish::Columns(cell_of(fit.point), cell_of(fit.point)), Wish::Joined)
                    }
                };
                (fit, wish)
            }
            Tool::Pick {} => return sight.piece(pixel).map(Wish::Point),
            Tool::Remove {} => return sight.piece(pixel).map(Wish::Remove),
            Tool::Repair {} => return sight.piece(pixel).map(Wish::Repair),
            Tool::Upgrade {} => return sight.piece(pixel).map(Wish::Upgrade),
        };
        self.fit = Some(fit);
        Some(wish)
    }
}

/// What the pointer aims at, unless the current ghost would still be aimed at from a few pixels away.
fn steadied(
    aim: &dyn Fn(Vec2) -> Option<Fit>,
    current: Option<Fit>,
    sight: Sight,
    pixel: Vec2,
    slack: f32,
) -> Option<Fit> {
    let place = |fit: &Fit| (fit.at.cell, fit.at.offset, fit.at.yaw, fit.replaces);
    let fresh = aim(pixel)?;
    let Some(current) = current.filter(|current| place(current) != place(&fresh)) else { return Some(fresh) };
    let nearby =
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| pixel + side * slack * sight.camera.pixel_ratio);
    nearby.into_iter().filter_map(aim).find(|fit| place(fit) == place(&current)).or(Some(fresh))
}
