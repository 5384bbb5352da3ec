//! Decrypts and unpacks one file of an MPQ archive, a sector at a time.

use std::io::Read;

use super::crypt::{decrypt, words};
use super::{Block, COMPRESSED, IMPLODED, SECTOR_CHECKSUMS, SINGLE_UNIT};

const ZLIB: u8 = 0x02;
const PKWARE: u8 = 0x08;
const BZIP2: u8 = 0x10;

pub fn unpack(mut stored: Vec<u8>, block: Block, key: Option<u32>, sector_size: usize) -> Result<Vec<u8>, String> {
    let size = block.size as usize;
    if size == 0 {
        return Ok(Vec::new());
    }
    let sector_size = if block.has(SINGLE_UNIT) { size } else { sector_size };
    let count = size.div_ceil(sector_size);
    let mut offsets = sector_offsets(&stored, block, key, sector_size)?;
    let checksums = offsets.get(count + 1).and_then(|end| checksums(stored.get(offsets[count]..*end)?, count));
    offsets.truncate(count + 1);

    let mut bytes = Vec::new();
    for (index, ends) in offsets.windows(2).enumerate() {
        let damaged = |cause: &str| format!("sector {index} {cause}");
        let sector = stored.get_mut(ends[0]..ends[1]).ok_or_else(|| damaged("is corrupt: it lies outside the file"))?;
        if let Some(key) = key {
            decrypt(sector, key.wrapping_add(index as u32));
        }
        if checksums.as_ref().is_some_and(|checksums| !matches_checksum(sector, checksums[index])) {
            return Err(damaged("is corrupt: it fails its checksum"));
        }
        let wanted = sector_size.min(size - bytes.len());
        bytes.extend(unpack_sector(sector, wanted, block.has(IMPLODED)).map_err(|cause| damaged(&cause))?);
    }
    Ok(bytes)
}

/// Where each sector starts, then where the last ends, then where the checksums end if there are any.
fn sector_offsets(stored: &[u8], block: Block, key: Option<u32>, sector_size: usize) -> Result<Vec<usize>, String> {
    let size = block.size as usize;
    let count = size.div_ceil(sector_size);
    if !block.has(IMPLODED | COMPRESSED) {
        return Ok((0..=count).map(|index| size.min(index * sector_size)).collect());
    }
    if block.has(SINGLE_UNIT) {
        return Ok(vec![0, stored.len()]);
    }
    let entries = count + 1 + usize::from(block.has(SECTOR_CHECKSUMS));
    let mut table = stored.get(..entries * 4).ok_or("its table of sectors is truncated")?.to_vec();
    if let Some(key) = key {
        decrypt(&mut table, key.wrapping_sub(1));
    }
    Ok(words(&table).into_iter().map(|offset| offset as usize).collect())
}

/// Some tools set the flag and write no checksums, and the game does not mind.
fn checksums(stored: &[u8], count: usize) -> Option<Vec<u32>> {
    unpack_sector(stored, count * 4, false).ok().map(|bytes| words(&bytes))
}

fn matches_checksum(sector: &[u8], stated: u32) -> bool {
    let mut adler = adler2::Adler32::from_checksum(0);
    adler.write_slice(sector);
    [0, u32::MAX, adler.checksum()].contains(&stated)
}

fn unpack_sector(sector: &[u8], wanted: usize, is_imploded: bool) -> Result<Vec<u8>, String> {
    let unpacked = match sector {
        // A sector that packing would not have shrunk is stored as it is.
        _ if sector.len() == wanted => Some(sector.to_vec()),
        _ if is_imploded => explode(sector, wanted),
        [PKWARE, data @ ..] => explode(data, wanted),
        [ZLIB, data @ ..] => miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(data, wanted).ok(),
        [BZIP2, data @ ..] => bunzip(data, wanted),
        [method, ..] => {
            return Err(format!("is corrupt, or uses compression {method:#04x}, not PKWARE, zlib or bzip2"));
        }
        [] => None,
    };
    unpacked.filter(|bytes| bytes.len() == wanted).ok_or_else(|| format!("is corrupt: it does not give {wanted} bytes"))
}

fn explode(data: &[u8], wanted: usize) -> Option<Vec<u8>> {
    let mut buffer = vec![0; wanted];
    let mut decoder = explode::Explode::new();
    let mut output = decoder.with_buffer(&mut buffer);
    for byte in data {
        match output.feed(*byte) {
            Err(explode::Error::IncompleteInput) => {}
            // It also stops, unfinished, when it has more to write than there is room for.
            Ok(()) if output.done() => return Some(output.get().to_vec()),
            _ => break,
        }
    }
    None
}

fn bunzip(data: &[u8], wanted: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    bzip2::bufread::BzDecoder::new(data).take(wanted as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
