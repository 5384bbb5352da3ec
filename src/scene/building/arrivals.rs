//! Pieces that have just been built. Each drops into its place by itself, and then joins its region's mesh.

use std::f32::consts::PI;
use std::rc::Rc;

use glam::{Affine3A, Quat, Vec3};

use crate::scene::draws::{Draws, Finish};
use crate::scene::mesh::Mesh;
use crate::scene::particles::{DUST_TICKS, dust};
use crate::sim::building::{Piece, PieceId};

/// More than this at once are a whole building that was loaded or pasted, which is simply there.
pub const MAX_ARRIVALS: usize = 96;
const HEIGHT: f32 = 560.0;
const FALLING_TICKS: f32 = 4.0;
const SETTLING_TICKS: f32 = 4.0;
/// The pieces of one drag land one after another, within this many ticks.
const RIPPLE_TICKS: f32 = 7.0;

struct Arrival {
    piece: Piece,
    mesh: Rc<Mesh>,
    origin: Vec3,
    /// The height at which its dust rolls out.
    floor: f32,
    since: f64,
    /// Whether its region's mesh is still without it.
    is_loose: bool,
}

#[derive(Default)]
pub struct Arrivals(Vec<Arrival>);

impl Arrivals {
    pub fn has_room_for(&self, count: usize) -> bool {
        self.0.len() + count <= MAX_ARRIVALS
    }

    /// Ticks by which one of several waits.
    pub fn delay(index: usize, count: usize) -> f64 {
        f64::from(index as f32 * (RIPPLE_TICKS / count as f32).min(1.0))
    }

    pub fn add(&mut self, piece: Piece, mesh: Rc<Mesh>, origin: Vec3, ground: f32, since: f64) {
        let floor = ground.max(origin.z + mesh.bounds.min.z);
        self.0.push(Arrival { piece, mesh, origin, floor, since, is_loose: true });
    }

    pub fn holds(&self, id: PieceId) -> bool {
        self.0.iter().any(|it| it.is_loose && it.piece.id == id)
    }

    /// Gives up those that are at rest, and those that cannot wait.
    pub fn settle(&mut self, ticks: f64, cannot_wait: impl Fn(&Piece) -> bool) -> Vec<Piece> {
        let mut settled = Vec::new();
        self.0.retain_mut(|it| {
            let (age, is_cut_short) = ((ticks - it.since) as f32, cannot_wait(&it.piece));
            // Time runs backward when a world is restored.
            let is_over = is_cut_short || !(-2.0 * RIPPLE_TICKS..FALLING_TICKS + DUST_TICKS).contains(&age);
            if (is_over || age >= FALLING_TICKS + SETTLING_TICKS) && std::mem::take(&mut it.is_loose) {
                settled.push(it.piece);
            }
            !is_over
        });
        settled
    }

    pub fn draw(&self, ticks: f64, draws: &mut Draws) {
        for it in &self.0 {
            let (age, bounds) = ((ticks - it.since) as f32, it.mesh.bounds);
            let mut area = bounds.transformed(&Affine3A::from_translation(it.origin));
            area.min.z = it.floor;
            dust(area, if self.0.len() > 24 { 6 } else { 16 }, it.piece.id.0, age - FALLING_TICKS, draws);
            if it.is_loose && age >= 0.0 {
                let (fallen, settled) = ((age / FALLING_TICKS).min(1.0), (age - FALLING_TICKS) / SETTLING_TICKS);
                let (squash, grown) = (0.12 * (PI * settled.max(0.0)).sin(), 0.8 + 0.2 * fallen);
                let size = Vec3::new(1.0 + squash * 0.4, 1.0 + squash * 0.4, 1.0 - squash) * grown;
                let foot = bounds.center().with_z(bounds.min.z);
                let at = it.origin + foot + Vec3::Z * HEIGHT * (1.0 - fallen * fallen);
                let place = Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, at);
                let glint = if draws.is_calm { 0.0 } else { 0.3 * (1.0 - settled.max(0.0)) };
                let finish = Finish::tinted([255, 236, 190], glint);
                draws.figure(&it.mesh, &[place * Affine3A::from_translation(-foot)], finish);
            }
        }
    }
}
