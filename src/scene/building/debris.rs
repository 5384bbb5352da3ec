//! Pieces that have gone, tumbling to whatever is below them, where they break up in dust.

use std::collections::VecDeque;
use std::rc::Rc;

use glam::{Affine3A, Quat, Vec2, Vec3};
use xxhash_rust::xxh64::xxh64;

use crate::content::Content;
use crate::math::{Aabb, CELL, IVec3};
use crate::scene::draws::{Draws, Finish};
use crate::scene::mesh::{Bounds, Mesh};
use crate::scene::particles::{Burst, SHARD_TICKS, dust};
use crate::sim::Terrain;
use crate::sim::building::{Building, Piece};

/// No more fall at once. The oldest make way.
const MAX_DEBRIS: usize = 384;
/// In units a tick, each tick. A piece of the second storey lands in about the ten ticks after which rubble hurts.
const GRAVITY: f32 = 36.0;
const MAX_DROP: i32 = 12 * CELL;
const SHRINKING_TICKS: f32 = 8.0;

struct Fragment {
    mesh: Rc<Mesh>,
    seed: u32,
    since: f64,
    /// Where its middle starts.
    from: Vec3,
    falling_ticks: f32,
    /// Each tick, in units and in radians about its own direction.
    drift: Vec3,
    spin: Vec3,
}

#[derive(Default)]
pub struct Debris(VecDeque<Fragment>);

/// As many of the pieces as can fall at once, spread over all of them.
pub fn sample(gone: &[Piece]) -> impl Iterator<Item = &Piece> {
    gone.iter().step_by(gone.len().div_ceil(MAX_DEBRIS).max(1))
}

impl Debris {
    pub fn add(
        &mut self,
        content: &Content,
        terrain: &Terrain,
        building: &Building,
        piece: &Piece,
        mesh: Rc<Mesh>,
        ticks: f64,
    ) {
        if mesh.bounds.is_empty() {
            return;
        }
        let from = piece.at.origin(content).as_vec3() + mesh.bounds.center();
        let middle = from.as_ivec3();
        let mut floor = terrain.floor_at(middle.truncate()).min(middle.z).max(middle.z - MAX_DROP);
        building.solids_in(content, Aabb::spanning(middle.with_z(floor), middle - IVec3::Z), |solid| {
            floor = floor.max(solid.bounds.max.z)
        });
        let chance = xxh64(&piece.id.0.to_le_bytes(), 0).to_le_bytes().map(|byte| f32::from(byte) / 127.5 - 1.0);
        if self.0.len() == MAX_DEBRIS {
            self.0.pop_front();
        }
        self.0.push_back(Fragment {
            mesh,
            seed: piece.id.0,
            since: ticks + f64::from(chance[0] + 1.0),
            from,
            falling_ticks: (2.0 * (middle.z - floor).max(0) as f32 / GRAVITY).sqrt(),
            drift: Vec3::new(chance[1], chance[2], 0.0) * 22.0,
            spin: Vec3::from_slice(&chance[3..]) * 0.08,
        });
    }

    pub fn draw(&mut self, ticks: f64, draws: &mut Draws) {
        self.0.retain(|fragment| {
            let age = (ticks - fragment.since).max(0.0) as f32;
            let falling = age.min(fragment.falling_ticks);
            let landed = age - fragment.falling_ticks;
            let size = (1.0 - landed / SHRINKING_TICKS).min(1.0);
            let middle = fragment.from + fragment.drift * falling - Vec3::Z * GRAVITY * falling * falling / 2.0;
            let placed = Affine3A::from_scale_rotation_translation(
                Vec3::splat(size),
                Quat::from_scaled_axis(fragment.spin * falling),
                middle,
            );
            if size > 0.0 {
                draws.figure(
                    &fragment.mesh,
                    &[placed * Affine3A::from_translation(-fragment.mesh.bounds.center())],
                    Finish::PLAIN,
                );
            }
            if draws.has_motion && landed >= 0.0 {
                let (of, seed, floor) = (&*fragment.mesh, fragment.seed, middle.z);
                let half = (of.bounds.size().truncate() * 0.4).max(Vec2::splat(150.0));
                dust(Bounds::around(middle, half.extend(0.0)), 10, seed, landed, draws);
                Burst { of, from: middle, floor, drift: Vec2::ZERO, force: 1.3, count: 5, seed }.draw(landed, draws);
            }
            landed < SHARD_TICKS
        });
    }
}
