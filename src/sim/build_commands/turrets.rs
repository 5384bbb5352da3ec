//! The actors that pieces have. Each stands on top of its piece, and goes when that does.

use crate::content::Content;
use crate::content::piece::TWISTS;
use crate::math::{Aabb, Heading, IVec3};
use crate::sim::building::{PieceId, Placement};
use crate::sim::event::Events;
use crate::sim::{ActorId, Cap, EventKind, Space, World};

impl Placement {
    /// Where its actor stands.
    pub fn top(&self, content: &Content) -> IVec3 {
        let Aabb { min, max } = self.bounds(content);
        ((min + max) / 2).with_z(max.z)
    }

    /// The way that it faces, as its actor does at first.
    pub fn front(&self) -> Heading {
        Heading::X.turned(i32::from(self.yaw * TWISTS + self.twist) * 90 / i32::from(TWISTS) + 270)
    }
}

impl World {
    /// Gives a new piece its actor, if its kind has one.
    pub(super) fn man_piece(&mut self, id: PieceId, builder: Option<ActorId>, events: &mut Events) {
        let space = Space::new(&self.content, &self.terrain, self.site.building());
        let Some(piece) = space.building.piece(id) else { return };
        let Some(kind) = self.content.pieces[piece.at.kind].actor else { return };
        let owner = piece.seat.and_then(|seat| self.state.seat(seat)).map(|seat| seat.hero).or(builder);
        let Some(actor) = self.state.add_actor(space, kind, piece.owner.unwrap_or(0), piece.at.top(&self.content))
        else {
            return events.cap(Cap::Actors);
        };
        (actor.piece, actor.owner) = (Some(id), owner);
        (actor.facing, actor.previous_facing) = (piece.at.front(), piece.at.front());
        if let Some(summoner) = owner {
            events.emit(EventKind::Summoned { actor: actor.id, summoner });
        }
    }

    /// On coming to a level.
    pub(in crate::sim) fn man_all_pieces(&mut self, events: &mut Events) {
        let manned = self.site.building.pieces().filter(|piece| self.content.pieces[piece.at.kind].actor.is_some());
        for id in manned.map(|piece| piece.id).collect::<Vec<_>>() {
            self.man_piece(id, None, events);
        }
    }

    /// Has each actor follow its piece, or die if that is gone.
    pub(super) fn move_turrets(&mut self, events: &mut Events) {
        let (space, now) = (Space::new(&self.content, &self.terrain, self.site.building()), self.state.tick);
        for actor in self.state.actors.iter_mut().filter(|actor| actor.piece.is_some()) {
            if let Some(piece) = actor.piece.and_then(|id| space.building.piece(id)) {
                let at = space.free_spot(piece.at.top(&self.content), self.content.actors[actor.kind].body);
                (actor.position, actor.previous) = (at, at);
                continue;
            }
            actor.piece = None;
            if !actor.is_dead() {
                actor.perish(&self.content, now, events);
            }
            // No body hangs in the air.
            actor.dismiss(now);
        }
    }
}
