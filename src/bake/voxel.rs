//! Turns furniture's triangles into its voxel masks.
//!
//! The mesh is drawn into a finer grid, and its hollows are filled. A voxel is red if any of its middle is filled, and
//! white if only its rim is. Those under the places where it touches the floor are green. The mesh need not be closed.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3};

use super::brush::Voxels;
use crate::content::piece::{Colour, Mask, TWISTS};
use crate::math::{Aabb, IVec3, VOXEL};

/// Grains along a voxel's edge. The outermost are its rim.
const GRAINS: i32 = 5;
/// A surface that only comes this near a grain, in grains, does not fill it.
const RIM_GAP: f32 = 0.02;
/// A box of more grains than this is halved first, so that a long slanting triangle costs its area and not its box.
const MOST_TESTED: i32 = 64;

/// Why a mesh cannot be furniture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VoxelError {
    #[error("reaches further than {} voxels from its origin", Mask::REACH)]
    TooLarge,
    #[error("does not touch the floor at z = 0")]
    NoFoot,
    #[error("is too thin to fill a voxel")]
    TooThin,
}

/// The masks of a mesh that stands on z = 0, in units, at each sixteenth of a turn up to a quarter.
pub fn masks(triangles: &[[Vec3; 3]]) -> Result<Vec<Mask>, VoxelError> {
    masks_with(triangles, |_| {})
}

/// The same for a mesh that may have walls of no thickness, which are red wherever in a voxel they lie.
pub fn masks_of_sheets(triangles: &[[Vec3; 3]]) -> Result<Vec<Mask>, VoxelError> {
    masks_with(triangles, Voxels::firm_up)
}

fn masks_with(triangles: &[[Vec3; 3]], finish: fn(&mut Voxels)) -> Result<Vec<Mask>, VoxelError> {
    let at_twist = |twist: u8| {
        let turn = Quat::from_rotation_z(FRAC_PI_2 * f32::from(twist) / f32::from(TWISTS));
        let in_grains = |triangle: &[Vec3; 3]| triangle.map(|corner| turn * corner * GRAINS as f32 / VOXEL as f32);
        let turned: Vec<_> = triangles.iter().map(in_grains).collect();
        let mut grains = Grains::round(turned.as_flattened())?;
        turned.iter().for_each(|&triangle| grains.draw(triangle));
        grains.fill_hollows();
        let mut voxels = grains.voxels();
        finish(&mut voxels);
        let has = |colour| voxels.0.values().any(|&own| own == colour);
        match (has(Colour::Green), has(Colour::Red)) {
            (false, _) => Err(VoxelError::NoFoot),
            (_, false) => Err(VoxelError::TooThin),
            _ => Ok(voxels.to_mask()),
        }
    };
    (0..TWISTS).map(at_twist).collect()
}

struct Grains {
    room: Aabb,
    filled: Vec<bool>,
}

impl Grains {
    /// An empty grid above the floor, with a margin round the points for the outside to flow through.
    fn round(points: &[Vec3]) -> Result<Self, VoxelError> {
        let reach = Vec3::splat((Mask::REACH * GRAINS) as f32);
        if !points.iter().all(|point| point.abs().cmplt(reach).all()) {
            return Err(VoxelError::TooLarge);
        }
        let (low, high) = points.iter().fold((Vec3::ZERO, Vec3::ZERO), |(low, high), &at| (low.min(at), high.max(at)));
        let room = Aabb::new((low.as_ivec3() - 3).with_z(0), high.as_ivec3() + 3);
        Ok(Self { room, filled: vec![false; (room.max - room.min).element_product() as usize] })
    }

    fn index(&self, grain: IVec3) -> usize {
        let size = self.room.max - self.room.min;
        (grain - self.room.min).dot(IVec3::new(1, size.x, size.x * size.y)) as usize
    }

    /// A face that lies between two grains fills the one behind it, so a box on voxel lines fills no more than itself.
    fn draw(&mut self, [a, b, c]: [Vec3; 3]) {
        let inward = (c - a).cross(b - a).normalize_or_zero() * 2.0 * RIM_GAP;
        let (low, high) = (a.min(b).min(c) + inward, a.max(b).max(c) + inward);
        let near = Aabb::new(low.floor().as_ivec3().max(self.room.min), high.floor().as_ivec3() + 1);
        self.draw_in(near, [a, b, c], inward);
    }

    fn draw_in(&mut self, part: Aabb, triangle: [Vec3; 3], inward: Vec3) {
        let size = part.max - part.min;
        let from = |middle: Vec3| triangle.map(|corner| corner - (middle - inward));
        if size.element_product() <= MOST_TESTED {
            for grain in part.points() {
                let index = self.index(grain);
                self.filled[index] =
                    self.filled[index] || crosses(from(grain.as_vec3() + 0.5), Vec3::splat(0.5 - RIM_GAP));
            }
        } else if crosses(from((part.min + part.max).as_vec3() / 2.0), size.as_vec3() / 2.0) {
            let axis = size.max_position();
            let (mut first, mut second) = (part, part);
            first.max[axis] -= size[axis] / 2;
            second.min[axis] = first.max[axis];
            self.draw_in(first, triangle, inward);
            self.draw_in(second, triangle, inward);
        }
    }

    /// Fills whatever the outside cannot reach. The floor closes a mesh from below.
    fn fill_hollows(&mut self) {
        let mut inside = vec![true; self.filled.len()];
        let mut frontier = vec![self.room.max - 1];
        while let Some(grain) = frontier.pop() {
            for next in IVec3::AXES.into_iter().flat_map(|axis| [grain + axis, grain - axis]) {
                if self.room.contains(next) && inside[self.index(next)] && !self.filled[self.index(next)] {
                    inside[self.index(next)] = false;
                    frontier.push(next);
                }
            }
        }
        self.filled = inside;
    }

    fn colour(&self, voxel: IVec3) -> Option<Colour> {
        let any_in =
            |part: Aabb| part.points().any(|grain| self.room.contains(grain) && self.filled[self.index(grain)]);
        let whole = Aabb::new(voxel * GRAINS, (voxel + 1) * GRAINS);
        if voxel.z < 0 {
            any_in(whole.shifted(IVec3::Z)).then_some(Colour::Green)
        } else if any_in(whole.grown(IVec3::NEG_ONE)) {
            Some(Colour::Red)
        } else {
            any_in(whole).then_some(Colour::White)
        }
    }

    fn voxels(&self) -> Voxels {
        let [low, high] = [self.room.min - IVec3::Z, self.room.max].map(|grain| grain.div_euclid(IVec3::splat(GRAINS)));
        let coloured = |voxel: IVec3| Some((voxel.to_array(), self.colour(voxel)?));
        Voxels(Aabb::spanning(low, high).points().filter_map(coloured).collect())
    }
}

/// Whether a triangle meets a box about the origin: it does unless one of thirteen axes separates them.
fn crosses([a, b, c]: [Vec3; 3], half_size: Vec3) -> bool {
    let separates = |axis: Vec3| {
        let (along, reach) = (Vec3::new(a.dot(axis), b.dot(axis), c.dot(axis)), half_size.dot(axis.abs()));
        along.min_element() > reach || along.max_element() < -reach
    };
    let edges = [b - a, c - b, a - c];
    !(separates(edges[0].cross(edges[1]))
        || Vec3::AXES.into_iter().any(separates)
        || edges.iter().any(|edge| Vec3::AXES.iter().any(|axis| separates(edge.cross(*axis)))))
}
