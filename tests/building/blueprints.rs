//! Blueprints: copying, turning, the text form, and text that has come to harm.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use runemason::content::piece::Orientation;
use runemason::math::IVec3;
use runemason::sim::building::text::{MAX_TEXT_BYTES, from_text, to_text};
use runemason::sim::building::{Blueprint, Placement, ReadError};

use super::lot::{Lot, at};
use super::materials::{STONE, materials_in};

/// A foundation with a wall and a stone ceiling beside it, in a box of 3 x 2 x 2.
fn hut(lot: &mut Lot) -> Blueprint {
    lot.put("foundation", [5, 5, 0], 0);
    lot.put("wall", [5, 5, 1], 0);
    lot.place(Placement { tier: STONE, ..at("ceiling", [6, 5, 1], 0) }).expect("it fits");
    lot.put("foundation", [8, 5, 0], 0);
    Blueprint::copy(&lot.building, IVec3::new(7, 5, 1), IVec3::new(5, 6, 0)).expect("it is small")
}

fn fault(lot: &Lot, text: &str) -> ReadError {
    from_text(text, &lot.content).expect_err("it is faulty").0
}

#[test]
fn a_copy_holds_the_pieces_anchored_in_its_box_and_their_cost() {
    let mut lot = Lot::new();
    let hut = hut(&mut lot);
    assert_eq!((hut.size, hut.pieces.len()), (IVec3::new(3, 2, 2), 3));
    assert_eq!(materials_in(&hut.cost(&lot.content)), [8 + 4 + 1, 4, 0]);
}

#[test]
fn the_cell_is_the_low_corner_of_the_box_after_turning() {
    let mut lot = Lot::new();
    let hut = hut(&mut lot);
    let placed = |yaw, mirror| {
        let pieces = hut.placed(&lot.content, IVec3::new(10, 20, 0), Orientation { yaw, mirror });
        (pieces[0].cell.to_array(), pieces[1].yaw, pieces[2].cell.to_array())
    };
    assert_eq!(placed(0, false), ([10, 20, 0], 0, [11, 20, 1]));
    assert_eq!(placed(1, false), ([11, 20, 0], 1, [11, 21, 1]));
    assert_eq!(placed(2, false), ([12, 21, 0], 2, [11, 21, 1]));
    assert_eq!(placed(0, true), ([12, 20, 0], 0, [11, 20, 1]));
    assert_eq!(placed(1, true), ([11, 22, 0], 1, [11, 21, 1]));
}

#[test]
fn text_reads_the_same_however_it_was_wrapped() {
    let mut lot = Lot::new();
    let hut = hut(&mut lot);
    let text = to_text(&hut, &lot.content);
    let folded =
        text.as_bytes().chunks(20).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join("\r\n  ");
    for wrapped in [
        text.clone(),
        folded,
        format!("\u{feff} \t{text}\u{a0}\n\n"),
        format!("```\n{text}\n```"),
        format!("\"{text}\""),
    ] {
        assert_eq!(from_text(&wrapped, &lot.content), Ok(hut.clone()));
    }
}

#[test]
fn text_cut_anywhere_is_called_cut_short() {
    let mut lot = Lot::new();
    let text = to_text(&hut(&mut lot), &lot.content);
    for length in 0..text.len() {
        assert_eq!(fault(&lot, &text[..length]), ReadError::CutShort, "{length}");
    }
    assert_eq!(from_text("", &lot.content).unwrap_err().to_string(), "The blueprint is cut short.");
}

#[test]
fn text_altered_anywhere_never_gives_other_pieces() {
    let mut lot = Lot::new();
    let hut = hut(&mut lot);
    let text = to_text(&hut, &lot.content);
    let mut harmless = BTreeSet::new();
    for (place, letter) in
        (1..text.trim_end_matches('=').len()).flat_map(|place| "Az7+é".chars().map(move |letter| (place, letter)))
    {
        let altered = format!("{}{letter}{}", &text[..place], &text[place + 1..]);
        match from_text(&altered, &lot.content) {
            Ok(same) if same == hut => harmless.extend((altered != text).then_some(place)),
            other => assert_eq!(other.map_err(|error| error.0), Err(ReadError::Altered), "{altered}"),
        }
    }
    assert!(harmless.len() <= 2, "only a stream's spare bits can change unseen");
    assert_eq!(fault(&lot, &format!("{text}AAAA")), ReadError::Altered);
}

#[test]
fn newer_foreign_and_unknown_blueprints_say_so() {
    let mut modded = Lot::with(&[
        r#"{ "version": 1, "pieces": { "obelisk": { "title": "Obelisk", "group": "supports", "onGround": true,
        "occupies": [{ "at": [[0, 0, 0]] }], "solids": [{ "min": [0, 0, 0], "max": [9, 9, 9] }], "tiers": { "stone": { "life": 1, "cost": {} } } } } }"#,
    ]);
    modded.put("obelisk", [6, 6, 0], 0);
    let (text, plain) = (to_text(&hut(&mut modded), &modded.content), Lot::new());
    assert_eq!(fault(&plain, &text), ReadError::UnknownKinds("obelisk".into()));
    assert_eq!(fault(&modded, &format!("2{}", &text[1..])), ReadError::Newer);
    assert_eq!(fault(&modded, "my lovely house"), ReadError::Foreign);
}

#[test]
fn the_size_limit_holds_for_pieces_for_text_and_for_what_it_inflates_to() {
    let lot = Lot::new();
    let too_large = ReadError::TooLarge(Blueprint::MAX_PIECES);
    let of = |count| to_text(&Blueprint { size: IVec3::ONE, pieces: vec![at("wall", [0; 3], 0); count] }, &lot.content);
    assert!(from_text(&of(Blueprint::MAX_PIECES), &lot.content).is_ok());
    assert_eq!(fault(&lot, &of(Blueprint::MAX_PIECES + 1)), too_large);
    assert_eq!(fault(&lot, &"1".repeat(MAX_TEXT_BYTES + 1)), too_large);
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 8 << 20], 1);
    assert_eq!(fault(&lot, &format!("1{}", STANDARD.encode(bomb))), too_large);
}
