//! Sheets from Aseprite and TexturePacker.

use runemason::content::overlay::PixelBox;
use serde_json::{Value, json};

use super::harness::{Memory, Output, Pixels, assert_says};
use super::makers::red_png;

/// A strip of four pixels, with reds from 1.
pub fn strip(sheet: &str) -> Memory {
    Memory::default().with("art/fx.png", red_png(4, &[1, 2, 3, 4])).with("art/fx.json", sheet)
}

fn bake(sheet: &Value) -> Output {
    strip(&sheet.to_string()).bake(&["art/fx.json"])
}

pub fn frame(name: &str, x: u32) -> Value {
    json!({ "filename": name, "frame": { "x": x, "y": 0, "w": 1, "h": 1 } })
}

fn timeline(durations: [u32; 4]) -> Vec<Value> {
    let timed = |(x, duration)| json!({ "frame": frame("", x)["frame"], "duration": duration });
    (0..).zip(durations).map(timed).collect()
}

#[test]
fn the_json_its_picture_and_their_folder_are_the_same_source() {
    let files = strip(&json!({ "frames": timeline([100; 4]), "meta": { "image": "FX.png" } }).to_string());
    for source in ["art/fx.json", "art/fx.png", "art"] {
        let output = files.bake(&[source]);
        assert_eq!((output.names(), output.reds("fx")), (vec!["fx"], vec![1, 2, 3, 4]));
        assert_eq!(output.manifest.overlays["fx"].anim_rate, 10);
    }
}

#[test]
fn tags_are_overlays_and_count_a_hashs_frames_in_file_order() {
    let frames = ["z", "y", "b", "a"].iter().zip(timeline([50; 4])).map(|(name, frame)| format!("\"{name}\": {frame}"));
    let tags = json!([
        { "name": "on", "from": 0, "to": 1, "direction": "forward" },
        { "name": "back", "from": 1, "to": 3, "direction": "reverse" },
        { "name": "both", "from": 0, "to": 3, "direction": "pingpong" },
        { "name": "htob", "from": 0, "to": 2, "direction": "pingpong_reverse" },
    ]);
    let sheet = format!(
        "{{ \"frames\": {{ {} }}, \"meta\": {{ \"frameTags\": {tags} }} }}",
        frames.collect::<Vec<_>>().join(",")
    );
    let output = strip(&sheet).with("art/on.overlay.json", "{ \"trans\": 5 }").bake(&["art"]);
    let expected: [&[u8]; 4] = [&[1, 2], &[4, 3, 2], &[1, 2, 3, 4, 3, 2], &[3, 2, 1, 2]];
    assert_eq!(["on", "back", "both", "htob"].map(|name| output.reds(name)), expected);
    assert_eq!(["on", "back"].map(|name| output.manifest.overlays[name].trans), [5, 3]);
}

#[test]
fn uneven_durations_repeat_frames_unless_a_rate_is_set() {
    let sheet = json!({ "frames": timeline([100, 150, 50, 100]) });
    let output = bake(&sheet);
    assert_eq!((output.manifest.overlays["fx"].anim_rate, output.reds("fx")), (20, vec![1, 1, 2, 2, 2, 3, 4, 4]));
    let output = strip(&sheet.to_string()).with("art/fx.overlay.json", "{ \"animRate\": 8 }").bake(&["art"]);
    assert_eq!((output.manifest.overlays["fx"].anim_rate, output.reds("fx")), (8, vec![1, 2, 3, 4]));
}

#[test]
fn a_packers_frames_go_by_their_numbers_or_its_animations() {
    let frames = [frame("b/10.png", 0), frame("a/2.png", 1), frame("b/9.png", 2), frame("a/1.png", 3)];
    for sheet in [json!({ "frames": frames }), json!({ "textures": [{ "image": "fx.png", "frames": frames }] })] {
        assert_eq!(["a", "b"].map(|name| bake(&sheet).reds(name)), [[4, 2], [3, 1]]);
    }
    assert_eq!(bake(&json!({ "frames": frames, "animations": { "mix": ["b/9.png", "a/2.png"] } })).reds("mix"), [3, 2]);
}

#[test]
fn a_rotated_trimmed_frame_is_put_back_about_its_pivot() {
    // Upright it is 1 2 3 over 4 5 6. The sheet has it turned clockwise, one pixel from the left.
    let picture = red_png(3, &[9, 4, 1, 9, 5, 2, 9, 6, 3]);
    let sheet = json!({ "frames": { "spin.png": {
        "frame": { "x": 1, "y": 0, "w": 3, "h": 2 }, "rotated": true, "trimmed": true,
        "spriteSourceSize": { "x": 4, "y": 1, "w": 3, "h": 2 }, "sourceSize": { "w": 10, "h": 8 },
        "pivot": { "x": 0.5, "y": 0.25 },
    } } });
    let output = strip(&sheet.to_string()).with("art/fx.png", picture).bake(&["art"]);
    let places = [(-1, -1), (0, -1), (1, -1), (-1, 0), (0, 0), (1, 0)];
    assert_eq!(output.frames("fx"), [places.into_iter().zip((1..).map(|red| [red, 0, 0, 255])).collect::<Pixels>()]);
    assert_eq!(output.manifest.overlays["fx"].bounds, PixelBox { left: -5, top: -2, width: 10, height: 8 });
}

#[test]
fn a_slices_pivot_is_the_anchor_from_its_key_on() {
    let key = |frame: u32, x: i32| json!({ "frame": frame, "bounds": { "x": x, "y": 2, "w": 1, "h": 1 }, "pivot": { "x": 1, "y": 3 } });
    let output =
        bake(&json!({ "frames": timeline([100; 4]), "meta": { "slices": [{ "keys": [key(0, 10), key(3, 20)] }] } }));
    let anchors: Vec<_> =
        output.manifest.overlays["fx"].sprites.iter().map(|sprite| (sprite.anchor_x, sprite.anchor_y)).collect();
    assert_eq!(anchors, [(-11, -5), (-11, -5), (-11, -5), (-21, -5)]);
}

#[test]
fn a_picture_is_only_looked_for_in_the_sheets_folder() {
    let naming = |image: &str| json!({ "frames": [frame("a", 0)], "meta": { "image": image } });
    assert_eq!(bake(&naming("C:\\Users\\artist\\fx.png")).reds("fx"), [1]);
    for image in ["../secret.png", "/secret.png"] {
        let files = strip(&naming(image).to_string()).with("secret.png", red_png(1, &[9]));
        assert_says(&files.errors(&["art/fx.json"]), &["fx.json", "is not in its folder"]);
    }
}

#[test]
fn faults_name_the_sheet_and_the_cause() {
    let errors = |sheet: Value| strip(&sheet.to_string()).errors(&["art/fx.json"]);
    let with = |field: &str, value: Value| {
        let mut first = frame("a", 0);
        first[field] = value;
        errors(json!({ "frames": [first] }))
    };
    assert_says(&errors(json!({ "frames": [frame("far", 4)] })), &["fx.json: frame \"far\" lies outside"]);
    assert_says(&errors(json!({ "frames": [{ "frame": { "x": 0 } }] })), &["missing field `y`"]);
    assert_says(&errors(json!({ "name": "other" })), &["no frames"]);
    assert_says(&with("sourceSize", json!({ "w": 900_000, "h": 900_000 })), &["limit"]);
    assert_says(&with("pivot", json!({ "x": -1e300, "y": 0 })), &["pivot"]);
    assert_says(&with("duration", json!(u32::MAX)), &["repeated", "limit is 256"]);
    let frames = [frame("a", 0)];
    assert_says(
        &errors(json!({ "frames": frames, "meta": { "frameTags": [{ "name": "t", "from": 0, "to": 1 }] } })),
        &["tag \"t\""],
    );
    assert_says(
        &errors(json!({ "frames": frames, "animations": { "x": ["b"] } })),
        &["\"b\", which is not in the sheet"],
    );
    assert_says(&strip("{ \"frames\": [").errors(&["art"]), &["fx.json: is truncated"]);
}
