//! A kind in one orientation, laid out so that finding its neighbours takes only table look-ups.

use strum::{EnumIter, IntoEnumIterator};

use super::{Colour, Mask, Orientation, Part, PieceDef, site};
use crate::content::Id;
use crate::content::level::Surface;
use crate::math::{Aabb, CELL, IVec3, VOXEL, cell_of};

/// A form's place in one content's catalogue. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FormId(pub(super) u16);

/// What a piece does at a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum SiteRole {
    Occupies,
    Provides,
    Needs,
}

impl SiteRole {
    /// What another piece must do at the same site for the two to meet.
    pub fn counterpart(self) -> Self {
        match self {
            Self::Occupies => Self::Occupies,
            Self::Provides => Self::Needs,
            Self::Needs => Self::Provides,
        }
    }
}

/// For each role, the parts or sockets at each of one cell's 27 sites, a bit each.
pub type SiteTable = [[u32; 27]; 3];

/// Parts or sockets at a site, which is given in half cells from the anchor's centre.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub site: IVec3,
    pub bits: u32,
    pub loss: u8,
}

/// A neighbouring cell in which a piece might meet others.
#[derive(Clone, Debug)]
pub struct Probe {
    /// From the anchor.
    pub cell: IVec3,
    /// For each role, the index of a site in that cell, and what to look for there.
    pub sites: [Vec<(u8, Mark)>; 3],
}

/// A kind in one orientation. Boxes are in units from the piece's origin.
#[derive(Clone, Debug)]
pub struct Form {
    pub kind: Id<PieceDef>,
    pub orientation: Orientation,
    pub twist: u8,
    pub furniture: bool,
    pub on_ground: bool,
    pub door: bool,
    pub bears: bool,
    /// Round its solids and white voxels.
    pub bounds: Aabb,
    pub solids: Vec<(Aabb, Surface)>,
    pub white: Vec<Aabb>,
    pub green: Vec<Aabb>,
    /// A structure's cells, from its anchor.
    cells: Aabb,
    tables: Vec<SiteTable>,
    pub(super) marks: [Vec<Mark>; 3],
    pub probes: Vec<Probe>,
}

impl Form {
    /// How far a piece may stick out of the cells that list it.
    pub const OVERHANG: i32 = VOXEL;
    /// A structure's origin in its anchor cell, in voxels.
    pub const STRUCTURE_OFFSET: [u8; 3] = [4, 4, 0];

    pub(super) fn structure(kind: Id<PieceDef>, def: &PieceDef, orientation: Orientation, sockets: &[&str]) -> Self {
        let solids = def.solids.iter().map(|solid| (orientation.apply_to_box(solid.bounds()), solid.surface));
        let mut form = Self::plain(kind, def, orientation, solids.collect());
        let bit = |socket: &str| sockets.iter().position(|known| *known == socket).map_or(0, |index| 1 << index);
        let mut mark = |role: SiteRole, sites: &[[i8; 3]], bits, loss| {
            form.marks[role as usize].extend(sites.iter().map(|&at| Mark {
                site: orientation.apply(site(at)),
                bits,
                loss,
            }));
        };
        for slots in &def.occupies {
            mark(SiteRole::Occupies, &slots.at, part_bits(&slots.parts, orientation), 0);
        }
        for provided in &def.provides {
            mark(SiteRole::Provides, &provided.at, bit(&provided.socket), 0);
        }
        for needed in &def.needs {
            mark(SiteRole::Needs, &needed.at, bit(&needed.socket), needed.loss);
        }
        let core = form.bounds.shifted(IVec3::new(CELL / 2, CELL / 2, 0)).grown(IVec3::splat(-Self::OVERHANG));
        form.cells = Aabb::new(cell_of(core.min).min(IVec3::ZERO), cell_of(core.max - 1).max(IVec3::ZERO) + 1);
        for mark in form.marks.iter().flatten() {
            form.cells = form.cells.union(Aabb::spanning(mark.site / 2, mark.site / 2));
        }
        form.tables = form.cells.points().map(|cell| form.table_of(cell)).collect();
        form
    }

    pub(super) fn furniture(
        kind: Id<PieceDef>,
        def: &PieceDef,
        masks: &[Mask],
        orientation: Orientation,
        twist: u8,
    ) -> Self {
        // Mirroring and then twisting is the same as twisting the rest of the quarter, mirroring, and turning once more.
        let (mask, turn) = if orientation.mirror && twist > 0 {
            (&masks[masks.len() - usize::from(twist)], Orientation { yaw: orientation.yaw + 1, mirror: true })
        } else {
            (&masks[usize::from(twist)], orientation)
        };
        let boxes = |colour| mask.boxes(colour).into_iter().map(|bounds| turn.apply_to_box(bounds));
        let mut form =
            Self::plain(kind, def, orientation, boxes(Colour::Red).map(|red| (red, Surface::Plain)).collect());
        (form.twist, form.white, form.green) = (twist, boxes(Colour::White).collect(), boxes(Colour::Green).collect());
        let feet = form.green.iter().map(|green| green.shifted(IVec3::Z * VOXEL));
        form.bounds = form.white.iter().copied().chain(feet).fold(form.bounds, Aabb::union);
        form
    }

    fn plain(kind: Id<PieceDef>, def: &PieceDef, orientation: Orientation, solids: Vec<(Aabb, Surface)>) -> Self {
        Self {
            kind,
            orientation,
            twist: 0,
            furniture: def.is_furniture(),
            on_ground: def.on_ground,
            door: def.door,
            bears: def.bears,
            bounds: solids.iter().map(|solid| solid.0).reduce(Aabb::union).expect("a checked kind has a solid"),
            solids,
            white: Vec::new(),
            green: Vec::new(),
            cells: Aabb::new(IVec3::ZERO, IVec3::ONE),
            tables: Vec::new(),
            marks: Default::default(),
            probes: Vec::new(),
        }
    }

    /// The cells that list a piece of this form, from its anchor, when its origin is `offset` voxels into that cell.
    #[inline]
    pub fn cells(&self, offset: [u8; 3]) -> Aabb {
        if !self.furniture {
            return self.cells;
        }
        let bounds = self.bounds.shifted(IVec3::from(offset.map(i32::from)) * VOXEL);
        self.cells.union(Aabb::spanning(cell_of(bounds.min), cell_of(bounds.max - 1)))
    }

    /// What it does at the sites of one of its cells. Furniture does nothing at any.
    #[inline(always)]
    pub fn table(&self, from_anchor: IVec3) -> Option<&SiteTable> {
        if let [only] = &self.tables[..] {
            return Some(only);
        }
        let (at, size) = (from_anchor - self.cells.min, self.cells.max - self.cells.min);
        self.tables.get(((at.z * size.y + at.y) * size.x + at.x) as usize)
    }

    /// The least loss with which a piece of this form hangs on `provider`, whose anchor is `apart` cells from its own.
    pub fn loss_from(&self, provider: &Self, apart: IVec3) -> Option<u8> {
        let needs = self.marks[SiteRole::Needs as usize].iter();
        needs
            .filter(|need| provider.bits_at(SiteRole::Provides, need.site - 2 * apart) & need.bits != 0)
            .map(|need| need.loss)
            .min()
    }

    /// The least loss with which it hangs on any of these sockets at one of its sites.
    #[inline(always)]
    pub fn loss_at(&self, site: IVec3, sockets: u32) -> u8 {
        let mut least = u8::MAX;
        for need in &self.marks[SiteRole::Needs as usize] {
            if need.bits & sockets != 0 && need.site == site {
                least = least.min(need.loss);
            }
        }
        least
    }

    #[inline]
    pub(super) fn bits_at(&self, role: SiteRole, site: IVec3) -> u32 {
        let cell = site / 2;
        let table = self.cells.contains(cell).then(|| self.table(cell)).flatten();
        table.map_or(0, |table| table[role as usize][site_index(site - 2 * cell)])
    }

    fn table_of(&self, cell: IVec3) -> SiteTable {
        let mut table = SiteTable::default();
        for (sites, marks) in table.iter_mut().zip(&self.marks) {
            for mark in marks.iter().filter(|mark| (mark.site - 2 * cell).abs().max_element() <= 1) {
                sites[site_index(mark.site - 2 * cell)] |= mark.bits;
            }
        }
        table
    }

    pub(super) fn add_to(&self, used: &mut SiteTable) {
        for table in &self.tables {
            for (all, bits) in used.as_flattened_mut().iter_mut().zip(table.as_flattened()) {
                *all |= bits;
            }
        }
    }

    /// Lists where to look for neighbours, leaving out the sites at which no kind in `used` could answer.
    pub(super) fn aim_probes(&mut self, used: &SiteTable) {
        for role in SiteRole::iter() {
            for mark in &self.marks[role as usize] {
                for cell in Aabb::spanning(mark.site >> 1, (mark.site + 1) >> 1).points() {
                    let index = site_index(mark.site - 2 * cell);
                    if used[role.counterpart() as usize][index] & mark.bits == 0 {
                        continue;
                    }
                    let place = self.probes.iter().position(|probe| probe.cell == cell).unwrap_or_else(|| {
                        self.probes.push(Probe { cell, sites: Default::default() });
                        self.probes.len() - 1
                    });
                    self.probes[place].sites[role as usize].push((index as u8, *mark));
                }
            }
        }
    }
}

fn site_index(offset: IVec3) -> usize {
    (offset + 1).dot(IVec3::new(1, 3, 9)) as usize
}

fn part_bits(parts: &[Part], orientation: Orientation) -> u32 {
    let parts = if parts.is_empty() { &[Part::Front, Part::Right, Part::Back, Part::Left] } else { parts };
    let turned = |part: Part| if part == Part::Insert { part as u8 } else { orientation.apply_to_angle(part as u8, 1) };
    parts.iter().fold(0, |bits, &part| bits | 1 << turned(part))
}
