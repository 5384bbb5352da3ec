//! Finds the user's own art: folders of PNG frames, sheets with their JSON, and DCC and DC6 files outside a game folder.

mod aseprite;
pub mod cutter;
pub mod image;
pub mod load;
mod order;
mod packer;
mod scale;
pub mod settings;
mod sheet;
mod sheet_json;
mod timing;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use self::image::Region;
use self::order::Groups;
use self::settings::{Settings, is_settings_file};
use super::atlas::MANIFEST_FILE;
use super::files::{Node, composed, extension, file_name, folded, join, parent, stem};
use super::finder::Finder;
use super::log::{Log, fault, quoted};
use crate::content::{Fault, MAX_NAME};

/// By folded name.
pub type ArtSet = BTreeMap<String, OwnArt>;

/// One overlay's art, found but not yet read.
pub struct OwnArt {
    pub name: String,
    /// The folder, sheet or file, for messages.
    pub source: String,
    pub settings: Settings,
    pub pictures: Pictures,
}

pub enum Pictures {
    Cels(Vec<Rc<Cel>>),
    Sprite(Node),
}

/// Where one frame's pixels are.
#[derive(Clone)]
pub struct Cel {
    name: Rc<str>,
    /// The picture's path.
    image: Rc<str>,
    /// What a sheet's JSON says that its picture measures.
    image_size: Option<[u32; 2]>,
    /// Nothing for the whole picture.
    region: Option<Region>,
    /// The picture's pixels for each of the frame's.
    scale: f64,
    /// In the picture's pixels, from the untrimmed frame's corner.
    pivot: Option<[f64; 2]>,
    milliseconds: Option<u32>,
}

impl Cel {
    /// A frame of the same size with nothing in it.
    fn blank(&self) -> Self {
        Self { region: self.region.clone().map(|region| Region { size: [0, 0], ..region }), ..self.clone() }
    }
}

/// A default name, and frames.
type Animation = (String, Vec<Rc<Cel>>);

/// A sheet's JSON or its picture, a single frame, a DCC or a DC6.
pub fn in_file(finder: &Finder, file: &Node, log: &mut Log) -> Result<ArtSet, Fault> {
    let mut search = Search::new(finder, log);
    let folder = Node::open(finder.files, parent(&file.path))?;
    let name = stem(&file.path);
    match extension(&file.path).as_str() {
        "dcc" | "dc6" => search.add(&folder, &file.path, name, Pictures::Sprite(file.clone())),
        "png" => match finder.one(&folder, &[&format!("{name}.json")])? {
            Some(json) => return in_file(finder, &json, log),
            None => search.add(&folder, &file.path, name, Pictures::Cels(vec![whole_picture(&file.path)])),
        },
        _ => {
            let no_sheet = || fault(&file.path, sheet::NO_SHEET);
            search.add_sheet(&folder, &file.path, sheet::read(finder, file)?.ok_or_else(no_sheet)?);
        }
    }
    Ok(search.found)
}

/// The art in a folder, and in the folders directly inside it.
pub fn in_folder(finder: &Finder, folder: &Node, log: &mut Log) -> Result<ArtSet, Fault> {
    let mut search = Search::new(finder, log);
    for inner in search.scan(folder)? {
        search.scan(&inner)?;
    }
    Ok(search.found)
}

struct Search<'a> {
    finder: &'a Finder<'a>,
    log: &'a mut Log,
    found: ArtSet,
    /// The real paths of the files that are part of a sheet.
    in_sheets: BTreeSet<String>,
}

impl<'a> Search<'a> {
    fn new(finder: &'a Finder<'a>, log: &'a mut Log) -> Self {
        Self { finder, log, found: ArtSet::new(), in_sheets: BTreeSet::new() }
    }

    /// Adds the folder's own art, and returns its folders.
    fn scan(&mut self, folder: &Node) -> Result<Vec<Node>, Fault> {
        let (mut folders, mut pictures) = (Vec::new(), Vec::new());
        for name in self.finder.names(&folder.path)?.into_iter().filter(|name| !is_ignored(name)) {
            let node = Node::open(self.finder.files, &join(&folder.path, &name));
            let ending = extension(&name);
            // A broken link matters only if it stands for art.
            let node =
                if ["png", "json", "dcc", "dc6"].contains(&ending.as_str()) { self.log.keep(node) } else { node.ok() };
            let Some(node) = node else { continue };
            match ending.as_str() {
                _ if node.stat.is_folder => folders.push(node),
                "png" => pictures.push(node),
                "dc6" if !self.finder.all(folder, &[&format!("{}.dcc", stem(&name))])?.is_empty() => {}
                "dcc" | "dc6" => self.add(folder, &node.path, stem(&name), Pictures::Sprite(node.clone())),
                "json" if !self.in_sheets.contains(&node.stat.real_path) => {
                    if let Some(sheet) = self.log.keep(sheet::read(self.finder, &node)).flatten() {
                        self.add_sheet(folder, &node.path, sheet);
                    }
                }
                _ => {}
            }
        }
        pictures.retain(|picture| !self.in_sheets.contains(&picture.stat.real_path));
        if !pictures.is_empty() {
            self.add_frames(folder, pictures.iter().map(|picture| whole_picture(&picture.path)).collect());
        }
        Ok(folders)
    }

    /// A folder is one overlay, unless it has several series.
    fn add_frames(&mut self, folder: &Node, mut cels: Vec<Rc<Cel>>) {
        order::sort_naturally(&mut cels);
        let (groups, mut animations) = (Groups::of(cels), Vec::new());
        if groups.series_count() > 1 {
            groups.add_to(&mut animations, folder_name(folder));
        } else {
            let cels = groups.joined();
            self.warn_of_strays(folder, &cels);
            animations.push((folder_name(folder).into(), cels));
        }
        self.add_animations(folder, &folder.path, animations);
    }

    fn add_sheet(&mut self, folder: &Node, source: &str, sheet: sheet::Found) {
        self.in_sheets.extend(sheet.files);
        self.log.warnings.extend(sheet.warnings);
        self.add_animations(folder, source, sheet.animations);
    }

    fn warn_of_strays(&mut self, folder: &Node, cels: &[Rc<Cel>]) {
        let (numbered, strays): (Vec<_>, Vec<_>) = cels.iter().partition(|cel| order::series(&cel.name).is_some());
        for stray in strays.iter().filter(|_| numbered.len() > strays.len()) {
            let message =
                format!("{} has no number, unlike most frames here, but is baked as one", quoted(&stray.name));
            self.log.warnings.push(fault(&folder.path, message));
        }
    }

    fn add_animations(&mut self, folder: &Node, source: &str, animations: Vec<Animation>) {
        for (name, cels) in animations {
            self.add(folder, source, &name, Pictures::Cels(cels));
        }
    }

    fn add(&mut self, folder: &Node, source: &str, default_name: &str, pictures: Pictures) {
        let settings = Settings::find(self.finder, folder, &[default_name, stem(source)]);
        let Some(settings) = self.log.keep(settings) else { return };
        let name = settings.name.clone().unwrap_or_else(|| composed(default_name));
        if name.is_empty() || name.len() > MAX_NAME {
            self.log
                .fail(fault(source, format!("overlay {} should have a name of 1 to {MAX_NAME} bytes", quoted(&name))));
        } else if let Some(other) = self.found.get(&folded(&name)) {
            self.log.fail(fault(source, format!("overlay {} is also in {}: rename one", quoted(&name), other.source)));
        } else {
            self.found.insert(folded(&name), OwnArt { name, source: source.into(), settings, pictures });
        }
    }
}

fn whole_picture(path: &str) -> Rc<Cel> {
    Rc::new(Cel {
        name: file_name(path).into(),
        image: path.into(),
        image_size: None,
        region: None,
        scale: 1.0,
        pivot: None,
        milliseconds: None,
    })
}

/// As the user typed it, unless that was `.` or the like.
fn folder_name(folder: &Node) -> &str {
    match file_name(folder.path.trim_end_matches('/')) {
        "" | "." | ".." => file_name(&folder.stat.real_path),
        name => name,
    }
}

/// Hidden files, settings, and an earlier bake's output.
fn is_ignored(name: &str) -> bool {
    let is_page = extension(name) == "png" && name.starts_with("overlays-") && order::series(name) == Some("overlays");
    name.starts_with('.') || name == "__MACOSX" || is_settings_file(name) || is_page || name == MANIFEST_FILE
}
