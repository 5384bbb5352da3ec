//! Folders of PNG frames, and the settings beside them.

use png::{BitDepth, ColorType};
use runemason::bake::Options;
use runemason::content::overlay::PixelBox;

use super::harness::{Memory, Pixels, assert_says, inspect, options, strings};
use super::makers::{game, overlay_table, png, red_png};
use super::sheets::frame;

/// One pixel each, with reds from 1.
fn frames(paths: &[&str]) -> Memory {
    (1..).zip(paths).fold(Memory::default(), |files, (red, path)| files.with(path, red_png(1, &[red])))
}

#[test]
fn frames_are_in_numeric_order_and_named_after_their_folder() {
    let files = frames(&[
        "glow/f1.png",
        "glow/F2.PNG",
        "glow/f009.png",
        "glow/f10.png",
        "glow/._f1.png",
        "glow/overlays-0.png",
    ]);
    let output = files.with("glow/notes.txt", "x").with("glow/package.json", "[]").bake(&["glow"]);
    assert_eq!((output.names(), output.reds("glow")), (vec!["glow"], vec![1, 2, 3, 4]));
}

#[test]
fn by_default_art_is_additive_unlit_and_stands_on_its_bottom_centre() {
    let output = Memory::default().with("dot.png", red_png(4, &[0, 0, 0, 0, 0, 0, 0, 9])).bake(&["dot.png"]);
    let def = &output.manifest.overlays["dot"];
    assert_eq!((def.anim_rate, def.trans, def.radius), (16, 3, 0));
    assert_eq!(def.bounds, PixelBox { left: -2, top: -2, width: 4, height: 2 });
    assert_eq!(output.frames("dot"), [Pixels::from([((1, -1), [9, 0, 0, 255])])]);
}

#[test]
fn several_series_and_inner_folders_are_separate_overlays() {
    let output = frames(&["art/fire_1.png", "art/fire_2.png", "art/ice (1).png", "art/ice (2).png", "art/glow/0.png"])
        .bake(&["art"]);
    assert_eq!(output.names(), ["fire", "glow", "ice"]);
    assert_eq!(output.reds("ice"), [3, 4]);
    assert_says(
        &frames(&["a/1.png", "a/2.png", "a/preview.png"]).bake(&["a"]).warnings,
        &["\"preview.png\" has no number"],
    );
}

#[test]
fn every_colour_type_and_depth_reads() {
    let cases: [(ColorType, BitDepth, &[u8], [u8; 4]); 9] = [
        (ColorType::Grayscale, BitDepth::One, &[0x80], [255; 4]),
        (ColorType::Grayscale, BitDepth::Four, &[0x50], [0x55, 0x55, 0x55, 255]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[7, 7], [7, 7, 7, 255]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[7, 8], [7, 7, 7, 8]),
        (ColorType::GrayscaleAlpha, BitDepth::Sixteen, &[7, 7, 8, 8], [7, 7, 7, 8]),
        (ColorType::Rgb, BitDepth::Eight, &[1, 2, 3], [1, 2, 3, 255]),
        (ColorType::Rgb, BitDepth::Sixteen, &[1, 1, 2, 2, 3, 3], [1, 2, 3, 255]),
        (ColorType::Rgba, BitDepth::Sixteen, &[1, 1, 2, 2, 3, 3, 4, 4], [1, 2, 3, 4]),
        (ColorType::Indexed, BitDepth::Two, &[0x40], [4, 5, 6, 128]),
    ];
    for (colour, depth, samples, expected) in cases {
        let bytes = png(1, 1, samples, |encoder| {
            encoder.set_color(colour);
            encoder.set_depth(depth);
            if colour == ColorType::Indexed {
                encoder.set_palette(vec![1, 2, 3, 4, 5, 6]);
                encoder.set_trns(vec![0, 128]);
            }
        });
        let output = Memory::default().with("a.png", bytes).bake(&["a.png"]);
        assert_eq!(output.frames("a")[0][&(0, -1)], expected, "{colour:?} {depth:?}");
    }
}

#[test]
fn settings_give_the_name_anchor_directions_and_values() {
    let settings =
        "\u{FEFF}{ \"name\": \"aura\", \"anchor\": [5, -3], \"directions\": 2, \"trans\": 5, \"color\": [1, 2, 3] }";
    let output = frames(&["a/1.png", "a/2.png", "a/3.png", "a/4.png"]).with("a/overlay.json", settings).bake(&["a"]);
    let def = &output.manifest.overlays["aura"];
    assert_eq!((def.frames, def.directions, def.trans, def.color), (2, 2, 5, [1, 2, 3]));
    assert_eq!((def.bounds.left, def.bounds.top, output.reds("aura")), (-5, 3, vec![1, 2, 3, 4]));
}

#[test]
fn a_table_row_gives_values_to_the_art_that_it_names_and_settings_beat_it() {
    let files = frames(&["art/fire/1.png", "art/ice/1.png"])
        .with("art/Overlay.txt", overlay_table(&["FIRE Absent", "frost Expansion\\Ice"]))
        .with("art/ice/overlay.json", "{ \"radius\": 2 }");
    let output = files.bake(&["art"]);
    assert_eq!(output.names(), ["FIRE", "frost"]);
    let values = |name: &str| (output.manifest.overlays[name].anim_rate, output.manifest.overlays[name].radius);
    assert_eq!([values("FIRE"), values("frost")], [(12, 9), (12, 2)]);
    assert_eq!(game(&["fire Flame"]).with("fire.png", red_png(1, &[8])).bake(&["game", "fire.png"]).reds("fire"), [8]);
}

#[test]
fn faults_name_the_file_and_the_cause() {
    let with = |path: &str, text: &str| frames(&["a/1.png"]).with(path, text).errors(&["a"]);
    assert_says(&with("a/overlay.json", "{ \"radus\": 1 }"), &["a/overlay.json", "radus", "`radius`"]);
    assert_says(&with("a/overlay.json", "{ \"trans\": 9 }"), &["0 to 8"]);
    assert_says(&with("a/overlay.json", "{ \"anchor\": [-2147483648, 0] }"), &["within 1000000"]);
    assert_says(&with("a/overlay.json", "{ \"name\": \"\" }"), &["1 to 128"]);
    assert_says(&with("a/overlay.json", "{ \"directions\": 2 }"), &["2 equal directions"]);
    let broken = frames(&["a/1.png"]).with("a/2.png", "JFIF").with("a/3.png", &red_png(1, &[1])[..40]);
    assert_says(&broken.errors(&["a"]), &["a/2.png: is not a PNG", "a/3.png: is a truncated"]);
    assert_says(&frames(&["a/1.png", "a/A/1.png"]).errors(&["a"]), &["\"A\" is also in a"]);
    let long = (0..257).fold(Memory::default(), |files, number| files.with(&format!("a/{number}.png"), ""));
    assert_says(&long.errors(&["a"]), &["257 frames", "limit is 256"]);
    assert_says(
        &Memory::default().with("a.png", red_png(2045, &[1; 2045])).errors(&["a.png"]),
        &["a.png", "2045 x 1", "2044"],
    );
}

#[test]
fn an_accent_matches_whether_it_is_joined_to_its_letter_or_not() {
    let (joined, apart) = ("\u{e9}clair", "e\u{301}clair");
    for (stored, typed) in [(joined, apart), (apart, joined)] {
        let sheet = serde_json::json!({ "frames": [frame("a", 0)], "meta": { "image": format!("{typed}.png") } });
        let files = frames(&[&format!("{stored}/{stored}.png")])
            .with(&format!("{stored}/{stored}.json"), sheet.to_string())
            .with(&format!("{stored}/{typed}.overlay.json"), "{ \"trans\": 5 }");
        let output =
            files.bake_with(&Options { only: strings(&[typed]), ..options(&[&format!("{typed}/{typed}.json")]) });
        assert_eq!((output.names(), output.manifest.overlays[joined].trans), (vec![joined], 5));
    }
}

#[test]
fn a_file_for_another_tool_is_told_where_it_belongs() {
    let files = Memory::default().with("a.glb", "glTF").with("a.aseprite", "\0");
    assert_says(&files.errors(&["a.glb", "a.aseprite"]), &["a.glb: is a glTF model", "Export Sprite Sheet"]);
    let cases = [
        ("a.glb", "glTF\x02\0", "is a glTF model"),
        ("a", "glTF\x02\0", "is a glTF model"),
        ("a.gltf", "{\n\"a\": 1,\n\"b\": 2,\n}", "is a glTF model"),
        ("a.zip", "PK\x03\x04\0", "is not a table, DCC"),
        ("a.txt", "a\0b", "tab-separated"),
    ];
    for (name, bytes, phrase) in cases {
        assert_says(&inspect(name, bytes.as_bytes()).unwrap_err(), &[phrase]);
    }
}
