//! Game folders: which file wins, what is chosen, and what is said of anything missing.

use runemason::bake::Options;
use runemason::bake::dcc::IndexedFrame;

use super::harness::{Memory, Pixels, assert_says, options, strings};
use super::makers::dcc::{Style, animation, encode, points};
use super::makers::mpq::{DELETE_MARKER, Member, archive, member};
use super::makers::{Dice, OVERLAY_TXT, PAL_DAT, SKILLS_TXT, dot, game, overlay_table, pal_dat, pl2, sprite_path};

const FLAME: &str = "data/global/overlays/Flame.dcc";

fn fire() -> Memory {
    game(&["fire Flame"]).with(&sprite_path("game", "Flame"), dot(1))
}

fn only(names: &[&str]) -> Options {
    Options { only: strings(names), ..options(&["game"]) }
}

#[test]
fn a_sprite_keeps_its_exact_colours_anchors_and_frame_count() {
    let directions = [animation(&mut Dice(4), 3), animation(&mut Dice(5), 3)];
    let output = fire().with(&sprite_path("game", "Flame"), encode(&directions, Style::default())).bake(&["game"]);
    let def = &output.manifest.overlays["fire"];
    assert_eq!((def.frames, def.directions, def.anim_rate, def.offset), (3, 2, 12, [-5, 7]));
    let expected = |frame: &IndexedFrame| -> Pixels {
        let shown = points(frame.bounds).into_iter().zip(frame.indices.clone()).filter(|(_, index)| *index != 0);
        shown.map(|(point, index)| (point, [index, 100, 255 - index, 255])).collect()
    };
    assert_eq!(output.frames("fire"), directions.iter().flatten().map(expected).collect::<Vec<_>>());
}

#[test]
fn loose_files_beat_the_patch_then_the_expansion_then_the_base() {
    let mut files = fire();
    let archives = ["game/patch_d2.MPQ", "game/D2Exp.mpq", "game/D2DATA.MPQ"];
    for (index, path) in (2..).zip(archives) {
        files = files.with(path, archive(&[member(FLAME, dot(index))]));
    }
    for (red, strongest) in (1..).zip([&sprite_path("game", "Flame"), archives[0], archives[1], archives[2]]) {
        assert_eq!(files.bake(&["game"]).reds("fire"), [red]);
        files = files.without(strongest);
    }
}

#[test]
fn a_patch_can_delete_a_file() {
    let marker = Member { flags: DELETE_MARKER, ..member(FLAME, "") };
    let files = game(&["fire Flame"]).with("game/d2data.mpq", archive(&[member(FLAME, dot(1))]));
    assert_says(&files.with("game/Patch_D2.mpq", archive(&[marker])).errors(&["game"]), &["has no art"]);
}

#[test]
fn later_sources_win_whatever_their_form() {
    let files = fire()
        .with("one.mpq", archive(&[member(FLAME, dot(2))]))
        .with(&sprite_path("mods/Mine/Mine.mpq", "flame"), dot(3))
        .with("loose/FLAME.dcc", dot(4));
    let forms = [
        ("one.mpq", 2),
        ("mods/Mine", 3),
        ("mods/Mine/Mine.mpq", 3),
        ("mods/Mine/Mine.mpq/data", 3),
        ("loose", 4),
        ("loose/FLAME.dcc", 4),
    ];
    for (source, red) in forms {
        assert_eq!(files.bake(&["game", source]).reds("fire"), [red], "{source}");
        assert_eq!(files.bake(&[source, "game"]).reds("fire"), [1], "{source}");
    }
    let retabled = files.with("mine.csv", overlay_table(&["ember Flame"]));
    assert_eq!(retabled.bake(&["game", "mine.csv"]).names(), ["ember"]);
}

#[test]
fn paths_match_in_any_case_and_with_either_slash() {
    let files = Memory::default()
        .with("game/DATA/Global/EXCEL/overlay.TXT", overlay_table(&["a Expansion\\One", "b expansion/TWO"]))
        .with("game/DATA/Global/Palette/act1/Pal.DAT", pal_dat())
        .with("game/DATA/Global/overlays/EXPANSION/one.DCC", dot(1))
        .with("game/DATA/Global/overlays/expansion/two.dcc", dot(2));
    let output = files.bake(&["game"]);
    assert_eq!([output.reds("a"), output.reds("b")], [[1], [2]]);
    let twins = files.with("game/DATA/Global/overlays/expansion/one.dcc", dot(3));
    assert_says(&twins.errors(&["game"]), &["differs only in letter case"]);
}

#[test]
fn only_the_needed_parts_of_an_archive_are_read() {
    let music = Member { flags: 0, ..member("music.wav", vec![0; 8 << 20]) };
    let files = game(&["fire Flame"]).with("game/d2data.mpq", archive(&[music, member(FLAME, dot(1))]));
    files.bake(&["game"]);
    assert!(files.bytes_read.get() < 4096, "{} bytes", files.bytes_read.get());
}

#[test]
fn the_palette_is_the_given_one_or_the_strongest_sources() {
    let green = |files: &Memory, options: &Options| files.bake_with(options).frames("fire")[0][&(0, 0)];
    let files = fire().with("game/d2data.mpq", archive(&[member("data/global/palette/act1/pal.pl2", pl2(10))]));
    assert_eq!(green(&files, &options(&["game"])), [1, 100, 254, 255]);
    let files = files.without(&format!("game/{PAL_DAT}")).with("mine", pl2(20)).with("cut.pl2", &pl2(20)[..768]);
    assert_eq!(green(&files, &options(&["game"])), [1, 10, 254, 255]);
    let given = |path: &str| Options { palette: Some(path.into()), ..options(&["game"]) };
    assert_eq!(green(&files, &given("mine")), [1, 20, 254, 255]);
    assert_says(&files.try_bake(&given("cut.pl2")).unwrap_err(), &["cut.pl2: is truncated"]);
    assert_says(&files.without("game/d2data.mpq").errors(&["game"]), &["has no palette", "--palette"]);
}

fn incomplete() -> Memory {
    let skills = "skill\tId\tcastoverlay\nBolt\t36\tFIRE\nNova\t48\tgone\nOdd\t50\tfirr\nKick\t1\t\n";
    game(&["fire Flame 1ofN=3", "gone Absent", "ember Flame", "null NULL", "last Flame 1ofN=2"])
        .with(&sprite_path("game", "Flame"), dot(1))
        .with(&format!("game/{SKILLS_TXT}"), skills)
}

#[test]
fn one_run_lists_everything_missing_or_corrupt_and_the_ways_out() {
    let errors = incomplete().with(&sprite_path("game", "Flame"), &dot(1)[..30]).errors(&["game"]);
    let cases = [
        "Overlay.txt: line 3: \"gone\" has no art: no source has data/global/overlays/Absent.dcc",
        "Overlay.txt: line 6: \"last\" has a 1ofN of 2",
        "Skills.txt: line 4",
        "no overlay \"firr\" (did you mean \"fire\"?)",
        "Flame.dcc: is truncated",
        "--only",
        "--skip-missing",
    ];
    assert_says(&errors, &cases);
}

#[test]
fn skipping_what_is_missing_warns_and_leaves_no_reference_to_it() {
    let output = incomplete().bake_with(&Options { skip_missing: true, ..options(&["game"]) });
    assert_eq!(output.names(), ["ember", "fire", "last", "null"]);
    assert_eq!(output.manifest.overlays["fire"].one_of, ["fire", "ember"]);
    assert_eq!(output.manifest.overlays["null"].sprites, []);
    assert_eq!(
        serde_json::json!(output.manifest.skills),
        serde_json::json!({ "36": { "name": "Bolt", "castOverlay": "fire" } })
    );
    assert_says(&output.warnings, &["\"gone\"", "\"firr\"", "1ofN"]);
}

#[test]
fn skipping_does_not_pass_over_a_corrupt_file() {
    let files = fire().with(&sprite_path("game", "Flame"), "GIF89a");
    assert_says(&files.try_bake(&Options { skip_missing: true, ..options(&["game"]) }).unwrap_err(), &["not a DCC"]);
}

#[test]
fn only_takes_any_case_brings_alternatives_and_ignores_the_rest() {
    let output = incomplete().bake_with(&only(&["EMBER"]));
    assert_eq!((output.names(), output.manifest.skills.len(), output.warnings.as_str()), (vec!["ember"], 0, ""));
    let whole = incomplete().with(&sprite_path("game", "Absent"), dot(2));
    assert_eq!(whole.bake_with(&only(&["fire"])).names(), ["ember", "fire", "gone"]);
    assert_says(
        &incomplete().try_bake(&only(&["embr", "gone"])).unwrap_err(),
        &["did you mean \"ember\"", "\"gone\" has no art"],
    );
}

#[test]
fn palette_effects_get_a_warning() {
    let files = fire().with(
        &format!("game/{OVERLAY_TXT}"),
        overlay_table(&["a Flame Trans=6", "b Flame Trans=7", "c Flame Trans=8"]),
    );
    let warnings = files.bake(&["game"]).warnings;
    assert_says(&warnings, &["\"a\" has Trans 6", "\"b\" has Trans 7"]);
    assert_eq!(warnings.lines().count(), 2);
}

#[test]
fn no_filename_leaves_the_sources() {
    for filename in ["..\\..\\..\\..\\secret", "a/../../../../../secret", "/secret", "\\\\host\\secret", "C:secret"] {
        let files = game(&[&format!("fire {filename}")])
            .with("secret.dcc", dot(1))
            .with(&sprite_path("game", "secret"), dot(1));
        assert_says(&files.errors(&["game"]), &["line 2", "leads outside"]);
    }
}

#[test]
fn each_useless_source_is_named() {
    let files =
        Memory::default().with("docs/readme.md", "hello").with("bad.mpq", "hello").with("levels.txt", "a\tb\n1\t2\n");
    let errors = files.errors(&["docs", "bad.mpq", "levels.txt", "absent"]);
    assert_says(
        &errors,
        &[
            "docs: holds no",
            "bad.mpq: is not an MPQ",
            "levels.txt: has the columns of neither",
            "absent: does not exist",
        ],
    );
    assert_says(
        &fire().without(&format!("game/{OVERLAY_TXT}")).errors(&["game"]),
        &["game: has no data/global/excel/Overlay.txt"],
    );
}

#[test]
fn more_overlays_than_the_runtime_takes_are_refused() {
    let rows: Vec<_> = (0..8193).map(|number| format!("o{number} null")).collect();
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    assert_says(&game(&rows).errors(&["game"]), &["game: has 8193 overlays"]);
}
