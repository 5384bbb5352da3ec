//! Pieces as bytes, for saves and blueprints: a column for each field, so that deflate finds the patterns.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::{Piece, PieceId, Placement};
use crate::content::piece::{MAX_TIERS, Orientation, Tier};
use crate::content::{Content, MAX_NAME};
use crate::math::{IVec3, Points};
use crate::stored::NUMBERED_TIERS;

/// The most that one piece takes before deflate, and room for the names of all kinds.
const MAX_PIECE_BYTES: usize = 32;
const MAX_HEADER_BYTES: usize = 1024 * MAX_TIERS * (2 * MAX_NAME + 2) + 64;
/// In place of the number of a tier that has none. Its name then follows the kind's, after [`BEFORE_TIER`].
const NAMED_TIER: usize = NUMBERED_TIERS.len();
const BEFORE_TIER: char = '\u{1f}';
const MAX_KINDS_NAMED: usize = 8;

/// Why bytes hold no pieces. Each message goes on from a subject, such as "The blueprint".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("is cut short")]
    CutShort,
    #[error("has been altered or damaged")]
    Altered,
    #[error("is not one: it should be a digit and then only letters, digits, + and /")]
    Foreign,
    #[error("comes from a newer Runemason")]
    Newer,
    #[error("is past the size limit of {0} pieces")]
    TooLarge(usize),
    #[error("has unknown kinds of piece: {0}")]
    UnknownKinds(String),
}

/// Numbers that go with the pieces, which mean what the caller likes.
pub type Header = [u32; 3];

/// Ids and cells are the steps from the piece before. Each list of bytes or numbers is one column.
#[derive(Default, Serialize, Deserialize)]
struct Columns {
    header: Header,
    /// The names of the kinds, each ended by a zero byte.
    names: String,
    kinds: Vec<i32>,
    /// Yaw, mirror, tier, twist and whether it is open, from the lowest bit up.
    flags: Vec<u8>,
    ids: Vec<i32>,
    cells: [Vec<i32>; 3],
    /// Only for pieces that have one: the steps between their indices, and the values.
    offsets: [Vec<i32>; 2],
    damage: [Vec<i32>; 2],
    /// Only where the owner differs from the piece before. The host is -1.
    owners: [Vec<i32>; 2],
    /// The same for the builder's and the payer's seats. It follows the rest, and only if any piece has one, so
    /// blueprints are without it.
    #[serde(skip)]
    seats: [Vec<i32>; 2],
}

/// Each of the two seats is 0 for none, in nine bits.
fn pack_seats(piece: &Piece) -> i32 {
    let [seat, payer] = [piece.seat, piece.payer].map(|seat| seat.map_or(0, |seat| i32::from(seat) + 1));
    payer << 9 | seat
}

/// Packs pieces, with their kinds by name. Stability is left out.
pub fn encode(content: &Content, header: Header, pieces: &mut dyn Iterator<Item = Piece>) -> Vec<u8> {
    let mut columns = Columns { header, ..Columns::default() };
    let (mut kinds, numbered) = (Vec::new(), NUMBERED_TIERS.map(Tier::of));
    let (mut id, mut cell, mut owner, mut seats) = (0, IVec3::ZERO, None, 0);
    let mut latest = [0; 4];
    for (index, piece) in (0..).zip(pieces) {
        let at = piece.at;
        let own = content.pieces[at.kind].tiers.nearest(at.tier).0;
        let tier = numbered.iter().position(|&tier| tier == own).unwrap_or(NAMED_TIER);
        let kind = (at.kind, (tier == NAMED_TIER).then_some(own));
        let position = kinds.iter().position(|&other| other == kind).unwrap_or_else(|| {
            columns.names.push_str(content.pieces.name(at.kind));
            columns.names.extend(kind.1.map(|tier| format!("{BEFORE_TIER}{}", content.tiers.name(tier))));
            columns.names.push('\0');
            kinds.push(kind);
            kinds.len() - 1
        });
        columns.kinds.push(position as i32);
        columns.flags.push(at.orientation().index() | (tier as u8) << 3 | at.twist << 5 | u8::from(piece.open) << 7);
        columns.ids.push(piece.id.0.wrapping_sub(id) as i32);
        for (column, step) in columns.cells.iter_mut().zip((at.cell - cell).to_array()) {
            column.push(step);
        }
        let offset = at.offset.iter().rev().fold(0, |packed, &voxels| packed << 3 | i32::from(voxels));
        let rare = [
            (&mut columns.offsets, (offset != 0).then_some(offset)),
            (&mut columns.damage, (piece.damage != Points::ZERO).then_some(piece.damage.0)),
            (&mut columns.owners, (piece.owner != owner).then(|| piece.owner.map_or(-1, i32::from))),
            (&mut columns.seats, Some(pack_seats(&piece)).filter(|&own| own != seats)),
        ];
        for (([steps, values], value), latest) in rare.into_iter().zip(&mut latest) {
            if let Some(value) = value {
                steps.push(index - std::mem::replace(latest, index));
                values.push(value);
            }
        }
        (id, cell, owner, seats) = (piece.id.0, at.cell, piece.owner, pack_seats(&piece));
    }
    let mut plain = postcard::to_allocvec(&columns).expect("columns are plain data");
    if !columns.seats[0].is_empty() {
        plain.append(&mut postcard::to_allocvec(&columns.seats).expect("columns are plain data"));
    }
    let mut bytes = compress_to_vec_zlib(&plain, 6);
    // Damage can make a stream seem to want more. Its length at the end tells that from a real cut.
    bytes.extend((bytes.len() as u32).to_le_bytes());
    bytes
}

/// Unpacks at most `limit` pieces of known kinds. Nothing is said of where they stand.
pub fn decode(content: &Content, bytes: &[u8], limit: usize) -> Result<(Header, Vec<Piece>), ReadError> {
    let (stream, length) = bytes.split_last_chunk().ok_or(ReadError::CutShort)?;
    let is_whole = u32::from_le_bytes(*length) as usize == stream.len();
    let inflated = decompress_to_vec_zlib_with_limit(stream, MAX_HEADER_BYTES + limit * MAX_PIECE_BYTES);
    let inflated = inflated.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ReadError::TooLarge(limit),
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput if !is_whole => ReadError::CutShort,
        _ => ReadError::Altered,
    })?;
    let columns = Columns::read(&inflated).ok().filter(|_| is_whole).ok_or(ReadError::Altered)?;
    if columns.flags.len() > limit {
        return Err(ReadError::TooLarge(limit));
    }
    let unknown = columns.names(content).map(|(kind, _)| kind).filter(|name| content.pieces.find(name).is_none());
    let unknown: Vec<_> =
        unknown.take(MAX_KINDS_NAMED).map(|name| &name[..name.floor_char_boundary(MAX_NAME)]).collect();
    if !unknown.is_empty() {
        return Err(ReadError::UnknownKinds(unknown.join(", ")));
    }
    Ok((columns.header, columns.pieces(content).ok_or(ReadError::Altered)?))
}

impl Columns {
    fn read(bytes: &[u8]) -> postcard::Result<Self> {
        let (columns, rest) = postcard::take_from_bytes(bytes)?;
        if rest.is_empty() { Ok(columns) } else { Ok(Self { seats: postcard::from_bytes(rest)?, ..columns }) }
    }

    /// Each kind, and the tier that is named with it.
    fn names(&self, content: &Content) -> impl Iterator<Item = (&str, &str)> {
        let whole = |name: &str| content.pieces.find(name).is_some();
        self.names
            .split_terminator('\0')
            .map(move |name| name.rsplit_once(BEFORE_TIER).filter(|_| !whole(name)).unwrap_or((name, "")))
    }

    fn pieces(&self, content: &Content) -> Option<Vec<Piece>> {
        let kinds: Vec<_> =
            self.names(content).filter_map(|(kind, tier)| Some((content.pieces.find(kind)?, Tier::of(tier)))).collect();
        let numbered = NUMBERED_TIERS.map(Tier::of);
        let mut pieces = Vec::with_capacity(self.flags.len());
        let (mut id, mut cell) = (0u32, IVec3::ZERO);
        for (index, &flags) in self.flags.iter().enumerate() {
            let [x, y, z] = self.cells.each_ref().map(|column| column.get(index).copied());
            cell = cell.saturating_add(IVec3::new(x?, y?, z?));
            id = id.wrapping_add(*self.ids.get(index)? as u32);
            let Orientation { yaw, mirror } = Orientation::all().nth(usize::from(flags & 7))?;
            let (kind, named) = *kinds.get(usize::try_from(*self.kinds.get(index)?).ok()?)?;
            let (tier, twist) = (numbered.get(usize::from(flags >> 3 & 3)).copied().unwrap_or(named), flags >> 5 & 3);
            let tier = content.pieces[kind].tiers.nearest(tier).0;
            let at = Placement { yaw, mirror, tier, twist, ..Placement::new(kind, cell) };
            pieces.push(Piece { id: PieceId(id), open: flags >> 7 == 1, ..Piece::new(at, None) });
        }
        for (index, packed) in entries(&self.offsets) {
            pieces.get_mut(index)?.at.offset = [0, 3, 6].map(|shift| (packed >> shift & 7) as u8);
        }
        for (index, damage) in entries(&self.damage) {
            pieces.get_mut(index)?.damage = Points(damage.max(0));
        }
        for (piece, (team, seats)) in pieces.iter_mut().zip(runs(&self.owners, -1).zip(runs(&self.seats, 0))) {
            piece.owner = u16::try_from(team).ok();
            [piece.seat, piece.payer] = [seats & 511, seats >> 9].map(|seat| u8::try_from(seat - 1).ok());
        }
        Some(pieces)
    }
}

/// The indices and values of a sparse column.
fn entries([steps, values]: &[Vec<i32>; 2]) -> impl Iterator<Item = (usize, i32)> {
    let indices = steps.iter().scan(0usize, |index, &step| {
        *index = index.saturating_add(step as u32 as usize);
        Some(*index)
    });
    indices.zip(values.iter().copied())
}

/// Each piece's value, from a column that lists only where it changes.
fn runs(column: &[Vec<i32>; 2], first: i32) -> impl Iterator<Item = i32> {
    let mut changes = entries(column).peekable();
    (0..).scan(first, move |value, index| {
        *value = changes.next_if(|change| change.0 == index).map_or(*value, |change| change.1);
        Some(*value)
    })
}
