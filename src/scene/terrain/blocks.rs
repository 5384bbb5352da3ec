//! Level ground and a level's blocks as meshes.

use std::rc::Rc;

use glam::{Affine3A, IVec2, Vec2, Vec3};

use crate::content::level::{Block, LevelLook, Surface};
use crate::math::{CELL, SmallMap};
use crate::scene::mesh::{Bounds, Mesh, MeshBuilder, Paint, Pattern};
use crate::scene::textures::chance;
use crate::sim::Terrain;

/// Blocks are merged by squares of this many units, so that those out of view cost nothing.
const CHUNK: i32 = 16 * CELL;
/// How deep the cliff at the ground's edge goes.
const CLIFF: f32 = 3.0 * CELL as f32;
/// By this far past the edge, fog has hidden the ground.
const HORIZON: f32 = 900.0 * CELL as f32;
/// A level gets this many rungs and holds. Past them, a block's paint alone says that it can be climbed.
const MAX_FITTINGS: usize = 20_000;
/// How far fittings stand out: less than the margin by which actors keep off a wall.
const RELIEF: f32 = 30.0;
const RUNG_SPACING: f32 = 160.0;
const HOLD_SPACING: f32 = 230.0;
const LADDER_WIDTH: f32 = 420.0;
const TIMBER: Paint = Paint::new([214, 160, 92], Pattern::Grain);
const IVY: Paint = Paint::new([74, 132, 58], Pattern::Plain);

/// The blocks, by the squares that they start in.
pub fn blocks(terrain: &Terrain, look: &LevelLook) -> Vec<Rc<Mesh>> {
    let mut chunks: SmallMap<[i32; 2], MeshBuilder> = SmallMap::new();
    let mut fittings = MAX_FITTINGS;
    for block in &terrain.level().blocks {
        let chunk = [block.min[0], block.min[1]].map(|units| units.div_euclid(CHUNK));
        add_block(chunks.get_or_insert_with(chunk, Default::default), block, look, &mut fittings);
    }
    chunks.into_values().map(|builder| Rc::new(builder.finish())).collect()
}

/// The top of level ground, and the four cliffs at its edge.
pub fn slab(terrain: &Terrain, look: &LevelLook) -> [Rc<Mesh>; 5] {
    let (extent, top) = (terrain.extent() as f32, terrain.ground_at(IVec2::ZERO) as f32);
    let land = Bounds { min: Vec3::new(-extent, -extent, top - CLIFF), max: Vec3::new(extent, extent, top) };
    [Vec3::Z, Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y].map(|side| {
        let mut builder = MeshBuilder::new();
        builder.cuboid_sides(land, Paint::new(look.rock, Pattern::Rock).shaded(0.6), |outward| outward == side);
        Rc::new(builder.finish())
    })
}

/// Level ground at a height, from `near` units each way on to the horizon, as the perspective view has it.
pub fn plain(near: f32, top: f32) -> Rc<Mesh> {
    let (mut builder, far) = (MeshBuilder::new(), near + HORIZON);
    for out in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let [left, right] = [out - out.perp(), out + out.perp()];
        let corners = [left * near, left * far, right * far, right * near].map(|corner| corner.extend(top));
        builder.face_toward(corners, Vec3::Z, Paint::default());
    }
    Rc::new(builder.finish())
}

fn add_block(builder: &mut MeshBuilder, block: &Block, look: &LevelLook, fittings: &mut usize) {
    let bounds = Bounds::from(block.bounds());
    let rock = Paint::new(look.rock, Pattern::Rock);
    let sides = match block.surface {
        Surface::Plain => rock,
        Surface::Ladder => Paint::new([84, 62, 44], Pattern::Planks),
        Surface::Climbable => {
            Paint::new(std::array::from_fn(|at| look.rock[at] / 2 + IVY.color[at] / 3), Pattern::Masonry)
        }
    };
    (builder.transform, builder.solid) = (Affine3A::IDENTITY, Some(bounds));
    builder.cuboid_sides(bounds, sides, |outward| outward.z <= 0.0);
    builder.cuboid_sides(bounds, Paint { pattern: Pattern::Flagstones, ..rock }.shaded(0.9), |outward| outward.z > 0.0);

    for outward in [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y] {
        let (across, size) = (Vec3::Z.cross(outward), bounds.size());
        let foot = bounds.center().with_z(bounds.min.z) + outward * size / 2.0;
        builder.transform = Affine3A::from_cols(outward.into(), across.into(), Vec3::Z.into(), foot.into());
        let mut side = Side { builder, size: Vec2::new(size.dot(across).abs(), size.z), fittings };
        match block.surface {
            Surface::Plain => {}
            Surface::Ladder => side.add_ladders(),
            Surface::Climbable => side.add_holds(rock.shaded(1.45)),
        }
    }
}

/// One side of a block, on which places are measured across from its middle and up from its foot.
struct Side<'a> {
    builder: &'a mut MeshBuilder,
    size: Vec2,
    fittings: &'a mut usize,
}

impl Side<'_> {
    /// Takes room for a grid of fittings, and gives each one's column and row and its middle.
    fn grid(&mut self, spacing: Vec2) -> impl Iterator<Item = (IVec2, Vec2)> + use<> {
        let (size, counts) = (self.size, (self.size / spacing).as_ivec2());
        let wanted = counts.x as usize * counts.y as usize;
        let granted = if wanted <= *self.fittings { wanted } else { 0 };
        *self.fittings -= granted;
        (0..granted as i32).map(move |index| {
            let place = IVec2::new(index % counts.x, index / counts.x);
            (place, (place.as_vec2() + 0.5) * size / counts.as_vec2() - Vec2::new(size.x / 2.0, 0.0))
        })
    }

    fn add_bar(&mut self, middle: Vec2, half: Vec2, relief: f32, paint: Paint) {
        let bounds = Bounds::around(Vec3::new(0.0, middle.x, middle.y), Vec3::new(relief, half.x, half.y));
        self.builder.cuboid_sides(bounds, paint, |outward| outward.x >= 0.0 || bounds.max.z > self.size.y);
    }

    fn add_ladders(&mut self) {
        let half_width = (self.size.x.clamp(200.0, LADDER_WIDTH) - 50.0) / 2.0;
        for (place, middle) in self.grid(Vec2::new(self.size.x.clamp(200.0, LADDER_WIDTH + 100.0), RUNG_SPACING)) {
            self.add_bar(middle, Vec2::new(half_width, 19.0), RELIEF - 6.0, TIMBER);
            if place.y == 0 {
                // The rails stand above the top, so that a ladder on the far side can be found too.
                let half = Vec2::new(24.0, self.size.y / 2.0 + 70.0);
                for rail in [middle.x - half_width, middle.x + half_width] {
                    self.add_bar(Vec2::new(rail, half.y), half, RELIEF, TIMBER.shaded(0.85));
                }
            }
        }
    }

    /// Pale knobs to grip, among ivy.
    fn add_holds(&mut self, paint: Paint) {
        for (place, middle) in self.grid(Vec2::splat(HOLD_SPACING)) {
            let stray = |seed| Vec2::new(chance(place, seed), chance(place, seed + 1)) - 0.5;
            if place.element_sum() % 2 == 0 {
                self.add_bar(middle + stray(0) * 80.0, Vec2::new(62.0, 26.0), RELIEF, paint);
                continue;
            }
            for leaf in 1..8 {
                let (at, stand_off) = (middle + stray(3 * leaf) * 170.0, 6.0 + 2.0 * leaf as f32);
                let corners = [(0.0, -44.0), (38.0, 8.0), (0.0, 32.0), (-38.0, 8.0)];
                let corners = corners.map(|(across, up)| Vec3::new(stand_off - up / 6.0, at.x + across, at.y + up));
                self.builder.face_toward(corners, Vec3::X, IVY.shaded(0.7 + 0.6 * chance(place, 3 * leaf + 2)));
            }
        }
    }
}
