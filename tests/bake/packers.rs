//! What TexturePacker's settings do to a sheet.

use runemason::content::overlay::PixelBox;
use serde_json::{Value, json};

use super::harness::{Memory, Pixels, assert_says};
use super::makers::{png, red_png};
use super::sheets::{frame, strip};

fn frames(names: &[&str]) -> Vec<Value> {
    (0..).zip(names).map(|(x, name)| frame(name, x)).collect()
}

/// Frames 1 and 3 in one sheet, and 2 and 4 in the other.
fn multipack(change: impl Fn(usize, &mut Value)) -> Memory {
    let pages = [(["boom_1.png", "boom_3.png"], [1, 3]), (["boom_2.png", "boom_4.png"], [2, 4])];
    pages.iter().enumerate().fold(Memory::default(), |files, (page, (names, reds))| {
        let mut sheet = json!({ "frames": frames(names), "meta": { "image": format!("fx-{page}.png") } });
        change(page, &mut sheet);
        let files = files.with(&format!("art/fx-{page}.json"), sheet.to_string());
        files.with(&format!("art/fx-{page}.png"), red_png(2, reds))
    })
}

#[test]
fn a_multipack_is_one_sheet_from_any_of_its_files() {
    let pixi = multipack(|page, sheet| {
        sheet["meta"]["related_multi_packs"] = json!([format!("fx-{}.json", 1 - page)]);
        if page == 0 {
            sheet["animations"] = json!({ "boom": ["boom_1.png", "boom_2.png", "boom_3.png", "boom_4.png"] });
        }
    });
    let plain = multipack(|_, sheet| sheet["meta"]["smartupdate"] = "one hash".into());
    for (files, name) in [(&pixi, "boom"), (&plain, "fx")] {
        for source in ["art", "art/fx-0.json", "art/fx-1.png"] {
            let output = files.bake(&[source]);
            assert_eq!((output.names(), output.reds(name)), (vec![name], vec![1, 2, 3, 4]));
        }
    }
    assert_says(&pixi.without("art/fx-1.json").errors(&["art"]), &["multipack", "\"fx-1.json\" is not beside it"]);
    let unrelated = multipack(|page, sheet| sheet["meta"]["smartupdate"] = page.to_string().into());
    assert_eq!(unrelated.bake(&["art"]).names(), ["fx-0", "fx-1"]);
}

#[test]
fn a_polygon_keeps_its_neighbours_pixels_out() {
    let packed = |name: &str, outline: Value, triangles: Value| json!({ "filename": name, "frame": { "x": 1, "y": 0, "w": 3, "h": 3 }, "verticesUV": outline, "triangles": triangles });
    let bake = |frames: Value| {
        let picture = red_png(4, &[9, 1, 1, 0, 9, 1, 0, 2, 9, 0, 2, 2]);
        strip(&json!({ "frames": frames }).to_string()).with("art/fx.png", picture)
    };
    let upper = packed("boom_1", json!([[1, 0], [4, 0], [1, 3]]), json!([[0, 1, 2]]));
    let lower = packed("boom_2", json!([[4, 3], [4, 0], [1, 3]]), json!([[0, 1, 2]]));
    let pixels = |red: u8, places: [(i32, i32); 3]| Pixels::from(places.map(|place| (place, [red, 0, 0, 255])));
    assert_eq!(
        bake(json!([upper, lower])).bake(&["art"]).frames("fx"),
        [pixels(1, [(-1, -3), (0, -3), (-1, -2)]), pixels(2, [(1, -2), (0, -1), (1, -1)])]
    );
    assert_says(&bake(json!([packed("a", json!([[0, 0]]), json!([[0, 0, 1]]))])).errors(&["art"]), &["verticesUV"]);
}

#[test]
fn series_and_stills_are_overlays_of_their_own() {
    let names = ["fire_1.png", "fire_10.png", "fire_2.png", "ice_1.png", "ice_2.png", "icon.png", "fire.png"];
    let reds = [1, 10, 2, 11, 12, 20, 30];
    let sheet = strip(&json!({ "frames": frames(&names) }).to_string()).with("art/fx.png", red_png(7, &reds));
    let folder = (names.iter().zip(reds))
        .fold(Memory::default(), |files, (name, red)| files.with(&format!("art/{name}"), red_png(1, &[red])));
    for output in [sheet, folder].map(|files| files.bake(&["art"])) {
        assert_eq!(output.names(), ["fire", "fire.png", "ice", "icon"]);
        let expected: [&[u8]; 4] = [&[1, 2, 10], &[30], &[11, 12], &[20]];
        assert_eq!(["fire", "fire.png", "ice", "icon"].map(|name| output.reds(name)), expected);
    }
    let listed = json!({ "frames": frames(&names[3..6]), "animations": { "frost": ["ice_2.png", "ice_1.png"] } });
    let output = strip(&listed.to_string()).bake(&["art"]);
    assert_eq!((output.names(), output.reds("frost")), (vec!["frost", "icon"], vec![2, 1]));
}

#[test]
fn a_scaled_sheet_gives_the_arts_own_size() {
    // The left half is solid. The right half has one solid pixel of four.
    let rgba = [[40, 255], [80, 255], [200, 255], [0, 0], [40, 255], [80, 255], [0, 0], [0, 0]];
    let rgba = rgba.map(|[red, alpha]| [red, 0, 0, alpha]);
    let picture = png(4, 2, rgba.as_flattened(), |encoder| encoder.set_color(png::ColorType::Rgba));
    let frames = json!([{ "frame": { "x": 0, "y": 0, "w": 4, "h": 2 }, "pivot": { "x": 0.5, "y": 0 } }]);
    let files = |sheet: Value| strip(&sheet.to_string()).with("art/fx.png", picture.clone());
    let with_scale = |scale: Value| files(json!({ "frames": frames, "meta": { "scale": scale } }));
    let phaser = files(json!({ "textures": [{ "image": "fx.png", "scale": 2, "frames": frames }] }));
    for files in [with_scale("2".into()), phaser] {
        let halved = Pixels::from([((-1, 0), [60, 0, 0, 255]), ((0, 0), [200, 0, 0, 64])]);
        assert_eq!(files.bake(&["art"]).frames("fx"), [halved]);
    }
    let doubled = with_scale(0.5.into()).bake(&["art"]);
    assert_eq!(doubled.manifest.overlays["fx"].bounds, PixelBox { left: -4, top: 0, width: 8, height: 4 });
    assert_eq!([-4, -3, -2, -1].map(|x| doubled.frames("fx")[0][&(x, 3)][0]), [40, 40, 80, 80]);
    assert_says(&with_scale("0".into()).errors(&["art"]), &["scale of 0"]);
}

#[test]
fn a_picture_of_another_size_than_its_json_says_is_refused() {
    let sheet = json!({ "frames": frames(&["a_1", "a_2"]), "meta": { "size": { "w": 2, "h": 1 } } });
    assert_says(&strip(&sheet.to_string()).errors(&["art"]), &["fx.json", "2 x 1", "fx.png has 4 x 1"]);
}

#[test]
fn whole_numbers_may_have_a_decimal_point() {
    let sheet = r#"{ "frames": { "a 0.0": { "frame": { "x": 1.0, "y": 0.0, "w": 1.0, "h": 1e0 }, "duration": 50.0 } },
        "meta": { "frameTags": [{ "name": "1.0", "from": 0.0, "to": -0.0 }] } }"#;
    let output = strip(sheet).with("art/overlay.json", r#"{ "trans": 5.0, "anchor": [0.0, 2.0] }"#).bake(&["art"]);
    let def = &output.manifest.overlays["1.0"];
    assert_eq!((output.reds("1.0"), def.anim_rate, def.trans, def.bounds.top), (vec![2], 20, 5, -2));
}
