//! The picture, short of the GPU: shapes, meshes, poses, the camera and the draw lists of a world.

mod camera;
mod figures;
mod meshes;
mod picking;
mod shapes;
mod worlds;

use runemason::content::shape::ShapeDef;
use runemason::content::{Content, Id};

fn pack_of(shape: &str) -> String {
    format!(r#"{{ "version": 1, "shapes": {{ "test": {shape} }} }}"#)
}

fn shape(json: &str) -> ShapeDef {
    let content: Content = crate::support::content(&[&pack_of(json)]);
    content.shapes[Id::of("test")].clone()
}

#[track_caller]
fn assert_near(found: glam::Vec3, wanted: [f32; 3]) {
    assert!(found.distance(wanted.into()) < 0.6, "{found} should be {wanted:?}");
}
