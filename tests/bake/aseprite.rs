//! Each of Aseprite's export options is honoured, or refused by its name.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::harness::{Memory, Output, Pixels, assert_says, options};
use super::makers::aseprite::{Export, Sprite};
use super::makers::{Dice, red_png};

type Overlays = BTreeMap<String, Vec<u8>>;

const PLAIN: Export = Export {
    split_layers: false,
    split_tags: false,
    ignore_empty: false,
    chosen: None,
    item_filename: None,
    item_tag: None,
    is_command_line: false,
};

fn sprite(title: &'static str, reds: &[u8], tags: &[(&'static str, usize, usize)]) -> Sprite {
    Sprite { title, layers: vec![("Layer 1", reds.to_vec())], tags: tags.to_vec() }
}

fn blink_and_burst() -> Sprite {
    sprite("fx", &[1, 0, 3, 4, 5, 6, 7], &[("blink", 0, 2), ("burst", 3, 5)])
}

fn bake((sheet, picture): (Value, Vec<u8>)) -> Result<Output, String> {
    Memory::default().with("fx.json", sheet.to_string()).with("fx.png", picture).try_bake(&options(&["fx.json"]))
}

fn overlays(output: &Output) -> Overlays {
    output.names().into_iter().map(|name| (name.into(), output.reds(name))).collect()
}

#[track_caller]
fn expect(sheet: (Value, Vec<u8>), expected: &[(&str, &[u8])]) -> Output {
    let output = bake(sheet).expect("it should bake");
    assert_eq!(overlays(&output), expected.iter().map(|(name, reds)| ((*name).into(), reds.to_vec())).collect());
    output
}

#[track_caller]
fn refuses(sheet: (Value, Vec<u8>), phrases: &[&str]) {
    assert_says(&bake(sheet).expect_err("it should be refused"), phrases);
}

fn changed((mut sheet, picture): (Value, Vec<u8>), change: impl FnOnce(&mut Value)) -> (Value, Vec<u8>) {
    change(&mut sheet);
    (sheet, picture)
}

#[test]
fn ignore_empty_leaves_gaps_and_shifts_no_tag() {
    let export = Export { ignore_empty: true, ..PLAIN };
    expect(export.sheet(&[blink_and_burst()]), &[("blink", &[1, 0, 3]), ("burst", &[4, 5, 6])]);
    expect(export.sheet(&[sprite("fx", &[0, 2, 3, 0, 0], &[("fade", 0, 4)])]), &[("fade", &[0, 2, 3, 0, 0])]);
    expect(export.sheet(&[sprite("other", &[1, 0, 3], &[])]), &[("fx", &[1, 0, 3])]);
    let late = expect(export.sheet(&[sprite("fx", &[0, 0, 3, 4], &[])]), &[("fx", &[3, 4])]);
    assert_says(&late.warnings, &["begins with its frame 2", "Ignore Empty"]);
    let sheet = || export.sheet(&[blink_and_burst()]);
    refuses(changed(sheet(), |sheet| sheet["frames"][0]["duration"] = 50.into()), &["frame 1", "Ignore Empty"]);
    refuses(changed(sheet(), |sheet| sheet["meta"]["version"] = "1.2.25-x64".into()), &["version", "Ignore Empty"]);
}

#[test]
fn one_chosen_tag_is_known_by_its_numbers_its_name_or_its_length() {
    let burst = Export { chosen: Some("burst"), ..PLAIN };
    let numbered =
        Export { ignore_empty: true, ..PLAIN }.sheet(&[sprite("fx", &[0, 0, 0, 4, 5, 6], &blink_and_burst().tags)]);
    assert_says(&expect(numbered, &[("burst", &[4, 5, 6])]).warnings, &["tag \"blink\" has no frames"]);
    expect(Export { is_command_line: true, ..burst }.sheet(&[blink_and_burst()]), &[("burst", &[4, 5, 6])]);
    let unequal = sprite("fx", &[1, 2, 3, 4, 5], &[("blink", 0, 2), ("burst", 3, 4)]);
    assert_says(&expect(burst.sheet(&[unequal]), &[("burst", &[4, 5])]).warnings, &["taken for tag \"burst\""]);
    refuses(burst.sheet(&[blink_and_burst()]), &["Split Tags", "All frames"]);
}

#[test]
fn split_layers_gives_an_overlay_for_each_layer() {
    let layers = vec![("glow", vec![1, 2, 3]), ("core (hot)", vec![0, 12, 0])];
    let tagged = [Sprite { title: "fx", layers, tags: vec![("burst", 0, 2)] }];
    let untagged = [Sprite { tags: Vec::new(), ..tagged[0].clone() }];
    for ignore_empty in [false, true] {
        let export = Export { split_layers: true, ignore_empty, ..PLAIN };
        expect(export.sheet(&tagged), &[("burst_glow", &[1, 2, 3]), ("burst_core (hot)", &[0, 12, 0])]);
        expect(export.sheet(&untagged), &[("fx_glow", &[1, 2, 3]), ("fx_core (hot)", &[0, 12, 0])]);
    }
    refuses(Export { split_layers: true, item_filename: Some("{frame}"), ..PLAIN }.sheet(&tagged), &["Item Filename"]);
}

#[test]
fn split_tags_counts_each_tags_frames_from_its_start() {
    let nested = [sprite("fx", &[1, 2, 3, 4, 5, 6], &[("all", 1, 3), ("mid", 2, 3), ("hit 2", 5, 5)])];
    for is_command_line in [false, true] {
        let sheet = Export { split_tags: true, is_command_line, ..PLAIN }.sheet(&nested);
        let expected: [(&str, &[u8]); 3] = [("all", &[2, 3, 4]), ("mid", &[3, 4]), ("hit 2", &[6])];
        expect(sheet.clone(), &expected);
        if !is_command_line {
            expect(changed(sheet, |sheet| sheet["meta"]["frameTags"] = json!([])), &expected);
        }
    }
}

#[test]
fn several_sprites_each_have_their_own_tags() {
    let fire = sprite("fire", &[1, 2, 3], &[("idle", 0, 0), ("roar", 1, 2)]);
    let (ice, icon) = (sprite("ice", &[11, 12], &[("idle", 0, 1)]), sprite("icon", &[21], &[]));
    let expected: [(&str, &[u8]); 4] =
        [("fire_idle", &[1]), ("roar", &[2, 3]), ("ice_idle", &[11, 12]), ("icon", &[21])];
    let all = [fire, ice, icon];
    expect(PLAIN.sheet(&all[..2]), &expected[..3]);
    expect(Export { split_tags: true, ..PLAIN }.sheet(&all), &expected);
    refuses(PLAIN.sheet(&all), &["3 sprites", "Item Tag", "{title}_{tag}"]);
    let output = bake(Export { item_tag: Some("{title}_{tag}"), ..PLAIN }.sheet(&all)).unwrap();
    assert_eq!(output.names(), ["fire_idle", "fire_roar", "ice_idle", "icon"]);
    let one_each = [sprite("a", &[1, 2], &[("long", 0, 1)]), sprite("b", &[3], &[("short", 0, 0)])];
    expect(PLAIN.sheet(&one_each), &[("long", &[1, 2]), ("short", &[3])]);
    let untagged = all.map(|sprite| Sprite { tags: Vec::new(), ..sprite });
    expect(PLAIN.sheet(&untagged), &[("fire", &[1, 2, 3]), ("ice", &[11, 12]), ("icon", &[21])]);
}

#[test]
fn the_artists_own_item_filename_is_read_where_it_says_enough() {
    let whole = [sprite("fx", &[1, 2, 3, 4, 5], &[("blink", 0, 1), ("burst", 2, 4)])];
    let named = |format| Export { item_filename: Some(format), ..PLAIN };
    for format in
        ["{frame}", "{frame1}", "{tag}_{tagframe}", "{title}--{tag}--{frame}", "{title} {tag} {frame}.ase", ""]
    {
        expect(named(format).sheet(&whole), &[("blink", &[1, 2]), ("burst", &[3, 4, 5])]);
    }
    let nested = [sprite("fx", &[1, 2, 3, 4], &[("all", 0, 3), ("end", 2, 3)])];
    for format in ["{title} #{tag} {frame}.aseprite", "{title} #{tag} {tagframe}.aseprite", "{tag}_{tagframe}"] {
        expect(named(format).sheet(&nested), &[("all", &[1, 2, 3, 4]), ("end", &[3, 4])]);
    }
    for format in ["{frame}", "{tag}:{tagframe}"] {
        let sheet = Export { ignore_empty: true, ..named(format) }.sheet(&[blink_and_burst()]);
        expect(sheet, &[("blink", &[1, 0, 3]), ("burst", &[4, 5, 6])]);
    }
    refuses(named("{title} {frame1}.aseprite").sheet(&whole), &["{frame1}", "Ignore Empty"]);
    refuses(
        Export { ignore_empty: true, ..named("{title}") }.sheet(&[sprite("fx", &[1, 0, 3], &[("a", 0, 2)])]),
        &["Item Filename"],
    );
}

/// One or two layers of two to seven frames, with tags that may nest and leave frames out. `next` is the next red.
fn random_sprite(dice: &mut Dice, title: &'static str, names: [&'static str; 3], next: &mut u8) -> Sprite {
    let length = 2 + dice.below(6);
    let mut layers = Vec::new();
    for name in &["glow", "core"][..=dice.below(2)] {
        let reds = (0..length).map(|frame| if frame > 0 && dice.below(5) == 0 { 0 } else { *next + frame as u8 });
        layers.push((*name, reds.collect()));
        *next += length as u8;
    }
    let mut ranges: Vec<_> = (0..=dice.below(3)).map(|_| [dice.below(length), dice.below(length)]).collect();
    ranges.iter_mut().for_each(|range| range.sort_unstable());
    ranges.sort_by_key(|[from, to]| (*from, std::cmp::Reverse(*to)));
    ranges.dedup();
    Sprite { title, layers, tags: names.into_iter().zip(ranges).map(|(name, [from, to])| (name, from, to)).collect() }
}

#[test]
fn whatever_the_options_a_tag_has_its_own_frames_or_an_option_is_named() {
    let (mut dice, mut refused) = (Dice(1), 0);
    let rounds = if std::env::var_os("RUNEMASON_FULL").is_some() { 50_000 } else { 200 };
    for _ in 0..rounds {
        let mut next = 1;
        let kinds = [("fire", ["rise", "burn", "fade"]), ("ice", ["form", "hold", "melt"])];
        let sprites: Vec<_> =
            (0..=dice.below(2)).map(|at| random_sprite(&mut dice, kinds[at].0, kinds[at].1, &mut next)).collect();
        let [split_layers, split_tags, ignore_empty, is_command_line] = [(); 4].map(|()| dice.below(2) == 0);
        let export = Export { split_layers, split_tags, ignore_empty, is_command_line, ..PLAIN };
        // By tag, its frames in each layer that has any.
        let mut expected = BTreeMap::<_, Vec<Vec<u8>>>::new();
        for (sprite, &(tag, from, to)) in sprites.iter().flat_map(|one| one.tags.iter().map(move |tag| (one, tag))) {
            let layers = if split_layers { (0..sprite.layers.len()).map(Some).collect() } else { vec![None] };
            let runs = layers.into_iter().map(|layer| (from..=to).map(|frame| sprite.red(layer, frame)).collect());
            expected
                .insert(tag, runs.filter(|run: &Vec<u8>| !ignore_empty || run.iter().any(|red| *red > 0)).collect());
        }
        // A lone sprite with nothing in a whole tag looks like one chosen tag, and may be taken for that.
        let looks_chosen = sprites.len() == 1 && !split_layers && !split_tags && expected.values().any(Vec::is_empty);
        if looks_chosen || expected.values().all(Vec::is_empty) {
            continue;
        }
        match bake(export.sheet(&sprites)) {
            Ok(output) => {
                for (tag, mut runs) in expected {
                    let own = overlays(&output).into_iter().filter(|(name, _)| name.starts_with(tag));
                    let mut found: Vec<_> = own.map(|(_, reds)| reds).collect();
                    found.sort();
                    runs.sort();
                    assert_eq!(found, runs, "{tag} of {sprites:?} with {export:?}");
                }
            }
            Err(message) => {
                let is_unclear = !split_tags && (ignore_empty || sprites.len() > 1);
                let names_option = ["Ignore Empty", "Item Tag"].iter().any(|option| message.contains(option));
                assert!(is_unclear && names_option, "{message} for {sprites:?} with {export:?}");
                refused += 1;
            }
        }
    }
    assert!(refused < rounds / 5, "{refused} of {rounds} were refused");
}

#[test]
fn a_tag_repeats_as_often_as_it_says_also_inside_another() {
    let played = |tags: Value| {
        let sheet = PLAIN.sheet(&[sprite("fx", &[1, 2, 3, 4], &[])]);
        bake(changed(sheet, |sheet| sheet["meta"]["frameTags"] = tags)).map(|output| output.reds("t"))
    };
    let tag = |direction: &str, repeat: Value| json!([{ "name": "t", "from": 0, "to": 2, "direction": direction, "repeat": repeat }]);
    assert_eq!(played(tag("forward", "3".into())).unwrap(), [1, 2, 3, 1, 2, 3, 1, 2, 3]);
    assert_eq!(played(tag("reverse", 2.into())).unwrap(), [3, 2, 1, 3, 2, 1]);
    assert_eq!(played(tag("pingpong", "1".into())).unwrap(), [1, 2, 3]);
    assert_eq!(played(tag("pingpong", "2".into())).unwrap(), [1, 2, 3, 2, 1]);
    assert_eq!(played(tag("pingpong_reverse", "3".into())).unwrap(), [3, 2, 1, 2, 3, 2, 1]);
    let nested = json!([{ "name": "t", "from": 0, "to": 3 }, { "name": "in", "from": 1, "to": 2, "repeat": "2" }]);
    assert_eq!(played(nested).unwrap(), [1, 2, 3, 2, 3, 4]);
    assert_says(&played(tag("forward", "4000000000".into())).unwrap_err(), &["limit"]);
    assert_says(&played(tag("forward", "often".into())).unwrap_err(), &["\"often\"", "repeat"]);
}

#[test]
fn slices_count_the_sprites_own_frames() {
    let key = |frame: u32, x: i32| json!({ "frame": frame, "bounds": { "x": x, "y": 0 }, "pivot": { "x": 0, "y": 0 } });
    let with = |sheet, slices: Value| changed(sheet, |sheet| sheet["meta"]["slices"] = slices);
    let lefts = |output: &Output, name: &str| -> Vec<_> {
        output.manifest.overlays[name].sprites.iter().map(|sprite| -sprite.anchor_x).collect()
    };
    let sheet = Export { ignore_empty: true, ..PLAIN }.sheet(&[blink_and_burst()]);
    let output = bake(with(sheet, json!([{ "keys": [key(0, 10), key(4, 20)] }]))).unwrap();
    assert_eq!(lefts(&output, "burst"), [10, 20, 20]);
    let two = || PLAIN.sheet(&[sprite("fire", &[1], &[]), sprite("ice", &[2], &[])]);
    let output = bake(with(two(), json!([{ "keys": [key(0, 10)] }, { "keys": [key(0, 20)] }]))).unwrap();
    assert_eq!(["fire", "ice"].map(|name| lefts(&output, name)), [[10], [20]]);
    refuses(with(two(), json!([{ "keys": [key(0, 10)] }])), &["2 sprites", "Slices"]);
}

#[test]
fn inner_padding_moves_nothing_and_split_grid_is_refused() {
    let sheet = |side: u32, x: u32, source: u32| {
        let frame = json!({
            "filename": "fx.aseprite", "frame": { "x": 0, "y": 0, "w": side, "h": side }, "duration": 100,
            "spriteSourceSize": { "x": x, "y": 0, "w": 1, "h": 1 }, "sourceSize": { "w": source, "h": 1 },
        });
        // Extrude repeats the edge into the padding.
        (json!({ "frames": [frame] }), red_png(3, &[9, 9, 9, 9, 5, 9, 9, 9, 9]))
    };
    assert_eq!(bake(sheet(3, 3, 4)).unwrap().frames("fx"), [Pixels::from([((1, -1), [5, 0, 0, 255])])]);
    refuses(sheet(1, 1, 1), &["Split Grid"]);
}
