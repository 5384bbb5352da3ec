//! The sides of terraces, crags and walls: faceted rock under a lip of turf, or masonry under a coping.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, Vec3};

use super::relief::{Relief, SIDE};
use crate::content::level::Cover;
use crate::scene::mesh::{Bounds, MeshBuilder, Paint, Pattern};
use crate::sim::terrain::{Kind, WAYS};

/// Rock lies in beds of this depth, three to a storey.
const BED: f32 = SIDE / 3.0;

/// Adds each side of a cell that stands above its neighbour.
pub fn add(builder: &mut MeshBuilder, relief: &Relief, cell: IVec2) {
    for way in WAYS {
        let (foot, top) = (relief.top(cell + way), relief.top(cell));
        if foot >= top {
            continue;
        }
        let middle = 2 * cell + 1 + way;
        if relief.is_built {
            masonry(builder, relief, middle, way, [foot, top]);
        } else {
            let has_lip = relief.tile(cell).kind != Kind::Wall && relief.look.cover != Cover::Crust;
            rock(builder, relief, [middle - way.perp(), middle], way, [foot, top], has_lip);
            rock(builder, relief, [middle, middle + way.perp()], way, [foot, top], has_lip);
            if !relief.tile(cell + way).is_steps() {
                brink(builder, relief, middle, way, top);
            }
        }
    }
}

fn rock(
    builder: &mut MeshBuilder,
    relief: &Relief,
    ends: [IVec2; 2],
    way: IVec2,
    [foot, top]: [f32; 2],
    has_lip: bool,
) {
    let (places, outward) = (ends.map(|point| relief.place(point)), way.as_vec2().extend(0.0));

    let bed_at = |z: f32| ((z - relief.plane) / BED).round() as u32;
    let (lowest, highest) = (bed_at(foot), bed_at(top));
    // It depends only on the point and the bed, so that neighbouring faces meet.
    let corner = |end: usize, bed: u32| {
        let ((place, fall), stray) = (places[end], relief.stray(ends[end], 10 + 2 * bed));
        match bed % 3 {
            _ if bed == highest => place.extend(top),
            0 if bed == lowest => (place + fall * 130.0).extend(foot - 20.0),
            0 => place.extend(relief.plane + bed as f32 * BED),
            _ => (place + fall * (50.0 + 95.0 * stray.x)).extend(relief.plane + bed as f32 * BED + 130.0 * stray.y),
        }
    };
    for bed in lowest..highest {
        let [a, b, c, d] = [corner(0, bed), corner(1, bed), corner(1, bed + 1), corner(0, bed + 1)];
        let tone = [0.8, 1.0, 0.92][bed as usize % 3];
        for (salt, facet) in [(50, [a, b, c]), (90, [a, c, d])] {
            let tone = tone * (0.92 + 0.16 * relief.chance(ends[0], salt + bed));
            builder.face_toward(facet, outward, Paint::new(relief.look.rock, Pattern::Rock).shaded(tone));
        }
    }
    if has_lip {
        let hem = |end: usize| {
            let (place, fall) = places[end];
            (place + fall * 90.0 + way.as_vec2()).extend(top - 50.0 - 150.0 * relief.chance(ends[end], 3))
        };
        let ([a, b], turf) =
            ([0, 1].map(|end| corner(end, highest)), Paint::new(relief.look.ground[0], Pattern::Ground));
        builder.face_toward([a, b, hem(1)], outward + Vec3::Z, turf.shaded(0.82));
        builder.face_toward([a, hem(1), hem(0)], outward + Vec3::Z, turf.shaded(0.82));
    }
}

/// Low rocks along the top of a side, which mark it even where it faces away.
fn brink(builder: &mut MeshBuilder, relief: &Relief, middle: IVec2, way: IVec2, top: f32) {
    let line = [-1, 0, 1].map(|side| relief.place(middle + way.perp() * side).0);
    for (salt, from) in (140_u32..).step_by(4).zip(0..4_usize) {
        let chance = |what| relief.chance(middle, salt + what);
        let share = (from % 2) as f32 / 2.0 + 0.4 * chance(0);
        let (at, radius) = (line[from / 2].lerp(line[from / 2 + 1], share), 90.0 + 170.0 * chance(1).powi(2));
        let paint = Paint::new(relief.look.rock, Pattern::Rock).shaded(0.85 + 0.3 * chance(2));
        let ring = |radius: f32, z: f32| -> [Vec3; 5] {
            std::array::from_fn(|side| {
                (at + Vec2::from_angle((side as f32 + chance(3)) * TAU / 5.0) * radius).extend(z)
            })
        };
        let (low, high) = (ring(radius, top - 0.5 * radius), ring(0.62 * radius, top + 0.55 * radius));
        builder.face(&high, paint);
        builder.face_toward(low, Vec3::NEG_Z, paint);
        for side in 0..5 {
            builder.face(&[low[side], low[(side + 1) % 5], high[(side + 1) % 5], high[side]], paint);
        }
    }
}

fn masonry(builder: &mut MeshBuilder, relief: &Relief, middle: IVec2, way: IVec2, [foot, top]: [f32; 2]) {
    let (center, outward, along) = (relief.place(middle).0, way.as_vec2(), way.perp().as_vec2());
    let mut course = |center: Vec2, length: f32, [out, back]: [f32; 2], [low, high]: [f32; 2], paint| {
        let ends = [
            (center - along * length / 2.0 - outward * back).extend(low),
            (center + along * length / 2.0 + outward * out).extend(high),
        ];
        builder.cuboid_sides(Bounds::of(ends), paint, |side| side.z >= 0.0 || low > foot);
    };
    let (blocks, dressed) =
        (Paint::new(relief.look.rock, Pattern::Masonry), Paint::new(relief.look.rock, Pattern::Rock));
    // Courses that cross at a corner differ a little in height, so that their tops do not flicker.
    let lift = 4.0 * outward.x.abs();
    course(center, SIDE, [0.0, 20.0], [foot, top], blocks);
    course(center, SIDE + 48.0, [26.0, 250.0], [top - 70.0, top + 20.0 + lift], dressed.shaded(0.92));
    if top - foot > SIDE / 2.0 {
        course(center, SIDE + 56.0, [30.0, 20.0], [foot, foot + 130.0 + lift], dressed.shaded(0.66));
        let (end, cell) = (center + along * SIDE / 2.0, (middle - way) >> 1);
        let next = cell + way.perp();
        if relief.top(next) != top || relief.top(next + way) == top || next.dot(way.perp()) % 3 == 0 {
            course(end, 280.0, [60.0, 270.0], [foot, top + 110.0 + lift], blocks.shaded(1.12));
        }
    }
}
