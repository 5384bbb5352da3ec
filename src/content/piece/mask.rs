//! Furniture's voxels in three colours, and their merging into boxes.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::Report;
use crate::math::{Aabb, IVec3, VOXEL};

/// Furniture's voxels at one angle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Mask {
    /// The x and y of each layer's first voxel, from the point that the piece turns about.
    pub corner: [i8; 2],
    /// Layers from the one under the piece upward. Rows run along x, and a space starts the next y.
    /// `r` must be free and is filled; `w` is only filled; `g`, in the first layer, must be backed; `.` is nothing.
    pub layers: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Colour {
    Red = b'r',
    White = b'w',
    Green = b'g',
}

impl Mask {
    /// No voxel is further than this from the point that the piece turns about.
    pub const REACH: i32 = 16;

    /// The voxels of one colour. Green ones are at z = -1.
    pub fn voxels(&self, colour: Colour) -> impl Iterator<Item = IVec3> {
        self.letters().filter(move |&(_, letter)| letter == colour as u8).map(|(voxel, _)| voxel)
    }

    /// The voxels of one colour as a few boxes, in units.
    pub(super) fn boxes(&self, colour: Colour) -> Vec<Aabb> {
        let mut left: BTreeSet<_> = self.voxels(colour).map(|voxel| voxel.to_array()).collect();
        let mut boxes = Vec::new();
        while let Some(first) = left.pop_first() {
            let (min, mut max) = (IVec3::from(first), IVec3::from(first) + 1);
            for axis in [2, 1, 0] {
                loop {
                    let mut next = Aabb::new(min, max + IVec3::AXES[axis]);
                    next.min[axis] = max[axis];
                    if !next.points().all(|voxel| left.contains(&voxel.to_array())) {
                        break;
                    }
                    for voxel in next.points() {
                        left.remove(&voxel.to_array());
                    }
                    max = next.max;
                }
            }
            boxes.push(Aabb::new(min * VOXEL, max * VOXEL));
        }
        boxes
    }

    fn letters(&self) -> impl Iterator<Item = (IVec3, u8)> {
        let [left, front] = self.corner.map(i32::from);
        let rows = (-1..)
            .zip(&self.layers)
            .flat_map(move |(z, layer)| (front..).zip(layer.split(' ')).map(move |(y, row)| (y, z, row)));
        rows.flat_map(move |(y, z, row)| {
            (left..).zip(row.bytes()).map(move |(x, letter)| (IVec3::new(x, y, z), letter))
        })
    }

    pub(super) fn check(&self, report: &Report) {
        let room = Aabb::new(IVec3::splat(-Self::REACH), IVec3::splat(Self::REACH));
        let allowed = |voxel: IVec3| if voxel.z < 0 { &b".g"[..] } else { b".rw" };
        if !self.letters().all(|(voxel, _)| room.contains(voxel)) {
            report.fault(format!("reaches further than {} voxels", Self::REACH));
        } else if !self.letters().all(|(voxel, letter)| allowed(voxel).contains(&letter)) {
            report.at("layers").fault("should have only g and . in the first layer, and r, w and . above it");
        } else if [Colour::Red, Colour::Green].iter().any(|&colour| self.voxels(colour).next().is_none()) {
            report.at("layers").fault("needs a red voxel and a green one");
        }
    }
}
