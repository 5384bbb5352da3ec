//! Runs a bake: reads each planned overlay's art, and hands it to the atlas.

use serde::Deserialize;

use super::art::Pictures;
use super::art::load::Loader;
use super::atlas::{Atlas, OutputFile};
use super::dc6;
use super::files::{Files, Node};
use super::frame::{Frame, OverlayArt};
use super::log::{Log, fault, quoted};
use super::palette::Palette;
use super::plan::{Job, plan};
use super::source::{Art, File, Sources};
use crate::content::Fault;

const PAGE_PREFIX: &str = "overlays";

#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Options {
    /// Later ones win.
    pub sources: Vec<String>,
    /// Overlays' names, in any letter case. None means all.
    #[serde(default)]
    pub only: Vec<String>,
    #[serde(default)]
    pub skip_missing: bool,
    /// Whether to take the art that `Missiles.txt` names too.
    #[serde(default)]
    pub missiles: bool,
    /// A file to use in place of the sources' palette.
    #[serde(default)]
    pub palette: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Baked {
    /// The manifest comes last.
    pub files: Vec<OutputFile>,
    pub overlay_count: usize,
    pub skill_count: usize,
}

/// Told, at least once for each overlay, how many are done, how many there are, and which is being read.
pub type Progress<'a> = &'a dyn Fn(usize, usize, &str);

/// Gives nothing exactly when it has logged a fault.
pub fn bake(files: &dyn Files, options: &Options, progress: Progress, log: &mut Log) -> Option<Baked> {
    let sources = Sources::open(files, &options.sources, log)?;
    let plan = plan(&sources, options, log)?;
    let palette = read_palette(&sources, options, &plan.jobs, log);
    let mut reader = ArtReader { files, palette, loader: Loader::new(files) };
    let mut atlas = Atlas::new(PAGE_PREFIX);
    let (overlay_count, skill_count) = (plan.jobs.len(), plan.skills.len());
    for (index, job) in plan.jobs.iter().enumerate() {
        let report = || progress(index, overlay_count, &job.name);
        report();
        // After a fault the rest is still read, so that all of their faults are listed too.
        match reader.read(job, &report) {
            Ok(art) => {
                log.warnings.extend(palette_effect_warning(job, art.def.trans));
                log.keep(atlas.add(art).map_err(|fault| on_job(job, &fault.message)));
            }
            Err(faults) => faults.into_iter().for_each(|fault| log.fail(fault)),
        }
    }
    if log.has_failed() {
        return None;
    }
    let files = atlas.finish(plan.skills).map_err(|faults| log.faults.extend(faults)).ok()?;
    Some(Baked { files, overlay_count, skill_count })
}

/// Nothing if none is needed, or if a fault has been logged.
fn read_palette(sources: &Sources, options: &Options, jobs: &[Job], log: &mut Log) -> Option<Palette> {
    let files = sources.finder.files;
    let needs_palette = |job: &Job| match job.art {
        Some(Art::Own(own)) => matches!(own.pictures, Pictures::Sprite(_)),
        _ => job.art.is_some(),
    };
    let file = match &options.palette {
        Some(path) => File::Loose(log.keep(Node::open(files, path))?),
        None if !jobs.iter().any(needs_palette) => return None,
        None => log.keep(sources.palette())?.or_else(|| {
            log.fail(fault(
                &options.sources.join(", "),
                "has no palette: neither data/global/palette/ACT1/pal.pl2 nor pal.dat",
            ));
            log.advise("Give a palette with --palette FILE, or add the game's folder as a source.");
            None
        })?,
    };
    let bytes = log.keep(file.read(files))?;
    log.keep(Palette::read(&file.label(), &bytes).map_err(|message| fault(&file.label(), message)))
}

struct ArtReader<'a> {
    files: &'a dyn Files,
    palette: Option<Palette>,
    loader: Loader<'a>,
}

impl ArtReader<'_> {
    fn read(&mut self, job: &Job, on_frame: &dyn Fn()) -> Result<OverlayArt, Vec<Fault>> {
        let mut def = job.def.clone();
        let directions = match &job.art {
            None => Vec::new(),
            Some(Art::Sprite(file)) => self.sprite(file)?,
            Some(Art::Own(own)) => {
                def = own.settings.over(def);
                match &own.pictures {
                    Pictures::Sprite(_) if own.settings.anchor.is_some() || own.settings.directions.is_some() => {
                        let message =
                            "has its own anchor and directions: remove those settings, and move it with offset";
                        return Err(vec![fault(&own.source, message)]);
                    }
                    Pictures::Sprite(node) => self.sprite(&File::Loose(node.clone()))?,
                    Pictures::Cels(cels) => {
                        let has_rate = job.line.is_some() || own.settings.anim_rate.is_some();
                        let loaded = self.loader.load(own, cels, !has_rate, on_frame)?;
                        def.anim_rate = loaded.anim_rate.unwrap_or(def.anim_rate);
                        loaded.directions
                    }
                }
            }
        };
        Ok(OverlayArt { name: job.name.clone(), def, directions })
    }

    /// Without a palette, which is a fault already, the sprite is only checked.
    fn sprite(&self, file: &File) -> Result<Vec<Vec<Frame>>, Vec<Fault>> {
        let bytes = file.read(self.files).map_err(|fault| vec![fault])?;
        let directions =
            dc6::decode_either(&file.label(), &bytes).map_err(|message| vec![fault(&file.label(), message)])?;
        let Some(palette) = &self.palette else { return Ok(Vec::new()) };
        Ok(directions.iter().map(|frames| frames.iter().map(|frame| frame.coloured(palette)).collect()).collect())
    }
}

fn palette_effect_warning(job: &Job, trans: u8) -> Option<Fault> {
    let message = format!("has Trans {trans}, a palette effect: it will be drawn with the nearest blend");
    matches!(trans, 6 | 7).then(|| on_job(job, &message))
}

fn on_job(job: &Job, message: &str) -> Fault {
    let path = job.line.map_or_else(String::new, |line| format!("line {line}"));
    Fault { source: job.source.clone(), path, message: format!("{} {message}", quoted(&job.name)) }
}
