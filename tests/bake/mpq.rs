//! MPQ archives.

use runemason::bake::files::Node;
use runemason::bake::mpq::Archive;

use super::harness::{Memory, assert_says};
use super::makers::Dice;
use super::makers::mpq::*;

const NAME: &str = "data\\Global\\file.bin";

pub fn extract(archive: Vec<u8>, name: &str) -> Result<Vec<u8>, String> {
    let files = Memory::default().with("a.mpq", archive);
    let archive = Archive::open(&files, Node::open(&files, "a.mpq").expect("it is there"))?;
    archive.read(&files, name, archive.find(name).ok_or("absent")?)
}

/// Sectors that shrink, that do not, and that do again, then a short one that does not.
pub fn mixed_sectors() -> Vec<u8> {
    [vec![7; SECTOR_BYTES], Dice(1).bytes(SECTOR_BYTES), vec![9; SECTOR_BYTES], Dice(2).bytes(101)].concat()
}

#[test]
fn a_file_reads_however_it_is_stored() {
    for (packing, method) in [(0, 0), (IMPLODED, 0), (COMPRESSED, PKWARE), (COMPRESSED, ZLIB), (COMPRESSED, BZIP2)] {
        for cipher in [0, ENCRYPTED, ENCRYPTED | KEY_USES_POSITION] {
            for layout in [0, SINGLE_UNIT, SECTOR_CHECKSUMS] {
                for bytes in [mixed_sectors(), Dice(3).bytes(7), vec![1; 2 * SECTOR_BYTES], Vec::new()] {
                    let flags = packing | cipher | layout;
                    let stored =
                        archive(&[member("first", "x"), Member { flags, method, ..member(NAME, bytes.clone()) }]);
                    assert_eq!(extract(stored, &NAME.to_lowercase()), Ok(bytes), "flags {flags:#x}, method {method}");
                }
            }
        }
    }
}

#[test]
fn an_imploded_file_with_a_sector_stored_raw_reads() {
    let bytes = mixed_sectors();
    let stored = archive(&[Member { flags: IMPLODED, ..member(NAME, bytes.clone()) }]);
    assert!(stored.len() < bytes.len());
    assert!(stored.windows(SECTOR_BYTES).any(|part| part == &bytes[SECTOR_BYTES..2 * SECTOR_BYTES]));
    assert_eq!(extract(stored, NAME), Ok(bytes));
}

#[test]
fn a_sector_that_fails_to_unpack_is_an_error_and_never_zeros() {
    let first_sector = 32 + 5 * 4;
    for (flags, method) in [(IMPLODED, 0), (COMPRESSED, PKWARE), (COMPRESSED, ZLIB), (COMPRESSED, BZIP2)] {
        for fill in [0, 0xFF] {
            let mut stored = archive(&[Member { flags, method, ..member(NAME, mixed_sectors()) }]);
            stored[first_sector + 3..first_sector + 12].fill(fill);
            assert_says(&extract(stored, NAME).unwrap_err(), &["sector 0 is corrupt"]);
        }
    }
    let huffman = archive(&[Member { method: 0x01, ..member(NAME, mixed_sectors()) }]);
    assert_says(&extract(huffman, NAME).unwrap_err(), &["compression 0x01"]);
}

#[test]
fn a_checksum_catches_damage_to_a_raw_sector() {
    let mut stored = archive(&[Member { flags: COMPRESSED | SECTOR_CHECKSUMS, ..member(NAME, mixed_sectors()) }]);
    stored[600] ^= 1;
    assert_says(&extract(stored, NAME).unwrap_err(), &["sector 1", "checksum"]);
}

#[test]
fn a_search_wraps_round_the_table_and_passes_removed_entries() {
    let names: Vec<_> = (0..)
        .map(|number| format!("file{number}"))
        .filter(|name| first_slot(name) == SLOTS - 1)
        .take(SLOTS + 1)
        .collect();
    let mut members: Vec<_> = names[..SLOTS].iter().map(|name| member(name, name.as_str())).collect();
    members[1].is_removed = true;
    for (index, name) in names.iter().enumerate() {
        let expected = if index == 1 || index == SLOTS { Err("absent".into()) } else { Ok(name.clone().into_bytes()) };
        assert_eq!(extract(archive(&members), name), expected);
    }
}

#[test]
fn the_neutral_translation_is_preferred() {
    let german = Member { locale: 0x407, ..member(NAME, "Feuer") };
    assert_eq!(extract(archive(&[german.clone(), member(NAME, "fire")]), NAME), Ok(b"fire".into()));
    assert_eq!(extract(archive(&[german]), NAME), Ok(b"Feuer".into()));
}

#[test]
fn an_archive_may_follow_other_data() {
    let file = Member { flags: IMPLODED | ENCRYPTED | KEY_USES_POSITION, ..member(NAME, mixed_sectors()) };
    assert_eq!(extract([vec![b'M'; 1536], archive(&[file])].concat(), NAME), Ok(mixed_sectors()));
}

#[test]
fn a_damaged_header_or_table_names_its_cause() {
    let whole = archive(&[member(NAME, "x")]);
    let with = |place: usize, value: u8| {
        let mut bytes = whole.clone();
        bytes[place] = value;
        extract(bytes, NAME).unwrap_err()
    };
    assert_says(&with(0, 0), &["not an MPQ"]);
    assert_says(&with(15, 0xFF), &["header"]);
    assert_says(&with(27, 0x7F), &["hash table", "limit"]);
    assert_says(&with(whole.len() - 16 - 16 * SLOTS, 0), &["corrupt", "hash table"]);
    assert_says(&extract(whole[..whole.len() - 1].to_vec(), NAME).unwrap_err(), &["truncated", "block table"]);
}
