//! Where pieces are kept: shared chunks that list them by cell, an index by id, and a running hash.

use super::PieceId;
use super::claims::Claims;
use super::effort::count_visit;
use super::record::Record;
use super::sparse::{Key, Sparse};
use crate::content::piece::Catalogue;

use crate::math::{Aabb, CELL, IVec3};

/// Cells along a chunk's side. A chunk is one storey high.
pub const CHUNK: i32 = 8;
const CELLS: usize = (CHUNK * CHUNK) as usize;
const SIDE: i32 = 1 << 9;
/// The cells that keys can tell apart.
pub const SPACE: Aabb = Aabb::new(IVec3::new(-SIDE / 2, -SIDE / 2, 0), IVec3::new(SIDE / 2, SIDE / 2, SIDE));
/// A cell lists no more pieces than this, which bounds the work of every look-up.
pub const MAX_IN_CELL: usize = 128;
/// Lists grow by this many entries, since doubling would waste a third of the memory.
const GROWTH: usize = 16;

/// The chunk that holds a cell.
#[inline(always)]
pub fn chunk_of(cell: IVec3) -> IVec3 {
    IVec3::new(cell.x >> 3, cell.y >> 3, cell.z)
}

/// The low corner of the chunk that holds a cell, in units.
#[inline]
pub fn chunk_corner(cell: IVec3) -> IVec3 {
    chunk_of(cell) * IVec3::new(CHUNK, CHUNK, 1) * CELL
}

#[derive(Clone, Debug)]
pub struct Chunk {
    /// Where each cell's records begin, row by row. Within a cell they are in id order.
    starts: [u16; CELLS + 1],
    pub records: Vec<Record>,
}

impl Default for Chunk {
    fn default() -> Self {
        Self { starts: [0; CELLS + 1], records: Vec::new() }
    }
}

impl Chunk {
    /// The records of `count` cells along x, which must all lie in this chunk.
    #[inline(always)]
    pub fn run(&self, first: IVec3, count: usize) -> &[Record] {
        let index = index_in_chunk(first);
        &self.records[usize::from(self.starts[index])..usize::from(self.starts[index + count])]
    }

    /// Where the piece's record is, or would go.
    fn position(&self, cell: IVec3, id: PieceId) -> usize {
        usize::from(self.starts[index_in_chunk(cell)]) + self.run(cell, 1).partition_point(|record| record.id < id)
    }

    fn retain(&mut self, keep: impl Fn(&Record) -> bool) {
        let (mut kept, mut start) = (0, 0);
        for end in &mut self.starts[1..] {
            for index in start..usize::from(*end) {
                if keep(&self.records[index]) {
                    self.records[kept] = self.records[index];
                    kept += 1;
                }
            }
            (start, *end) = (usize::from(*end), kept as u16);
        }
        self.records.truncate(kept);
    }
}

/// The anchors of the pieces among 256 consecutive ids, by the id's low byte.
type Page = Vec<(u8, [i16; 3])>;

#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub chunks: Sparse<(IVec3, Chunk)>,
    pages: Sparse<(u32, Page)>,
    pub claims: Claims,
    count: u32,
    furniture: u32,
    /// The sum of the pieces' hashes, which does not depend on the order of edits.
    digest: u64,
}

impl Grid {
    pub fn len(&self) -> usize {
        self.count as usize
    }

    pub fn has_furniture(&self) -> bool {
        self.furniture > 0
    }

    pub fn digest(&self) -> u64 {
        self.digest
    }

    #[inline(always)]
    pub fn chunk_at(&self, cell: IVec3) -> Option<&Chunk> {
        let IVec3 { x, y, z } = cell - SPACE.min;
        if (x | y | z) as u32 >= SIDE as u32 { None } else { Some(&self.chunks.get(chunk_key(cell))?.1) }
    }

    #[inline]
    pub fn cell(&self, cell: IVec3) -> &[Record] {
        self.chunk_at(cell).map_or(&[], |chunk| chunk.run(cell, 1))
    }

    pub fn find(&self, id: PieceId) -> Option<Record> {
        let (key, low) = page_key(id);
        let (_, page) = self.pages.get(key)?;
        self.find_at(page[page.binary_search_by_key(&low, |entry| entry.0).ok()?].1, id).copied()
    }

    #[inline(always)]
    pub fn find_at(&self, [x, y, z]: [i16; 3], id: PieceId) -> Option<&Record> {
        self.cell(IVec3::new(x.into(), y.into(), z.into())).iter().find(|record| record.id == id)
    }

    /// One record of each piece, in id order.
    pub fn nodes(&self) -> impl Iterator<Item = Record> {
        let entries = self.pages.values().flat_map(|(first, page)| page.iter().map(move |entry| (first, entry)));
        entries.filter_map(|(first, &(low, anchor))| self.find_at(anchor, PieceId(first + u32::from(low))).copied())
    }

    /// Adds a piece whose id is unused and whose cells are in [`SPACE`] and have room.
    pub fn insert(&mut self, catalogue: &Catalogue, record: Record) {
        count_visit();
        for cell in record.cells(catalogue).points() {
            let (place, chunk) = self.chunks.edit(chunk_key(cell));
            *place = chunk_of(cell);
            let position = chunk.position(cell, record.id);
            insert_sparingly(&mut chunk.records, position, record);
            chunk.starts[index_in_chunk(cell) + 1..].iter_mut().for_each(|start| *start += 1);
        }
        let (key, low) = page_key(record.id);
        let (first, page) = self.pages.edit(key);
        *first = record.id.0 - u32::from(low);
        let position = page.partition_point(|entry| entry.0 < low);
        insert_sparingly(page, position, (low, record.anchor));
        self.claims.count(&record, 1);
        self.count += 1;
        self.furniture += u32::from(record.furniture);
        self.digest = self.digest.wrapping_add(record.digest());
    }

    /// Takes out a piece that stands.
    pub fn remove(&mut self, catalogue: &Catalogue, record: &Record) {
        for cell in record.cells(catalogue).points() {
            let (_, chunk) = self.chunks.edit(chunk_key(cell));
            chunk.records.remove(chunk.position(cell, record.id));
            chunk.starts[index_in_chunk(cell) + 1..].iter_mut().for_each(|start| *start -= 1);
            if chunk.records.is_empty() {
                self.chunks.remove(chunk_key(cell));
            }
        }
        let (key, low) = page_key(record.id);
        let (_, page) = self.pages.edit(key);
        page.remove(page.partition_point(|entry| entry.0 < low));
        if page.is_empty() {
            self.pages.remove(key);
        }
        self.count_out(record);
    }

    /// Takes out pieces that stand at 0, given in id order. It goes through each of their chunks and pages once.
    pub fn remove_loose(&mut self, catalogue: &Catalogue, records: &[Record]) {
        let ids: Vec<_> = records.iter().map(|record| record.id).collect();
        let mut keys = Vec::with_capacity(records.len());
        for record in records {
            self.count_out(record);
            for cell in record.cells(catalogue).points() {
                let [high, middle, low] = chunk_key(cell);
                keys.push(u64::from_le_bytes([high, middle, low, 0, 0, 0, 0, 0]));
            }
        }
        // Pieces that were placed in turn mostly share a chunk, which leaves few to sort.
        keys.dedup();
        keys.sort_unstable();
        keys.dedup();
        for [high, middle, low, ..] in keys.into_iter().map(u64::to_le_bytes) {
            let (_, chunk) = self.chunks.edit([high, middle, low]);
            chunk.retain(|record| record.stability > 0 || ids.binary_search(&record.id).is_err());
            if chunk.records.is_empty() {
                self.chunks.remove([high, middle, low]);
            }
        }
        for ids in ids.chunk_by(|a, b| a.0 >> 8 == b.0 >> 8) {
            let (key, mut lows) = (page_key(ids[0]).0, ids.iter().map(|id| id.0 as u8).peekable());
            let (_, page) = self.pages.edit(key);
            page.retain(|entry| lows.next_if_eq(&entry.0).is_none());
            if page.is_empty() {
                self.pages.remove(key);
            }
        }
    }

    fn count_out(&mut self, record: &Record) {
        count_visit();
        self.claims.count(record, -1);
        self.count -= 1;
        self.furniture -= u32::from(record.furniture);
        self.digest = self.digest.wrapping_sub(record.digest());
    }

    /// Changes what is saved of a piece, other than its id, place and owner.
    pub fn replace(&mut self, catalogue: &Catalogue, old: &Record, new: &Record) {
        self.digest = self.digest.wrapping_sub(old.digest()).wrapping_add(new.digest());
        self.write(catalogue, new, |copy| *copy = *new);
    }

    pub fn set_stability(&mut self, catalogue: &Catalogue, record: &Record, stability: u8) {
        self.write(catalogue, record, |copy| copy.stability = stability);
    }

    /// Changes each copy of a piece's record.
    #[inline(always)]
    fn write(&mut self, catalogue: &Catalogue, record: &Record, change: impl Fn(&mut Record)) {
        count_visit();
        for cell in record.cells(catalogue).points() {
            let (_, chunk) = self.chunks.edit(chunk_key(cell));
            let from_cell = &mut chunk.records[usize::from(chunk.starts[index_in_chunk(cell)])..];
            change(from_cell.iter_mut().find(|copy| copy.id == record.id).expect("the piece stands"));
        }
    }
}

fn insert_sparingly<T>(list: &mut Vec<T>, position: usize, value: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(GROWTH);
    }
    list.insert(position, value);
}

#[inline(always)]
fn index_in_chunk(cell: IVec3) -> usize {
    ((cell.y & 7) * CHUNK + (cell.x & 7)) as usize
}

/// Neighbours share branches: the last byte spans 4 x 4 chunks and 16 storeys.
#[inline(always)]
pub fn chunk_key(cell: IVec3) -> Key {
    let IVec3 { x, y, z } = chunk_of(cell - SPACE.min);
    [(z >> 4) as u8, ((y >> 2) << 4 | x >> 2) as u8, ((z & 15) << 4 | (y & 3) << 2 | x & 3) as u8]
}

fn page_key(id: PieceId) -> (Key, u8) {
    let [key @ .., low] = id.0.to_be_bytes();
    (key, low)
}
