//! The tools that a hand can hold, and how each is turned.

use serde::Deserialize;
use tsify::Tsify;

use super::sight::Sight;
use super::slot::Search;
use crate::content::Id;
use crate::content::piece::{PieceDef, Tier};
use crate::math::IVec3;
use crate::sim::World;
use crate::sim::building::text::{self, BlueprintError};
use crate::sim::building::{Building, PieceId, Placement};

/// A building tool's fields, by its type.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    /// One piece; dragged, a line, a rectangle, a flight of stairs or a whole roof.
    Place {
        #[tsify(type = "string")]
        kind: Id<PieceDef>,
        #[tsify(type = "Tier", optional)]
        tier: Option<Tier>,
    },
    /// A floor, walls of this kind, and a ceiling.
    Room {
        #[tsify(type = "string")]
        kind: Id<PieceDef>,
        #[tsify(type = "Tier", optional)]
        tier: Option<Tier>,
    },
    Paste {
        blueprint: String,
    },
    MovePiece {
        piece: PieceId,
    },
    /// The building under the pointer; dragged, whatever stands in a rectangle.
    Select {},
    /// Only points at a piece.
    Pick {},
    Remove {},
    Repair {},
    Upgrade {},
}

/// What the pointer is doing. A drag or a sweep begins at the ghost that was showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Gesture {
    Hover,
    /// Spreads the piece from there to the pointer.
    Drag,
    /// Keeps one piece under the pointer, on that storey and facing that way.
    Sweep,
}

pub struct Held {
    pub tool: Tool,
    /// The kind, tier and twist of the piece in hand.
    pub piece: Option<Placement>,
    /// Until it is turned, a piece faces whichever way fits best.
    pub yaw: Option<u8>,
    pub mirror: bool,
    /// A blueprint's box, in cells.
    pub size: IVec3,
}

impl Held {
    pub fn new(world: &World, tool: Tool) -> Result<Self, BlueprintError> {
        let mut held = Self { tool, piece: None, yaw: None, mirror: false, size: IVec3::ONE };
        match held.tool {
            Tool::Place { kind, tier } | Tool::Room { kind, tier } => {
                held.piece = Some(Placement { tier: tier.unwrap_or(Tier::NONE), ..Placement::new(kind, IVec3::ZERO) });
            }
            Tool::MovePiece { piece } => {
                if let Some(at) = world.site().building().piece(piece).map(|piece| piece.at) {
                    (held.piece, held.yaw, held.mirror) = (Some(at), Some(at.yaw), at.mirror);
                }
            }
            Tool::Paste { ref blueprint } => held.size = text::from_text(blueprint, world.content())?.size,
            _ => {}
        }
        Ok(held)
    }

    /// A change of tier leaves the piece as it was turned.
    pub fn keep_turn_of(&mut self, old: &Self) {
        if let (Tool::Place { kind, tier }, Some(at)) = (&self.tool, old.piece)
            && at.kind == *kind
        {
            (self.piece, self.yaw, self.mirror) =
                (Some(Placement { tier: tier.unwrap_or(Tier::NONE), ..at }), old.yaw, old.mirror);
        }
    }

    pub fn search<'a>(&self, sight: Sight<'a>) -> Option<Search<'a>> {
        let piece = Placement { mirror: self.mirror, ..self.piece? };
        Some(Search::new(sight.space, piece, self.yaw, sight.shown.top_storey()))
    }

    /// The building without the piece that is being moved, or else the one that is being replaced.
    pub fn without_moved(&self, world: &World, replaced: Option<PieceId>) -> Building {
        let gone = if let Tool::MovePiece { piece } = self.tool { Some(piece) } else { replaced };
        let mut building = world.site().building().clone();
        building.remove_all(world.content(), world.terrain(), gone.as_slice());
        building
    }
}
