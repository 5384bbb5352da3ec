//! Reads the pictures of the user's own art, and makes frames of them.

use std::rc::Rc;

use super::image::Image;
use super::{Cel, OwnArt, scale, timing};
use crate::bake::files::{Files, Node};
use crate::bake::frame::{Frame, check_pixel_count};
use crate::bake::log::{fault, quoted};
use crate::content::overlay::MAX_FRAMES;
use crate::content::{Fault, MAX_NUMBER};

/// Keeps the last picture, since a sheet serves many frames and overlays in a row.
pub struct Loader<'a> {
    files: &'a dyn Files,
    last: Option<(Rc<str>, Result<Image, Fault>)>,
}

pub struct Loaded {
    pub directions: Vec<Vec<Frame>>,
    /// From the sheet's durations, if they were used.
    pub anim_rate: Option<u16>,
}

impl<'a> Loader<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, last: None }
    }

    /// Fails with every faulty picture. `on_frame` is a sign of life for the progress display.
    pub fn load(
        &mut self,
        art: &OwnArt,
        cels: &[Rc<Cel>],
        use_durations: bool,
        on_frame: &dyn Fn(),
    ) -> Result<Loaded, Vec<Fault>> {
        let refuse = |message: String| vec![fault(&art.source, format!("overlay {} {message}", quoted(&art.name)))];
        let direction_count = art.settings.directions.unwrap_or(1) as usize;
        if cels.is_empty() || !cels.len().is_multiple_of(direction_count) {
            return Err(refuse(format!(
                "has {} frames, which do not make {direction_count} equal directions",
                cels.len()
            )));
        }
        let length = cels.len() / direction_count;
        let durations: Option<Vec<_>> = cels[..length].iter().map(|cel| cel.milliseconds).collect();
        let (anim_rate, repeats) =
            durations.filter(|_| use_durations).map(|durations| timing::steady(&durations)).unzip();
        let repeats = repeats.unwrap_or_else(|| vec![1; length]);
        let frame_count: u64 = repeats.iter().map(|count| *count as u64).sum();
        if frame_count > MAX_FRAMES.into() {
            let cause = if frame_count > length as u64 { " once its long frames are repeated" } else { "" };
            return Err(refuse(format!("has {frame_count} frames{cause}, and the limit is {MAX_FRAMES}")));
        }

        let (mut frames, mut faults, mut pixel_count) = (Vec::new(), Vec::new(), 0);
        for (cel, count) in cels.iter().zip(repeats.into_iter().cycle()) {
            on_frame();
            match self.frame(art, cel) {
                Ok(frame) => {
                    pixel_count += u64::from(frame.width) * u64::from(frame.height) * count as u64;
                    check_pixel_count(pixel_count).map_err(refuse)?;
                    frames.extend(std::iter::repeat_n(frame, count));
                }
                Err(fault) if faults.last() == Some(&fault) => {}
                Err(fault) => faults.push(fault),
            }
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut frames = frames.into_iter();
        let directions = (0..direction_count).map(|_| frames.by_ref().take(frame_count as usize).collect()).collect();
        Ok(Loaded { directions, anim_rate })
    }

    fn frame(&mut self, art: &OwnArt, cel: &Cel) -> Result<Frame, Fault> {
        let path = &cel.image;
        self.last.take_if(|(last, _)| last != path);
        let read =
            || Image::read(&Node::open(self.files, path)?.read(self.files)?).map_err(|message| fault(path, message));
        let image = self.last.get_or_insert_with(|| (path.clone(), read())).1.as_ref().map_err(Fault::clone)?;
        cut(cel, image, art.settings.anchor).map_err(|message| fault(&art.source, message))
    }
}

/// The frame, untrimmed and at the art's own size. `image` is its picture.
pub fn cut(cel: &Cel, image: &Image, anchor: Option<[i32; 2]>) -> Result<Frame, String> {
    let refuse = |message: String| format!("frame {} {message}", quoted(&cel.name));
    if let Some([width, height]) = cel.image_size.filter(|size| *size != [image.width, image.height]) {
        return Err(format!(
            "is for a picture of {width} x {height} pixels, but {} has {} x {}: export both again",
            cel.image, image.width, image.height
        ));
    }
    let whole = image.whole();
    let region = cel.region.as_ref().unwrap_or(&whole);
    let [width, height] = scale::unscaled(region.untrimmed_size, cel.scale);
    let pivot = cel.pivot.map(|pivot| pivot.map(|pixels| (pixels / cel.scale).floor() as i32));
    let [x, y] = anchor.or(pivot).unwrap_or([(width / 2) as i32, height as i32]);
    if [width, height, x.unsigned_abs(), y.unsigned_abs()].iter().any(|pixels| *pixels > MAX_NUMBER.unsigned_abs()) {
        return Err(refuse(format!("has a size or pivot of more than {MAX_NUMBER} pixels")));
    }
    check_pixel_count(u64::from(width) * u64::from(height)).map_err(refuse)?;
    let rgba = scale::resized(image.cut(region).map_err(refuse)?, region.untrimmed_size, [width, height]);
    Ok(Frame { left: -x, top: -y, width, height, rgba })
}
