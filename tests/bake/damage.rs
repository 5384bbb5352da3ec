//! Every reader, on files cut short and changed at random. A damaged file is refused with a reason, or else what is
//! read is what the file now says. In wasm a panic would end the process.

use std::fmt::Debug;
use std::ops::Range;

use runemason::bake::dcc::{IndexedFrame, decode};
use serde_json::{Value, json};

use super::harness::{Memory, Output, assert_says, inspect, options};
use super::makers::dcc::{Style, animation, encode};
use super::makers::mpq::{self, Member, archive, member};
use super::makers::{Dice, OVERLAY_TXT, SKILLS_TXT, dot, game, overlay_table, pal_dat, red_png, sprite_path};
use super::mpq::{extract, mixed_sectors};
use super::sheets::{frame, strip};

fn rounds() -> usize {
    if std::env::var_os("RUNEMASON_FULL").is_some() { 20_000 } else { 400 }
}

fn mutated(whole: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    for _ in 0..=dice.below(3) {
        let place = dice.below(bytes.len());
        match dice.below(6) {
            0 => bytes[place] ^= 1 << dice.below(8),
            1 => bytes[place] = dice.below(256) as u8,
            2 => bytes[place..].iter_mut().take(4).for_each(|byte| *byte = 0xFF),
            3 => bytes[place..].iter_mut().take(4).for_each(|byte| *byte = 0),
            4 => bytes[place] = whole[dice.below(whole.len())],
            _ => bytes.insert(place, b"9\t\"\n-"[dice.below(5)]),
        }
    }
    bytes
}

/// `check` is given the whole file, and each changed one that is accepted, with what was read from it.
#[track_caller]
fn check_changes<T>(whole: &[u8], read: impl Fn(&[u8]) -> Result<T, String>, check: impl Fn(&[u8], T)) {
    check(whole, read(whole).expect("the whole file is accepted"));
    let mut dice = Dice(whole.len() as u64);
    let mut refused = 0;
    for _ in 0..rounds() {
        let bytes = mutated(whole, &mut dice);
        match read(&bytes) {
            Ok(value) => check(&bytes, value),
            Err(reason) => {
                assert!(!reason.trim().is_empty(), "{bytes:?} is refused without a reason");
                refused += 1;
            }
        }
    }
    assert!(refused > 0);
}

/// Each refusal must say `phrase`.
#[track_caller]
fn refuses_every_cut<T: Debug>(whole: &[u8], read: impl Fn(&[u8]) -> Result<T, String>, phrase: &str) {
    for length in 0..whole.len() {
        let reason = read(&whole[..length]).expect_err(&format!("{length} of {} bytes", whole.len()));
        assert_says(&reason, &[phrase]);
    }
}

fn baker(files: &Memory, path: &str, source: &str) -> impl Fn(&[u8]) -> Result<Output, String> {
    move |bytes| files.clone().with(path, bytes).try_bake(&options(&[source]))
}

/// The colour of every pixel that shows, in any frame.
fn colors(output: &Output) -> Vec<[u8; 4]> {
    output.names().iter().flat_map(|name| output.frames(name)).flat_map(|frame| frame.into_values()).collect()
}

#[test]
fn a_damaged_sprite_is_refused_or_has_the_frames_that_its_header_counts() {
    let directions = [animation(&mut Dice(1), 3), animation(&mut Dice(2), 3)];
    let elaborate =
        Style { raw: true, equal: true, partial_masks: true, optional_bytes: 1, wide: true, ..Style::default() };
    let (files, path) = (game(&["a A NumDirections=2"]), sprite_path("game", "A"));
    for style in [Style::default(), elaborate] {
        let whole = encode(&directions, style);
        refuses_every_cut(&whole, decode, "truncated");
        check_changes(&whole, decode, |bytes, read| {
            let frames = u32::from_le_bytes([bytes[3], bytes[4], bytes[5], bytes[6]]) as usize;
            assert_eq!(read.iter().map(Vec::len).collect::<Vec<_>>(), vec![frames; bytes[2].into()]);
            for IndexedFrame { bounds, indices } in read.iter().flatten() {
                assert_eq!(indices.len(), (bounds.width * bounds.height) as usize);
            }
        });
        check_changes(&whole, baker(&files, &path, "game"), |bytes, output| {
            let frames = decode(bytes).expect("only what decodes is baked").into_iter().flatten();
            let indices = frames.flat_map(|frame| frame.indices).filter(|index| *index > 0);
            let mut wanted: Vec<_> = indices.map(|index| [index, 100, 255 - index, 255]).collect();
            let mut found = colors(&output);
            wanted.sort_unstable();
            found.sort_unstable();
            assert_eq!(found, wanted);
        });
    }
}

#[test]
fn a_damaged_archive_is_refused_or_gives_the_whole_file_and_with_checksums_the_very_same() {
    let ways = [
        (mpq::IMPLODED, 0, false),
        (mpq::IMPLODED | mpq::ENCRYPTED | mpq::KEY_USES_POSITION, 0, false),
        (mpq::COMPRESSED | mpq::SECTOR_CHECKSUMS, mpq::ZLIB, true),
        (mpq::COMPRESSED | mpq::SINGLE_UNIT, mpq::BZIP2, true),
        (mpq::COMPRESSED, mpq::PKWARE, false),
    ];
    let read = |bytes: &[u8]| extract(bytes.to_vec(), "a");
    for (flags, method, has_checksums) in ways {
        for content in [mixed_sectors(), vec![5; 3000]] {
            let whole = archive(&[Member { flags, method, ..member("a", content.clone()) }]);
            refuses_every_cut(&whole, read, "is ");
            // Nothing guards the file's entry, which comes last, nor the checksums and the offsets that lead to them.
            let sectors = content.len().div_ceil(mpq::SECTOR_BYTES);
            let (entry, tables) = (whole.len() - 16, whole.len() - 16 * (mpq::SLOTS + 1));
            let guards = [32 + 4 * sectors..40 + 4 * sectors, tables - 4 * sectors..tables];
            check_changes(&whole, read, |bytes, file| {
                let is_intact = |part: Range<usize>| bytes[part.clone()] == whole[part];
                if is_intact(entry..whole.len()) {
                    assert_eq!(file.len(), content.len(), "flags {flags:#x}");
                    let is_guarded = has_checksums && guards.clone().into_iter().all(is_intact);
                    assert!(file == content || !is_guarded, "flags {flags:#x}");
                }
            });
        }
    }
}

#[test]
fn a_damaged_table_is_refused_or_bakes_only_overlays_that_it_names() {
    let files = game(&["a A"]).with(&sprite_path("game", "A"), dot(1));
    let overlays = overlay_table(&["a A 1ofN=2", "b A", "c null"]);
    let skills = "skill\tId\tcastoverlay\nBolt\t36\ta\n\"Kick\"\t1\t\n";
    for (path, text) in [(OVERLAY_TXT, overlays.as_str()), (SKILLS_TXT, skills)] {
        let full_path = format!("game/{path}");
        let read = baker(&files, &full_path, "game");
        let columns = |line: &str| line.split('\t').count();
        // A table that is cut in a row's last cell, or after it, is still a table. A lone quote is a blank row.
        for cut in (text.find('\n').expect("there are rows") + 1..text.len()).map(|length| &text[..length]) {
            let (first, last) = (cut.lines().next(), cut.lines().last());
            if first.map(columns) != last.map(columns) && last != Some("\"") {
                assert_says(&read(cut.as_bytes()).expect_err(cut), &[path]);
            }
        }
        check_changes(text.as_bytes(), read, |bytes, output| {
            let table = if path == OVERLAY_TXT { bytes } else { b"\na\t" };
            let rows = String::from_utf8_lossy(table).to_lowercase().replace('"', "");
            for name in output.names().into_iter().filter(|name| name.is_ascii()) {
                assert!(rows.contains(&name.to_lowercase().replace('"', "")), "{name} is not in {rows}");
            }
            assert!(colors(&output).iter().all(|color| *color == [1, 100, 254, 255]));
        });
    }
}

#[test]
fn a_damaged_palette_is_refused_or_has_the_colours_of_its_bytes() {
    for (name, whole, stride, channels) in
        [("pal.dat", pal_dat(), 3, [2, 1, 0]), ("pal.pl2", vec![0; 1024], 4, [0, 1, 2])]
    {
        let read = |bytes: &[u8]| inspect(name, bytes);
        refuses_every_cut(&whole, read, name);
        check_changes(&whole, read, |bytes, (found, _)| {
            let wanted: Vec<_> = bytes.chunks(stride).take(256).map(|color| channels.map(|at| color[at])).collect();
            assert_eq!(found["palette"], json!(wanted));
        });
    }
}

#[test]
fn a_damaged_picture_is_refused_or_unchanged_and_a_damaged_sheet_shows_only_its_picture() {
    let turned = json!({
        "frame": { "x": 0, "y": 0, "w": 1, "h": 4 }, "rotated": true, "duration": 100, "pivot": { "x": 0.5, "y": 1 },
        "spriteSourceSize": { "x": 1, "y": 1 }, "sourceSize": { "w": 9, "h": 9 },
    });
    let tags = json!([{ "name": "t", "from": 0, "to": 1, "direction": "pingpong" }]);
    let sheet =
        json!({ "frames": [turned, frame("b", 1)], "meta": { "image": "fx.png", "frameTags": tags } }).to_string();
    let files = strip(&sheet);

    let (picture, read) = (red_png(4, &[1, 2, 3, 4]), baker(&files, "art/fx.png", "art"));
    let undamaged = colors(&files.bake(&["art"]));
    refuses_every_cut(&picture, &read, "fx.png");
    check_changes(&picture, read, |_, output| assert_eq!(colors(&output), undamaged));

    let settings = r#"{"name":"n","anchor":[1,2],"directions":2,"trans":5}"#;
    for (path, source, text) in [("art/fx.json", "art/fx.json", sheet.as_str()), ("art/overlay.json", "art", settings)]
    {
        let read = baker(&files, path, source);
        refuses_every_cut(text.as_bytes(), &read, path);
        check_changes(text.as_bytes(), read, |bytes, output| {
            serde_json::from_str::<Value>(&String::from_utf8_lossy(bytes)).expect("only JSON is accepted");
            assert!(colors(&output).iter().all(|color| matches!(color, [1..=4, 0, 0, 255])));
        });
    }
}
