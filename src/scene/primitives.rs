//! The small meshes that particles and markers are made of. Each is built when it is first drawn.

use std::f32::consts::TAU;
use std::rc::Rc;

use glam::{Vec2, Vec3};

use super::mesh::{Mesh, MeshBuilder, Paint};
use crate::content::shape::{Form, Part, Pattern, ShapeDef};

/// Each is this many units in radius, or long.
pub const SIZE: f32 = 100.0;

#[derive(Clone, Copy, Debug)]
pub enum Primitive {
    Shard,
    /// A ball of dust.
    Puff,
    /// These glow, and are white, to be tinted. A cone stands on the origin.
    Cone,
    Spark,
    Ring,
    /// A level strip from the origin along x.
    Dash,
}

#[derive(Debug, Default)]
pub struct Primitives([Option<Rc<Mesh>>; 6]);

impl Primitives {
    pub fn mesh(&mut self, primitive: Primitive) -> Rc<Mesh> {
        self.0[primitive as usize].get_or_insert_with(|| Rc::new(build(primitive))).clone()
    }
}

fn build(primitive: Primitive) -> Mesh {
    let diamond = || Form::Lathe { rings: vec![[-SIZE, 0.0], [0.0, SIZE * 0.7], [SIZE, 0.0]], sides: 4 };
    let (mut builder, light) = (MeshBuilder::new(), Paint { color: [255; 3], pattern: Pattern::Plain, glow: 1.0 });
    match primitive {
        Primitive::Shard => return mesh_of(diamond(), [150; 3], 0.0, false),
        Primitive::Spark => return mesh_of(diamond(), light.color, 1.0, false),
        Primitive::Puff => return mesh_of(Form::Sphere { radius: SIZE, sides: 8 }, [226, 214, 192], 0.4, true),
        Primitive::Cone => {
            return mesh_of(Form::Lathe { rings: vec![[0.0, SIZE], [SIZE, 0.0]], sides: 8 }, light.color, 1.0, true);
        }
        Primitive::Ring => {
            for side in 0..24u8 {
                let [from, to] = [side, side + 1].map(|at| Vec2::from_angle(f32::from(at) / 24.0 * TAU) * SIZE);
                builder.face_toward([from, to, to * 0.86, from * 0.86].map(|at| at.extend(0.0)), Vec3::Z, light);
            }
        }
        Primitive::Dash => {
            let corners = [[0.0, -0.5], [1.0, -0.5], [1.0, 0.5], [0.0, 0.5]];
            builder.face_toward(corners.map(|[x, y]| Vec3::new(x, y, 0.0) * SIZE), Vec3::Z, light);
        }
    }
    builder.finish()
}

pub fn mesh_of(form: Form, color: [u8; 3], glow: f32, smooth: bool) -> Mesh {
    let (at, turn, scale, joint, mirror) = Default::default();
    let parts = vec![Part { form, at, turn, scale, color, glow, pattern: Pattern::Plain, smooth, joint, mirror }];
    let mut builder = MeshBuilder::new();
    builder.shape(&ShapeDef { parts, ..ShapeDef::default() });
    builder.finish()
}
