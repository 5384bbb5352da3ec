//! The triangles that parts become.

use std::f32::consts::PI;

use glam::{Affine3A, Vec3};
use runemason::scene::mesh::{Mesh, MeshBuilder};

use super::{assert_near, shape};

fn mesh_of(part: &str, transform: Affine3A) -> Mesh {
    let joints = r#"[{ "name": "leftArm", "at": [0, 0, 0] }, { "name": "rightArm", "at": [0, 0, 0] }]"#;
    let mut builder = MeshBuilder::new();
    builder.transform = transform;
    builder.shape(&shape(&format!(r#"{{ "joints": {joints}, "parts": [{{ "color": [1, 2, 3], {part} }}] }}"#)));
    builder.finish()
}

fn triangles(mesh: &Mesh) -> impl Iterator<Item = [Vec3; 3]> {
    mesh.indices.chunks(3).map(|corners| [0, 1, 2].map(|at| mesh.vertices[corners[at] as usize].position.into()))
}

/// Right only if the surface is closed and every triangle faces out.
fn volume(mesh: &Mesh) -> f32 {
    triangles(mesh).map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}

#[test]
fn every_form_is_closed_and_faces_out_even_when_mirrored() {
    let forms = [
        (r#"{ "box": { "size": [100, 200, 300] } }"#, 6e6),
        (r#"{ "box": { "size": [100, 200, 300], "top": [0, 200] } }"#, 3e6),
        (r#"{ "box": { "size": [100, 200, 300], "top": [0, 0] } }"#, 2e6),
        (r#"{ "rod": { "from": [9, 9, 300], "to": [9, 9, 0], "radius": 100, "sides": 4 } }"#, 6e6),
        (r#"{ "rod": { "from": [0, 0, 0], "to": [180, 240, 0], "radius": 100, "endRadius": 0, "sides": 4 } }"#, 2e6),
        (r#"{ "lathe": { "rings": [[0, 0], [300, 100], [400, 100]], "sides": 4 } }"#, 4e6),
        (r#"{ "sphere": { "radius": 100, "sides": 32 } }"#, PI * 4e6 / 3.0),
    ];
    for (form, wanted) in forms {
        for transform in [Affine3A::IDENTITY, Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0))] {
            let part = format!(r#""form": {form}, "at": [70, 80, 90], "turn": [10, 20, 30], "smooth": true"#);
            let mesh = mesh_of(&part, transform);
            assert!((volume(&mesh) / wanted - 1.0).abs() < 0.02, "{form} holds {}", volume(&mesh));
            for ([a, b, c], corners) in triangles(&mesh).zip(mesh.indices.chunks(3)) {
                let normal = Vec3::from(mesh.vertices[corners[0] as usize].normal.map(f32::from));
                assert!(normal.dot((b - a).cross(c - a)) >= -1.0, "{form} has a normal that points in");
            }
        }
    }
}

#[test]
fn a_smooth_surface_shares_its_corners() {
    let mesh = mesh_of(r#""form": { "sphere": { "radius": 99, "sides": 8 } }, "smooth": true"#, Affine3A::IDENTITY);
    // Four rings, and at each pole one for each side's normal.
    assert_eq!(mesh.vertices.len(), 6 * 8);
}

#[test]
fn a_part_is_scaled_then_turned_then_moved() {
    let part = r#""form": { "box": { "size": [2, 2, 2] } }, "scale": [1, 2, 3], "turn": [90, 0, 90], "at": [10, 0, 0]"#;
    let bounds = mesh_of(part, Affine3A::IDENTITY).bounds;
    assert_near(bounds.min, [7.0, -1.0, -2.0]);
    assert_near(bounds.max, [13.0, 1.0, 2.0]);
}

#[test]
fn a_reflection_goes_to_the_joint_on_the_other_side() {
    let part = r#""form": { "sphere": { "radius": 9 } }, "at": [0, 50, 0], "joint": "rightArm", "mirror": true"#;
    let mesh = mesh_of(part, Affine3A::IDENTITY);
    assert!(mesh.vertices.iter().all(|vertex| vertex.joint == if vertex.position[1] < 0.0 { 1 } else { 2 }));
    assert_eq!(mesh.bounds.center().y, 0.0);
}

#[test]
fn raw_triangles_have_two_sides_and_flat_ones_are_dropped() {
    let form = r#"{ "triangles": { "points": [[0, 0, 0], [9, 0, 0], [0, 9, 0]], "faces": [[0, 1, 2], [0, 0, 1]] } }"#;
    let mesh = mesh_of(&format!(r#""form": {form}"#), Affine3A::IDENTITY);
    assert_eq!(
        mesh.vertices.iter().map(|vertex| vertex.normal[2]).collect::<Vec<_>>(),
        [127, 127, 127, -127, -127, -127]
    );
}
