//! Turns a shape's parts into faces.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3};

use super::{MeshBuilder, Paint, rotation};
use crate::content::shape::{Form, Part, ShapeDef};

impl MeshBuilder {
    /// A shape at rest, in its own colours.
    pub fn shape(&mut self, shape: &ShapeDef) {
        self.shape_painted(shape, |paint| paint);
    }

    /// A shape at rest, with each part's paint passed through `repaint`.
    pub fn shape_painted(&mut self, shape: &ShapeDef, repaint: impl Fn(Paint) -> Paint) {
        let outer = self.transform;
        let matrix_of =
            |joint: Option<&str>| joint.and_then(|name| shape.joint_index(name)).map_or(0, |at| at as i8 + 1);
        for part in &shape.parts {
            let paint = repaint(Paint { color: part.color, pattern: part.pattern, glow: part.glow });
            let scale = part.scale.map_or(Vec3::ONE, Vec3::from);
            let placed = Affine3A::from_scale_rotation_translation(scale, rotation(part.turn.into()), part.at.into());
            self.transform = outer * placed;
            self.joint = matrix_of(part.joint.as_deref());
            self.form(part, paint);
            if part.mirror {
                self.transform = outer * Affine3A::from_scale(Vec3::new(1.0, -1.0, 1.0)) * placed;
                self.joint = matrix_of(part.mirrored_joint().as_deref());
                self.form(part, paint);
            }
        }
        (self.transform, self.joint) = (outer, 0);
    }

    fn form(&mut self, part: &Part, paint: Paint) {
        match &part.form {
            Form::Box { size, top } => {
                self.tapered_box((*size).into(), top.unwrap_or([size[0], size[1]]).into(), paint)
            }
            Form::Rod { from, to, radius, end_radius, sides } => {
                let run = Vec3::from(*to) - Vec3::from(*from);
                let upright = Quat::from_rotation_arc(Vec3::Z, run.normalize_or(Vec3::Z));
                self.transform *= Affine3A::from_rotation_translation(upright, (*from).into());
                self.lathe(
                    &[[0.0, *radius], [run.length(), end_radius.unwrap_or(*radius)]],
                    *sides,
                    part.smooth,
                    paint,
                );
            }
            Form::Lathe { rings, sides } => self.lathe(rings, *sides, part.smooth, paint),
            Form::Sphere { radius, sides } => {
                let bands = sides / 2 + 1;
                let ring = |band: u8| {
                    let (sin, cos) = (PI * f32::from(band) / f32::from(bands)).sin_cos();
                    [-cos * radius, if band == bands { 0.0 } else { sin * radius }]
                };
                self.lathe(&(0..=bands).map(ring).collect::<Vec<_>>(), *sides, part.smooth, paint);
            }
            Form::Triangles { points, faces } => {
                for face in faces {
                    let [a, b, c] = face.map(|index| Vec3::from(points[usize::from(index)]));
                    self.face(&[a, b, c], paint);
                    self.face(&[a, c, b], paint);
                }
            }
        }
    }

    fn tapered_box(&mut self, size: Vec3, top: Vec2, paint: Paint) {
        let signs = [Vec2::new(-0.5, -0.5), Vec2::new(0.5, -0.5), Vec2::new(0.5, 0.5), Vec2::new(-0.5, 0.5)];
        let low = signs.map(|sign| (sign * size.truncate()).extend(-size.z / 2.0));
        let high = signs.map(|sign| (sign * top).extend(size.z / 2.0));
        self.face_toward(low, Vec3::NEG_Z, paint);
        self.face(&high, paint);
        for side in 0..4 {
            let next = (side + 1) % 4;
            self.face(&[low[side], low[next], high[next], high[side]], paint);
        }
    }

    /// Spins `rings` of height and radius round z. A flat side faces +x.
    fn lathe(&mut self, rings: &[[f32; 2]], sides: u8, is_smooth: bool, paint: Paint) {
        let spoke = |side: u8| Vec2::from_angle(TAU * (f32::from(side % sides) + 0.5) / f32::from(sides));
        let point = |ring: usize, side: u8| (spoke(side) * rings[ring][1]).extend(rings[ring][0]);
        let last = rings.len() - 1;
        let normal = |ring: usize, side: u8| {
            let run = Vec2::from(rings[(ring + 1).min(last)]) - Vec2::from(rings[ring.saturating_sub(1)]);
            (spoke(side) * run.x).extend(-run.y)
        };
        for ring in 0..last {
            for side in 0..sides {
                let mut corners = vec![(ring, side), (ring, side + 1), (ring + 1, side + 1), (ring + 1, side)];
                corners.dedup_by_key(|(ring, side)| point(*ring, *side));
                let points: Vec<_> = corners.iter().map(|&(ring, side)| point(ring, side)).collect();
                let normals: Vec<_> = corners.iter().map(|&(ring, side)| normal(ring, side)).collect();
                self.polygon(&points, is_smooth.then_some(&normals), paint);
            }
        }
        self.face(&(0..sides).rev().map(|side| point(0, side)).collect::<Vec<_>>(), paint);
        self.face(&(0..sides).map(|side| point(last, side)).collect::<Vec<_>>(), paint);
    }
}
