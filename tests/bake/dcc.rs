//! DCC sprites.

use runemason::bake::dcc::{IndexedFrame, decode};
use runemason::content::overlay::PixelBox;

use super::harness::assert_says;
use super::makers::dcc::{Style, animation, encode};
use super::makers::{Dice, dot};

fn solid(left: i32, top: i32, width: u32, height: u32) -> IndexedFrame {
    IndexedFrame { bounds: PixelBox { left, top, width, height }, indices: vec![9; (width * height) as usize] }
}

#[test]
fn a_file_worked_out_by_hand_decodes() {
    let hex = "74 06 01 01 00 00 00 01 00 00 00 47 00 00 00 13 00 00 00 2b 00 00 00 40 66 26 a8 00 80 00 c0 ff 3f 00 00 02 00 00 \
               00 80 00 02 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 80 00 00 00 00 00 00 80 08 30 02";
    let bytes: Vec<_> = hex.split(' ').map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect();
    let frame = IndexedFrame { indices: vec![0, 10, 200, 10], ..solid(-1, -1, 2, 2) };
    assert_eq!(decode(&bytes), Ok(vec![vec![frame]]));
}

#[test]
fn every_way_of_encoding_gives_the_same_frames() {
    for seed in 0..128 {
        let flag = |bit: u64| seed >> bit & 1 == 1;
        let style = Style {
            raw: flag(0),
            equal: flag(1),
            partial_masks: flag(2),
            optional_bytes: if flag(3) { 5 } else { 0 },
            wide: flag(4),
            tag: flag(5).into(),
            omit_coded_bytes: flag(6),
            bottom_up: false,
        };
        let mut dice = Dice(seed);
        let directions = [animation(&mut dice, 8), animation(&mut dice, 8)];
        assert_eq!(decode(&encode(&directions, style)).as_deref(), Ok(&directions[..]), "{style:?}");
    }
}

#[test]
fn the_most_directions_and_frames_decode() {
    let mut dice = Dice(1);
    let style = Style { raw: true, equal: true, partial_masks: true, ..Style::default() };
    for (direction_count, frame_count) in [(4, 3), (8, 3), (16, 2), (32, 2), (1, 256)] {
        let directions: Vec<_> = (0..direction_count).map(|_| animation(&mut dice, frame_count)).collect();
        assert_eq!(decode(&encode(&directions, style)), Ok(directions));
    }
}

#[test]
fn long_runs_and_frames_without_pixels_decode() {
    let mut gapped = solid(0, 0, 400, 2);
    gapped.indices[3..260].fill(0);
    let directions = vec![vec![gapped, solid(-300, 300, 0, 0), solid(2, 1, 3, 3), solid(0, 0, 0, 5)]];
    assert_eq!(decode(&encode(&directions, Style::default())), Ok(directions));
}

#[test]
fn faults_name_their_cause() {
    let with = |place: usize, value: u8| {
        let mut bytes = dot(5);
        bytes[place] = value;
        decode(&bytes).unwrap_err()
    };
    assert_says(&with(0, b'G'), &["not a DCC"]);
    assert_says(&with(1, 7), &["version 6", "7"]);
    assert_says(&with(2, 33), &["33 directions"]);
    assert_says(&with(4, 1), &["257 frames"]);
    assert_says(&with(15, 3), &["overlap"]);
    assert_says(&with(17, 3), &["direction 0 starts past"]);
    assert_says(&decode(&[dot(5), vec![0]].concat()).unwrap_err(), &["left over"]);
    let bottom_up = encode(&[vec![solid(0, 0, 2, 2)]], Style { bottom_up: true, ..Style::default() });
    assert_says(&decode(&bottom_up).unwrap_err(), &["bottom-up"]);
}

#[test]
fn sizes_are_refused_before_anything_is_allocated() {
    let claim = |frames: Vec<IndexedFrame>| {
        let headers_only = frames.into_iter().map(|frame| IndexedFrame { indices: Vec::new(), ..frame }).collect();
        decode(&encode(&[headers_only], Style { wide: true, ..Style::default() })).unwrap_err()
    };
    let sized =
        |width, height| IndexedFrame { bounds: PixelBox { left: 0, top: 0, width, height }, indices: Vec::new() };
    assert_says(&claim(vec![sized(u32::MAX, u32::MAX)]), &["limit is 4096"]);
    assert_says(&claim(vec![solid(0, 0, 1, 1), solid(900_000, 0, 1, 1)]), &["span 900001 x 1"]);
    assert_says(&claim(vec![solid(i32::MAX, 0, 1, 1)]), &["from its anchor"]);
    assert_says(&claim(vec![sized(4096, 4096); 5]), &["83886080 pixels"]);
}

#[test]
fn a_changed_pixel_is_caught_by_the_frames_stated_size() {
    let mut bytes = encode(&[vec![solid(0, 0, 4, 4), solid(0, 0, 4, 4)]], Style::default());
    let in_last_selectors = bytes.len() - 2;
    bytes[in_last_selectors] = 0xFF;
    assert_says(&decode(&bytes).unwrap_err(), &["corrupt", "frame 1"]);
}
