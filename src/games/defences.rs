//! The strength of the actors that pieces have, and the monsters that go for what holds those up.

use std::collections::BTreeMap;

use super::HEROES;
use super::content::SiegeDef;
use super::runner::ModeRunner;
use crate::math::{CELL, Fixed, IVec3, Points, VOXEL, length, saturate, scale};
use crate::sim::build_commands::BuildEvent;
use crate::sim::building::{Piece, PieceId};
use crate::sim::host::HostCommand;
use crate::sim::{ActorId, EventKind, Scaling};

/// To a sapper, a piece that has an actor is worth this many others.
const DEFENCE_WORTH: i64 = 12;
/// It does not trouble with a piece that holds up less than this.
const LEAST_LOAD: i64 = 2;

impl ModeRunner<'_> {
    /// Looks through the events from the `first`.
    pub fn note_defences(&mut self, first: usize) {
        for place in first..self.events.len() {
            if let EventKind::Build(BuildEvent::Placed { piece, .. } | BuildEvent::Upgraded { piece, .. }) =
                self.events[place].what
                && self
                    .world
                    .site()
                    .building()
                    .piece(piece)
                    .is_some_and(|it| self.content.pieces[it.at.kind].actor.is_some())
            {
                return self.scale_defences();
            }
        }
    }

    pub fn defences(&self) -> Vec<(ActorId, Piece)> {
        let building = self.world.site().building();
        self.world.state().actors.iter().filter_map(|actor| Some((actor.id, building.piece(actor.piece?)?))).collect()
    }

    /// They keep pace with the level, and grow as their tier's life does.
    pub fn scale_defences(&mut self) {
        for (actor, piece) in self.defences() {
            let lowest =
                self.content.pieces[piece.at.kind].tiers.iter().next().map_or(Points::ONE, |(_, tier)| tier.life);
            let by_tier = |share| scale(share, piece.at.tier_def(self.content).life.0, lowest.0);
            let grown = |each: u16| saturate(1000 + i64::from(self.play.pace) * i64::from(each));
            let Scaling { life, damage, .. } = match self.siege() {
                Some(siege) if piece.owner == Some(HEROES) => Scaling {
                    life: grown(siege.defences.life),
                    damage: grown(siege.defences.damage),
                    ..Scaling::default()
                },
                siege => siege.map(|siege| self.monster_scaling(siege)).unwrap_or_default(),
            };
            self.set_scale(actor, &Scaling { life: by_tier(life), damage: by_tier(damage), ..Scaling::default() });
        }
    }

    /// Gives each sapper that has nothing to break its next piece or, when none is worth it, the runestone.
    pub fn direct_sappers(&mut self, siege: &SiegeDef) {
        let state = self.world.state();
        self.play.sappers.retain(|&id| state.actor(id).is_some_and(|sapper| !sapper.is_dead()));
        let idle = self.play.sappers.iter().filter_map(|&id| state.actor(id)).filter(|sapper| sapper.order.is_none());
        let idle: Vec<_> =
            idle.map(|sapper| (sapper.id, sapper.position, self.content.actors[sapper.kind].brain)).collect();
        let supports = if idle.is_empty() { Vec::new() } else { self.supports() };
        for (actor, from, brain) in idle {
            // Of two that are alike, the nearer is worth more.
            let appeal = |&&(id, at, worth): &&(PieceId, IVec3, i64)| {
                (worth * 16 / (16 + i64::from(length((at - from).truncate()) / CELL)), id)
            };
            let can_break = brain.is_some_and(|brain| self.content.brains[brain].tree.breach().is_some());
            match supports.iter().filter(|_| can_break).max_by_key(appeal) {
                Some(&(piece, ..)) => {
                    let (piece, notice) = (Some(piece), Fixed(0));
                    self.host(HostCommand::Order {
                        actor,
                        target: None,
                        at: None,
                        guard: false,
                        notice,
                        within: None,
                        piece,
                    });
                }
                None => self.order(actor, self.play.runestone, siege.notice),
            }
        }
    }

    /// The heroes' pieces that can be struck from the ground, each with what it holds up for each point of its life.
    fn supports(&self) -> Vec<(PieceId, IVec3, i64)> {
        let (content, building) = (self.content, self.world.site().building());
        let (mut loads, mut legs) = (BTreeMap::<PieceId, i64>::new(), BTreeMap::new());
        for piece in building.pieces().filter(|piece| piece.owner == Some(HEROES)) {
            if let Some(leg) = self.leg_under(piece, &mut legs).filter(|&leg| leg != piece.id) {
                *loads.entry(leg).or_default() +=
                    if content.pieces[piece.at.kind].actor.is_some() { DEFENCE_WORTH } else { 1 };
            }
        }
        let worth = |(leg, load): (PieceId, i64)| {
            let piece = building.piece(leg).filter(|piece| load >= LEAST_LOAD && piece.owner == Some(HEROES))?;
            let life = piece.hp(content).0.max(0) + 100 * Points::ONE.0;
            Some((leg, piece.at.origin(content), (load << 24) / i64::from(life)))
        };
        loads.into_iter().filter_map(worth).collect()
    }

    /// Follows a piece's load down to where it passes a monster's chest. `known` keeps the answers on the way.
    fn leg_under(&self, piece: Piece, known: &mut BTreeMap<PieceId, Option<PieceId>>) -> Option<PieceId> {
        let (content, space) = (self.content, self.world.space());
        let (mut next, mut passed, mut leg) = (Some(piece), Vec::new(), None);
        while let Some(piece) = next.take() {
            if let Some(&answer) = known.get(&piece.id) {
                leg = answer;
                break;
            }
            known.insert(piece.id, None);
            passed.push(piece.id);
            let (bounds, at) = (piece.at.bounds(content), piece.at.origin(content));
            let chest = space.terrain.floor_at(at.truncate()) + CELL / 2;
            if bounds.min.z <= chest {
                leg = Some(piece.id).filter(|_| bounds.max.z > chest);
            } else if content.pieces[piece.at.kind].is_furniture() {
                let under = space.ray(at - IVec3::Z, at - IVec3::Z * VOXEL);
                next = under.and_then(|hit| space.building.piece(hit.piece?));
            } else {
                next = space.building.provider(content, piece.id);
            }
        }
        known.extend(passed.into_iter().map(|id| (id, leg)));
        leg
    }
}
