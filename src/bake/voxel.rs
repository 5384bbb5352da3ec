//! Turns furniture's triangles into its voxel masks.
//!
//! The mesh is drawn into a finer grid, and its hollows are filled. A voxel is red if any of its middle is filled, and
//! white if only its rim is. Those under the places where it touches the floor are green. The mesh need not be closed.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3};

use crate::content::piece::{Colour, Mask, TWISTS};
use crate::math::{Aabb, IVec3, VOXEL};

/// Grains along a voxel's edge. The outermost are its rim.
const GRAINS: i32 = 5;
/// A surface that only comes this near a grain, in grains, does not fill it.
const RIM_GAP: f32 = 0.02;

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
    let at_twist = |twist: u8| {
        let turn = Quat::from_rotation_z(FRAC_PI_2 * f32::from(twist) / f32::from(TWISTS));
        let in_grains = |triangle: &[Vec3; 3]| triangle.map(|corner| turn * corner * GRAINS as f32 / VOXEL as f32);
        let turned: Vec<_> = triangles.iter().map(in_grains).collect();
        let mut grains = Grains::round(turned.as_flattened())?;
        turned.iter().for_each(|&triangle| grains.draw(triangle));
        grains.fill_hollows();
        grains.into_mask()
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
        for grain in Aabb::new(low.floor().as_ivec3().max(self.room.min), high.floor().as_ivec3() + 1).points() {
            let index = self.index(grain);
            let middle = grain.as_vec3() + 0.5 - inward;
            self.filled[index] = self.filled[index] || crosses([a - middle, b - middle, c - middle], 0.5 - RIM_GAP);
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

    fn into_mask(self) -> Result<Mask, VoxelError> {
        let [low, high] = [self.room.min - IVec3::Z, self.room.max].map(|grain| grain.div_euclid(IVec3::splat(GRAINS)));
        let used = Aabb::spanning(low, high).points().filter(|&voxel| self.colour(voxel).is_some());
        let bounds = used.map(|voxel| Aabb::spanning(voxel, voxel)).reduce(Aabb::union);
        let Aabb { min, max } = bounds.filter(|bounds| bounds.min.z < 0).ok_or(VoxelError::NoFoot)?;
        let letter = |voxel| self.colour(voxel).map_or('.', |colour| char::from(colour as u8));
        let row = |y, z| (min.x..max.x).map(|x| letter(IVec3::new(x, y, z))).collect::<String>();
        let layer = |z| (min.y..max.y).map(|y| row(y, z)).collect::<Vec<_>>().join(" ");
        let mask = Mask { corner: [min.x as i8, min.y as i8], layers: (min.z..max.z).map(layer).collect() };
        if mask.voxels(Colour::Red).next().is_some() { Ok(mask) } else { Err(VoxelError::TooThin) }
    }
}

/// Whether a triangle meets a cube about the origin: it does unless one of thirteen axes separates them.
fn crosses([a, b, c]: [Vec3; 3], half_side: f32) -> bool {
    let separates = |axis: Vec3| {
        let (along, reach) = (Vec3::new(a.dot(axis), b.dot(axis), c.dot(axis)), half_side * axis.abs().element_sum());
        along.min_element() > reach || along.max_element() < -reach
    };
    let edges = [b - a, c - b, a - c];
    !(separates(edges[0].cross(edges[1]))
        || Vec3::AXES.into_iter().any(separates)
        || edges.iter().any(|edge| Vec3::AXES.iter().any(|axis| separates(edge.cross(*axis)))))
}
