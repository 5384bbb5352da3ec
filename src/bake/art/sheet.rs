//! Turns a sheet's JSON into animations.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::image::Region;
use super::order::{animations, series, sort_naturally};
use super::sheet_json::{Meta, Playback, Sheet, SheetFrame, Tag, Texture};
use super::{Animation, Cel};
use crate::bake::files::{Node, file_name, parent, stem, text};
use crate::bake::log::{fault, quoted};
use crate::bake::source::finder::{Finder, relative_parts};
use crate::content::Fault;
use crate::content::overlay::{MAX_DIRECTIONS, MAX_FRAMES};

/// The most frames that all of a sheet's tags may add up to.
const MAX_TAGGED_FRAMES: usize = (MAX_DIRECTIONS * MAX_FRAMES) as usize * 32;

/// Nothing if the JSON is some other kind of file.
pub fn read(finder: &Finder, file: &Node) -> Result<Option<Vec<Animation>>, Fault> {
    let bytes = file.read(finder.files)?;
    let json = text(&bytes);
    let not_json = |error| fault(&file.path, format!("is truncated or is not JSON: {error}"));
    let sheet: Sheet = match serde_json::from_str(&json) {
        Ok(sheet) => sheet,
        Err(error) if !error.is_data() => return Err(not_json(error)),
        Err(_) if !json.contains("\"frames\"") => return Ok(None),
        Err(error) => return Err(fault(&file.path, format!("is not an Aseprite or TexturePacker sheet: {error}"))),
    };
    let Sheet { frames, mut textures, animations: named, meta } = sheet;
    textures.push(Texture { image: meta.image.clone(), frames });

    let mut cels = Vec::new();
    let pivots = slice_pivots(&meta);
    for texture in textures.into_iter().filter(|texture| !texture.frames.0.is_empty()) {
        let image = Rc::new(find_image(finder, file, texture.image.as_deref())?);
        for frame in texture.frames.0 {
            let slice_pivot = pivots.range(..=cels.len()).next_back().map(|(_, pivot)| *pivot);
            cels.push(Rc::new(cel(frame, &image, slice_pivot)));
        }
    }
    if cels.is_empty() {
        return Ok(None);
    }
    let found = if !meta.frame_tags.is_empty() {
        tagged(&meta.frame_tags, &cels)
    } else if !named.is_empty() {
        listed(named, &cels)
    } else {
        Ok(untagged(cels, stem(&file.path)))
    };
    found.map(Some).map_err(|message| fault(&file.path, message))
}

/// Exporters may write the path that the picture had on the artist's machine, so it is also looked for beside the JSON.
fn find_image(finder: &Finder, file: &Node, path: Option<&str>) -> Result<Node, Fault> {
    let folder = Node::open(finder.files, parent(&file.path))?;
    let same_name = format!("{}.png", stem(&file.path));
    let path = path.unwrap_or(&same_name);
    for parts in [path, file_name(path)].into_iter().filter_map(relative_parts) {
        if let Some(image) = finder.one(&folder, &parts)? {
            finder.check_inside_sources(&image)?;
            return Ok(image);
        }
    }
    Err(fault(&file.path, format!("its picture {} is not in its folder: put it beside the JSON", quoted(path))))
}

/// From the first slice that has a pivot: pixels from the frame's corner, by the first frame that they hold for.
fn slice_pivots(meta: &Meta) -> BTreeMap<usize, [f64; 2]> {
    let slice = meta.slices.iter().find(|slice| slice.keys.iter().any(|key| key.pivot.is_some()));
    let keys = slice.into_iter().flat_map(|slice| &slice.keys);
    let mut pivots: BTreeMap<_, _> = keys
        .filter_map(|key| key.pivot.map(|pivot| (key.frame, [key.bounds.x + pivot.x, key.bounds.y + pivot.y])))
        .collect();
    // Frames before the first key would otherwise jump.
    if let Some((_, first)) = pivots.pop_first() {
        pivots.insert(0, first);
    }
    pivots
}

fn cel(frame: SheetFrame, image: &Rc<Node>, slice_pivot: Option<[f64; 2]>) -> Cel {
    let size = [frame.frame.w, frame.frame.h];
    let inset = frame.sprite_source_size.map_or([0, 0], |corner| [corner.x, corner.y]);
    // Aseprite's inner padding makes a frame larger than its source.
    let source_size = frame.source_size.map_or([0, 0], |source| [source.w, source.h]);
    let untrimmed_size = [0, 1].map(|axis| source_size[axis].max(inset[axis].saturating_add(size[axis])));
    let [width, height] = untrimmed_size.map(f64::from);
    let pivot = frame.pivot.map(|pivot| [pivot.x * width, pivot.y * height]).or(slice_pivot);
    Cel {
        name: frame.filename,
        image: image.clone(),
        region: Some(Region {
            corner: [frame.frame.x, frame.frame.y],
            size,
            is_rotated: frame.rotated,
            inset,
            untrimmed_size,
        }),
        anchor: pivot.map(|pivot| pivot.map(|pixels| pixels.floor() as i32)),
        milliseconds: frame.duration,
    }
}

fn tagged(tags: &[Tag], cels: &[Rc<Cel>]) -> Result<Vec<Animation>, String> {
    let mut found = Vec::new();
    let mut frame_count = 0;
    for Tag { name, from, to, direction } in tags {
        let outside = || format!("tag {} takes frames {from} to {to}, but the sheet has {}", quoted(name), cels.len());
        let mut run = cels.get(*from..=*to).filter(|run| !run.is_empty()).ok_or_else(outside)?.to_vec();
        if matches!(direction, Playback::Reverse | Playback::PingpongReverse) {
            run.reverse();
        }
        if matches!(direction, Playback::Pingpong | Playback::PingpongReverse) {
            let way_back: Vec<_> = run.iter().skip(1).rev().skip(1).cloned().collect();
            run.extend(way_back);
        }
        frame_count += run.len();
        if frame_count > MAX_TAGGED_FRAMES {
            return Err(format!("its tags take more than the limit of {MAX_TAGGED_FRAMES} frames"));
        }
        found.push((name.clone(), run));
    }
    Ok(found)
}

fn listed(named: BTreeMap<String, Vec<String>>, cels: &[Rc<Cel>]) -> Result<Vec<Animation>, String> {
    let by_name: BTreeMap<_, _> = cels.iter().map(|cel| (&cel.name, cel)).collect();
    let mut found = Vec::new();
    for (name, frames) in named {
        let absent =
            |frame: &str| format!("animation {} names {}, which is not in the sheet", quoted(&name), quoted(frame));
        let run = frames.iter().map(|frame| by_name.get(frame).copied().cloned().ok_or_else(|| absent(frame)));
        let run = run.collect::<Result<_, _>>()?;
        found.push((name, run));
    }
    Ok(found)
}

/// Aseprite writes a timeline, in order. A packer writes pictures in any order, and their numbers tell.
fn untagged(mut cels: Vec<Rc<Cel>>, sheet_name: &str) -> Vec<Animation> {
    let is_timeline = cels.iter().all(|cel| cel.milliseconds.is_some());
    let is_one_series = cels.iter().all(|cel| series(&cel.name) == series(&cels[0].name));
    if cels.iter().any(|cel| series(&cel.name).is_none()) || (is_timeline && !is_one_series) {
        return vec![(sheet_name.into(), cels)];
    }
    sort_naturally(&mut cels, |cel| &cel.name);
    animations(cels, sheet_name, |cel| &cel.name)
}
