//! Stored data describes itself, so that types can change under it.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use runemason::stored::{Format, StoredError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

const FORMAT: Format = Format { magic: *b"TEST", version: 2 };

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Hero {
    name: String,
    gold: u8,
    stances: Vec<Stance>,
    home: Option<(i32, i32)>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Stance {
    Idle,
    Guard { turns: u16 },
    Charge(i32),
}

fn hero() -> Hero {
    Hero { name: "Ann".into(), gold: 200, stances: vec![Stance::Charge(-3), Stance::Idle], home: None }
}

fn reread<T: DeserializeOwned>(value: &impl Serialize) -> Result<T, StoredError> {
    FORMAT.open(&FORMAT.seal(value)).map(|(value, _)| value)
}

fn forged<T: DeserializeOwned>(schema: &str, data: &[u8]) -> Result<T, StoredError> {
    let packed = compress_to_vec(&[schema.as_bytes(), b"\n", data].concat(), 1);
    let (length, checksum) = ((packed.len() as u32).to_le_bytes(), xxh64(&packed, 2).to_le_bytes());
    FORMAT.open(&[&b"TEST\x02\0"[..], &length, &checksum, &packed].concat()).map(|(value, _)| value)
}

#[test]
fn a_body_is_its_schema_and_then_postcard() {
    let schema = "{name:text,gold:byte,stances:[<Idle,,Charge:int>],home:?_}\n";
    let data = [3, b'A', b'n', b'n', 200, 2, 2, 5, 0, 0];
    assert_eq!(decompress_to_vec(&FORMAT.seal(&hero())[18..]).unwrap(), [schema.as_bytes(), &data].concat());
    assert_eq!(reread(&hero()), Ok(hero()));
    let guard = Hero { stances: vec![Stance::Guard { turns: 999 }], home: Some((1, -1)), ..hero() };
    assert_eq!(reread(&guard), Ok(guard));
}

#[test]
fn fields_and_variants_can_be_added_reordered_renamed_widened_and_made_optional() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Later {
        #[serde(default)]
        bag: Vec<u32>,
        home: Option<(i32, i32)>,
        stances: Vec<LaterStance>,
        #[serde(rename = "gold")]
        coins: i64,
        name: Option<String>,
    }
    #[derive(Debug, PartialEq, Deserialize)]
    enum LaterStance {
        Sleep,
        #[serde(rename = "Charge")]
        Rush(i64),
        Idle,
    }
    let stances = vec![LaterStance::Rush(-3), LaterStance::Idle];
    assert_eq!(reread(&hero()), Ok(Later { bag: vec![], home: None, stances, coins: 200, name: Some("Ann".into()) }));
}

#[test]
fn a_field_of_another_type_is_one_conversion() {
    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(untagged)]
    enum Purse {
        Named(Vec<(String, u32)>),
        Gold(u32),
    }
    #[derive(Deserialize)]
    struct Later {
        gold: Purse,
        name: String,
        stances: serde_json::Value,
        home: Option<()>,
    }
    let Later { gold, name, stances, home } = reread(&hero()).unwrap();
    assert_eq!((gold, &*name, home), (Purse::Gold(200), "Ann", None));
    assert_eq!(stances, serde_json::json!([{ "Charge": -3 }, "Idle"]));
    assert_eq!(reread(&[("gold", 7u32)].to_vec()), Ok(Purse::Named(vec![("gold".into(), 7)])));
}

#[test]
fn what_only_a_later_release_knows_is_refused_by_name_and_never_dropped() {
    let field = forged::<Hero>("{name:text,gold:byte,pets:uint,stances:[_],home:?_}", &[0, 1, 1, 0, 0]).unwrap_err();
    assert_eq!((field.code(), &*field.to_string()), ("newer", "holds \"pets\", which needs a newer Runemason"));
    assert_eq!(forged::<Stance>("<Idle,Sleep>", &[1]), Err(StoredError::Unknown("Sleep".into())));
    assert_eq!(forged::<Stance>("<Idle,Sleep>", &[0]), Ok(Stance::Idle));
}

#[test]
fn a_forged_schema_is_refused() {
    let (deep, long) = (format!("{}byte", "?".repeat(60_000)), format!("[{}byte]", " ".repeat(70_000)));
    for schema in ["", "[", "[byte", "[byte]]", "[{}]", "[()]", "[_]", "[Nothing]", "[text]", "[é]", &deep, &long] {
        assert_eq!(forged::<Vec<u8>>(schema, &[1, 7]), Err(StoredError::Altered), "{:.20}", schema);
    }
    assert_eq!(forged("[byte]", &[1, 7]), Ok(vec![7u8]));
    for data in [&[2, 7][..], &[1, 7, 7], &[255, 255, 255, 255, 15], &[1, 128, 2]] {
        assert_eq!(forged::<Vec<u8>>("[uint]", data), Err(StoredError::Altered), "{data:?}");
    }
}
