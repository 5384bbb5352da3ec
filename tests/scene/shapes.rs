//! The checks on shapes, and the example in the manual.

use runemason::scene::figure::Rig;

use super::pack_of;
use crate::support;

fn fault_paths(shape: &str) -> Vec<String> {
    let faults = support::try_content(&[&pack_of(shape)]).err().unwrap_or_default();
    faults.iter().map(|fault| fault.path.trim_start_matches("shapes.test.").to_owned()).collect()
}

#[test]
fn every_fault_of_a_shape_is_reported_with_its_path() {
    let shape = r#"{
      "joints": [
        { "name": "head", "parent": "leftArm", "at": [0, 0, 0] },
        { "name": "leftArm", "at": [0, 0, 99999] },
        { "name": "head", "parent": "nothing", "at": [0, 0, 0] }
      ],
      "parts": [
        { "form": { "box": { "size": [1, -1, 1] } }, "color": [0, 0, 0], "glow": 2, "joint": "hed" },
        { "form": { "sphere": { "radius": 1, "sides": 2 } }, "color": [0, 0, 0], "joint": "leftArm", "mirror": true },
        { "form": { "rod": { "from": [1, 1, 1], "to": [1, 1, 1], "radius": 1 } }, "color": [0, 0, 0] },
        { "form": { "lathe": { "rings": [] } }, "color": [0, 0, 0] },
        { "form": { "triangles": { "points": [[0, 0, 0]], "faces": [[0, 0, 1]] } }, "color": [0, 0, 0] }
      ],
      "animations": {
        "empty": { "frames": 0, "keys": [] },
        "wave": { "frames": 4, "keys": [{ "frame": 5, "pose": { "tail": {} } }, { "frame": 3, "pose": {} }] }
      }
    }"#;
    let wanted = [
        "joints[0].parent",
        "joints[1].at",
        "joints[2].name",
        "joints[2].parent",
        "parts[0].glow",
        "parts[0].joint",
        "parts[0].form.box.size",
        "parts[1].mirror",
        "parts[1].form.sphere.sides",
        "parts[2].form.rod.to",
        "parts[3].form.lathe.rings",
        "parts[4].form.triangles.faces[0]",
        "animations.empty.frames",
        "animations.empty.keys",
        "animations.wave.keys[0].frame",
        "animations.wave.keys[0].pose.tail",
        "animations.wave.keys[1].frame",
    ];
    assert_eq!(fault_paths(shape), wanted);
}

#[test]
fn too_many_triangles_or_joints_are_refused() {
    let balls = |count| vec![r#"{ "form": { "sphere": { "radius": 1, "sides": 32 } }, "color": [0, 0, 0] }"#; count];
    assert_eq!(fault_paths(&format!(r#"{{ "parts": [{}] }}"#, balls(120).join(","))), [""; 0]);
    assert_eq!(fault_paths(&format!(r#"{{ "parts": [{}] }}"#, balls(121).join(","))), ["parts"]);
    let joints: Vec<_> = (0..64).map(|index| format!(r#"{{ "name": "j{index}", "at": [0, 0, 0] }}"#)).collect();
    assert_eq!(fault_paths(&format!(r#"{{ "parts": [], "joints": [{}] }}"#, joints.join(","))), ["joints"]);
}

#[test]
fn the_example_in_the_manual_loads_as_written() {
    let manual = include_str!("../../docs/shapes.md");
    let example = manual.split("```json").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let content = support::content(&[example]);
    let actor = &content.actors[content.actors.find("mushroom").unwrap()];
    let rig = Rig::new(&content.shapes[actor.shape.unwrap()]);
    assert_eq!((content.shapes[actor.shape.unwrap()].joints.len(), rig.mesh.bounds.max.z.round()), (3, 620.0));
}
