//! `animationsFrom`: one shape playing another's animations.

use runemason::content::Id;
use serde_json::{Map, Value, json};

use crate::support::{content, try_content};

/// A shape whose animations are told apart by their lengths.
fn shape(from: Option<&str>, animations: &[(&str, u16)]) -> Value {
    let animation = |frames| json!({ "frames": frames, "keys": [{ "frame": 0, "pose": {} }] });
    let animations: Map<_, _> = animations.iter().map(|&(name, frames)| (name.into(), animation(frames))).collect();
    json!({ "parts": [], "animationsFrom": from, "animations": animations })
}

fn pack(shapes: Value) -> String {
    json!({ "version": 1, "shapes": shapes }).to_string()
}

fn refusal(shapes: Value) -> String {
    let faults = try_content(&[&pack(shapes)]).expect_err("the pack is refused");
    faults.iter().map(|fault| format!("{fault}\n")).collect()
}

#[test]
fn the_nearest_shape_with_an_animation_gives_it() {
    let content = content(&[&pack(json!({
        "page": shape(Some("squire"), &[("bow", 1)]),
        "squire": shape(Some("knight"), &[("bow", 2), ("kneel", 3)]),
        "knight": shape(None, &[("bow", 4), ("kneel", 5), ("ride", 6)]),
    }))]);
    let page = content.shapes[Id::of("page")].with_borrowed_animations(&content);
    let lengths: Vec<_> = page.animations.iter().map(|(name, animation)| (name.as_str(), animation.frames)).collect();
    assert_eq!(lengths, [("bow", 1), ("kneel", 3), ("ride", 6)]);
}

#[test]
fn a_circle_is_refused() {
    let alone = json!({ "page": shape(Some("page"), &[]) });
    let pair = json!({ "page": shape(Some("squire"), &[]), "squire": shape(Some("page"), &[]) });
    for message in [alone, pair].map(refusal) {
        assert!(message.contains("shapes.page.animationsFrom") && message.contains("circle"), "{message}");
    }
}

#[test]
fn an_unknown_shape_is_refused_with_the_nearest_name() {
    let message = refusal(json!({ "page": shape(Some("humanod"), &[]) }));
    assert!(message.contains("shapes.page.animationsFrom") && message.contains("\"humanoid\""), "{message}");
}
