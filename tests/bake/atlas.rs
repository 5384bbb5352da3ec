//! The packer's pages and text files.

use std::collections::{BTreeMap, BTreeSet};

use runemason::bake::atlas::pack;
use runemason::bake::frame::{Frame, OverlayArt};
use runemason::content::overlay::{OverlayDef, PixelBox};

use super::harness::{Output, assert_says, lines};
use super::makers::Dice;

fn solid(width: u32, height: u32, red: u8) -> Frame {
    Frame { left: -3, top: -4, width, height, rgba: [red, 0, 0, 255].repeat((width * height) as usize) }
}

fn art(name: &str, frames: Vec<Frame>) -> OverlayArt {
    OverlayArt { name: name.into(), def: OverlayDef::default(), directions: vec![frames] }
}

fn packed(art: Vec<OverlayArt>) -> Output {
    Output::of(pack("overlays", art, BTreeMap::new()).expect("it packs"))
}

#[test]
fn every_sprite_has_two_clear_pixels_round_it_on_a_cropped_page() {
    let mut dice = Dice(1);
    let frames: Vec<_> =
        (1..=200).map(|red| solid(1 + dice.below(60) as u32, 1 + dice.below(60) as u32, red)).collect();
    let output = packed(vec![art("a", frames.clone())]);
    let (page, sprites) = (&output.pages["overlays-0.png"], &output.manifest.overlays["a"].sprites);
    for (red, sprite) in (1..).zip(sprites) {
        let (columns, rows) = (sprite.x..sprite.x + sprite.width, sprite.y..sprite.y + sprite.height);
        for (x, y) in
            (rows.start - 2..rows.end + 2).flat_map(|y| (columns.start - 2..columns.end + 2).map(move |x| (x, y)))
        {
            assert_eq!(
                page.at(x, y),
                if columns.contains(&x) && rows.contains(&y) { [red, 0, 0, 255] } else { [0; 4] }
            );
        }
    }
    assert_eq!(Some(page.width), sprites.iter().map(|sprite| sprite.x + sprite.width + 2).max());
    assert_eq!(Some(page.height), sprites.iter().map(|sprite| sprite.y + sprite.height + 2).max());
    assert_eq!(packed(vec![art("a", frames)]).files, output.files);
}

#[test]
fn sprites_are_trimmed_but_the_box_is_not() {
    let mut ringed = Frame { rgba: [9, 9, 9, 0].repeat(25), ..solid(5, 5, 0) };
    let blank = Frame { left: 10, ..ringed.clone() };
    for pixel in [11, 13] {
        ringed.rgba[pixel * 4 + 3] = 1;
    }
    let output = packed(vec![art("a", vec![ringed, blank])]);
    let def = &output.manifest.overlays["a"];
    assert_eq!(def.bounds, PixelBox { left: -3, top: -4, width: 18, height: 5 });
    assert_eq!(def.sprites.iter().map(|sprite| (sprite.width, sprite.height)).collect::<Vec<_>>(), [(3, 1), (0, 0)]);
    assert_eq!(output.frames("a")[0].keys().collect::<Vec<_>>(), [&(-2, -2), &(0, -2)]);
}

#[test]
fn an_overlay_stays_on_one_page_if_it_can() {
    // A page holds about 255 of these frames.
    let strips = |name, width| art(name, (1..=200).map(|red| solid(width, 1, red)).collect());
    let output = packed(vec![strips("a", 1100), strips("b", 1101)]);
    let pages = |name: &str| {
        output.manifest.overlays[name].sprites.iter().map(|sprite| &sprite.page).collect::<BTreeSet<_>>().len()
    };
    assert_eq!(["a", "b"].map(pages), [1, 1]);
    assert_eq!(output.pages.len(), 2);
}

#[test]
fn an_overlay_too_big_for_a_page_takes_several() {
    let output = packed(vec![art("a", vec![solid(2044, 1, 1), solid(1, 2044, 2)])]);
    assert_eq!(output.reds("a"), [1, 2]);
    assert_eq!(output.pages.values().map(|page| (page.width, page.height)).collect::<Vec<_>>(), [(5, 2048), (2048, 5)]);
}

#[test]
fn pages_carry_no_colour_profile() {
    let png = &packed(vec![art("a", vec![solid(1, 1, 1)])]).files[0].bytes;
    assert_eq!([&png[12..16], &png[37..41]], [b"IHDR", b"IDAT"]);
}

#[test]
fn names_stay_text_in_the_types() {
    let output = packed(vec![art("a\"; */\n\u{2028}\\", vec![solid(1, 1, 1)])]);
    let types = String::from_utf8(output.files[1].bytes.clone()).unwrap();
    assert_says(&types, &["export type OverlayName =\n  | \"a\\\"; */\\n\\u2028\\\\\";\n", "SkillNumber = never;"]);
}

#[test]
fn what_the_runtime_would_refuse_is_refused() {
    let refusal = |art| lines(&pack("overlays", art, BTreeMap::new()).unwrap_err());
    assert_says(&refusal(vec![art("a", vec![solid(1, 1, 1); 257])]), &["overlays.a.frames"]);
    assert_says(&refusal(vec![art("a", vec![solid(1, 1, 1)]); 2]), &["twice"]);
    assert_says(&refusal(vec![art("a", vec![Frame { left: i32::MAX, ..solid(1, 1, 1) }])]), &["from its anchor"]);
}
