//! An MPQ writer that can store a file in every way that the reader takes.

use std::io::Read;
use std::sync::LazyLock;

use super::BitList;

pub const IMPLODED: u32 = 0x100;
pub const COMPRESSED: u32 = 0x200;
pub const ENCRYPTED: u32 = 0x1_0000;
pub const KEY_USES_POSITION: u32 = 0x2_0000;
pub const SINGLE_UNIT: u32 = 0x100_0000;
pub const DELETE_MARKER: u32 = 0x200_0000;
pub const SECTOR_CHECKSUMS: u32 = 0x400_0000;

pub const ZLIB: u8 = 0x02;
pub const PKWARE: u8 = 0x08;
pub const BZIP2: u8 = 0x10;

pub const SECTOR_BYTES: usize = 1024;
pub const SLOTS: usize = 8;

#[derive(Clone, Default)]
pub struct Member {
    pub name: String,
    pub bytes: Vec<u8>,
    pub flags: u32,
    /// For `COMPRESSED`.
    pub method: u8,
    pub locale: u32,
    /// Leave only the mark that keeps a search going.
    pub is_removed: bool,
}

pub fn member(name: &str, bytes: impl Into<Vec<u8>>) -> Member {
    Member { name: name.replace('/', "\\"), bytes: bytes.into(), flags: COMPRESSED, method: ZLIB, ..Member::default() }
}

/// The header, the files in order, then the two tables.
pub fn archive(members: &[Member]) -> Vec<u8> {
    let mut bytes = vec![0; 32];
    let mut slots = [[u32::MAX; 4]; SLOTS];
    let mut blocks = Vec::new();
    for (index, member) in (0..).zip(members) {
        let offset = bytes.len() as u32;
        bytes.extend(store(member, offset));
        blocks.extend([offset, bytes.len() as u32 - offset, member.bytes.len() as u32, member.flags | 0x8000_0000]);
        let mut places = (0..SLOTS).map(|step| (first_slot(&member.name) + step) % SLOTS);
        let free = places.find(|place| slots[*place][3] == u32::MAX).expect("the table has room");
        let block = if member.is_removed { u32::MAX - 1 } else { index };
        slots[free] = [hash(&member.name, 1), hash(&member.name, 2), member.locale, block];
    }
    let hash_offset = bytes.len();
    bytes.extend(encrypt(&to_bytes(slots.as_flattened()), hash("(hash table)", 3)));
    let block_offset = bytes.len();
    bytes.extend(encrypt(&to_bytes(&blocks), hash("(block table)", 3)));
    let header = [0x1A51_504D, 32, bytes.len(), 1 << 16, hash_offset, block_offset, SLOTS, members.len()];
    bytes[..32].copy_from_slice(&to_bytes(&header.map(|word| word as u32)));
    bytes
}

pub fn first_slot(name: &str) -> usize {
    hash(name, 0) as usize % SLOTS
}

fn store(member: &Member, offset: u32) -> Vec<u8> {
    let has = |flags| member.flags & flags != 0;
    let mut key = hash(member.name.rsplit('\\').next().unwrap_or_default(), 3);
    if has(KEY_USES_POSITION) {
        key = key.wrapping_add(offset) ^ member.bytes.len() as u32;
    }
    let seal = |bytes: &[u8], step: i32| {
        if has(ENCRYPTED) { encrypt(bytes, key.wrapping_add_signed(step)) } else { bytes.to_vec() }
    };
    let sector_bytes = if has(SINGLE_UNIT) { usize::MAX } else { SECTOR_BYTES };
    let packed: Vec<_> = member.bytes.chunks(sector_bytes).map(|sector| pack(sector, member)).collect();
    let mut parts: Vec<_> = (0..).zip(&packed).map(|(index, sector)| seal(sector, index)).collect();
    if has(SINGLE_UNIT) || !has(IMPLODED | COMPRESSED) {
        return parts.concat();
    }
    if has(SECTOR_CHECKSUMS) {
        parts.push(to_bytes(&packed.iter().map(|sector| checksum(sector)).collect::<Vec<_>>()));
    }
    let mut offsets = vec![4 * (parts.len() as u32 + 1)];
    for (index, part) in parts.iter().enumerate() {
        offsets.push(offsets[index] + part.len() as u32);
    }
    [seal(&to_bytes(&offsets), -1), parts.concat()].concat()
}

fn pack(sector: &[u8], member: &Member) -> Vec<u8> {
    let mut packed = vec![member.method];
    match (member.flags & (IMPLODED | COMPRESSED), member.method) {
        (0, _) => packed = sector.to_vec(),
        (IMPLODED, _) => packed = implode(sector),
        (_, PKWARE) => packed.extend(implode(sector)),
        (_, BZIP2) => {
            bzip2::read::BzEncoder::new(sector, bzip2::Compression::fast())
                .read_to_end(&mut packed)
                .expect("it is in memory");
        }
        _ => packed.extend(miniz_oxide::deflate::compress_to_vec_zlib(sector, 6)),
    }
    if packed.len() < sector.len() { packed } else { sector.to_vec() }
}

/// Plain literals, and copies of 264 bytes from one byte back.
fn implode(bytes: &[u8]) -> Vec<u8> {
    let mut bits = BitList::default();
    bits.put(0x0400, 16);
    let mut position = 0;
    while position < bytes.len() {
        if position > 0
            && bytes
                .get(position..position + 264)
                .is_some_and(|run| run.iter().all(|byte| *byte == bytes[position - 1]))
        {
            bits.put(0b11_0000_0000_0000_0001, 22);
            position += 264;
        } else {
            bits.put(i64::from(bytes[position]) << 1, 9);
            position += 1;
        }
    }
    bits.put(0xFF01, 16);
    bits.bytes()
}

fn checksum(bytes: &[u8]) -> u32 {
    let (low, high) = bytes.iter().fold((0, 0), |(low, high), byte| {
        let low = (low + u32::from(*byte)) % 65_521;
        (low, (high + low) % 65_521)
    });
    high << 16 | low
}

static CIPHER: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let seeds = std::iter::successors(Some(0x0010_0001_u32), |seed| Some((seed * 125 + 3) % 0x002A_AAAB));
    let halves: Vec<_> = seeds.skip(1).take(2560).map(|seed| seed & 0xFFFF).collect();
    (0..1280).map(|index| index % 256 * 10 + index / 256 * 2).map(|at| halves[at] << 16 | halves[at + 1]).collect()
});

fn hash(name: &str, kind: usize) -> u32 {
    let step = |(first, second): (u32, u32), byte: u8| {
        let first = CIPHER[kind * 256 + usize::from(byte)] ^ first.wrapping_add(second);
        (first, [byte.into(), first, second, second << 5, 3].into_iter().fold(0, u32::wrapping_add))
    };
    name.to_uppercase().bytes().fold((0x7FED_7FED, 0xEEEE_EEEE), step).0
}

fn encrypt(bytes: &[u8], mut key: u32) -> Vec<u8> {
    let mut seed = 0xEEEE_EEEE_u32;
    let (words, rest) = bytes.as_chunks();
    let mut sealed = Vec::new();
    for plain in words.iter().map(|word| u32::from_le_bytes(*word)) {
        seed = seed.wrapping_add(CIPHER[1024 + key as usize % 256]);
        sealed.push(plain ^ key.wrapping_add(seed));
        key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
        seed = [plain, seed, seed << 5, 3].into_iter().fold(0, u32::wrapping_add);
    }
    [&to_bytes(&sealed), rest].concat()
}

fn to_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
