//! Building as part of the world: its commands, its events, and the blows that pieces take.

mod command;
mod history;
mod permit;
mod recovery;
mod site;
mod work;

use serde::Serialize;
use tsify::Tsify;

pub use self::command::{BuildCommand, Paste, Place};
pub use self::history::UNDO_STEPS;
use self::history::{Edit, Pose, Run, Way};
use self::permit::Permit;
pub use self::permit::{DOOR_REACH, PASTE_REACH, REACH};
pub use self::site::{STARTING_MATERIALS, Site, StoredSite};
use self::work::Work;
use super::building::{Damaged, Piece, PieceId, Placement, Refusal};
use super::combat::PieceBlow;
use super::{ActorId, Event, EventKind, State, Terrain, World};
use crate::content::Content;
use crate::content::piece::Tier;
use crate::math::{IVec3, Points};

/// `actor` is the builder, or nothing for the host.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum BuildEvent {
    Placed {
        piece: PieceId,
        kind: String,
        actor: Option<ActorId>,
    },
    /// Dismantled, or else `broken` by the actor's blow.
    Removed {
        piece: PieceId,
        actor: Option<ActorId>,
        broken: bool,
    },
    /// These fell for want of a piece that was removed.
    Collapsed {
        pieces: Vec<PieceId>,
    },
    PieceHit {
        piece: PieceId,
        actor: ActorId,
        #[tsify(type = "number")]
        damage: Points,
    },
    Repaired {
        piece: PieceId,
        actor: Option<ActorId>,
    },
    /// Its tier changed: upward, or back by an undo.
    Upgraded {
        piece: PieceId,
        tier: Tier,
        actor: Option<ActorId>,
    },
    Moved {
        piece: PieceId,
        actor: Option<ActorId>,
    },
    DoorMoved {
        piece: PieceId,
        open: bool,
        actor: Option<ActorId>,
    },
}

impl BuildEvent {
    fn collapse(fell: &[Piece]) -> Option<Self> {
        (!fell.is_empty()).then(|| Self::Collapsed { pieces: fell.iter().map(|piece| piece.id).collect() })
    }
}

impl World {
    /// The stability that a piece would have if it were placed now, or the first reason against it.
    pub fn check_placement(&self, at: &Placement, builder: Option<ActorId>) -> Result<u8, Refusal> {
        Permit::new(&self.content, &self.terrain, &self.state, builder)?.check_placement(&self.site, at)
    }

    /// Runs a command on a copy of the site, and gives that copy with the events.
    pub fn preview_build(&self, command: &BuildCommand) -> Result<(Site, Vec<BuildEvent>), Refusal> {
        let mut site = self.site.clone();
        let events = site.run_build_command(command, &self.content, &self.terrain, &self.state)?;
        Ok((site, events))
    }

    pub(super) fn build(&mut self, command: &BuildCommand, events: &mut Vec<Event>) {
        let tick = self.state.tick;
        match self.site.run_build_command(command, &self.content, &self.terrain, &self.state) {
            Ok(done) => events.extend(done.into_iter().map(|event| Event { tick, what: EventKind::Build(event) })),
            Err(refusal) => {
                let (reason, message) = (refusal.reason(), refusal.to_string());
                events.push(Event {
                    tick,
                    what: EventKind::Rejected { actor: command.actor(), reason, message, skill: None },
                });
            }
        }
    }

    /// A team's blows never harm its own pieces.
    pub(super) fn strike_piece(&mut self, blow: &PieceBlow, events: &mut Vec<Event>) {
        let &PieceBlow { piece, damage, attacker, team } = blow;
        if self.site.building.piece(piece).is_none_or(|piece| piece.owner == Some(team)) {
            return;
        }
        let mut emit = |event| events.push(Event { tick: self.state.tick, what: EventKind::Build(event) });
        emit(BuildEvent::PieceHit { piece, actor: attacker, damage });
        if let Ok(Damaged::Broke { fell }) = self.site.building.damage(&self.content, &self.terrain, piece, damage) {
            emit(BuildEvent::Removed { piece, actor: Some(attacker), broken: true });
            BuildEvent::collapse(&fell).into_iter().for_each(emit);
        }
    }
}

impl Site {
    fn run_build_command(
        &mut self,
        command: &BuildCommand,
        content: &Content,
        terrain: &Terrain,
        state: &State,
    ) -> Result<Vec<BuildEvent>, Refusal> {
        let permit = Permit::new(content, terrain, state, command.actor())?;
        let mut work = Work { permit, site: self, events: Vec::new() };
        match *command {
            BuildCommand::Place(place) => work.place(&place.placement(content))?,
            BuildCommand::PlaceAll { .. } | BuildCommand::Paste(_) => work.place_all(&command.placements(content)?)?,
            BuildCommand::Replace { piece, with, .. } => work.replace(piece, &with.placement(content))?,
            BuildCommand::Remove { piece, .. } => work.begin(Edit::Take(Run { first: piece, count: 1 }))?,
            BuildCommand::Repair { piece, .. } => work.repair(piece)?,
            BuildCommand::Upgrade { piece, tier, .. } => work.upgrade(piece, tier)?,
            BuildCommand::MovePiece { piece, cell, yaw, mirror, offset, twist, .. } => {
                let was = work.site.building.piece(piece).ok_or(Refusal::NoPiece)?.at;
                let pose = Pose {
                    cell: cell.map_or(was.cell, IVec3::from),
                    yaw: yaw.unwrap_or(was.yaw),
                    mirror: mirror.unwrap_or(was.mirror),
                    offset: offset.unwrap_or(was.offset),
                    twist: twist.unwrap_or(was.twist),
                };
                work.begin(Edit::Move(piece, pose))?;
            }
            BuildCommand::Door { piece, open, .. } => work.swing(piece, open)?,
            BuildCommand::Undo { .. } => work.travel(Way::Undo)?,
            BuildCommand::Redo { .. } => work.travel(Way::Redo)?,
            BuildCommand::GiveMaterials { to, materials } => {
                state.actor(to).ok_or(Refusal::NoActor)?;
                work.site.give(to, materials);
            }
            BuildCommand::FreeBuilding { free } => work.site.is_free = free,
        }
        let events = work.events;
        self.close_accounts(&|id| state.actor(id).is_none() && state.seat_of(id).is_none());
        Ok(events)
    }
}
