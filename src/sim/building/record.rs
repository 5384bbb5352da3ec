//! A piece as the grid keeps it: small, and with what look-ups need at hand.

use xxhash_rust::xxh64::xxh64;

use super::grid::chunk_corner;
use super::{Piece, PieceId, Placement};
use crate::content::Id;
use crate::content::piece::{Catalogue, Form, FormId, Orientation, PieceDef, Tier};
use crate::math::{Aabb, CELL, IVec3, Points, VOXEL};

/// A piece as one cell lists it. A piece of several cells has a copy in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: PieceId,
    pub kind: Id<PieceDef>,
    pub damage: Points,
    pub owner: Option<u16>,
    pub seat: Option<u8>,
    pub payer: Option<u8>,
    pub form: FormId,
    pub anchor: [i16; 3],
    /// Voxels from the anchor's low corner to the origin.
    pub offset: [u8; 3],
    pub orientation: Orientation,
    pub twist: u8,
    pub tier: Tier,
    pub furniture: bool,
    pub open: bool,
    pub stability: u8,
    /// Whether [`Record::bounds_in_chunk`] is exactly its one solid.
    pub is_one_box: bool,
    bounds: [[i16; 3]; 2],
}

impl Record {
    /// Takes a piece whose cell is in [`SPACE`](super::grid::SPACE).
    pub fn new(piece: &Piece, form: FormId, catalogue: &Catalogue) -> Self {
        let Piece { id, at, owner, seat, payer, damage, open, .. } = *piece;
        let Form { furniture, bounds, ref solids, .. } = catalogue[form];
        let mut record = Self {
            id,
            kind: at.kind,
            damage,
            owner,
            seat,
            payer,
            form,
            anchor: at.cell.to_array().map(|axis| axis as i16),
            offset: if furniture { at.offset } else { Form::STRUCTURE_OFFSET },
            orientation: at.orientation(),
            twist: at.twist,
            tier: at.tier,
            furniture,
            open,
            stability: 0,
            is_one_box: false,
            bounds: [[i16::MIN; 3], [i16::MAX; 3]],
        };
        let cells = record.cells(catalogue);
        if cells.max - cells.min == IVec3::ONE {
            let Aabb { min, max } = bounds.shifted(record.origin() - chunk_corner(at.cell));
            record.bounds = [min, max].map(|corner| corner.to_array().map(|axis| axis as i16));
            record.is_one_box = !furniture && solids.len() == 1;
        }
        record
    }

    /// A box round it, in units from the corner of any chunk that lists it. It is loose for a piece of several cells.
    #[inline]
    pub fn bounds_in_chunk(&self) -> Aabb {
        let corner = |[x, y, z]: [i16; 3]| IVec3::new(x.into(), y.into(), z.into());
        Aabb::new(corner(self.bounds[0]), corner(self.bounds[1]))
    }

    /// Whether [`Record::bounds_in_chunk`] overlaps an area. Height is asked first, since it rules out the most.
    #[inline(always)]
    pub fn may_overlap(&self, area: &Aabb) -> bool {
        let [low, high] = &self.bounds;
        let meets = |axis: usize, min: i32, max: i32| i32::from(low[axis]) < max && min < i32::from(high[axis]);
        meets(2, area.min.z, area.max.z) && meets(0, area.min.x, area.max.x) && meets(1, area.min.y, area.max.y)
    }

    #[must_use]
    pub fn with_stability(&self, stability: u8) -> Self {
        Self { stability, ..*self }
    }

    pub fn piece(&self) -> Piece {
        let Self { id, kind, damage, owner, seat, payer, twist, tier, open, stability, .. } = *self;
        let Orientation { yaw, mirror } = self.orientation;
        let offset = if self.furniture { self.offset } else { [0; 3] };
        let at = Placement { kind, cell: self.anchor(), yaw, mirror, tier, offset, twist };
        Piece { id, at, owner, seat, payer, damage, open, stability }
    }

    #[inline(always)]
    pub fn anchor(&self) -> IVec3 {
        let [x, y, z] = self.anchor;
        IVec3::new(x.into(), y.into(), z.into())
    }

    #[inline]
    pub fn origin(&self) -> IVec3 {
        self.anchor() * CELL + IVec3::from(self.offset.map(i32::from)) * VOXEL
    }

    /// The cells that list it.
    #[inline]
    pub fn cells(&self, catalogue: &Catalogue) -> Aabb {
        catalogue[self.form].cells(self.offset).shifted(self.anchor())
    }

    pub fn digest(&self) -> u64 {
        // Every field is named, so that a new one cannot be forgotten.
        let Piece { id, at, owner, seat, payer, damage, open, stability: _ } = self.piece();
        let Placement { kind, cell, yaw, mirror, tier, offset: [x, y, z], twist } = at;
        let pair = |high: u32, low: u32| (u64::from(high) << 32 | u64::from(low)).to_le_bytes();
        let seat_number = |seat: Option<u8>| seat.map_or(0, |seat| u32::from(seat) + 1);
        let words = [
            pair(id.0, kind.bits()),
            pair(cell.x as u32, cell.y as u32),
            pair(cell.z as u32, damage.0 as u32),
            pair(tier.bits(), owner.map_or(u32::MAX, u32::from)),
            pair(seat_number(seat), seat_number(payer)),
            [yaw, mirror.into(), twist, open.into(), x, y, z, 0],
        ];
        xxh64(words.as_flattened(), 0)
    }
}
