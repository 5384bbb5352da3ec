//! What stops point lights: walls, floors, shut doors and raised land, as voxels round the lights in view.
//!
//! These voxels are centred on the edges of cells, so that a wall fills just one row of them.

use std::rc::Rc;

use glam::{IVec2, Vec3};

use super::draws::Light;
use crate::content::Content;
use crate::content::level::Cover;
use crate::math::{Aabb, CELL, IVec3, Sorting, VOXEL};
use crate::sim::building::Building;
use crate::sim::terrain::WAYS;
use crate::sim::{Terrain, World};

/// The voxels in a chunk, and the chunks in the grid, which repeats. `occupancy.glsl` relies on both.
pub const CHUNK: IVec3 = IVec3::new(64, 64, 32);
pub const SLOTS: IVec3 = IVec3::new(8, 8, 4);
/// The middle of voxel 0.
const ORIGIN: IVec3 = IVec3::new(0, 0, VOXEL / 2);
/// No light reaches further than this, so that its chunks never share a slot.
const MAX_RADIUS: f32 = 5.5 * CELL as f32;
const MAX_REGIONS: usize = 48;
/// Surfaces are traced from up to this far off them.
const MARGIN: f32 = 520.0;
/// How far masonry and worn rock are drawn back from their cells' edges, so that no ground in view lies within them.
const INSETS: [i32; 2] = [90, 410];

/// Eight voxels to a byte, one above another. Then x, y, and the rest of z.
#[derive(Debug)]
pub struct Chunk {
    pub bytes: Vec<u8>,
    /// Round its solid voxels.
    solid: Aabb,
}

#[derive(Clone, Debug, Default)]
struct Slot {
    holds: Option<IVec3>,
    /// Nothing if no voxel of it is solid.
    chunk: Option<Rc<Chunk>>,
    used_in: u32,
}

/// What is known in one frame of a box of chunks, which the lights of a battle mostly share.
struct Region {
    keys: Aabb,
    solid: Option<Aabb>,
    is_held: Option<bool>,
}

#[derive(Debug, Default)]
pub struct Occupancy {
    /// For each light, whether any solid lies in its reach.
    pub near_solids: Vec<bool>,
    slots: Vec<Slot>,
    seen: Building,
    frame: u32,
}

impl Occupancy {
    /// Lights that are all within this many units of one point seldom need the same slot.
    pub const SURE_RANGE: Vec3 = Vec3::new(22.0 * CELL as f32, 22.0 * CELL as f32, 4.0 * CELL as f32);

    /// Each slot's corner in the grid, with its chunk.
    pub fn chunks(&self) -> impl Iterator<Item = (IVec3, Option<&Rc<Chunk>>)> {
        Aabb::new(IVec3::ZERO, SLOTS)
            .points()
            .filter_map(|place| self.slots.get(index_of(place)).map(|slot| (place * CHUNK, slot.chunk.as_ref())))
    }

    /// Fills the grid round each light, and moves those that are in a solid out of it. A light is dropped if it is
    /// buried, or so far from an earlier one that the grid cannot hold both.
    pub fn prepare(&mut self, world: &World, lights: &mut Vec<Light>) {
        self.near_solids.clear();
        if lights.is_empty() {
            return;
        }
        self.slots.resize(SLOTS.element_product() as usize, Slot::default());
        self.frame = self.frame.wrapping_add(1);
        self.note_changes(world);
        let mut regions: Vec<Region> = Vec::new();
        lights.retain_mut(|light| {
            light.radius = light.radius.min(MAX_RADIUS);
            let reach = Light::reach(light.radius) + MARGIN;
            let reach =
                Aabb::spanning(voxel_at(light.at - reach).max(IVec3::MIN.with_z(0)), voxel_at(light.at + reach));
            let keys = keys_of(reach);
            let index = regions.iter().position(|region| region.keys == keys).unwrap_or_else(|| {
                regions.truncate(MAX_REGIONS - 1);
                regions.insert(0, Region { keys, solid: self.solids_in(world, keys), is_held: None });
                0
            });
            let Region { solid, is_held, .. } = &mut regions[index];
            let is_near_solids = solid.is_some_and(|solid| solid.overlaps(reach));
            if is_near_solids {
                let is_held = *is_held.get_or_insert_with(|| self.claim(world, keys));
                let Some(free) = is_held.then(|| self.free_place(light.at)).flatten() else { return false };
                light.at = free;
            }
            self.near_solids.push(is_near_solids);
            true
        });
    }

    fn note_changes(&mut self, world: &World) {
        let (content, building) = (world.content(), world.site().building());
        for change in building.changes_since(&self.seen).iter().filter(|change| change.alters_solids()) {
            for piece in [change.before, change.after].into_iter().flatten() {
                for key in keys_of(voxels_of(piece.at.bounds(content)).grown(IVec3::ONE)).points() {
                    self.slots[index_of(key)].holds.take_if(|held| *held == key);
                }
            }
        }
        self.seen = building.clone();
    }

    /// A box round the solid voxels of some chunks. One whose slot another light needs is taken to be all solid.
    fn solids_in(&mut self, world: &World, keys: Aabb) -> Option<Aabb> {
        let solids = keys.points().filter_map(|key| match self.fill(world, key) {
            Some(slot) => slot.chunk.as_ref().map(|chunk| chunk.solid),
            None => Some(Aabb::new(key * CHUNK, (key + 1) * CHUNK)),
        });
        solids.reduce(Aabb::union)
    }

    /// Keeps the chunks for this frame, and says whether it could.
    fn claim(&mut self, world: &World, keys: Aabb) -> bool {
        let frame = self.frame;
        keys.points().all(|key| self.fill(world, key).map(|slot| slot.used_in = frame).is_some())
    }

    fn fill(&mut self, world: &World, key: IVec3) -> Option<&mut Slot> {
        let slot = &mut self.slots[index_of(key)];
        if slot.holds != Some(key) {
            if slot.used_in == self.frame {
                return None;
            }
            (slot.holds, slot.chunk) = (Some(key), voxelise(world, key).map(Rc::new));
        }
        Some(slot)
    }

    fn is_solid(&self, voxel: IVec3) -> bool {
        let (key, within) = (key_of(voxel), voxel & (CHUNK - 1));
        let slot = &self.slots[index_of(key)];
        let chunk = slot.chunk.as_ref().filter(|_| slot.holds == Some(key));
        chunk.is_some_and(|chunk| chunk.bytes[byte_of(within)] >> (within.z & 7) & 1 == 1)
    }

    /// A spell that bursts on a wall lights the side that it is nearer to.
    fn free_place(&self, at: Vec3) -> Option<Vec3> {
        let voxel = voxel_at(at);
        if !self.is_solid(voxel) {
            return Some(at);
        }
        let nearest_in = |near: IVec3| {
            let middle = (near * VOXEL + ORIGIN).as_vec3();
            at.clamp(middle - VOXEL as f32 / 4.0, middle + VOXEL as f32 / 4.0)
        };
        let free = Aabb::spanning(voxel - 2, voxel + 2).points().filter(|&near| !self.is_solid(near));
        let mut places: Vec<_> = free.map(nearest_in).collect();
        places.order_by(|place| place.distance_squared(at) as u32);
        places.first().copied()
    }
}

fn voxel_at(point: Vec3) -> IVec3 {
    ((point - ORIGIN.as_vec3()) / VOXEL as f32 + 0.5).floor().as_ivec3()
}

/// Those whose middles a box holds. Where it is too thin to hold any, the one that it is in.
fn voxels_of(bounds: Aabb) -> Aabb {
    let voxel = IVec3::splat(VOXEL);
    let (low, high) = ((bounds.min - ORIGIN + VOXEL - 1).div_euclid(voxel), (bounds.max - ORIGIN).div_euclid(voxel));
    let (is_thin, middle) = (high.cmplt(low), voxel_at((bounds.min + bounds.max).as_vec3() / 2.0));
    Aabb::spanning(IVec3::select(is_thin, middle, low), IVec3::select(is_thin, middle, high))
}

fn key_of(voxel: IVec3) -> IVec3 {
    IVec3::new(voxel.x.div_euclid(CHUNK.x), voxel.y.div_euclid(CHUNK.y), voxel.z.div_euclid(CHUNK.z))
}

fn keys_of(voxels: Aabb) -> Aabb {
    Aabb::spanning(key_of(voxels.min), key_of(voxels.max - 1))
}

fn index_of(key: IVec3) -> usize {
    let IVec3 { x, y, z } = key & (SLOTS - 1);
    ((z * SLOTS.y + y) * SLOTS.x + x) as usize
}

fn byte_of(within: IVec3) -> usize {
    (((within.z >> 3) * CHUNK.y + within.y) * CHUNK.x + within.x) as usize
}

fn voxelise(world: &World, key: IVec3) -> Option<Chunk> {
    let (own, mut chunk) = (Aabb::new(key * CHUNK, (key + 1) * CHUNK), None);
    let mut fill = |bounds: Aabb| {
        let all = voxels_of(bounds);
        if !all.overlaps(own) {
            return;
        }
        let (low, high) = (all.min.max(own.min), all.max.min(own.max));
        let blank = || Chunk { bytes: vec![0; CHUNK.element_product() as usize / 8], solid: Aabb::new(low, high) };
        let Chunk { bytes, solid } = chunk.get_or_insert_with(blank);
        *solid = Aabb::new(solid.min.min(low), solid.max.max(high));
        let (low, high) = (low - own.min, high - own.min);
        let column = ((1_u64 << high.z) - (1 << low.z)).to_le_bytes();
        for layer in low.z >> 3..=(high.z - 1) >> 3 {
            for y in low.y..high.y {
                let row = &mut bytes[byte_of(IVec3::new(low.x, y, layer << 3))..][..(high.x - low.x) as usize];
                row.iter_mut().for_each(|byte| *byte |= column[layer as usize]);
            }
        }
    };
    let (area, terrain) = (Aabb::new(own.min * VOXEL, own.max * VOXEL).grown(IVec3::splat(VOXEL)), world.terrain());
    add_land(terrain, area, &mut fill);
    terrain.level().blocks.iter().for_each(|block| fill(block.bounds()));
    for building in [terrain.fixtures(), world.site().building()] {
        add_pieces(world.content(), building, area, &mut fill);
    }
    chunk
}

/// Furniture is left out, or a brazier would stand in its own light.
fn add_pieces(content: &Content, building: &Building, area: Aabb, fill: &mut dyn FnMut(Aabb)) {
    building.pieces_near(content, area, &mut |piece, _| {
        if let Some(form) = piece.at.form(content).filter(|form| !form.furniture && !piece.open) {
            let origin = piece.at.origin(content);
            form.solids.iter().for_each(|(solid, _)| fill(solid.shifted(origin)));
        }
    });
}

fn add_land(terrain: &Terrain, area: Aabb, fill: &mut dyn FnMut(Aabb)) {
    let (land, plane) = (terrain.land(), terrain.ground_at(IVec2::ZERO));
    let Some(look) = terrain.level().look.as_ref().filter(|_| !land.is_empty()) else { return };
    let [low, high] = [area.min, area.max].map(|corner| corner.div_euclid(IVec3::splat(CELL)).with_z(0));
    for cell in Aabb::spanning(low, high).points().map(IVec3::truncate) {
        let rise = land.tile(cell).rise();
        let (mut min, mut max) = (cell * CELL, (cell + 1) * CELL);
        for way in WAYS.into_iter().filter(|&way| land.tile(cell + way).rise() < rise) {
            let inward = -way * INSETS[usize::from(look.cover != Cover::Paving && terrain.level().layout.is_some())];
            (min, max) = (min + inward.max(IVec2::ZERO), max + inward.min(IVec2::ZERO));
        }
        if rise > 0 {
            fill(Aabb::new(min.extend(plane), max.extend(plane + rise)));
        }
    }
}
