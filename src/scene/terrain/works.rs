//! What roads are built of: flights of steps, and bridges.

use glam::{IVec2, Vec3};

use super::relief::{BANK, Relief, SIDE};
use crate::content::level::Liquid;
use crate::scene::mesh::{Bounds, MeshBuilder, Paint, Pattern};
use crate::sim::terrain::{Kind, WAYS};

const TIMBER: Paint = Paint::new([146, 108, 70], Pattern::Grain);
const PLANKS: i32 = 5;

pub fn add(builder: &mut MeshBuilder, relief: &Relief, cell: IVec2) {
    let tile = relief.tile(cell);
    for (salt, step) in (20..).zip(tile.steps(cell)) {
        let (Bounds { min, max }, tone) = (step.into(), 0.95 + 0.2 * relief.chance(cell, salt));
        let step = Bounds { min: min.with_z(relief.top(cell)), max: max + Vec3::Z * relief.plane };
        builder.cuboid_sides(step, Paint::new(relief.look.rock, Pattern::Masonry).shaded(0.8), |side| side.z == 0.0);
        builder.cuboid_sides(step, Paint::new(relief.look.rock, Pattern::Rock).shaded(tone), |side| side.z > 0.0);
        // A pale nose on each step and a dark back, so that a flight can be read from above.
        let rising = WAYS[usize::from(tile.way)].as_vec2().extend(0.0);
        for (end, tone) in [(-1.0_f32, 1.35), (1.0, 0.55)] {
            let middle = step.center().with_z(step.max.z) + rising * end * (step.size() / 2.0 - 35.0);
            let half = rising.abs() * 35.0 + rising.cross(Vec3::Z).abs() * SIDE / 2.0 + Vec3::Z * 6.0;
            let paint = Paint::new(relief.look.rock, Pattern::Rock).shaded(tone);
            builder.cuboid_sides(Bounds::around(middle, half), paint, |side| side.z > 0.0);
        }
    }
    if tile.kind == Kind::Bridge {
        bridge(builder, relief, cell);
    }
}

fn bridge(builder: &mut MeshBuilder, relief: &Relief, cell: IVec2) {
    let tile = relief.tile(cell);
    let is_masonry = relief.is_built || relief.look.liquid == Liquid::Lava;
    let paint = if is_masonry { Paint::new(relief.look.rock, Pattern::Rock).shaded(1.15) } else { TIMBER };
    let deck = relief.middle(cell).with_z(relief.plane + tile.rise() as f32);
    let mut beam = |middle: Vec3, half: Vec3, tone: f32| {
        builder.cuboid(Bounds::around(middle, half), paint.shaded(tone));
    };
    let (along, pitch) = (WAYS[usize::from(tile.way)].as_vec2().extend(0.0), SIDE / PLANKS as f32);
    let across = along.cross(Vec3::Z).abs();
    beam(deck - Vec3::Z * 70.0, Vec3::new(SIDE / 2.0, SIDE / 2.0, 40.0), 0.4);
    for plank in 0..PLANKS {
        // Planks run right across the bridge, so their tone is by their place along it.
        let tone = 0.85 + 0.3 * relief.chance(cell * along.truncate().as_ivec2(), 30 + plank as u32);
        let middle = deck + along * (plank - PLANKS / 2) as f32 * pitch - Vec3::Z * 14.0;
        beam(middle, along.abs() * (pitch / 2.0 - 10.0) + across * SIDE / 2.0 + Vec3::Z * 22.0, tone);
    }
    for way in WAYS.into_iter().filter(|&way| relief.tile(cell + way).kind == Kind::Water) {
        let (edge, rail) = (deck + way.as_vec2().extend(0.0) * SIDE / 2.0, way.perp().as_vec2().extend(0.0));
        beam(edge + Vec3::Z * 330.0, rail.abs() * SIDE / 2.0 + 32.0, 0.95);
        for end in [-0.5, 0.5] {
            let post = Bounds::of([edge.with_z(relief.plane - BANK - 20.0), edge + Vec3::Z * 440.0]);
            beam(post.center() + rail * end * SIDE, post.size() / 2.0 + Vec3::new(56.0, 56.0, 0.0), 0.75);
        }
    }
}
