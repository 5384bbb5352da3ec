//! A piece as others see it, and a request to place one.

use serde::{Deserialize, Serialize};

use crate::content::item::Counts;
use crate::content::piece::{Form, Orientation, PieceDef, TWISTS, Tier, TierDef};
use crate::content::{Content, Id};
use crate::math::{Aabb, CELL, IVec3, Points, VOXEL};

/// Names a piece for as long as the world lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, tsify::Tsify)]
pub struct PieceId(pub u32);

/// A kind of piece at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placement {
    pub kind: Id<PieceDef>,
    pub cell: IVec3,
    /// Quarter turns, from 0 to 3.
    pub yaw: u8,
    pub mirror: bool,
    pub tier: Tier,
    /// For furniture, the voxels from the cell's low corner to the point that it turns about, from 0 to 7.
    pub offset: [u8; 3],
    /// For furniture, sixteenths of a turn added to the yaw, from 0 to 3.
    pub twist: u8,
}

/// A piece that stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Piece {
    pub id: PieceId,
    pub at: Placement,
    /// The team that built it, or none for the host.
    pub owner: Option<u16>,
    /// The seat of the player who built it. The host and actors without a seat leave none.
    pub seat: Option<u8>,
    /// The seat that gets its refund. It differs once another player has paid for an upgrade or an undo.
    pub payer: Option<u8>,
    pub damage: Points,
    pub open: bool,
    /// Worked out from the rest, and never saved.
    #[serde(skip)]
    pub stability: u8,
}

impl Placement {
    /// In its lowest tier, unturned.
    pub fn new(kind: Id<PieceDef>, cell: IVec3) -> Self {
        Self { kind, cell, yaw: 0, mirror: false, tier: Tier::NONE, offset: [0; 3], twist: 0 }
    }

    pub fn orientation(&self) -> Orientation {
        Orientation { yaw: self.yaw, mirror: self.mirror }
    }

    /// Its form, unless the kind is unknown or cannot be turned so.
    pub fn form<'a>(&self, content: &'a Content) -> Option<&'a Form> {
        Some(&content.catalogue[content.catalogue.find(self.kind, self.orientation(), self.twist)?])
    }

    /// The point that its form's boxes and its look are measured from, in units.
    pub fn origin(&self, content: &Content) -> IVec3 {
        let furniture = content.pieces.get(self.kind).is_some_and(PieceDef::is_furniture);
        let offset = if furniture { self.offset } else { Form::STRUCTURE_OFFSET };
        self.cell * CELL + IVec3::from(offset.map(i32::from)) * VOXEL
    }

    /// The box round a placement that is in bounds, in units.
    pub fn bounds(&self, content: &Content) -> Aabb {
        let origin = self.origin(content);
        self.form(content).map_or(Aabb::spanning(origin, origin), |form| form.bounds.shifted(origin))
    }

    /// The life, cost and look of a known kind.
    pub fn tier_def<'a>(&self, content: &'a Content) -> &'a TierDef {
        content.pieces[self.kind].tiers.nearest(self.tier).1
    }

    /// Turned about the world's origin, and then moved by whole cells.
    #[must_use]
    pub fn turned(&self, content: &Content, turn: Orientation, shift: IVec3) -> Self {
        let angle = turn.apply_to_angle(self.yaw * TWISTS + self.twist, TWISTS);
        let voxels = turn.apply(self.origin(content) / VOXEL);
        let (cell, offset) = (voxels >> 3, (voxels & 7i32).to_array().map(|voxel| voxel as u8));
        let offset = if content.pieces[self.kind].is_furniture() { offset } else { [0; 3] };
        let (yaw, twist, mirror) = (angle / TWISTS, angle % TWISTS, self.mirror != turn.mirror);
        Self { cell: shift.saturating_add(cell), offset, yaw, twist, mirror, ..*self }
    }

    /// Where it ends up if it is fixed to a structure that moves between two placements in bounds.
    pub fn carried(&self, content: &Content, from: &Self, to: &Self) -> Option<Self> {
        Orientation::all().find_map(|turn| {
            let turned = from.turned(content, turn, IVec3::ZERO);
            (turned.orientation() == to.orientation()).then(|| self.turned(content, turn, to.cell - turned.cell))
        })
    }
}

impl Piece {
    /// A whole, shut piece that is yet to be given an id.
    pub fn new(at: Placement, owner: Option<u16>) -> Self {
        Self { id: PieceId::UNSET, at, owner, seat: None, payer: None, damage: Points::ZERO, open: false, stability: 0 }
    }

    /// The life that it has left.
    pub fn hp(&self, content: &Content) -> Points {
        self.at.tier_def(content).life - self.damage
    }

    /// The share of its cost that its damage stands for.
    pub fn repair_cost(&self, content: &Content) -> Counts {
        let tier = self.at.tier_def(content);
        tier.cost.share(self.damage, tier.life)
    }

    /// What dismantling it gives back.
    pub fn worth(&self, content: &Content) -> Counts {
        self.at.tier_def(content).cost.less(&self.repair_cost(content))
    }
}

impl PieceId {
    /// The id of a piece that has never stood.
    pub const UNSET: Self = Self(0);
}
