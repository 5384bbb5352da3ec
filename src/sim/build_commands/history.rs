//! A builder's steps back and forth. They are shared between copies of a world, and hashed at most once each.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use crate::content::Content;
use crate::content::piece::Tier;
use crate::math::IVec3;
use crate::sim::building::{MAX_PIECES, Piece, PieceId, ReadError, decode, encode};

/// Undo goes back this many of a builder's steps.
pub const UNDO_STEPS: usize = 64;

/// Consecutive ids, as one placement or paste gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub first: PieceId,
    pub count: u32,
}

impl Run {
    pub fn ids(self) -> impl Iterator<Item = PieceId> {
        (self.first.0..=u32::MAX).take(self.count as usize).map(PieceId)
    }
}

/// Where a piece is, apart from what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pose {
    pub cell: IVec3,
    pub yaw: u8,
    pub mirror: bool,
    pub offset: [u8; 3],
    pub twist: u8,
}

/// A change that can be made, and that gives the change which takes it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    /// Dismantles those of the pieces that stand.
    Take(Run),
    /// Restores the step's pieces, which went when this run was taken.
    Restore(Run),
    Move(PieceId, Pose),
    Retier(PieceId, Tier),
    /// Puts the step's piece in the place of this one.
    Swap(PieceId),
}

#[derive(Debug)]
pub struct Step {
    pub edit: Edit,
    /// Only pieces that were dismantled or fell with them: what combat breaks never comes here.
    pub pieces: Vec<Piece>,
    digest: OnceCell<u64>,
}

impl Step {
    pub fn new(edit: Edit, pieces: Vec<Piece>) -> Self {
        Self { edit, pieces, digest: OnceCell::new() }
    }

    fn digest(&self) -> u64 {
        let bytes = || postcard::to_allocvec(&(self.edit, &self.pieces)).expect("a step is plain data");
        *self.digest.get_or_init(|| xxh64(&bytes(), 0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Undo,
    Redo,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    /// For undo and for redo, with the next step last.
    stacks: [VecDeque<Rc<Step>>; 2],
}

/// A history as it is saved: each step's edit and number of pieces, and then all the pieces.
#[derive(Serialize, Deserialize)]
pub struct StoredHistory {
    stacks: [Vec<(Edit, u32)>; 2],
    #[serde(with = "serde_bytes")]
    pieces: Vec<u8>,
}

impl History {
    pub fn next(&self, way: Way) -> Option<Rc<Step>> {
        self.stacks[way as usize].back().cloned()
    }

    pub fn depth(&self, way: Way) -> usize {
        self.stacks[way as usize].len()
    }

    /// Notes the way back from a new build, after which there is nothing to redo.
    pub fn record(&mut self, back: Step) {
        self.stacks[Way::Redo as usize].clear();
        self.push(Way::Undo as usize, back);
    }

    /// Drops the next step, and notes the way back from it if it was taken.
    pub fn pass(&mut self, way: Way, back: Option<Step>) {
        self.stacks[way as usize].pop_back();
        if let Some(back) = back {
            self.push(1 - way as usize, back);
        }
    }

    fn push(&mut self, stack: usize, step: Step) {
        self.stacks[stack].push_back(Rc::new(step));
        if self.stacks[stack].len() > UNDO_STEPS {
            self.stacks[stack].pop_front();
        }
    }

    /// How many pieces its steps hold.
    pub fn size(&self) -> usize {
        self.steps().map(|step| step.pieces.len()).sum()
    }

    pub fn forget_furthest(&mut self) {
        let [undo, redo] = &mut self.stacks;
        if undo.len() > redo.len() { undo } else { redo }.pop_front();
    }

    /// The pieces that the steps to undo would take away, which are those that the builder placed.
    pub fn placed(&self) -> impl Iterator<Item = Run> {
        self.stacks[Way::Undo as usize].iter().filter_map(|step| match step.edit {
            Edit::Take(run) => Some(run),
            Edit::Swap(first) => Some(Run { first, count: 1 }),
            _ => None,
        })
    }

    fn steps(&self) -> impl Iterator<Item = &Rc<Step>> {
        self.stacks.iter().flatten()
    }

    pub fn digest(&self) -> u64 {
        let mix = |sum: u64, step: &Rc<Step>| sum.rotate_left(7).wrapping_mul(31) ^ step.digest();
        self.steps().fold(self.depth(Way::Undo) as u64, mix)
    }

    pub fn stored(&self, content: &Content) -> StoredHistory {
        let outline =
            |stack: &VecDeque<Rc<Step>>| stack.iter().map(|step| (step.edit, step.pieces.len() as u32)).collect();
        let pieces = encode(content, [0; 3], &mut self.steps().flat_map(|step| step.pieces.iter().copied()));
        StoredHistory { stacks: self.stacks.each_ref().map(outline), pieces }
    }

    /// It may hold `room` pieces.
    pub fn from_stored(stored: &StoredHistory, content: &Content, room: usize) -> Result<Self, ReadError> {
        let pieces = match decode(content, &stored.pieces, room) {
            // A kind that is only remembered must not keep a world from opening.
            Err(ReadError::UnknownKinds(_)) => return Ok(Self::default()),
            Err(ReadError::TooLarge(_)) => return Err(ReadError::Altered),
            decoded => decoded?.1,
        };
        let (mut history, mut rest) = (Self::default(), &pieces[..]);
        for (stack, outline) in history.stacks.iter_mut().zip(&stored.stacks) {
            for &(edit, count) in outline {
                let own = rest.split_off(..count as usize).ok_or(ReadError::Altered)?;
                let is_sound = !matches!(edit, Edit::Take(run) | Edit::Restore(run) if run.count as usize > MAX_PIECES);
                if !is_sound || stack.len() == UNDO_STEPS {
                    return Err(ReadError::Altered);
                }
                stack.push_back(Rc::new(Step::new(edit, own.to_vec())));
            }
        }
        if rest.is_empty() { Ok(history) } else { Err(ReadError::Altered) }
    }
}
