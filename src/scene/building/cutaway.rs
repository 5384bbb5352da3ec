//! What is taken away to show a hero who is under cover: the storeys above, and the near walls of the room.

use std::collections::BTreeSet;

use super::Viewpoint;
use crate::content::Content;
use crate::content::piece::{Group, Orientation};
use crate::math::{Aabb, CELL, IVec3, VOXEL, cell_of};
use crate::sim::building::{Building, Piece, PieceId};

/// A hall larger than this is opened only round the hero.
const MAX_ROOM_CELLS: usize = 256;
/// A roof more storeys up than this is no cover.
const MAX_HEADROOM: i32 = 8;
const SIDES: [IVec3; 4] = [IVec3::X, IVec3::Y, IVec3::NEG_X, IVec3::NEG_Y];

#[derive(Debug, Default)]
pub struct Cutaway {
    /// The highest storey that shows, if any is hidden.
    pub storey: Option<i32>,
    cut: BTreeSet<PieceId>,
}

/// A hero counts as upstairs from half way up.
pub fn cell_of_hero(feet: IVec3) -> IVec3 {
    cell_of(feet + IVec3::Z * CELL / 2)
}

impl Cutaway {
    pub fn new(content: &Content, building: &Building, viewpoint: Viewpoint) -> Self {
        let survey = Survey { content, building };
        let Some(start) = viewpoint.hero.map(cell_of_hero).filter(|&cell| survey.is_covered(cell)) else {
            return Self::default();
        };
        let turn = Orientation { yaw: 4 - viewpoint.quarter_turns % 4, mirror: false };
        let [right, left] = [IVec3::X, IVec3::Y].map(|side| turn.apply(side));
        let mut cut = BTreeSet::new();
        for cell in survey.room(start) {
            // A wall is a little taller than a cell is deep, so it also hides the cells diagonally behind it.
            for (side, other) in [(right, left), (left, right)] {
                for step in [IVec3::ZERO, other, side + other] {
                    survey.walls(cell + step, side, &mut |piece| _ = cut.insert(piece.id));
                }
            }
            let roofs = building.pieces_anchored_in(Aabb::spanning(cell, cell + right + left));
            cut.extend(roofs.iter().filter(|piece| survey.group(piece) == Group::Roofs).map(|piece| piece.id));
        }
        Self { storey: Some(start.z), cut }
    }

    pub fn cuts(&self, id: PieceId) -> bool {
        self.cut.contains(&id)
    }

    pub fn pieces(&self) -> impl Iterator<Item = PieceId> {
        self.cut.iter().copied()
    }

    /// The pieces that only one of the two cuts.
    pub fn differences(&self, other: &Self) -> Vec<PieceId> {
        self.cut.symmetric_difference(&other.cut).copied().collect()
    }
}

struct Survey<'a> {
    content: &'a Content,
    building: &'a Building,
}

impl Survey<'_> {
    fn group(&self, piece: &Piece) -> Group {
        self.content.pieces[piece.at.kind].group
    }

    fn is_covered(&self, cell: IVec3) -> bool {
        let middle = cell * CELL + CELL / 2;
        let mut covered = false;
        self.building.pieces_near(
            self.content,
            Aabb::spanning(middle, middle + IVec3::Z * MAX_HEADROOM * CELL),
            &mut |piece, _| {
                covered |= piece.at.cell.z > cell.z
                    && !matches!(self.group(&piece), Group::Furniture | Group::Workbenches | Group::Defences);
            },
        );
        covered
    }

    /// Visits the walls and doors on one side of a cell.
    fn walls(&self, cell: IVec3, side: IVec3, visit: &mut dyn FnMut(Piece)) {
        let foot = cell * CELL + IVec3::new(CELL / 2, CELL / 2, VOXEL) + side * CELL / 2;
        self.building.pieces_near(self.content, Aabb::spanning(foot, foot), &mut |piece, _| {
            if matches!(self.group(&piece), Group::Walls | Group::Doors) {
                visit(piece);
            }
        });
    }

    /// The covered cells that no wall parts from `start`, nearest first.
    fn room(&self, start: IVec3) -> Vec<IVec3> {
        let mut room = vec![start];
        let mut next = 0;
        while let Some(&cell) = room.get(next).filter(|_| room.len() < MAX_ROOM_CELLS) {
            next += 1;
            for side in SIDES {
                let mut is_walled = false;
                self.walls(cell, side, &mut |_| is_walled = true);
                if !is_walled && !room.contains(&(cell + side)) && self.is_covered(cell + side) {
                    room.push(cell + side);
                }
            }
        }
        room
    }
}
