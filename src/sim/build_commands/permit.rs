//! What an actor may do that the host need not ask: whose land and pieces, how far, and at what cost.

use super::Site;
use super::site::Builder;
use crate::content::Content;
use crate::content::item::Counts;
use crate::math::{Aabb, CELL, IVec3, Sorting};
use crate::sim::building::{Building, Piece, Placement, Refusal};
use crate::sim::space::clearance;
use crate::sim::{Actor, ActorId, Space, State, Terrain};

/// How far from an actor a piece can be built or changed, in units.
pub const REACH: i32 = 12 * CELL;
/// Of several pieces at once, one must be in reach and all within this.
pub const PASTE_REACH: i32 = 64 * CELL;
/// How far from an actor a door can be opened.
pub const DOOR_REACH: i32 = 3 * CELL;
/// How far from an actor a chest or a station can be used.
pub const USE_REACH: i32 = 4 * CELL;

/// The square of the distance to the nearest point of a placement.
pub(in crate::sim) fn gap_squared(content: &Content, actor: &Actor, at: &Placement) -> i64 {
    let Aabb { min, max } = at.bounds(content);
    (actor.position.clamp(min, max) - actor.position).as_i64vec3().length_squared()
}

/// A team may change its own pieces anywhere, and the host's where no other team has a claim.
pub(in crate::sim) fn is_foreign(building: &Building, piece: &Piece, team: u16) -> bool {
    piece.owner.map_or_else(|| building.is_claimed_against(team, piece.at.cell), |owner| owner != team)
}

pub(in crate::sim) fn check_use(space: Space, actor: &Actor, piece: &Piece, reach: i32) -> Result<(), Refusal> {
    if is_foreign(space.building, piece, actor.team) {
        Err(Refusal::Permission)
    } else if gap_squared(space.content, actor, &piece.at) > i64::from(reach).pow(2) {
        Err(Refusal::Reach)
    } else {
        Ok(())
    }
}

/// The pieces within reach that are not another team's.
pub(in crate::sim) fn usable_pieces(space: Space, actor: &Actor, reach: i32) -> Vec<Piece> {
    let mut found = Vec::new();
    let around = Aabb::spanning(actor.position, actor.position).grown(IVec3::splat(reach + 1));
    space.building.pieces_near(space.content, around, &mut |piece, _| {
        found.extend(check_use(space, actor, &piece, reach).ok().map(|()| piece))
    });
    found
}

/// The doors, chests, stations and beds that an actor can use from where it stands, nearest first.
pub fn pieces_in_reach(space: Space, state: &State, actor: &Actor) -> Vec<Piece> {
    let (content, mut found) = (space.content, usable_pieces(space, actor, USE_REACH));
    found.retain(|piece| {
        let (kind, def) = (piece.at.kind, &content.pieces[piece.at.kind]);
        def.storage > 0
            || (def.door && check_use(space, actor, piece, DOOR_REACH).is_ok())
            || state.game(content).is_some_and(|game| game.beds.contains(&kind))
            || content.recipes.iter().any(|(_, it)| it.def.station == Some(kind) && state.has_recipe(content, &it.def))
    });
    found.order_by(|piece| (gap_squared(content, actor, &piece.at), piece.id));
    found
}

/// A builder, and the world in which it builds.
#[derive(Clone, Copy)]
pub(super) struct Permit<'a> {
    pub content: &'a Content,
    pub terrain: &'a Terrain,
    state: &'a State,
    /// Nothing for the host.
    actor: Option<&'a Actor>,
    /// Nothing for the host, or for an actor that is no player's hero.
    pub seat: Option<u8>,
    /// The team that new pieces belong to.
    owner: Option<u16>,
}

impl<'a> Permit<'a> {
    pub fn new(
        content: &'a Content,
        terrain: &'a Terrain,
        state: &'a State,
        builder: Option<ActorId>,
    ) -> Result<Self, Refusal> {
        let actor = builder.map(|id| state.actor(id).ok_or(Refusal::NoActor)).transpose()?;
        if actor.is_some_and(Actor::is_dead) {
            return Err(Refusal::Dead);
        }
        let seat = builder.and_then(|hero| state.seat_of(hero)).map(|seat| seat.number);
        Ok(Self { content, terrain, state, actor, seat, owner: actor.map(|actor| actor.team) })
    }

    /// The host may build for a team, and is still bound by no claim.
    pub fn for_team(self, team: Option<u16>) -> Self {
        Self { owner: self.owner.or(team), ..self }
    }

    pub fn builder(&self) -> Option<ActorId> {
        self.actor.map(|actor| actor.id)
    }

    pub fn team(&self) -> Option<u16> {
        self.actor.map(|actor| actor.team)
    }

    pub fn new_piece(&self, at: Placement) -> Piece {
        Piece { seat: self.seat, payer: self.seat, ..Piece::new(at, self.owner) }
    }

    /// Who gets a piece's refund: the player who paid for it, or else whoever takes it down.
    pub fn payee(&self, piece: &Piece) -> Builder {
        piece.payer.and_then(|seat| self.state.seat(seat)).map(|seat| seat.hero).or(self.builder())
    }

    /// Whether the piece is this builder's to dismantle, move or replace. Only players are held back.
    pub fn is_trusted_with(&self, piece: &Piece) -> bool {
        self.seat.zip(piece.seat).is_none_or(|(own, builder)| self.state.is_trusted(own, builder))
    }

    /// The whole check of one placement, with its reasons in order.
    pub fn check_placement(&self, site: &Site, at: &Placement) -> Result<u8, Refusal> {
        self.check_land(&site.building, &[*at])?;
        let stability = site.building.check(self.content, self.terrain, at, &self.actors_near(&[*at]))?;
        self.check_cost(site, &at.tier_def(self.content).cost)?;
        Ok(stability)
    }

    /// Bounds, then permission, then reach.
    pub fn check_land(&self, building: &Building, places: &[Placement]) -> Result<(), Refusal> {
        places.iter().try_for_each(|at| Building::check_bounds(self.content, self.terrain, at))?;
        let is_barred = |team, at: &Placement| {
            let def = &self.content.pieces[at.kind];
            def.scenery
                || !self.state.has_book(self.content, def.book.as_ref())
                || building.is_claimed_against(team, at.cell)
        };
        if self.team().is_some_and(|team| places.iter().any(|at| is_barred(team, at))) {
            return Err(Refusal::Permission);
        }
        self.check_reach(places, REACH)
    }

    pub fn check_owner(&self, building: &Building, piece: &Piece) -> Result<(), Refusal> {
        if self.team().is_some_and(|team| is_foreign(building, piece, team)) {
            Err(Refusal::Permission)
        } else {
            Ok(())
        }
    }

    pub fn check_reach(&self, places: &[Placement], reach: i32) -> Result<(), Refusal> {
        let Some(actor) = self.actor.filter(|_| !places.is_empty()) else { return Ok(()) };
        let is_within = |at: &Placement, reach: i32| gap_squared(self.content, actor, at) <= i64::from(reach).pow(2);
        let in_reach =
            places.iter().any(|at| is_within(at, reach)) && places.iter().all(|at| is_within(at, PASTE_REACH));
        if in_reach { Ok(()) } else { Err(Refusal::Reach) }
    }

    /// The builder, unless it pays nothing: as the host, or while building is free.
    pub fn payer(&self, site: &Site) -> Option<&'a Actor> {
        self.actor.filter(|_| !site.is_free)
    }

    pub fn check_cost(&self, site: &Site, cost: &Counts) -> Result<(), Refusal> {
        match self.payer(site).filter(|payer| !payer.can_spend(self.content, cost)) {
            Some(payer) => {
                Err(Refusal::Cost(self.content.describe(&cost.less(&payer.inventory(self.content).bag.counts()))))
            }
            None => Ok(()),
        }
    }

    /// A test for actors in a box, which looks only at those near the placements.
    ///
    /// It counts the margin that they keep from walls, since nothing holds a body that is already inside it.
    pub fn actors_near(&self, places: &[Placement]) -> impl Fn(Aabb) -> bool + use<> {
        let area = places.iter().map(|at| at.bounds(self.content)).reduce(Aabb::union);
        let living = self.state.actors.iter().filter(|actor| !actor.is_dead() && actor.piece.is_none());
        let bodies = living.map(|actor| clearance(actor.position, self.content.actors[actor.kind].body));
        let near: Vec<_> = bodies.filter(|body| area.is_some_and(|area| area.overlaps(*body))).collect();
        move |solid| near.iter().any(|body| body.overlaps(solid))
    }
}
