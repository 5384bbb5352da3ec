//! The picture, short of the GPU: shapes, meshes, poses, the camera and the draw lists of a world.

mod camera;
mod figures;
mod following;
mod meshes;
mod occupancy;
mod picking;
mod quality;
mod shapes;
mod worlds;

use glam::Vec3;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use runemason::content::shape::ShapeDef;
use runemason::content::{Content, Id};
use runemason::scene::camera::Orbit;

/// The same numbers on every run.
struct Dice(Pcg32);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn within(&mut self, reach: f32) -> Vec3 {
        [(); 3].map(|()| self.between(-reach, reach)).into()
    }

    fn orbit(&mut self) -> Orbit {
        let (yaw, pitch) = (self.between(0.0, 360.0), self.between(-85.0, 85.0));
        Orbit { yaw, pitch, distance: self.between(0.0, 15_000.0), fov: self.between(30.0, 100.0) }
    }
}

fn pack_of(shape: &str) -> String {
    format!(r#"{{ "version": 1, "shapes": {{ "test": {shape} }} }}"#)
}

fn shape(json: &str) -> ShapeDef {
    let content: Content = crate::support::content(&[&pack_of(json)]);
    content.shapes[Id::of("test")].clone()
}

#[track_caller]
fn assert_near(found: Vec3, wanted: [f32; 3]) {
    assert!(found.distance(wanted.into()) < 0.6, "{found} should be {wanted:?}");
}
