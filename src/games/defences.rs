//! The strength of the actors that pieces have, and the monsters that go for what holds those up.

use std::collections::BTreeMap;

use super::HEROES;
use super::content::SiegeDef;
use super::runner::ModeRunner;
use crate::content::piece::Group;
use crate::math::{CELL, Fixed, IVec3, Points, length, saturate, scale};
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

    /// The heroes' pieces that can be struck from the ground, each with what stands over it for each point of its life.
    fn supports(&self) -> Vec<(PieceId, IVec3, i64)> {
        let (content, terrain) = (self.content, self.world.terrain());
        let (mut loads, mut low) = (BTreeMap::<[i32; 2], i64>::new(), Vec::new());
        for piece in self.world.site().building().pieces().filter(|piece| piece.owner == Some(HEROES)) {
            let (def, bounds, at) =
                (&content.pieces[piece.at.kind], piece.at.bounds(content), piece.at.origin(content));
            let chest = terrain.floor_at(at.truncate()) + CELL / 2;
            if bounds.min.z > chest {
                *loads.entry(piece.at.cell.truncate().into()).or_default() +=
                    if def.actor.is_some() { DEFENCE_WORTH } else { 1 };
            } else if bounds.max.z > chest
                && !def.door
                && matches!(def.group, Group::Foundations | Group::Walls | Group::Doors | Group::Supports)
            {
                low.push((piece, at));
            }
        }
        let worth = |(piece, at): (Piece, IVec3)| {
            let load = *loads.get(&piece.at.cell.truncate().to_array()).filter(|&&load| load >= LEAST_LOAD)?;
            Some((piece.id, at, (load << 24) / i64::from(piece.hp(content).0.max(0) + 100 * Points::ONE.0)))
        };
        low.into_iter().filter_map(worth).collect()
    }
}
