//! Finds files in an MPQ archive by name. It reads the two tables and the files asked for, never the whole archive.

mod crypt;
mod sectors;

use self::crypt::{Hash, decrypt, hash, words};
use super::files::{Files, MAX_FILE_BYTES, Node, file_name, too_large};

const SIGNATURE: &[u8] = b"MPQ\x1A";
const HEADER_BYTES: usize = 32;
/// An archive may follow other data, such as an installer, at a multiple of this.
const HEADER_ALIGNMENT: usize = 512;
const HEADER_SEARCH_BYTES: u64 = 4 << 20;
const MAX_TABLE_ENTRIES: u32 = 1 << 20;
const MAX_SECTOR_SHIFT: u32 = 20;

const NEVER_USED: u32 = u32::MAX;
const REMOVED: u32 = u32::MAX - 1;

const IMPLODED: u32 = 0x100;
const COMPRESSED: u32 = 0x200;
const ENCRYPTED: u32 = 0x1_0000;
const KEY_USES_POSITION: u32 = 0x2_0000;
const INCREMENTAL_PATCH: u32 = 0x10_0000;
const SINGLE_UNIT: u32 = 0x100_0000;
const DELETE_MARKER: u32 = 0x200_0000;
const SECTOR_CHECKSUMS: u32 = 0x400_0000;
const EXISTS: u32 = 0x8000_0000;

pub struct Archive {
    pub node: Node,
    /// Where the header is. Offsets count from there.
    start: u64,
    sector_size: usize,
    slots: Vec<Slot>,
    blocks: Vec<Block>,
}

struct Slot {
    name: [u32; 2],
    locale: u16,
    block: u32,
}

/// Where one file is, and how it is stored.
#[derive(Clone, Copy)]
pub struct Block {
    offset: u32,
    stored_size: u32,
    size: u32,
    flags: u32,
}

impl Block {
    /// A patch marks a file as deleted to hide it in the archives below.
    pub fn is_deleted(&self) -> bool {
        self.has(EXISTS) && self.has(DELETE_MARKER)
    }

    fn has(&self, flags: u32) -> bool {
        self.flags & flags != 0
    }
}

impl Archive {
    pub fn open(files: &dyn Files, node: Node) -> Result<Self, String> {
        let (start, header) = find_header(files, &node)?;
        let [_, _, _, version_and_shift, hash_offset, block_offset, hash_count, block_count] = header;
        let sector_shift = version_and_shift >> 16;
        if sector_shift > MAX_SECTOR_SHIFT || hash_count == 0 {
            return Err("is corrupt, or is an MPQ of a later game: its header makes no sense".into());
        }
        let mut archive = Self { node, start, sector_size: 512 << sector_shift, slots: Vec::new(), blocks: Vec::new() };
        let slots = archive.read_table(files, "hash table", hash_offset, hash_count)?.into_iter();
        archive.slots =
            slots.map(|[a, b, locale, block]| Slot { name: [a, b], locale: locale as u16, block }).collect();
        let blocks = archive.read_table(files, "block table", block_offset, block_count)?.into_iter();
        archive.blocks =
            blocks.map(|[offset, stored_size, size, flags]| Block { offset, stored_size, size, flags }).collect();
        // Unnoticed, a damaged table would hide a patch's files, and the base game's would be baked in their place.
        if archive.slots.iter().any(|slot| (block_count..REMOVED).contains(&slot.block)) {
            return Err("is corrupt: its hash table names files that are not in its block table".into());
        }
        Ok(archive)
    }

    /// `name` has backslashes and any letter case. Of a file's translations, the neutral one is preferred.
    pub fn find(&self, name: &str) -> Option<Block> {
        let wanted = [hash(name, Hash::NameA), hash(name, Hash::NameB)];
        let (before, after) = self.slots.split_at(hash(name, Hash::TableIndex) as usize & (self.slots.len() - 1));
        let chain = after.iter().chain(before).take_while(|slot| slot.block != NEVER_USED);
        let slot = chain.filter(|slot| slot.block != REMOVED && slot.name == wanted).min_by_key(|slot| slot.locale)?;
        Some(self.blocks[slot.block as usize])
    }

    pub fn read(&self, files: &dyn Files, name: &str, block: Block) -> Result<Vec<u8>, String> {
        if !block.has(EXISTS) {
            return Err("is corrupt: the archive names it, but its block is marked as free".into());
        }
        if block.has(INCREMENTAL_PATCH) {
            return Err("is corrupt, or is an incremental patch, which is not supported".into());
        }
        if u64::from(block.size.max(block.stored_size)) > MAX_FILE_BYTES {
            return Err(format!("is corrupt or {}", too_large()));
        }
        let key = block.has(ENCRYPTED).then(|| {
            let key = hash(file_name(name), Hash::Key);
            if block.has(KEY_USES_POSITION) { key.wrapping_add(block.offset) ^ block.size } else { key }
        });
        let stored = self.read_part(files, "data", block.offset, block.stored_size.into())?;
        sectors::unpack(stored, block, key, self.sector_size).map_err(|cause| format!("cannot be unpacked: {cause}"))
    }

    fn read_table(&self, files: &dyn Files, name: &str, offset: u32, count: u32) -> Result<Vec<[u32; 4]>, String> {
        if count > MAX_TABLE_ENTRIES {
            return Err(format!("is corrupt: its {name} has {count} entries, and the limit is {MAX_TABLE_ENTRIES}"));
        }
        let mut bytes = self.read_part(files, name, offset, u64::from(count) * 16)?;
        decrypt(&mut bytes, hash(&format!("({name})"), Hash::Key));
        Ok(words(&bytes).as_chunks().0.to_vec())
    }

    fn read_part(&self, files: &dyn Files, name: &str, offset: u32, length: u64) -> Result<Vec<u8>, String> {
        let (offset, size) = (self.start + u64::from(offset), self.node.stat.size);
        if offset + length > size {
            return Err(format!("is truncated or corrupt: its {name} lies past the archive's {size} bytes"));
        }
        self.node.read_range(files, offset, length)
    }
}

pub fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

fn find_header(files: &dyn Files, node: &Node) -> Result<(u64, [u32; 8]), String> {
    // Nearly every archive starts with its header, so look there before reading more.
    for length in [HEADER_BYTES as u64, HEADER_SEARCH_BYTES] {
        let bytes = node.read_range(files, 0, length.min(node.stat.size))?;
        let mut places = (0..).step_by(HEADER_ALIGNMENT).zip(bytes.chunks(HEADER_ALIGNMENT));
        if let Some((start, place)) = places.find(|(_, place)| has_signature(place)) {
            let header = words(place).first_chunk().copied();
            return Ok((start, header.ok_or("is truncated: it ends inside the MPQ header")?));
        }
    }
    Err("is not an MPQ archive: it has no MPQ header".into())
}
