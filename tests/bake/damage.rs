//! Every reader, on files cut short and changed at random. In wasm a panic would end the process.

use runemason::bake::dcc::decode;
use serde_json::json;

use crate::harness::{Memory, inspect, options};
use crate::makers::dcc::{Style, animation, encode};
use crate::makers::mpq::{self, Member, archive, member};
use crate::makers::{Dice, dot, game, overlay_table, pal_dat, red_png, sprite_path};
use crate::mpq::{extract, mixed_sectors};
use crate::sheets::{frame, strip};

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

/// `accepts` must return for any bytes, and notice at least some of the damage.
fn survives_changes(whole: &[u8], accepts: impl Fn(&[u8]) -> bool) {
    assert!(accepts(whole));
    let mut dice = Dice(whole.len() as u64);
    assert!((0..rounds()).filter(|_| !accepts(&mutated(whole, &mut dice))).count() > 0);
}

fn refuses_every_cut(whole: &[u8], accepts: impl Fn(&[u8]) -> bool) {
    for length in 0..whole.len() {
        assert!(!accepts(&whole[..length]), "{length} of {} bytes were accepted", whole.len());
    }
    survives_changes(whole, accepts);
}

fn bakes(files: &Memory, path: &str, source: &str) -> impl Fn(&[u8]) -> bool {
    move |bytes| files.clone().with(path, bytes).try_bake(&options(&[source])).is_ok()
}

#[test]
fn sprites() {
    let directions = [animation(&mut Dice(1), 3), animation(&mut Dice(2), 3)];
    let elaborate =
        Style { raw: true, equal: true, partial_masks: true, optional_bytes: 1, wide: true, ..Style::default() };
    for style in [Style::default(), elaborate] {
        refuses_every_cut(&encode(&directions, style), |bytes| decode(bytes).is_ok());
        survives_changes(&encode(&directions, style), bakes(&game(&["a A"]), &sprite_path("game", "A"), "game"));
    }
}

#[test]
fn archives() {
    let ways = [
        (mpq::IMPLODED, 0),
        (mpq::IMPLODED | mpq::ENCRYPTED | mpq::KEY_USES_POSITION, 0),
        (mpq::COMPRESSED | mpq::SECTOR_CHECKSUMS, mpq::ZLIB),
        (mpq::COMPRESSED | mpq::SINGLE_UNIT, mpq::BZIP2),
        (mpq::COMPRESSED, mpq::PKWARE),
    ];
    for (flags, method) in ways {
        for content in [mixed_sectors(), vec![5; 3000]] {
            let whole = archive(&[Member { flags, method, ..member("a", content) }]);
            refuses_every_cut(&whole, |bytes| extract(bytes.to_vec(), "a").is_ok());
        }
    }
}

#[test]
fn tables() {
    let files = game(&["a A"]).with(&sprite_path("game", "A"), dot(1));
    let overlays = overlay_table(&["a A 1ofN=2", "b A", "c null"]);
    for (name, text) in
        [("Overlay", overlays.as_str()), ("Skills", "skill\tId\tcastoverlay\nBolt\t36\ta\n\"Kick\"\t1\t\n")]
    {
        let path = format!("game/data/global/excel/{name}.txt");
        let accepts = bakes(&files, &path, "game");
        // A table cut between rows is still a table.
        assert!((0..text.len()).filter(|length| !accepts(&text.as_bytes()[..*length])).count() > text.len() / 2);
        survives_changes(text.as_bytes(), accepts);
    }
}

#[test]
fn palettes() {
    refuses_every_cut(&pal_dat(), |bytes| inspect("pal.dat", bytes).is_ok());
    refuses_every_cut(&[0; 1024], |bytes| inspect("pal.pl2", bytes).is_ok());
}

#[test]
fn pictures_sheets_and_settings() {
    let turned = json!({
        "frame": { "x": 0, "y": 0, "w": 1, "h": 4 }, "rotated": true, "duration": 100, "pivot": { "x": 0.5, "y": 1 },
        "spriteSourceSize": { "x": 1, "y": 1 }, "sourceSize": { "w": 9, "h": 9 },
    });
    let tags = json!([{ "name": "t", "from": 0, "to": 1, "direction": "pingpong" }]);
    let sheet =
        json!({ "frames": [turned, frame("b", 1)], "meta": { "image": "fx.png", "frameTags": tags } }).to_string();
    let files = strip(&sheet);
    refuses_every_cut(&red_png(4, &[1, 2, 3, 4]), bakes(&files, "art/fx.png", "art"));
    refuses_every_cut(sheet.as_bytes(), bakes(&files, "art/fx.json", "art"));
    refuses_every_cut(
        br#"{"name":"n","anchor":[1,2],"directions":2,"trans":5}"#,
        bakes(&files, "art/overlay.json", "art"),
    );
}
