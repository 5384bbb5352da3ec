//! Makes the files that tests bake. Nothing here shares code with the readers.

pub mod aseprite;
pub mod dcc;
pub mod mpq;

use runemason::bake::dcc::IndexedFrame;
use runemason::content::overlay::PixelBox;

use super::harness::Memory;

pub const OVERLAY_TXT: &str = "data/global/excel/Overlay.txt";
pub const SKILLS_TXT: &str = "data/global/excel/Skills.txt";
pub const PAL_DAT: &str = "data/global/palette/ACT1/pal.dat";

const OVERLAY_COLUMNS: [(&str, &str); 19] = [
    ("overlay", ""),
    ("Filename", ""),
    ("Frames", "15"),
    ("PreDraw", "0"),
    ("1ofN", "1"),
    ("Xoffset", "-5"),
    ("Yoffset", "7"),
    ("Height1", "14"),
    ("Height2", ""),
    ("Height3", "-14"),
    ("Height4", "-60"),
    ("AnimRate", "12"),
    ("Trans", "3"),
    ("InitRadius", "1"),
    ("Radius", "9"),
    ("Red", "255"),
    ("Green", "178"),
    ("NumDirections", "1"),
    ("Blue", "64"),
];

/// A row is its name, its Filename and any other cells, such as `fire Flame Trans=5`.
pub fn overlay_table(rows: &[&str]) -> String {
    let mut table = OVERLAY_COLUMNS.map(|(name, _)| name).join("\t") + "\n";
    for row in rows {
        let words: Vec<_> = row.split(' ').collect();
        let given = |name: &str| words.iter().find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
        let mut cells = OVERLAY_COLUMNS.map(|(name, usual)| given(name).unwrap_or(usual));
        cells[..2].copy_from_slice(&words[..2]);
        table += &(cells.join("\t") + "\n");
    }
    table
}

/// Index `i` is red `i`, green 100 and blue `255 - i`.
pub fn pal_dat() -> Vec<u8> {
    (0..=255).flat_map(|index| [255 - index, 100, index]).collect()
}

pub fn pl2(green: u8) -> Vec<u8> {
    let mut bytes: Vec<_> = (0..=255).flat_map(|index| [index, green, 255 - index, 0]).collect();
    bytes.resize(443_175, 7);
    bytes
}

/// One pixel of that palette index, at the feet.
pub fn dot(index: u8) -> Vec<u8> {
    let frame = IndexedFrame { bounds: PixelBox { left: 0, top: 0, width: 1, height: 1 }, indices: vec![index] };
    dcc::encode(&[vec![frame]], dcc::Style::default())
}

/// A folder called `game` with these rows and a palette, but no sprites.
pub fn game(rows: &[&str]) -> Memory {
    Memory::default()
        .with(&format!("game/{OVERLAY_TXT}"), overlay_table(rows))
        .with(&format!("game/{PAL_DAT}"), pal_dat())
}

pub fn sprite_path(folder: &str, filename: &str) -> String {
    format!("{folder}/data/global/overlays/{filename}.dcc")
}

pub fn png(width: u32, height: u32, samples: &[u8], prepare: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    prepare(&mut encoder);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(samples)).expect("the samples fit");
    bytes
}

/// Opaque pixels with these reds, or clear ones for 0.
pub fn red_png(width: u32, reds: &[u8]) -> Vec<u8> {
    let rgba: Vec<_> = reds.iter().flat_map(|red| [*red, 0, 0, if *red == 0 { 0 } else { 255 }]).collect();
    png(width, reds.len() as u32 / width, &rgba, |encoder| encoder.set_color(png::ColorType::Rgba))
}

/// Seeded numbers, so that a failure comes back.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.below(256) as u8).collect()
    }
}

/// Bits in the order in which both DCC and PKWARE store them.
#[derive(Default)]
pub struct BitList(pub Vec<bool>);

impl BitList {
    pub fn put(&mut self, value: i64, width: usize) {
        self.0.extend((0..width).map(|bit| value >> bit & 1 == 1));
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | u8::from(*bit))).collect()
    }
}
