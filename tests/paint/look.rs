//! What can be measured of the art's look: it fills its box, flows, fades, and hides nobody.

use runemason::bake::frame::Frame;

use super::shipped::{CASTS, EFFECTS, brightness, everything, extent, lit};

fn energy(frame: &Frame) -> f64 {
    lit(frame).map(|(_, _, color)| f64::from(brightness(color))).sum()
}

/// How unlike two frames are in squares of 8 pixels, from 0 (the same) to 1 (no light in common).
fn change(first: &Frame, second: &Frame) -> f64 {
    let columns = first.width as i32 / 8 + 1;
    let mut squares = vec![0.0; columns as usize * (first.height as usize / 8 + 1)];
    for (frame, sign) in [(first, 1.0), (second, -1.0)] {
        for (x, y, color) in lit(frame) {
            squares[((y - frame.top) / 8 * columns + (x - frame.left) / 8) as usize] +=
                sign * f64::from(brightness(color));
        }
    }
    squares.into_iter().map(f64::abs).sum::<f64>() / (energy(first) + energy(second))
}

#[test]
fn every_frame_shows_something_new() {
    for animation in everything() {
        for (index, frame) in animation.frames.iter().enumerate() {
            assert!(lit(frame).count() >= 8, "{} {index} is empty", animation.name);
            assert!(!animation.frames[..index].contains(frame), "{} {index} repeats", animation.name);
        }
    }
}

#[test]
fn a_pixel_is_opaque_colour_or_wholly_clear() {
    for animation in everything() {
        for pixel in animation.frames.iter().flat_map(|frame| frame.rgba.chunks_exact(4)) {
            assert_eq!(pixel[3], if pixel[0] | pixel[1] | pixel[2] == 0 { 0 } else { 255 }, "{}", animation.name);
        }
    }
}

#[test]
fn nothing_is_bright_at_the_edge_of_its_box() {
    for animation in everything() {
        let margins = margins(extent(animation.frames, 64), &animation.frames[0]);
        assert!(margins.iter().all(|margin| *margin >= 2), "{}: {margins:?}", animation.name);
    }
}

#[test]
fn the_effects_have_room_in_their_boxes() {
    for animation in EFFECTS.animations() {
        let margins = margins(extent(animation.frames, 48), &animation.frames[0]);
        assert!(margins.iter().all(|margin| *margin >= 5), "{}: {margins:?}", animation.name);
    }
}

#[test]
fn the_eight_fill_their_boxes() {
    for animation in CASTS.animations() {
        let margins = margins(extent(animation.frames, 40), &animation.frames[0]);
        assert!(margins.iter().all(|margin| *margin <= 6), "{}: {margins:?}", animation.name);
    }
}

fn margins([left, top, right, bottom]: [i32; 4], frame: &Frame) -> [i32; 4] {
    [
        left - frame.left,
        top - frame.top,
        frame.left + frame.width as i32 - right,
        frame.top + frame.height as i32 - bottom,
    ]
}

#[test]
fn what_plays_once_fades_away() {
    for animation in everything().filter(|animation| !animation.loops) {
        let energies: Vec<_> = animation.frames.iter().map(energy).collect();
        let last = energies[energies.len() - 1] / energies.iter().copied().fold(0.0, f64::max);
        let limit = if CASTS.manifest.overlays.contains_key(animation.name) { 0.12 } else { 0.45 };
        assert!(last < limit, "{} ends at {last} of its peak", animation.name);
    }
}

#[test]
fn the_eight_flow_from_frame_to_frame() {
    for animation in CASTS.animations() {
        let mean_change = |gap: usize| {
            let pairs = animation.frames.windows(gap + 1);
            pairs.clone().map(|pair| change(&pair[0], &pair[gap])).sum::<f64>() / pairs.len() as f64
        };
        let (next, later) = (mean_change(1), mean_change(4));
        assert!(
            next < 0.42 && next < 0.7 * later,
            "{}: {next} to the next frame, {later} to the fourth",
            animation.name
        );
    }
}

#[test]
fn loops_have_no_seam() {
    for animation in everything().filter(|animation| animation.loops) {
        let frames = animation.frames;
        let largest = frames.windows(2).map(|pair| change(&pair[0], &pair[1])).fold(0.0, f64::max);
        let seam = change(&frames[frames.len() - 1], &frames[0]);
        assert!(seam <= largest * 1.35, "{}: {seam} at the seam, at most {largest} elsewhere", animation.name);
    }
}

#[test]
fn the_caster_is_never_whited_out() {
    const BODY_PIXELS: usize = 20 * 75;
    for animation in CASTS.animations() {
        for (index, frame) in animation.frames.iter().enumerate() {
            let body = lit(frame).filter(|(x, y, _)| (-10..10).contains(x) && (-75..0).contains(y));
            let glaring = body.filter(|(_, _, [red, green, blue])| *green > 200 && *red.max(blue) > 200).count();
            assert!(glaring < BODY_PIXELS / 4, "{} {index}: {glaring} pixels", animation.name);
        }
    }
}
