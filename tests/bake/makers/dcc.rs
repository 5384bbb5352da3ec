//! A DCC encoder that can use every part of the format.

use std::collections::{BTreeMap, BTreeSet};

use runemason::bake::dcc::IndexedFrame;
use runemason::content::overlay::PixelBox;

use super::{BitList, Dice};

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// Write every other cell's codes raw.
    pub raw: bool,
    pub equal: bool,
    /// Keep a slot's colours where they serve again.
    pub partial_masks: bool,
    pub optional_bytes: usize,
    /// Use 32 bits for every field of a frame's header.
    pub wide: bool,
    pub tag: u32,
    pub omit_coded_bytes: bool,
    pub bottom_up: bool,
}

type Point = (i32, i32);

/// Frames that drift and mostly keep their pixels, with colours that change by frame and never exceed four.
pub fn animation(dice: &mut Dice, length: usize) -> Vec<IndexedFrame> {
    let mut colours = [0, 1, 128, 255];
    let mut frames = Vec::new();
    let mut bounds = PixelBox::default();
    for _ in 0..length {
        if bounds.width == 0 || dice.below(2) == 0 {
            let [left, top] = [dice.below(9) as i32 - 12, dice.below(9) as i32 - 4];
            bounds = PixelBox { left, top, width: 1 + dice.below(18) as u32, height: 1 + dice.below(18) as u32 };
        }
        if dice.below(2) == 0 {
            colours[dice.below(4)] = dice.below(256) as u8;
        }
        let mut pixel = |(x, y): Point| match (x.div_euclid(7) + y.div_euclid(7)).rem_euclid(4) {
            0 => colours[0],
            1 => colours[1 + (x + y).rem_euclid(2) as usize],
            2 => colours[3],
            _ => colours[dice.below(4)],
        };
        frames.push(IndexedFrame { bounds, indices: points(bounds).into_iter().map(&mut pixel).collect() });
    }
    frames
}

pub fn encode(directions: &[Vec<IndexedFrame>], style: Style) -> Vec<u8> {
    let bodies: Vec<_> = directions.iter().map(|frames| direction(frames, style)).collect();
    let mut bytes = vec![0x74, 6, directions.len() as u8];
    bytes.extend([directions[0].len() as u32, style.tag, 0].into_iter().flat_map(u32::to_le_bytes));
    let mut offset = 15 + 4 * bodies.len();
    for body in &bodies {
        bytes.extend((offset as u32).to_le_bytes());
        offset += body.len();
    }
    [bytes, bodies.concat()].concat()
}

fn direction(frames: &[IndexedFrame], style: Style) -> Vec<u8> {
    let key: BTreeSet<u8> = frames.iter().flat_map(|frame| frame.indices.clone()).chain([0]).collect();
    let mut streams = Streams { style, key: key.iter().copied().collect(), ..Streams::default() };
    let shown = || frames.iter().filter(|frame| !frame.indices.is_empty());
    let left = shown().map(|frame| frame.bounds.left).min().unwrap_or(0);
    let top = shown().map(|frame| frame.bounds.top).min().unwrap_or(0);
    for frame in shown() {
        let pixels: BTreeMap<_, _> = points(frame.bounds).into_iter().zip(frame.indices.iter().copied()).collect();
        for (y, height) in pieces(frame.bounds.top - top, frame.bounds.height as i32) {
            for (x, width) in pieces(frame.bounds.left - left, frame.bounds.width as i32) {
                let cell = PixelBox { left: left + x, top: top + y, width: width as u32, height: height as u32 };
                streams.add_cell((x / 4, y / 4), cell, &pixels);
            }
        }
    }

    let mut bits = head(frames, style);
    let sized =
        [(&streams.equal, style.equal), (&streams.masks, true), (&streams.types, style.raw), (&streams.raw, style.raw)];
    for (stream, _) in sized.iter().filter(|(_, exists)| *exists) {
        bits.put(stream.0.len() as i64, 20);
    }
    bits.0.extend((0..=255).map(|index| key.contains(&index)));
    for stream in [streams.equal, streams.masks, streams.types, streams.raw, streams.steps, streams.selectors] {
        bits.0.extend(stream.0);
    }
    bits.bytes()
}

fn head(frames: &[IndexedFrame], style: Style) -> BitList {
    let optional = if style.optional_bytes > 0 { (3, 4) } else { (0, 0) };
    let fields =
        if style.wide { [(15, 32); 7] } else { [(0, 0), (7, 12), (7, 12), (6, 10), (6, 10), optional, (10, 20)] };
    let mut bits = BitList::default();
    bits.put(0, 32);
    bits.0.extend([style.raw, style.equal]);
    for (selector, _) in fields {
        bits.put(selector, 4);
    }
    for frame in frames {
        let PixelBox { left, top, width, height } = frame.bounds;
        let coded = if style.omit_coded_bytes { 0 } else { coded_bytes(frame) };
        let lowest_row = i64::from(top) + i64::from(height) - 1;
        let values = [0, width.into(), height.into(), left.into(), lowest_row, style.optional_bytes as i64, coded];
        for (value, (_, width)) in values.into_iter().zip(fields) {
            bits.put(value, width);
        }
        bits.0.push(style.bottom_up);
    }
    if style.optional_bytes > 0 {
        bits.0.resize(bits.0.len().next_multiple_of(8) + 8 * style.optional_bytes * frames.len(), true);
    }
    bits
}

fn coded_bytes(frame: &IndexedFrame) -> i64 {
    let mut total = i64::from(frame.bounds.height);
    for row in frame.indices.chunks(frame.bounds.width.max(1) as usize) {
        let mut run = 0;
        for x in (0..row.len()).take_while(|x| row[*x..].iter().any(|index| *index != 0)) {
            run = if x > 0 && (row[x] == 0) == (row[x - 1] == 0) { run + 1 } else { 0 };
            total += i64::from(run % 127 == 0) + i64::from(row[x] != 0);
        }
    }
    total
}

#[derive(Default)]
struct Streams {
    style: Style,
    key: Vec<u8>,
    equal: BitList,
    masks: BitList,
    types: BitList,
    raw: BitList,
    steps: BitList,
    selectors: BitList,
    /// What the decoder will have.
    canvas: BTreeMap<Point, u8>,
    slots: BTreeMap<Point, (PixelBox, [u8; 4])>,
}

impl Streams {
    fn add_cell(&mut self, slot: Point, cell: PixelBox, pixels: &BTreeMap<Point, u8>) {
        let wanted: Vec<_> = points(cell).into_iter().map(|point| (point, pixels[&point])).collect();
        let before = self.slots.get(&slot).copied();
        let is_equal = before.is_some_and(|(last, _)| {
            wanted.iter().all(|(point, index)| *index == if last == cell { self.canvas[point] } else { 0 })
        });
        if self.style.equal && before.is_some() {
            self.equal.0.push(is_equal);
        }
        let colours = match before {
            Some((_, colours)) if self.style.equal && is_equal => colours,
            _ => {
                let code = |index: &u8| self.key.binary_search(index).expect("the key has every index") as u8;
                let codes: Vec<_> = wanted.iter().map(|(_, index)| code(index)).collect();
                self.add_pixels(&codes, before.map(|(_, colours)| colours))
            }
        };
        self.slots.insert(slot, (cell, colours));
        self.canvas.extend(wanted);
    }

    fn add_pixels(&mut self, codes: &[u8], before: Option<[u8; 4]>) -> [u8; 4] {
        let mut used: Vec<_> = codes.iter().copied().collect::<BTreeSet<_>>().into_iter().rev().collect();
        assert!(used.len() <= 4, "a cell may have four colours");
        used.resize(4, 0);
        let colours = [used[0], used[1], used[2], used[3]];
        let is_kept = |bit: usize| self.style.partial_masks && before.is_some_and(|before| before[bit] == colours[bit]);
        let changed: Vec<_> = (0..4).filter(|bit| !is_kept(*bit)).collect();
        if before.is_some() {
            self.masks.put(changed.iter().map(|bit| 1 << bit).sum(), 4);
        }
        let mut rising: Vec<_> = changed.iter().rev().map(|bit| colours[*bit]).filter(|code| *code != 0).collect();
        if rising.len() < changed.len() {
            rising.push(rising.last().copied().unwrap_or(0));
        }
        self.add_codes(&rising);
        let width = usize::from(colours[0] != colours[1]) * (1 + usize::from(colours[1] != colours[2]));
        for code in codes {
            self.selectors.put(colours.iter().take_while(|colour| *colour != code).count() as i64, width);
        }
        colours
    }

    fn add_codes(&mut self, rising: &[u8]) {
        let is_raw = self.style.raw && self.types.0.len().is_multiple_of(2);
        if self.style.raw && !rising.is_empty() {
            self.types.0.push(is_raw);
        }
        for (last, code) in [0].iter().chain(rising).zip(rising) {
            if is_raw {
                self.raw.put((*code).into(), 8);
            } else {
                self.steps.put(-1, usize::from((code - last) / 15) * 4);
                self.steps.put(((code - last) % 15).into(), 4);
            }
        }
    }
}

/// Cuts at every grid line but one that would leave a single last pixel.
fn pieces(start: i32, length: i32) -> Vec<(i32, i32)> {
    let end = start + length;
    let cuts: Vec<_> =
        (start..=end).filter(|at| *at == start || *at == end || (at % 4 == 0 && *at != end - 1)).collect();
    cuts.windows(2).map(|ends| (ends[0], ends[1] - ends[0])).collect()
}

pub fn points(PixelBox { left, top, width, height }: PixelBox) -> Vec<Point> {
    (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| (left + x, top + y))).collect()
}
