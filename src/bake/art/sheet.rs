//! Reads a sheet's JSON, with the other sheets of its multipack, and finds where each frame's pixels are.

use std::rc::Rc;

use super::image::Region;
use super::order::series;
use super::sheet_json::{Meta, Sheet, SheetFrame, Texture};
use super::{Animation, Cel, aseprite, packer};
use crate::bake::files::{Node, extension, file_name, parent, stem, text};
use crate::bake::finder::{Finder, relative_parts};
use crate::bake::json;
use crate::bake::log::{fault, quoted};
use crate::content::Fault;

pub const NO_SHEET: &str = "is not an Aseprite or TexturePacker sheet: it has no frames";
const SCALES: std::ops::RangeInclusive<f64> = 1.0 / 64.0..=64.0;

pub struct Found {
    pub animations: Vec<Animation>,
    /// The real paths of every JSON and picture that it is made of.
    pub files: Vec<String>,
    pub warnings: Vec<Fault>,
}

/// Nothing if the JSON is some other kind of file.
pub fn read(finder: &Finder, file: &Node) -> Result<Option<Found>, Fault> {
    let (nodes, sheets): (Vec<_>, Vec<_>) = pages(finder, file)?.into_iter().unzip();
    let mut files: Vec<_> = nodes.iter().map(|page| page.stat.real_path.clone()).collect();
    let mut locate = |page: usize, written: &str| {
        let image = find_image(finder, &nodes[page], written)?;
        files.push(image.stat.real_path);
        Ok(image.path)
    };
    let pages = nodes.iter().map(|page| page.path.as_str()).zip(sheets).collect();
    Ok(assemble(&file.path, pages, &mut locate)?.map(|found| Found { files, ..found }))
}

/// Leaves `files` empty. `locate` gives the path of a picture that one of the pages names.
pub fn assemble(
    path: &str,
    pages: Vec<(&str, Sheet)>,
    locate: &mut dyn FnMut(usize, &str) -> Result<String, Fault>,
) -> Result<Option<Found>, Fault> {
    let name = match pages.as_slice() {
        [(first, _), _, ..] => series(first).map(file_name).filter(|name| !name.is_empty()),
        _ => None,
    };
    let name = name.unwrap_or(stem(path)).to_owned();
    let (mut cels, mut listed, mut metas) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (page, Sheet { frames, mut textures, animations, meta })) in pages.into_iter().enumerate() {
        textures.push(Texture { image: meta.image.clone(), size: meta.size, scale: meta.scale, frames });
        for texture in textures.into_iter().filter(|texture| !texture.frames.0.is_empty()) {
            let same_name = format!("{}.png", stem(page));
            let image = locate(index, texture.image.as_deref().unwrap_or(&same_name))?.into();
            cels.extend(cels_of(texture, &image).map_err(|message| fault(page, message))?);
        }
        listed.extend(animations);
        metas.push(meta);
    }
    if cels.is_empty() {
        return Ok(None);
    }
    let mut warnings = Vec::new();
    let animations = match metas.as_slice() {
        [meta] if aseprite::is_timeline(meta, &cels) && (listed.is_empty() || !meta.frame_tags.is_empty()) => {
            aseprite::animations(meta, &cels, &name, &mut warnings)
        }
        [_, _, ..] if metas.iter().any(|meta| !meta.frame_tags.is_empty()) => {
            Err("has frameTags, which cannot count the frames of a multipack: export one sheet".into())
        }
        _ => packer::animations(cels, listed, &name),
    };
    let animations = animations.map_err(|message| fault(path, message))?;
    let warnings = warnings.into_iter().map(|message| fault(path, message)).collect();
    Ok(Some(Found { animations, files: Vec::new(), warnings }))
}

/// The sheet and the rest of its multipack, in one order whichever of them is given.
fn pages(finder: &Finder, file: &Node) -> Result<Vec<(Node, Sheet)>, Fault> {
    let (mut pages, mut waiting) = (Vec::<(Node, Sheet)>::new(), vec![file.clone()]);
    while let Some(page) = waiting.pop() {
        if pages.iter().any(|(read, _)| read.stat.real_path == page.stat.real_path) {
            continue;
        }
        let Some(sheet) = parse(finder, &page)? else { continue };
        for name in &sheet.meta.related {
            let absent = || fault(&page.path, format!("is part of a multipack, but {} is not beside it", quoted(name)));
            waiting.push(find_beside(finder, &page, name)?.ok_or_else(absent)?);
        }
        if pages.is_empty() && waiting.is_empty() {
            waiting = published_with(finder, &page, &sheet.meta)?;
        }
        pages.push((page, sheet));
    }
    pages.sort_by(|(a, _), (b, _)| a.path.cmp(&b.path));
    Ok(pages)
}

fn parse(finder: &Finder, file: &Node) -> Result<Option<Sheet>, Fault> {
    parse_text(&text(&file.read(finder.files)?)).map_err(|message| fault(&file.path, message))
}

/// Nothing if the JSON is some other kind of file.
pub fn parse_text(json: &str) -> Result<Option<Sheet>, String> {
    match json::parse(json) {
        Ok(sheet) => Ok(Some(sheet)),
        Err(error) if !error.is_data() => Err(format!("is truncated or is not JSON: {error}")),
        Err(_) if !json.contains("\"frames\"") => Ok(None),
        Err(error) => Err(format!("is not an Aseprite or TexturePacker sheet: {error}")),
    }
}

/// TexturePacker's plain JSON lists no other sheets, but a multipack's are numbered, and carry one hash.
fn published_with(finder: &Finder, file: &Node, meta: &Meta) -> Result<Vec<Node>, Fault> {
    let own_name = file_name(&file.path);
    let (Some(hash), Some(own_series)) = (&meta.smartupdate, series(own_name)) else { return Ok(Vec::new()) };
    let scale = |meta: &Meta| meta.scale.map(|scale| scale.0);
    let mut found = Vec::new();
    for name in finder.names(parent(&file.path))? {
        if name != own_name
            && extension(&name) == "json"
            && series(&name) == Some(own_series)
            && let Some(other) = find_beside(finder, file, &name)?
            && let Ok(Some(sheet)) = parse(finder, &other)
            && sheet.meta.smartupdate.as_ref() == Some(hash)
            && scale(&sheet.meta) == scale(meta)
        {
            found.push(other);
        }
    }
    Ok(found)
}

fn find_image(finder: &Finder, file: &Node, path: &str) -> Result<Node, Fault> {
    find_beside(finder, file, path)?.ok_or_else(|| {
        fault(&file.path, format!("its picture {} is not in its folder: put it beside the JSON", quoted(path)))
    })
}

/// Exporters may write the path that a file had on the artist's machine, so its name alone is tried too.
fn find_beside(finder: &Finder, file: &Node, path: &str) -> Result<Option<Node>, Fault> {
    let folder = Node::open(finder.files, parent(&file.path))?;
    for parts in [path, file_name(path)].into_iter().filter_map(relative_parts) {
        if let Some(found) = finder.one(&folder, &parts)? {
            finder.check_inside_sources(&found)?;
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn cels_of(texture: Texture, image: &Rc<str>) -> Result<Vec<Cel>, String> {
    let scale = texture.scale.map_or(1.0, |scale| scale.0);
    if !SCALES.contains(&scale) {
        return Err(format!("has a scale of {scale}, which is not from 1/64 to 64"));
    }
    let cel = |frame: SheetFrame| {
        let region = region(&frame).map_err(|message| format!("frame {} {message}", quoted(&frame.filename)))?;
        let [width, height] = region.untrimmed_size.map(f64::from);
        Ok(Cel {
            name: frame.filename.into(),
            image: image.clone(),
            image_size: texture.size.map(|size| [size.w, size.h]),
            region: Some(region),
            scale,
            pivot: frame.pivot.or(frame.anchor).map(|pivot| [pivot.x * width, pivot.y * height]),
            milliseconds: frame.duration,
        })
    };
    texture.frames.0.into_iter().map(cel).collect()
}

fn region(frame: &SheetFrame) -> Result<Region, String> {
    let (mut corner, mut size) = ([frame.frame.x, frame.frame.y], [frame.frame.w, frame.frame.h]);
    let trimmed = frame.sprite_source_size.unwrap_or_default();
    let inset = [trimmed.x, trimmed.y];
    let source_size = frame.source_size.map_or([0, 0], |source| [source.w, source.h]);
    // Only Aseprite's frames have durations.
    if let (Some(width), Some(height), Some(_)) = (trimmed.w, trimmed.h, frame.duration) {
        if source_size == [width, height] && inset != [0, 0] {
            return Err("is a cell of Split Grid, which has no place among a sprite's frames: turn that off".into());
        }
        // Its inner padding is inside the frame's rectangle, and outside the source's.
        let padding = size[0].saturating_sub(width) / 2;
        if [width, height].map(|side| side.saturating_add(2 * padding)) == size {
            (corner, size) = (corner.map(|at| at.saturating_add(padding)), [width, height]);
        }
    }
    let corners = |triangle: &[usize; 3]| match triangle.map(|place| frame.outline.get(place)) {
        [Some(a), Some(b), Some(c)] => Ok([*a, *b, *c]),
        _ => Err("has a triangle with a corner that is not in its verticesUV"),
    };
    if frame.triangles.is_empty() && !frame.outline.is_empty() {
        return Err("has a polygon without its triangles: set Trim Mode to Trim".into());
    }
    Ok(Region {
        corner,
        size,
        is_rotated: frame.rotated,
        inset,
        untrimmed_size: [0, 1].map(|axis| source_size[axis].max(inset[axis].saturating_add(size[axis]))),
        triangles: frame.triangles.iter().map(corners).collect::<Result<_, _>>()?,
    })
}
