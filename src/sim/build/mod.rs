//! Building as part of the world: its commands, its events, and the blows that pieces take.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::building::{Building, Damaged, PieceId, Placement, ReadError};
use super::space::clearance;
use super::step::PieceBlow;
use super::{ActorId, Event, Happening, Reason, Terrain, World};
use crate::content::piece::{PieceDef, Tier};
use crate::content::{Content, Id};
use crate::math::{Aabb, IVec3, Points};

/// A build command's fields, by its type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BuildCommand {
    Place {
        #[tsify(type = "string")]
        kind: Id<PieceDef>,
        cell: [i32; 3],
        #[serde(default)]
        yaw: u8,
        #[serde(default)]
        mirror: bool,
        #[tsify(type = "string", optional)]
        tier: Option<Tier>,
        #[tsify(optional)]
        actor: Option<ActorId>,
    },
}

impl BuildCommand {
    /// What is wrong with the command's form that its types cannot rule out.
    pub fn malformation(&self) -> Option<&'static str> {
        let Self::Place { yaw, cell, .. } = self;
        if cell.iter().any(|axis| axis.unsigned_abs() > (crate::math::WORLD_LIMIT / crate::math::CELL) as u32) {
            return Some("\"cell\" is far outside any level");
        }
        (*yaw > 3).then_some("\"yaw\" should be from 0 to 3")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum BuildEvent {
    Placed {
        piece: PieceId,
        actor: Option<ActorId>,
    },
    PieceHit {
        piece: PieceId,
        actor: ActorId,
        #[tsify(type = "number")]
        damage: Points,
    },
    Removed {
        piece: PieceId,
    },
    Collapsed {
        pieces: Vec<PieceId>,
    },
}

/// The building, with whatever else builders leave in the world.
#[derive(Clone, Debug, Default)]
pub struct Site {
    building: Building,
}

impl Site {
    pub fn building(&self) -> &Building {
        &self.building
    }

    pub fn digest(&self) -> u64 {
        self.building.digest()
    }

    pub fn to_bytes(&self, content: &Content) -> Vec<u8> {
        self.building.to_bytes(content)
    }

    pub fn from_bytes(bytes: &[u8], content: &Content, terrain: &Terrain) -> Result<Self, ReadError> {
        Building::from_bytes(bytes, content, terrain).map(|building| Self { building })
    }
}

impl World {
    pub(super) fn build(&mut self, command: &BuildCommand, events: &mut Vec<Event>) {
        let &BuildCommand::Place { kind, cell, yaw, mirror, tier, actor } = command;
        let Self { content, terrain, site, state, .. } = self;
        let at = Placement::new(kind, IVec3::from(cell));
        let at = Placement { yaw, mirror, tier: tier.unwrap_or(at.tier), ..at };
        let actor_in = |area: Aabb| {
            let mut living = state.actors.iter().filter(|actor| !actor.is_dead());
            living.any(|actor| clearance(actor.position, content.actors[actor.kind].body).overlaps(area))
        };
        let what = match actor.map(|id| state.actor(id)) {
            Some(None) => Happening::rejected(actor, Reason::NoActor, None),
            builder => {
                match site.building.place_for(content, terrain, &at, builder.flatten().map(|it| it.team), &actor_in) {
                    Ok(piece) => Happening::Build(BuildEvent::Placed { piece, actor }),
                    Err(refusal) => Happening::Rejected {
                        actor,
                        reason: refusal.reason(),
                        message: refusal.to_string(),
                        skill: None,
                    },
                }
            }
        };
        events.push(Event { tick: state.tick, what });
    }

    /// A team's blows never harm its own pieces.
    pub(super) fn strike_piece(&mut self, blow: &PieceBlow, events: &mut Vec<Event>) {
        let &PieceBlow { piece, damage, attacker, team } = blow;
        if self.site.building.piece(piece).is_none_or(|piece| piece.owner == Some(team)) {
            return;
        }
        let mut emit = |event| events.push(Event { tick: self.state.tick, what: Happening::Build(event) });
        emit(BuildEvent::PieceHit { piece, actor: attacker, damage });
        if let Ok(Damaged::Broke { fell }) = self.site.building.damage(&self.content, &self.terrain, piece, damage) {
            emit(BuildEvent::Removed { piece });
            if !fell.is_empty() {
                emit(BuildEvent::Collapsed { pieces: fell.iter().map(|piece| piece.id).collect() });
            }
        }
    }
}
