//! What the baker reads.

use runemason::bake::Options;
use runemason::bake::cutter::{Cutter, Run};
use runemason::bake::files::Node;
use runemason::bake::mpq::Archive;
use serde_json::json;

use super::Target;
use crate::bake::harness::{Memory, inspect, options};
use crate::bake::makers::dcc::{Style, animation, encode};
use crate::bake::makers::mpq::{self, Member, archive, member};
use crate::bake::makers::{Dice, OVERLAY_TXT, SKILLS_TXT, dot, game, overlay_table, pal_dat, red_png, sprite_path};

pub const TARGETS: &[Target] = &[
    Target { name: "dcc", seeds: sprites, run: |bytes| bakes(game(&["a A"]), &sprite_path("game", "A"), bytes) },
    Target { name: "dc6", seeds: runs, run: |bytes| bakes(game(&["a A"]), "game/data/global/overlays/A.dc6", bytes) },
    Target { name: "missiles", seeds: missile_tables, run: missiles },
    Target { name: "palette", seeds: || vec![pal_dat(), vec![0; 1024]], run: palette },
    Target { name: "table", seeds: tables, run: table },
    Target { name: "mpq", seeds: archives, run: |bytes| extracts(bytes).is_some() },
    Target { name: "sheet", seeds: sheets, run: sheet },
    Target { name: "pack_sheet", seeds: sheets, run: |bytes| cuts(bytes).is_some() },
];

fn bakes(files: Memory, path: &str, bytes: &[u8]) -> bool {
    let source = path.split('/').next().unwrap_or(path);
    files.with(path, bytes).try_bake(&options(&[source])).is_ok()
}

fn sprites() -> Vec<Vec<u8>> {
    let directions = [animation(&mut Dice(1), 3), animation(&mut Dice(2), 3)];
    let elaborate =
        Style { raw: true, equal: true, partial_masks: true, optional_bytes: 1, wide: true, ..Style::default() };
    vec![dot(1), encode(&directions, Style::default()), encode(&directions, elaborate)]
}

/// One frame of 3 x 2 pixels, each way up.
fn runs() -> Vec<Vec<u8>> {
    let rows = [0x81, 2, 7, 8, 0x80, 1, 9, 0x80];
    let file = |flip| {
        let words = [6, 1, 0, 0, 1, 1, 28, flip, 3, 2, -1, -1, 0, 0, rows.len() as i32];
        words.into_iter().flat_map(i32::to_le_bytes).chain(rows).collect()
    };
    vec![file(0), file(1)]
}

fn missile_tables() -> Vec<Vec<u8>> {
    let header = "Missile CelFile AnimLen AnimSpeed Trans Light Red Green Blue zoffset";
    vec![format!("{header}\na A 1 16 1 7 255 0 9 -30\nb null 1 8 0 0 0 0 0 0\n").replace(' ', "\t").into()]
}

fn missiles(bytes: &[u8]) -> bool {
    let files = game(&["a null"]).with("game/data/global/missiles/A.dcc", dot(1));
    let files = files.with("game/data/global/excel/Missiles.txt", bytes);
    files.try_bake(&Options { missiles: true, ..options(&["game"]) }).is_ok()
}

fn palette(bytes: &[u8]) -> bool {
    let read = |name| runemason::bake::palette::Palette::read(name, bytes).map(|palette| palette.rgba(&[0, 1, 255]));
    ["pal.dat", "pal.pl2", "pal"].map(read).iter().any(Result::is_ok)
}

fn tables() -> Vec<Vec<u8>> {
    let skills = "skill\tId\tcastoverlay\r\nBolt\t36\ta\r\nExpansion\t\t\r\n\"Kick\"\t1\t\r\n";
    let wide = [0xfeff].into_iter().chain(skills.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    vec![overlay_table(&["a A 1ofN=2", "b A", "c null"]).into(), skills.into(), skills.replace('\t', ";").into(), wide]
}

fn table(bytes: &[u8]) -> bool {
    let files = game(&["a A"]).with(&sprite_path("game", "A"), dot(1));
    let baked = [OVERLAY_TXT, SKILLS_TXT].map(|name| bakes(files.clone(), &format!("game/{name}"), bytes));
    inspect("some.txt", bytes).is_ok() && baked.contains(&true)
}

fn archives() -> Vec<Vec<u8>> {
    let ways = [
        (0, 0),
        (mpq::IMPLODED, 0),
        (mpq::IMPLODED | mpq::ENCRYPTED | mpq::KEY_USES_POSITION, 0),
        (mpq::COMPRESSED | mpq::SECTOR_CHECKSUMS, mpq::ZLIB),
        (mpq::COMPRESSED | mpq::SINGLE_UNIT, mpq::BZIP2),
        (mpq::COMPRESSED, mpq::PKWARE),
    ];
    let content = [vec![7; 2 * mpq::SECTOR_BYTES], Dice(2).bytes(101)].concat();
    ways.map(|(flags, method)| archive(&[Member { flags, method, ..member("a", content.clone()) }])).into()
}

fn extracts(bytes: &[u8]) -> Option<Vec<u8>> {
    let files = Memory::default().with("a.mpq", bytes);
    let archive = Archive::open(&files, Node::open(&files, "a.mpq").ok()?).ok()?;
    archive.read(&files, "a", archive.find("a")?).ok()
}

fn sheets() -> Vec<Vec<u8>> {
    let plain = json!({ "frame": { "x": 0, "y": 0, "w": 2, "h": 1 } });
    let turned = json!({
        "frame": { "x": 0, "y": 0, "w": 1, "h": 4 }, "rotated": true, "duration": 100, "pivot": { "x": 0.5, "y": 1 },
        "spriteSourceSize": { "x": 1, "y": 1 }, "sourceSize": { "w": 9, "h": 9 },
    });
    let tags = json!([{ "name": "t", "from": 0, "to": 1, "direction": "pingpong" }]);
    let listed = json!({ "frames": [turned, plain], "meta": { "image": "fx.png", "frameTags": tags } });
    let named = json!({ "frames": { "a 1.png": plain, "a 2.png": turned }, "meta": { "image": "fx.png" } });
    [listed, named].map(|sheet| sheet.to_string().into()).into()
}

fn sheet(bytes: &[u8]) -> bool {
    bakes(Memory::default().with("art/fx.png", red_png(4, &[1, 2, 3, 4])), "art/fx.json", bytes)
}

fn cuts(bytes: &[u8]) -> Option<()> {
    let (mut cutter, pages) =
        (Cutter::default(), [("fx.json".to_owned(), String::from_utf8_lossy(bytes).into_owned())]);
    let contents = cutter.open_json("fx.json", &pages.into()).ok()?;
    cutter.give_picture(contents.sheet, "fx.png", red_png(4, &[1, 2, 3, 4]));
    let frames: Vec<_> = (0..contents.milliseconds.len().min(256) as u32).collect();
    cutter.pack("fx", contents.sheet, &[Run { frames: &frames, is_flipped: true }], None).ok()
}
