//! Stored files: what kind, which version, how long, a checksum, and then a deflated body that describes itself.
//!
//! The body is a schema and then postcard data. Version 1 had no schema, so its schemas are in `version1.schema`.

mod read;
mod schema;
mod trace;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh64::xxh64;

use read::Fields;
use schema::{Dictionary, Schema};

/// The most that a file's body may inflate to.
pub const MAX_BODY_BYTES: usize = 64 << 20;
const HEADER_BYTES: usize = 18;
/// The name of a newtype that version 1 may have stored as an enum or a struct. It is then read as that variant's name,
/// or as a map of those fields.
pub const BY_NAME: &str = "$byName";
/// The tiers that a packed piece gives by number, since version 1 had no others. Any other is given by name.
pub const NUMBERED_TIERS: [&str; 3] = ["wood", "stone", "iron"];

thread_local! {
    /// Files of every version refer to these types by name, so no type in it may change its layout.
    static VERSION_1: Dictionary = Dictionary::parse(include_str!("version1.schema")).expect("it is well formed");
}

/// Why a file cannot be opened. Each message goes on from a subject, such as "The save".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    #[error("is some other kind of file")]
    Foreign,
    #[error("is cut short")]
    Truncated,
    #[error("has been altered or damaged")]
    Altered,
    #[error("is of version {0}, which needs a newer Runemason")]
    Newer(u16),
    #[error("holds \"{0}\", which needs a newer Runemason")]
    Unknown(Box<str>),
    #[error("is over the limit of {} MB", MAX_BODY_BYTES >> 20)]
    TooLarge,
    #[error("{0}")]
    MissingContent(String),
}

impl StoredError {
    /// The word that programs tell these by.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Foreign => "foreign",
            Self::Truncated => "truncated",
            Self::Altered => "altered",
            Self::Newer(_) | Self::Unknown(_) => "newer",
            Self::TooLarge => "tooLarge",
            Self::MissingContent(_) => "missingContent",
        }
    }
}

/// One kind of file. Its version goes up only when old data must be put right after it is read.
pub struct Format {
    pub magic: [u8; 4],
    pub version: u16,
}

impl Format {
    pub fn seal(&self, body: &impl Serialize) -> Vec<u8> {
        let schema = trace::trace(body).expect("stored data has no floats, maps or empty types");
        self.pack(&schema, &postcard::to_allocvec(body).expect("stored data is plain"))
    }

    /// Gives the body, and the version that wrote it.
    pub fn open<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<(T, u16), StoredError> {
        self.read(bytes, Fields::All)
    }

    /// Gives only the fields that `T` names, which is how a migration gets at retired ones.
    pub fn open_part<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, StoredError> {
        self.read(bytes, Fields::Named).map(|(part, _)| part)
    }

    fn read<T: DeserializeOwned>(&self, bytes: &[u8], fields: Fields) -> Result<(T, u16), StoredError> {
        let (body, version) = self.unpack(bytes)?;
        let (schema, data) = self.split(&body, version).ok_or(StoredError::Altered)?;
        Ok((read::read(&schema, data, fields)?, version))
    }

    fn split<'a>(&self, body: &'a [u8], version: u16) -> Option<(Schema, &'a [u8])> {
        let (text, data) = if version == 1 {
            (&self.magic[..], body)
        } else {
            let end = body.iter().position(|&byte| byte == b'\n')?;
            (&body[..end], &body[end + 1..])
        };
        Some((VERSION_1.with(|known| known.read(str::from_utf8(text).ok()?))?, data))
    }

    fn pack(&self, schema: &Schema, data: &[u8]) -> Vec<u8> {
        let mut text = String::new();
        VERSION_1.with(|known| known.write(schema, &mut text));
        let packed = compress_to_vec(&[text.as_bytes(), b"\n", data].concat(), 6);
        let (length, checksum) =
            ((packed.len() as u32).to_le_bytes(), xxh64(&packed, self.version.into()).to_le_bytes());
        [&self.magic[..], &self.version.to_le_bytes(), &length, &checksum, &packed].concat()
    }

    fn unpack(&self, bytes: &[u8]) -> Result<(Vec<u8>, u16), StoredError> {
        if bytes.iter().zip(self.magic).any(|(&found, wanted)| found != wanted) {
            return Err(StoredError::Foreign);
        }
        let (header, packed) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(StoredError::Truncated)?;
        let [_, _, _, _, v0, v1, l0, l1, l2, l3, checksum @ ..] = *header;
        let (version, length) = (u16::from_le_bytes([v0, v1]), u32::from_le_bytes([l0, l1, l2, l3]) as usize);
        if version > self.version {
            return Err(StoredError::Newer(version));
        }
        if packed.len() < length {
            return Err(StoredError::Truncated);
        }
        if version == 0 || packed.len() > length || xxh64(packed, version.into()).to_le_bytes() != checksum {
            return Err(StoredError::Altered);
        }
        let body = decompress_to_vec_with_limit(packed, MAX_BODY_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => StoredError::TooLarge,
            _ => StoredError::Altered,
        })?;
        Ok((body, version))
    }
}
