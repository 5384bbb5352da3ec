//! Building as part of the world: its commands, its events, and the blows that pieces take.

mod command;
mod history;
mod permit;
mod plans;
mod recovery;
mod site;
mod turrets;
mod work;

use serde::Serialize;
use tsify::Tsify;

pub use self::command::{BuildCommand, Paste, Place};
pub use self::history::UNDO_STEPS;
use self::history::{Edit, Pose, Run, Way};
use self::permit::Permit;
pub use self::permit::{DOOR_REACH, PASTE_REACH, REACH, USE_REACH, pieces_in_reach};
pub(super) use self::permit::{check_use, gap_squared, is_foreign, usable_pieces};
pub use self::plans::BuildPlan;
pub use self::site::{Site, StoredSite};
use self::work::{Payment, Work};
use super::building::{Damaged, Piece, PieceId, Placement, Refusal};
use super::combat::{PieceBlow, TickResults};
use super::event::Events;
use super::{ActorId, EventKind, State, Terrain, World};
use crate::content::Content;
use crate::content::item::Counts;
use crate::math::{IVec3, Points};

/// `actor` is the builder, or nothing for the host.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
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
        #[tsify(type = "Tier")]
        tier: String,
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
    Planned {
        actor: ActorId,
    },
    /// It is `built`, or else was cancelled.
    PlanEnded {
        actor: ActorId,
        built: bool,
    },
    /// Falling pieces have landed on the actor. A `hit` follows.
    Crushed {
        actor: ActorId,
        pieces: u32,
    },
}

impl BuildEvent {
    fn breakage(piece: PieceId, actor: Option<ActorId>, fell: &[Piece]) -> Vec<Self> {
        [Self::Removed { piece, actor, broken: true }].into_iter().chain(Self::collapse(fell)).collect()
    }

    fn collapse(fell: &[Piece]) -> Option<Self> {
        (!fell.is_empty()).then(|| Self::Collapsed { pieces: fell.iter().map(|piece| piece.id).collect() })
    }
}

/// What a build would do.
pub struct Preview {
    pub site: Site,
    pub events: Vec<BuildEvent>,
    /// What the builder would have left, if that is counted.
    pub materials: Option<Counts>,
}

impl World {
    /// What is in a builder's bag, unless that is not counted: for the host, or while building is free.
    pub fn materials(&self, builder: Option<ActorId>) -> Option<Counts> {
        Some(self.state.anyone(builder.filter(|_| !self.site.is_free)?)?.inventory(&self.content).bag.counts())
    }

    /// The stability that a piece would have if it were placed now, or the first reason against it.
    pub fn check_placement(&self, at: &Placement, builder: Option<ActorId>) -> Result<u8, Refusal> {
        Permit::new(&self.content, &self.terrain, &self.state, builder)?.check_placement(&self.site, at)
    }

    /// Runs a command on a copy of the site.
    pub fn preview_build(&self, command: &BuildCommand) -> Result<Preview, Refusal> {
        let mut site = self.site.clone();
        let (events, Payment { spent, refunds }) =
            site.run_build_command(command, &self.content, &self.terrain, &self.state)?;
        let own = refunds.iter().filter(|(payee, _)| Some(*payee) == command.actor());
        let materials = self
            .materials(command.actor())
            .map(|held| own.fold(held.less(&spent), |sum, (_, refund)| sum.plus(refund)));
        Ok(Preview { site, events, materials })
    }

    /// Where a command would put pieces, whether or not they could stand there.
    pub fn placements(&self, command: &BuildCommand) -> Vec<Placement> {
        let moved = |piece, cell: Option<IVec3>, yaw: Option<u8>| {
            let was = self.site.building.piece(piece).map(|piece| piece.at);
            Vec::from_iter(was.map(|was| Placement {
                cell: cell.unwrap_or(was.cell),
                yaw: yaw.unwrap_or(was.yaw),
                ..was
            }))
        };
        let way = match *command {
            BuildCommand::MovePiece { piece, cell, yaw, .. } => return moved(piece, cell.map(IVec3::from), yaw),
            BuildCommand::Undo { .. } => Way::Undo,
            BuildCommand::Redo { .. } => Way::Redo,
            _ => return command.placements(&self.content).unwrap_or_default(),
        };
        let Some(step) = self.site.history(command.actor()).and_then(|history| history.next(way)) else {
            return Vec::new();
        };
        match step.edit {
            Edit::Move(piece, pose) => moved(piece, Some(pose.cell), Some(pose.yaw)),
            _ => step.pieces.iter().map(|piece| piece.at).collect(),
        }
    }

    pub(super) fn build(&mut self, command: &BuildCommand, events: &mut Events) -> Result<(), Refusal> {
        match *command {
            BuildCommand::Plan(Paste { actor: Some(actor), .. }) => return self.lay_plan(actor, command, events),
            BuildCommand::CancelPlan { actor } => return self.end_plan(actor, false, events),
            _ => {}
        }
        let (done, Payment { spent, refunds }) =
            self.site.run_build_command(command, &self.content, &self.terrain, &self.state)?;
        if let Some(builder) = command.actor().and_then(|id| self.state.anyone_mut(id)) {
            builder.spend(&self.content, &spent);
        }
        self.announce(done, events);
        refunds.iter().for_each(|(payee, refund)| self.items(events).refund(*payee, refund));
        Ok(())
    }

    /// Places a piece that needs nothing to hold it up.
    pub(super) fn fit(&mut self, place: &Place, team: Option<u16>, events: &mut Events) -> Result<(), Refusal> {
        let (content, at) = (&*self.content, place.placement(&self.content));
        let piece = self.site.building.fit(content, &self.terrain, &Piece::new(at, team))?;
        let placed = BuildEvent::Placed { piece, kind: content.pieces.name(at.kind).into(), actor: None };
        self.announce(vec![placed], events);
        Ok(())
    }

    /// Tells what became of pieces, and has their chests and actors follow.
    fn announce(&mut self, done: Vec<BuildEvent>, events: &mut Events) {
        let mut touched = Vec::new();
        for event in done {
            match event {
                BuildEvent::Placed { piece, actor, .. } => touched.push((piece, actor, true)),
                BuildEvent::Removed { piece, .. } | BuildEvent::Moved { piece, .. } => {
                    touched.push((piece, None, false))
                }
                BuildEvent::Collapsed { ref pieces } => {
                    touched.extend(pieces.iter().map(|&piece| (piece, None, false)))
                }
                _ => {}
            }
            events.emit(EventKind::Build(event));
        }
        if touched.iter().any(|&(.., is_new)| !is_new) {
            self.move_turrets(events);
        }
        for (piece, builder, is_new) in touched {
            if is_new { self.man_piece(piece, builder, events) } else { self.items(events).follow_piece(piece) }
        }
    }

    /// Deals a tick's blows to pieces, and breaks those whose actors are no more.
    pub(super) fn settle_pieces(&mut self, results: &TickResults, events: &mut Events) {
        for blow in &results.piece_blows {
            self.strike_piece(blow, events);
            if let Some(attacker) = self.state.index_of(blow.attacker) {
                self.state.actors[attacker].note_piece_hit();
            }
        }
        for &(piece, actor) in &results.unmanned {
            if let Ok(fell) = self.site.building.remove(&self.content, &self.terrain, piece) {
                self.state.note_collapse(&self.content, &fell);
                self.announce(BuildEvent::breakage(piece, actor, &fell), events);
            }
        }
    }

    /// A team's blows never harm its own pieces.
    fn strike_piece(&mut self, &PieceBlow { piece, damage, attacker, team }: &PieceBlow, events: &mut Events) {
        if self.site.building.piece(piece).is_none_or(|piece| piece.owner == Some(team)) {
            return;
        }
        events.emit(EventKind::Build(BuildEvent::PieceHit { piece, actor: attacker, damage }));
        if let Ok(Damaged::Broke { fell }) = self.site.building.damage(&self.content, &self.terrain, piece, damage) {
            self.state.note_collapse(&self.content, &fell);
            self.announce(BuildEvent::breakage(piece, Some(attacker), &fell), events);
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
    ) -> Result<(Vec<BuildEvent>, Payment), Refusal> {
        let permit = Permit::new(content, terrain, state, command.actor())?.for_team(command.team());
        let mut work = Work { permit, site: self, events: Vec::new(), payment: Payment::default() };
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
            BuildCommand::GiveMaterials { to, ref materials } => {
                state.actor(to).ok_or(Refusal::NoActor)?;
                work.payment.refund(to, materials.clone());
            }
            BuildCommand::FreeBuilding { free } => work.site.is_free = free,
            // Only a preview comes here, since plans are no part of a site.
            BuildCommand::Plan(_) => drop(permit.planned(work.site, command)?),
            BuildCommand::CancelPlan { actor } => {
                state.goods.plans.iter().find(|plan| plan.builder == actor).ok_or(Refusal::NoPlan)?;
            }
        }
        let done = (work.events, work.payment);
        self.forget_builders(&|id| state.actor(id).is_none() && state.seat_of(id).is_none());
        Ok(done)
    }
}
