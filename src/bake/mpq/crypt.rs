//! The name hash and the stream cipher of MPQ archives.

#[derive(Clone, Copy)]
pub enum Hash {
    TableIndex,
    NameA,
    NameB,
    Key,
}

const CIPHER_ROW: usize = 4;

/// One row for each kind of hash, and one for the cipher.
static TABLE: [[u32; 256]; 5] = {
    let mut table = [[0; 256]; 5];
    let mut seed = 0x0010_0001;
    let mut half = 0;
    while half < 256 * 5 * 2 {
        seed = (seed * 125 + 3) % 0x002A_AAAB;
        let word = &mut table[half / 2 % 5][half / 10];
        *word = *word << 16 | seed & 0xFFFF;
        half += 1;
    }
    table
};

/// The same for any letter case.
pub fn hash(name: &str, kind: Hash) -> u32 {
    let (mut result, mut seed) = (0x7FED_7FED_u32, 0xEEEE_EEEE_u32);
    for byte in name.bytes().map(|byte| byte.to_ascii_uppercase()) {
        result = TABLE[kind as usize][usize::from(byte)] ^ result.wrapping_add(seed);
        seed = seed.wrapping_mul(33).wrapping_add(result).wrapping_add(u32::from(byte) + 3);
    }
    result
}

/// Bytes after the last whole word are stored plain.
pub fn decrypt(bytes: &mut [u8], mut key: u32) {
    let mut seed = 0xEEEE_EEEE_u32;
    for word in bytes.as_chunks_mut().0 {
        seed = seed.wrapping_add(TABLE[CIPHER_ROW][(key & 0xFF) as usize]);
        let plain = u32::from_le_bytes(*word) ^ key.wrapping_add(seed);
        key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
        seed = seed.wrapping_mul(33).wrapping_add(plain).wrapping_add(3);
        *word = plain.to_le_bytes();
    }
}

pub fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).collect()
}
