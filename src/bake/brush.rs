//! Changes to furniture's masks: painting by hand, and firming up a mesh's thin walls.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use crate::content::piece::{Colour, Mask, TWISTS};
use crate::math::{Aabb, IVec3};

pub const COLOURS: [Colour; 3] = [Colour::Red, Colour::White, Colour::Green];

/// A mask's voxels by x, y and z. Green ones are at z = -1.
#[derive(Default)]
pub struct Voxels(pub BTreeMap<[i32; 3], Colour>);

impl Voxels {
    pub fn of(mask: &Mask) -> Self {
        let colours = COLOURS.into_iter();
        Self(colours.flat_map(|colour| mask.voxels(colour).map(move |voxel| (voxel.to_array(), colour))).collect())
    }

    /// The smallest mask that holds them, with its layer for green ones even if there are none.
    pub fn to_mask(&self) -> Mask {
        let bounds = self.0.keys().map(|&voxel| Aabb::spanning(voxel.into(), voxel.into())).reduce(Aabb::union);
        let Aabb { min, max } = bounds.unwrap_or(Aabb::new(IVec3::ZERO, IVec3::ONE));
        let letter = |voxel| self.0.get(&voxel).map_or('.', |&colour| char::from(colour as u8));
        let row = |y, z| (min.x..max.x).map(|x| letter([x, y, z])).collect::<String>();
        let layer = |z| (min.y..max.y).map(|y| row(y, z)).collect::<Vec<_>>().join(" ");
        Mask { corner: [min.x as i8, min.y as i8], layers: (-1..max.z).map(layer).collect() }
    }

    /// Makes red each white voxel that touches no red one: it is not the rim of anything, but a wall of its own.
    pub fn firm_up(&mut self) {
        let is_red = |voxel: IVec3| self.0.get(&voxel.to_array()) == Some(&Colour::Red);
        let is_alone = |voxel: IVec3| !Aabb::spanning(voxel - 1, voxel + 1).points().any(is_red);
        let whites = self.0.iter().filter(|(_, colour)| **colour == Colour::White).map(|(voxel, _)| *voxel);
        let walls: Vec<_> = whites.filter(|&voxel| is_alone(voxel.into())).collect();
        self.0.extend(walls.into_iter().map(|voxel| (voxel, Colour::Red)));
    }

    /// Leaves alone a voxel that is out of reach, or in a layer that cannot have the colour.
    fn set(&mut self, voxel: IVec3, colour: Option<Colour>) {
        match colour {
            None => drop(self.0.remove(&voxel.to_array())),
            Some(colour) if room().contains(voxel) && (colour == Colour::Green) == (voxel.z < 0) => {
                self.0.insert(voxel.to_array(), colour);
            }
            Some(_) => {}
        }
    }
}

fn room() -> Aabb {
    Aabb::new(IVec3::splat(-Mask::REACH).with_z(-1), IVec3::splat(Mask::REACH))
}

pub fn is_in_reach(mask: &Mask) -> bool {
    COLOURS.into_iter().flat_map(|colour| mask.voxels(colour)).all(|voxel| room().contains(voxel))
}

/// Paints or clears voxels of the mask at one twist and, if `is_carried`, those that lie in the same place in the others.
pub fn paint(masks: &mut [Mask], twist: usize, stroke: &[IVec3], colour: Option<Colour>, is_carried: bool) {
    for (other, mask) in masks.iter_mut().enumerate().filter(|(other, _)| is_carried || *other == twist) {
        let turn = Vec2::from_angle(FRAC_PI_2 * (other as f32 - twist as f32) / f32::from(TWISTS));
        let back = Vec2::new(turn.x, -turn.y);
        let turned =
            |turn: Vec2, voxel: IVec3| turn.rotate(voxel.truncate().as_vec2() + 0.5).floor().as_ivec2().extend(voxel.z);
        let mut voxels = Voxels::of(mask);
        for &voxel in stroke {
            // Taking only where each middle lands would leave holes in a turned slab.
            let landed = turned(turn, voxel);
            let near = Aabb::spanning(landed - IVec3::ONE.with_z(0), landed + IVec3::ONE.with_z(0));
            for place in near.points().filter(|&place| place == landed || turned(back, place) == voxel) {
                voxels.set(place, colour);
            }
        }
        *mask = voxels.to_mask();
    }
}
