//! Cuts and packs the frames of files that packs name. The host fetches each file, and chooses among its frames.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::Serialize;

use super::image::{Image, Region};
use super::sheet::{NO_SHEET, assemble, parse_text};
pub use super::timing::steady;
use super::{Cel, load, whole_picture};
use crate::bake::atlas::{Atlas, OutputFile};
use crate::bake::dc6;
use crate::bake::dcc::IndexedFrame;
use crate::bake::frame::{Frame, MAX_PIXELS, OverlayArt, check_pixel_count, union};
use crate::bake::log::fault;
use crate::bake::palette::Palette;
use crate::content::Fault;
use crate::content::overlay::OverlayDef;

/// In all the frames that one cutter packs, before they are trimmed.
const MAX_TOTAL_PIXELS: u64 = 4 * MAX_PIXELS;

/// What a sheet's JSON says of the rest of its multipack.
#[derive(Serialize)]
pub struct Links {
    pub related: Vec<String>,
    /// The same for sheets that were published together, and do not name one another.
    pub batch: Option<String>,
}

/// What a file has. Its frames are numbered through all its animations, and within one, direction by direction.
#[derive(Default, Serialize)]
pub struct Contents {
    pub sheet: usize,
    /// Each with its count of frames.
    pub animations: Vec<(String, usize)>,
    pub milliseconds: Vec<Option<u32>>,
    /// Those that must be given before a frame is cut.
    pub pictures: BTreeSet<String>,
    /// A grid's.
    pub columns: Option<u32>,
    /// A DCC's or a DC6's.
    pub directions: Option<usize>,
}

/// One direction of something to pack.
pub struct Run<'a> {
    pub frames: &'a [u32],
    pub is_flipped: bool,
}

enum Frames {
    Listed(Vec<Rc<Cel>>),
    Grid { cell: [u32; 2], columns: u32 },
    Indexed { frames: Vec<IndexedFrame>, corner: [i32; 2] },
}

struct Sheet {
    name: String,
    frames: Frames,
    pictures: BTreeMap<String, Vec<u8>>,
    palette: Option<Palette>,
}

/// A fault's source is the name of the file that is to blame.
pub struct Cutter {
    sheets: Vec<Sheet>,
    /// The latest picture to be decoded, with its sheet and name.
    last: Option<(usize, Rc<str>, Result<Image, Fault>)>,
    atlas: Atlas,
    pixel_count: u64,
}

pub fn links(json: &str) -> Result<Links, String> {
    let meta = parse_text(json)?.ok_or(NO_SHEET)?.meta;
    let batch = meta.smartupdate.map(|hash| format!("{hash} {}", meta.scale.map_or(1.0, |scale| scale.0)));
    Ok(Links { related: meta.related, batch })
}

impl Default for Cutter {
    fn default() -> Self {
        Self { sheets: Vec::new(), last: None, atlas: Atlas::hasty("sheet"), pixel_count: 0 }
    }
}

impl Cutter {
    /// `pages` has the text of each JSON of a multipack, by name.
    pub fn open_json(&mut self, name: &str, pages: &BTreeMap<String, String>) -> Result<Contents, Fault> {
        let mut parsed = Vec::new();
        for (page, json) in pages {
            parsed.extend(parse_text(json).map_err(|message| fault(page, message))?.map(|it| (page.as_str(), it)));
        }
        let found = assemble(name, parsed, &mut |_, written| Ok(written.into()))?;
        let found = found.ok_or_else(|| fault(name, NO_SHEET))?.animations;
        let animations = found.iter().map(|(name, cels)| (name.clone(), cels.len())).collect();
        let cels: Vec<_> = found.into_iter().flat_map(|(_, cels)| cels).collect();
        let milliseconds = cels.iter().map(|cel| cel.milliseconds).collect();
        let pictures: BTreeSet<_> = cels.iter().map(|cel| &*cel.image).collect();
        let pictures = pictures.into_iter().map(Into::into).collect();
        let sheet = self.keep(name, Frames::Listed(cels));
        Ok(Contents { sheet, animations, milliseconds, pictures, ..Contents::default() })
    }

    /// Without a size for its cells, the picture is one frame.
    pub fn open_grid(&mut self, name: &str, png: Vec<u8>, cell: Option<[u32; 2]>) -> Result<Contents, Fault> {
        let [width, height] = Image::size_of(&png).map_err(|message| fault(name, message))?;
        let cell @ [across, down] = cell.unwrap_or([width, height]);
        if width.checked_rem(across) != Some(0) || height.checked_rem(down) != Some(0) {
            let message = format!("has {width} x {height} pixels, which a grid of {across} x {down} does not divide");
            return Err(fault(name, message));
        }
        let columns = width / across;
        let sheet = self.keep(name, Frames::Grid { cell, columns });
        self.give_picture(sheet, name, png);
        let animations = vec![(String::new(), (columns * (height / down)) as usize)];
        Ok(Contents { sheet, animations, columns: Some(columns), ..Contents::default() })
    }

    /// A DCC or a DC6.
    pub fn open_indexed(&mut self, name: &str, bytes: &[u8]) -> Result<Contents, Fault> {
        let decoded = dc6::decode_either(name, bytes).map_err(|message| fault(name, message))?;
        let directions = Some(decoded.len());
        let frames: Vec<_> = decoded.into_iter().flatten().collect();
        let bounds = union(frames.iter().map(|frame| frame.bounds));
        let animations = vec![(String::new(), frames.len())];
        let sheet = self.keep(name, Frames::Indexed { frames, corner: [bounds.left, bounds.top] });
        Ok(Contents { sheet, animations, directions, ..Contents::default() })
    }

    pub fn give_picture(&mut self, sheet: usize, name: &str, png: Vec<u8>) {
        self.sheets[sheet].pictures.insert(name.into(), png);
    }

    pub fn give_palette(&mut self, sheet: usize, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        self.sheets[sheet].palette = Some(Palette::read(name, bytes).map_err(|message| fault(name, message))?);
        Ok(())
    }

    /// Packs runs of one length as an overlay with no values. Their frames must be the sheet's.
    pub fn pack(&mut self, name: &str, sheet: usize, runs: &[Run], anchor: Option<[i32; 2]>) -> Result<(), Fault> {
        let source = self.sheets[sheet].name.clone();
        let (mut directions, earlier_pixels) = (Vec::new(), self.pixel_count);
        for run in runs {
            let mut frames = Vec::new();
            for repeats in run.frames.chunk_by(|a, b| a == b) {
                let frame = self.cut(sheet, repeats[0], anchor)?;
                self.pixel_count += u64::from(frame.width) * u64::from(frame.height) * repeats.len() as u64;
                check_pixel_count(self.pixel_count - earlier_pixels).map_err(|message| fault(&source, message))?;
                frames.extend(std::iter::repeat_n(if run.is_flipped { frame.flipped() } else { frame }, repeats.len()));
            }
            directions.push(frames);
        }
        let art = OverlayArt { name: name.into(), def: OverlayDef::default(), directions };
        self.atlas.add(art).map_err(|refusal| fault(&source, refusal.message))
    }

    /// The pages, and all that was packed on them.
    pub fn finish(&mut self) -> (Vec<OutputFile>, BTreeMap<String, OverlayDef>) {
        std::mem::take(self).atlas.into_parts()
    }

    fn keep(&mut self, name: &str, frames: Frames) -> usize {
        self.sheets.push(Sheet { name: name.into(), frames, pictures: BTreeMap::new(), palette: None });
        self.sheets.len() - 1
    }

    fn cut(&mut self, sheet: usize, index: u32, anchor: Option<[i32; 2]>) -> Result<Frame, Fault> {
        let Sheet { name, frames, pictures, palette } = &self.sheets[sheet];
        if self.pixel_count > MAX_TOTAL_PIXELS {
            return Err(fault(name, format!("has frames past the limit of {MAX_TOTAL_PIXELS} pixels in all")));
        }
        let cel = match frames {
            Frames::Listed(cels) => cels[index as usize].clone(),
            &Frames::Grid { cell, columns } => {
                let region = Some(Region::plain([index % columns * cell[0], index / columns * cell[1]], cell));
                Rc::new(Cel { name: index.to_string().into(), region, ..Rc::unwrap_or_clone(whole_picture(name)) })
            }
            Frames::Indexed { frames, corner } => {
                let colourless =
                    || fault(name, "has no colours of its own: name a pal.dat or a PL2 as its \"palette\"");
                let frame = frames[index as usize].coloured(palette.as_ref().ok_or_else(colourless)?);
                let [x, y] = anchor.map_or([0, 0], |[x, y]| [corner[0] + x, corner[1] + y]);
                return Ok(Frame { left: frame.left - x, top: frame.top - y, ..frame });
            }
        };
        self.last.take_if(|(its_sheet, its_name, _)| (*its_sheet, &*its_name) != (sheet, &cel.image));
        let png = pictures.get(&*cel.image).map_or(&[][..], Vec::as_slice);
        let read = || (sheet, cel.image.clone(), Image::read(png).map_err(|message| fault(&cel.image, message)));
        let image = self.last.get_or_insert_with(read).2.as_ref().map_err(Fault::clone)?;
        load::cut(&cel, image, anchor).map_err(|message| fault(name, message))
    }
}
