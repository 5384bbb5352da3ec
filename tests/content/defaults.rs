//! What a pack may leave out, or spell another way.

use std::fs;
use std::path::Path;

use runemason::content::Id;
use runemason::scene::building::triangles;
use serde_json::{Value, json};

use crate::support;

fn with_decimal_points(value: &mut Value) {
    match value {
        Value::Number(number) => *value = json!(number.as_f64()),
        Value::Array(items) => items.iter_mut().for_each(with_decimal_points),
        Value::Object(members) => members.values_mut().for_each(with_decimal_points),
        _ => {}
    }
}

#[test]
fn every_whole_number_in_the_built_in_packs_may_have_a_decimal_point() {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("www/assets/content")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let rewritten = paths.iter().map(|path| {
        let mut pack = serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        with_decimal_points(&mut pack);
        pack.to_string()
    });
    let packs: Vec<_> = rewritten.collect();
    assert!(packs.iter().all(|pack| pack.contains("\"version\":1.0")));
    let [plain, pointed] =
        [Vec::new(), packs.iter().map(String::as_str).collect()].map(|packs| support::content(&packs));
    let cast = Id::of("cast");
    assert_eq!(format!("{:?}", pointed.clips[cast]), format!("{:?}", plain.clips[cast]));
}

#[test]
fn an_actors_top_speed_is_its_walk_unless_it_can_run() {
    let actor = |locomotion: Value| json!({ "life": 1, "locomotion": locomotion });
    let actors = json!({ "a": actor(json!({ "walk": 30 })), "b": actor(json!({ "walk": 30, "run": 60 })), "c": actor(json!({})) });
    let content = support::content(&[&json!({ "version": 1, "actors": actors }).to_string()]);
    assert_eq!(["a", "b", "c"].map(|name| content.actors[Id::of(name)].locomotion.run), [30, 60, 0]);
}

#[test]
fn an_actor_turns_a_shapes_front_forward() {
    // A nose on the -y side, and longer that way than it is wide.
    let nose = json!({ "form": { "box": { "size": [20, 100, 20] } }, "at": [0, -200, 10], "color": [0, 0, 0] });
    let joints = json!([{ "name": "head", "at": [5, -150, 10] }]);
    let shapes = json!({ "a": { "front": "-y", "joints": joints, "parts": [nose] }, "b": { "parts": [nose] } });
    let content = support::content(&[&json!({ "version": 1, "shapes": shapes }).to_string()]);
    let [turned, plain] = ["a", "b"].map(|name| content.shapes[Id::of(name)].clone().facing_forward());
    let far_corner = |shape| triangles(shape).into_iter().flatten().reduce(glam::Vec3::max).unwrap().round().to_array();
    assert_eq!([far_corner(&turned), far_corner(&plain)], [[250.0, 10.0, 20.0], [10.0, -150.0, 20.0]]);
    assert_eq!(turned.joints[0].at, [150.0, 5.0, 10.0]);
}
