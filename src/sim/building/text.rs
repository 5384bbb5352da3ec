//! A blueprint as text that can be pasted into a chat or kept in a file: a version character, then base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Blueprint, ReadError};
use crate::content::Content;

const VERSION: char = '1';
/// Longer text is refused unread. The largest blueprint takes less than half of this.
pub const MAX_TEXT_BYTES: usize = 2 << 20;

/// Why text is no blueprint, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The blueprint {0}.")]
pub struct BlueprintError(#[from] pub ReadError);

pub fn to_text(blueprint: &Blueprint, content: &Content) -> String {
    format!("{VERSION}{}", STANDARD.encode(blueprint.to_bytes(content)))
}

/// Reads a blueprint, whatever spaces, line breaks and quotation marks it has picked up on its way.
pub fn from_text(text: &str, content: &Content) -> Result<Blueprint, BlueprintError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLarge(Blueprint::MAX_PIECES).into());
    }
    let is_wrapping = |letter: &char| letter.is_whitespace() || "\u{feff}\u{200b}\"'`“”".contains(*letter);
    let mut letters = text.chars().filter(|letter| !is_wrapping(letter));
    let version = letters.next().ok_or(ReadError::CutShort)?;
    let body = read_body(letters.collect::<String>().as_bytes(), content);
    match version {
        VERSION => Ok(body?),
        _ if version > VERSION && (version.is_ascii_digit() || body.is_ok()) => Err(ReadError::Newer.into()),
        _ => Err(ReadError::Foreign.into()),
    }
}

fn read_body(body: &[u8], content: &Content) -> Result<Blueprint, ReadError> {
    // Text that was cut ends in part of a group. Without that part, the bytes say what is wrong.
    let (groups, rest) = body.as_chunks::<4>();
    let bytes = STANDARD.decode(groups.as_flattened()).map_err(|_| ReadError::Altered)?;
    let blueprint = Blueprint::from_bytes(&bytes, content)?;
    if rest.is_empty() { Ok(blueprint) } else { Err(ReadError::Altered) }
}
