//! Build commands. One without `actor` is the host's own, and skips permission, reach and cost.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::content::item::Counts;
use crate::content::piece::{Orientation, PieceDef, TWISTS, Tier};
use crate::content::{Content, Id};
use crate::math::IVec3;
use crate::sim::ActorId;
use crate::sim::building::{Blueprint, PieceId, Placement, Refusal, text};

/// A piece to be placed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Place {
    #[tsify(type = "string")]
    pub kind: Id<PieceDef>,
    pub cell: [i32; 3],
    /// Quarter turns, from 0 to 3. Yaw 0 faces -y.
    #[serde(default)]
    pub yaw: u8,
    #[serde(default)]
    pub mirror: bool,
    /// A kind that does not come in this tier is built in its lowest, which is also the default.
    #[tsify(type = "Tier", optional)]
    pub tier: Option<Tier>,
    /// For furniture: voxels from the cell's low corner to its middle, from 0 to 7. By default `[4, 4, 0]`.
    #[tsify(optional)]
    pub offset: Option<[u8; 3]>,
    /// For furniture: sixteenths of a turn added to the yaw, from 0 to 3.
    #[serde(default)]
    pub twist: u8,
    #[tsify(optional)]
    pub actor: Option<ActorId>,
    /// The host's only, in place of `actor`: whose it is. By default, no team's.
    #[serde(default)]
    #[tsify(optional)]
    pub team: Option<u16>,
}

/// A blueprint to be pasted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Paste {
    pub blueprint: String,
    /// The low corner of the exported box, after turning.
    pub cell: [i32; 3],
    #[serde(default)]
    pub yaw: u8,
    #[serde(default)]
    pub mirror: bool,
    #[tsify(optional)]
    pub actor: Option<ActorId>,
    /// The host's only, in place of `actor`: whose its pieces are. By default, no team's.
    #[serde(default)]
    #[tsify(optional)]
    pub team: Option<u16>,
}

/// A build command's fields, by its type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BuildCommand {
    Place(Place),
    /// Places all the pieces or none, as one step for undo.
    PlaceAll {
        #[tsify(type = "Omit<Place, \"actor\" | \"team\">[]")]
        pieces: Vec<Place>,
        #[tsify(optional)]
        actor: Option<ActorId>,
        /// The host's only, in place of `actor`: whose they are. By default, no team's.
        #[serde(default)]
        #[tsify(optional)]
        team: Option<u16>,
    },
    Paste(Paste),
    /// Dismantles a piece, and refunds it and whatever falls with it.
    Remove {
        piece: PieceId,
        #[tsify(optional)]
        actor: Option<ActorId>,
    },
    Repair {
        piece: PieceId,
        #[tsify(optional)]
        actor: Option<ActorId>,
    },
    Upgrade {
        piece: PieceId,
        /// By default, the next.
        #[tsify(type = "Tier", optional)]
        tier: Option<Tier>,
        #[tsify(optional)]
        actor: Option<ActorId>,
    },
    /// Moves a piece that holds nothing up but its door. What is not given stays as it is.
    MovePiece {
        piece: PieceId,
        #[tsify(optional)]
        cell: Option<[i32; 3]>,
        #[tsify(optional)]
        yaw: Option<u8>,
        #[tsify(optional)]
        mirror: Option<bool>,
        #[tsify(optional)]
        offset: Option<[u8; 3]>,
        #[tsify(optional)]
        twist: Option<u8>,
        #[tsify(optional)]
        actor: Option<ActorId>,
    },
    /// Opens or shuts a piece that is a door; by default, whichever it is not.
    Door {
        piece: PieceId,
        #[tsify(optional)]
        open: Option<bool>,
        #[tsify(optional)]
        actor: Option<ActorId>,
    },
    Undo {
        #[tsify(optional)]
        actor: Option<ActorId>,
    },
    Redo {
        #[tsify(optional)]
        actor: Option<ActorId>,
    },
    /// The host's only.
    GiveMaterials {
        to: ActorId,
        #[tsify(type = "Materials")]
        materials: Counts,
    },
    /// The host's only: whether building costs and refunds nothing.
    FreeBuilding {
        free: bool,
    },
    /// Dismantles a piece and places another, as one step in which nothing falls.
    Replace {
        piece: PieceId,
        #[tsify(type = "Omit<Place, \"actor\" | \"team\">")]
        with: Place,
        #[tsify(optional)]
        actor: Option<ActorId>,
    },
    /// Lays a blueprint out, for its actor to build piece by piece as the materials come. It replaces their last.
    Plan(Paste),
    CancelPlan {
        actor: ActorId,
    },
}

impl BuildCommand {
    /// Who gives it. Nothing means the host, so a server takes from a client only those that name its own actor.
    pub fn actor(&self) -> Option<ActorId> {
        match *self {
            Self::Place(Place { actor, .. })
            | Self::PlaceAll { actor, .. }
            | Self::Paste(Paste { actor, .. })
            | Self::Plan(Paste { actor, .. })
            | Self::Replace { actor, .. }
            | Self::Remove { actor, .. }
            | Self::Repair { actor, .. }
            | Self::Upgrade { actor, .. }
            | Self::MovePiece { actor, .. }
            | Self::Door { actor, .. }
            | Self::Undo { actor }
            | Self::Redo { actor } => actor,
            Self::CancelPlan { actor } => Some(actor),
            Self::GiveMaterials { .. } | Self::FreeBuilding { .. } => None,
        }
    }

    /// The team that the host builds for.
    pub fn team(&self) -> Option<u16> {
        match *self {
            Self::Place(Place { team, .. }) | Self::PlaceAll { team, .. } | Self::Paste(Paste { team, .. }) => team,
            _ => None,
        }
    }

    /// What is wrong with the command's form that its types cannot rule out.
    pub fn malformation(&self) -> Option<&'static str> {
        match self {
            _ if self.team().is_some() && self.actor().is_some() => {
                Some("takes only one of \"actor\" and \"team\": an actor builds for its own team")
            }
            Self::Place(place) => place.malformation(),
            Self::PlaceAll { pieces, .. } if pieces.len() > Blueprint::MAX_PIECES => {
                Some("takes at most 65,536 \"pieces\"")
            }
            Self::PlaceAll { pieces, .. } if pieces.iter().any(|place| place.actor.is_some()) => {
                Some("\"actor\" belongs beside \"pieces\", not in them")
            }
            Self::PlaceAll { pieces, .. } if pieces.iter().any(|place| place.team.is_some()) => {
                Some("\"team\" belongs beside \"pieces\", not in them")
            }
            Self::PlaceAll { pieces, .. } => pieces.iter().find_map(Place::malformation),
            Self::Replace { with, .. } if with.actor.is_some() => Some("\"actor\" belongs beside \"with\", not in it"),
            Self::Replace { with, .. } if with.team.is_some() => Some("takes no \"team\""),
            Self::Replace { with, .. } => with.malformation(),
            Self::Plan(Paste { actor, team, .. }) if actor.is_none() || team.is_some() => {
                Some("needs \"actor\", and takes no \"team\"")
            }
            Self::Paste(paste) | Self::Plan(paste) => out_of_range(paste.yaw, 0, None),
            Self::MovePiece { yaw, twist, offset, .. } => out_of_range(yaw.unwrap_or(0), twist.unwrap_or(0), *offset),
            _ => None,
        }
    }

    /// The pieces that it would add, as a ghost shows them. They need not be legal.
    pub fn placements(&self, content: &Content) -> Result<Vec<Placement>, Refusal> {
        Ok(match self {
            Self::Place(place) | Self::Replace { with: place, .. } => vec![place.placement(content)],
            Self::PlaceAll { pieces, .. } => pieces.iter().map(|place| place.placement(content)).collect(),
            Self::Paste(paste) | Self::Plan(paste) => {
                let &Paste { ref blueprint, cell, yaw, mirror, .. } = paste;
                text::from_text(blueprint, content)?.placed(content, cell.into(), Orientation { yaw, mirror })
            }
            _ => Vec::new(),
        })
    }
}

impl From<Placement> for Place {
    fn from(Placement { kind, cell, yaw, mirror, tier, offset, twist }: Placement) -> Self {
        let tier = Some(tier).filter(|&tier| tier != Tier::NONE);
        Self { kind, cell: cell.into(), yaw, mirror, tier, offset: Some(offset), twist, actor: None, team: None }
    }
}

impl Place {
    pub fn placement(&self, content: &Content) -> Placement {
        let Self { kind, cell, yaw, mirror, tier, offset, twist, .. } = *self;
        let usual = if content.pieces.get(kind).is_some_and(PieceDef::is_furniture) { [4, 4, 0] } else { [0; 3] };
        let tier = content.pieces.get(kind).map_or(Tier::NONE, |def| def.tiers.nearest(tier.unwrap_or(Tier::NONE)).0);
        Placement { kind, cell: IVec3::from(cell), yaw, mirror, tier, offset: offset.unwrap_or(usual), twist }
    }

    pub fn malformation(&self) -> Option<&'static str> {
        out_of_range(self.yaw, self.twist, self.offset)
    }
}

fn out_of_range(yaw: u8, twist: u8, offset: Option<[u8; 3]>) -> Option<&'static str> {
    if yaw > 3 {
        Some("\"yaw\" should be from 0 to 3")
    } else if twist >= TWISTS {
        Some("\"twist\" should be from 0 to 3")
    } else {
        offset.into_iter().flatten().any(|voxels| voxels > 7).then_some("\"offset\" should be from 0 to 7 on each axis")
    }
}
