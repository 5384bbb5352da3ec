//! Tables, clean and as people save them.

use serde_json::{Value, json};

use super::harness::{assert_says, inspect};
use super::makers::overlay_table;

fn clean() -> String {
    overlay_table(&["fire Flame 1ofN=2", "frost Ice PreDraw=1 Trans=5"])
}

fn read(text: impl AsRef<[u8]>) -> Value {
    inspect("renamed.csv", text.as_ref()).unwrap_or_else(|errors| panic!("{errors}")).0
}

fn errors(text: impl AsRef<[u8]>) -> String {
    inspect("t.txt", text.as_ref()).expect_err("it should be refused")
}

fn each_cell(change: impl Fn(&str) -> String) -> String {
    clean().lines().map(|line| line.split('\t').map(&change).collect::<Vec<_>>().join("\t") + "\n").collect()
}

#[test]
fn an_overlay_row_gives_the_manifests_fields() {
    let fire = json!({
        "frames": 15, "directions": 1, "animRate": 12, "trans": 3, "preDraw": false, "initRadius": 1, "radius": 9,
        "color": [255, 178, 64], "offset": [-5, 7], "heights": [14, 0, -14, -60], "oneOf": ["fire", "frost"],
    });
    let table = read(clean());
    assert_eq!(table["overlays"]["fire"], fire);
    assert_eq!(table["overlays"]["frost"]["preDraw"], true);
    assert_eq!(table["overlays"]["frost"].get("oneOf"), None);
}

#[test]
fn a_table_saved_again_reads_the_same() {
    let text = clean();
    let (header, body) = text.split_once('\n').unwrap();
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect();
    let decimals =
        |ending: &str| each_cell(|cell| cell.to_owned() + if cell.parse::<i32>().is_ok() { ending } else { "" });
    let variants: [(&str, Vec<u8>); 20] = [
        ("CRLF, with a needed column last", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("byte-order mark", format!("\u{FEFF}{text}").into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("no last newline", text.trim_end().into()),
        ("empty rows", format!("\n\t\t\n{}", text.replace('\n', "\n\n\t \t\n")).into()),
        ("dividers", text.replace("\nfrost", "\nExpansion\t\t\nExpansion\t190\nfrost").into()),
        ("quotes", each_cell(|cell| format!("\"{cell}\"")).into()),
        ("padding", each_cell(|cell| format!(" \"{cell} \"\u{A0}")).into()),
        ("header case", format!("{}\n{body}", header.to_uppercase()).into()),
        ("title", format!("Overlays, for my mod; v2\t\t\n\n{text}").into()),
        ("commas", text.replace('\t', ",").into()),
        ("semicolons and decimal commas", format!("sep=;\n{}", decimals(",00").replace('\t', ";")).into()),
        ("decimal points", decimals(".0").into()),
        ("headings in words", text.replace("InitRadius", "init radius").replace("PreDraw", "pre_draw").into()),
        ("notes", text.replace("\nfrost", "\nCold spells\n\tno name\t3\nfrost").into()),
        ("a starred column", text.replace("Frames", "*Frames").into()),
        ("an empty first column", text.lines().map(|line| format!("\t{line}\n")).collect::<String>().into()),
        ("a note of two lines", format!("{header}\tnote\n{}", body.replace('\n', "\t\"a \"\"b\"\",\nc\"\n")).into()),
    ];
    for (name, bytes) in variants {
        assert_eq!(read(bytes), read(&text), "{name}");
    }
}

#[test]
fn every_bad_cell_and_missing_column_is_named() {
    let bad = overlay_table(&["a A Trans=9 Red=256", "b B AnimRate=fast", "c C Xoffset=1.000 Radius=2.5 Yoffset=1e99"]);
    assert_says(
        &errors(bad.replace("\nb", "\r\n\r\n\r\nb")),
        &[
            "t.txt: line 2: Trans is \"9\"",
            "line 2: Red",
            "line 5: AnimRate is \"fast\"",
            "line 6: Xoffset",
            "line 6: Radius",
            "line 6: Yoffset",
        ],
    );
    let renamed = clean().replace("Trans", "Tarns").replace("Filename", "File");
    assert_says(&errors(renamed), &["no column \"Trans\"", "no column \"Filename\""]);
    assert_says(&errors(clean().replace("Frames", "red")), &["2 columns named \"Red\""]);
    assert_says(&errors(overlay_table(&[&format!("{} A", "n".repeat(129))])), &["limit of 128"]);
    assert_says(&inspect("Skills.txt", b"a\tb\n1\t2\n").unwrap_err(), &["no column \"castoverlay\""]);
}

#[test]
fn a_damaged_table_is_refused() {
    let text = clean();
    assert_says(&errors(&text[..text.len() - 12]), &["line 3", "truncated"]);
    assert_says(&errors(text.replace("Flame", "\"Flame")), &["line 2", "quote"]);
    assert_says(&errors(text.replace("Flame", "Fla\tme")), &["line 2", "20 cells"]);
    assert_says(&errors(text.replace("Flame", "\0\0")), &["corrupt"]);
    assert_says(&errors(""), &["empty"]);
    assert_says(&errors("just some words\n"), &["not a table"]);
    assert_says(&errors(text + &"x\n".repeat(70_000)), &["limit of 65536 rows"]);
}

#[test]
fn of_two_rows_with_one_name_the_first_is_used_with_a_warning() {
    let (table, warnings) = inspect("t.txt", overlay_table(&["fire A Trans=5", "FIRE B"]).as_bytes()).unwrap();
    assert_eq!(table["overlays"].as_object().unwrap().len(), 1);
    assert_eq!(table["overlays"]["fire"]["trans"], 5);
    assert_says(&warnings, &["line 3", "also on line 2"]);
}

#[test]
fn skills_are_numbered_by_their_id_or_else_their_position() {
    let text = "skill\t*Id\tcastoverlay\nAttack\t0\nExpansion\nKick\t\tdust\nFire Bolt\t36\tfire\nAgain\t36\t\n";
    let (table, warnings) = inspect("x.txt", text.as_bytes()).unwrap();
    let skills = json!({
        "0": { "name": "Attack", "castOverlay": null },
        "1": { "name": "Kick", "castOverlay": "dust" },
        "36": { "name": "Fire Bolt", "castOverlay": "fire" },
    });
    assert_eq!(table, json!({ "skills": skills }));
    assert_says(&warnings, &["line 4: this skill has no Id", "line 6: skill 36 is also on line 5"]);
}

#[test]
fn another_table_is_given_as_it_stands() {
    let states = "States\nstate\tid\tskill\tcastoverlay\nfreeze\t1\t\tice\n";
    assert_eq!(
        read(states),
        json!({ "columns": ["state", "id", "skill", "castoverlay"], "rows": [["freeze", "1", "", "ice"]] })
    );
}
