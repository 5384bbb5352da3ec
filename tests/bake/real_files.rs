//! Real Diablo II files, from the folder that `RUNEMASON_D2_FILES` names.

use std::fs;
use std::path::{Path, PathBuf};

use runemason::bake::Options;
use runemason::bake::dcc::decode;
use runemason::content::overlay::PixelBox;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::harness::{Memory, inspect, options, strings};
use super::mpq::extract;

struct Real(PathBuf);

impl Real {
    fn find() -> Self {
        Self(std::env::var_os("RUNEMASON_D2_FILES").expect("RUNEMASON_D2_FILES is set").into())
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    fn inspect(&self, path: &str) -> Value {
        let (value, warnings) = inspect(path, &self.read(path)).unwrap_or_else(|errors| panic!("{errors}"));
        assert_eq!(warnings, "");
        value
    }

    fn load(&self, files: Memory, path: &str) -> Memory {
        match fs::read_dir(self.0.join(path)) {
            Ok(entries) => entries
                .flatten()
                .fold(files, |files, entry| self.load(files, &format!("{path}/{}", entry.file_name().display()))),
            Err(_) => files.with(path, self.read(path)),
        }
    }
}

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
#[ignore = "needs RUNEMASON_D2_FILES"]
fn all_368_frames_match_another_decoders() {
    let real = Real::find();
    let listed = String::from_utf8(real.read("frames.tsv")).unwrap();
    let mut expected: Vec<_> = listed.lines().skip(1).collect();
    let mut files: Vec<_> = expected.iter().filter_map(|line| line.split('\t').next()).collect();
    files.dedup();
    let mut decoded = Vec::new();
    for file in files {
        for (direction, frames) in decode(&real.read(file)).unwrap().iter().enumerate() {
            for (index, frame) in frames.iter().enumerate() {
                let (PixelBox { left, top, width, height }, hash) = (frame.bounds, sha256(&frame.indices));
                decoded.push(format!("{file}\t{direction}\t{index}\t{left}\t{top}\t{width}\t{height}\t{hash}"));
            }
        }
    }
    decoded.sort();
    expected.sort_unstable();
    assert_eq!(decoded.len(), 368);
    assert_eq!(decoded, expected);
}

#[test]
#[ignore = "needs RUNEMASON_D2_FILES"]
fn the_shipped_overlays_and_bindings_agree_with_the_games_tables() {
    let real = Real::find();
    let shipped = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("www/assets/overlays/overlays.json")).unwrap();
    let shipped: Value = serde_json::from_slice(&shipped).unwrap();
    let [overlays, skills] = ["overlays", "skills"].map(|section| shipped[section].as_object().unwrap());
    assert_eq!((overlays.len(), skills.len()), (8, 24));

    let mut table = real.inspect("lod-1.13/data/global/excel/Overlay.txt")["overlays"].take();
    // The table says 15, and the game's art has 16.
    assert_eq!(std::mem::replace(&mut table["ice_cast_3"]["frames"], 16.into()), 15);
    for (name, ours) in overlays {
        let mut values = ours.as_object().unwrap().clone();
        values.retain(|field, _| field != "box" && field != "sprites");
        assert_eq!(Value::Object(values), table[name], "{name}");
    }
    let table = real.inspect("lod-1.13/data/global/excel/Skills.txt");
    for (number, ours) in skills {
        assert_eq!(*ours, table["skills"][number], "skill {number}");
    }
}

#[test]
#[ignore = "needs RUNEMASON_D2_FILES"]
fn all_three_sets_of_tables_read_whole() {
    let real = Real::find();
    for (set, overlay_count) in [("lod-1.13", 293), ("resurrected", 293), ("mod", 331)] {
        let tables = real.load(Memory::default(), &format!("{set}/data/global/excel")).files;
        assert!(tables.len() >= 3);
        for (path, bytes) in tables {
            let text = String::from_utf8_lossy(&bytes);
            let row_count = text
                .lines()
                .skip(1)
                .filter(|line| !line.starts_with("Expansion\t") && line.trim() != "Expansion")
                .count();
            let table = real.inspect(&path);
            let rows = table.get("rows").and_then(Value::as_array);
            let by_name = table.get("overlays").or(table.get("skills")).and_then(Value::as_object);
            let read_count = rows.map_or_else(|| by_name.unwrap().len(), Vec::len);
            assert_eq!(read_count, row_count, "{path}");
            assert_eq!(
                table.get("overlays").filter(|_| rows.is_none()).map(|_| read_count),
                path.to_lowercase().ends_with("overlay.txt").then_some(overlay_count)
            );
        }
    }
}

#[test]
#[ignore = "needs RUNEMASON_D2_FILES"]
fn the_install_bakes_to_the_same_bytes_as_the_mod() {
    let real = Real::find();
    let files = real.load(real.load(Memory::default(), "install"), "mod");
    let only = strings(&["archmage_back", "archmage_front", "commander_back", "commander_front"]);
    let bake = |sources: &[&str]| files.try_bake(&Options { only: only.clone(), ..options(sources) });
    let from_mod = bake(&["mod"]).unwrap();
    assert_eq!(from_mod.names(), only);
    assert_eq!(from_mod.manifest.overlays["archmage_back"].frames, 16);
    assert_eq!(bake(&["install"]).unwrap().files, from_mod.files);
    assert!(bake(&["install/Patch_D2.mpq", "install/d2data.mpq"]).is_err());
}

#[test]
#[ignore = "needs RUNEMASON_D2_FILES"]
fn a_real_imploded_file_and_both_palettes_read() {
    let real = Real::find();
    let strings = extract(real.read("mpq/test-implode.mpq"), "strings\\pd2\\patchstring.tbl").unwrap();
    assert_eq!(sha256(&strings), "3867b6f6bc92c4c2895d9cec970e6e499c2d3a9e647cc43cae4449e695b1a2c8");
    let [dat, pl2] = ["pal.dat", "Pal.PL2"].map(|name| real.inspect(&format!("mod/data/global/palette/ACT1/{name}")));
    assert_eq!(dat, pl2);
}
