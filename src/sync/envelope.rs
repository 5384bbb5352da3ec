//! The wrapping of stored files: what kind, which version, how long, a checksum, and then deflated postcard.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh64::xxh64;

/// The most that a file's body may inflate to.
pub const MAX_BODY_BYTES: usize = 64 << 20;
const HEADER_BYTES: usize = 18;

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
            Self::Newer(_) => "newer",
            Self::TooLarge => "tooLarge",
            Self::MissingContent(_) => "missingContent",
        }
    }
}

/// One kind of file.
pub(super) struct Format {
    pub magic: [u8; 4],
    pub version: u16,
}

impl Format {
    pub fn seal(&self, body: &impl Serialize) -> Vec<u8> {
        let packed = compress_to_vec(&postcard::to_allocvec(body).expect("stored data is plain"), 6);
        let (length, checksum) =
            ((packed.len() as u32).to_le_bytes(), xxh64(&packed, self.version.into()).to_le_bytes());
        [&self.magic[..], &self.version.to_le_bytes(), &length, &checksum, &packed].concat()
    }

    pub fn open<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, StoredError> {
        match postcard::take_from_bytes(&self.unpack(bytes)?) {
            Ok((body, [])) => Ok(body),
            _ => Err(StoredError::Altered),
        }
    }

    fn unpack(&self, bytes: &[u8]) -> Result<Vec<u8>, StoredError> {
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
        if version < self.version || packed.len() > length || xxh64(packed, version.into()).to_le_bytes() != checksum {
            return Err(StoredError::Altered);
        }
        decompress_to_vec_with_limit(packed, MAX_BODY_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => StoredError::TooLarge,
            _ => StoredError::Altered,
        })
    }
}
