//! The 256 colours of `pal.dat` or a PL2 file.

use super::files::extension;

const DAT_BYTES: usize = 256 * 3;
const PL2_COLOUR_BYTES: usize = 256 * 4;
/// Where a PL2's blend tables end. The text colours after them vary in number.
const PL2_TABLES_END: usize = 0x6B600;

/// Red, green and blue, by index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(pub Vec<[u8; 3]>);

impl Palette {
    /// The name's extension tells the format; failing that, the bytes do.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let size = bytes.len();
        let is_whole_pl2 = size == PL2_COLOUR_BYTES || size >= PL2_TABLES_END;
        let entries = bytes.as_chunks::<4>().0.iter().take(256);
        let pl2 = || Self(entries.clone().map(|[red, green, blue, _]| [*red, *green, *blue]).collect());
        match extension(name).as_str() {
            "pl2" if is_whole_pl2 => Ok(pl2()),
            "pl2" => Err(format!("is truncated: a PL2 palette has about 443,000 bytes, and this has {size}")),
            _ if size == DAT_BYTES => {
                Ok(Self(bytes.as_chunks().0.iter().map(|[blue, green, red]| [*red, *green, *blue]).collect()))
            }
            "dat" => Err(format!("is truncated or is no palette: pal.dat has {DAT_BYTES} bytes, and this has {size}")),
            _ if is_whole_pl2 && entries.clone().all(|entry| entry[3] == 0) => Ok(pl2()),
            _ => Err(format!("is not a palette: it is neither a pal.dat of {DAT_BYTES} bytes nor a PL2 file")),
        }
    }

    /// Index 0 is clear, and every other is opaque.
    pub fn rgba(&self, indices: &[u8]) -> Vec<u8> {
        let colour = |index: u8| {
            let [red, green, blue] = self.0[usize::from(index)];
            if index == 0 { [0; 4] } else { [red, green, blue, 255] }
        };
        indices.iter().copied().flat_map(colour).collect()
    }
}
